//! A record's digests, and who must have signed each (spec/protocol.md, "Digests").

use super::Record;
use crate::base::digest::{Commitment, Digest, hash};
use crate::base::keys::{PublicKey, Signature};
use crate::base::seat::Seat;
use crate::protocol::beacon::Round;

/// The digests of the sections that a record has, worked out from their content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Digests {
    pub(crate) commitment: Commitment,
    pub(crate) roster: Option<Digest>,
    pub(crate) deal: Option<Digest>,
    /// The reveal's or the void's.
    pub(crate) ending: Option<Digest>,
}

impl Digests {
    /// Whether these are of the same game as `earlier`, and have every statement that it has.
    pub(crate) fn extend(&self, earlier: &Self) -> bool {
        let pairs = [(earlier.roster, self.roster), (earlier.deal, self.deal), (earlier.ending, self.ending)];
        self.commitment == earlier.commitment && pairs.iter().all(|(part, whole)| part.is_none() || part == whole)
    }
}

/// Which statement a signature is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Terms,
    Entry(Seat),
    Roster,
    Opening(Seat),
    Deal,
    Reveal,
    Void,
}

/// A signature that a record carries, with what it has to verify against.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Signed {
    pub(crate) part: Part,
    pub(crate) key: PublicKey,
    pub(crate) digest: Digest,
    pub(crate) signature: Signature,
}

impl Signed {
    pub(crate) fn holds(&self) -> bool {
        self.key.verifies(&self.digest, &self.signature)
    }
}

impl Record {
    /// The digest that a roster of the present entries has, or would have.
    pub(crate) fn roster_of(&self, commitment: Commitment, round: Option<Round>) -> Digest {
        hash!("roster"; commitment, self.entries, round)
    }

    pub(crate) fn digests(&self) -> Digests {
        let commitment = self.terms.signed().commitment();
        let roster = self.roster.as_ref().map(|roster| self.roster_of(commitment, roster.round));
        let deal =
            self.deal.as_ref().map(|deal| hash!("deal"; roster, self.openings, deal.beacon_signature, deal.envelopes));
        let reveal = self.reveal.as_ref().map(|reveal| {
            hash!("reveal"; deal, reveal.secret, reveal.disclosure().opened, reveal.roles, reveal.draws, reveal.notes)
        });
        let void = self.void.as_ref().map(|void| {
            let latest = deal.or(roster).unwrap_or(commitment.into());
            hash!("void"; latest, self.entries, self.openings, void.secret, void.disclosure().opened, void.reason)
        });
        Digests { commitment, roster, deal, ending: reveal.or(void) }
    }

    /// Every signature in the record.
    pub(crate) fn signed(&self, digests: &Digests) -> Vec<Signed> {
        let mut all = Vec::with_capacity(4);
        let mut add = |part: Part, key: Option<PublicKey>, digest: Option<Digest>, signature: Option<Signature>| {
            if let (Some(key), Some(digest), Some(signature)) = (key, digest, signature) {
                all.push(Signed { part, key, digest, signature });
            }
        };
        let moderator = Some(self.terms.moderator);
        add(Part::Terms, moderator, Some(digests.commitment.into()), Some(self.terms.signature));
        for row in self.entries.iter().filter(|row| row.signature.is_some()) {
            add(Part::Entry(row.seat), self.terms.key(row.seat), Some(row.digest(digests.commitment)), row.signature);
        }
        add(Part::Roster, moderator, digests.roster, self.roster.as_ref().map(|roster| roster.signature));
        for row in self.openings.iter().filter(|row| row.signature.is_some()) {
            let digest = digests.roster.map(|roster| row.digest(roster));
            add(Part::Opening(row.seat), self.terms.key(row.seat), digest, row.signature);
        }
        add(Part::Deal, moderator, digests.deal, self.deal.as_ref().map(|deal| deal.signature));
        add(Part::Reveal, moderator, digests.ending, self.reveal.as_ref().map(|reveal| reveal.signature));
        add(Part::Void, moderator, digests.ending, self.void.as_ref().map(|void| void.signature));
        all
    }
}
