//! Whose word the server takes for a client's address. Only the limit on requests shows it.

use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::Stdio;
use std::time::Instant;

use super::shell::Shell;
use crate::http::Server;

/// The limit for one address, from `docs/serve.md`.
const BURST: f64 = 3000.0;
const PER_SECOND: f64 = 300.0;

const BATCH: u32 = 50;
const MOST_BATCHES: u32 = 600;

#[derive(Debug, PartialEq)]
enum Counted {
    AsOneAddress,
    AsManyAddresses,
}

/// Sends requests with `headers`, where `NEW` is another address each time, until the replies prove how they are
/// counted. One address is proved by a refusal, and many by more answers than one could have had in the time taken.
/// Both proofs hold at any speed, but a machine that cannot outrun the limit reaches neither.
fn counted(flags: &[&str], headers: &str) -> Option<Counted> {
    let shell = Shell::new();
    let server = Server::start(shell.command("").stderr(Stdio::null()), flags);
    let mut stream = TcpStream::connect(server.address).unwrap();
    let lines = BufReader::new(stream.try_clone().unwrap()).lines().map(Result::unwrap);
    let mut statuses = lines.filter_map(|line| Some(line.strip_prefix("HTTP/1.1 ")?[..3].to_owned()));
    let request = |number: u32| {
        let address = Ipv4Addr::from_bits(Ipv4Addr::new(10, 0, 0, 0).to_bits() + number).to_string();
        format!("HEAD /nowhere HTTP/1.1\r\nHost: localhost\r\n{}\r\n\r\n", headers.replace("NEW", &address))
    };
    let start = Instant::now();
    for sent in (1..=MOST_BATCHES).map(|batch| batch * BATCH) {
        stream.write_all((sent - BATCH..sent).map(request).collect::<String>().as_bytes()).unwrap();
        for _ in 0..BATCH {
            match statuses.next().unwrap().as_str() {
                "429" => return Some(Counted::AsOneAddress),
                status => assert_eq!(status, "404"),
            }
        }
        // The extra batch is room for the limiter's rounding.
        if f64::from(sent - BATCH) > BURST + PER_SECOND * start.elapsed().as_secs_f64() {
            return Some(Counted::AsManyAddresses);
        }
    }
    None
}

fn assert_counted(flags: &[&str], headers: &str, expected: Counted) {
    match counted(flags, headers) {
        Some(found) => assert_eq!(found, expected, "{headers}"),
        None => {
            let skip = b"\n*** SKIPPED: too slow to reach the limit on requests, so --behind-proxy is NOT tested ***\n";
            std::io::stderr().write_all(skip).unwrap();
        }
    }
}

#[test]
fn a_forwarded_address_is_ignored_without_the_flag() {
    assert_counted(&[], "X-Forwarded-For: NEW", Counted::AsOneAddress);
}

#[test]
fn behind_a_proxy_each_last_address_has_a_limit_of_its_own() {
    assert_counted(&["--behind-proxy"], "X-Forwarded-For: 192.0.2.1, NEW", Counted::AsManyAddresses);
}

#[test]
fn behind_a_proxy_the_addresses_that_a_client_wrote_are_ignored() {
    for headers in ["X-Forwarded-For: NEW, 192.0.2.1", "X-Forwarded-For: NEW\r\nX-Forwarded-For: 192.0.2.1"] {
        assert_counted(&["--behind-proxy"], headers, Counted::AsOneAddress);
    }
}
