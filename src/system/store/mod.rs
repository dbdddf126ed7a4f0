//! The moderator's store in SQLite: the key, the secrets, and each table's games. It is the truth, and files are copies.

mod backup;
mod parcel;
mod rows;

use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::clock::SystemClock;
use super::database::{self, Schema};
use crate::base::error::{Result, ensure, problems};
use crate::base::keys::SecretKey;
use crate::host::Host;
pub(crate) use backup::Restored;

const SCHEMA: Schema =
    Schema { id: 0x4653_4D44, versions: &[include_str!("moderator-1.sql"), include_str!("moderator-2.sql")] };

problems! {
    enum Problem {
        System: StoreGone,
    }
}

pub(crate) struct Database {
    connection: Connection,
    key: SecretKey,
    /// The database and its log, each with the file that it was when opened.
    files: [(PathBuf, Option<u64>); 2],
}

/// Tells a file from another of the same name. It opens no handle, whose closing would drop SQLite's lock.
fn identity(path: &Path) -> Option<u64> {
    let metadata = std::fs::metadata(path).ok()?;
    #[cfg(unix)]
    return Some(std::os::unix::fs::MetadataExt::ino(&metadata));
    // Elsewhere an open file cannot be replaced.
    #[cfg(not(unix))]
    return metadata.is_file().then_some(0);
}

impl Database {
    fn path() -> Result<PathBuf> {
        Ok(database::home()?.join("moderator.db"))
    }

    /// Opens the store, making it and its key on first use.
    pub(crate) fn open() -> Result<Self> {
        let store = Self::open_at(&Self::path()?)?;
        backup::clear_scratch(&database::home()?);
        Ok(store)
    }

    fn open_at(path: &Path) -> Result<Self> {
        let connection = SCHEMA.open(path)?;
        let key = database::key(&connection)?;
        // SQLite keeps its log beside the file that any link leads to.
        let mut log = super::files::absolute(path)?.into_os_string();
        log.push("-wal");
        let files = [path.to_owned(), log.into()].map(|path| (path.clone(), identity(&path)));
        Ok(Self { connection, key, files })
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
        database::write(&self.connection, |_| {
            let result = work(self.read())?;
            self.check_in_place()?;
            Ok(result)
        })
    }

    /// Refuses if the store was deleted or replaced. SQLite would go on writing to a file that nobody can open again.
    fn check_in_place(&self) -> Result<()> {
        ensure!(self.files.iter().all(|(path, opened)| identity(path) == *opened), Problem::StoreGone);
        Ok(())
    }

    /// Moves what is in the log into the database itself, as far as other readers allow.
    pub(crate) fn checkpoint(&self) -> Result<()> {
        Ok(self.connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)")?)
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
