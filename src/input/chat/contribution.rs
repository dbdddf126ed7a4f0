//! Reading one nonce or entry token, and whose it is.

use super::Event;
use super::left_out::Reason;
use super::lines::{self, Said};
use super::senders::{Doubt, Senders};
use crate::base::keys::Signature;
use crate::base::seat::Seat;
use crate::protocol::record::Record;
use crate::protocol::record::entry::Offer;
use crate::protocol::token::Token;

pub(super) struct Sent {
    pub(super) seat: Result<Seat, Doubt>,
    pub(super) offer: Offer,
    pub(super) signature: Option<Signature>,
    /// The sender's account, when the seat is known only by the sender's name.
    pub(super) account: Option<String>,
}

/// `None` if the event is no contribution to this game.
pub(super) fn read(event: &Event<'_>, record: &Record, senders: &Senders) -> Option<Result<Sent, Reason>> {
    let nonce = |seat: Result<Seat, Doubt>, text: &str, account: Option<String>| match text.parse() {
        Ok(nonce) => Ok(Sent { seat, offer: Offer::Nonce(nonce), signature: None, account }),
        Err(error) => Err(Reason::Unusable(error)),
    };
    Some(match &event.said {
        Said::Nonce(text) => nonce(senders.of(event.post), text, event.post.account.clone()),
        Said::Listed(line) => match senders.split(line) {
            Ok((seat, rest)) => nonce(Ok(seat), &lines::nonce(rest.trim_start()).unwrap_or(rest.to_owned()), None),
            Err(doubt) => nonce(Err(doubt), line, None),
        },
        Said::Token(Err(error), _) => Err(Reason::Typo(error.clone())),
        Said::Token(Ok(Token::Entry(entry)), listed) if entry.commitment == record.commitment() => {
            let row = entry.row.clone();
            let seat = entry.seat();
            let sender = listed
                .as_ref()
                .map_or_else(|| senders.of(event.post), |line| senders.split(line).map(|(seat, _)| seat));
            match (record.terms.key(seat), row.signature) {
                (Some(key), Some(signature)) if key.verifies(&row.digest(entry.commitment), &signature) => {
                    Ok(Sent { seat: Ok(seat), offer: row.offer, signature: row.signature, account: None })
                }
                // Anyone can write a token for a seat with no key, so only its sender shows whose it is.
                (None, None) if sender.is_err() || sender == Ok(seat) => {
                    Ok(Sent { seat: sender, offer: row.offer, signature: None, account: event.post.account.clone() })
                }
                _ => Err(Reason::WrongSender(seat)),
            }
        }
        _ => return None,
    })
}
