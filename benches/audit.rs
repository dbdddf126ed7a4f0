//! One deal, one audit and a season of each kind of game, beside the cost of their signatures alone.
//!
//! Arguments choose among the parts `steps`, `plain`, `sealed`, `beacon` and `tampered`. With none, all are run.

#[path = "support/games.rs"]
mod games;
#[path = "support/processor.rs"]
mod processor;
mod support;

use std::hint::black_box;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use ed25519_zebra::{SigningKey, VerificationKey, VerificationKeyBytes, batch};
use fairseat::{Entropy, Game, Pins, Record, Result, SecretKey, Verdict};
use games::{Kind, finished, ready};
use processor::{openssl_micros, processor_seconds};
use rand_chacha::{ChaCha20Rng, rand_core::SeedableRng};
use rayon::prelude::*;
use support::{PROGRAM, measure, setting};

/// Microseconds of processor time a call. It is counted in hundredths of a second, so `runs` must take many of those.
fn micros<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let start = processor_seconds(std::process::id());
    (0..runs).for_each(|_| drop(black_box(work())));
    (processor_seconds(std::process::id()) - start) * 1e6 / runs as f64
}

/// A shared machine's speed drifts, so the figures take turns, and each keeps its best of three.
fn best<const N: usize>(mut turn: impl FnMut() -> [f64; N]) -> [f64; N] {
    let turns = [(); 3].map(|()| turn());
    std::array::from_fn(|figure| turns.iter().map(|turn| turn[figure]).fold(f64::NAN, f64::min))
}

/// Microseconds for a signature: on its own, and in batches of 4,096 under one key.
fn floor() -> (f64, f64) {
    let key = SigningKey::from_bytes(&[7; 32]);
    let public = VerificationKeyBytes::from(&key);
    let signed: Vec<_> =
        (0..4096u32).map(|index| [index.to_be_bytes(); 8].concat()).map(|digest| (key.sign(&digest), digest)).collect();
    let single = micros(10_000, || {
        VerificationKey::try_from(public).and_then(|key| key.verify(&signed[0].0, &signed[0].1)).expect("it holds")
    });
    let batched = micros(25, || {
        let mut verifier = batch::Verifier::new();
        signed.iter().for_each(|(signature, digest)| verifier.queue((public, *signature, digest)));
        verifier.verify(ChaCha20Rng::from_seed([9; 32])).expect("they hold");
    });
    (single, batched / 4096.0)
}

fn read_and_audit(json: &str) {
    let record = Record::from_json(json).expect("a record");
    assert_eq!(fairseat::audit(&record, &Pins::new()).verdict(), Verdict::Verified);
}

fn steps(key: &SecretKey) -> Result<()> {
    let saved = ready(Kind::Plain, key, "t", None)?.save();
    let mut games = (0..15_000).map(|_| Game::resume(&saved, key)).collect::<Result<Vec<Game>>>()?;
    println!("deal: {:.0} µs", micros(games.len(), || games.pop().map(|mut game| game.deal(None).expect("it deals"))));
    for (kind, runs) in [(Kind::Plain, 4000), (Kind::Sealed, 400), (Kind::Beacon, 400)] {
        let json = finished(kind, key, "t", None)?.to_json();
        println!("read and audit, {kind:?}: {:.0} µs", micros(runs, || read_and_audit(&json)));
    }
    let (single, batched) = floor();
    println!("four signatures: {:.0} µs one by one, {:.0} µs batched", 4.0 * single, 4.0 * batched);
    Ok(())
}

/// Writes `games`, in tables of up to 1,000. Every `spoil`th record gets a bad signature.
fn write_season(path: &Path, kind: Kind, games: usize, spoil: usize, key: &SecretKey) -> Result<()> {
    let file = std::sync::Mutex::new(BufWriter::new(std::fs::File::create(path).expect("a scratch file")));
    (0..games.div_ceil(1000)).into_par_iter().try_for_each(|table| {
        let mut last = None;
        let mut lines = String::new();
        for number in 1..=(games - 1000 * table).min(1000) {
            let record = finished(kind, key, &format!("table {table}"), last.as_ref())?;
            let json = record.to_json() + "\n";
            lines += &if number % spoil == 0 { json.replacen("tiger 1", "tiger 0", 1) } else { json };
            last = Some(record);
        }
        file.lock().expect("no writer failed").write_all(lines.as_bytes()).expect("room on the disk");
        Ok(())
    })
}

/// Runs `fairseat season` on all cores. Returns its microseconds of processor time, its seconds and its megabytes.
fn run(path: &Path, status: i32) -> [f64; 3] {
    let mut measured = (f64::NAN, f64::NAN);
    let used = micros(1, || measured = measure(Command::new(PROGRAM).arg("season").arg(path), status));
    [used, measured.0, measured.1]
}

/// Times a season of `games`, each of which is in its file `copies` times and is audited afresh every time.
fn season(path: &Path, kind: Kind, games: usize, copies: usize, key: &SecretKey) -> Result<()> {
    write_season(path, kind, games, usize::MAX, key)?;
    if copies > 1 {
        let [used, seconds, _] = best(|| run(path, 0));
        println!("{kind:?}, {games} records: {seconds:.2} s, with {:.1} cores busy", used / 1e6 / seconds);
        std::fs::write(path, std::fs::read(path).expect("its own file").repeat(copies)).expect("room on the disk");
    }
    let records = games * copies;
    let signatures = if kind == Kind::Sealed { 36.0 } else { 4.0 };
    let json = finished(kind, key, "t", None)?.to_json();
    let [batched, openssl, alone, each, seconds, megabytes] = best(|| {
        let [used, seconds, megabytes] = run(path, 0);
        let alone = micros(if kind == Kind::Plain { 2000 } else { 300 }, || read_and_audit(&json));
        [floor().1 * signatures, openssl_micros() * signatures, alone, used / records as f64, seconds, megabytes]
    });
    println!("{kind:?}, {records} records: {seconds:.2} s, {megabytes:.0} MB, {each:.1} µs of processor time each");
    println!("  {:.2} times the batch check of its signatures ({batched:.1} µs)", each / batched);
    println!("  {:.1} times as fast as OpenSSL checks them ({openssl:.0} µs)", openssl / each);
    println!("  {:.1} times as fast as auditing each record alone ({alone:.0} µs)", alone / each);
    Ok(())
}

fn tampered(path: &Path, key: &SecretKey) -> Result<()> {
    const GAMES: usize = 10_000;
    for spoil in [500, 1] {
        write_season(path, Kind::Plain, GAMES, spoil, key)?;
        let [each, single] = best(|| [run(path, 1)[0] / GAMES as f64, 4.0 * floor().0]);
        println!("one record in {spoil} tampered: {each:.0} µs each, {:.2} times one by one", each / single);
    }
    Ok(())
}

fn main() -> Result<()> {
    let key = SecretKey::generate(Entropy::from_os()?);
    let folder = tempfile::tempdir().expect("a scratch folder");
    let path = folder.path().join("season.jsonl");
    let parts: [(&str, &dyn Fn() -> Result<()>); 5] = [
        ("steps", &|| steps(&key)),
        ("plain", &|| season(&path, Kind::Plain, setting("FAIRSEAT_BENCH_GAMES", 100_000), 1, &key)),
        ("sealed", &|| season(&path, Kind::Sealed, 500, 10, &key)),
        ("beacon", &|| season(&path, Kind::Beacon, 500, 10, &key)),
        ("tampered", &|| tampered(&path, &key)),
    ];
    let chosen: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_chosen = |name: &str| chosen.is_empty() || chosen.iter().any(|word| word == name);
    parts.into_iter().filter(|(name, _)| is_chosen(name)).try_for_each(|(_, part)| part())
}
