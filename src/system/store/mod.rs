//! The moderator's store in SQLite: the key, the secrets, and each table's games. It is the truth, and files are copies.

mod backup;
mod rows;

use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::clock::SystemClock;
use super::database::{self, Schema};
use crate::base::error::Result;
use crate::base::keys::SecretKey;
use crate::host::Host;

const SCHEMA: Schema = Schema { id: 0x4653_4D44, versions: &[include_str!("moderator-1.sql")] };

pub(crate) struct SqliteStore {
    connection: Connection,
    key: SecretKey,
}

impl SqliteStore {
    fn path() -> Result<PathBuf> {
        Ok(database::home()?.join("moderator.db"))
    }

    /// Opens the store, making it and its key on first use.
    pub(crate) fn open() -> Result<Self> {
        Self::open_at(&Self::path()?)
    }

    fn open_at(path: &Path) -> Result<Self> {
        let connection = SCHEMA.open(path)?;
        Ok(Self { key: database::key(&connection)?, connection })
    }

    /// Opens the store if there is one.
    pub(crate) fn existing() -> Result<Option<Self>> {
        Self::path()?.exists().then(Self::open).transpose()
    }

    pub(crate) fn read(&self) -> Host<'_> {
        Host::new(self, &SystemClock)
    }

    /// Runs `work` as one transaction. Show nothing that it signed until this has returned.
    pub(crate) fn write<T>(&self, work: impl FnOnce(Host<'_>) -> Result<T>) -> Result<T> {
        database::write(&self.connection, |_| work(self.read()))
    }

    /// Within a transaction, runs `work` and undoes its changes unless it returns `true`.
    pub(crate) fn tentatively(&self, work: impl FnOnce() -> bool) -> Result<()> {
        let run = |statement: &str| self.connection.prepare_cached(statement)?.execute([]);
        run("SAVEPOINT step")?;
        if !work() {
            run("ROLLBACK TO step")?;
        }
        run("RELEASE step")?;
        Ok(())
    }

    /// A number that changes whenever another process has written to the store.
    pub(crate) fn outside_changes(&self) -> Result<i64> {
        Ok(self.connection.query_row("PRAGMA data_version", [], |row| row.get(0))?)
    }
}
