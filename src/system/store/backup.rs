//! Copying the moderator's store, and taking up a copy.

use std::fs::File;
use std::path::{Display, Path};

use rusqlite::{Connection, OpenFlags};

use super::sqlite::{SCHEMA, Sqlite};
use super::{Database, parcel, sql};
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

    pub(super) fn fill(self, from: &Connection) -> Result<()> {
        self.fill_with(|path| Ok(from.execute("VACUUM INTO ?", [path]).map(drop)?))
    }

    fn fill_with(mut self, write: impl FnOnce(&str) -> Result<()>) -> Result<()> {
        write(self.path)?;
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
        let mut copied = false;
        // Holding the write lock keeps any step from slipping in between the copy and the handover.
        let handed = self.write(|host| {
            host.refuse_if_store_handed_over()?;
            Destination::create(to)?.fill_with(|path| self.sql.copy_to(path))?;
            copied = true;
            self.sql.change("UPDATE key SET handed_over = ?", &[&hand_over])?;
            Ok(())
        });
        if copied && handed.is_err() {
            let _ = std::fs::remove_file(to);
        }
        handed
    }

    /// Takes up a backup, of one table or of a whole store. No game of this machine's store may be lost.
    pub(crate) fn restore(url: Option<&str>, from: &Path) -> Result<Restored> {
        let unusable = || Problem::NotABackup { file: from.display() }.error();
        let source = Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY).map_err(|_| unusable())?;
        let is_one_table = parcel::SCHEMA.marks(&source);
        let version = if is_one_table { parcel::SCHEMA.version(&source) } else { SCHEMA.version(&source) };
        let version = version.map_err(|error| if error.kind() == ErrorKind::Input { error } else { unusable() })?;
        ensure!(version > 0, unusable());
        if !is_one_table {
            return Ok(Restored::Store { games: Self::open(url)?.replace_with(&source)? });
        }
        let parcel = parcel::unpack(&source).map_err(|_| unusable())?;
        // A server may go on running, because it looks up a table's key for each request.
        let (shipment, arrival) = Self::open(url)?.write(|host| host.take_over(&parcel))?;
        Ok(Restored::Table(shipment, arrival))
    }

    /// Puts a backup in this store's place, and returns its number of games.
    fn replace_with(self, source: &Connection) -> Result<u32> {
        // A server would go on signing with the key that it has.
        ensure!(self.sql.take_alone()?, Problem::StoreInUse);
        // A scratch copy is brought up to this release's schema, so that the backup itself is never written.
        let home = database::home()?;
        let scratch =
            std::fs::create_dir_all(&home).and_then(|()| tempfile::TempDir::with_prefix_in(SCRATCH_FOLDER, &home));
        let scratch = scratch.map_err(|cause| cannot_write(&home, cause))?;
        let path = scratch.path().join(SCRATCH);
        Destination::create(&path)?.fill(source)?;
        let incoming = Self::on(Sqlite::open(&path)?)?;
        let mut games = 0;
        incoming.read().each_game(None, |_| {
            games += 1;
            Ok(())
        })?;

        self.write(|host| {
            host.check_replaceable(incoming.read())?;
            sql::copy(&*incoming.sql, &*self.sql)?;
            self.sql.change("UPDATE key SET restored = 1", &[])?;
            Ok(games)
        })
    }
}
