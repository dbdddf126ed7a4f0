//! What a test of a history comes to.

use std::fmt;

use serde::Serialize;

use super::History;

/// With fewer games nothing is tested.
pub(super) const FEWEST_GAMES: usize = 10;
/// With fewer games a pattern can be found, but finding none says nothing.
pub(super) const FEWEST_TO_CLEAR: usize = 30;

/// The verdict on a history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// Fair dealing would rarely give a history as patterned as this.
    Biased,
    /// Nothing stands out. A smaller bias could still be there.
    NoEvidence,
    /// There are too few games to say.
    TooFew,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Finding {
    pub(crate) code: &'static str,
    pub(crate) message: String,
    /// Corrected for everything that was looked at.
    pub(crate) p: f64,
    pub(crate) roles: Vec<String>,
    pub(crate) seats: Vec<usize>,
    pub(crate) player: Option<String>,
    pub(crate) table_size: Option<usize>,
    pub(crate) observed: Option<f64>,
    pub(crate) expected: Option<f64>,
}

/// Counts at one table size, to draw.
#[derive(Clone, Debug)]
pub(crate) struct Chart {
    pub(crate) seats: usize,
    pub(crate) games: usize,
    pub(crate) bars: Vec<Bars>,
    pub(crate) maps: Vec<HeatMap>,
}

/// The games in which each seat had a role.
#[derive(Clone, Debug)]
pub(crate) struct Bars {
    pub(crate) role: String,
    pub(crate) counts: Vec<f64>,
    pub(crate) mean: f64,
    pub(crate) deviation: f64,
}

/// Each pair of seats' signed surprise, row by row, for the real history and for one fair reshuffle of it.
#[derive(Clone, Debug)]
pub(crate) struct HeatMap {
    pub(crate) roles: [String; 2],
    pub(crate) real: Vec<f64>,
    pub(crate) fair: Vec<f64>,
}

/// A report. It prints in plain words, and serialises as `fairseat history --json` prints it.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub(crate) verdict: Verdict,
    pub(crate) games: usize,
    pub(crate) alpha: f64,
    pub(crate) p: Option<f64>,
    pub(crate) reshuffles: usize,
    /// Only what passes alpha, strongest first.
    pub(crate) findings: Vec<Finding>,
    /// The claims that were tested, whatever came of them.
    pub(crate) claims: Vec<Finding>,
    pub(crate) comparisons: Vec<String>,
    pub(crate) could_have_missed: Vec<String>,
    pub(crate) layouts: Vec<String>,
    pub(crate) warnings: Vec<String>,
    #[serde(skip)]
    pub(crate) charts: Vec<Chart>,
}

/// A share as a percentage, with a decimal only where it has one.
pub(crate) fn percent(share: f64) -> String {
    let digits = if share < 0.001 { 2 } else { 1 };
    format!("{:.digits$}", 100.0 * share.abs()).trim_end_matches('0').trim_end_matches('.').to_owned() + "%"
}

impl Report {
    pub(super) fn new(history: &History, alpha: f64) -> Self {
        Self {
            verdict: Verdict::TooFew,
            games: history.ends.len(),
            alpha,
            p: None,
            reshuffles: 0,
            findings: Vec::new(),
            claims: Vec::new(),
            comparisons: Vec::new(),
            could_have_missed: vec!["With so few games, almost any bias would go unseen.".to_owned()],
            layouts: Vec::new(),
            warnings: Vec::new(),
            charts: Vec::new(),
        }
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    pub(crate) fn headline(&self) -> (&'static str, String) {
        let (games, alpha) = (self.games, percent(self.alpha));
        match (self.verdict, self.claims.is_empty()) {
            (Verdict::Biased, true) => (
                "BIASED",
                format!(
                    "fair dealing gives a pattern as strong as the one in these {games} games at most {alpha} of the time, however hard one looks."
                ),
            ),
            (Verdict::Biased, false) => (
                "BIASED",
                format!(
                    "these {games} games differ from fair dealing where the claim said to look. Chance does that at most {alpha} of the time."
                ),
            ),
            (Verdict::NoEvidence, true) => (
                "NO EVIDENCE",
                format!(
                    "these {games} games show no pattern beyond what fair dealing gives. That does not prove them fair."
                ),
            ),
            (Verdict::NoEvidence, false) => (
                "NO EVIDENCE",
                format!("these {games} games do not bear the claim out. That does not prove them fair."),
            ),
            (Verdict::TooFew, _) => ("TOO FEW", format!("with {games} games, nothing can be said either way.")),
        }
    }

    /// The report below its first line, as titled lists. Text and HTML are both made from these.
    pub(crate) fn sections(&self) -> Vec<(String, Vec<String>)> {
        let messages = |findings: &[Finding]| findings.iter().map(|finding| finding.message.clone()).collect();
        let sections: [(&str, Vec<String>); 6] = [
            ("Warnings", self.warnings.clone()),
            ("What stands out", if self.claims.is_empty() { messages(&self.findings) } else { Vec::new() }),
            ("The claims (fair only if made before seeing these games)", messages(&self.claims)),
            ("Against fair dealing", self.comparisons.clone()),
            ("What this many games could have missed", self.could_have_missed.clone()),
            ("What was read", self.layouts.clone()),
        ];
        sections
            .into_iter()
            .filter(|(_, lines)| !lines.is_empty())
            .map(|(title, lines)| (title.to_owned(), lines))
            .collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (word, summary) = self.headline();
        crate::base::text::outline(f, word, &summary, &self.sections())
    }
}
