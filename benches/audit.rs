//! One deal, one audit and a season, beside the cost of their signatures alone.

mod support;

use std::hint::black_box;
use std::io::{BufWriter, Write};
use std::process::Command;
use std::time::{Instant, UNIX_EPOCH};

use ed25519_zebra::{SigningKey, VerificationKey, VerificationKeyBytes, batch};
use fairseat::{Entropy, Game, Pins, Plan, Player, Record, Result, Round, Seat, SecretKey, Setup, Verdict};
use rand_chacha::{ChaCha20Rng, rand_core::SeedableRng};
use rayon::prelude::*;
use support::{PROGRAM, measure, setting};

const ROUND_1000: &str =
    "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Plain,
    Keyed,
    Beacon,
}

/// One timing of each figure.
struct Turn {
    /// Microseconds for four signatures, one by one and then batched.
    single: f64,
    batched: f64,
    /// A record's microseconds on one core.
    each: f64,
    /// A season on all cores.
    seconds: f64,
    megabytes: f64,
}

/// The median of nine timings of `runs` calls, in microseconds a call.
fn micros<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let mut timings = [(); 9].map(|()| {
        let start = Instant::now();
        (0..runs).for_each(|_| drop(black_box(work())));
        start.elapsed().as_secs_f64() * 1e6 / runs as f64
    });
    timings.sort_by(f64::total_cmp);
    timings[4]
}

/// A 16-seat game that is ready to deal. Keyed, every seat seals.
fn ready(kind: Kind, key: &SecretKey, table: &str, after: Option<&Record>) -> Result<Game> {
    let setup = Setup::from_counts([("killer", 4), ("police", 4), ("citizen", 8)])?;
    let mut plan =
        after.into_iter().fold(Plan::new(table, (1..=16).map(|seat| format!("player {seat}")), setup)?, Plan::after);
    let mut players = Vec::new();
    for number in (1..=16).filter(|_| kind == Kind::Keyed) {
        let own = SecretKey::generate(Entropy::from_os()?);
        plan = plan.key(Seat::new(number)?, own.public());
        players.push((Seat::new(number)?, Player::new(own)));
    }
    let mut game = Game::commit(if kind == Kind::Beacon { plan.beacon() } else { plan }, key, Entropy::from_os()?)?;
    let mut seals = Vec::new();
    for (seat, player) in &players {
        let (sealed, entry) = player.seal(game.record(), *seat, Entropy::from_os()?)?;
        game.enter(&entry)?;
        seals.push((player, sealed));
    }
    for number in (1..=16).filter(|_| kind != Kind::Keyed) {
        game.enter(&fairseat::Entry::public(
            game.record().commitment(),
            Seat::new(number)?,
            format!("tiger {number}").parse()?,
        ))?;
    }
    if kind == Kind::Beacon {
        game.close_for(Round::new(1000)?, UNIX_EPOCH)?
    } else {
        game.close()?
    }
    for (player, sealed) in seals {
        game.open(&player.open(sealed, game.record())?.1)?;
    }
    Ok(game)
}

fn finished(kind: Kind, key: &SecretKey, table: &str, after: Option<&Record>) -> Result<Record> {
    let mut game = ready(kind, key, table, after)?;
    game.deal((kind == Kind::Beacon).then(|| ROUND_1000.parse()).transpose()?)?;
    game.reveal(Vec::new())?;
    Ok(game.record().clone())
}

/// Microseconds for a record's four signatures: one by one, and in batches of 1,024 records under one key.
fn floor() -> (f64, f64) {
    let key = SigningKey::from_bytes(&[7; 32]);
    let public = VerificationKeyBytes::from(&key);
    let signed: Vec<_> =
        (0..4096u32).map(|index| [index.to_be_bytes(); 8].concat()).map(|digest| (key.sign(&digest), digest)).collect();
    let single = micros(500, || {
        VerificationKey::try_from(public).and_then(|key| key.verify(&signed[0].0, &signed[0].1)).expect("it holds")
    });
    let batched = micros(5, || {
        let mut verifier = batch::Verifier::new();
        signed.iter().for_each(|(signature, digest)| verifier.queue((public, *signature, digest)));
        verifier.verify(ChaCha20Rng::from_seed([9; 32])).expect("they hold");
    });
    (4.0 * single, batched / 1024.0)
}

/// OpenSSL's Ed25519 checks a second on one core, if it is installed.
fn openssl() -> Option<f64> {
    let output = Command::new("openssl").args(["speed", "-seconds", "2", "ed25519"]).output().ok()?;
    String::from_utf8_lossy(&output.stdout).split_whitespace().last()?.parse().ok()
}

/// Writes tables of 1,000 games each. Every `spoil`th record gets a bad signature.
fn write_season(path: &std::path::Path, games: usize, spoil: usize, key: &SecretKey) -> Result<()> {
    let file = std::sync::Mutex::new(BufWriter::new(std::fs::File::create(path).expect("a scratch file")));
    (0..games / 1000).into_par_iter().try_for_each(|table| {
        let mut last = None;
        let mut lines = String::new();
        for number in 1..=1000 {
            let record = finished(Kind::Plain, key, &format!("table {table}"), last.as_ref())?;
            let json = record.to_json() + "\n";
            lines += &if number % spoil == 0 { json.replacen("tiger 1", "tiger 0", 1) } else { json };
            last = Some(record);
        }
        file.lock().expect("no writer failed").write_all(lines.as_bytes()).expect("room on the disk");
        Ok(())
    })
}

fn main() -> Result<()> {
    let key = SecretKey::generate(Entropy::from_os()?);
    let saved = ready(Kind::Plain, &key, "t", None)?.save();
    let mut games = (0..9 * 500).map(|_| Game::resume(&saved, &key)).collect::<Result<Vec<Game>>>()?.into_iter();
    println!("deal, plain: {:.0} µs", micros(500, || games.next().map(|mut game| game.deal(None).expect("it deals"))));
    for kind in [Kind::Plain, Kind::Keyed, Kind::Beacon] {
        let json = finished(kind, &key, "t", None)?.to_json();
        let audit = || {
            Record::from_json(&json)
                .map(|record| assert_eq!(fairseat::audit(&record, &Pins::new()).verdict(), Verdict::Verified))
        };
        println!("read and audit, {kind:?}: {:.0} µs", micros(100, audit));
    }

    let count = setting("FAIRSEAT_BENCH_GAMES", 100_000).max(1000) / 1000 * 1000;
    let folder = tempfile::tempdir().expect("a scratch folder");
    let path = folder.path().join("season.jsonl");
    let season = |threads: usize, status: i32| {
        measure(Command::new(PROGRAM).arg("season").arg(&path).env("RAYON_NUM_THREADS", threads.to_string()), status)
    };
    write_season(&path, count, usize::MAX, &key)?;
    // A shared machine's speed drifts, so the floor and the season take turns, and each keeps its best of three.
    let cores = rayon::current_num_threads();
    let turns = [(); 3].map(|()| {
        let (single, batched) = floor();
        let each = season(1, 0).0 * 1e6 / count as f64;
        let (seconds, megabytes) = season(cores, 0);
        Turn { single, batched, each, seconds, megabytes }
    });
    let best = |figure: fn(&Turn) -> f64| turns.iter().map(figure).fold(f64::INFINITY, f64::min);
    let single = best(|turn| turn.single);
    let batched = best(|turn| turn.batched);
    let each = best(|turn| turn.each);
    let seconds = best(|turn| turn.seconds);
    let megabytes = turns.iter().map(|turn| turn.megabytes).fold(0.0, f64::max);
    println!("four signatures: {single:.1} µs one by one, {batched:.1} µs batched");
    println!("season of {count}, one core: {each:.1} µs a record, {:.2} times the batch check", each / batched);
    println!(
        "season of {count}, {cores} cores: {seconds:.2} s, {:.0} records a second, {megabytes:.0} MB",
        count as f64 / seconds
    );
    if let Some(checks) = openssl() {
        println!(
            "OpenSSL: {:.0} records a second, so the season is {:.1} times as fast",
            checks / 4.0,
            count as f64 / seconds / (checks / 4.0)
        );
    }
    for spoil in [500, 1] {
        write_season(&path, 20_000, spoil, &key)?;
        let each = season(1, 1).0 * 1e6 / 20_000.0;
        println!(
            "one record in {spoil} tampered, one core: {each:.0} µs a record, {:.2} times one by one",
            each / single
        );
    }
    Ok(())
}
