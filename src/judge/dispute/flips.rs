//! The flips in the evidence, and what they prove (spec/protocol.md, "Flips").

use std::collections::{BTreeMap, HashSet};

use super::case::{Case, SignedCopy};
use super::evidence::set_aside;
use super::grounds::Unusable;
use super::ruling::{Charge, Exhibit, Proof};
use crate::base::digest::Digest;
use crate::protocol::audit::finding::Fault;
use crate::protocol::audit::flips::FlipCheck;
use crate::protocol::flip::Flip;
use crate::protocol::token::Token;

/// The flips that the moderator signed for each deal, once each, with their sources.
pub(super) type Flips<'a> = BTreeMap<Digest, Vec<(&'a str, &'a Flip)>>;

impl Case<'_> {
    /// Takes in each flip that counts, and sets the others aside.
    pub(super) fn sort_flips(&mut self) {
        let deals: HashSet<Digest> = self.copies.iter().filter_map(|copy| copy.digests.deal).collect();
        let mut taken = HashSet::new();
        for (source, token) in self.tokens() {
            let Token::Flip(flip) = token else { continue };
            let spelling = (flip.digest(), flip.signature.0);
            if taken.contains(&spelling) {
                continue;
            }
            if !flip.is_signed_by(self.game.moderator()) {
                set_aside(&mut self.ignored, source, Unusable::FlipIsUnsigned { seat: flip.seat });
            } else if !deals.contains(&flip.deal) {
                set_aside(&mut self.ignored, source, Unusable::FlipOfUnseenDeal { deal: flip.deal });
            } else {
                taken.insert(spelling);
                self.flips.entry(flip.deal).or_default().push((source, flip));
            }
        }
    }

    pub(super) fn false_flips(&self) -> Vec<Proof> {
        let mut proofs = Vec::new();
        for (&deal, flips) in &self.flips {
            let copies = self.copies.iter().filter(|copy| copy.digests.deal == Some(deal));
            let checks = copies.map(|copy| (copy, FlipCheck::of(copy.record)));
            let best = checks.max_by_key(|(copy, check)| (check.knows_roles(), copy.is_sound()));
            let (copy, check) = best.expect("a flip is taken in only for the deal of some copy");
            proofs.extend(proofs_in(copy, check, flips));
        }
        proofs
    }
}

fn proofs_in<'a>(copy: &SignedCopy<'_>, mut check: FlipCheck<'a>, flips: &[(&str, &'a Flip)]) -> Vec<Proof> {
    let exhibit =
        |&(source, flip): &(&str, &Flip)| Exhibit::of_token(source, &Token::Flip(flip.clone()), flip.digest());
    let mut proofs = Vec::new();
    for held @ (_, flip) in flips {
        let Some(finding) = check.proof(flip) else { continue };
        let mut statements = Vec::new();
        if let Fault::TwoFlips { first, .. } = &finding.fault {
            statements.extend(flips.iter().find(|(_, flip)| *flip == &**first).map(exhibit));
        }
        statements.extend([exhibit(held), copy.exhibit()]);
        proofs.push(Proof { charge: Charge::FalseFlip(finding), number: copy.record.number(), statements });
    }
    proofs
}
