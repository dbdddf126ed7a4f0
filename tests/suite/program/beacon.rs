//! Beacon games on real recorded rounds, against relays that these tests start on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::time::Duration;

use serde_json::{Value, json};

use super::shell::{Shell, json_of, text};
use crate::games::beacon;

/// Round 1000 is due at 15:59:24.
fn at(shell: &Shell, time: &str, status: i32, line: &str) -> Value {
    json_of(shell.command(line).arg("--json").env("FAIRSEAT_NOW", format!("2023-08-23T{time}Z")), status)
}

fn closed() -> (Shell, String) {
    let shell = Shell::new();
    shell.commit("--beacon");
    let roster = text(&at(&shell, "15:59:00", 0, "close g.json --round 1000")["roster"]).to_owned();
    (shell, roster)
}

pub enum Answer {
    Round(u64),
    Status(u16),
    Dribble,
    Flood,
}

/// Gives each answer once, in order, to requests for round 1000.
pub fn relay(answers: Vec<Answer>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for (answer, stream) in answers.into_iter().zip(listener.incoming()) {
            let mut stream = stream.unwrap();
            let request: Vec<String> =
                BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
            assert_eq!(
                request[0],
                "GET /52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971/public/1000 HTTP/1.1"
            );
            let status = if let Answer::Status(status) = answer { status } else { 200 };
            write!(stream, "HTTP/1.1 {status} X\r\nConnection: close\r\n\r\n").unwrap();
            match answer {
                Answer::Round(round) => {
                    write!(stream, "{}", json!({"round": 1000, "signature": beacon(round).1})).unwrap()
                }
                Answer::Status(_) => {}
                Answer::Dribble => {
                    drop((0..100).try_for_each(|_| {
                        stream.write_all(b" ").map(|()| std::thread::sleep(Duration::from_millis(200)))
                    }))
                }
                Answer::Flood => drop((0..100_000).try_for_each(|_| stream.write_all(&[b' '; 4096]))),
            }
        }
    });
    url
}

#[test]
fn close_names_a_future_round_and_keeps_it() {
    let shell = Shell::new();
    shell.commit("--beacon");
    assert!(text(&at(&shell, "15:59:24", 2, "close g.json --round 1000")["error"]["message"]).contains("already past"));
    at(&shell, "15:58:00", 2, "close g.json --round 0");
    at(&shell, "15:58:00", 2, "deal g.json");
    let reply = at(&shell, "15:58:21", 0, "close g.json --wait 1m");
    assert_eq!((&reply["round"], &reply["post_by"]), (&json!(1000), &json!("2023-08-23T15:59:24Z")));
    assert_eq!(at(&shell, "16:30:00", 0, "close g.json"), reply);
    at(&shell, "15:58:30", 2, "close g.json --round 1001");
}

#[test]
fn deal_waits_for_the_round_and_outlasts_a_late_relay() {
    let (shell, roster) = closed();
    at(&shell, "15:59:10", 0, "ana: player keep g.json");
    let late = relay(vec![Answer::Status(425), Answer::Status(500), Answer::Round(1000)]);
    at(&shell, "15:59:23", 0, &format!("deal g.json --relay {late}"));
    shell.ok("reveal g.json");
    assert_eq!(shell.ok(&format!("audit g.json --roster {roster}"))["protected_by"], json!([]));
    assert_eq!(
        shell.ok(&format!("audit g.json --roster {roster} --roster-posted 2023-08-23T23:59:05+08:00"))["protected_by"],
        json!(["beacon"])
    );
    shell.exits(1, &format!("audit g.json --roster {roster} --roster-posted 2023-08-23T15:59:24Z"));
    assert_eq!(shell.ok("ana: player audit g.json")["protected_by"], json!(["beacon"]));
}

#[test]
fn nothing_from_a_bad_relay_is_stored_and_the_next_is_tried() {
    let (shell, _) = closed();
    let before = shell.read("g.json");
    // This relay hangs up on everyone, as one that is down does.
    let down = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", down.local_addr().unwrap());
    std::thread::spawn(move || down.incoming().take(2).for_each(drop));
    let bad = [url.clone(), relay(vec![Answer::Round(1001)]), relay(vec![Answer::Flood]), relay(vec![Answer::Dribble])];
    let error = at(&shell, "16:00:00", 2, &format!("deal g.json --relay {}", bad.join(" --relay ")))["error"].clone();
    assert!(bad.iter().all(|relay| text(&error["message"]).contains(relay)), "{error}");
    assert_eq!(shell.ok("status g.json")["stage"], "closed");
    assert_eq!(shell.read("g.json"), before);
    at(&shell, "16:00:00", 0, &format!("deal g.json --relay {url} --relay {}", relay(vec![Answer::Round(1000)])));
}

#[test]
fn an_offline_machine_takes_the_signature_by_hand() {
    let (shell, _) = closed();
    shell.refuses(&format!("deal g.json --beacon-signature {}", beacon(1001).1), "not the beacon's signature");
    shell.ok(&format!("deal g.json --beacon-signature {}", beacon(1000).1));
    at(&shell, "15:00:00", 0, "slow: player keep g.json");
    shell.ok("reveal g.json");
    assert_eq!(shell.ok("slow: player audit g.json")["protected_by"], json!([]));
}

/// A stand-in on loopback: its address, and the first byte that it hears.
fn listener() -> (String, std::sync::mpsc::Receiver<u8>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let (tell, heard) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let mut first = [0];
        let mut stream = listener.accept().unwrap().0;
        std::io::Read::read_exact(&mut stream, &mut first).unwrap();
        tell.send(first[0]).unwrap();
    });
    (address, heard)
}

#[test]
fn an_https_relay_is_greeted_with_a_tls_handshake() {
    const HANDSHAKE: u8 = 22;
    let (address, heard) = listener();
    closed().0.refuses(&format!("deal g.json --relay https://{address}"), &address);
    assert_eq!(heard.try_recv(), Ok(HANDSHAKE));
}

#[test]
fn a_relay_is_asked_through_the_proxy_that_is_set() {
    for with_https_proxy in [true, false] {
        let ((socks, heard_by_socks), (web, heard_by_web), shell) = (listener(), listener(), closed().0);
        let mut deal = shell.command("deal g.json --relay https://relay.invalid --json");
        for name in ["all_proxy", "http_proxy", "https_proxy", "no_proxy"] {
            deal.env_remove(name).env_remove(name.to_uppercase());
        }
        deal.env("all_proxy", format!("socks5h://{socks}"));
        deal.envs(with_https_proxy.then(|| ("https_proxy", format!("http://{web}"))));
        json_of(&mut deal, 2);
        let heard = [heard_by_socks.try_recv().ok(), heard_by_web.try_recv().ok()];
        assert_eq!(heard, if with_https_proxy { [None, Some(b'C')] } else { [Some(5), None] });
    }
}
