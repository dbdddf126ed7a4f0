//! Evidence from files of any kind.

use serde_json::value::RawValue;

use crate::base::error::{Result, ensure};
use crate::input::encoding::decode;
use crate::input::records::fenced;
use crate::judge::dispute::Evidence;
use crate::protocol::bundle;
use crate::protocol::bundle::{Bundle, Sighting};
use crate::protocol::record::Record;
use crate::protocol::token::{Token, chunks};

/// The most bytes in one file of evidence.
pub(crate) const MAX_FILE: usize = 64 << 20;

/// Whether a text is records or evidence, and not some app's JSON. Inside a string these quotes would be escaped.
pub(crate) fn is_own_json(text: &str) -> bool {
    let names_ours = |after: &str| after.trim_start().trim_start_matches(':').trim_start().starts_with("\"fairseat");
    text.trim_start().starts_with('{') && text.split("\"format\"").skip(1).any(names_ours)
}

impl Evidence {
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
}
