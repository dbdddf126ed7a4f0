//! What can settle each claim when nothing proves it against the moderator.

use super::case::{Case, SignedCopy};
use super::grounds::{Grounds, Limit, Listed, Mismatch, Need, Source};
use super::ruling::{Answer, Decision, Exhibit, Proof};
use super::trust::Trust;
use crate::base::seat::Seat;
use crate::base::text::{Nonce, Text};
use crate::protocol::audit::audit;
use crate::protocol::audit::finding::Verdict;
use crate::protocol::audit::pins::{Pin, Pins};
use crate::protocol::record::Stage;
use crate::protocol::record::entry::{Ack, Entry, Offer};
use crate::protocol::token::Token;

impl<'a> Case<'a> {
    pub(super) fn verified(&self) -> Option<&SignedCopy<'a>> {
        self.best().filter(|copy| copy.audit.verdict() == Verdict::Verified)
    }

    /// Each source's pins on this game.
    pub(super) fn pins_by_source(&self) -> Vec<(&'a str, Pins)> {
        let sightings = self.evidence.sightings.iter().filter(|(_, sighting)| sighting.commitment == self.commitment);
        let given = self.evidence.pins.iter().map(|(source, pins)| (source.as_str(), pins.clone()));
        given.chain(sightings.map(|(source, sighting)| (source.as_str(), sighting.pins()))).collect()
    }

    /// The answer when the judge has named the moderator's key, and this game is under another.
    pub(super) fn other_key(&self) -> Option<Answer> {
        let mut pins = self.evidence.pins.iter().flat_map(|(_, pins)| &pins.0);
        pins.any(|pin| matches!(pin, Pin::Moderator(key) if *key != self.game.moderator()))
            .then(|| Answer::undecided(Grounds::UnderAnotherKey, &[Need::NeedFinishedRecord]))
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
        let pinned = self.pins_by_source().into_iter().flat_map(|(_, pins)| pins.0);
        claimed.extend(
            pinned
                .filter(|pin| matches!(pin, Pin::Nonce(..) | Pin::Seal(..)) && pin.seat() == Some(seat))
                .map(|pin| (pin, None)),
        );
        claimed
    }

    pub(super) fn against_lost_nonce(&self, seat: Seat, stated: Option<&Nonce>) -> Answer {
        let Some(copy) = self.best().filter(|copy| copy.record.stage() > Stage::Committed) else {
            return Answer::undecided(Grounds::NoSignedList, &[Need::NeedClosedRecord]);
        };
        let claimed =
            stated.map_or_else(|| self.claimed_entries(seat), |nonce| vec![(Pin::Nonce(seat, nonce.clone()), None)]);
        let held = copy.record.entry(seat);
        let entry = match held.map(|row| &row.offer) {
            Some(Offer::Nonce(nonce)) => Listed::ListedNonce { nonce: nonce.clone() },
            Some(Offer::Seal(_)) => Listed::ListedSeal,
            None => Listed::ListedNothing,
        };
        if !claimed.is_empty() && claimed.iter().all(|(pin, _)| pin.fits_entry(copy.record)) {
            // A proof has no chat log in it, so what the log says is carried as the entry that it amounts to.
            let restated = held.map(|row| {
                Exhibit::of_token(
                    Source::SourceClaim,
                    &Token::Entry(Entry { commitment: self.commitment, row: row.clone() }),
                    row.digest(self.commitment),
                )
            });
            let statements = [copy.exhibit()]
                .into_iter()
                .chain(claimed.into_iter().find_map(|(_, exhibit)| exhibit).or(restated))
                .collect();
            Answer::new(Decision::Refuted, Grounds::ListHoldsEntry { entry }, statements).limit(Limit::EntryAsStated)
        } else if held.is_some_and(|row| row.signature.is_some()) {
            Answer::new(Decision::Refuted, Grounds::ListHoldsSignedEntry { entry }, vec![copy.exhibit()])
                .limit(Limit::SeatKeyMustBeOwn)
        } else if claimed.is_empty() {
            Answer::undecided(Grounds::NoEntryClaimed { entry }, &[Need::NeedStatedNonce, Need::NeedReceipt])
        } else {
            Answer::undecided(Grounds::OtherEntryUnproved { entry }, &[Need::NeedReceipt])
        }
    }

    pub(super) fn against_wrong_role(&self, seat: Seat, stated: Option<&Text>) -> Answer {
        let Some(copy) = self.verified() else {
            return Answer::undecided(Grounds::NoVerifiedRole, &[Need::NeedFinishedRecord, Need::NeedSecondStatement]);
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
            Some(ack) => Answer::new(Decision::Refuted, Grounds::CardAcknowledged, vec![ack, copy.exhibit()])
                .limit(Limit::AckKeyMustBeOwn),
            None if stated.is_some_and(agrees) => {
                Answer::new(Decision::Refuted, Grounds::ToldAsRecorded, vec![copy.exhibit()])
            }
            None if copy.record.gets_card(seat) => {
                Answer::undecided(Grounds::CardNotAcknowledged, &[Need::NeedAck, Need::NeedSecondStatement])
            }
            None => Answer::undecided(Grounds::WordAgainstWord, &[Need::NeedSecondStatement, Need::NeedKeyNextTime]),
        }
    }

    pub(super) fn against_restarts(&self, trust: &Trust, proofs: &[Proof], mismatches: &[Mismatch]) -> Answer {
        let Some(own) = self.best() else {
            return Answer::undecided(Grounds::NoUneditedRecord, &[Need::NeedFinishedRecord]);
        };
        let (chain, whole) = self.chain();
        if !whole {
            let missing = self.game.number() - 1 - chain.len() as u64;
            return Answer::undecided(Grounds::ChainStopsShort, &[Need::NeedEarlierGame { number: missing }]);
        }
        let statements = [own].into_iter().chain(chain.iter().copied()).map(SignedCopy::exhibit).collect();
        let mut answer =
            Answer::new(Decision::Refuted, Grounds::NoRestartHidden, statements).limit(Limit::ChainIsNotAll);
        if let Some(played) = chain.last().map(|copy| copy.record).filter(|record| record.stage() == Stage::Revealed) {
            answer.limits.push(Limit::TakenAsPlayed { number: played.number(), voids: played.attempt() - 1 });
        }
        if !mismatches.is_empty() {
            let grounds = Grounds::ChainDiffersFromPins { mismatches: mismatches.to_vec() };
            answer = Answer::undecided(grounds, &[Need::NeedSecondStatement, Need::NeedReceipt]);
        }
        self.unless_restarted(answer, trust, proofs)
    }

    pub(super) fn for_opening(&self, seat: Seat) -> Answer {
        let Some(copy) = self.best().filter(|copy| copy.record.offer(seat).is_some_and(Offer::is_seal)) else {
            return Answer::undecided(Grounds::NoSealRecorded, &[Need::NeedSealRecord]);
        };
        let shown = self.openings(copy.record).find(|(_, _, opening)| opening.row.seat == seat);
        if shown.is_none() && copy.record.opening(seat).is_none() {
            return Answer::undecided(Grounds::NoOpeningFits, &[Need::NeedOpening]);
        }
        let shown =
            shown.map(|(source, token, opening)| Exhibit::of_token(source, token, opening.row.digest(opening.roster)));
        Answer::new(Decision::Proved, Grounds::OpeningFitsSeal, [copy.exhibit()].into_iter().chain(shown).collect())
            .limit(Limit::OpeningTimeUnknown)
    }
}
