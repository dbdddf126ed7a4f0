//! What the auditor saw with their own eyes, and its comparison with the record (spec/protocol.md, "Pins").

use std::time::SystemTime;

use serde::Serialize;

use crate::base::digest::{Commitment, Digest, from_hex};
use crate::base::keys::PublicKey;
use crate::base::seat::Seat;
use crate::base::secret::Secret;
use crate::base::text::{Nonce, Text, names};
use crate::protocol::record::digests::Digests;
use crate::protocol::record::entry::Offer;
use crate::protocol::record::outcome::Outcome;
use crate::protocol::record::{Record, Stage};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pin {
    Commitment(Commitment),
    Moderator(PublicKey),
    Roster(Digest),
    RosterPosted(SystemTime),
    Deal(Digest),
    /// A public nonce, or a sealed value in hex.
    Nonce(Seat, Nonce),
    Seal(Seat, Digest),
    Silent(Seat),
    Role(Seat, Text),
}

/// What was posted or said during the game, which a record made up afterwards would contradict.
///
/// Take pins from the chat or from memory, never from the record that is being audited.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Pins(pub(crate) Vec<Pin>);

impl Pins {
    /// No pins.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn with(mut self, pin: Pin) -> Self {
        self.0.push(pin);
        self
    }

    /// The commitment that was posted before any nonce.
    pub fn commitment(self, commitment: Commitment) -> Self {
        self.with(Pin::Commitment(commitment))
    }

    /// The moderator's key.
    pub fn moderator(self, key: PublicKey) -> Self {
        self.with(Pin::Moderator(key))
    }

    /// The first roster digest that was posted, before any seal was opened.
    pub fn roster(self, digest: Digest) -> Self {
        self.with(Pin::Roster(digest))
    }

    /// The latest time at which that digest can have been posted.
    pub fn roster_posted(self, time: SystemTime) -> Self {
        self.with(Pin::RosterPosted(time))
    }

    /// The deal digest that was posted.
    pub fn deal(self, digest: Digest) -> Self {
        self.with(Pin::Deal(digest))
    }

    /// A seat's nonce. A sealed seat's nonce is its value, in hex.
    pub fn nonce(self, seat: Seat, nonce: Nonce) -> Self {
        self.with(Pin::Nonce(seat, nonce))
    }

    /// That a seat gave nothing.
    pub fn silent(self, seat: Seat) -> Self {
        self.with(Pin::Silent(seat))
    }

    /// The role that a seat was shown, in any case.
    pub fn role(self, seat: Seat, role: Text) -> Self {
        self.with(Pin::Role(seat, role))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Matched,
    Mismatch,
    /// The record has not reached the pin's stage.
    Pending,
    /// The record can never settle the pin: its setup stays closed, or it has no beacon.
    Unchecked,
}

#[derive(Clone, Debug)]
pub(crate) struct Compared {
    pub(crate) pin: Pin,
    pub(crate) status: Status,
    /// The pin's value and the record's, in words.
    pub(crate) detail: String,
}

impl Pin {
    pub(crate) fn of_entry(seat: Seat, offer: &Offer) -> Self {
        match offer {
            Offer::Nonce(nonce) => Self::Nonce(seat, nonce.clone()),
            Offer::Seal(seal) => Self::Seal(seat, *seal),
        }
    }

    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::Commitment(_) => "commitment",
            Self::Moderator(_) => "moderator",
            Self::Roster(_) => "roster",
            Self::RosterPosted(_) => "roster_posted",
            Self::Deal(_) => "deal",
            Self::Nonce(..) | Self::Seal(..) => "nonce",
            Self::Silent(_) => "silent",
            Self::Role(..) => "role",
        }
    }

    pub(crate) fn seat(&self) -> Option<Seat> {
        match self {
            Self::Nonce(seat, _) | Self::Seal(seat, _) | Self::Silent(seat) | Self::Role(seat, _) => Some(*seat),
            Self::Commitment(_) | Self::Moderator(_) | Self::Roster(_) | Self::RosterPosted(_) | Self::Deal(_) => None,
        }
    }

    /// Whether the record's entries bear out a pin on a seat's entry.
    pub(crate) fn fits_entry(&self, record: &Record) -> bool {
        match self {
            Self::Nonce(seat, nonce) => {
                matches!(record.offer(*seat), Some(Offer::Nonce(held)) if held == nonce)
                    || from_hex(nonce.as_str()).is_ok_and(|value| record.fits(*seat, &Secret::new(value)))
            }
            Self::Seal(seat, seal) => record.offer(*seat) == Some(&Offer::Seal(*seal)),
            Self::Silent(seat) => record.offer(*seat).is_none(),
            _ => false,
        }
    }

    pub(super) fn compare(&self, record: &Record, digests: &Digests, outcome: Option<&Outcome>) -> Compared {
        let (status, detail) = self.status(record, digests, outcome);
        Compared { pin: self.clone(), status, detail: format!("{}: {detail}", self.code()) }
    }

    fn status(&self, record: &Record, digests: &Digests, outcome: Option<&Outcome>) -> (Status, String) {
        let judged = |same: bool, given: String, held: String| {
            (if same { Status::Matched } else { Status::Mismatch }, format!("given {given}, recorded {held}"))
        };
        let unreached = || {
            let status = if record.stage() == Stage::Void { Status::Mismatch } else { Status::Pending };
            (status, "the record does not reach that step".to_owned())
        };
        let digest = |given: Digest, held: Option<Digest>| {
            held.map_or_else(unreached, |held| judged(given == held, given.to_string(), held.to_string()))
        };
        if self.seat().is_some_and(|seat| record.terms.occupant(seat).is_err()) {
            return (Status::Mismatch, "the record has no such seat".to_owned());
        }
        let entry = |seat: Seat, given: String| match record.stage() {
            Stage::Committed => unreached(),
            _ => judged(self.fits_entry(record), given, describe(record.offer(seat))),
        };
        match self {
            Self::Commitment(given) => digest((*given).into(), Some(digests.commitment.into())),
            Self::Moderator(given) => digest(Digest(given.0), Some(Digest(record.moderator().0))),
            Self::Roster(given) => digest(*given, digests.roster),
            Self::Deal(given) => digest(*given, digests.deal),
            Self::RosterPosted(_) if record.terms.beacon.is_none() => {
                (Status::Unchecked, "the game has no beacon".to_owned())
            }
            Self::RosterPosted(time) => record.round().map_or_else(unreached, |round| match round.is_after(*time) {
                true => (Status::Matched, format!("before round {round}")),
                false => (Status::Mismatch, format!("round {round} was already due at that time")),
            }),
            Self::Nonce(seat, nonce) => entry(*seat, format!("\"{nonce}\"")),
            Self::Seal(seat, seal) => entry(*seat, describe(Some(&Offer::Seal(*seal)))),
            Self::Silent(seat) => entry(*seat, describe(None)),
            Self::Role(..) if record.deal.is_none() || !record.has_ended() => unreached(),
            Self::Role(seat, given) => {
                match record.setup().zip(outcome.and_then(|outcome| outcome.roles.get(seat.index()))) {
                    Some((setup, role)) => {
                        let roles: Vec<&str> = setup.shown_roles().into_iter().map(Text::as_str).collect();
                        let shown = setup.shown(role);
                        let same =
                            names::position(given.as_str(), &roles).is_some_and(|index| roles[index] == shown.as_str());
                        judged(same, format!("\"{given}\""), format!("\"{shown}\""))
                    }
                    None => (Status::Unchecked, "the roles cannot be worked out".to_owned()),
                }
            }
        }
    }
}

fn describe(offer: Option<&Offer>) -> String {
    match offer {
        Some(Offer::Nonce(nonce)) => format!("\"{nonce}\""),
        Some(Offer::Seal(seal)) => format!("the seal {seal}"),
        None => "nothing".to_owned(),
    }
}
