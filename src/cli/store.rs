//! `store`: copies of what the moderator keeps.

use std::path::PathBuf;

use clap::Subcommand;
use serde_json::json;

use super::Context;
use super::reply::{Reply, print};
use crate::base::error::{Result, ensure, problems};
use crate::base::message::message;
use crate::protocol::bundle::Bundle;
use crate::protocol::record::Record;
use crate::system::store::SqliteStore;
use crate::words::posts;

problems! {
    enum Problem<'a> {
        Input: NoStore,
        Input: StoreLacksTable { table: &'a str },
    }
}

#[derive(Subcommand)]
pub(super) enum Command {
    Backup {
        file: PathBuf,
        #[arg(long)]
        hand_over: bool,
    },
    Restore {
        file: PathBuf,
    },
    Export {
        #[arg(long, value_name = "TABLE")]
        table: Option<String>,
    },
    Evidence {
        #[arg(long, value_name = "TABLE")]
        table: Option<String>,
    },
}

fn open(table: Option<&str>) -> Result<SqliteStore> {
    let store = SqliteStore::existing()?.ok_or(Problem::NoStore)?;
    if let Some(table) = table {
        ensure!(store.read().latest(table)?.is_some(), Problem::StoreLacksTable { table });
    }
    Ok(store)
}

impl Command {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        match self {
            Self::Backup { file, hand_over } => {
                open(None)?.back_up(&file, hand_over)?;
                let then = if hand_over { message!("backup-handed-over") } else { message!("backup-goes-stale") };
                let text = posts::lines(&[message!("backup-written", file = file.display()), then], context.locale);
                Ok(Reply::new(json!({"file": file.display().to_string(), "handed_over": hand_over}), text))
            }
            Self::Restore { file } => {
                let games = SqliteStore::restore(&file)?;
                let text = context.locale.say(message!("restore-done", games));
                Ok(Reply::new(json!({"games": games}), text).warn([message!("restore-may-sign-twice")]))
            }
            Self::Export { table } if !context.json => {
                open(table.as_deref())?.read().each_game(table.as_deref(), |game| print(&game.record().to_json()))?;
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
    open(table)?.read().each_game(table, |game| {
        bundle.records.push(game.record().clone());
        bundle.tokens.extend(game.acks().iter().map(ToString::to_string));
        Ok(())
    })?;
    Ok(bundle)
}
