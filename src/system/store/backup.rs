//! Copying the moderator's store, and taking up a copy.

use std::fs::File;
use std::path::{Display, Path};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::{Database, SCHEMA, parcel};
use crate::base::error::{ErrorKind, Result, ensure, problems};
use crate::host::handover::{Arrival, Shipment};
use crate::system::database;
use crate::system::files::cannot_write;

problems! {
    enum Problem<'a> {
        Input: BackupPathNotUnicode { file: Display<'a> },
        Input: NotABackup { file: Display<'a> },
        Conflict: StoreInUse,
    }
}

/// The scratch copy that a restore makes, in a folder of its own beside the store.
const SCRATCH: &str = "backup.db";
const SCRATCH_FOLDER: &str = ".tmp";
/// Time for a command to finish, but not for a server.
const WAIT_FOR_OTHERS: Duration = Duration::from_secs(2);

/// Removes what a killed restore left, which holds the key. Call it with the store open, when no restore can be running.
pub(super) fn clear_scratch(home: &Path) {
    for entry in std::fs::read_dir(home).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(SCRATCH_FOLDER) && entry.path().join(SCRATCH).is_file() {
            let _ = std::fs::remove_dir_all(entry.path());
        }
    }
}

/// A new private file for a database. It is removed again unless it is filled.
pub(super) struct Destination<'a> {
    path: &'a str,
    file: File,
    is_filled: bool,
}

impl<'a> Destination<'a> {
    pub(super) fn create(to: &'a Path) -> Result<Self> {
        let path = to.to_str().ok_or(Problem::BackupPathNotUnicode { file: to.display() })?;
        let file = database::create_private(to).map_err(|cause| cannot_write(to, cause))?;
        Ok(Self { path, file, is_filled: false })
    }

    pub(super) fn fill(mut self, from: &Connection) -> Result<()> {
        from.execute("VACUUM INTO ?", [self.path])?;
        self.file.sync_all().map_err(|cause| cannot_write(self.path.as_ref(), cause))?;
        self.is_filled = true;
        Ok(())
    }
}

impl Drop for Destination<'_> {
    fn drop(&mut self) {
        if !self.is_filled {
            let _ = std::fs::remove_file(self.path);
        }
    }
}

/// What a restore took up.
pub(crate) enum Restored {
    Store { games: u32 },
    Table(Shipment, Arrival),
}

impl Database {
    /// Writes a private copy to a new file. With `hand_over`, this store then signs nothing more.
    pub(crate) fn back_up(&self, to: &Path, hand_over: bool) -> Result<()> {
        let reader = Self::open()?;
        let mut copied = false;
        // Holding the write lock keeps any step from slipping in between the copy and the handover.
        let handed = self.write(|host| {
            host.refuse_if_store_handed_over()?;
            Destination::create(to)?.fill(&reader.connection)?;
            copied = true;
            self.connection.execute("UPDATE key SET handed_over = ?", [hand_over])?;
            Ok(())
        });
        if copied && handed.is_err() {
            let _ = std::fs::remove_file(to);
        }
        handed
    }

    /// Shuts everybody else out until this store is dropped. A server would go on signing with the key that it has.
    fn take_alone(&self) -> Result<()> {
        self.connection.busy_timeout(WAIT_FOR_OTHERS)?;
        match self.connection.execute_batch("PRAGMA main.locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT") {
            Err(cause) if cause.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => Err(Problem::StoreInUse.into()),
            taken => Ok(taken?),
        }
    }

    /// Takes up a backup, of one table or of a whole store. No game of this machine's store may be lost.
    pub(crate) fn restore(from: &Path) -> Result<Restored> {
        let unusable = || Problem::NotABackup { file: from.display() }.error();
        let source = Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY).map_err(|_| unusable())?;
        let is_one_table = parcel::SCHEMA.marks(&source);
        let version = if is_one_table { parcel::SCHEMA.version(&source) } else { SCHEMA.version(&source) };
        let version = version.map_err(|error| if error.kind() == ErrorKind::Input { error } else { unusable() })?;
        ensure!(version > 0, unusable());
        if !is_one_table {
            return Ok(Restored::Store { games: Self::replace_with(&source)? });
        }
        let parcel = parcel::unpack(&source).map_err(|_| unusable())?;
        // A server may go on running, because it looks up a table's key for each request.
        let (shipment, arrival) = Self::open()?.write(|host| host.take_over(&parcel))?;
        Ok(Restored::Table(shipment, arrival))
    }

    /// Makes a backup this machine's store, and returns its number of games.
    fn replace_with(source: &Connection) -> Result<u32> {
        let store = Self::open()?;
        store.take_alone()?;
        // A scratch copy is brought up to this release's schema, so that the backup itself is never written.
        let home = database::home()?;
        let scratch =
            tempfile::TempDir::with_prefix_in(SCRATCH_FOLDER, &home).map_err(|cause| cannot_write(&home, cause))?;
        let path = scratch.path().join(SCRATCH);
        Destination::create(&path)?.fill(source)?;
        let incoming = Self::open_at(&path)?;
        incoming.read().each_game(None, |_| Ok(()))?;

        let connection = &store.connection;
        connection.execute("ATTACH ? AS backup", [path.to_string_lossy()])?;
        store.write(|host| {
            host.check_replaceable(incoming.read())?;
            // The handovers go first and come last, since they bar changes to their tables' games.
            connection.execute("DELETE FROM main.handovers", [])?;
            let mut tables = connection
                .prepare("SELECT name FROM main.sqlite_schema WHERE type = 'table' ORDER BY name = 'handovers'")?;
            for table in tables.query_map([], |row| row.get(0))?.collect::<Result<Vec<String>, _>>()? {
                connection.execute_batch(&format!(
                    "DELETE FROM main.{table}; INSERT INTO main.{table} SELECT * FROM backup.{table}"
                ))?;
            }
            connection.execute("UPDATE main.key SET restored = 1", [])?;
            Ok(connection.query_row("SELECT count(*) FROM main.games", [], |row| row.get(0))?)
        })
    }
}
