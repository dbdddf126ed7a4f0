//! The mistakes whose likelihood has a closed form.

use std::rc::Rc;

use super::Model;
use super::blocks::{MOST_BLOCKS, count_deals, unshuffled};

type Matrix = [[f64; MOST_BLOCKS]; MOST_BLOCKS];

/// Sattolo's shuffle moves the cards round one cycle, and every cycle is as likely.
///
/// Draw an arrow for each seat, from the block that started there to the block that ended there. The cycles that give
/// this deal are the graph's Euler circuits, which the BEST theorem counts from its spanning trees.
pub(super) fn off_by_one(counts: &[usize]) -> Model {
    let start = unshuffled(counts);
    let blocks = counts.len();
    let scale = start.len() as f64 / counts.iter().map(|&count| count as f64).product::<f64>();
    Rc::new(move |deal| {
        let mut laplacian = Matrix::default();
        for (&from, &to) in start.iter().zip(deal) {
            laplacian[usize::from(from)][usize::from(from)] += 1.0;
            laplacian[usize::from(from)][usize::from(to)] -= 1.0;
        }
        scale * spanning_trees(laplacian, blocks)
    })
}

/// The determinant without the last row and column. A Laplacian needs no exchange of rows.
fn spanning_trees(mut laplacian: Matrix, blocks: usize) -> f64 {
    let mut trees = 1.0;
    for at in 0..blocks - 1 {
        let pivot = laplacian[at];
        if pivot[at] < 1e-9 {
            return 0.0;
        }
        trees *= pivot[at];
        for row in &mut laplacian[at + 1..blocks - 1] {
            let factor = row[at] / pivot[at];
            row.iter_mut().zip(pivot).for_each(|(cell, above)| *cell -= factor * above);
        }
    }
    trees
}

/// One card is out of every draw's reach, so it is left for the last seat. Its block is taken to be the first.
pub(super) fn last_never_picked(counts: &[usize]) -> Model {
    let ratio = counts.iter().sum::<usize>() as f64 / counts[0] as f64;
    Rc::new(move |deal| if deal.last() == Some(&0) { ratio } else { 0.0 })
}

/// The deck keeps its order, and only starts at a random card.
pub(super) fn cut_only(counts: &[usize]) -> Model {
    let start = unshuffled(counts);
    let ratio = count_deals(counts) / start.len() as f64;
    let twice = start.repeat(2);
    Rc::new(move |deal| if twice.windows(deal.len()).any(|cut| cut == deal) { ratio } else { 0.0 })
}
