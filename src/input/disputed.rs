//! The file that says which game is in dispute.

use super::encoding::FileReader;
use crate::base::error::{Result, problems};
use crate::judge::dispute::{Claim, Evidence};
use crate::protocol::record::Record;

problems! {
    enum Problem {
        Input: UnreadableClaim { cause: String },
    }
}

pub(crate) struct Disputed {
    pub(crate) game: Record,
    /// Whatever else the file holds.
    pub(crate) evidence: Evidence,
    /// The claim that a proof states.
    pub(crate) claim: Option<Claim>,
}

impl Disputed {
    /// Reads a record, or else a proof or other evidence, whose first record is the game.
    pub(crate) fn read(reader: &FileReader, source: &str, bytes: &[u8]) -> Result<Self> {
        let mut evidence = Evidence::new();
        let game = reader.record_in(source, bytes).or_else(|error| {
            evidence.read_with(reader, source, bytes)?;
            evidence.records.first().map(|(_, record)| record.clone()).ok_or(error.at(source))
        })?;
        let claim = evidence.claim.clone().map(serde_json::from_value).transpose();
        let claim = claim.map_err(|cause| Problem::UnreadableClaim { cause: cause.to_string() }.error().at(source))?;
        Ok(Self { game, evidence, claim })
    }
}
