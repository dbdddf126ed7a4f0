//! The file in which evidence and proofs travel (spec/tokens.md, "Evidence").

use std::collections::BTreeSet;
use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::base::digest::{Commitment, Digest};
use crate::base::seat::Seat;
use crate::protocol::audit::pins::{Pin, Pins};

pub(crate) const FORMAT: &str = "fairseat-evidence/1";

/// `R` is a record when writing, and raw JSON when reading, so that one bad record does not spoil the rest.
#[derive(Serialize, Deserialize)]
pub(crate) struct Bundle<R> {
    pub(crate) format: String,
    #[serde(default = "Vec::new")]
    pub(crate) records: Vec<R>,
    #[serde(default)]
    pub(crate) tokens: Vec<String>,
    #[serde(default)]
    pub(crate) pins: Vec<Sighting>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) claim: Option<serde_json::Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) proof: Option<Reliance>,
}

impl<R> Bundle<R> {
    pub(crate) fn new() -> Self {
        Self {
            format: FORMAT.to_owned(),
            records: Vec::new(),
            tokens: Vec::new(),
            pins: Vec::new(),
            claim: None,
            proof: None,
        }
    }
}

/// The seats whose seals a ruling takes to be honest.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Reliance {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) accuser: Option<Seat>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) trusted: BTreeSet<Seat>,
}

impl Reliance {
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> {
        self.accuser.into_iter().chain(self.trusted.iter().copied())
    }
}

/// What a player saw of a game in time for it to count as a pin.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Sighting {
    pub(crate) commitment: Commitment,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) roster: Option<Digest>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) roster_posted: Option<u64>,
}

impl Sighting {
    pub(crate) fn pins(&self) -> Pins {
        let mut pins = Pins::new().commitment(self.commitment);
        pins.0.extend(self.roster.map(Pin::Roster));
        // A time that this system cannot hold is after every round, so it could earn no protection.
        let posted = self.roster_posted.and_then(|seconds| UNIX_EPOCH.checked_add(Duration::from_secs(seconds)));
        pins.0.extend(posted.map(Pin::RosterPosted));
        pins
    }
}
