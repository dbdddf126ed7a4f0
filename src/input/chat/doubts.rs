//! Where our reading of a log may differ from the moderator's. That takes pins away, and never makes a mismatch.

use std::collections::HashSet;

use super::MAX_LEFT_OUT;
use crate::base::seat::Seat;
use crate::base::text::tidy::tidy;
use crate::protocol::record::entry::Offer;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Doubts {
    /// Something may have been an entry, and could not be read.
    pub(super) unread: bool,
    /// An entry was read that could not be put down to a seat.
    pub(super) unseated: bool,
    /// Seats whose first entry may be another than the one that was read.
    pub(super) seats: HashSet<Seat>,
    /// Whatever was not taken, tidied.
    texts: Vec<String>,
    /// Those among them that were quoted.
    quotes: Vec<String>,
}

/// An offer as it would stand in a tidied line.
pub(super) fn spelt(offer: &Offer) -> String {
    match offer {
        Offer::Nonce(nonce) => nonce.to_string(),
        Offer::Seal(seal) => seal.to_string(),
    }
}

impl Doubts {
    fn is_full(&self) -> bool {
        self.texts.len() > MAX_LEFT_OUT
    }

    pub(super) fn keep(&mut self, text: &str) {
        if !self.is_full() {
            self.texts.push(tidy(text));
        }
    }

    pub(super) fn keep_quote(&mut self, text: &str) {
        self.keep(text);
        if !self.is_full() {
            self.quotes.push(tidy(text));
        }
    }

    pub(super) fn keep_unseated(&mut self, offer: &Offer) {
        self.unseated = true;
        self.keep(&spelt(offer));
    }

    /// Whether the log was read whole. A quoted nonce that nobody is seen to have given may be no quote.
    pub(super) fn is_read_whole(&self, given: &[String]) -> bool {
        let repeats = |quote: &String| given.iter().any(|offer| quote.contains(offer));
        !self.unread && !self.is_full() && self.quotes.iter().all(repeats)
    }

    /// Whether an honest moderator could have read the log so as to record this for `seat`.
    pub(super) fn excuse(&self, seat: Seat, recorded: Option<&Offer>) -> bool {
        let is_in_log = |offer: String| self.is_full() || self.texts.iter().any(|text| text.contains(&offer));
        self.seats.contains(&seat) || recorded.map(spelt).is_some_and(is_in_log)
    }
}
