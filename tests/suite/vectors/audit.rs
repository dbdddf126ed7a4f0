//! The vectors for records, pins and conflicts.

use std::collections::BTreeSet;
use std::time::{Duration, UNIX_EPOCH};

use fairseat::dispute::{Evidence, rule};
use fairseat::{Comparison, ErrorKind, Finding, Pins, Record, Result, audit};
use serde_json::{Value, json};

use crate::games::seat;

const RECORDS: &str = include_str!("../../../spec/vectors/records.jsonl");
const PINS: &str = include_str!("../../../spec/vectors/pins.jsonl");
const CONFLICTS: &str = include_str!("../../../spec/vectors/conflicts.jsonl");

fn cases(file: &str) -> Vec<Value> {
    let cases: Vec<Value> = file.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(cases.len() > 20);
    cases
}

fn named(file: &str, name: &str) -> Value {
    cases(file).into_iter().find(|case| case["name"] == name).unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn every_record_gets_its_verdict_and_findings() {
    assert_eq!(cases(RECORDS).len(), 78);
    for case in cases(RECORDS) {
        for read in [Record::from_json(text(&case["text"])), Record::read(text(&case["text"]).as_bytes())] {
            let (verdict, mut codes): (&str, BTreeSet<&str>) = match read {
                Ok(record) => {
                    assert_eq!(Record::from_json(&record.to_json()).unwrap(), record);
                    let audit = audit(&record, &Pins::new());
                    // Tools may differ on warnings, so the vectors list none.
                    let faults = audit.findings().iter().filter(|finding| finding.verdict().is_some());
                    (audit.verdict().code(), faults.map(Finding::code).collect())
                }
                Err(error) => (error.kind().code(), [error.kind().code()].into()),
            };
            // Beside a wrong commitment, a verifier may list the other signs of tampering.
            if codes.contains("wrong_commitment") {
                codes.retain(|code| !["bad_signature", "stray_opening"].contains(code));
            }
            assert_eq!(json!([verdict, codes]), json!([case["verdict"], case["findings"]]), "{}", case["name"]);
        }
    }
}

fn with(pins: Pins, pin: &Value) -> Result<Pins> {
    let value = || text(&pin["value"]);
    let own = || seat(pin["seat"].as_u64().unwrap() as usize);
    Ok(match text(&pin["pin"]) {
        "commitment" => pins.commitment(value().parse()?),
        "moderator" => pins.moderator(value().parse()?),
        "roster" => pins.roster(value().parse()?),
        "roster_posted" => pins.roster_posted(UNIX_EPOCH + Duration::from_secs(pin["value"].as_u64().unwrap())),
        "deal" => pins.deal(value().parse()?),
        "nonce" => pins.nonce(own(), value().parse()?),
        "seal" => pins.seal(own(), value().parse()?),
        "role" => pins.role(own(), value().parse()?),
        "silent" => pins.silent(own()),
        other => panic!("no such pin: {other}"),
    })
}

#[test]
fn pins_get_their_statuses_and_protections() {
    for case in cases(PINS) {
        let pins = case["pins"].as_array().unwrap().iter().try_fold(Pins::new(), with);
        if case.get("refused").is_some() {
            assert_eq!(pins.unwrap_err().kind(), ErrorKind::Input, "{}", case["name"]);
            continue;
        }
        let record = Record::from_json(text(&named(RECORDS, text(&case["record"]))["text"])).unwrap();
        let audit = audit(&record, &pins.unwrap());
        let statuses: Vec<_> = audit.pins().iter().map(Comparison::status).collect();
        let expected = json!([case["verdict"], case["protected_by"], case["statuses"]]);
        assert_eq!(json!([audit.verdict(), audit.protected_by(), statuses]), expected, "{}", case["name"]);
    }
}

#[test]
fn each_pair_shows_exactly_its_conflicts() {
    // Two tokens are judged beside a game of their table that is too far on to conflict with either.
    let distant = named(CONFLICTS, "a game two numbers on")["pair"][1].clone();
    for case in cases(CONFLICTS) {
        for pair in [[&case["pair"][0], &case["pair"][1]], [&case["pair"][1], &case["pair"][0]]] {
            let mut evidence = Evidence::new();
            for statement in pair {
                let file = statement.as_str().map_or_else(|| statement.to_string(), str::to_owned);
                evidence.read("file", file.as_bytes()).unwrap();
            }
            let game = pair.into_iter().find(|statement| statement.is_object()).unwrap_or(&distant);
            let ruling = json!(rule(&Record::from_json(&game.to_string()).unwrap(), &evidence, None));
            let mut codes: BTreeSet<&str> =
                ruling["findings"].as_array().unwrap().iter().map(|proof| text(&proof["code"])).collect();
            // A record that is false by itself is a proof too, but no conflict.
            for record in pair.iter().filter_map(|statement| Record::from_json(&statement.to_string()).ok()) {
                for finding in audit(&record, &Pins::new()).findings() {
                    codes.remove(finding.code());
                }
            }
            assert_eq!(json!(codes), case["conflicts"], "{}", case["name"]);
        }
    }
}
