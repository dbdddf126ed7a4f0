//! What a log holds that was not taken, and why.

use serde_json::json;

use crate::base::error::{Error, printable};
use crate::base::locale::Locale;
use crate::base::message::{Message, ToValue, Value, message};
use crate::base::seat::Seat;
use crate::protocol::record::entry::Offer;

/// Something in the log that was not taken.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LeftOut {
    pub(crate) line: usize,
    pub(crate) sender: Option<String>,
    pub(crate) reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reason {
    TooEarly(Offer),
    TooLate(Offer),
    UnknownSender(Offer),
    AmbiguousSender(Offer),
    /// Two accounts have this seat's name.
    SharedName(Seat, [String; 2]),
    /// A token for this seat came from somebody else.
    WrongSender(Seat),
    Unsigned(Seat, Offer),
    SecondNonce(Seat, Offer),
    Unusable(Error),
    Typo(Error),
    /// The game would not take it.
    Refused(Error),
    /// This and more, past the most that are listed.
    Unlisted,
}

impl LeftOut {
    pub(crate) fn refused(line: usize, error: Error) -> Self {
        Self { line, sender: None, reason: Reason::Refused(error) }
    }

    /// Whether it may be some seat's entry, though it could not be put down to one.
    pub(crate) fn doubts_sender(&self) -> bool {
        use Reason::{AmbiguousSender, SharedName, UnknownSender, Unlisted, WrongSender};
        matches!(self.reason, UnknownSender(_) | AmbiguousSender(_) | SharedName(..) | WrongSender(_) | Unlisted)
    }

    pub(crate) fn json(&self, locale: Locale) -> serde_json::Value {
        let sender = self.sender.as_deref().map(printable);
        let message = printable(&locale.say(&self.reason));
        json!({"line": self.line, "sender": sender, "code": self.reason.code(), "message": message})
    }
}

impl ToValue for LeftOut {
    fn to_value(&self) -> Value {
        let Self { line, sender, reason } = self;
        Value::Message(match sender {
            Some(sender) => message!("chat-left-out-from", line, sender, reason),
            None => message!("chat-left-out", line, reason),
        })
    }
}

impl Reason {
    fn code(&self) -> &'static str {
        match self {
            Self::TooEarly(_) => "too_early",
            Self::TooLate(_) => "too_late",
            Self::UnknownSender(_) => "unknown_sender",
            Self::AmbiguousSender(_) | Self::SharedName(..) => "ambiguous_sender",
            Self::WrongSender(_) => "wrong_sender",
            Self::Unsigned(..) => "unsigned",
            Self::SecondNonce(..) => "second_nonce",
            Self::Unusable(_) => "unusable",
            Self::Typo(_) => "typo",
            Self::Refused(_) => "refused",
            Self::Unlisted => "unlisted",
        }
    }
}

impl ToValue for Reason {
    fn to_value(&self) -> Value {
        Value::Message(match self {
            Self::TooEarly(offer) => message!("chat-too-early", offer = named(offer)),
            Self::TooLate(offer) => message!("chat-too-late", offer = named(offer)),
            Self::UnknownSender(offer) => message!("chat-unknown-sender", offer = named(offer)),
            Self::AmbiguousSender(offer) => message!("chat-ambiguous-sender", offer = named(offer)),
            Self::SharedName(seat, [first, second]) => message!("chat-shared-name", seat, first, second),
            Self::WrongSender(seat) => message!("chat-wrong-sender", seat),
            Self::Unsigned(seat, offer) => message!("chat-unsigned", seat, offer = named(offer)),
            Self::SecondNonce(seat, offer) => message!("chat-second-nonce", seat, offer = named(offer)),
            Self::Unlisted => message!("chat-unlisted"),
            Self::Unusable(error) | Self::Typo(error) | Self::Refused(error) => return error.to_value(),
        })
    }
}

fn named(offer: &Offer) -> Message {
    match offer {
        Offer::Nonce(nonce) => message!("chat-a-nonce", nonce = nonce.as_str()),
        Offer::Seal(_) => message!("chat-a-seal"),
    }
}
