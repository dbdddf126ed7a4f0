//! Whose word can clear the moderator (spec/protocol.md, "Clearing the moderator").

use super::case::Case;
use super::evidence::Account;
use super::grounds::Limit;
use super::ruling::{Answer, Claim, Exhibit};
use crate::base::seat::Seat;
use crate::protocol::bundle::Reliance;
use crate::protocol::record::Record;
use crate::protocol::record::entry::Entry;
use crate::protocol::token::Token;

/// A seal that a record holds, in its seat's own evidence.
pub(super) struct Vouch<'a> {
    pub(super) account: &'a Account,
    pub(super) entry: &'a Entry,
}

impl Vouch<'_> {
    /// Puts the seat's word among what the answer cites, so that a proof carries it.
    pub(super) fn cite(&self, answer: &mut Answer) {
        let digest = self.entry.row.digest(self.entry.commitment);
        answer.statements.push(Exhibit::of_token(&self.account.source, &Token::Entry(self.entry.clone()), digest));
        if answer.sightings.iter().all(|cited| cited.commitment != self.entry.commitment) {
            answer.sightings.push(self.account.sighting);
        }
    }
}

/// The seats that a ruling may rely on.
pub(super) struct Trust {
    pub(super) seats: Reliance,
    /// The proof that named them, where the judge named none.
    from: Option<String>,
}

impl Trust {
    /// Marks an answer as resting on these seats.
    pub(super) fn cite(&self, answer: &mut Answer) {
        answer.reliance = self.seats.clone();
        answer.limits.extend(self.from.clone().map(|source| Limit::SeatsFromProof { source }));
    }
}

impl<'a> Case<'a> {
    pub(super) fn trust(&self, claim: Option<&Claim>) -> Trust {
        let named = &self.evidence.reliance;
        let mut trust = match &self.evidence.opening_proof {
            Some(proof) if named.seats().next().is_none() && proof.commitment == self.commitment => {
                Trust { seats: proof.reliance.clone(), from: Some(proof.source.clone()) }
            }
            _ => Trust { seats: named.clone(), from: None },
        };
        trust.seats.accuser = claim.and_then(Claim::seat).or(trust.seats.accuser);
        trust
    }

    fn accounts_of(&self, record: &Record) -> impl Iterator<Item = &'a Account> + use<'a> {
        self.evidence.accounts.get(&record.commitment()).into_iter().flatten()
    }

    /// Whether a player's evidence has another entry for the seat than the record does.
    pub(super) fn disowns(&self, record: &Record, seat: Seat) -> bool {
        let mut entries = self.accounts_of(record).flat_map(|account| &account.entries);
        entries.any(|entry| entry.seat() == seat && record.offer(seat) != Some(&entry.row.offer))
    }

    pub(super) fn vouch(&self, record: &Record, seat: Seat) -> Option<Vouch<'a>> {
        if self.disowns(record, seat) {
            return None;
        }
        self.accounts_of(record).find_map(|account| {
            let counted =
                || account.entries.iter().filter(|entry| record.offer(entry.seat()) == Some(&entry.row.offer));
            // Whoever made the entries of several seats is not one player, and may well be the moderator.
            let is_own = counted().all(|entry| entry.seat() == seat);
            counted().find(|entry| is_own && entry.row.offer.is_seal()).map(|entry| Vouch { account, entry })
        })
    }
}
