//! `store`: copies of what the moderator keeps.

use std::path::PathBuf;

use clap::Subcommand;
use serde_json::json;

use super::Context;
use super::reply::{Reply, print};
use crate::base::error::{Result, ensure, error};
use crate::protocol::bundle::Bundle;
use crate::protocol::record::Record;
use crate::system::store::Store;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Copy the store, key and secrets included, to a new private file
    Backup {
        /// The file to create
        file: PathBuf,
        /// Sign nothing more here, because another moderator takes over from the copy
        #[arg(long)]
        hand_over: bool,
    },
    /// Take up a backup, in a FAIRSEAT_HOME that has no games
    Restore {
        /// The backup
        file: PathBuf,
    },
    /// Print the public records as JSON Lines, for "fairseat season"
    Export {
        /// Only this table
        #[arg(long, value_name = "T")]
        table: Option<String>,
    },
    /// Print the public records and the players' acks, for "fairseat dispute"
    Evidence {
        /// Only this table
        #[arg(long, value_name = "T")]
        table: Option<String>,
    },
}

fn open(table: Option<&str>) -> Result<Store> {
    let store = Store::existing()?.ok_or_else(|| error!(Input, "this FAIRSEAT_HOME has no moderator's store"))?;
    if let Some(table) = table {
        ensure!(store.read().last(table)?.is_some(), Input, "the store has no table \"{table}\"");
    }
    Ok(store)
}

impl Command {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        match self {
            Self::Backup { file, hand_over } => {
                open(None)?.back_up(&file, hand_over)?;
                let then = if hand_over {
                    "This store now signs nothing more."
                } else {
                    "Once you take another step, it is out of date."
                };
                let text = format!(
                    "Wrote {}. It holds your key and every open game's roles: keep it private.\n{then}",
                    file.display()
                );
                Ok(Reply::new(json!({"file": file.display().to_string(), "handed_over": hand_over}), text))
            }
            Self::Restore { file } => {
                let games = Store::restore(&file)?;
                let warning = "if this key signed anything after the backup was made, going on can sign a second version of it, \
                               which is proof of cheating; start a new table name if in doubt";
                Ok(Reply::new(json!({"games": games}), format!("Restored the store. Games in it: {games}."))
                    .warn([warning.to_owned()]))
            }
            Self::Export { table } if !context.json => {
                open(table.as_deref())?.read().each_record(table.as_deref(), |game| print(&game.record().to_json()))?;
                Ok(Reply::default())
            }
            Self::Export { table } => Ok(Reply::new(json!({"records": gather(table.as_deref())?.records}), "")),
            Self::Evidence { table } => {
                let evidence = json!(gather(table.as_deref())?);
                Ok(Reply::new(evidence.clone(), evidence.to_string()))
            }
        }
    }
}

fn gather(table: Option<&str>) -> Result<Bundle<Record>> {
    let mut bundle = Bundle::new();
    open(table)?.read().each_record(table, |game| {
        bundle.records.push(game.record().clone());
        bundle.tokens.extend(game.acks().iter().map(ToString::to_string));
        Ok(())
    })?;
    Ok(bundle)
}
