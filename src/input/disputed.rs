//! The file that says which game is in dispute.

use std::collections::BTreeSet;

use super::encoding::FileReader;
use crate::base::error::{Result, ensure, problems};
use crate::base::keys::PublicKey;
use crate::judge::dispute::{Claim, Evidence};
use crate::protocol::record::Record;

/// The most games that a refusal offers to choose from.
const MAX_OFFERED: usize = 20;

problems! {
    enum Problem<'a> {
        Input: UnreadableClaim { cause: String },
        Input: ClaimNeedsGame { count: usize, games: Vec<String> },
        Input: GameNotInFile { typed: &'a str, games: Vec<String> },
    }
}

pub(crate) struct Disputed {
    pub(crate) game: Record,
    /// Whatever else the file holds.
    pub(crate) evidence: Evidence,
    /// The claim that a proof states.
    pub(crate) claim: Option<Claim>,
    /// Whether a record, a proof or the judge says which game is meant.
    pub(crate) is_settled: bool,
}

/// A game as `--game` takes it.
pub(crate) fn label(record: &Record) -> String {
    format!("{}/{}", record.table(), record.number())
}

impl Disputed {
    /// Reads a record, or a proof, whose first record is the game. In other evidence, the first record under
    /// `moderator` stands for the game until another is chosen.
    pub(crate) fn read(reader: &FileReader, source: &str, bytes: &[u8], moderator: Option<PublicKey>) -> Result<Self> {
        let mut evidence = Evidence::new();
        let error = match reader.record_in(source, bytes) {
            Ok(game) => return Ok(Self { game, evidence, claim: None, is_settled: true }),
            Err(error) => error.at(source),
        };
        evidence.read_with(reader, source, bytes)?;
        let claim = evidence.claim.clone().map(serde_json::from_value).transpose();
        let claim = claim.map_err(|cause| Problem::UnreadableClaim { cause: cause.to_string() }.error().at(source))?;
        let is_settled = claim.is_some() || evidence.opening_proof.is_some();
        let under_key = evidence.records().find(|record| !is_settled && Some(record.moderator()) == moderator);
        let game = under_key.or(evidence.records().next()).ok_or(error)?.clone();
        Ok(Self { game, evidence, claim, is_settled })
    }

    fn candidates(&self) -> impl Iterator<Item = &Record> {
        let under_key = self.evidence.records().filter(|record| record.moderator() == self.game.moderator());
        [&self.game].into_iter().chain(under_key)
    }

    fn labels(&self) -> Vec<String> {
        let mut seen = BTreeSet::new();
        self.candidates().map(label).filter(|label| seen.insert(label.clone())).collect()
    }

    /// Takes the game typed as `TABLE/NUMBER`.
    pub(crate) fn choose(&mut self, typed: &str) -> Result<()> {
        let Some(game) = self.candidates().find(|record| label(record) == typed.trim()).cloned() else {
            let games = self.labels().into_iter().take(MAX_OFFERED).collect();
            return Err(Problem::GameNotInFile { typed, games }.into());
        };
        // A proof's claim is about its own game.
        if label(&game) != label(&self.game) {
            self.claim = None;
        }
        self.game = game;
        self.is_settled = true;
        Ok(())
    }

    /// Refuses to guess which of several games a claim is about.
    pub(crate) fn require_one_game(&self) -> Result<()> {
        let mut games = self.labels();
        let count = games.len();
        games.truncate(MAX_OFFERED);
        ensure!(self.is_settled || count == 1, Problem::ClaimNeedsGame { count, games });
        Ok(())
    }
}
