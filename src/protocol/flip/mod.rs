//! The moderator's signed word on one seat's true role, given during play (spec/protocol.md, "Flips").

#[cfg(test)]
mod vectors;

use crate::base::digest::{Digest, hash};
use crate::base::keys::{PublicKey, SecretKey, Signature};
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
        let unsigned = Self { deal, seat, role, signature: Signature::BLANK };
        Self { signature: key.sign(&unsigned.digest()), ..unsigned }
    }

    pub(crate) fn digest(&self) -> Digest {
        hash!("flip"; self.deal, self.seat, self.role)
    }

    pub(crate) fn is_signed_by(&self, moderator: PublicKey) -> bool {
        moderator.verifies(&self.digest(), &self.signature)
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
