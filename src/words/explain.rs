//! `audit --explain`: from the secret to each seat, draw by draw.

use crate::base::lang::Lang;
use crate::protocol::audit::Audit;
use crate::protocol::record::Record;
use crate::protocol::record::outcome::Outcome;
use crate::protocol::sampler::Decision;
use crate::protocol::setup::deck::Step;
use crate::words::posts;

/// The largest games take millions of steps, which nobody will read.
const MOST_STEPS: usize = 20_000;

fn decided(Decision { needed, left, drawn, taken }: Decision) -> String {
    match (drawn, taken) {
        (None, _) => format!("needs all {left} left: yes"),
        (Some(drawn), true) => format!("needs {needed} of {left} left, drew {drawn} < {needed}: yes"),
        (Some(drawn), false) => format!("needs {needed} of {left} left, drew {drawn}: no"),
    }
}

pub(crate) fn lines(record: &Record, audit: &Audit) -> Vec<String> {
    let (Some(outcome), Some(setup), Some(disclosure)) = (&audit.outcome, record.setup(), record.disclosure()) else {
        return vec![
            "There is no deal to walk through: that takes the true secret, the setup and every input.".to_owned(),
        ];
    };
    let roster = record.roster_digest().unwrap_or_else(|| record.roster_of(record.commitment(), None));
    let mut lines = vec![
        "How the deal comes out".to_owned(),
        format!("1. The secret is {}.", disclosure.secret.expose_hex()),
        format!("   Its hash, {}, is in the terms, so the commitment fixed it.", record.terms.secret_hash),
        format!("2. The commitment and the entries hash to the roster, {roster}."),
        format!("3. With any salt, openings and beacon, those two hash to the seed, {}.", outcome.seed.expose_hex()),
        "4. The seed keys ChaCha20, which gives the draws. Each role looks at the free seats in turn: with n left, it"
            .to_owned(),
        "   draws a number from 0 to n - 1, and takes the seat if that is below the count that it still needs."
            .to_owned(),
    ];
    let mut steps = 0;
    let (_, words) = Outcome::watched(setup, outcome.seed.clone(), |draw, step| {
        steps += 1;
        if steps > MOST_STEPS {
            return;
        }
        let line = match step {
            Step::Option { deck, decision } => {
                format!("option [{}]: {}", posts::deck(deck, Lang::En), decided(decision))
            }
            Step::Weighted { deck, drawn, total } => {
                format!("drew {drawn} of weights {total}: [{}]", posts::deck(deck, Lang::En))
            }
            Step::Place { role, position, decision } => {
                let place = match draw {
                    None if position <= record.seats().len() => "seat",
                    None => "spare card",
                    Some(_) => "place",
                };
                format!("{role}, {place} {position}: {}", decided(decision))
            }
        };
        lines.push(format!("   {}{line}", draw.map(|label| format!("{label}: ")).unwrap_or_default()));
    });
    lines.extend((steps > MOST_STEPS).then(|| format!("   … and {} more steps.", steps - MOST_STEPS)));
    lines.push(format!("That read {words} words of the stream."));
    lines
}
