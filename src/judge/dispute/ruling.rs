//! What a dispute comes to.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::base::digest::Digest;
use crate::base::json;
use crate::base::keys::PublicKey;
use crate::base::seat::Seat;
use crate::base::text::{Nonce, Text};
use crate::protocol::bundle::{Bundle, Sighting};
use crate::protocol::record::Record;
use crate::protocol::token::Token;

/// An accusation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Claim {
    /// "The deal was rigged."
    Rigged,
    /// "My nonce was dropped or changed."
    Nonce {
        /// Whose nonce.
        seat: Seat,
        /// What they say it was, if the evidence does not show it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        nonce: Option<Nonce>,
    },
    /// "I was told another role."
    Role {
        /// Who was told.
        seat: Seat,
        /// What they say they were told.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        role: Option<Text>,
    },
    /// "The moderator restarted until it suited."
    Restart {
        /// The seat whose thrown-away roles are of interest.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat: Option<Seat>,
    },
    /// "I did open my seal."
    Opened {
        /// Whose seal.
        seat: Seat,
    },
}

impl Claim {
    pub(crate) fn seat(&self) -> Option<Seat> {
        match self {
            Self::Rigged => None,
            Self::Restart { seat } => *seat,
            Self::Nonce { seat, .. } | Self::Role { seat, .. } | Self::Opened { seat } => Some(*seat),
        }
    }

    pub(super) fn words(&self, game: &Record) -> String {
        let who = self.seat().map(|seat| game.who(seat)).unwrap_or_default();
        match self {
            Self::Rigged => "the deal was rigged".to_owned(),
            Self::Nonce { .. } => format!("the nonce of seat {who} was dropped or changed"),
            Self::Role { .. } => format!("seat {who} was told another role"),
            Self::Restart { .. } => "the moderator restarted until it suited".to_owned(),
            Self::Opened { .. } => format!("seat {who} did open its seal"),
        }
    }
}

/// What the evidence makes of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Decision {
    /// Signed statements show it.
    Proved,
    /// The evidence contradicts it, within the limits that the ruling states.
    Refuted,
    /// The evidence shows neither.
    Undecided,
}

/// A signed statement that a ruling relies on.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Exhibit {
    pub(crate) kind: &'static str,
    pub(crate) digest: Digest,
    pub(crate) source: String,
    #[serde(skip)]
    pub(super) record: Option<Arc<Record>>,
    #[serde(skip)]
    pub(super) token: Option<String>,
}

impl Exhibit {
    pub(super) fn of_token(source: &str, token: &Token, digest: Digest) -> Self {
        Self {
            kind: token.kind().noun(),
            digest,
            source: source.to_owned(),
            record: None,
            token: Some(token.to_string()),
        }
    }
}

/// One thing proved against the moderator.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Proof {
    pub(crate) code: &'static str,
    pub(crate) number: u64,
    pub(crate) seat: Option<Seat>,
    pub(crate) message: String,
    pub(crate) statements: Vec<Exhibit>,
}

/// A game that was voided on the way to the one in dispute.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Restart {
    pub(crate) number: u64,
    /// Each player with the role that was thrown away, where it can be worked out.
    pub(crate) roles: Option<Vec<(Text, Text)>>,
    /// That role for the player in question.
    pub(crate) role: Option<Text>,
    pub(crate) message: String,
}

/// A ruling. It prints in plain words, and serialises as `fairseat dispute --json` prints it.
#[derive(Clone, Debug, Serialize)]
pub struct Ruling {
    pub(crate) ruling: Decision,
    pub(crate) claim: Option<Claim>,
    pub(crate) at_fault: Option<&'static str>,
    pub(crate) summary: String,
    pub(crate) moderator: PublicKey,
    pub(crate) table: Text,
    pub(crate) number: u64,
    pub(crate) statements: Vec<Exhibit>,
    /// Every proof against the moderator, whether or not it bears on the claim.
    pub(crate) findings: Vec<Proof>,
    pub(crate) would_decide: Vec<String>,
    pub(crate) restarts: u64,
    pub(crate) thrown_away: Vec<Restart>,
    pub(crate) limits: Vec<String>,
    pub(crate) ignored: Vec<String>,
    #[serde(skip)]
    pub(super) question: String,
    #[serde(skip)]
    pub(super) game: Record,
    #[serde(skip)]
    pub(super) sighting: Option<Sighting>,
}

impl Ruling {
    /// Whether the claim stands. With no claim: whether anything is proved against the moderator.
    pub fn decision(&self) -> Decision {
        self.ruling
    }

    /// Whether the claim is proved by something that the moderator's key signed.
    pub fn blames_moderator(&self) -> bool {
        self.at_fault.is_some()
    }

    /// Just the statements that the ruling relies on, as JSON that [`Evidence::read`](super::Evidence::read) takes.
    pub fn proof(&self) -> String {
        let mut bundle = Bundle::new();
        bundle.records.push(&self.game);
        for exhibit in &self.statements {
            bundle.records.extend(exhibit.record.as_deref().filter(|record| !bundle.records.contains(record)));
            bundle.tokens.extend(exhibit.token.clone());
        }
        bundle.pins.extend(self.sighting);
        bundle.claim = self.claim.as_ref().map(|claim| serde_json::json!(claim));
        json::write(&bundle) + "\n"
    }

    pub(crate) fn word(&self) -> &'static str {
        match self.ruling {
            Decision::Proved => "PROVED",
            Decision::Refuted => "REFUTED",
            Decision::Undecided => "UNDECIDED",
        }
    }

    /// The ruling below its first line, as titled lists. Text and HTML are both made from these.
    pub(crate) fn sections(&self) -> Vec<(String, Vec<String>)> {
        let fault = self.at_fault.map_or("nobody is shown to be", |_| "the holder of the moderator's key");
        let head = vec![
            format!("Game {} at table {}", self.number, self.table),
            format!("Moderator's key: {}", self.moderator),
            format!("Claim: {}", self.question),
            format!("At fault: {fault}"),
        ];
        let statements = self
            .statements
            .iter()
            .map(|exhibit| format!("{} {} (from {})", exhibit.kind, exhibit.digest, exhibit.source));
        let sections = [
            ("The case".to_owned(), head),
            (
                "Proved against the moderator".to_owned(),
                self.findings.iter().map(|proof| proof.message.clone()).collect(),
            ),
            ("The statements that show it".to_owned(), statements.collect()),
            ("What would decide it".to_owned(), self.would_decide.clone()),
            (
                format!("Open restarts: {} (not cheating, but each is one more deal to choose from)", self.restarts),
                self.thrown_away.iter().map(|restart| restart.message.clone()).collect(),
            ),
            ("Limits of this ruling".to_owned(), self.limits.clone()),
            ("Set aside".to_owned(), self.ignored.clone()),
        ];
        sections.into_iter().filter(|(_, lines)| !lines.is_empty()).collect()
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::base::text::outline(f, self.word(), &self.summary, &self.sections())
    }
}
