//! Probes of players: how often each has a role, and how often twice running.

use super::{Probe, Subject, Value};
use crate::history::layout::{Holding, Layout};

/// A player's present run of one role.
#[derive(Clone, Copy)]
struct Run {
    role: u16,
    games: u32,
    /// Minus the logarithm of its chance.
    rarity: f32,
}

pub(super) fn measure(layout: &Layout<'_>, cards: &[Holding], probes: &mut Vec<Probe>) {
    if layout.regulars.is_empty() {
        return;
    }
    let tracked = layout.tracked;
    let none = Run { role: u16::MAX, games: 0, rarity: 0.0 };
    let mut counts = vec![0u32; layout.player_role.len()];
    let mut again = vec![0u32; tracked];
    let mut runs = vec![none; layout.regulars.len()];
    let mut rarest = (0, Run { role: 0, ..none });
    for game in layout.history.games() {
        let log_seats = layout.logarithms[game.len()];
        for (&player, card) in layout.player_at[game.clone()].iter().zip(&cards[game]) {
            let player = player as usize;
            let role = usize::from(card.role);
            let Some(run) = runs.get_mut(player) else { continue };
            // Written without a branch on `same`, which no processor could predict.
            let same = u32::from(run.role == card.role);
            let rarity = run.rarity * same as f32 + log_seats - layout.logarithms[usize::from(card.count)];
            *run = Run { role: card.role, games: run.games * same + 1, rarity };
            if role < tracked {
                counts[player * tracked + role] += 1;
                again[role] += same;
                if rarity > rarest.1.rarity {
                    rarest = (player, *run);
                }
            }
        }
    }
    for role in 0..tracked {
        let mut squares = 0.0;
        let mut total = 0.0;
        let mut best = (0.0, 0);
        for player in (0..layout.regulars.len()).filter(|player| layout.player_role[player * tracked + role].varies()) {
            let count = f64::from(counts[player * tracked + role]);
            let expected = layout.player_role[player * tracked + role];
            let square = (count - expected.mean).powi(2);
            squares += square / (expected.variance + 1.0);
            total += expected.mean;
            if expected.could_pass(count, best.0) {
                best = std::cmp::max_by(best, (expected.surprise(count), player), |a, b| a.0.total_cmp(&b.0));
            }
        }
        let at = best.1 * tracked + role;
        let subject = Subject::PlayerRole { player: best.1, role };
        probes.push(Probe {
            subject,
            value: Value::Score(best.0),
            seen: f64::from(counts[at]),
            due: layout.player_role[at].mean,
        });
        if total >= 20.0 {
            probes.push(Probe::squares(Subject::PlayerSpread { role }, squares));
        }
        probes.extend(Probe::count(Subject::Again { role }, f64::from(again[role]), layout.again[role]));
    }
    let (player, run) = rarest;
    let score = (2.0 * f64::from(run.rarity)).sqrt();
    probes.push(Probe {
        subject: Subject::Streak { player, role: run.role.into() },
        value: Value::Score(score),
        seen: f64::from(run.games),
        due: f64::NAN,
    });
}
