//! A public Pedersen commitment to one seat's view (spec/protocol.md, "Envelopes and cards").

use std::sync::LazyLock;

use curve25519_dalek::edwards::{CompressedEdwardsY, EdwardsBasepointTable};
use curve25519_dalek::traits::BasepointTable;
use curve25519_dalek::{EdwardsPoint, Scalar};
use zeroize::Zeroizing;

use crate::base::digest::{Digest, hash, hex_form};
use crate::base::seat::Seat;
use crate::base::secret::Secret;
use crate::protocol::setup::view::View;

/// The second generator. It comes from a hash, so nobody knows its logarithm and an envelope opens only one way.
fn generator() -> EdwardsPoint {
    let point = CompressedEdwardsY(hash!("generator"; 0u64).0).decompress();
    point.expect("this digest encodes the point that the spec gives").mul_by_cofactor()
}

pub(super) fn scalar(digest: Digest) -> Scalar {
    Scalar::from_bytes_mod_order(digest.0)
}

/// `scalar(view) · G`.
pub(super) fn view_point(view: &View) -> EdwardsPoint {
    static TABLE: LazyLock<EdwardsBasepointTable> = LazyLock::new(|| EdwardsBasepointTable::create(&generator()));
    TABLE.mul_base(&scalar(view.digest()))
}

pub(crate) fn blind(seed: &Secret, seat: Seat) -> Zeroizing<Scalar> {
    Zeroizing::new(scalar(hash!("blind"; seed, seat)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Envelope(pub(crate) [u8; 32]);
hex_form!(Envelope, |bytes| Ok(Envelope(bytes)));

impl Envelope {
    pub(crate) fn new(view: &View, seed: &Secret, seat: Seat) -> Self {
        Self((view_point(view) + EdwardsPoint::mul_base(&blind(seed, seat))).compress().0)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_generator_is_the_specs() {
        let expected = "6564aef79ea7a653fd36f32b85f0941cd77cb74a099ad937c35279c76eefc2f0";
        assert_eq!(const_hex::encode(super::generator().compress().0), expected);
    }
}
