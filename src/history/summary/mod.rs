//! Picks from a search's results what a report shows: findings, comparisons, blind spots and charts.

mod charts;
mod findings;

use rayon::prelude::*;
use statrs::distribution::{ContinuousCDF, Normal};

use super::layout::{Holding, Layout, Size};
use super::probes::{Columns, FAMILIES, Subject};
use super::remarks::{BlindSpot, Comparison, Share, Topic, whole};
use super::report::Report;
use super::search::Scored;
use crate::base::role::Role;

const MOST_FINDINGS: usize = 12;
/// Of one kind, so that a gross bias does not fill the list with its own echoes.
const MOST_OF_A_KIND: usize = 3;

pub(super) fn fill(report: &mut Report, layout: &Layout<'_>, scored: &[Scored]) {
    let mut counts = [0; FAMILIES];
    let passing = scored.iter().take_while(|scored| scored.p <= report.alpha).map(|scored| {
        let family = scored.probe.subject.family();
        counts[family] += 1;
        (counts[family], scored)
    });
    let mut chosen: Vec<(usize, &Scored)> = passing.filter(|(place, _)| *place <= MOST_OF_A_KIND).collect();
    // Each family's best comes before any second. A seat that is grossly favoured leads, as it explains the rest.
    let leads = |scored: &Scored| matches!(scored.probe.subject, Subject::SeatRole { .. }) && scored.signed > 6.0;
    chosen.sort_by_key(|(place, scored)| (*place, !leads(scored)));
    report.findings = chosen.iter().take(MOST_FINDINGS).map(|(_, scored)| findings::describe(layout, scored)).collect();
    let Some(size) = layout.sizes.first() else { return };
    let pair = charts::telling_pairs(layout, 0, scored).first().copied();
    report.comparisons.extend(pair.map(|pair| best_pattern(layout, size, pair)));
    let luckiest = scored.iter().find(|scored| matches!(scored.probe.subject, Subject::PlayerRole { .. }));
    if let Some(top) = luckiest.filter(|top| top.p > report.alpha && top.signed > 0.0) {
        let luck = findings::describe(layout, top).statement;
        report.comparisons.push(Comparison::OddestLuck { luck, percent: whole(100.0 * top.p) });
    }
    if let Some(p) = report.p {
        let reshuffles = report.reshuffles;
        let striking = (p * (reshuffles + 1) as f64).round() as usize - 1;
        report.comparisons.push(Comparison::AmongReshuffles { reshuffles, striking });
    }
    report.could_have_missed = missed(layout, size, pair, report.alpha);
    report.charts = charts::draw(layout, scored);
}

/// The seats, count and games behind the highest share of "with `a` in one seat, another seat is `b`".
fn best_share(size: &Size, cards: &[Holding], [a, b]: [usize; 2]) -> (usize, f64, f64) {
    let mut columns = Columns::default();
    columns.fill(size, cards);
    let given = columns.singles(a);
    let table = columns.pairs(a, b);
    let share = |at: usize| table[at] / given[at / size.seats].max(1.0);
    let at = (0..table.len()).max_by(|&x, &y| share(x).total_cmp(&share(y))).expect("a table has seats");
    (at, table[at], given[at / size.seats].max(1.0))
}

fn best_pattern(layout: &Layout<'_>, size: &Size, [a, b]: [usize; 2]) -> Comparison {
    let fair_share = |cards: &mut Vec<Holding>, number: u64| {
        layout.reshuffle(number, cards);
        let (_, count, games) = best_share(size, cards, [a, b]);
        count / games
    };
    let mut fair: Vec<f64> = (0..51).into_par_iter().map_init(Vec::new, fair_share).collect();
    fair.sort_by(f64::total_cmp);
    let (at, count, games) = best_share(size, &layout.cards, [a, b]);
    Comparison::BestPattern {
        percent: whole(100.0 * count / games),
        seats: size.seats,
        role: Role::new(layout.role(size.roles[a])),
        given: at / size.seats + 1,
        seat: at % size.seats + 1,
        other: Role::new(layout.role(size.roles[b])),
        seen: whole(count),
        games: whole(games),
        fair: Share(size.pair[a * size.paired + b].mean / size.single[a].mean),
        typical: whole(100.0 * fair[25]),
    }
}

/// The share that a test at `level` finds four times in five, when the fair share is `chance`.
pub(super) fn blind_spot(topic: Topic, chance: f64, trials: f64, level: f64) -> BlindSpot {
    // On the arcsine scale a share's noise does not depend on the share.
    let normal = Normal::standard();
    let deviations = normal.inverse_cdf(1.0 - level / 2.0) + normal.inverse_cdf(0.8);
    let angle = chance.sqrt().asin() + deviations / (2.0 * trials.sqrt());
    match angle < std::f64::consts::FRAC_PI_2 {
        true => BlindSpot::UnseenUpTo { topic, percent: whole(100.0 * angle.sin().powi(2)), fair: Share(chance) },
        false => BlindSpot::UnseenAlways { topic, fair: Share(chance) },
    }
}

fn missed(layout: &Layout<'_>, size: &Size, pair: Option<[usize; 2]>, alpha: f64) -> Vec<BlindSpot> {
    let level = |cells: usize| alpha / (FAMILIES * cells.max(1)) as f64;
    let name = |place: usize| Role::new(layout.role(size.roles[place]));
    let games = size.starts.len() as f64;
    let place = 1.min(size.roles.len().saturating_sub(1));
    let mut spots = Vec::new();
    if let Some((&role, expected)) = size.roles.get(place).zip(size.single.get(place)) {
        let cells = layout.sizes.iter().map(|size| size.seats * size.roles.len()).sum();
        let topic = Topic::AnySeatBeing { seats: size.seats, role: name(place) };
        spots.push(blind_spot(topic, expected.mean / games, games, level(cells)));
        if let Some(expected) = layout.player_role.get(role).filter(|expected| expected.varies()) {
            let played = layout.player_at.iter().filter(|&&player| player == 0).count() as f64;
            let topic = Topic::RegularBeing { games: whole(played), role: name(place) };
            spots.push(blind_spot(topic, expected.mean / played, played, level(layout.player_role.len())));
        }
    }
    if let Some([a, b]) = pair {
        let given = size.single[a].mean;
        let cells = layout.sizes.iter().map(|size| (size.seats * size.paired).pow(2) / 2).sum();
        let topic = Topic::RolesGoingTogether { role: name(a), other: name(b) };
        spots.push(blind_spot(topic, size.pair[a * size.paired + b].mean / given, given, level(cells)));
    }
    if layout.regulars.is_empty() {
        spots.push(BlindSpot::FavouritesUntested);
    }
    let skipped = layout.sizes.iter().any(|size| size.stands_alone() && size.paired < size.roles.len());
    if skipped || layout.untested_roles() > 0 {
        spots.push(BlindSpot::RareRolesUntested);
    }
    spots.push(BlindSpot::FewRiggedGames);
    spots
}
