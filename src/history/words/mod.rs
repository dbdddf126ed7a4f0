//! A search's results in a player's terms.

mod charts;
mod findings;

use rayon::prelude::*;
use statrs::distribution::{ContinuousCDF, Normal};

use super::layout::{Card, Layout, Size};
use super::probes::{Columns, FAMILIES, Subject};
use super::report::{Report, percent};
use super::search::Scored;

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
    if let Some(top) = scored
        .iter()
        .find(|scored| matches!(scored.probe.subject, Subject::PlayerRole { .. }))
        .filter(|top| top.p > report.alpha && top.signed > 0.0)
    {
        report.comparisons.push(format!(
            "{} That is the oddest luck here. Fair dealing throws up something as odd in about {:.0}% of histories.",
            findings::describe(layout, top).message,
            100.0 * top.p
        ));
    }
    report.comparisons.extend(report.p.map(|p| {
        let count = (p * (report.reshuffles + 1) as f64).round() as usize - 1;
        format!(
            "Of {} fair reshuffles of the same games, {count} showed something at least as striking.",
            report.reshuffles
        )
    }));
    report.could_have_missed = missed(layout, size, pair, report.alpha);
    report.charts = charts::draw(layout, scored);
}

/// The seats, count and games behind the highest share of "with `a` in one seat, another seat is `b`".
fn best_share(size: &Size, cards: &[Card], [a, b]: [usize; 2]) -> (usize, f64, f64) {
    let mut columns = Columns::default();
    columns.fill(size, cards);
    let (given, table) = (columns.singles(a), columns.pairs(a, b));
    let share = |at: usize| table[at] / given[at / size.seats].max(1.0);
    let at = (0..table.len()).max_by(|&x, &y| share(x).total_cmp(&share(y))).unwrap_or(0);
    (at, table[at], given[at / size.seats].max(1.0))
}

fn best_pattern(layout: &Layout<'_>, size: &Size, [a, b]: [usize; 2]) -> String {
    let fair_share = |cards: &mut Vec<Card>, number: u64| {
        layout.reshuffle(number, cards);
        let (_, count, games) = best_share(size, cards, [a, b]);
        count / games
    };
    let mut fair: Vec<f64> = (0..51).into_par_iter().map_init(Vec::new, fair_share).collect();
    fair.sort_by(f64::total_cmp);
    let (at, count, games) = best_share(size, &layout.cards, [a, b]);
    format!(
        "Your best pattern is {:.0}%: at {} seats, with {} in seat {}, seat {} is {} in {count} of {games} games. The true chance is {}, but the best of so many pairs in fair dealing typically shows {:.0}%.",
        100.0 * count / games,
        size.seats,
        layout.role(size.roles[a]),
        at / size.seats + 1,
        at % size.seats + 1,
        layout.role(size.roles[b]),
        percent(size.pair[a * size.paired + b].mean / size.single[a].mean),
        100.0 * fair[25],
    )
}

/// The share that a test at `level` finds four times in five, when the fair share is `chance`.
pub(super) fn detectable(chance: f64, trials: f64, level: f64) -> Option<f64> {
    // On the arcsine scale a share's noise does not depend on the share.
    let normal = Normal::standard();
    let angle = chance.sqrt().asin()
        + (normal.inverse_cdf(1.0 - level / 2.0) + normal.inverse_cdf(0.8)) / (2.0 * trials.sqrt());
    (angle < std::f64::consts::FRAC_PI_2).then(|| angle.sin().powi(2))
}

pub(super) fn limit_of_sight(what: &str, chance: f64, detectable: Option<f64>) -> String {
    match detectable {
        Some(share) => format!(
            "{what} up to about {:.0}% of the time, against a fair {}, could have gone unseen.",
            100.0 * share,
            percent(chance)
        ),
        None => format!("{what} even every time, against a fair {}, could have gone unseen.", percent(chance)),
    }
}

fn missed(layout: &Layout<'_>, size: &Size, pair: Option<[usize; 2]>, alpha: f64) -> Vec<String> {
    let level = |cells: usize| alpha / (FAMILIES * cells.max(1)) as f64;
    let (games, place) = (size.starts.len() as f64, 1.min(size.roles.len().saturating_sub(1)));
    let mut lines = Vec::new();
    if let Some((&role, expected)) = size.roles.get(place).zip(size.single.get(place)) {
        let (name, chance) = (layout.role(role), expected.mean / games);
        let cells = layout.sizes.iter().map(|size| size.seats * size.roles.len()).sum();
        lines.push(limit_of_sight(
            &format!("At {} seats, one seat being {name}", size.seats),
            chance,
            detectable(chance, games, level(cells)),
        ));
        if let Some(expected) = layout.player_role.get(role).filter(|expected| expected.varies()) {
            let played = layout.player_at.iter().filter(|&&player| player == 0).count() as f64;
            let chance = expected.mean / played;
            lines.push(limit_of_sight(
                &format!("A player with {played} games, the most here, being {name}"),
                chance,
                detectable(chance, played, level(layout.player_role.len())),
            ));
        }
    }
    if let Some([a, b]) = pair {
        let (given, cells) =
            (size.single[a].mean, layout.sizes.iter().map(|size| (size.seats * size.paired).pow(2) / 2).sum());
        let (what, chance) = (
            format!("One seat's {} going with another's {}", layout.role(size.roles[a]), layout.role(size.roles[b])),
            size.pair[a * size.paired + b].mean / given,
        );
        lines.push(limit_of_sight(&what, chance, detectable(chance, given, level(cells))));
    }
    if layout.regulars.is_empty() {
        lines.push("No player is named in two games, so favouritism towards a person was not tested.".to_owned());
    }
    let skipped = layout.sizes.iter().any(|size| size.stands_alone() && size.paired < size.roles.len());
    lines.extend((skipped || layout.untested_roles() > 0).then(|| {
        "The rarest roles were left out of some tests: fold roles into teams with --group to cover them.".to_owned()
    }));
    lines.push(
        "A dealer who rigs only a few games leaves no pattern. Only a commitment made before each game rules that out."
            .to_owned(),
    );
    lines
}
