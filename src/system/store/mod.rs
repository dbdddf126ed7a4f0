//! The moderator's store: the key, the secrets, and each table's games. It is the truth, and files are copies.

mod backup;
pub(crate) mod tables;

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, Params, params};

use crate::base::digest::Commitment;
use crate::base::error::{Result, error};
use crate::base::json;
use crate::base::keys::{PublicKey, SecretKey};
use crate::base::secret::Entropy;
use crate::base::text::names::fold;
use crate::host::options::{Options, Seating};
use crate::protocol::moderator::Game;
use crate::protocol::record::Record;
use crate::system::database::{self, Schema};

const SCHEMA: Schema = Schema { id: 0x4653_4D44, versions: &[include_str!("moderator-1.sql")] };

pub(crate) struct Store {
    connection: Connection,
    key: SecretKey,
}

/// A game as the store has it.
pub(crate) struct Stored {
    pub(crate) game: Game,
    pub(crate) options: Options,
    /// Where its public copy was first written.
    pub(crate) file: Option<String>,
}

/// The store's content, for the length of one read or one transaction.
pub(crate) struct Books<'a> {
    connection: &'a Connection,
    key: &'a SecretKey,
}

impl Store {
    pub(crate) fn path() -> Result<PathBuf> {
        Ok(database::home()?.join("moderator.db"))
    }

    /// Opens the store, making it and its key on first use.
    pub(crate) fn open() -> Result<Self> {
        Self::open_at(&Self::path()?)
    }

    pub(crate) fn open_at(path: &Path) -> Result<Self> {
        let connection = SCHEMA.open(path)?;
        Ok(Self { key: database::key(&connection)?, connection })
    }

    /// Opens the store if there is one.
    pub(crate) fn existing() -> Result<Option<Self>> {
        Self::path()?.exists().then(Self::open).transpose()
    }

    pub(crate) fn read(&self) -> Books<'_> {
        Books { connection: &self.connection, key: &self.key }
    }

    /// A number that changes whenever another process has written to the store.
    pub(crate) fn outside_changes(&self) -> Result<i64> {
        Ok(self.connection.query_row("PRAGMA data_version", [], |row| row.get(0))?)
    }

    /// Runs `work` as one transaction. Show nothing that it signed until this has returned.
    pub(crate) fn write<T>(&mut self, work: impl FnOnce(&Books<'_>) -> Result<T>) -> Result<T> {
        database::write(&mut self.connection, |connection| work(&Books { connection, key: &self.key }))
    }
}

impl Books<'_> {
    fn select(&self, clause: &str, values: impl Params) -> Result<Option<Stored>> {
        let mut query = self
            .connection
            .prepare_cached(&format!("SELECT state, options, file FROM games WHERE {clause} LIMIT 1"))?;
        let row: Option<(String, String, Option<String>)> = query.query_row(values, |row| row.try_into()).optional()?;
        let Some((state, options, file)) = row else { return Ok(None) };
        let options =
            serde_json::from_str(&options).map_err(|_| error!(System, "a game's options in the store are damaged"))?;
        Ok(Some(Stored { game: Game::resume(&zeroize::Zeroizing::new(state), self.key)?, options, file }))
    }

    pub(crate) fn game(&self, commitment: Commitment) -> Result<Option<Stored>> {
        self.select("commitment = ?", [commitment.to_string()])
    }

    /// A table's latest game. Its name matches in any case, so that a slip does not start the count afresh.
    pub(crate) fn last(&self, table: &str) -> Result<Option<Stored>> {
        self.select("table_key = ? ORDER BY number DESC", [fold(table)])
    }

    pub(crate) fn numbered(&self, table: &str, number: u64) -> Result<Option<Stored>> {
        self.select("table_key = ? AND number = ?", params![fold(table), i64::try_from(number).unwrap_or(0)])
    }

    pub(crate) fn moderator(&self) -> PublicKey {
        self.key.public()
    }

    /// Within a transaction, runs `work` and undoes its changes unless it returns `true`.
    pub(crate) fn tentatively(&self, work: impl FnOnce() -> bool) -> Result<()> {
        let run = |statement: &str| self.connection.prepare_cached(statement)?.execute([]);
        run("SAVEPOINT step")?;
        if !work() {
            run("ROLLBACK TO step")?;
        }
        Ok(run("RELEASE step").map(drop)?)
    }

    /// The latest game whose public copy was written to `file`.
    pub(crate) fn filed_at(&self, file: &str) -> Result<Option<Stored>> {
        self.select("file = ? ORDER BY rowid DESC", [file])
    }

    /// Hands each public record to `visit`, by table and number.
    pub(crate) fn each_record(&self, table: Option<&str>, mut visit: impl FnMut(&Game) -> Result<()>) -> Result<()> {
        let clause = if table.is_some() { "table_key = ?" } else { "? IS NULL" };
        let mut query =
            self.connection.prepare(&format!("SELECT state FROM games WHERE {clause} ORDER BY table_key, number"))?;
        let mut rows = query.query([table.map(fold)])?;
        while let Some(row) = rows.next()? {
            visit(&Game::resume(&row.get::<_, String>(0)?, self.key)?)?;
        }
        Ok(())
    }

    /// Commits to the next game at `table`, whose last must have ended.
    pub(crate) fn commit(
        &self,
        table: &str,
        seating: &Seating,
        options: &Options,
        file: Option<&str>,
    ) -> Result<Stored> {
        self.refuse_if_handed_over()?;
        let plan = match self.last(table)?.as_ref().map(|last| last.game.record()) {
            Some(last) => options.plan(last.table().as_str(), seating)?.after(last),
            None => options.plan(table, seating)?,
        };
        let game = Game::commit(plan, self.key, Entropy::from_os()?)?;
        let record = game.record();
        let insert =
            "INSERT INTO games (commitment, table_key, number, state, options, file) VALUES (?, ?, ?, ?, ?, ?)";
        let (commitment, number) = (record.commitment().to_string(), record.number() as i64);
        self.connection
            .execute(insert, params![commitment, fold(table), number, game.save(), json::write(options), file])?;
        Ok(Stored { game, options: options.clone(), file: file.map(str::to_owned) })
    }

    /// Takes a step in a game, and stores whatever it changed.
    pub(crate) fn step<T>(&self, stored: &mut Stored, step: impl FnOnce(&mut Game) -> Result<T>) -> Result<T> {
        // Even a step that changes nothing here may sign a receipt.
        self.refuse_if_handed_over()?;
        let before = stored.game.save();
        let result = step(&mut stored.game)?;
        let state = stored.game.save();
        if state != before {
            let mut update = self.connection.prepare_cached("UPDATE games SET state = ? WHERE commitment = ?")?;
            update.execute([state, stored.game.record().commitment().to_string()])?;
        }
        Ok(result)
    }

    pub(crate) fn is_handed_over(&self) -> Result<bool> {
        Ok(self.connection.prepare_cached("SELECT handed_over FROM key")?.query_row([], |row| row.get(0))?)
    }

    pub(crate) fn is_restored(&self) -> Result<bool> {
        Ok(self.connection.query_row("SELECT restored FROM key", [], |row| row.get(0))?)
    }

    fn refuse_if_handed_over(&self) -> Result<()> {
        match self.is_handed_over()? {
            true => Err(error!(Conflict, "this store was handed over, and signs nothing more").with_hint(
                "have it handed back and run \"fairseat store restore FILE\", or use another FAIRSEAT_HOME",
            )),
            false => Ok(()),
        }
    }
}

/// The players of a game, to seat them again.
pub(crate) fn seating(record: &Record) -> Seating {
    record.terms.seats.iter().map(|occupant| (occupant.name.to_string(), occupant.key)).collect()
}
