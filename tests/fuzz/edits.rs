//! No edit of an honest game's evidence convicts its moderator.
//!
//! Random bytes seldom leave a record readable, so an input is first a list of edits, of five bytes each. Whatever
//! follows its first 0xFF is a file of its own, and is also what `Edit::Paste` pastes.

use serde_json::{Value, json};

use super::honest::HONEST;
use crate::dispute::{Claim, Evidence, rule};
use crate::protocol::token::{frame, payload};
use crate::{Pins, Record, Seat, Verdict, audit};

/// Each edit can add a file whose signatures must be checked, so more would slow the search.
const MAX_EDITS: usize = 12;

#[derive(Clone, Copy)]
enum Edit {
    /// Hands in the record in hand, and takes up another.
    Next,
    /// Copies a part of another record to the same place in this one.
    Graft,
    /// Copies a part of another record over any part of this one.
    Misplace,
    Remove,
    /// Changes a number, or one character of a string.
    Spoil,
    /// Makes the stated commitment fit the edited terms.
    Recommit,
    /// Hands in a token with one byte changed, or none, under a good checksum.
    SpoilToken,
    /// Hands in one token's head with another's tail, under a good checksum.
    SpliceTokens,
    /// Hands in the record's text with raw bytes in it.
    Paste,
}

const EDITS: [Edit; 9] = {
    use Edit::*;
    [Next, Graft, Misplace, Remove, Spoil, Recommit, SpoilToken, SpliceTokens, Paste]
};

fn pick<T>(items: &[T], index: usize) -> &T {
    &items[index % items.len()]
}

/// The JSON pointer of everything inside `value`.
fn pointers(value: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(index, child)| (index.to_string(), child)).collect(),
        _ => Vec::new(),
    };
    let mut all = Vec::new();
    for (key, child) in children {
        all.push(format!("/{key}"));
        all.extend(pointers(child).iter().map(|rest| format!("/{key}{rest}")));
    }
    all
}

/// Puts `part` at `pointer`, or with `None` removes what is there. A place whose parent is missing is left alone.
fn set(record: &mut Value, pointer: &str, part: Option<Value>) {
    let (parent, key) = pointer.rsplit_once('/').expect("a pointer starts with a slash");
    match (record.pointer_mut(parent), key.parse::<usize>(), part) {
        (Some(Value::Object(fields)), _, Some(part)) => drop(fields.insert(key.to_owned(), part)),
        (Some(Value::Object(fields)), _, None) => drop(fields.shift_remove(key)),
        (Some(Value::Array(items)), Ok(index), part) => {
            drop(items.splice(index.min(items.len())..(index + 1).min(items.len()), part));
        }
        _ => {}
    }
}

fn spoilt(part: &Value, at: usize, with: usize) -> Value {
    let Some(text) = part.as_str().filter(|text| !text.is_empty()) else { return json!(with) };
    let mut characters: Vec<char> = text.chars().collect();
    let at = at % characters.len();
    characters[at] = char::from(*pick(b"0123456789abcdef", with));
    json!(String::from_iter(characters))
}

/// The files that `edits` make of the honest games.
fn forge(edits: &[u8], raw: &[u8]) -> Vec<Vec<u8>> {
    let mut files = vec![raw.to_vec()];
    let mut record = json!(HONEST.played());
    for edit in edits.as_chunks::<5>().0.iter().take(MAX_EDITS) {
        let [kind, source, place, at, with] = edit.map(usize::from);
        let donor = json!(pick(&HONEST.stages, source));
        let from = pick(&pointers(&donor), at).clone();
        let part = donor.pointer(&from).cloned();
        // `format` is never removed, so there is always a part to pick.
        let to = pick(&pointers(&record), place).clone();
        let token = pick(&HONEST.tokens, source);
        let mut bytes = payload::write(token);
        match pick(&EDITS, kind) {
            Edit::Next => files.push(std::mem::replace(&mut record, donor).to_string().into_bytes()),
            Edit::Graft => set(&mut record, &from, part),
            Edit::Misplace => set(&mut record, &to, part),
            Edit::Remove if to == "/format" => {}
            Edit::Remove => set(&mut record, &to, None),
            Edit::Spoil => {
                let part = record.pointer(&to).map(|part| spoilt(part, at, with));
                set(&mut record, &to, part);
            }
            Edit::Recommit => {
                if let Ok(read) = Record::from_json(&record.to_string()) {
                    record["commitment"] = json!(read.digests().commitment);
                }
            }
            Edit::SpoilToken => {
                let at = at % bytes.len();
                bytes[at] ^= with as u8;
                files.push(frame::wrap(token.kind(), &bytes).into_bytes());
            }
            Edit::SpliceTokens => {
                bytes.truncate(at);
                bytes.extend(payload::write(pick(&HONEST.tokens, place)).iter().skip(with));
                files.push(frame::wrap(token.kind(), &bytes).into_bytes());
            }
            Edit::Paste => {
                let mut text = record.to_string().into_bytes();
                let start = (256 * place + at) % text.len();
                text.splice(start..(start + with).min(text.len()), raw.iter().copied());
                files.push(text);
            }
        }
    }
    files.push(record.to_string().into_bytes());
    files
}

fn claim(choice: usize) -> Claim {
    let seat = Seat::new(1 + choice % 6).expect("the table has six seats");
    let claims = [
        Claim::Rigged,
        Claim::Nonce { seat, nonce: None },
        Claim::Nonce { seat, nonce: Some("second".parse().expect("it is a tidy word")) },
        Claim::Role { seat, role: Some("wolf".parse().expect("it is a plain word")) },
        Claim::Restart { seat: Some(seat) },
        Claim::Opened { seat },
    ];
    pick(&claims, choice / 6).clone()
}

/// Judges an honest game and each edited record, from `files` together with every honest game's last record.
pub(super) fn judge(files: &[Vec<u8>], choice: usize) {
    let game = pick(&HONEST.games, choice / 36);
    let mut evidence = Evidence::new();
    for file in files {
        if let Err(error) = evidence.read_for(game, "edited", file, &[]) {
            super::readers::say(error);
        }
    }
    for honest in &HONEST.games {
        evidence.add_record("honest", Ok(honest.clone()));
    }
    let edited: Vec<Record> = files.iter().filter_map(|file| Record::read(file).ok()).collect();
    for record in &edited {
        assert_ne!(audit(record, &Pins::new()).verdict(), Verdict::Rigged, "{}", record.to_json());
    }
    for record in [game].into_iter().chain(edited.last()) {
        for claim in [None, Some(claim(choice))] {
            let ruling = rule(record, &evidence, claim);
            let words = ruling.to_string();
            assert!(!ruling.blames_moderator(), "an honest moderator is convicted: {words}\n{}", ruling.proof());
        }
    }
}

/// The first byte picks the game and the claim.
pub fn evidence(bytes: &[u8]) {
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let (edits, raw) = match rest.iter().position(|&byte| byte == 0xFF) {
        Some(end) => (&rest[..end], &rest[end + 1..]),
        None => (rest, &[][..]),
    };
    judge(&forge(edits, raw), choice.into());
}
