//! The speed of `history`, and its power and false-alarm rate on simulated dealers.

#[path = "../tests/support/dealers.rs"]
mod dealers;
mod support;

use std::process::Command;

use fairseat::history::Verdict;
use support::{PROGRAM, measure, setting};

fn alarms(dealer: &str, games: usize, runs: usize) {
    let biased = |run: &u64| {
        dealers::history(&dealers::deal(dealer, games, 1_000_000 * games as u64 + run))
            .search(0.01)
            .is_ok_and(|report| report.verdict() == Verdict::Biased)
    };
    println!("{dealer}, {games} games: biased in {} of {runs}", (0..runs as u64).filter(biased).count());
}

fn main() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let path = folder.path().join("history.csv");
    // A biased history is the slow case, since it gets every reshuffle.
    for (dealer, games, status) in [("clock", 3000, 1), ("fair", 3000, 0), ("clock", 100_000, 1), ("fair", 100_000, 0)]
    {
        std::fs::write(&path, dealers::csv(&dealers::deal(dealer, games, 1))).expect("room on the disk");
        let (seconds, megabytes) = measure(Command::new(PROGRAM).arg("history").arg(&path), status);
        println!("{dealer}, {games} games of 16 with players, from CSV: {seconds:.2} s, {megabytes:.0} MB");
    }
    let runs = setting("FAIRSEAT_BENCH_RUNS", 100);
    for (dealer, games) in
        [("clock", 600), ("clock", 2000)].into_iter().chain(dealers::FAULTY.map(|(dealer, games, _)| (dealer, games)))
    {
        alarms(dealer, games, runs);
    }
    for (dealer, games, times) in
        [("fair, small", 60, 30), ("fair, mixed", 200, 10), ("fair", 600, 10), ("fair, mixed", 5000, 2)]
    {
        alarms(dealer, games, times * runs);
    }
}
