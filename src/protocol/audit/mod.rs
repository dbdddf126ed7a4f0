//! From a record and pins to a verdict (spec/protocol.md, "The audit").

mod checks;
pub(crate) mod finding;
pub(crate) mod pins;

use serde::Serialize;

use crate::base::text::Text;
use crate::protocol::record::digests::{Digests, Signed};
use crate::protocol::record::outcome::Outcome;
use crate::protocol::record::{Record, Stage};
use finding::{Fault, Finding, Verdict};
use pins::{Compared, Pin, Pins, Status};

/// Why nobody could have chosen a verified deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Protection {
    /// Nobody chose the deal, if one sealed seat made its seal itself and opened it only for this roster.
    Seal,
    /// The roster was posted before the beacon's round, which nobody could foresee.
    Beacon,
}

/// What [`audit`] found.
#[derive(Clone, Debug)]
pub struct Audit {
    verdict: Verdict,
    findings: Vec<Finding>,
    protected_by: Vec<Protection>,
    pub(crate) compared: Vec<Compared>,
    /// What the secret deals, or would have dealt, once a sound record shows it.
    pub(crate) outcome: Option<Outcome>,
}

/// Recomputes a game from its record, and compares it with what was seen during play.
pub fn audit(record: &Record, pins: &Pins) -> Audit {
    let digests = record.digests();
    let forged = record.signed(&digests).into_iter().filter(|signed| !signed.holds());
    let mut audit = judge(record, &digests, forged, pins);
    audit.findings.extend(checks::warnings(record));
    audit
}

/// The audit, given the signatures that fail. A season checks those in batches and shares the rest.
pub(crate) fn judge(record: &Record, digests: &Digests, forged: impl Iterator<Item = Signed>, pins: &Pins) -> Audit {
    let mut findings = checks::tampering(record, digests, forged);
    let (mut outcome, mut compared) = (None, Vec::new());
    // An edited record is nobody's statement, so nothing in it is held against anyone.
    if findings.is_empty() {
        (findings, outcome) = checks::rigging(record, digests);
        compared.extend(pins.0.iter().map(|pin| pin.compare(record, digests, outcome.as_ref())));
        let differing = compared.iter().filter(|compared| compared.status == Status::Mismatch);
        findings.extend(
            differing.map(|compared| Finding::new(Fault::PinMismatch, compared.pin.seat()).with(&compared.detail)),
        );
    }
    let verdict = findings.iter().filter_map(Finding::verdict).min().unwrap_or(match record.stage() {
        Stage::Revealed => Verdict::Verified,
        Stage::Void => Verdict::Void,
        Stage::Committed | Stage::Closed | Stage::Dealt => Verdict::Unfinished,
    });
    let protected_by = if verdict == Verdict::Verified { protections(record, pins) } else { Vec::new() };
    Audit { verdict, findings, protected_by, compared, outcome }
}

// A deal pin earns nothing: it is posted when the seed is already known.
fn protections(record: &Record, pins: &Pins) -> Vec<Protection> {
    let pinned = |is: fn(&Pin) -> bool| pins.0.iter().any(is);
    let roster = pinned(|pin| matches!(pin, Pin::Roster(_)));
    // A keyed seat's opening is signed for one roster, so with it the commitment alone ties the rest down.
    let holds = |seat| roster || (record.terms.key(seat).is_some() && pinned(|pin| matches!(pin, Pin::Commitment(_))));
    let beacon = record.terms.beacon.is_some() && roster && pinned(|pin| matches!(pin, Pin::RosterPosted(_)));
    [record.sealed().any(holds).then_some(Protection::Seal), beacon.then_some(Protection::Beacon)]
        .into_iter()
        .flatten()
        .collect()
}

impl Audit {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Each fault and warning.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// What rules out a chosen deal. When this is empty, even a verified deal may have been chosen.
    pub fn protected_by(&self) -> &[Protection] {
        &self.protected_by
    }

    /// The true roles in seat order, then any spare cards. Only a verified game has them.
    pub fn roles(&self) -> Option<&[Text]> {
        self.outcome.as_ref().filter(|_| self.verdict == Verdict::Verified).map(|outcome| outcome.roles.as_slice())
    }
}
