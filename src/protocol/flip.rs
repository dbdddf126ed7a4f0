//! The moderator's signed word on one seat's true role, given during play (spec/protocol.md, "Flips").

use crate::base::digest::{Digest, hash};
use crate::base::keys::{SecretKey, Signature};
use crate::base::seat::Seat;
use crate::base::text::Text;

/// One seat's true role, signed by the moderator before the reveal. Its text form is a token.
///
/// A flip is for posting in public. Unlike a [`Card`](crate::Card), it would prove a role to whoever was shown it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flip {
    pub(crate) deal: Digest,
    pub(crate) seat: Seat,
    pub(crate) role: Text,
    pub(crate) signature: Signature,
}

impl Flip {
    pub(crate) fn sign(key: &SecretKey, deal: Digest, seat: Seat, role: Text) -> Self {
        let signature = key.sign(&Self::digest(deal, seat, &role));
        Self { deal, seat, role, signature }
    }

    fn digest(deal: Digest, seat: Seat, role: &Text) -> Digest {
        hash!("flip"; deal, seat, role)
    }

    /// The seat that is flipped.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The role that it announces. Anyone can write a flip: an audit checks its signature.
    pub fn role(&self) -> &Text {
        &self.role
    }
}
