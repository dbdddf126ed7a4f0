//! A table that players join by its link: its line-up, its setup, and who sat where in its latest game.

use serde::{Deserialize, Serialize};

use super::access::{Allowed, Denied};
use super::options::{Options, Seating};
use super::ports::TableKey;
use super::start::Order;
use super::{Host, Hosted};
use crate::base::digest::{Commitment, Digest};
use crate::base::error::{Result, ensure, problems};
use crate::base::json;
use crate::base::keys::PublicKey;
use crate::base::seat::Seat;
use crate::base::secret::Entropy;
use crate::base::text::Text;
use crate::base::text::names::fold;
use crate::protocol::record::Record;

const MAX_TABLES: u32 = 1000;

problems! {
    enum Problem {
        System: StoredTableDamaged,
        Input: TableHasNoSetup,
        Stage: TableInPlay,
        Stage: WrongGameNumber { next: u64 },
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Guest {
    pub(crate) id: u32,
    pub(crate) name: Text,
    pub(crate) key: Option<PublicKey>,
    /// The hash of the token of a player who joined from a phone.
    pub(crate) token: Option<Digest>,
    /// The hash of the address that they joined from.
    pub(super) origin: Option<Digest>,
    /// They have shown that the key is theirs.
    #[serde(default)]
    pub(super) proved: bool,
}

/// Who sat where in a game that was started from the line-up.
#[derive(Serialize, Deserialize)]
pub(super) struct Sitting {
    commitment: Commitment,
    pub(super) guests: Vec<Guest>,
    /// Close and deal as soon as nobody is awaited.
    auto: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) id: String,
    pub(crate) name: Text,
    /// Whether anyone with the link may join.
    pub(crate) open: bool,
    pub(crate) options: Option<Options>,
    /// The line-up for the next game.
    pub(crate) guests: Vec<Guest>,
    /// Ids are never used twice, so that a repeated request cannot reach a newcomer.
    pub(super) last_id: u32,
    pub(super) sitting: Option<Sitting>,
    /// The stored state that the next save replaces.
    #[serde(skip)]
    saved: Option<String>,
}

/// Changes for a table's next game. What is `None` stays as it is.
pub(crate) struct Arrangement {
    pub(crate) options: Option<Options>,
    /// Players' ids in seat order. Any that are left out follow them.
    pub(crate) order: Option<Vec<u32>>,
    pub(crate) open: Option<bool>,
}

impl Table {
    fn resume(state: String) -> Result<Self> {
        let table: Self = serde_json::from_str(&state).map_err(|_| Problem::StoredTableDamaged)?;
        Ok(Self { saved: Some(state), ..table })
    }

    fn sitting_of(&self, record: &Record) -> Option<&Sitting> {
        self.sitting.as_ref().filter(|sitting| sitting.commitment == record.commitment())
    }

    /// Who has `seat`, if `record` is the latest game started from the line-up. Names play no part: they can be retaken.
    pub(crate) fn guest(&self, record: &Record, seat: Seat) -> Option<&Guest> {
        self.sitting_of(record)?.guests.get(seat.index())
    }

    pub(crate) fn seat_of(&self, record: &Record, player: u32) -> Option<Seat> {
        let mut seats = record.seats().map(|(seat, _)| seat);
        seats.find(|&seat| self.guest(record, seat).is_some_and(|guest| guest.id == player))
    }

    /// What the next game would be dealt from.
    pub(crate) fn order(&self) -> Result<Order> {
        let options = self.options.clone().ok_or(Problem::TableHasNoSetup)?;
        let seating = Seating(self.guests.iter().map(|guest| (guest.name.to_string(), guest.key)).collect());
        Ok(Order { table: self.name.to_string(), seating, options, after: None })
    }
}

/// The id for a table's public link.
pub(crate) fn new_id(entropy: Entropy) -> String {
    entropy.derive("table").expose_hex()[..24].to_owned()
}

impl Host<'_> {
    fn find_table(self, key: TableKey<'_>) -> Result<Option<Table>> {
        self.store.table(key)?.map(Table::resume).transpose()
    }

    pub(crate) fn table(self, id: &str) -> Allowed<Table> {
        Ok(self.find_table(TableKey::Id(id))?.ok_or(Denied::NoSuchTable)?)
    }

    /// Every table, newest first.
    pub(crate) fn tables(self) -> Result<Vec<Table>> {
        self.store.tables()?.into_iter().map(Table::resume).collect()
    }

    pub(super) fn save_table(self, table: &mut Table) -> Result<()> {
        let state = json::write(table);
        if table.saved.as_ref() != Some(&state) {
            self.refuse_if_table_handed_over(table.name.as_str())?;
            let saved = self.store.save_table(&table.id, &fold(table.name.as_str()), &state, table.saved.as_deref())?;
            ensure!(saved, super::Problem::ChangedMeanwhile);
            table.saved = Some(state);
        }
        Ok(())
    }

    /// Makes a table with this `id`, or gives the one that already has this name.
    pub(crate) fn create_table(self, id: &str, name: Text) -> Allowed<Table> {
        if let Some(table) = self.find_table(TableKey::Name(&fold(name.as_str())))? {
            return Ok(table);
        }
        ensure!(self.store.table_count()? < MAX_TABLES, Denied::TooManyTables { limit: MAX_TABLES });
        let mut table = Table {
            id: id.to_owned(),
            name: self.latest(name.as_str())?.map_or(name, |last| last.record().table().clone()),
            open: true,
            options: None,
            guests: Vec::new(),
            last_id: 0,
            sitting: None,
            saved: None,
        };
        self.save_table(&mut table)?;
        Ok(table)
    }

    pub(crate) fn arrange(self, table: &mut Table, Arrangement { options, order, open }: Arrangement) -> Result<()> {
        if let Some(options) = options {
            options.recipe()?;
            table.options = Some(options);
        }
        if let Some(order) = order {
            table.guests.sort_by_cached_key(|guest| order.iter().position(|&id| id == guest.id).unwrap_or(usize::MAX));
        }
        table.open = open.unwrap_or(table.open);
        self.save_table(table)
    }

    /// Forgets a table's line-up and link, if it still has them. Its games stay, so that its numbering goes on.
    pub(crate) fn delete_table(self, id: &str) -> Result<()> {
        let Some(table) = self.find_table(TableKey::Id(id))? else { return Ok(()) };
        let last = self.latest(table.name.as_str())?;
        ensure!(last.is_none_or(|last| last.record().has_ended()), Problem::TableInPlay);
        self.store.delete_table(id)
    }

    /// Commits to game `number` with the present line-up and setup, unless the table already has that game.
    pub(crate) fn start(self, table: &mut Table, number: u64, auto: bool, entropy: Entropy) -> Result<()> {
        let next = self.next_number(table.name.as_str())?;
        ensure!((1..=next).contains(&number), Problem::WrongGameNumber { next });
        if number == next {
            let commitment = self.commit(&table.order()?, None, entropy)?.record().commitment();
            table.sitting = Some(Sitting { commitment, guests: table.guests.clone(), auto });
        }
        self.save_table(table)
    }

    /// A game whose roles are to be told, which only its present moderator may do.
    pub(crate) fn game_with_secrets(self, table: &Table, number: u64) -> Allowed<Hosted> {
        self.refuse_if_table_handed_over(table.name.as_str())?;
        self.game_at(table, number)
    }

    pub(crate) fn game_at(self, table: &Table, number: u64) -> Allowed<Hosted> {
        let mut hosted = self.numbered(table.name.as_str(), number)?.ok_or(Denied::NoSuchGame)?;
        hosted.automatic = table.sitting_of(hosted.record()).is_some_and(|sitting| sitting.auto);
        Ok(hosted)
    }
}
