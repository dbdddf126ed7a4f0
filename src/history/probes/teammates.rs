//! Probes of pairs of players: how often both have the same role in one game.

use super::{Probe, Subject, Value};
use crate::history::layout::{Expected, Holding, Layout};

/// Pairs are tested among this many of the most regular players.
const MOST_PAIRED: usize = 32;

fn paired(layout: &Layout<'_>) -> usize {
    layout.regulars.len().min(MOST_PAIRED)
}

/// Two players who could have had a role together, and how often fair dealing gives it to both.
pub(in crate::history) struct Teammates {
    role: usize,
    players: [usize; 2],
    expected: Expected,
}

/// In order of their roles.
pub(in crate::history) fn expect(layout: &Layout<'_>) -> Vec<Teammates> {
    let paired = paired(layout);
    if paired < 2 {
        return Vec::new();
    }
    let mut table = vec![Expected::default(); layout.tracked * paired * paired];
    for game in layout.history.games() {
        let seats = game.len() as f64;
        let mut present: Vec<usize> =
            layout.player_at[game.clone()].iter().map(|&player| player as usize).filter(|&at| at < paired).collect();
        present.sort_unstable();
        present.dedup();
        let mut teams: Vec<(usize, u16)> =
            layout.cards[game].iter().map(|card| (card.role.into(), card.count)).collect();
        teams.sort_unstable();
        teams.dedup();
        for (role, count) in teams.into_iter().filter(|&(role, count)| role < layout.tracked && count > 1) {
            let chance = f64::from(count) * f64::from(count - 1) / (seats * (seats - 1.0));
            for (place, &first) in present.iter().enumerate() {
                let row = (role * paired + first) * paired;
                present[place + 1..].iter().for_each(|&second| table[row + second].add(chance, 1.0));
            }
        }
    }
    let cell = |(at, expected): (usize, Expected)| Teammates {
        role: at / (paired * paired),
        players: [at / paired % paired, at % paired],
        expected,
    };
    table.into_iter().enumerate().filter(|(_, expected)| expected.varies()).map(cell).collect()
}

pub(super) fn measure(layout: &Layout<'_>, cards: &[Holding], probes: &mut Vec<Probe>) {
    let Some(last) = layout.teammates.last() else { return };
    let paired = paired(layout);
    let words = layout.history.ends.len().div_ceil(64);
    // For each role and player, the set of games in which that player had it.
    let mut games = vec![0u64; (last.role + 1) * paired * words];
    let start = |role: usize, player: usize| (role * paired + player) * words;
    for (index, game) in layout.history.games().enumerate() {
        for (&player, card) in layout.player_at[game.clone()].iter().zip(&cards[game]) {
            if (player as usize) < paired && usize::from(card.role) <= last.role {
                games[start(card.role.into(), player as usize) + index / 64] |= 1 << (index % 64);
            }
        }
    }
    for pairs in layout.teammates.chunk_by(|a, b| a.role == b.role) {
        let mut best: Option<(f64, f64, &Teammates)> = None;
        for pair in pairs {
            let [first, second] = pair.players.map(|player| &games[start(pair.role, player)..][..words]);
            let seen = super::both(first, second);
            let strangest = best.map_or(-1.0, |(score, ..)| score);
            if pair.expected.could_pass(seen, strangest) && pair.expected.surprise(seen) > strangest {
                best = Some((pair.expected.surprise(seen), seen, pair));
            }
        }
        probes.extend(best.map(|(score, seen, pair)| Probe {
            subject: Subject::Teammates { players: pair.players, role: pair.role },
            value: Value::Score(score),
            seen,
            due: pair.expected.mean,
        }));
    }
}
