//! Taking players out of the line-up, putting them back, and dealing again without them.

use serde::{Deserialize, Serialize};

use super::access::{Allowed, Caller, Denied};
use super::seats::Standing;
use super::table::{Guest, Table};
use super::tables::Start;
use super::{Host, Hosted};
use crate::base::error::ensure;
use crate::base::secret::Entropy;
use crate::base::text::Text;

/// How many removals can be undone.
const REMEMBERED: usize = 32;

/// A player whom the host took out.
#[derive(Serialize, Deserialize)]
pub(crate) struct Removal {
    pub(crate) guest: Guest,
    place: usize,
    pub(super) standing: Standing,
}

/// A void, and the game that takes its place.
pub(crate) struct Redeal {
    pub(crate) reason: Text,
    pub(crate) without: Vec<u32>,
    pub(crate) start: Start,
}

impl Table {
    fn take_out(&mut self, player: u32, standing: Standing) {
        let Some(place) = self.guests.iter().position(|guest| guest.id == player) else { return };
        self.removed.push(Removal { guest: self.guests.remove(place), place, standing });
        self.removed.drain(..self.removed.len().saturating_sub(REMEMBERED));
    }

    pub(crate) fn leave_out(&mut self, players: &[u32]) {
        players.iter().for_each(|&player| self.take_out(player, Standing::LeftOut));
    }
}

impl Host<'_> {
    /// Takes a player out of the next game, at their own wish or the host's.
    pub(crate) fn remove_player(self, table: &mut Table, caller: Caller, player: u32) -> Allowed<()> {
        match caller {
            Caller::Host => table.take_out(player, Standing::Removed),
            Caller::Player(id) if id == player => table.guests.retain(|guest| guest.id != player),
            Caller::Player(_) => return Err(Denied::HostOnly.into()),
        }
        Ok(self.save_table(table)?)
    }

    /// Undoes a removal, and gives the player their place again.
    pub(crate) fn restore_player(self, table: &mut Table, player: u32) -> Allowed<()> {
        if table.guests.iter().any(|guest| guest.id == player) {
            return Ok(());
        }
        let at = table.removed.iter().position(|removal| removal.guest.id == player).ok_or(Denied::NoSuchPlayer)?;
        let Removal { guest, place, .. } = table.removed.remove(at);
        self.check_room(table, &guest)?;
        table.guests.insert(place.min(table.guests.len()), guest);
        Ok(self.save_table(table)?)
    }

    /// Voids a game and commits to the next. A refusal of either must undo the transaction, and so both.
    pub(crate) fn redeal(self, table: &mut Table, game: &mut Hosted, redeal: Redeal, entropy: Entropy) -> Allowed<()> {
        let Redeal { reason, without, start } = redeal;
        let number = game.record().number() + 1;
        let is_repeat = self.next_number(table.name.as_str())? > number;
        if is_repeat || game.record().void.is_none() {
            self.void(game, reason, false)?;
        }
        if is_repeat {
            return Ok(());
        }
        ensure!(start.is_for(table), Denied::TableChanged);
        table.leave_out(&without);
        self.start(table, number, Start { revision: None, ..start }, entropy)
    }
}
