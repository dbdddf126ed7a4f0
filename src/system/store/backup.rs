//! Copying the moderator's store, and taking up a copy.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::{SCHEMA, Store};
use crate::base::error::{Result, ensure, error};
use crate::system::database;

fn text(path: &Path) -> Result<&str> {
    path.to_str().ok_or_else(|| error!(Input, "{}: a backup's path must be Unicode", path.display()))
}

impl Store {
    /// Writes a private copy to a new file. With `hand_over`, this store then signs nothing more.
    pub(crate) fn back_up(&mut self, to: &Path, hand_over: bool) -> Result<()> {
        let target = text(to)?;
        ensure!(
            !self.read().is_handed_over()?,
            Conflict,
            "this store was handed over, so a copy of it could be out of date"
        );
        let file = database::create_private(to).map_err(|cause| error!(System, "cannot create {target}: {cause}"))?;
        let reader = Self::open()?;
        // Holding the write lock keeps any step from slipping in between the copy and the handover.
        let copied = self.write(|books| {
            reader.connection.execute("VACUUM INTO ?", [target])?;
            file.sync_all().map_err(|cause| error!(System, "cannot write {target}: {cause}"))?;
            Ok(books.connection.execute("UPDATE key SET handed_over = ?", [hand_over])?)
        });
        copied.map(drop).inspect_err(|_| drop(std::fs::remove_file(to)))
    }

    /// Makes a backup this machine's store, and returns its number of games. No game of this store may be lost.
    pub(crate) fn restore(from: &Path) -> Result<u32> {
        let unusable = |_| error!(Input, "{} is not a backup of a moderator's store", from.display());
        let source =
            Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY).map_err(|e| unusable(e.into()))?;
        let version =
            SCHEMA.version(&source).map_err(|e| if e.kind() == crate::ErrorKind::Input { e } else { unusable(e) })?;
        ensure!(version > 0, Input, "{} is empty", from.display());

        // A scratch copy is brought up to this release's schema, so that the backup itself is never written.
        let mut store = Self::open()?;
        let scratch = tempfile::tempdir_in(database::home()?)
            .map_err(|cause| error!(System, "cannot write beside the store: {cause}"))?;
        let copy = scratch.path().join("backup.db");
        database::create_private(&copy).map_err(|cause| error!(System, "cannot write beside the store: {cause}"))?;
        source.execute("VACUUM INTO ?", [text(&copy)?])?;
        let incoming = Self::open_at(&copy)?;
        incoming.read().each_record(None, |_| Ok(()))?;

        store.connection.execute("ATTACH ? AS backup", [text(&copy)?])?;
        store.write(|books| {
            let replaceable = books.is_handed_over()?;
            books.each_record(None, |own| {
                let theirs = incoming.read().game(own.record().commitment())?;
                let kept = theirs.is_some_and(|theirs| theirs.game.covers(own));
                match replaceable && kept {
                    true => Ok(()),
                    false => {
                        Err(error!(Conflict, "this FAIRSEAT_HOME has a store with games, which restoring could lose")
                            .with_hint("restore into an empty FAIRSEAT_HOME"))
                    }
                }
            })?;
            let mut tables = books.connection.prepare("SELECT name FROM main.sqlite_schema WHERE type = 'table'")?;
            for table in tables.query_map([], |row| row.get(0))?.collect::<Result<Vec<String>, _>>()? {
                books.connection.execute_batch(&format!(
                    "DELETE FROM main.{table}; INSERT INTO main.{table} SELECT * FROM backup.{table}"
                ))?;
            }
            books.connection.execute("UPDATE main.key SET restored = 1", [])?;
            Ok(books.connection.query_row("SELECT count(*) FROM main.games", [], |row| row.get(0))?)
        })
    }
}
