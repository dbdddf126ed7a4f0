//! Players who come and go between games.

use super::Host;
use super::access::{Allowed, Caller, Denied};
use super::table::{Guest, Table};
use crate::base::digest::Digest;
use crate::base::error::{ensure, problems};
use crate::base::keys::PublicKey;
use crate::base::text::{Text, names};
use crate::protocol::record::terms::seat_number;

const MAX_GUESTS: usize = 128;

problems! {
    enum Problem<'a> {
        Input: JoinNeedsKeyAndToken,
        Input: NewNameIsNumber { name: &'a Text },
        Conflict: KeyTaken,
    }
}

/// Somebody who wants a place in the line-up.
pub(crate) struct Newcomer {
    pub(crate) name: Text,
    pub(crate) key: Option<PublicKey>,
}

impl Host<'_> {
    /// Seats a player who comes by the table's link, with a token of their own making. Returns their id.
    pub(crate) fn join(self, table: &mut Table, newcomer: Newcomer, token: Digest) -> Allowed<u32> {
        ensure!(newcomer.key.is_some() && !self.store.has_host_token(token)?, Problem::JoinNeedsKeyAndToken.error());
        let is_number = seat_number(newcomer.name.as_str()).is_some_and(|number| number <= MAX_GUESTS);
        ensure!(!is_number, Problem::NewNameIsNumber { name: &newcomer.name }.error());
        self.seat(table, newcomer, Some(token))
    }

    /// Seats somebody whom the host speaks for. Returns their id.
    pub(crate) fn add_player(self, table: &mut Table, newcomer: Newcomer) -> Allowed<u32> {
        self.seat(table, newcomer, None)
    }

    /// Adds a player, or updates the one that `token`, or with no token the name, already stands for.
    fn seat(self, table: &mut Table, Newcomer { name, key }: Newcomer, token: Option<Digest>) -> Allowed<u32> {
        let is_same = |guest: &Guest| guest.token == token && (token.is_some() || guest.name == name);
        let place = table.guests.iter().position(is_same);
        if place.is_none() {
            ensure!(table.guests.len() < MAX_GUESTS, Denied::TooManyPlayers { limit: MAX_GUESTS });
            ensure!(table.open || token.is_none(), Denied::TableNotOpen);
        }
        let others: Vec<&Guest> = table.guests.iter().filter(|guest| !is_same(guest)).collect();
        let key_is_taken = key == Some(self.moderator()) || others.iter().any(|guest| guest.key == key);
        ensure!(key.is_none() || !key_is_taken, Problem::KeyTaken.error());
        let all_names: Vec<Text> = others.iter().map(|guest| guest.name.clone()).chain([name.clone()]).collect();
        ensure!(names::refuse_look_alikes(&all_names).is_ok(), Denied::NameTaken { name });

        // A player who left during a game and comes back is still the one who holds that seat.
        let mut seated = table.sitting.iter().flat_map(|sitting| &sitting.guests);
        let returning = seated.find(|guest| token.is_some() && guest.token == token);
        let known = place.map(|place| &table.guests[place]).or(returning);
        let id = known.map_or(table.last_id.saturating_add(1), |guest| guest.id);
        table.last_id = table.last_id.max(id);
        let guest = Guest { id, name, key, token };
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
