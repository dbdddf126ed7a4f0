//! What a site that runs many tables needs: tokens for one table, and its own references for players.

use std::collections::HashSet;

use super::Host;
use super::access::{Allowed, Denied, token_hash};
use super::lobby::Newcomer;
use super::table::Table;
use crate::base::digest::{Digest, hash};
use crate::base::error::{Result, ensure, problems};
use crate::base::secret::Entropy;
use crate::base::text::names::fold;

const MAX_TOKENS: usize = 32;
const MAX_REFERENCE: usize = 256;

problems! {
    enum Problem<'a> {
        Input: ReferenceForm { limit: usize },
        Input: ReferenceTwice { reference: &'a str },
    }
}

/// A name for a table's token that can be shown, and put in an address.
fn id_of(hash: Digest) -> String {
    hash!("token"; hash).to_string()[..16].to_owned()
}

pub(super) fn check_reference(reference: &str) -> Result<()> {
    let is_sound = (1..=MAX_REFERENCE).contains(&reference.len()) && !reference.contains(char::is_control);
    ensure!(is_sound, Problem::ReferenceForm { limit: MAX_REFERENCE });
    Ok(())
}

impl Host<'_> {
    /// Makes a token that hosts this table and no other. Returns its id, and the token.
    pub(crate) fn new_table_token(self, table: &Table, entropy: Entropy) -> Allowed<(String, String)> {
        ensure!(
            self.store.table_tokens(&table.id)?.len() < MAX_TOKENS,
            Denied::TooManyTableTokens { limit: MAX_TOKENS }
        );
        let token = entropy.derive("table").expose_hex();
        self.store.add_table_token(token_hash(&token), &table.id)?;
        Ok((id_of(token_hash(&token)), token))
    }

    /// The ids of a table's tokens, oldest first.
    pub(crate) fn table_tokens(self, table: &Table) -> Result<Vec<String>> {
        Ok(self.store.table_tokens(&table.id)?.into_iter().map(id_of).collect())
    }

    /// Revokes a token, given its id or itself, if the table still has it.
    pub(crate) fn revoke_table_token(self, table: &Table, named: &str) -> Result<()> {
        let mut hashes = self.store.table_tokens(&table.id)?.into_iter();
        let hash = hashes.find(|&hash| id_of(hash) == named || hash == token_hash(named));
        hash.map_or(Ok(()), |hash| self.store.forget_table_token(Some(hash)))
    }

    /// Seats several players, who must be different people. One who is seated already stays so.
    pub(crate) fn add_players(self, table: &mut Table, newcomers: Vec<Newcomer>) -> Allowed<()> {
        let mut names = HashSet::new();
        let mut references = HashSet::new();
        for newcomer in newcomers {
            ensure!(names.insert(fold(newcomer.name.as_str())), Denied::NameTaken { name: newcomer.name });
            if let Some(reference) = &newcomer.reference {
                ensure!(references.insert(reference.clone()), Problem::ReferenceTwice { reference }.error());
            }
            self.add_player(table, newcomer)?;
        }
        Ok(())
    }
}
