//! What a host asks of its store, as SQL.

use rusqlite::{OptionalExtension, Params, Row, params};
use zeroize::Zeroizing;

use super::Database;
use crate::base::digest::Digest;
use crate::base::error::Result;
use crate::base::keys::SecretKey;
use crate::host::custody::{Custody, Handover, Tenure};
use crate::host::ports::{ChatStore, GameKey, GameRow, GameStore, MoveRow, MoveStore, Store, TableKey, TableStore};

const GAMES: &str = "SELECT commitment, table_key, number, state, options, file FROM games";

fn game_row(row: &Row<'_>) -> rusqlite::Result<GameRow> {
    Ok(GameRow {
        commitment: row.get(0)?,
        table_key: row.get(1)?,
        number: row.get::<_, i64>(2)?.cast_unsigned(),
        state: Zeroizing::new(row.get(3)?),
        options: row.get(4)?,
        file: row.get(5)?,
    })
}

pub(super) fn secret_key(row: &Row<'_>, column: usize) -> rusqlite::Result<SecretKey> {
    Ok(SecretKey::from_bytes(&Zeroizing::new(row.get(column)?)))
}

impl Database {
    fn first_game(&self, clause: &str, values: impl Params) -> Result<Option<GameRow>> {
        let mut query = self.connection.prepare_cached(&format!("{GAMES} WHERE {clause} LIMIT 1"))?;
        Ok(query.query_row(values, game_row).optional()?)
    }

    /// Whether the statement changed a row.
    fn change(&self, statement: &str, values: impl Params) -> Result<bool> {
        Ok(self.connection.prepare_cached(statement)?.execute(values)? > 0)
    }
}

impl Store for Database {
    fn key(&self) -> &SecretKey {
        &self.key
    }

    fn custody(&self) -> Result<Custody> {
        self.check_in_place()?;
        let mut query = self.connection.prepare_cached("SELECT handed_over, restored FROM key")?;
        Ok(match query.query_row([], |row| row.try_into())? {
            (true, _) => Custody::HandedOver,
            (false, true) => Custody::Restored,
            (false, false) => Custody::Original,
        })
    }

    fn handover(&self, table_key: &str) -> Result<Option<Handover>> {
        let mut query = self.connection.prepare_cached("SELECT seed, turn, held FROM handovers WHERE table_key = ?")?;
        let handover = |row: &Row<'_>| {
            Ok(Handover { key: secret_key(row, 0)?, tenure: Tenure { turn: row.get(1)?, held: row.get(2)? } })
        };
        Ok(query.query_row([table_key], handover).optional()?)
    }

    fn save_handover(&self, table_key: &str, Handover { key, tenure }: &Handover) -> Result<()> {
        let values = params![table_key, key.expose_bytes(), tenure.turn, tenure.held];
        self.change("INSERT OR REPLACE INTO handovers VALUES (?, ?, ?, ?)", values).map(drop)
    }
}

impl GameStore for Database {
    fn game(&self, key: GameKey<'_>) -> Result<Option<GameRow>> {
        match key {
            GameKey::Commitment(commitment) => self.first_game("commitment = ?", [commitment.to_string()]),
            GameKey::Latest(table) => self.first_game("table_key = ? ORDER BY number DESC", [table]),
            GameKey::Numbered(table, number) => {
                self.first_game("table_key = ? AND number = ?", params![table, number.cast_signed()])
            }
            GameKey::Filed(file) => self.first_game("file = ? ORDER BY rowid DESC", [file]),
        }
    }

    fn each_game(&self, table_key: Option<&str>, visit: &mut dyn FnMut(GameRow) -> Result<()>) -> Result<()> {
        let clause = if table_key.is_some() { "table_key = ?" } else { "? IS NULL" };
        let mut query = self.connection.prepare(&format!("{GAMES} WHERE {clause} ORDER BY table_key, number"))?;
        query.query_map([table_key], game_row)?.try_for_each(|row| visit(row?))
    }

    fn table_keys(&self) -> Result<Vec<String>> {
        let mut query = self.connection.prepare("SELECT DISTINCT table_key FROM games ORDER BY table_key")?;
        Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
    }

    fn save_game(&self, row: &GameRow, replaces: Option<&str>) -> Result<bool> {
        let GameRow { commitment, table_key, number, state, options, file } = row;
        match replaces {
            Some(old) => self.change(
                "UPDATE games SET state = ?, options = ? WHERE commitment = ? AND state = ?",
                [state.as_str(), options.as_str(), commitment.as_str(), old],
            ),
            None => self.change(
                "INSERT INTO games (commitment, table_key, number, state, options, file) VALUES (?, ?, ?, ?, ?, ?)
                 ON CONFLICT DO NOTHING",
                params![commitment, table_key, number.cast_signed(), state.as_str(), options, file],
            ),
        }
    }
}

impl TableStore for Database {
    fn table(&self, key: TableKey<'_>) -> Result<Option<String>> {
        let (query, value) = match key {
            TableKey::Id(id) => ("SELECT state FROM tables WHERE id = ?", id),
            TableKey::Name(name) => ("SELECT state FROM tables WHERE table_key = ?", name),
        };
        Ok(self.connection.prepare_cached(query)?.query_row([value], |row| row.get(0)).optional()?)
    }

    fn tables(&self) -> Result<Vec<String>> {
        let mut query = self.connection.prepare_cached("SELECT state FROM tables ORDER BY rowid DESC")?;
        Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
    }

    fn table_count(&self) -> Result<u32> {
        Ok(self.connection.query_row("SELECT count(*) FROM tables", [], |row| row.get(0))?)
    }

    fn save_table(&self, id: &str, table_key: &str, state: &str, replaces: Option<&str>) -> Result<bool> {
        match replaces {
            Some(old) => self.change("UPDATE tables SET state = ? WHERE id = ? AND state = ?", [state, id, old]),
            None => self.change("INSERT INTO tables VALUES (?, ?, ?) ON CONFLICT DO NOTHING", [id, table_key, state]),
        }
    }

    fn delete_table(&self, id: &str) -> Result<()> {
        self.change("DELETE FROM tables WHERE id = ?", [id]).map(drop)
    }

    fn add_host_token(&self, hash: Digest, keep: u32) -> Result<()> {
        self.change("INSERT INTO host_tokens VALUES (?)", [hash.to_string()])?;
        let prune =
            "DELETE FROM host_tokens WHERE rowid NOT IN (SELECT rowid FROM host_tokens ORDER BY rowid DESC LIMIT ?)";
        self.change(prune, [keep]).map(drop)
    }

    fn has_host_token(&self, hash: Digest) -> Result<bool> {
        Ok(self.connection.prepare_cached("SELECT 1 FROM host_tokens WHERE hash = ?")?.exists([hash.to_string()])?)
    }
}

impl MoveStore for Database {
    fn move_with(&self, id: Digest) -> Result<Option<MoveRow>> {
        let query = "SELECT table_id, nullif(giver, 0), held_by, taken, expires, contents FROM moves WHERE id = ?";
        let row: Option<(String, Option<u32>, Option<String>, bool, i64, String)> =
            self.connection.prepare_cached(query)?.query_row([id.to_string()], |row| row.try_into()).optional()?;
        let Some((table, giver, held_by, taken, expires, contents)) = row else { return Ok(None) };
        let held_by = held_by.map(|hash| hash.parse()).transpose()?;
        Ok(Some(MoveRow { id, table, giver, held_by, taken, expires: expires.cast_unsigned(), contents }))
    }

    fn move_count(&self, table: &str) -> Result<u32> {
        Ok(self.connection.query_row("SELECT count(*) FROM moves WHERE table_id = ?", [table], |row| row.get(0))?)
    }

    fn save_move(&self, MoveRow { id, table, giver, held_by, taken, expires, contents }: &MoveRow) -> Result<()> {
        let held_by = held_by.map(|hash| hash.to_string());
        let values = params![id.to_string(), table, giver, held_by, taken, expires.cast_signed(), contents];
        self.change("INSERT OR REPLACE INTO moves VALUES (?, ?, ifnull(?, 0), ?, ?, ?, ?)", values).map(drop)
    }

    fn forget_moves(&self, now: u64) -> Result<()> {
        self.change("DELETE FROM moves WHERE expires <= ?", [now.cast_signed()]).map(drop)
    }
}

impl ChatStore for Database {
    fn chat(&self, key: &str) -> Result<Option<String>> {
        let mut query = self.connection.prepare_cached("SELECT state FROM chats WHERE id = ?")?;
        Ok(query.query_row([key], |row| row.get(0)).optional()?)
    }

    fn chats(&self, prefix: &str) -> Result<Vec<(String, String)>> {
        let mut query = self.connection.prepare("SELECT id, state FROM chats WHERE id >= ? AND id < ? ORDER BY id")?;
        Ok(query
            .query_map([prefix, &format!("{prefix}{}", char::MAX)], |row| row.try_into())?
            .collect::<Result<_, _>>()?)
    }

    fn save_chat(&self, key: &str, state: &str, replaces: Option<&str>) -> Result<bool> {
        match replaces {
            Some(old) => self.change("UPDATE chats SET state = ? WHERE id = ? AND state = ?", [state, key, old]),
            None => self.change("INSERT INTO chats VALUES (?, ?) ON CONFLICT DO NOTHING", [key, state]),
        }
    }

    fn delete_chat(&self, key: &str) -> Result<()> {
        self.change("DELETE FROM chats WHERE id = ?", [key]).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::options::{Options, Seating, Source};
    use crate::host::start::Order;
    use crate::{Entropy, ErrorKind, Lang};

    #[test]
    fn a_save_on_top_of_a_state_that_has_changed_is_refused() {
        let home = tempfile::tempdir().unwrap();
        let store = Database::open_at(&home.path().join("moderator.db")).unwrap();
        let host = store.read();
        let options = Options::new(Source::Roles("a,b".to_owned()), Lang::En);
        let mut seating = Seating::default();
        seating.reseat(vec!["Ana".to_owned(), "Bo".to_owned()]);
        let order = Order { table: "t".to_owned(), seating, options, after: None };
        let mut first = host.commit(&order, None, Entropy::from_bytes([1; 32])).unwrap();
        let mut stale = host.latest("t").unwrap().unwrap();
        host.take_nonce(&mut first, "Ana", "plum").unwrap();
        assert_eq!(host.void(&mut stale, "rain".parse().unwrap(), false).unwrap_err().kind(), ErrorKind::Conflict);
        assert_eq!(host.latest("t").unwrap().unwrap().record(), first.record());

        let rival = GameRow { commitment: "other".to_owned(), ..store.game(GameKey::Latest("t")).unwrap().unwrap() };
        assert!(!store.save_game(&rival, None).unwrap());

        let mut table = host.create_table("id", "t".parse().unwrap()).ok().unwrap();
        let mut stale = host.table("id").ok().unwrap();
        let newcomer = |name: &str| crate::host::lobby::Newcomer { name: name.parse().unwrap(), key: None };
        assert!(host.add_player(&mut table, newcomer("Ana")).is_ok());
        assert!(host.add_player(&mut stale, newcomer("Bo")).is_err());
    }
}
