//! The pins that a game's stretch of a log gives.

use std::collections::HashSet;
use std::time::{Duration, UNIX_EPOCH};

use super::doubts::spelt;
use super::lines::Said;
use super::post::Voice;
use super::{Event, Thread, receipts};
use crate::base::digest::{Commitment, Digest};
use crate::base::message::{Message, message};
use crate::protocol::audit::pins::{Pin, Pins};
use crate::protocol::flip::Flip;
use crate::protocol::record::Record;
use crate::protocol::token::Token;

/// A digest's first post.
#[derive(Clone, Copy)]
struct Posted {
    at: usize,
    digest: Digest,
}

struct Gatherer<'a> {
    /// They start with the post of the commitment.
    events: &'a [Event<'a>],
    record: &'a Record,
    pins: Vec<Pin>,
    /// A warning for each pin that doubt takes away.
    withheld: Vec<Message>,
}

/// The pins, and a warning for each that is withheld. `events` start with the post of `commitment`.
pub(super) fn gather(
    thread: &Thread,
    events: &[Event<'_>],
    commitment: Commitment,
    record: &Record,
) -> (Pins, Vec<Message>) {
    let mut gatherer = Gatherer { events, record, pins: vec![Pin::Commitment(commitment)], withheld: Vec::new() };
    // Otherwise the rest of the log is about a game that this record does not describe.
    if commitment == record.commitment() {
        gatherer.digests();
        // One that is forged or of another deal is pinned too, so that the audit says that it is worth nothing.
        for event in events {
            if let Said::Token(Ok(Token::Flip(flip)), _) = &event.said {
                gatherer.pins.push(Pin::Flip(flip.clone()));
            }
        }
        if receipts::is_bots(record) { gatherer.receipts() } else { gatherer.entries(thread) }
    }
    (Pins(gatherer.pins), gatherer.withheld)
}

impl Gatherer<'_> {
    fn is_hosts(&self, at: usize) -> bool {
        self.events[0].is_surely_from_sender_of(&self.events[at])
    }

    /// The first digest of a kind that the host may have posted. One that differs counts only if it is surely theirs.
    fn first(&mut self, recorded: Option<Digest>, pick: fn(&Said) -> Option<Digest>) -> Option<Posted> {
        let all =
            self.events.iter().enumerate().filter_map(|(at, event)| Some(Posted { at, digest: pick(&event.said)? }));
        let mut all = all.filter(|posted| {
            Some(posted.digest) == recorded || self.events[0].may_be_from_sender_of(&self.events[posted.at])
        });
        let first = all.next()?;
        if Some(first.digest) == recorded || self.is_hosts(first.at) {
            return Some(first);
        }
        self.withheld.push(message!("chat-digest-in-doubt", line = self.events[first.at].line));
        None
    }

    /// Pins each opening's roster that is not the record's, and gives the place of the first opening.
    fn openings(&mut self) -> Option<usize> {
        // Only a seal's owner can be the first to post its value, so that post says which roster it was opened for.
        let mut opened = HashSet::new();
        let mut first = None;
        for (at, event) in self.events.iter().enumerate() {
            if let Said::Token(Ok(Token::Opening(opening)), _) = &event.said
                && self.record.could_have_sent(opening)
                && opened.insert(opening.row.seat)
            {
                first = first.or(Some(at));
                let is_another = Some(opening.roster) != self.record.roster_digest();
                self.pins.extend(is_another.then_some(Pin::Roster(opening.roster)));
            }
        }
        first
    }

    fn digests(&mut self) {
        let digests = self.record.digests();
        let roster =
            self.first(digests.roster, |said| if let Said::Roster(digest) = said { Some(*digest) } else { None });
        let deal = self.first(digests.deal, |said| if let Said::Deal(digest) = said { Some(*digest) } else { None });
        let first_opening = self.openings();
        if let Some(roster) = roster
            && (Some(roster.digest) != digests.roster || !self.may_be_late(roster.at, first_opening, deal))
        {
            self.pins.push(Pin::Roster(roster.digest));
            self.roster_time(roster.at);
        }
        self.pins.extend(deal.map(|deal| Pin::Deal(deal.digest)));
    }

    /// Posted once a seal was open, or with the deal, a digest could belong to a roster that was ground to order.
    fn may_be_late(&mut self, at: usize, first_opening: Option<usize>, deal: Option<Posted>) -> bool {
        if self.record.sealed().next().is_none() {
            return false;
        }
        let Event { post, line, .. } = self.events[at];
        let with_deal = deal.is_some_and(|deal| deal.at < at || std::ptr::eq(self.events[deal.at].post, post));
        let opened = first_opening.and_then(|opening| self.events[opening].post.when.earliest);
        let edited_since = post.when.latest.zip(opened).map_or(post.edited, |(latest, opened)| latest > opened);
        if edited_since {
            self.withheld.push(message!("chat-roster-edited", line));
        }
        with_deal || edited_since || first_opening.is_some_and(|opening| opening < at)
    }

    /// Pins a time that is surely before the beacon's round, or one that is surely the host's and too late.
    fn roster_time(&mut self, at: usize) {
        let Some(round) = self.record.round() else { return };
        let Event { post, line, voice, .. } = self.events[at];
        let when = post.when;
        // A header that was not recognised would have a later time.
        let in_time = when.latest.filter(|&latest| latest < round.unix_time() && voice == Voice::Sender);
        // A bot cannot call back a post that is held up on its way. An honest one then voids the game undealt.
        let is_given_up = receipts::is_bots(self.record) && self.record.void.is_some() && self.record.deal.is_none();
        let too_late =
            when.earliest.filter(|&earliest| earliest >= round.unix_time() && self.is_hosts(at) && !is_given_up);
        let time = in_time.or(too_late).and_then(|seconds| UNIX_EPOCH.checked_add(Duration::from_secs(seconds)));
        match time {
            Some(time) => self.pins.push(Pin::RosterPosted(time)),
            None if when.earliest.is_some() => self.withheld.push(message!("chat-roster-time-open", line)),
            None => {}
        }
    }

    /// Two receipts that differ for one seat are both pinned, and one of them is a mismatch.
    fn receipts(&mut self) {
        let mut seen = HashSet::new();
        let entries = self.events.iter().filter_map(|event| receipts::receipted(event, self.record));
        let distinct = entries.filter(|entry| seen.insert((entry.seat(), spelt(&entry.row.offer))));
        self.pins.extend(distinct.map(|entry| Pin::of_entry(entry.seat(), &entry.row.offer)));
    }

    fn entries(&mut self, thread: &Thread) {
        // A log whose senders could not be made out says nothing about who was silent.
        if self.events[0].post.sender.is_none() && thread.entries.is_empty() {
            return;
        }
        let doubts = &thread.doubts;
        let given: Vec<String> = thread.entries.values().map(|(_, entry)| spelt(&entry.row.offer)).collect();
        let is_read_whole = doubts.is_read_whole(&given);
        let mut in_doubt = Vec::new();
        for (seat, _) in self.record.seats() {
            let recorded = self.record.entry(seat);
            let pin = match (thread.entries.get(&seat), recorded) {
                (Some((_, entry)), _) => Pin::of_entry(seat, &entry.row.offer),
                // A signed entry may have been sent in private.
                (None, Some(row)) if row.signature.is_some() => continue,
                (None, _) => Pin::Silent(seat),
            };
            let is_sure = match (&pin, pin.fits_entry(self.record)) {
                // A nonce from nobody's name could be any silent seat's.
                (Pin::Silent(_), true) => is_read_whole && !doubts.unseated && !doubts.seats.contains(&seat),
                (Pin::Silent(_), false) if !is_read_whole => false,
                (_, true) => true,
                (_, false) => !doubts.excuse(seat, recorded.map(|row| &row.offer)),
            };
            if is_sure { self.pins.push(pin) } else { in_doubt.push(seat) }
        }
        if !in_doubt.is_empty() {
            self.withheld.push(message!("chat-seats-in-doubt", seats = self.record.list(in_doubt)));
        }
    }
}

/// The flips among `tokens` that name the deal of `record`.
pub(super) fn flips<'a>(tokens: impl Iterator<Item = &'a Token>, record: &Record) -> Vec<Flip> {
    let deal = record.deal_digest();
    let own = |token: &Token| match token {
        Token::Flip(flip) if Some(flip.deal) == deal => Some(flip.clone()),
        _ => None,
    };
    tokens.filter_map(own).collect()
}

/// Pins a game's flips from outside its stretch of the log, and leaves each flip pinned once.
pub(super) fn add_flips(thread: &mut Thread, quoted: Vec<Flip>, record: &Record) {
    let posted = flips(thread.tokens.iter().map(|(_, token)| token), record);
    thread.pins.0.extend(posted.into_iter().chain(quoted).map(Pin::Flip));
    let mut seen = HashSet::new();
    thread.pins.0.retain(|pin| if let Pin::Flip(flip) = pin { seen.insert(flip.to_string()) } else { true });
}
