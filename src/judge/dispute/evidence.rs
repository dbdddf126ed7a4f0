//! Whatever the two sides kept.

use super::grounds::Unusable;
use crate::base::error::Result;
use crate::base::message::{ToValue, Value};
use crate::protocol::audit::pins::Pins;
use crate::protocol::bundle::Sighting;
use crate::protocol::record::Record;
use crate::protocol::token::Token;

/// The most things that a ruling lists as set aside.
const MAX_IGNORED: usize = 50;

/// Something that was set aside, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ignored {
    pub(crate) source: Value,
    pub(crate) why: Value,
}

pub(super) fn set_aside(ignored: &mut Vec<Ignored>, source: impl ToValue, why: impl ToValue) {
    if ignored.len() < MAX_IGNORED {
        let item = Ignored { source: source.to_value(), why: why.to_value() };
        if !ignored.contains(&item) {
            ignored.push(item);
        }
    }
}

/// Records, tokens and pins from any source. Nothing in it needs to be trusted.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub(crate) records: Vec<(String, Record)>,
    pub(crate) tokens: Vec<(String, Token)>,
    pub(crate) sightings: Vec<(String, Sighting)>,
    /// Pins on the game in dispute.
    pub(super) pins: Vec<(String, Pins)>,
    /// The claim of the first proof that was read.
    pub(crate) claim: Option<serde_json::Value>,
    pub(crate) ignored: Vec<Ignored>,
}

impl Evidence {
    /// No evidence yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds what somebody saw of the game in dispute. Pins can show it protected, and can never convict.
    pub fn pins(&mut self, source: &str, pins: Pins) {
        self.pins.push((source.to_owned(), pins));
    }

    pub(crate) fn add_token(&mut self, source: &str, token: Token) {
        match token {
            Token::Card(_) => self.ignore(source, Unusable::CardIsNoEvidence),
            token => self.tokens.push((source.to_owned(), token)),
        }
    }

    pub(crate) fn add_record(&mut self, source: &str, record: Result<Record>) {
        match record {
            Ok(record) => self.records.push((source.to_owned(), record)),
            Err(error) => self.ignore(source, Unusable::UnreadableEvidenceRecord { error }),
        }
    }

    pub(crate) fn ignore(&mut self, source: &str, why: impl ToValue) {
        set_aside(&mut self.ignored, source, why);
    }

    /// How many things have been taken in or set aside.
    pub(crate) fn count(&self) -> usize {
        self.records.len() + self.tokens.len() + self.pins.len() + self.ignored.len()
    }
}
