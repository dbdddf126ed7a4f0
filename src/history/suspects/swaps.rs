//! Shuffles that swap each place in turn with a badly chosen partner.
//!
//! These have no closed form, so the chance of every deal is carried through the loop. Where there are too many deals,
//! neighbouring blocks count as one: the chances of that coarser deal are still exact.

use std::collections::HashMap;
use std::rc::Rc;

use super::Model;
use super::blocks::{count_deals, deals};

const MOST_DEALS: f64 = 20_000.0;
/// A deal is numbered by reading its blocks as digits.
const MOST_NUMBERS: f64 = (1 << 20) as f64;
/// The swaps that one suspect's tables may follow in all.
const MOST_SWAPS: usize = 400_000_000;

/// The chance that, among `cards`, the one `at` a place is swapped with `partner`.
type Partner = fn(cards: usize, at: usize, partner: usize) -> f64;

pub(super) fn with_any(cards: usize, _: usize, _: usize) -> f64 {
    1.0 / cards as f64
}

/// Fisher and Yates's range, with rounding that gives its two ends half a share each.
pub(super) fn rounded(cards: usize, at: usize, partner: usize) -> f64 {
    let last = cards - 1;
    match partner {
        _ if partner < at => 0.0,
        _ if at == last => 1.0,
        _ if partner == at || partner == last => 0.5 / (last - at) as f64,
        _ => 1.0 / (last - at) as f64,
    }
}

/// Every deal's number, ascending, and its ratio.
struct Table {
    numbers: Vec<usize>,
    ratios: Vec<f64>,
}

fn number(blocks: impl Iterator<Item = u8>, base: usize) -> usize {
    blocks.fold(0, |number, block| number * base + usize::from(block))
}

impl Table {
    fn new(counts: &[usize], partner: Partner) -> Self {
        let base = counts.len();
        let cards: usize = counts.iter().sum();
        let deals: Vec<Vec<u8>> = deals(counts).collect();
        let numbers: Vec<usize> = deals.iter().map(|deal| number(deal.iter().copied(), base)).collect();
        let mut places = vec![0u16; base.pow(cards as u32)];
        (0..).zip(&numbers).for_each(|(place, &number)| places[number] = place);
        let units: Vec<isize> = (0..cards as u32).rev().map(|digit| base.pow(digit) as isize).collect();

        // The first deal is the unshuffled one.
        let mut ratios = vec![0.0; deals.len()];
        ratios[0] = deals.len() as f64;
        for at in 0..cards {
            let partners: Vec<(usize, f64)> = (0..cards)
                .map(|other| (other, partner(cards, at, other)))
                .filter(|(_, chance)| *chance > 0.0)
                .collect();
            let mut next = vec![0.0; deals.len()];
            for ((deal, number), ratio) in deals.iter().zip(&numbers).zip(ratios).filter(|(_, ratio)| *ratio > 0.0) {
                for &(other, chance) in &partners {
                    let change = (isize::from(deal[other]) - isize::from(deal[at])) * (units[at] - units[other]);
                    next[usize::from(places[number.wrapping_add_signed(change)])] += ratio * chance;
                }
            }
            ratios = next;
        }
        Self { numbers, ratios }
    }
}

/// The sizes of blocks that are few enough for a table, and which of them each of `counts` went into.
fn merged(counts: &[usize]) -> Option<(Vec<usize>, Vec<u8>)> {
    let cards: usize = counts.iter().sum();
    let mut sizes = counts.to_vec();
    let mut into: Vec<u8> = (0..counts.len() as u8).collect();
    while count_deals(&sizes) > MOST_DEALS || (sizes.len() as f64).powi(cards as i32) > MOST_NUMBERS {
        let second = (1..sizes.len()).min_by_key(|&at| sizes[at - 1] + sizes[at])?;
        sizes[second - 1] += sizes.remove(second);
        into.iter_mut().filter(|block| usize::from(**block) >= second).for_each(|block| *block -= 1);
    }
    (sizes.len() > 1).then_some((sizes, into))
}

/// One suspect's tables so far.
#[derive(Default)]
pub(super) struct Tables {
    by_sizes: HashMap<Vec<usize>, Rc<Table>>,
    swaps: usize,
}

impl Tables {
    pub(super) fn model(&mut self, counts: &[usize], partner: Partner) -> Option<Model> {
        let (sizes, into) = merged(counts)?;
        if !self.by_sizes.contains_key(&sizes) && self.swaps < MOST_SWAPS {
            self.swaps += count_deals(&sizes) as usize * sizes.iter().sum::<usize>().pow(2);
            self.by_sizes.insert(sizes.clone(), Rc::new(Table::new(&sizes, partner)));
        }
        let table = Rc::clone(self.by_sizes.get(&sizes)?);
        Some(Rc::new(move |deal| {
            let number = number(deal.iter().map(|&block| into[usize::from(block)]), sizes.len());
            table.ratios[table.numbers.binary_search(&number).expect("the table has every deal of its board")]
        }))
    }
}
