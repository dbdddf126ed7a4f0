//! A view as bytes, and the one length that a game pads all its views to (spec/tokens.md, "Cards").

use crate::base::seat::Seat;
use crate::base::text::Text;
use crate::protocol::setup::view::View;
use crate::protocol::setup::{MAX_RULES_PER_ROLE, Setup};

/// The bytes that a closed setup allows for a role and its labels. It cannot depend on the setup, which is secret.
const CLOSED_TEXT: usize = 256;

pub(crate) fn put_text(out: &mut Vec<u8>, text: &str) {
    out.extend((text.len() as u16).to_be_bytes());
    out.extend(text.as_bytes());
}

/// The view, unpadded. Seats are a bitmap with no zero byte at its end.
pub(crate) fn encode(view: &View) -> Vec<u8> {
    let mut out = Vec::new();
    put_text(&mut out, view.role.as_str());
    out.push(view.sight.len() as u8);
    for (label, seats) in &view.sight {
        put_text(&mut out, label.as_str());
        let mut bitmap = vec![0u8; seats.iter().max().map_or(0, |last| last.number().div_ceil(8))];
        for seat in seats {
            bitmap[seat.index() / 8] |= 1 << (seat.index() % 8);
        }
        out.push(bitmap.len() as u8);
        out.extend(bitmap);
    }
    out
}

pub(crate) fn seats_in(bitmap: &[u8]) -> Vec<Seat> {
    Seat::all(bitmap.len() * 8).filter(|seat| bitmap[seat.index() / 8] >> (seat.index() % 8) & 1 == 1).collect()
}

/// The longest that a view of `setup` can be at a table of `seats`.
pub(crate) fn longest(setup: &Setup, seats: usize) -> usize {
    let length = |role: &Text| {
        let rules = setup.rules(role).map(|rule| 3 + rule.label.as_str().len() + seats.div_ceil(8));
        3 + role.as_str().len() + rules.sum::<usize>()
    };
    setup.shown_roles().into_iter().map(length).max().unwrap_or(0)
}

/// The padded length, from the public terms alone, so that a player can match it in a bluff.
pub(crate) fn room(open_setup: Option<&Setup>, seats: usize) -> usize {
    match open_setup {
        Some(setup) => longest(setup, seats),
        None => 3 + CLOSED_TEXT + MAX_RULES_PER_ROLE * (3 + seats.div_ceil(8)),
    }
}
