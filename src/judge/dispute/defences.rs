//! What can settle each claim when nothing proves it against the moderator.

use super::case::{Case, Copy};
use super::ruling::{Decision, Exhibit};
use crate::base::seat::Seat;
use crate::base::text::{Nonce, Text};
use crate::protocol::audit::audit;
use crate::protocol::audit::finding::Verdict;
use crate::protocol::audit::pins::{Pin, Pins};
use crate::protocol::beacon::unix;
use crate::protocol::bundle::Sighting;
use crate::protocol::record::Stage;
use crate::protocol::record::entry::{Ack, Entry, Offer, Opening};
use crate::protocol::token::Token;

/// A decision with its grounds.
pub(super) struct Answer {
    pub(super) decision: Decision,
    pub(super) summary: String,
    pub(super) statements: Vec<Exhibit>,
    pub(super) would_decide: Vec<String>,
    pub(super) limits: Vec<String>,
    /// The pins that the decision rests on.
    pub(super) sighting: Option<Sighting>,
}

impl Answer {
    pub(super) fn new(decision: Decision, summary: impl Into<String>, statements: Vec<Exhibit>) -> Self {
        Self {
            decision,
            summary: summary.into(),
            statements,
            would_decide: Vec::new(),
            limits: Vec::new(),
            sighting: None,
        }
    }

    fn undecided(summary: impl Into<String>, would_decide: &[&str]) -> Self {
        Self {
            would_decide: would_decide.iter().map(|&line| line.to_owned()).collect(),
            ..Self::new(Decision::Undecided, summary, Vec::new())
        }
    }

    pub(super) fn limit(mut self, limit: impl Into<String>) -> Self {
        self.limits.push(limit.into());
        self
    }
}

const FINISHED_RECORD: &str =
    "the finished record, unedited: after play the moderator owes the table one that verifies";
const SECOND_STATEMENT: &str =
    "a second commitment, roster or deal that the moderator signed for this game, as a player may have kept";
const RECEIPT: &str = "the moderator's receipt for the entry";

impl<'a> Case<'a> {
    fn verified(&self) -> Option<&Copy<'a>> {
        self.best().filter(|copy| copy.audit.verdict() == Verdict::Verified)
    }

    /// Each source's pins on this game.
    fn accounts(&self) -> Vec<(&'a str, Pins)> {
        let sightings = self.evidence.sightings.iter().filter(|(_, sighting)| sighting.commitment == self.commitment);
        let given = self.evidence.pins.iter().map(|(source, pins)| (source.as_str(), pins.clone()));
        given.chain(sightings.map(|(source, sighting)| (source.as_str(), sighting.pins()))).collect()
    }

    /// The answer when the judge has named the moderator's key, and this game is under another.
    pub(super) fn other_key(&self) -> Option<Answer> {
        let mut pins = self.evidence.pins.iter().flat_map(|(_, pins)| &pins.0);
        pins.any(|pin| matches!(pin, Pin::Moderator(key) if *key != self.game.moderator())).then(|| {
            Answer::undecided(
                "this record is not under the moderator's key, so it shows nothing about them.",
                &[FINISHED_RECORD],
            )
        })
    }

    pub(super) fn against_rigging(&self) -> Answer {
        let Some(copy) = self.verified() else {
            return Answer::undecided(
                "nothing false is signed, but there is no verified record of this game.",
                &[FINISHED_RECORD, SECOND_STATEMENT],
            );
        };
        let accounts = self.accounts();
        for (source, pins) in &accounts {
            if let Some(finding) =
                audit(copy.record, pins).findings().iter().find(|finding| finding.verdict().is_some())
            {
                let (seat, detail) = (
                    finding.seat.map(|seat| format!("seat {seat}, ")).unwrap_or_default(),
                    finding.detail.as_deref().unwrap_or(""),
                );
                let summary =
                    format!("the record verifies, but differs from {source} ({seat}{detail}), which is unsigned.");
                return Answer::undecided(summary, &[SECOND_STATEMENT, RECEIPT]);
            }
        }
        let elsewhere = |(_, _, opening): &(&str, &Token, &Opening)| {
            Some(opening.roster) != copy.digests.roster && copy.record.could_have_sent(opening)
        };
        if let Some((source, _, opening)) = self.openings(copy.record).find(elsewhere) {
            let who = copy.record.who(opening.row.seat);
            return Answer::undecided(
                format!("the record verifies, but {source} has seat {who} opening its seal for another roster."),
                &[SECOND_STATEMENT],
            );
        }
        let pins = Pins(accounts.iter().flat_map(|(_, pins)| pins.0.clone()).collect());
        if audit(copy.record, &pins).protected_by().is_empty() {
            return match copy.record.sealed().next().is_some() || copy.record.round().is_some() {
                true => Answer::undecided(
                    "the record verifies, but nothing shows that it was fixed in time.",
                    &[
                        "a sealed player's evidence, the chat log, or the posted roster (with its time, for a beacon)",
                        SECOND_STATEMENT,
                    ],
                ),
                false => Answer::undecided(
                    "the record verifies, but with public nonces only, an ally who posted last could have chosen the deal.",
                    &[SECOND_STATEMENT, "nothing can refute it for this game: next time, let one player seal"],
                ),
            };
        }
        let mut sources: Vec<&str> =
            accounts.iter().filter(|(_, pins)| !pins.0.is_empty()).map(|(source, _)| *source).collect();
        sources.sort_unstable();
        sources.dedup();
        let mut answer = Answer::new(Decision::Refuted, "the record verifies, and is protected against a chosen deal.", vec![copy.exhibit()])
            .limit(format!("That rests on what was seen during the game, according to: {}.", sources.join(", ")))
            .limit("A seal protects only if its seat made it and opened it for this roster alone. Nothing shows whether roles were leaked.");
        let roster = pins.0.iter().find_map(|pin| if let Pin::Roster(digest) = pin { Some(*digest) } else { None });
        let roster_posted =
            pins.0.iter().find_map(|pin| if let Pin::RosterPosted(time) = pin { Some(unix(*time)) } else { None });
        answer.sighting = Some(Sighting { commitment: self.commitment, roster, roster_posted });
        answer
    }

    /// The entries that the evidence says `seat` gave, with the token that shows each.
    fn claimed_entries(&self, seat: Seat) -> Vec<(Pin, Option<Exhibit>)> {
        let mut claimed = Vec::new();
        for (source, token) in self.tokens() {
            // A receipt is what the moderator says was sent, so it cannot stand for the player's side.
            let Token::Entry(entry) = token else { continue };
            if (entry.commitment, entry.seat()) == (self.commitment, seat) {
                claimed.push((
                    Pin::of_entry(seat, &entry.row.offer),
                    Some(Exhibit::of_token(source, token, entry.row.digest(self.commitment))),
                ));
            }
        }
        let pinned = self.accounts().into_iter().flat_map(|(_, pins)| pins.0);
        claimed.extend(
            pinned
                .filter(|pin| matches!(pin, Pin::Nonce(..) | Pin::Seal(..)) && pin.seat() == Some(seat))
                .map(|pin| (pin, None)),
        );
        claimed
    }

    pub(super) fn against_lost_nonce(&self, seat: Seat, stated: Option<&Nonce>) -> Answer {
        let Some(copy) = self.best().filter(|copy| copy.record.stage() > Stage::Committed) else {
            return Answer::undecided(
                "the evidence holds no signed list of entries.",
                &["a copy of the record from after the list was closed"],
            );
        };
        let claimed =
            stated.map_or_else(|| self.claimed_entries(seat), |nonce| vec![(Pin::Nonce(seat, nonce.clone()), None)]);
        let held = copy.record.entry(seat);
        let what = match held.map(|row| &row.offer) {
            Some(Offer::Nonce(nonce)) => format!("\"{nonce}\""),
            Some(Offer::Seal(_)) => "a seal".to_owned(),
            None => "nothing".to_owned(),
        };
        if !claimed.is_empty() && claimed.iter().all(|(pin, _)| pin.fits_entry(copy.record)) {
            // A proof has no chat log in it, so what the log says is carried as the entry that it amounts to.
            let restated = held.map(|row| {
                Exhibit::of_token(
                    "the claim",
                    &Token::Entry(Entry { commitment: self.commitment, row: row.clone() }),
                    row.digest(self.commitment),
                )
            });
            let statements = [copy.exhibit()]
                .into_iter()
                .chain(claimed.into_iter().find_map(|(_, exhibit)| exhibit).or(restated))
                .collect();
            Answer::new(Decision::Refuted, format!("the signed list holds that very entry: {what}."), statements)
                .limit("That holds if this is the entry that the player says they sent.")
        } else if held.is_some_and(|row| row.signature.is_some()) {
            Answer::new(
                Decision::Refuted,
                format!("the signed list holds {what}, which this seat's own key signed."),
                vec![copy.exhibit()],
            )
            .limit("That holds if the key in the terms is really this player's.")
        } else if claimed.is_empty() {
            Answer::undecided(
                format!("the signed list holds {what} for this seat, and nothing says what it sent."),
                &["the nonce that the player says they sent", RECEIPT],
            )
        } else {
            Answer::undecided(
                format!(
                    "the signed list holds {what} for this seat. That another entry reached the moderator in time is only somebody's word."
                ),
                &[RECEIPT],
            )
        }
    }

    pub(super) fn against_wrong_role(&self, seat: Seat, stated: Option<&Text>) -> Answer {
        let Some(copy) = self.verified() else {
            return Answer::undecided(
                "there is no verified record to say what this seat was due.",
                &[FINISHED_RECORD, SECOND_STATEMENT],
            );
        };
        let ack = self.tokens().find_map(|(source, token)| {
            let Token::Ack(ack) = token else { return None };
            let digest = Ack::digest(copy.digests.deal?, seat);
            copy.record
                .terms
                .key(seat)?
                .verifies(&digest, &ack.signature)
                .then(|| Exhibit::of_token(source, token, digest))
        });
        let agrees =
            |role: &Text| audit(copy.record, &Pins::new().role(seat, role.clone())).verdict() == Verdict::Verified;
        match ack {
            Some(ack) => Answer::new(
                Decision::Refuted,
                "this seat signed that its card held, and the envelope behind that card is true.",
                vec![ack, copy.exhibit()],
            )
            .limit(
                "That holds if the key in the terms is really this player's. It says nothing of what was said aloud.",
            ),
            None if stated.is_some_and(agrees) => Answer::new(
                Decision::Refuted,
                "that is the very role that the verified record shows this seat.",
                vec![copy.exhibit()],
            ),
            None if copy.record.gets_card(seat) => Answer::undecided(
                "the record verifies, but nothing shows what reached this seat.",
                &["the seat's ack, which the moderator's store keeps", SECOND_STATEMENT],
            ),
            None => Answer::undecided(
                "this seat had no proved card, so it is one word against another.",
                &[SECOND_STATEMENT, "next time, give the seat a key"],
            ),
        }
    }

    pub(super) fn against_restarts(&self) -> Answer {
        let (Some(own), (chain, whole)) = (self.best(), self.chain()) else {
            return Answer::undecided("there is no unedited record of this game.", &[FINISHED_RECORD]);
        };
        if !whole {
            let missing = self.game.number() - 1 - chain.len() as u64;
            return Answer::undecided(
                "the attempt count is only the moderator's word.",
                &[&format!("the finished record of game {missing}, which the moderator owes")],
            );
        }
        let statements = [own].into_iter().chain(chain.iter().copied()).map(Copy::exhibit).collect();
        let answer =
            Answer::new(Decision::Refuted, "as far as the chain of games can show, no restart was hidden.", statements)
                .limit(
                    "The chain cannot show a commitment that nobody kept, or games under another table name or key.",
                );
        let Some(played) = chain.last().filter(|copy| copy.record.stage() == Stage::Revealed).map(|copy| copy.record)
        else {
            return answer;
        };
        let (number, buried) = (played.number(), played.attempt() - 1);
        answer.limit(format!("It takes game {number} to have been really played: a game that nobody played can bury voids, and that one came after {buried}."))
    }

    pub(super) fn for_opening(&self, seat: Seat) -> Answer {
        let Some(copy) = self.best().filter(|copy| copy.record.offer(seat).is_some_and(Offer::is_seal)) else {
            return Answer::undecided(
                "no unedited record holds a seal of this seat.",
                &["a copy of the record with the seal in it, or its receipt"],
            );
        };
        let shown = self.openings(copy.record).find(|(_, _, opening)| opening.row.seat == seat);
        if shown.is_none() && copy.record.opening(seat).is_none() {
            return Answer::undecided(
                "no opening in the evidence fits this seat's seal.",
                &["the opening token, which the player's evidence holds"],
            );
        }
        let shown =
            shown.map(|(source, token, opening)| Exhibit::of_token(source, token, opening.row.digest(opening.roster)));
        Answer::new(Decision::Proved, "the opening fits the seal.", [copy.exhibit()].into_iter().chain(shown).collect())
            .limit("Nothing shows when the opening was sent, so this blames nobody.")
    }
}
