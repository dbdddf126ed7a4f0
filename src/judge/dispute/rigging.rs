//! What can refute "the deal was rigged" (spec/protocol.md, "Clearing the moderator").

use super::case::{Case, SignedCopy};
use super::grounds::{Grounds, Limit, Mismatch, Need};
use super::ruling::{Answer, Decision, Proof};
use super::trust::{Trust, Vouch};
use crate::protocol::audit::finding::Verdict;
use crate::protocol::audit::pins::{Pin, Pins};
use crate::protocol::audit::{Audit, Protection, audit};
use crate::protocol::beacon::unix;
use crate::protocol::bundle::Sighting;
use crate::protocol::record::Record;
use crate::protocol::record::entry::Opening;
use crate::protocol::token::Token;

impl Case<'_> {
    /// Each way in which the game's best record differs from what some source saw.
    pub(super) fn mismatches(&self) -> Vec<Mismatch> {
        let Some(copy) = self.best() else { return Vec::new() };
        let mut all = Vec::new();
        for (source, pins) in self.pins_by_source() {
            let audit = audit(copy.record, &pins);
            let differing = audit.findings().iter().filter(|finding| finding.verdict() == Some(Verdict::Mismatch));
            all.extend(differing.map(|finding| Mismatch { source: source.to_owned(), finding: finding.clone() }));
        }
        all
    }

    pub(super) fn against_rigging(&self, trust: &Trust, proofs: &[Proof], mismatches: &[Mismatch]) -> Answer {
        let Some(copy) = self.verified() else {
            return Answer::undecided(
                Grounds::NoVerifiedRecord,
                &[Need::NeedFinishedRecord, Need::NeedSecondStatement],
            );
        };
        if !mismatches.is_empty() {
            let grounds = Grounds::DiffersFromPins { mismatches: mismatches.to_vec() };
            return Answer::undecided(grounds, &[Need::NeedSecondStatement, Need::NeedReceipt]);
        }
        let elsewhere = |(_, _, opening): &(&str, &Token, &Opening)| {
            Some(opening.roster) != copy.digests.roster && copy.record.could_have_sent(opening)
        };
        if let Some((source, _, opening)) = self.openings(copy.record).find(elsewhere) {
            let who = copy.record.who(opening.row.seat);
            return Answer::undecided(
                Grounds::OpenedElsewhere { source: source.to_owned(), who },
                &[Need::NeedSecondStatement],
            );
        }
        self.unless_restarted(self.for_last_attempt(copy, trust), trust, proofs)
    }

    fn for_last_attempt(&self, copy: &SignedCopy<'_>, trust: &Trust) -> Answer {
        let record = copy.record;
        let mut given = self.pins_by_source();
        given.retain(|(_, pins)| !pins.0.is_empty());
        let pins = Pins(given.iter().flat_map(|(_, pins)| pins.0.clone()).collect());
        let mut sources: Vec<String> = given.iter().map(|(source, _)| source.to_string()).collect();
        sources.sort_unstable();
        sources.dedup();

        let audit = audit(record, &pins);
        let mut pinned = audit.protecting_seals(record);
        let trusted = pinned.find(|&seat| trust.seats.trusted.contains(&seat) && !self.disowns(record, seat));
        let refuted = |grounds: Grounds| Answer {
            sightings: vec![self.sighting(&pins)],
            ..Answer::new(Decision::Refuted, grounds, vec![copy.exhibit()])
        };
        let mut answer = if audit.protected_by().contains(&Protection::Beacon) {
            refuted(Grounds::ClearedByBeacon { sources: sources.clone() })
        } else if let Some(vouch) = self.accusers_seal(record, trust) {
            let who = record.who(vouch.entry.seat());
            let mut answer = refuted(Grounds::ClearedByOwnSeal { who, source: vouch.account.source.clone() });
            vouch.cite(&mut answer);
            trust.cite(&mut answer);
            answer.limit(Limit::SealMustBeOwn)
        } else if let Some(seat) = trusted {
            let mut answer = refuted(Grounds::ClearedByTrust { who: record.who(seat) });
            trust.cite(&mut answer);
            answer.limit(Limit::SealMustBeOwn)
        } else {
            return not_cleared(record, &audit);
        };
        answer.limits.extend([Limit::RestsOnSources { sources }, Limit::LeaksUnknown]);
        if record.number() > record.attempt() {
            answer.limits.push(Limit::AttemptAsStated);
        }
        if record.has_numbered_seats() {
            answer.limits.push(Limit::SeatsOnlyNumbered);
        }
        answer
    }

    /// The accuser's seal, if their own evidence both holds and pins it.
    fn accusers_seal(&self, record: &Record, trust: &Trust) -> Option<Vouch<'_>> {
        let accuser = trust.seats.accuser?;
        let vouch = self.vouch(record, accuser)?;
        let is_pinned =
            audit(record, &vouch.account.sighting.pins()).protecting_seals(record).any(|seat| seat == accuser);
        is_pinned.then_some(vouch)
    }

    /// The pins that earn protection, as a proof carries them.
    fn sighting(&self, pins: &Pins) -> Sighting {
        let roster = pins.0.iter().find_map(|pin| if let Pin::Roster(digest) = pin { Some(*digest) } else { None });
        let roster_posted =
            pins.0.iter().find_map(|pin| if let Pin::RosterPosted(time) = pin { Some(unix(*time)) } else { None });
        Sighting { commitment: self.commitment, roster, roster_posted }
    }
}

/// What is missing, for a verified game that nothing relied on protects.
fn not_cleared(record: &Record, audit: &Audit) -> Answer {
    if audit.protected_by().contains(&Protection::Seal) {
        let seats = record.list(audit.protecting_seals(record));
        let needs = [Need::NeedOwnEvidence, Need::NeedTrust { seats: seats.clone() }, Need::NeedSecondStatement];
        Answer::undecided(Grounds::SealsNeedTrust { seats }, &needs)
    } else if record.sealed().next().is_some() {
        let trust = Need::NeedTrust { seats: record.list(record.sealed()) };
        let needs = [Need::NeedPins, Need::NeedOwnEvidence, trust, Need::NeedSecondStatement];
        Answer::undecided(Grounds::NotShownFixed, &needs)
    } else if record.round().is_some() {
        Answer::undecided(Grounds::NotShownFixed, &[Need::NeedPins, Need::NeedSecondStatement])
    } else {
        Answer::undecided(Grounds::OnlyPublicNonces, &[Need::NeedSecondStatement, Need::NeedSealNextTime])
    }
}
