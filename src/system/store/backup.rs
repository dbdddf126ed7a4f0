//! Copying the moderator's store, and taking up a copy.

use std::path::{Display, Path};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::{SCHEMA, SqliteStore};
use crate::base::error::{Error, ErrorKind, Result, ensure, problems};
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

fn copy(from: &Connection, to: &Path) -> Result<()> {
    let target = to.to_str().ok_or(Problem::BackupPathNotUnicode { file: to.display() })?;
    let file = database::create_private(to).map_err(|cause| cannot_write(to, cause))?;
    let copied = from.execute("VACUUM INTO ?", [target]).map_err(Error::from);
    let safe = copied.and_then(|_| file.sync_all().map_err(|cause| cannot_write(to, cause)));
    safe.inspect_err(|_| drop(std::fs::remove_file(to)))
}

impl SqliteStore {
    /// Writes a private copy to a new file. With `hand_over`, this store then signs nothing more.
    pub(crate) fn back_up(&self, to: &Path, hand_over: bool) -> Result<()> {
        let reader = Self::open()?;
        let mut copied = false;
        // Holding the write lock keeps any step from slipping in between the copy and the handover.
        let handed = self.write(|host| {
            host.refuse_if_handed_over()?;
            copy(&reader.connection, to)?;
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

    /// Makes a backup this machine's store, and returns its number of games. No game of this store may be lost.
    pub(crate) fn restore(from: &Path) -> Result<u32> {
        let unusable = || Problem::NotABackup { file: from.display() }.error();
        let source = Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY).map_err(|_| unusable())?;
        let version = SCHEMA.version(&source);
        let version = version.map_err(|error| if error.kind() == ErrorKind::Input { error } else { unusable() })?;
        ensure!(version > 0, unusable());

        let store = Self::open()?;
        store.take_alone()?;
        // A scratch copy is brought up to this release's schema, so that the backup itself is never written.
        let home = database::home()?;
        let scratch =
            tempfile::TempDir::with_prefix_in(SCRATCH_FOLDER, &home).map_err(|cause| cannot_write(&home, cause))?;
        let path = scratch.path().join(SCRATCH);
        copy(&source, &path)?;
        let incoming = Self::open_at(&path)?;
        incoming.read().each_game(None, |_| Ok(()))?;

        let connection = &store.connection;
        connection.execute("ATTACH ? AS backup", [path.to_string_lossy()])?;
        store.write(|host| {
            host.check_replaceable(incoming.read())?;
            let mut tables = connection.prepare("SELECT name FROM main.sqlite_schema WHERE type = 'table'")?;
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
