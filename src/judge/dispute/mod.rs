//! Rulings on accusations, from whatever the two sides kept.
//!
//! Only what the moderator's key signed can convict, so evidence from anyone is safe to add.

mod case;
#[cfg(feature = "cli")]
pub(crate) mod choice;
mod defences;
pub(crate) mod evidence;
mod flips;
pub(crate) mod grounds;
mod restarts;
mod rigging;
pub(crate) mod ruling;
mod search;
pub(crate) mod traces;
mod trust;

use crate::protocol::record::Record;
use case::Case;
pub use evidence::Evidence;
use grounds::{Grounds, Limit};
use ruling::Answer;
pub use ruling::{Claim, Decision, Ruling};

/// Rules on a claim about `game`. With no claim, looks for any proof against its moderator at its table.
pub fn rule(game: &Record, evidence: &Evidence, claim: Option<Claim>) -> Ruling {
    let case = Case::new(game, evidence);
    let stranger = case.other_key();
    let findings = if stranger.is_some() { Vec::new() } else { case.proofs() };
    let bears = |proof: &&ruling::Proof| claim.as_ref().is_none_or(|claim| proof.proves(claim, case.game));
    let proof = findings.iter().find(bears);
    let mismatches = if stranger.is_some() { Vec::new() } else { case.mismatches() };
    let trust = case.trust(claim.as_ref());
    let answer = match proof {
        Some(proof) => {
            Answer::new(Decision::Proved, Grounds::SignedProof { proof: proof.clone() }, proof.statements.clone())
                .limit(Limit::MotiveUnknown)
                .limit(Limit::AnyoneCanMakeKeys)
        }
        None => stranger.unwrap_or_else(|| match &claim {
            None | Some(Claim::Rigged) => case.against_rigging(&trust, &findings, &mismatches),
            Some(Claim::Nonce { seat, nonce }) => case.against_lost_nonce(*seat, nonce.as_ref()),
            Some(Claim::Role { seat, role }) => case.against_wrong_role(*seat, role.as_ref()),
            Some(Claim::Restart { .. }) => case.against_restarts(&trust, &findings, &mismatches),
            Some(Claim::Opened { seat }) => case.for_opening(*seat),
        }),
    };
    let own_void = case.best().is_some_and(|copy| copy.record.void.is_some());
    Ruling {
        answer: answer.limit(Limit::CardsAndLogs),
        findings,
        mismatches,
        restarts: case.game.attempt() - 1 + u64::from(own_void),
        thrown_away: case.thrown_away(trust.seats.accuser),
        claim,
        game: case.game.clone(),
        ignored: case.ignored,
    }
}
