//! What an audit can find, how grave each thing is, and whom it blames.

use serde::Serialize;

use crate::base::lang::{Lang, say};
use crate::base::seat::Seat;

/// An audit's result. The first that applies, in this order, is the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// Not a record. [`Record::from_json`](crate::Record::from_json) refuses these, so no audit returns it.
    Malformed,
    /// Changed after it was signed. Anyone could have done it.
    Tampered,
    /// The moderator signed something false.
    Rigged,
    /// The record differs from a pin. That rests on the word of whoever gave the pin.
    Mismatch,
    /// The game was abandoned, and nothing is wrong with its record.
    Void,
    /// The game has not ended, and nothing is wrong so far.
    Unfinished,
    /// Everything recomputes. See [`Audit::protected_by`](crate::Audit::protected_by) for what that is worth.
    Verified,
}

impl Verdict {
    pub(crate) const ALL: [Self; 7] =
        [Self::Verified, Self::Void, Self::Unfinished, Self::Mismatch, Self::Rigged, Self::Tampered, Self::Malformed];

    /// The stable name, as JSON output spells it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Malformed => "malformed",
            Self::Tampered => "tampered",
            Self::Rigged => "rigged",
            Self::Mismatch => "mismatch",
            Self::Void => "void",
            Self::Unfinished => "unfinished",
            Self::Verified => "verified",
        }
    }
}

/// One kind of thing that can be wrong with a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    WrongCommitment,
    BadSignature,
    StrayOpening,
    FalseOpening,
    ShutSeal,
    BadBeacon,
    EnvelopeCount,
    WrongSecret,
    WrongSetup,
    WrongEnvelope,
    WrongRoles,
    WrongDraws,
    PinMismatch,
    UntidyNonce,
    MixedScripts,
    EnvelopesUnchecked,
}

impl Fault {
    /// The stable code, and the verdict that the fault forces. A warning forces none.
    fn class(self) -> (&'static str, Option<Verdict>) {
        let (tampered, rigged) = (Some(Verdict::Tampered), Some(Verdict::Rigged));
        match self {
            Self::WrongCommitment => ("wrong_commitment", tampered),
            Self::BadSignature => ("bad_signature", tampered),
            Self::StrayOpening => ("stray_opening", tampered),
            Self::FalseOpening => ("false_opening", rigged),
            Self::ShutSeal => ("shut_seal", rigged),
            Self::BadBeacon => ("bad_beacon", rigged),
            Self::EnvelopeCount => ("envelope_count", rigged),
            Self::WrongSecret => ("wrong_secret", rigged),
            Self::WrongSetup => ("wrong_setup", rigged),
            Self::WrongEnvelope => ("wrong_envelope", rigged),
            Self::WrongRoles => ("wrong_roles", rigged),
            Self::WrongDraws => ("wrong_draws", rigged),
            Self::PinMismatch => ("pin_mismatch", Some(Verdict::Mismatch)),
            Self::UntidyNonce => ("untidy_nonce", None),
            Self::MixedScripts => ("mixed_scripts", None),
            Self::EnvelopesUnchecked => ("envelopes_unchecked", None),
        }
    }

    fn describe(self, lang: Lang) -> String {
        match self {
            Self::WrongCommitment => say!(lang, "the terms do not give the stated commitment", "条款算不出所写的承诺"),
            Self::BadSignature => say!(lang, "a signature does not fit what it signs", "签名与内容不符"),
            Self::StrayOpening => say!(
                lang,
                "an opening that the moderator never signed fits no seal",
                "一份未经法官签名的开封对不上任何封条"
            ),
            Self::FalseOpening => {
                say!(lang, "the moderator accepted an opening that fits no seal", "法官接受了对不上封条的开封")
            }
            Self::ShutSeal => say!(lang, "the moderator dealt while a seal was still shut", "法官在封条未开时就发了牌"),
            Self::BadBeacon => say!(
                lang,
                "the moderator dealt from a value that the beacon never gave for that round",
                "法官所用的值不是信标该轮的值"
            ),
            Self::EnvelopeCount => {
                say!(lang, "the deal does not have one envelope for each keyed seat", "信封数量与持钥座位数不符")
            }
            Self::WrongSecret => {
                say!(lang, "the secret shown is not the one committed to", "公开的秘密不是当初承诺的那个")
            }
            Self::WrongSetup => {
                say!(lang, "the setup shown is not the one committed to", "公开的板子不是当初承诺的那个")
            }
            Self::WrongEnvelope => {
                say!(lang, "an envelope does not hold what the secret deals", "信封里的身份与算出的不符")
            }
            Self::WrongRoles => {
                say!(lang, "the roles revealed are not the ones that the secret deals", "公开的身份与算出的不符")
            }
            Self::WrongDraws => {
                say!(lang, "the draws revealed are not the ones that the secret gives", "公开的抽签结果与算出的不符")
            }
            Self::PinMismatch => say!(lang, "the record differs from what you gave", "记录与你提供的内容不符"),
            Self::UntidyNonce => say!(
                lang,
                "a nonce is not in its tidy spelling, so check that it is exactly what was sent",
                "随机数不是规范写法，请核对是否与原文完全一致"
            ),
            Self::MixedScripts => say!(
                lang,
                "a nonce mixes look-alike alphabets, so it may not be what it seems",
                "随机数混用了形近的字母，可能并非看上去的样子"
            ),
            Self::EnvelopesUnchecked => say!(
                lang,
                "the setup stays closed, so the envelopes and roles are not checked",
                "板子未公开，信封和身份未经核对"
            ),
        }
    }
}

/// One thing that an audit found: a fault, or a warning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub(crate) fault: Fault,
    pub(crate) seat: Option<Seat>,
    /// What the fault was found in, with both values where two differ.
    pub(crate) detail: Option<String>,
}

impl Finding {
    pub(crate) fn new(fault: Fault, seat: Option<Seat>) -> Self {
        Self { fault, seat, detail: None }
    }

    pub(crate) fn with(mut self, detail: impl Into<String>) -> Self {
        self.detail = Some(detail.into());
        self
    }

    /// The stable name of what was found, such as `wrong_roles`.
    pub fn code(&self) -> &'static str {
        self.fault.class().0
    }

    /// The verdict that this finding alone would give: `None` for a warning. Only `Rigged` blames the moderator.
    pub fn verdict(&self) -> Option<Verdict> {
        self.fault.class().1
    }

    /// The seat concerned, if it is one seat.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// The finding in plain words.
    pub fn message(&self, lang: Lang) -> String {
        let seat = self.seat.map(|seat| say!(lang, "seat {seat}: ", "{seat}号：")).unwrap_or_default();
        let detail = self.detail.as_ref().map(|detail| format!(" ({detail})")).unwrap_or_default();
        format!("{seat}{}{detail}", self.fault.describe(lang))
    }
}
