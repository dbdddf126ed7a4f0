//! Claims that were made beforehand. Each is tested alone and exactly, which takes far fewer games than a search.

use std::collections::BTreeMap;

use rayon::prelude::*;
use statrs::distribution::{Binomial, Discrete};

use super::layout::Layout;
use super::report::{FEWEST_GAMES, Finding, Report, Verdict, percent};
use super::words::{detectable, limit_of_sight};
use super::{History, check_alpha, warnings};
use crate::base::error::{Result, ensure, error};
use crate::base::text::names;
use crate::base::text::names::fold;

pub(crate) const MAX_CLAIMS: usize = 500;

/// A role, by its number in the history, in a seat counted from 0.
type Seated = (u16, usize);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Claim {
    /// `then` happens more often than is fair, or less if `denied`, in the games where `given` holds.
    Rule {
        given: Option<Seated>,
        then: Seated,
        denied: bool,
    },
    Player {
        player: u32,
        role: u16,
    },
}

impl History {
    /// Reads a rule in any wording that has its roles and seats in order: "police at 12 means a killer at 9".
    pub(crate) fn rule(&self, typed: &str) -> Result<Claim> {
        let mut known: Vec<(String, u16)> =
            self.role_names.all().into_iter().map(fold).zip(0..).filter(|(name, _)| !name.is_empty()).collect();
        known.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
        let (text, mut roles, mut seats, mut words) = (fold(typed), Vec::new(), Vec::new(), String::new());
        let mut rest = text.as_str();
        while let Some(first) = rest.chars().next() {
            let letter = |c: char| c.is_ascii_alphabetic();
            let whole = |name: &str| {
                rest.strip_prefix(name).is_some_and(|after| {
                    !name.is_ascii()
                        || !(words.ends_with(letter) || after.strip_prefix('s').unwrap_or(after).starts_with(letter))
                })
            };
            let digits = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len());
            let taken = if let Some((name, role)) = known.iter().find(|(name, _)| whole(name)) {
                roles.push(*role);
                name.len()
            } else if digits > 0 {
                seats.push(crate::Seat::new(rest[..digits].parse().unwrap_or(usize::MAX))?.index());
                digits
            } else {
                words.push(first);
                first.len_utf8()
            };
            rest = &rest[taken..];
        }
        let denied = words.contains(['不', '非', '!'])
            || words.split(|c: char| !c.is_alphabetic()).any(|word| ["no", "not", "never"].contains(&word));
        let relative =
            ["later", "earlier", "next", "after", "before", "apart", "away", "left", "right", "后", "前", "隔"];
        ensure!(
            !relative.iter().any(|word| words.contains(word)),
            Input,
            "the rule \"{typed}\" must give seat numbers, not distances"
        );
        let largest = self.games().map(|game| game.len()).max().unwrap_or(0);
        if let Some(seat) = seats.iter().find(|&&seat| seat >= largest) {
            return Err(error!(
                Input,
                "the rule \"{typed}\" names seat {}, and no game here has more than {largest}",
                seat + 1
            ));
        }
        match (&roles[..], &seats[..]) {
            (&[role], &[seat]) => Ok(Claim::Rule { given: None, then: (role, seat), denied }),
            (&[a, b], &[i, j]) if i != j => Ok(Claim::Rule { given: Some((a, i)), then: (b, j), denied }),
            _ => Err(error!(
                Input,
                "the rule \"{typed}\" must name a role and its seat, or two roles and their two seats"
            )
            .with_hint(format!(
                "as in \"police at 12 means a killer at 9\"; this history's roles are: {}",
                self.role_names.all().join(", ")
            ))),
        }
    }

    pub(crate) fn player_claim(&self, player: &str, role: &str) -> Result<Claim> {
        ensure!(!self.player_names.spelt.is_empty(), Input, "this history names no players");
        let player = names::find("player", player, &self.player_names.all())? as u32;
        Ok(Claim::Player { player, role: names::find("role", role, &self.role_names.all())? as u16 })
    }

    /// For each game that tries a claim: whether it came true, and its fair chance as a fraction.
    fn trials<'a>(&'a self, claim: Claim, roles: &'a [u16]) -> impl Iterator<Item = (bool, (usize, usize))> + 'a {
        self.games().filter_map(move |game| {
            let deal = &roles[game.clone()];
            let (given, (role, seat)) = match claim {
                Claim::Rule { given, then, .. } => (given, then),
                Claim::Player { player, role } => {
                    (None, (role, self.players[game].iter().position(|&other| other == player)?))
                }
            };
            given.is_none_or(|(role, seat)| deal.get(seat) == Some(&role)).then_some(())?;
            let cards = deal.iter().filter(|&&card| card == role).count()
                - usize::from(given.is_some_and(|(other, _)| other == role));
            Some((*deal.get(seat)? == role, (cards, deal.len() - usize::from(given.is_some()))))
        })
    }

    /// Tests `claims` and nothing else. Together they raise a false alarm with a chance of at most `alpha`.
    pub(crate) fn test(&self, claims: &[Claim], alpha: f64) -> Result<Report> {
        check_alpha(alpha)?;
        ensure!((1..=MAX_CLAIMS).contains(&claims.len()), Input, "give 1 to {MAX_CLAIMS} claims");
        let (layout, mut report) = (Layout::new(self), Report::new(self, alpha));
        // With several claims, half of alpha goes to each alone and half to all of them together.
        let shares = if claims.len() == 1 { 1.0 } else { 2.0 * claims.len() as f64 };
        let tested: Vec<(Finding, bool, String)> =
            claims.par_iter().map(|&claim| self.test_one(claim, shares, alpha)).collect();
        let testable = tested.iter().any(|(_, testable, _)| *testable);
        report.could_have_missed = tested.iter().take(3).map(|(_, _, missed)| missed.clone()).collect();
        report
            .could_have_missed
            .push("Nothing but the claims was tested. Run without them to search for other patterns.".to_owned());
        report.claims = tested.into_iter().map(|(finding, ..)| finding).collect();
        report.claims.extend((claims.len() > 1).then(|| self.test_together(claims, alpha, layout.seed)));
        report.p = report.claims.iter().map(|claim| claim.p).min_by(f64::total_cmp);
        report.warnings = warnings::about(&layout);
        if self.ends.len() >= FEWEST_GAMES {
            report.findings = report.claims.iter().filter(|claim| claim.p <= alpha).cloned().collect();
            report.verdict = match (report.findings.is_empty(), testable) {
                (false, _) => Verdict::Biased,
                (true, true) => Verdict::NoEvidence,
                (true, false) => Verdict::TooFew,
            };
        }
        Ok(report)
    }

    /// The finding, whether any result could have passed alpha, and what could have been missed.
    fn test_one(&self, claim: Claim, shares: f64, alpha: f64) -> (Finding, bool, String) {
        let (mut chances, mut hits) = (BTreeMap::<(usize, usize), u64>::new(), 0);
        for (hit, chance) in self.trials(claim, &self.roles) {
            *chances.entry(chance).or_default() += 1;
            hits += usize::from(hit);
        }
        let games = chances.values().sum::<u64>() as f64;
        let due: f64 = chances.iter().map(|(&(cards, seats), &games)| games as f64 * cards as f64 / seats as f64).sum();
        let (least, mass) = distribution(&chances);
        let p_of = |hits: usize| {
            let tail = |keep: &dyn Fn(usize) -> bool| {
                (least..).zip(&mass).filter(|(count, _)| keep(*count)).map(|(_, mass)| mass).sum::<f64>()
            };
            (2.0 * shares * tail(&|count| count <= hits).min(tail(&|count| count >= hits))).clamp(1e-15, 1.0)
        };
        let name = |role: u16| self.role_names.name(role.into()).to_owned();
        let mut finding = Finding {
            code: "claim",
            p: p_of(hits),
            observed: Some(hits as f64),
            expected: Some(due),
            ..Finding::default()
        };
        let what = match claim {
            Claim::Rule { given, then, .. } => {
                (finding.roles, finding.seats) =
                    given.into_iter().chain([then]).map(|(role, seat)| (name(role), seat + 1)).unzip();
                let start = given.map_or("Seat".to_owned(), |(role, seat)| {
                    format!("With {} in seat {}, seat", name(role), seat + 1)
                });
                format!("{start} {} being {}", then.1 + 1, name(then.0))
            }
            Claim::Player { player, role } => {
                let player = self.player_names.name(player as usize);
                (finding.roles, finding.player) = (vec![name(role)], Some(player.to_owned()));
                format!("Player {player} being {}", name(role))
            }
        };
        let (share, chance) = (hits as f64 / games.max(1.0), due / games.max(1.0));
        finding.message = format!(
            "{what}: {hits} of {games} games ({}); fair is {}. {}",
            percent(share),
            percent(chance),
            judgement(finding.p, alpha, hits as f64 - due)
        );
        if matches!(claim, Claim::Rule { denied, .. } if finding.p <= alpha && denied == (hits as f64 > due)) {
            finding.message += " It is the opposite of what the rule says.";
        }
        let testable = p_of(least).min(p_of(least + mass.len() - 1)) <= alpha;
        (finding, testable, limit_of_sight(&what, chance, detectable(chance, games, alpha / shares)))
    }

    /// A theory of many weak rules can show in their sum. Rules share games, so the sum is ranked among reshuffles.
    fn test_together(&self, claims: &[Claim], alpha: f64, seed: u64) -> Finding {
        let excess = |roles: &[u16]| -> f64 {
            let of = |&claim: &Claim| {
                let sign = if matches!(claim, Claim::Rule { denied: true, .. }) { -1.0 } else { 1.0 };
                sign * self
                    .trials(claim, roles)
                    .map(|(hit, (cards, seats))| f64::from(hit) - cards as f64 / seats as f64)
                    .sum::<f64>()
            };
            claims.iter().map(of).sum()
        };
        let (real, rounds, mut random) =
            (excess(&self.roles), (8.0 / alpha).max(400.0) as usize - 1, fastrand::Rng::with_seed(seed));
        let beats = |seed: &u64| {
            let (mut roles, mut random) = (self.roles.clone(), fastrand::Rng::with_seed(*seed));
            self.games().for_each(|game| random.shuffle(&mut roles[game]));
            excess(&roles).abs() >= real.abs() - 1e-9
        };
        let beaten = (0..rounds).map(|_| random.u64(..)).collect::<Vec<u64>>().into_par_iter().filter(beats).count();
        let p = (2.0 * (1 + beaten) as f64 / (1 + rounds) as f64).min(1.0);
        let message = format!(
            "All together, the claims came true {:.0} times {} than fair dealing gives. {}",
            real.abs(),
            if real < 0.0 { "fewer" } else { "more" },
            judgement(p, alpha, real)
        );
        Finding { code: "claims_together", message, p, ..Finding::default() }
    }
}

fn judgement(p: f64, alpha: f64, excess: f64) -> &'static str {
    match (p <= alpha, excess > 0.0) {
        (true, true) => "That is too often for chance.",
        (true, false) => "That is too seldom for chance.",
        (false, _) => "Chance can explain that.",
    }
}

/// The exact distribution of the number of hits, as its least count and the chances from there up.
fn distribution(chances: &BTreeMap<(usize, usize), u64>) -> (usize, Vec<f64>) {
    let (mut least, mut mass) = (0, vec![1.0]);
    for (&(cards, seats), &games) in chances {
        let Ok(binomial) = Binomial::new(cards as f64 / seats as f64, games) else { continue };
        let (skipped, part) = trimmed((0..=games).map(|hits| binomial.pmf(hits)).collect());
        let mut sum = vec![0.0; mass.len() + part.len() - 1];
        for (at, first) in mass.iter().enumerate() {
            sum[at..].iter_mut().zip(&part).for_each(|(total, second)| *total += first * second);
        }
        let (more, sum) = trimmed(sum);
        (least, mass) = (least + skipped + more, sum);
    }
    (least, mass)
}

/// Drops tails too thin to matter, which keeps the work near linear in the number of games.
fn trimmed(mass: Vec<f64>) -> (usize, Vec<f64>) {
    let matters = |chance: &f64| *chance > 1e-24;
    let (first, last) = (mass.iter().position(matters).unwrap_or(0), mass.iter().rposition(matters).unwrap_or(0));
    (first, mass[first..=last].to_vec())
}
