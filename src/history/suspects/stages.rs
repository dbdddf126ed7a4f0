//! Selection in stages that all read the same random words.
//!
//! Each stage passes along the free seats, and takes one when `word % left < needed`. The words are independent, so a
//! deal's chance is the product, over the words, of the chance that one word makes every stage decide as it did.

use std::rc::Rc;

use super::Model;
use super::blocks::MOST_CARDS;

/// Later stages are taken to be fair, which leaves the chances of the earlier ones exact.
pub(super) const MOST_STAGES: usize = 3;

/// What one stage's decision says of a word: its remainder by `left` is from `low` up to, but not, `high`.
#[derive(Clone, Copy)]
struct Decision {
    left: u32,
    low: u32,
    high: u32,
}

/// A stage that has passed its last seat says nothing.
const SILENT: Decision = Decision { left: 1, low: 0, high: 1 };

impl Decision {
    /// How much likelier the decision is once `word` is known modulo `divisor`, which divides `left`.
    fn lift(self, word: u32, divisor: u32) -> f64 {
        let below = |bound: u32| (bound + divisor - 1 - word % divisor) / divisor;
        f64::from((below(self.high) - below(self.low)) * divisor) / f64::from(self.high - self.low)
    }
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The decisions' joint chance over the product of their own chances.
///
/// By the Chinese remainder theorem they are independent, given the word modulo the factors that their ranges share.
fn dependence(decisions: [Decision; MOST_STAGES]) -> f64 {
    let [a, b, c] = decisions.map(|decision| decision.left);
    let shared = [gcd(a, b), gcd(a, c), gcd(b, c)].into_iter().fold(1, |lcm, factor| lcm * factor / gcd(lcm, factor));
    let divisors = [a, b, c].map(|left| gcd(left, shared));
    let lift = |word: u32| -> f64 {
        decisions.iter().zip(divisors).map(|(decision, divisor)| decision.lift(word, divisor)).product()
    };
    (0..shared).map(lift).sum::<f64>() / f64::from(shared)
}

pub(super) fn reused_words(counts: &[usize]) -> Model {
    let counts: Vec<u32> = counts.iter().take(MOST_STAGES).map(|&count| count as u32).collect();
    Rc::new(move |deal| {
        let mut words = [[SILENT; MOST_STAGES]; MOST_CARDS];
        let mut free = deal.len() as u32;
        for (stage, &count) in counts.iter().enumerate() {
            let mut needed = count;
            let seats = deal.iter().map(|&block| usize::from(block)).filter(|&block| block >= stage);
            for ((decisions, left), block) in words.iter_mut().zip((1..=free).rev()).zip(seats) {
                let (low, high) = if block == stage { (0, needed) } else { (needed, left) };
                // A forced decision says nothing either.
                if high - low < left {
                    decisions[stage] = Decision { left, low, high };
                }
                needed -= u32::from(block == stage);
            }
            free -= count;
        }
        words.into_iter().take(deal.len()).map(dependence).product()
    })
}
