//! `store`: copies of what the moderator keeps.

use std::path::{Path, PathBuf};

use clap::Subcommand;
use serde_json::json;

use super::Context;
use super::reply::{Reply, print};
use crate::base::error::{Result, ensure, problems};
use crate::base::message::message;
use crate::host::handover::{Arrival, Shipment};
use crate::protocol::bundle::Bundle;
use crate::protocol::record::Record;
use crate::system::store::{Database, Restored};
use crate::words::posts;

problems! {
    enum Problem {
        Input: NoStore,
        Input: TableBackupNeedsHandOver,
    }
}

#[derive(Subcommand)]
pub(super) enum Command {
    Backup {
        file: PathBuf,
        #[arg(long)]
        hand_over: bool,
        #[arg(long, value_name = "TABLE")]
        table: Option<String>,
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

fn open(table: Option<&str>, context: Context) -> Result<Database> {
    let store = Database::existing(context.database)?.ok_or(Problem::NoStore)?;
    if let Some(table) = table {
        store.read().require_table(table)?;
    }
    Ok(store)
}

impl Command {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        match self {
            Self::Backup { file, hand_over, table: Some(table) } => {
                ensure!(hand_over, Problem::TableBackupNeedsHandOver);
                hand_over_table(&table, &file, context)
            }
            Self::Backup { file, hand_over, table: None } => {
                open(None, context)?.back_up(&file, hand_over)?;
                let then = if hand_over { message!("backup-handed-over") } else { message!("backup-goes-stale") };
                let text = posts::lines(&[message!("backup-written", file = file.display()), then], context.locale);
                Ok(Reply::new(json!({"file": file.display().to_string(), "handed_over": hand_over}), text))
            }
            Self::Restore { file } => Ok(match Database::restore(context.database, &file)? {
                Restored::Store { games } => {
                    let text = context.locale.say(message!("restore-done", games));
                    Reply::new(json!({"games": games}), text).warn([message!("restore-may-sign-twice")])
                }
                Restored::Table(shipment, arrival) => taken_over(&shipment, arrival, context),
            }),
            Self::Export { table } if !context.json => {
                open(table.as_deref(), context)?
                    .read()
                    .each_game(table.as_deref(), |game| print(&game.record().to_json()))?;
                Ok(Reply::default())
            }
            Self::Export { table } => {
                Ok(Reply::new(json!({"records": gather(table.as_deref(), context)?.records}), ""))
            }
            Self::Evidence { table } => {
                let evidence = json!(gather(table.as_deref(), context)?);
                Ok(Reply::new(evidence.clone(), evidence.to_string()))
            }
        }
    }
}

fn shipment_reply(Shipment { table, moderator, games }: &Shipment, text: String) -> Reply {
    Reply::new(json!({"table": table, "moderator": moderator, "games": games}), text)
}

fn hand_over_table(table: &str, file: &Path, context: Context) -> Result<Reply> {
    let shipment = open(None, context)?.hand_over_table(table, file)?;
    let table = &shipment.table;
    let lines = [message!("table-file-written", file = file.display(), table), message!("table-given", table)];
    let reply = shipment_reply(&shipment, posts::lines(&lines, context.locale));
    let reply = reply.with("file", file.display().to_string()).with("handed_over", true);
    Ok(reply.warn([message!("table-key-given")]).aside(message!("table-file-advice")))
}

fn taken_over(shipment: &Shipment, arrival: Arrival, context: Context) -> Reply {
    let Shipment { table, games, .. } = shipment;
    let (done, warning) = match arrival {
        Arrival::Borrowed => (message!("table-taken", table, games), Some(message!("table-key-borrowed"))),
        Arrival::Returned => (message!("table-returned", table, games), Some(message!("table-key-still-out"))),
        Arrival::AlreadyHere => (message!("table-already-here", table), None),
    };
    shipment_reply(shipment, context.locale.say(done)).warn(warning)
}

fn gather(table: Option<&str>, context: Context) -> Result<Bundle<Record>> {
    let mut bundle = Bundle::new();
    open(table, context)?.read().each_game(table, |game| {
        bundle.records.push(game.record().clone());
        bundle.tokens.extend(game.acks().iter().map(ToString::to_string));
        Ok(())
    })?;
    Ok(bundle)
}
