//! The speed of `history`, and its power and false-alarm rate on simulated dealers.

#[path = "../tests/support/dealers.rs"]
mod dealers;
mod support;

use std::process::Command;

use serde_json::{Value, json};
use support::{PROGRAM, measure, setting};

use dealers::Deal;

/// The reports on `runs` histories, each dealt from a seed of its own.
fn reports(games: usize, runs: usize, deal: impl Fn(u64) -> Vec<Deal>) -> Vec<Value> {
    let report =
        |run: u64| dealers::history(&deal(1_000_000 * games as u64 + run)).search(0.01).expect("a sound alpha");
    (0..runs as u64).map(|run| json!(report(run))).collect()
}

fn alarms(dealer: &str, games: usize, runs: usize) {
    let reports = reports(games, runs, |seed| dealers::deal(dealer, games, seed));
    let biased = reports.iter().filter(|report| report["verdict"] == "biased").count();
    let named = reports.iter().filter(|report| report["suspects"][0]["status"] == "fits").count();
    println!("{dealer}, {games} games: biased in {biased} of {runs}, with a suspect in {named}");
}

fn namings(dealer: &str, code: &str, games: usize, runs: usize, deal: impl Fn(u64) -> Vec<Deal>) {
    let reports = reports(games, runs, deal);
    let is = |suspect: &Value, status: &str| suspect["code"] == code && suspect["status"] == status;
    let named = reports.iter().filter(|report| is(&report["suspects"][0], "fits")).count();
    let suspects = reports.iter().flat_map(|report| report["suspects"].as_array().expect("a list"));
    let cleared = suspects.filter(|suspect| is(suspect, "ruled_out")).count();
    println!("{dealer}, {games} games: {code} named first in {named} of {runs}, ruled out in {cleared}");
}

fn speed() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let path = folder.path().join("history.csv");
    // A biased history is the slow case, since it gets every reshuffle.
    for (dealer, games, status) in [("clock", 3000, 1), ("fair", 3000, 0), ("clock", 100_000, 1), ("fair", 100_000, 0)]
    {
        std::fs::write(&path, dealers::csv(&dealers::deal(dealer, games, 1))).expect("room on the disk");
        let (seconds, megabytes) = measure(Command::new(PROGRAM).arg("history").arg(&path), status);
        println!("{dealer}, {games} games of 16 with players, from CSV: {seconds:.2} s, {megabytes:.0} MB");
    }
}

fn other_tables(runs: usize) {
    for seats in (8..=16).map(|seats| seats..=seats).chain([8..=16]) {
        for stages in [["killer", "police"], ["police", "killer"]] {
            let dealer = format!("clock, {seats:?} seats, {} first", stages[0]);
            namings(&dealer, "reused_words", 300, runs, |seed| {
                dealers::clock_deals(seats.clone(), stages, 300, 2 * seed + u64::from(stages[0] == "police"))
            });
        }
    }
}

/// Runs the parts that are named after `--`, or else all of them.
fn main() {
    let parts: Vec<String> = std::env::args().skip(1).filter(|part| !part.starts_with('-')).collect();
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|named| named == part);
    let runs = setting("FAIRSEAT_BENCH_RUNS", 100);
    if wanted("speed") {
        speed();
    }
    if wanted("suspects") {
        for (dealer, games, code) in dealers::KNOWN {
            namings(dealer, code, games, runs, |seed| dealers::deal(dealer, games, seed));
        }
    }
    if wanted("tables") {
        other_tables(runs / 2);
    }
    if wanted("patterns") {
        for (dealer, games, _) in dealers::FAULTY {
            alarms(dealer, games, if games < 1000 { runs / 2 } else { runs / 10 });
        }
    }
    if wanted("fair") {
        for (dealer, games, times) in [("fair, small", 60, 30), ("fair, mixed", 200, 2), ("fair", 600, 2)] {
            alarms(dealer, games, times * runs);
        }
    }
}
