//! `spec/vectors/memory.jsonl` through the public interface, with the memory saved and resumed at every step.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use fairseat::{
    Alert, Entropy, ErrorKind, Memory, Pins, Player, Record, Result, Seat, SecretKey, Unsaved, Verdict, View,
};
use serde_json::{Value, json};

fn cases() -> Vec<Value> {
    include_str!("../../../spec/vectors/memory.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn parsed<T: std::str::FromStr<Err: std::fmt::Debug>>(value: &Value) -> T {
    value.as_str().unwrap().parse().unwrap()
}

fn bytes(hex: &Value) -> [u8; 32] {
    const_hex::decode_to_array(hex.as_str().unwrap()).unwrap()
}

fn seat(holder: &Value) -> Seat {
    Seat::new(holder["seat"].as_u64().unwrap() as usize).unwrap()
}

fn time(seconds: &Value) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(seconds.as_u64().unwrap())
}

fn record(case: &Value, name: &str) -> Record {
    Record::from_json(&case["records"][name].to_string()).unwrap()
}

/// The listed pins, in the order in which a memory gives them.
fn pins(listed: &Value) -> Pins {
    let order = ["commitment", "roster", "roster_posted", "moderator", "deal", "seal", "nonce", "role"];
    let mut listed = listed.as_array().unwrap().clone();
    listed.sort_by_key(|pin| order.iter().position(|kind| pin["pin"] == *kind));
    listed.iter().fold(Pins::new(), |pins, pin| match (pin["pin"].as_str().unwrap(), &pin["value"]) {
        ("commitment", value) => pins.commitment(parsed(value)),
        ("roster", value) => pins.roster(parsed(value)),
        ("roster_posted", value) => pins.roster_posted(time(value)),
        ("moderator", value) => pins.moderator(parsed(value)),
        ("deal", value) => pins.deal(parsed(value)),
        ("seal", value) => pins.seal(seat(pin), parsed(value)),
        ("nonce", value) => pins.nonce(seat(pin), parsed(value)),
        ("role", value) => pins.role(seat(pin), parsed(value)),
        (other, _) => panic!("no pin is called {other}"),
    })
}

/// Whether the library's error is the refusal that the spec calls `code`.
fn is_refusal(error: &fairseat::Error, code: &str) -> bool {
    let (kind, phrases): (ErrorKind, &[&str]) = match code {
        "tampered" => (ErrorKind::Invalid, &["changed after it was signed"]),
        "no_such_seat" => (ErrorKind::Input, &["no seat"]),
        "not_your_seat" => (ErrorKind::Input, &["key that is not yours"]),
        "entries_closed" => (ErrorKind::Stage, &["no more entries"]),
        "already_entered" => (ErrorKind::Conflict, &["a first entry stands", "already holds another entry"]),
        "no_seal" => (ErrorKind::Input, &["made no seal"]),
        "no_roster" => (ErrorKind::Stage, &["has no roster"]),
        "seal_left_out" => (ErrorKind::Conflict, &["does not hold your seal"]),
        "other_roster" => (ErrorKind::Conflict, &["signed two", "not the one that was posted"]),
        "game_over" => (ErrorKind::Stage, &["has ended"]),
        "other_game" => (ErrorKind::Input, &["for another game"]),
        "bad_signature" => (ErrorKind::Invalid, &["did not sign"]),
        "no_deal" => (ErrorKind::Stage, &["has no deal"]),
        "bad_card" => (ErrorKind::Invalid, &["proof does not hold"]),
        other => panic!("no refusal is called {other}"),
    };
    error.kind() == kind && phrases.iter().any(|phrase| error.to_string().contains(phrase))
}

struct Device {
    key: SecretKey,
    saved: String,
    alerts: Vec<Alert>,
}

impl Device {
    fn new(case: &Value) -> Self {
        let key = SecretKey::from_bytes(&bytes(&case["private_key"]));
        Self { saved: Memory::new(&key).save(), key, alerts: Vec::new() }
    }

    fn step<T>(&mut self, step: impl FnOnce(&mut Memory) -> Unsaved<'_, T>) -> T {
        let mut memory = Memory::resume(&self.saved, &self.key).unwrap();
        let Ok((result, alerts)) = step(&mut memory).store(|memory| {
            self.saved = memory.save();
            Ok::<(), Infallible>(())
        });
        self.alerts = alerts;
        result
    }

    /// Takes a step of a case, and gives its token.
    fn take(&mut self, step: &Value, record: &Record, place: &str) -> Result<Value> {
        let now = time(&step["now"]);
        let entropy = || Entropy::from_bytes(bytes(&step["entropy"]));
        let token = match step["do"].as_str().unwrap() {
            "see" => self.step(|memory| memory.see(record, now)).map(|()| None)?,
            "receipt" => self.step(|memory| memory.keep(record, &[parsed(&step["receipt"])], now)).map(|()| None)?,
            "seal" => Some(self.step(|memory| memory.seal(record, seat(step), entropy(), now))?.to_string()),
            "nonce" => {
                Some(self.step(|memory| memory.nonce(record, seat(step), parsed(&step["nonce"]), now))?.to_string())
            }
            "open" => {
                let openings = self.step(|memory| memory.open(record, step.get("posted").map(parsed), now))?;
                Some(openings.iter().map(ToString::to_string).collect())
            }
            "card" => {
                self.step(|memory| memory.take_card(record, &parsed(&step["card"]), now))?.map(|ack| ack.to_string())
            }
            "bluff" => {
                assert_eq!(step["view"]["sight"], json!([]), "{place}");
                let view = View::new(parsed(&step["view"]["role"]));
                let card = self.step(|memory| memory.bluff(record, view, entropy(), now))?;
                self.step(|memory| memory.take_card(record, &card, now))?.map(|ack| ack.to_string())
            }
            "audit" => {
                let found = self.step(|memory| memory.pins(record, now));
                let audit = fairseat::audit(record, &found);
                assert_eq!(json!(audit.verdict()), step["verdict"], "{place}");
                assert_eq!(json!(audit.protected_by()), step["protected_by"], "{place}");
                if let Some(listed) = step.get("pins") {
                    assert_eq!(found, pins(listed), "{place}");
                }
                None
            }
            other => panic!("no step is called {other}"),
        };
        Ok(json!(token))
    }
}

#[test]
fn every_case_gives_its_tokens_pins_alerts_and_refusals() {
    let cases = cases();
    assert!(cases.len() > 40);
    for case in cases {
        let mut device = Device::new(&case);
        for (index, step) in case["steps"].as_array().unwrap().iter().enumerate() {
            let place = format!("{}, step {}", case["name"], index + 1);
            let result = device.take(step, &record(&case, step["record"].as_str().unwrap()), &place);
            match (result, step["refused"].as_str()) {
                (Ok(token), None) => assert_eq!(token, step["token"], "{place}"),
                (Err(error), Some(code)) => assert!(is_refusal(&error, code), "{place}: {error} is not {code}"),
                (result, refused) => panic!("{place}: {result:?}, but the refusal is {refused:?}"),
            }
            let codes: BTreeSet<&str> = device.alerts.iter().map(Alert::code).collect();
            if let Some(expected) = step.get("alerts") {
                assert_eq!(json!(codes), *expected, "{place}");
            }
            for alert in &device.alerts {
                let doubts = ["unfinished_game", "unseen_previous", "two_receipts", "other_entry_receipted"];
                assert_eq!(alert.is_proof(), !doubts.contains(&alert.code()), "{place}: {alert}");
            }
        }
    }
}

fn named(name: &str) -> Value {
    cases().into_iter().find(|case| case["name"] == name).unwrap()
}

#[test]
fn a_memory_that_cannot_be_stored_gives_no_token() {
    let case = named("an honest game");
    let mut memory = Memory::new(&Device::new(&case).key);
    let step =
        memory.seal(&record(&case, "committed"), Seat::new(1).unwrap(), Entropy::from_bytes([7; 32]), UNIX_EPOCH);
    assert_eq!(format!("{step:?}"), "Unsaved([secret])");
    assert_eq!(step.store(|_| Err("disk full")), Err("disk full"));
}

#[test]
fn a_memory_resumes_only_whole_and_with_its_own_key() {
    let Device { key, saved, .. } = Device::new(&named("an honest game"));
    let refusal = |saved: &str, key| Memory::resume(saved, key).unwrap_err().to_string();
    assert!(refusal(&saved[..saved.len() - 1], &key).contains("damaged"));
    assert!(refusal(&saved.replace("memory/1", "memory/2"), &key).contains("later release"));
    assert!(refusal(&saved, &SecretKey::from_bytes(&[1; 32])).contains("another key"));
}

#[test]
fn a_player_without_a_memory_opens_no_seal_for_a_void_record() {
    let case = named("a void record opens no seal");
    let player = Player::new(Device::new(&case).key);
    let step = &case["steps"][0];
    let entropy = Entropy::from_bytes(bytes(&step["entropy"]));
    let (sealed, _) = player.seal(&record(&case, "committed"), seat(step), entropy).unwrap();
    assert!(is_refusal(&player.open(sealed, &record(&case, "void_closed")).unwrap_err(), "game_over"));
}

#[test]
fn a_spoilt_copy_of_a_second_commitment_is_kept_as_proof() {
    let case = named("two commitments seen in time: the first");
    let mut spoilt = case["records"]["rival"].clone();
    spoilt["commitment"] = json!("00".repeat(32));
    let spoilt = Record::from_json(&spoilt.to_string()).unwrap();
    let mut device = Device::new(&case);
    device.step(|memory| memory.see(&record(&case, "committed"), UNIX_EPOCH)).unwrap();
    for _ in 0..2 {
        let pins = device.step(|memory| memory.pins(&spoilt, UNIX_EPOCH));
        assert_eq!(fairseat::audit(&spoilt, &pins).verdict(), Verdict::Tampered);
        assert_eq!(device.alerts[0].to_string(), "for game 1, the moderator's key signed two different commitments");
    }
    let evidence = Memory::resume(&device.saved, &device.key).unwrap().evidence(None);
    assert_eq!(serde_json::from_str::<Value>(&evidence).unwrap()["records"].as_array().unwrap().len(), 2);
}

#[test]
fn a_signed_lie_in_a_spoilt_copy_is_kept_once_and_convicts() {
    let case = named("a signed lie in a spoilt copy");
    let mut device = Device::new(&case);
    for name in ["unsigned_lie", "signed_lie", "signed_lie"] {
        device.step(|memory| memory.see(&record(&case, name), UNIX_EPOCH)).unwrap_err();
    }
    let saved = Memory::resume(&device.saved, &device.key).unwrap().evidence(None);
    assert_eq!(serde_json::from_str::<Value>(&saved).unwrap()["records"], json!([case["records"]["signed_lie"]]));
    let mut evidence = fairseat::dispute::Evidence::new();
    evidence.read("saved", saved.as_bytes()).unwrap();
    assert!(fairseat::dispute::rule(&record(&case, "signed_lie"), &evidence, None).blames_moderator());
}
