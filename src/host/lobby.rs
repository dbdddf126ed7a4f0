//! Players who come and go between games.

use super::Host;
use super::access::{Allowed, Caller, Denied};
use super::table::{Guest, Table};
use crate::base::digest::{Digest, hash};
use crate::base::error::{ensure, problems};
use crate::base::keys::{PublicKey, Signature};
use crate::base::text::{Text, names};
use crate::protocol::record::terms::seat_number;

const MAX_GUESTS: usize = 128;
/// A whole club may be behind one address, and the rest of the table stays free for others.
const MAX_FROM_ONE_ADDRESS: usize = 48;
/// The most bytes in a name once its ligatures are spelt out. Each join compares every name in that form.
const MAX_SPELT_OUT: usize = 256;

problems! {
    enum Problem<'a> {
        Input: JoinNeedsKeyAndToken,
        Input: NewNameIsNumber { name: &'a Text },
        Input: NewNameTooLong,
        Invalid: JoinProofFails,
        Conflict: KeyTaken,
    }
}

/// Somebody who wants a place in the line-up.
pub(crate) struct Newcomer {
    pub(crate) name: Text,
    pub(crate) key: Option<PublicKey>,
}

/// How a player comes by the table's link.
pub(crate) struct Visit {
    /// The hash of a token of their own making.
    pub(crate) token: Digest,
    /// Their key's signature for this table and token.
    pub(crate) proof: Option<Signature>,
    pub(crate) address: String,
}

impl Guest {
    /// A token stands for a player who has one, and a name for one who has not.
    fn is(&self, other: &Self) -> bool {
        self.token == other.token && (self.token.is_some() || self.name == other.name)
    }
}

impl Table {
    /// The same phone's place in the latest game.
    fn seated(&self, guest: &Guest) -> Option<&Guest> {
        let mut guests = self.sitting.iter().flat_map(|sitting| &sitting.guests);
        guests.find(|seated| guest.token.is_some() && seated.token == guest.token)
    }

    /// How well a guest's key is known to be theirs. Keys are public, so anybody can join with somebody else's.
    fn title_to_key(&self, guest: &Guest) -> Title {
        match guest {
            Guest { token: None, .. } | Guest { proved: true, .. } => Title::Certain,
            _ if self.seated(guest).is_some_and(|seated| seated.key == guest.key) => Title::PlayedWithIt,
            _ => Title::Claimed,
        }
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Title {
    Claimed,
    PlayedWithIt,
    /// Proved, or on the host's word.
    Certain,
}

impl Host<'_> {
    /// Seats a player who comes by the table's link. Returns their id.
    pub(crate) fn join(self, table: &mut Table, Newcomer { name, key }: Newcomer, visit: &Visit) -> Allowed<u32> {
        let is_hosts = self.store.has_host_token(visit.token)?;
        let key = key.filter(|_| !is_hosts).ok_or(Problem::JoinNeedsKeyAndToken.error())?;
        ensure!(names::fold(name.as_str()).len() <= MAX_SPELT_OUT, Problem::NewNameTooLong.error());
        let is_number = seat_number(name.as_str()).is_some_and(|number| number <= MAX_GUESTS);
        ensure!(!is_number, Problem::NewNameIsNumber { name: &name }.error());
        let statement = hash!("join"; table.id.as_str(), visit.token);
        ensure!(visit.proof.is_none_or(|proof| key.verifies(&statement, &proof)), Problem::JoinProofFails.error());

        let origin = Some(hash!("origin"; table.id.as_str(), visit.address.as_str()));
        let guest =
            Guest { id: 0, name, key: Some(key), token: Some(visit.token), origin, proved: visit.proof.is_some() };
        let holder = table.guests.iter().position(|other| other.key == guest.key && !other.is(&guest));
        let squatter = holder.filter(|&at| table.title_to_key(&table.guests[at]) < table.title_to_key(&guest));
        let is_known = table.guests.iter().any(|other| other.is(&guest));
        // A key's owner takes the place of whoever borrowed it, even at a table that is closed or full.
        ensure!(table.open || is_known || squatter.is_some(), Denied::TableNotOpen);
        if let Some(at) = squatter {
            table.guests.remove(at);
        }
        let neighbours = table.guests.iter().filter(|other| other.origin == origin).count();
        ensure!(
            is_known || neighbours < MAX_FROM_ONE_ADDRESS,
            Denied::TooManyFromAddress { limit: MAX_FROM_ONE_ADDRESS }
        );
        self.seat(table, guest)
    }

    /// Seats somebody whom the host speaks for. Returns their id.
    pub(crate) fn add_player(self, table: &mut Table, Newcomer { name, key }: Newcomer) -> Allowed<u32> {
        self.seat(table, Guest { id: 0, name, key, token: None, origin: None, proved: false })
    }

    /// Adds a guest, or updates the one that they already are, and gives them their id.
    fn seat(self, table: &mut Table, mut guest: Guest) -> Allowed<u32> {
        let place = table.guests.iter().position(|other| other.is(&guest));
        let before = place.map(|place| &table.guests[place]);
        ensure!(before.is_some() || table.guests.len() < MAX_GUESTS, Denied::TooManyPlayers { limit: MAX_GUESTS });
        let others = || table.guests.iter().filter(|other| !other.is(&guest));
        let moderator = self.moderator(table.name.as_str())?;
        let key_is_taken = guest.key == Some(moderator) || others().any(|other| other.key == guest.key);
        ensure!(guest.key.is_none() || !key_is_taken, Problem::KeyTaken.error());
        if before.is_none_or(|before| before.name != guest.name) {
            let all: Vec<Text> = others().chain([&guest]).map(|other| other.name.clone()).collect();
            ensure!(names::refuse_look_alikes(&all).is_ok(), Denied::NameTaken { name: guest.name });
        }

        // A player who left during a game and comes back is still the one who holds that seat.
        let id = before.or(table.seated(&guest)).map_or(table.last_id.saturating_add(1), |known| known.id);
        if let Some(before) = before {
            // Or one visitor could move each of their guests off an address, and go on joining from it.
            guest.origin = before.origin;
            guest.proved |= before.proved && before.key == guest.key;
        }
        guest.id = id;
        table.last_id = table.last_id.max(id);
        match place {
            Some(place) => table.guests[place] = guest,
            None => table.guests.push(guest),
        }
        self.save_table(table)?;
        Ok(id)
    }

    /// Takes a player out of the next game, at their own wish or the host's.
    pub(crate) fn remove_player(self, table: &mut Table, caller: Caller, player: u32) -> Allowed<()> {
        ensure!(caller == Caller::Host || caller == Caller::Player(player), Denied::HostOnly);
        table.guests.retain(|guest| guest.id != player);
        Ok(self.save_table(table)?)
    }
}
