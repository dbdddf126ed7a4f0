//! What the server keeps beside the games: its tables, and the hashes of its tokens.

use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};

use super::Books;
use crate::base::digest::{Commitment, Digest, hash};
use crate::base::error::{Result, error};
use crate::base::json;
use crate::base::keys::PublicKey;
use crate::base::secret::Entropy;
use crate::base::text::Text;
use crate::base::text::names::fold;
use crate::host::options::Options;

/// Each start of the server makes a host's token. This many stay valid, so that a restart logs nobody out.
const HOST_TOKENS: u32 = 32;

/// Tokens are 256 random bits, so a plain hash keeps them.
pub(crate) fn token_hash(token: &str) -> Digest {
    hash!("bearer"; token)
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Guest {
    pub(crate) id: u32,
    pub(crate) name: Text,
    pub(crate) key: Option<PublicKey>,
    /// The hash of the token of a player who joined from a phone.
    pub(crate) token: Option<Digest>,
}

/// Who sat where in a game that the server started.
#[derive(Serialize, Deserialize)]
pub(crate) struct Sitting {
    pub(crate) commitment: Commitment,
    pub(crate) guests: Vec<Guest>,
    /// Close and deal as soon as nobody is awaited.
    pub(crate) auto: bool,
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
    pub(crate) last_id: u32,
    pub(crate) sitting: Option<Sitting>,
}

fn read(state: &str) -> Result<Table> {
    serde_json::from_str(state).map_err(|_| error!(System, "a table in the store is damaged"))
}

impl Books<'_> {
    fn table_where(&self, query: &str, value: &str) -> Result<Option<Table>> {
        let state: Option<String> =
            self.connection.prepare_cached(query)?.query_row([value], |row| row.get(0)).optional()?;
        state.as_deref().map(read).transpose()
    }

    pub(crate) fn table(&self, id: &str) -> Result<Option<Table>> {
        self.table_where("SELECT state FROM tables WHERE id = ?", id)
    }

    pub(crate) fn table_named(&self, name: &Text) -> Result<Option<Table>> {
        self.table_where("SELECT state FROM tables WHERE table_key = ?", &fold(name.as_str()))
    }

    /// Each table's id and name, newest first.
    pub(crate) fn tables(&self) -> Result<Vec<(String, String)>> {
        let mut query =
            self.connection.prepare_cached("SELECT id, state ->> 'name' FROM tables ORDER BY rowid DESC")?;
        Ok(query.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
    }

    pub(crate) fn table_count(&self) -> Result<u32> {
        Ok(self.connection.query_row("SELECT count(*) FROM tables", [], |row| row.get(0))?)
    }

    pub(crate) fn save_table(&self, table: &Table) -> Result<()> {
        let upsert =
            "INSERT INTO tables VALUES (?1, ?2, ?3) ON CONFLICT (id) DO UPDATE SET state = ?3 WHERE state != ?3";
        self.connection.prepare_cached(upsert)?.execute([
            &table.id,
            &fold(table.name.as_str()),
            &json::write(table),
        ])?;
        Ok(())
    }

    /// Forgets a table's line-up and link. Its games stay, so that its numbering goes on.
    pub(crate) fn delete_table(&self, id: &str) -> Result<()> {
        Ok(self.connection.execute("DELETE FROM tables WHERE id = ?", [id]).map(drop)?)
    }

    pub(crate) fn new_host_token(&self, revoke_others: bool) -> Result<String> {
        let token = Entropy::from_os()?.derive("host token").expose_hex();
        self.connection.execute("INSERT INTO host_tokens VALUES (?)", [token_hash(&token).to_string()])?;
        let prune =
            "DELETE FROM host_tokens WHERE rowid NOT IN (SELECT rowid FROM host_tokens ORDER BY rowid DESC LIMIT ?)";
        self.connection.execute(prune, [if revoke_others { 1 } else { HOST_TOKENS }])?;
        Ok(token)
    }

    pub(crate) fn is_host(&self, token: Digest) -> Result<bool> {
        Ok(self.connection.prepare_cached("SELECT 1 FROM host_tokens WHERE hash = ?")?.exists([token.to_string()])?)
    }
}
