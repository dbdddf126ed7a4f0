//! A load on loopback: many tables of 16 phones at once, each phone sealing, opening and checking for real.
//!
//! Real phones bring their own processors. Here all of them do their arithmetic together, in a pause between one wave
//! of requests and the next, so that it neither competes with the server nor thins out the load.

#[path = "../tests/support/http.rs"]
mod http;
#[path = "support/processor.rs"]
mod processor;
#[expect(dead_code, reason = "this benchmark watches a server, and runs no command to its end")]
mod support;

use std::net::{Ipv4Addr, SocketAddr};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use fairseat::{Card, Entropy, Pins, Player, Protection, Record, SecretKey};
use http::{Client, Failure, Server};
use processor::{openssl_micros, processor_seconds};
use serde_json::{Value, json};
use support::{PROGRAM, peak_megabytes, setting};
use tokio::sync::Barrier;
use tokio::task::JoinSet;

const SEATS: usize = 16;
/// A deal's waves, each as its share of the deal's requests and so of its time: terms, seals, openings, acks.
const WAVES: [f64; 4] = [1.0 / 7.0, 2.0 / 7.0, 3.0 / 7.0, 1.0 / 7.0];

#[derive(Clone)]
struct Load {
    server: SocketAddr,
    host_token: String,
    /// Each request's milliseconds.
    timings: Arc<Mutex<Vec<f64>>>,
    /// Every table is full, and every phone is listening.
    all_seated: Arc<Barrier>,
    /// Every table is in play at once.
    all_dealt: Arc<Barrier>,
    /// Every phone has come to a pause, or to its end.
    all_phones: Arc<Barrier>,
}

impl Load {
    async fn ask(&self, client: &mut Client, line: &str, token: &str, body: Value) -> Result<String, Failure> {
        let start = Instant::now();
        let (status, reply) = client.ask(line, token, &body).await?;
        self.timings.lock().expect("no task failed").push(start.elapsed().as_secs_f64() * 1e3);
        if status == 200 { Ok(reply) } else { Err(format!("{line}: {reply}").into()) }
    }

    /// Does a phone's own arithmetic while no request is under way, and then waits for its table's `turn`.
    async fn pause<T: Send + 'static>(
        &self,
        turn: Duration,
        work: impl FnOnce() -> fairseat::Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        self.all_phones.wait().await;
        let result = tokio::task::spawn_blocking(work).await??;
        self.all_phones.wait().await;
        tokio::time::sleep(turn).await;
        Ok(result)
    }
}

async fn phone(
    load: Load,
    from: Ipv4Addr,
    table: String,
    name: usize,
    offset: Duration,
    [joined, acked]: [Arc<Barrier>; 2],
) -> Result<(), Failure> {
    let key = SecretKey::generate(Entropy::from_os()?);
    let token = SecretKey::generate(Entropy::from_os()?).public().to_string();
    let joining = json!({"name": format!("phone {name}"), "key": key.public()});
    let player = Arc::new(Player::new(key));
    let game = format!("{table}/games/1");
    let get = format!("GET {table}/games/1");
    load.ask(&mut Client::connect(load.server, from).await?, &format!("POST {table}/join"), &token, joining).await?;
    let mut events = Client::connect(load.server, from).await?.follow(&table).await?;
    joined.wait().await;
    let mut stage = async |stage: &str| events.until(&format!("\"stage\":\"{stage}\"")).await.ok_or("the events ended");
    let send = async |client: &mut Client, text: String| {
        load.ask(client, &format!("POST {game}/tokens"), &token, json!({"text": text})).await
    };
    let fetch = async |client: &mut Client| load.ask(client, &get, "", json!(null)).await;

    stage("committed").await?;
    let client = &mut Client::connect(load.server, from).await?;
    let text = fetch(client).await?;
    let own = player.clone();
    let (commitment, (sealed, entry)) = load
        .pause(offset.mul_f64(WAVES[1]), move || {
            let record = Record::from_json(&text)?;
            Ok((record.commitment(), own.seal(&record, own.seat_in(&record).expect("a seat"), Entropy::from_os()?)?))
        })
        .await?;
    send(client, entry.to_string()).await?;

    stage("closed").await?;
    let text = fetch(client).await?;
    let own = player.clone();
    let (_, opening) =
        load.pause(offset.mul_f64(WAVES[2]), move || own.open(sealed, &Record::from_json(&text)?)).await?;
    send(client, opening.to_string()).await?;

    stage("dealt").await?;
    let text = fetch(client).await?;
    let card = load.ask(client, &format!("GET {game}/cards/{}", entry.seat()), &token, json!(null)).await?;
    let acknowledge = move || player.acknowledge(&Record::from_json(&text)?, &card.parse::<Card>()?);
    send(client, load.pause(offset.mul_f64(WAVES[3]), acknowledge).await?.to_string()).await?;
    acked.wait().await;

    stage("revealed").await?;
    let text = fetch(&mut Client::connect(load.server, from).await?).await?;
    let audit = move || Ok(fairseat::audit(&Record::from_json(&text)?, &Pins::new().commitment(commitment)));
    let audit = load.pause(Duration::ZERO, audit).await?;
    if audit.protected_by() == [Protection::Seal] { Ok(()) } else { Err(format!("{audit:?}").into()) }
}

/// Plays one table's game, coming `offset` into each of the joining, the deal and the reveal.
async fn host(load: Load, index: usize, offset: Duration) -> Result<(), Failure> {
    // Each table has a loopback address of its own, as each club has on the internet.
    let from = Ipv4Addr::from_bits(0x7F01_0001 + index as u32);
    let hosts = async |line: String, body: Value| {
        load.ask(&mut Client::connect(load.server, from).await?, &line, &load.host_token, body).await
    };
    tokio::time::sleep(offset).await;
    let made: Value = serde_json::from_str(
        &hosts("POST /api/v1/tables".to_owned(), json!({"name": format!("table {index}")})).await?,
    )?;
    let table = format!("/api/v1/tables/{}", made["id"].as_str().ok_or("no id")?);
    hosts(format!("PATCH {table}"), json!({"setup": {"preset": "police-killers"}})).await?;
    let gates = [(); 2].map(|()| Arc::new(Barrier::new(SEATS + 1)));
    let phones = (0..SEATS).map(|name| phone(load.clone(), from, table.clone(), name, offset, gates.clone()));
    let phones: JoinSet<()> = phones.map(|phone| async { phone.await.expect("a phone failed") }).collect();
    let game = async {
        gates[0].wait().await;
        load.all_seated.wait().await;
        tokio::time::sleep(offset.mul_f64(WAVES[0])).await;
        hosts(format!("PUT {table}/games/1"), json!({"auto": true})).await?;
        gates[1].wait().await;
        load.all_dealt.wait().await;
        tokio::time::sleep(offset).await;
        hosts(format!("POST {table}/games/1/reveal"), json!(null)).await.map(drop)
    };
    tokio::join!(game, phones.join_all()).0
}

fn main() -> Result<(), Failure> {
    let tables = setting("FAIRSEAT_BENCH_TABLES", 200);
    let spread = setting("FAIRSEAT_BENCH_SPREAD", 10);
    rlimit::increase_nofile_limit(u64::MAX)?;
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let program = || {
        let mut command = Command::new(PROGRAM);
        command.env("FAIRSEAT_HOME", home.path());
        command
    };
    let server = Server::start(program().stderr(std::fs::File::create(home.path().join("log"))?), &[]);
    let [all_seated, all_dealt] = [(); 2].map(|()| Arc::new(Barrier::new(tables)));
    let load = Load {
        server: server.address,
        host_token: server.host_token.clone(),
        timings: Arc::default(),
        all_seated,
        all_dealt,
        all_phones: Arc::new(Barrier::new(tables * SEATS)),
    };
    let cores = std::thread::available_parallelism()?.get();
    let at_rest = processor_seconds(server.child.id());
    let runtime = tokio::runtime::Builder::new_current_thread().max_blocking_threads(cores).enable_all().build()?;
    let games = runtime.block_on(async {
        let offset = |index: usize| Duration::from_secs(spread as u64).mul_f64(index as f64 / tables as f64);
        let hosts: JoinSet<Result<(), Failure>> =
            (0..tables).map(|index| host(load.clone(), index, offset(index))).collect();
        tokio::time::timeout(Duration::from_secs(120 + 3 * spread as u64), hosts.join_all())
            .await?
            .into_iter()
            .collect::<Result<Vec<()>, Failure>>()
    })?;

    let millis = (processor_seconds(server.child.id()) - at_rest) * 1e3 / tables as f64;
    let mut timings = load.timings.lock().expect("no task failed").clone();
    timings.sort_by(f64::total_cmp);
    let at = |share: f64| timings[((timings.len() - 1) as f64 * share) as usize];
    println!(
        "{tables} tables of {SEATS}, dealt within {spread} s: {} games finished, {} requests",
        games.len(),
        timings.len()
    );
    println!("requests: median {:.1} ms, 99% {:.1} ms, slowest {:.1} ms", at(0.5), at(0.99), at(1.0));
    println!("server's peak memory: {:.0} MB", peak_megabytes(&server.child).unwrap_or(f64::NAN));
    let floor = (3 * SEATS) as f64 * openssl_micros() / 1e3;
    println!(
        "server's processor time: {millis:.1} ms a game, {:.1} times OpenSSL on the phones' signatures",
        millis / floor
    );
    let export = program().args(["store", "export"]).stdout(Stdio::piped()).spawn()?.stdout.ok_or("no output")?;
    if program().args(["season", "-"]).stdin(export).status()?.success() {
        Ok(())
    } else {
        Err("the season failed".into())
    }
}
