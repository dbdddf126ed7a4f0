//! Every known deal of a season, in two to four bytes a seat.
//!
//! Records come in any order, so only at the end is it known which tables have voids.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::ops::Range;

use super::Seats;
use crate::base::text::Text;
use crate::protocol::record::terms::seat_number;

/// With more different names than this, deals are told apart by seat alone.
const MAX_PLAYERS: usize = 200_000;

/// Where a deal starts on the shelf, counted from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slot(NonZeroU32);

/// Gives each different text the next number.
#[derive(Default)]
struct Numbering {
    numbers: HashMap<Text, usize>,
    texts: Vec<Text>,
}

impl Numbering {
    /// Tries the `likely` numbers first, as hashing every name and role would be most of what a deal costs.
    fn number(&mut self, text: &Text, mut likely: Range<usize>) -> usize {
        let guessed = likely.find(|&number| self.texts.get(number) == Some(text));
        guessed.or_else(|| self.numbers.get(text).copied()).unwrap_or_else(|| {
            self.numbers.insert(text.clone(), self.texts.len());
            self.texts.push(text.clone());
            self.texts.len() - 1
        })
    }
}

#[derive(Default)]
pub(super) struct Shelf {
    players: Numbering,
    roles: Numbering,
    /// For each deal its count of seats, then each seat's player and role, all in LEB128.
    bytes: Vec<u8>,
}

/// A shelf that is full, and can be read.
pub(super) struct Catalogue {
    /// `None` for a name that stands for no person, as with numbered seats.
    players: Vec<Option<Text>>,
    roles: Vec<Text>,
    bytes: Vec<u8>,
}

impl Shelf {
    /// `None` once the shelf holds 4 GiB.
    pub(super) fn put(&mut self, seats: &Seats) -> Option<Slot> {
        let slot = NonZeroU32::new(u32::try_from(self.bytes.len() + 1).ok()?)?;
        write(&mut self.bytes, seats.len());
        let mut next = 0;
        for (player, role) in seats {
            let crowded = self.players.texts.len() > MAX_PLAYERS;
            let player = if crowded { 0 } else { self.players.number(player, next..next + 1) };
            next = player + 1;
            write(&mut self.bytes, player);
            write(&mut self.bytes, self.roles.number(role, 0..4));
        }
        Some(Slot(slot))
    }

    pub(super) fn close(self) -> Catalogue {
        let crowded = self.players.texts.len() > MAX_PLAYERS;
        let person = |name: Text| (!crowded && seat_number(name.as_str()).is_none()).then_some(name);
        Catalogue {
            players: self.players.texts.into_iter().map(person).collect(),
            roles: self.roles.texts,
            bytes: self.bytes,
        }
    }
}

impl Catalogue {
    /// Each seat's player, if it names one, and role.
    pub(super) fn deal(&self, Slot(slot): Slot) -> Vec<(Option<&Text>, &Text)> {
        let mut bytes = self.bytes[slot.get() as usize - 1..].iter();
        let seats = read(&mut bytes);
        (0..seats).map(|_| (self.players[read(&mut bytes)].as_ref(), &self.roles[read(&mut bytes)])).collect()
    }
}

fn write(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn read(bytes: &mut std::slice::Iter<'_, u8>) -> usize {
    let byte = usize::from(*bytes.next().expect("a deal is written whole"));
    if byte < 0x80 { byte } else { (byte & 0x7F) | (read(bytes) << 7) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn deals_read_back_and_too_many_names_are_all_dropped() {
        let text = |text: String| Text::exact(&text).unwrap();
        let deal = |game: usize| -> Seats {
            (0..100).map(|seat| (text(format!("p{game}-{seat}")), text(format!("r{}", (game + seat) % 300)))).collect()
        };
        for games in [MAX_PLAYERS / 100, MAX_PLAYERS / 100 + 1] {
            let mut shelf = Shelf::default();
            let slots: Vec<Slot> = (0..games).map(|game| shelf.put(&deal(game)).unwrap()).collect();
            let catalogue = shelf.close();
            let named = games * 100 <= MAX_PLAYERS;
            for game in [0, 1, 200, games - 1] {
                let seats = deal(game);
                let expected: Vec<_> = seats.iter().map(|(player, role)| (named.then_some(player), role)).collect();
                assert_eq!(catalogue.deal(slots[game]), expected);
            }
        }
    }
}
