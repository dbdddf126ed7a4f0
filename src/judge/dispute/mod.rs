//! Rulings on accusations, from whatever the two sides kept.
//!
//! Only what the moderator's key signed can convict, so evidence from anyone is safe to add.

mod case;
mod defences;
pub(crate) mod evidence;
mod restarts;
mod ruling;

use crate::protocol::record::Record;
use case::Case;
use defences::Answer;
pub use evidence::Evidence;
use ruling::Proof;
pub use ruling::{Claim, Decision, Ruling};

/// Rules on a claim about `game`. With no claim, looks for any proof against its moderator at its table.
pub fn rule(game: &Record, evidence: &Evidence, claim: Option<Claim>) -> Ruling {
    let case = Case::new(game, evidence);
    let stranger = case.other_key();
    let findings = if stranger.is_some() { Vec::new() } else { case.proofs() };
    let answer = match findings.iter().find(|proof| claim.as_ref().is_none_or(|claim| proves(proof, claim, case.game)))
    {
        Some(proof) => Answer::new(Decision::Proved, format!("{}.", proof.message), proof.statements.clone())
            .limit("This says what was signed, not why: a stolen key or a restored backup would look the same.")
            .limit(
                "Anyone can make a key. Check that this one is the moderator's, against a commitment that they posted.",
            ),
        None => stranger.unwrap_or_else(|| match &claim {
            None | Some(Claim::Rigged) => case.against_rigging(),
            Some(Claim::Nonce { seat, nonce }) => case.against_lost_nonce(*seat, nonce.as_ref()),
            Some(Claim::Role { seat, role }) => case.against_wrong_role(*seat, role.as_ref()),
            Some(Claim::Restart { .. }) => case.against_restarts(),
            Some(Claim::Opened { seat }) => case.for_opening(*seat),
        }),
    };
    let answer = answer.limit("A card is never evidence, and a chat log is only as good as its source.");
    let blames = answer.decision == Decision::Proved && !matches!(claim, Some(Claim::Opened { .. }));
    let own_void = case.best().is_some_and(|copy| copy.record.void.is_some());
    let (restarts, mut thrown_away) =
        (case.game.attempt() - 1 + u64::from(own_void), case.thrown_away(claim.as_ref().and_then(Claim::seat)));
    if let unseen @ 1.. = restarts.saturating_sub(thrown_away.len() as u64) {
        let (number, message) = (
            case.game.number() + 1 - case.game.attempt(),
            format!("the evidence lacks the record of {unseen} of them"),
        );
        thrown_away.insert(0, ruling::Restart { number, roles: None, role: None, message });
    }
    Ruling {
        ruling: answer.decision,
        at_fault: blames.then_some("moderator"),
        summary: answer.summary,
        moderator: case.game.moderator(),
        table: case.game.table().clone(),
        number: case.game.number(),
        statements: answer.statements,
        findings,
        would_decide: answer.would_decide,
        restarts,
        thrown_away,
        limits: answer.limits,
        question: claim
            .as_ref()
            .map_or("none given, so any proof of cheating was looked for".to_owned(), |claim| claim.words(case.game)),
        claim,
        game: case.game.clone(),
        sighting: answer.sighting,
        ignored: case.ignored,
    }
}

/// Whether a proof against the moderator is a proof of this claim.
fn proves(proof: &Proof, claim: &Claim, game: &Record) -> bool {
    let here = proof.number == game.number();
    match claim {
        Claim::Rigged => here,
        Claim::Nonce { seat, .. } => here && proof.code == "dropped_entry" && proof.seat == Some(*seat),
        Claim::Role { seat, .. } => {
            here && (proof.code == "two_deals" || (proof.code == "wrong_envelope" && proof.seat == Some(*seat)))
        }
        Claim::Restart { .. } => {
            let hides = ["two_", "hidden_", "wrong_previous", "wrong_attempt"];
            hides.iter().any(|kind| proof.code.starts_with(kind))
                && (game.number() - game.attempt()..=game.number() + 1).contains(&proof.number)
        }
        Claim::Opened { .. } => false,
    }
}
