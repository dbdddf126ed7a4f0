//! The pins that a game's stretch of a log gives.

use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, UNIX_EPOCH};

use super::lines::Said;
use super::{Event, Thread};
use crate::base::digest::{Commitment, Digest};
use crate::base::seat::Seat;
use crate::protocol::audit::pins::{Pin, Pins};
use crate::protocol::flip::Flip;
use crate::protocol::record::Record;
use crate::protocol::record::entry::Offer;
use crate::protocol::token::Token;

/// `events` start with the post of `commitment`.
pub(super) fn gather(thread: &Thread, events: &[Event<'_>], commitment: Commitment, record: &Record) -> Pins {
    let mut pins = Pins::new().commitment(commitment);
    // The rest of the log is then about a game that this record does not describe.
    let Some(host) = events.first().filter(|_| commitment == record.commitment()) else { return pins };
    let first = |pick: fn(&Said) -> Option<Digest>| {
        let by_host = events.iter().enumerate().filter(|(_, event)| host.same_sender(event));
        by_host.into_iter().find_map(|(at, event)| Some((at, pick(&event.said)?)))
    };
    let roster = first(|said| if let Said::Roster(digest) = said { Some(*digest) } else { None });
    let deal = first(|said| if let Said::Deal(digest) = said { Some(*digest) } else { None });
    // Only a seal's owner can be the first to post its value, so that post says which roster it was opened for.
    let mut opened = HashSet::new();
    let mut first_opening = None;
    for (at, event) in events.iter().enumerate() {
        if let Said::Token(Ok(Token::Opening(opening)), _) = &event.said
            && record.could_have_sent(opening)
            && opened.insert(opening.row.seat)
        {
            first_opening = first_opening.or(Some(at));
            pins.0.extend((Some(opening.roster) != record.roster_digest()).then_some(Pin::Roster(opening.roster)));
        }
    }
    if let Some((at, digest)) = roster {
        // Posted once a seal was open, or with the deal, a digest could belong to a roster that was ground to order.
        let with_deal = deal.is_some_and(|(deal, _)| deal < at || std::ptr::eq(events[deal].post, events[at].post));
        let after = |opening: usize| {
            opening < at || events[opening].post.sent.is_some_and(|sent| events[at].post.sent > Some(sent))
        };
        let late = first_opening.is_some_and(after) || (with_deal && record.sealed().next().is_some());
        if !late || Some(digest) != record.roster_digest() {
            pins = pins.roster(digest);
            let sent = events[at].post.sent.and_then(|seconds| UNIX_EPOCH.checked_add(Duration::from_secs(seconds)));
            pins.0.extend(sent.filter(|_| record.terms.beacon.is_some()).map(Pin::RosterPosted));
        }
    }
    pins.0.extend(deal.map(|(_, digest)| Pin::Deal(digest)));
    // One that is forged or of another deal is pinned too, so that the audit says that it is worth nothing.
    for event in events {
        if let Said::Token(Ok(Token::Flip(flip)), _) = &event.said {
            pins = pins.flip(flip.clone());
        }
    }
    // A log whose senders could not be made out says nothing about who was silent.
    if host.post.sender.is_none() && thread.entries.is_empty() {
        return pins;
    }
    // A nonce from nobody's name could be any silent seat's, so then no silence is confirmed.
    let (covered, unexplained) = cover(&thread.unseated, record);
    for (seat, _) in record.seats() {
        let recorded = record.entry(seat);
        pins.0.extend(match thread.entries.get(&seat).map(|(_, entry)| &entry.row.offer) {
            Some(offer) => Some(Pin::of_entry(seat, offer)),
            // A signed entry may have been sent in private, and a sender with another name may be this seat.
            None if recorded.is_some_and(|row| row.signature.is_some()) || covered.contains(&seat) => None,
            None if recorded.is_none() && unexplained => None,
            None => Some(Pin::Silent(seat)),
        });
    }
    pins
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

/// The seats whose recorded entries are among `unseated`, and whether any of `unseated` is no seat's.
fn cover(unseated: &[Offer], record: &Record) -> (HashSet<Seat>, bool) {
    let mut uncovered: BTreeMap<&[u8], Vec<Seat>> = BTreeMap::new();
    for row in &record.entries {
        uncovered.entry(spellings(&row.offer)[0]).or_default().push(row.seat);
    }
    let mut covered = HashSet::new();
    let mut unexplained = false;
    for sent in unseated {
        let mut explained = false;
        for spelling in spellings(sent) {
            if let Some(seats) = uncovered.get_mut(spelling) {
                covered.extend(seats.drain(..));
                explained = true;
            }
        }
        unexplained |= !explained;
    }
    (covered, unexplained)
}

/// An offer whole, and then from each later word on: a 接龙 line from an unknown name has that name before its nonce.
fn spellings(offer: &Offer) -> Vec<&[u8]> {
    match offer {
        Offer::Seal(seal) => vec![&seal.0],
        Offer::Nonce(nonce) => {
            let line = nonce.as_str();
            let starts = [0].into_iter().chain(line.match_indices(' ').map(|(at, _)| at + 1));
            starts.map(|start| &line.as_bytes()[start..]).collect()
        }
    }
}
