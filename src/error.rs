//! The one error type: why a step was refused, and what to do about it.

use std::fmt;

/// The result of a step that can be refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What sort of refusal an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value or file cannot be used as given.
    Input,
    /// A record is not JSON, or breaks a shape rule.
    Malformed,
    /// A token was mistyped or cut short. This says nothing about anybody's honesty.
    Typo,
    /// The game has not reached this step, or has passed it.
    Stage,
    /// The step would contradict something that is already final.
    Conflict,
    /// A signature, seal, card or beacon round does not check out.
    Invalid,
    /// A file, store, network or random generator failed.
    System,
}

impl ErrorKind {
    /// The stable name of this kind, as JSON output spells it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Input => "input",
            Self::Malformed => "malformed",
            Self::Typo => "typo",
            Self::Stage => "stage",
            Self::Conflict => "conflict",
            Self::Invalid => "invalid",
            Self::System => "system",
        }
    }

    pub(crate) fn error(self, message: impl fmt::Display) -> Error {
        Error { kind: self, message: printable(&message.to_string()), hint: None }
    }
}

/// A refusal. A step that returns one has changed nothing. Its text is safe to print on a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    hint: Option<String>,
}

impl Error {
    /// What sort of refusal this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What to try instead, when there is a good guess.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    pub(crate) fn with_hint(mut self, hint: impl fmt::Display) -> Self {
        self.hint = Some(printable(&hint.to_string()));
        self
    }

    /// Names the place where the error arose.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.message = printable(&format!("{place}: {}", self.message));
        self
    }

    pub(crate) fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.kind = kind;
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Spells out whatever could steer a terminal, and shortens the middle of a long quotation.
pub(crate) fn printable(text: &str) -> String {
    const HALF: usize = 600;
    let length = text.chars().count();
    let mut out = String::new();
    for (index, c) in text.chars().enumerate() {
        if index >= HALF && index + HALF < length {
            if index == HALF {
                out.push('…');
            }
        } else if crate::text::is_forbidden(c) {
            out.push_str(&format!("<U+{:04X}>", u32::from(c)));
        } else {
            out.push(c);
        }
    }
    out
}

/// Builds an [`Error`] of the named kind from a format string.
macro_rules! error {
    ($kind:ident, $($message:tt)+) => { $crate::error::ErrorKind::$kind.error(format!($($message)+)) };
}

/// Returns an [`Error`] of the named kind unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $kind:ident, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::error::error!($kind, $($message)+));
        }
    };
}

pub(crate) use {ensure, error};
