//! Whatever the two sides kept, gathered from files of any kind.

use serde_json::value::RawValue;

use super::bundle::{self, Bundle, Sighting};
use crate::audit::pins::Pins;
use crate::audit::reading::fenced;
use crate::error::{Result, ensure};
use crate::record::Record;
use crate::text::encoding::decode;
use crate::token::{Token, chunks};

/// The most bytes in one file of evidence.
pub(crate) const MAX_FILE: usize = 64 << 20;
/// The most things that a ruling lists as set aside.
const MAX_IGNORED: usize = 50;

pub(super) fn set_aside(ignored: &mut Vec<String>, source: &str, why: &str) {
    let line = format!("{source}: {why}");
    if ignored.len() < MAX_IGNORED && !ignored.contains(&line) {
        ignored.push(line);
    }
}

/// Whether a text is records or evidence, and not some app's JSON. Inside a string these quotes would be escaped.
pub(crate) fn is_own_json(text: &str) -> bool {
    let names_ours = |after: &str| after.trim_start().trim_start_matches(':').trim_start().starts_with("\"fairseat");
    text.trim_start().starts_with('{') && text.split("\"format\"").skip(1).any(names_ours)
}

/// Records, tokens and pins from any source. Nothing in it needs to be trusted.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub(crate) records: Vec<(String, Record)>,
    pub(super) tokens: Vec<(String, Token)>,
    pub(super) sightings: Vec<(String, Sighting)>,
    /// Pins on the game in dispute.
    pub(super) pins: Vec<(String, Pins)>,
    /// The claim of the first proof that was read.
    pub(crate) claim: Option<serde_json::Value>,
    pub(crate) ignored: Vec<String>,
}

impl Evidence {
    /// No evidence yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file's content: records as JSON, JSON Lines or chunks, a player's or moderator's evidence, a proof, or
    /// any text with tokens in it. `source` names it in the ruling, which also lists the parts that cannot be read.
    pub fn read(&mut self, source: &str, bytes: &[u8]) -> Result<()> {
        ensure!(bytes.len() <= MAX_FILE, Input, "{source} is larger than the limit of 64 MiB");
        let text = decode(bytes).map_err(|error| error.at(source))?.text;
        if is_own_json(&text) {
            match serde_json::Deserializer::from_str(&text).into_iter().collect::<Result<Vec<&RawValue>, _>>() {
                Ok(values) => values.iter().for_each(|value| self.read_json(source, value.get())),
                Err(_) if text.lines().any(|line| line.starts_with('{') && line.trim_end().ends_with('}')) => {
                    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
                    lines.for_each(|(number, line): (usize, &str)| {
                        self.read_json(&format!("{source}, line {number}"), line)
                    });
                }
                Err(_) => self.read_json(source, &text),
            }
            return Ok(());
        }
        fenced(&text).for_each(|block| self.read_json(source, block));
        let first = self.tokens.len();
        self.read_tokens(source, &text);
        // A commitment line among other text is what was posted in the chat, so it serves as a pin.
        for (_, token) in &self.tokens[first..] {
            if let Token::Commitment(line) = token {
                self.sightings.push((
                    source.to_owned(),
                    Sighting { commitment: line.commitment(), roster: None, roster_posted: None },
                ));
            }
        }
        Ok(())
    }

    /// Adds what somebody saw of the game in dispute. Pins can show it protected, and can never convict.
    pub fn pins(&mut self, source: &str, pins: Pins) {
        self.pins.push((source.to_owned(), pins));
    }

    fn read_json(&mut self, source: &str, json: &str) {
        let Some(bundle) =
            serde_json::from_str::<Bundle<&RawValue>>(json).ok().filter(|bundle| bundle.format == bundle::FORMAT)
        else {
            return self.add_record(source, Record::from_json(json));
        };
        bundle.records.iter().for_each(|record| self.add_record(source, Record::from_json(record.get())));
        bundle.tokens.iter().for_each(|token| self.read_tokens(source, token));
        self.sightings.extend(bundle.pins.into_iter().map(|sighting| (source.to_owned(), sighting)));
        self.claim = self.claim.take().or(bundle.claim);
    }

    fn read_tokens(&mut self, source: &str, text: &str) {
        let mut parts = Vec::new();
        for token in Token::scan(text) {
            match token {
                Ok(Token::Chunk(chunk)) => parts.push(chunk),
                Ok(token) => self.add_token(source, token),
                Err(error) => self.ignore(source, &error.to_string()),
            }
        }
        chunks::assemble(parts).into_iter().for_each(|record| self.add_record(source, record));
    }

    pub(crate) fn add_token(&mut self, source: &str, token: Token) {
        match token {
            Token::Card(_) => self.ignore(source, "a card is never evidence, because its owner can forge one"),
            token => self.tokens.push((source.to_owned(), token)),
        }
    }

    fn add_record(&mut self, source: &str, record: Result<Record>) {
        match record {
            Ok(record) => self.records.push((source.to_owned(), record)),
            Err(error) => self.ignore(source, &format!("a record cannot be read: {error}")),
        }
    }

    pub(crate) fn ignore(&mut self, source: &str, why: &str) {
        set_aside(&mut self.ignored, source, why);
    }

    /// How many things have been taken in or set aside.
    pub(crate) fn count(&self) -> usize {
        self.records.len() + self.tokens.len() + self.pins.len() + self.ignored.len()
    }
}
