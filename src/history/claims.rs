//! Claims that were made beforehand. Each is tested alone and exactly, which takes far fewer games than a search.

use std::collections::BTreeMap;

use rayon::prelude::*;
use statrs::distribution::{Binomial, Discrete};

use super::layout::Layout;
use super::remarks::{BlindSpot, Judgement, Share, Statement, Topic, whole};
use super::report::{FEWEST_GAMES, Figures, Finding, Report, Verdict};
use super::summary::blind_spot;
use super::{History, check_alpha};
use crate::base::error::{Result, ensure, problems};
use crate::base::message::message;
use crate::base::role::{self, Role};
use crate::base::text::names;
use crate::base::text::names::fold;

problems! {
    enum Problem<'a> {
        Input: RuleGivesDistance { typed: &'a str },
        Input: RuleSeatTooHigh { typed: &'a str, seat: usize, largest: usize },
        Input: RuleNotUnderstood { typed: &'a str },
        Input: HistoryNamesNobody,
        Input: ClaimCount { most: usize },
    }
}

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
        let text = fold(typed);
        let mut roles = Vec::new();
        let mut seats = Vec::new();
        let mut words = String::new();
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
                seats.push(crate::base::seat::Seat::new(rest[..digits].parse().unwrap_or(usize::MAX))?.index());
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
        ensure!(!relative.iter().any(|word| words.contains(word)), Problem::RuleGivesDistance { typed });
        let largest = self.games().map(|game| game.len()).max().unwrap_or(0);
        if let Some(seat) = seats.iter().find(|&&seat| seat >= largest) {
            return Err(Problem::RuleSeatTooHigh { typed, seat: seat + 1, largest }.error());
        }
        match (&roles[..], &seats[..]) {
            (&[role], &[seat]) => Ok(Claim::Rule { given: None, then: (role, seat), denied }),
            (&[a, b], &[i, j]) if i != j => Ok(Claim::Rule { given: Some((a, i)), then: (b, j), denied }),
            _ => Err(Problem::RuleNotUnderstood { typed }
                .error()
                .with_hint(message!("history-rule-example", known = self.role_names.all()))),
        }
    }

    pub(crate) fn player_claim(&self, player: &str, role: &str) -> Result<Claim> {
        ensure!(!self.player_names.spelt.is_empty(), Problem::HistoryNamesNobody);
        let player = names::find("player", player, &self.player_names.all())? as u32;
        Ok(Claim::Player { player, role: role::find("role", role, &self.role_names.all())? as u16 })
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
            if given.is_some_and(|(role, seat)| deal.get(seat) != Some(&role)) {
                return None;
            }
            let cards = deal.iter().filter(|&&card| card == role).count()
                - usize::from(given.is_some_and(|(other, _)| other == role));
            Some((*deal.get(seat)? == role, (cards, deal.len() - usize::from(given.is_some()))))
        })
    }

    /// Tests `claims` and nothing else. Together they raise a false alarm with a chance of at most `alpha`.
    pub(crate) fn test(&self, claims: &[Claim], alpha: f64) -> Result<Report> {
        check_alpha(alpha)?;
        ensure!((1..=MAX_CLAIMS).contains(&claims.len()), Problem::ClaimCount { most: MAX_CLAIMS });
        let layout = Layout::new(self);
        let mut report = Report::new(&layout, alpha);
        // With several claims, half of alpha goes to each alone and half to all of them together.
        let shares = if claims.len() == 1 { 1.0 } else { 2.0 * claims.len() as f64 };
        let tested: Vec<(Finding, bool, BlindSpot)> =
            claims.par_iter().map(|&claim| self.test_one(claim, shares, alpha)).collect();
        let testable = tested.iter().any(|(_, testable, _)| *testable);
        report.could_have_missed = tested.iter().take(3).map(|(_, _, missed)| missed.clone()).collect();
        report.could_have_missed.push(BlindSpot::OnlyClaimsTested);
        report.claims = tested.into_iter().map(|(finding, ..)| finding).collect();
        if claims.len() > 1 {
            report.claims.push(self.test_together(claims, alpha, layout.seed));
        }
        report.p = report.claims.iter().map(|claim| claim.figures.p).min_by(f64::total_cmp);

        if self.ends.len() >= FEWEST_GAMES {
            report.findings = report.claims.iter().filter(|claim| claim.figures.p <= alpha).cloned().collect();
            report.verdict = match (report.findings.is_empty(), testable) {
                (false, _) => Verdict::Biased,
                (true, true) => Verdict::NoEvidence,
                (true, false) => Verdict::TooFew,
            };
        }
        Ok(report)
    }

    /// The finding, whether any result could have passed alpha, and what could have been missed.
    fn test_one(&self, claim: Claim, shares: f64, alpha: f64) -> (Finding, bool, BlindSpot) {
        let mut chances: BTreeMap<(usize, usize), u64> = BTreeMap::new();
        let mut hits = 0;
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
        let p = p_of(hits);
        let (topic, figures) = self.topic(claim);
        let figures = Figures { p, observed: Some(hits as f64), expected: Some(due), ..figures };
        let excess = hits as f64 - due;
        let against_rule = matches!(claim, Claim::Rule { denied, .. } if denied == (excess > 0.0));
        let fair = Share(due / games.max(1.0));
        let statement = Statement::ClaimTested {
            topic: topic.clone(),
            seen: hits as u64,
            games: whole(games),
            share: Share(hits as f64 / games.max(1.0)),
            fair,
            judgement: judge(p <= alpha, excess, against_rule),
        };
        let testable = p_of(least).min(p_of(least + mass.len() - 1)) <= alpha;
        (Finding { code: "claim", statement, figures }, testable, blind_spot(topic, fair.0, games, alpha / shares))
    }

    /// What a claim is about, for a person and for a program.
    fn topic(&self, claim: Claim) -> (Topic, Figures) {
        let name = |role: u16| self.role_names.name(role.into()).to_owned();
        match claim {
            Claim::Rule { given, then, .. } => {
                let (roles, seats) = given.into_iter().chain([then]).map(|(role, seat)| (name(role), seat + 1)).unzip();
                let role = Role::new(name(then.0));
                let seat = then.1 + 1;
                let topic = match given {
                    Some((other, given)) => {
                        Topic::SeatBeingGiven { other: Role::new(name(other)), given: given + 1, seat, role }
                    }
                    None => Topic::SeatBeing { seat, role },
                };
                (topic, Figures { roles, seats, ..Figures::default() })
            }
            Claim::Player { player, role } => {
                let player = self.player_names.name(player as usize).to_owned();
                let figures = Figures { roles: vec![name(role)], player: Some(player.clone()), ..Figures::default() };
                (Topic::PlayerBeing { player, role: Role::new(name(role)) }, figures)
            }
        }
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
        let real = excess(&self.roles);
        let rounds = (8.0 / alpha).max(400.0) as usize - 1;
        let mut random = fastrand::Rng::with_seed(seed);
        let beats = |seed: &u64| {
            let mut roles = self.roles.clone();
            let mut random = fastrand::Rng::with_seed(*seed);
            self.games().for_each(|game| random.shuffle(&mut roles[game]));
            excess(&roles).abs() >= real.abs() - 1e-9
        };
        let beaten = (0..rounds).map(|_| random.u64(..)).collect::<Vec<u64>>().into_par_iter().filter(beats).count();
        let p = (2.0 * (1 + beaten) as f64 / (1 + rounds) as f64).min(1.0);
        let judgement = judge(p <= alpha, real, false);
        let statement = match real < 0.0 {
            true => Statement::ClaimsTrueFewer { excess: whole(-real), judgement },
            false => Statement::ClaimsTrueMore { excess: whole(real), judgement },
        };
        Finding { code: "claims_together", statement, figures: Figures { p, ..Figures::default() } }
    }
}

fn judge(passes: bool, excess: f64, against_rule: bool) -> Judgement {
    match (excess > 0.0, against_rule) {
        _ if !passes => Judgement::WithinChance,
        (true, false) => Judgement::TooOften,
        (true, true) => Judgement::TooOftenAgainstRule,
        (false, false) => Judgement::TooSeldom,
        (false, true) => Judgement::TooSeldomAgainstRule,
    }
}

/// The exact distribution of the number of hits, as its least count and the chances from there up.
fn distribution(chances: &BTreeMap<(usize, usize), u64>) -> (usize, Vec<f64>) {
    let mut least = 0;
    let mut mass = vec![1.0];
    for (&(cards, seats), &games) in chances {
        let binomial = Binomial::new(cards as f64 / seats as f64, games).expect("no role has more cards than seats");
        let (skipped, part) = trimmed((0..=games).map(|hits| binomial.pmf(hits)).collect());
        let mut sum = vec![0.0; mass.len() + part.len() - 1];
        for (at, first) in mass.iter().enumerate() {
            sum[at..].iter_mut().zip(&part).for_each(|(total, second)| *total += first * second);
        }
        let (more, sum) = trimmed(sum);
        least += skipped + more;
        mass = sum;
    }
    (least, mass)
}

/// Drops tails too thin to matter, which keeps the work near linear in the number of games.
fn trimmed(mass: Vec<f64>) -> (usize, Vec<f64>) {
    let matters = |chance: &f64| *chance > 1e-24;
    let first = mass.iter().position(matters).unwrap_or(0);
    let last = mass.iter().rposition(matters).unwrap_or(0);
    (first, mass[first..=last].to_vec())
}
