//! A game's public file, kept in step with the store.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};

use super::Context;
use super::reply::Reply;
use crate::base::digest::Commitment;
use crate::base::error::{Error, ErrorKind, Result, ensure, error};
use crate::base::lang::Lang;
use crate::base::seat::Seat;
use crate::protocol::moderator::Game;
use crate::protocol::record::{Record, Stage};
use crate::system::files;
use crate::system::store::{Books, Store, Stored};
use crate::words::posts;

#[derive(Args)]
pub(super) struct GameFile {
    /// The game's public record
    #[arg(value_name = "GAME.json")]
    pub(super) path: PathBuf,
}

/// A game after a step, as the store now has it.
pub(super) struct Played<'a> {
    pub(super) stored: Stored,
    pub(super) path: &'a Path,
    pub(super) warnings: Vec<String>,
}

/// The key under which the store remembers a file.
pub(super) fn filing(path: &Path) -> Result<String> {
    Ok(files::absolute(path)?.to_string_lossy().into_owned())
}

impl GameFile {
    pub(super) fn record(&self, context: Context) -> Result<Record> {
        context.reader.record(&self.path)
    }

    /// The file's record. A file that is missing or empty has none, and the store may know what belongs there.
    fn published(&self, context: Context) -> Result<Option<Record>> {
        if !files::is_stdin(&self.path) && files::is_vacant(&self.path) {
            return Ok(None);
        }
        self.record(context).map(Some).map_err(|error| match error.kind() {
            ErrorKind::Malformed => {
                error.with_hint("if you moderate this game, move the file away and \"fairseat status\" writes it again")
            }
            _ => error,
        })
    }

    fn find(&self, books: &Books<'_>, published: Option<&Record>) -> Result<Option<Stored>> {
        match published {
            Some(record) => books.game(record.commitment()),
            None => books.filed_at(&filing(&self.path)?),
        }
    }

    fn not_ours(&self, published: Option<&Record>) -> Error {
        match published {
            Some(_) => error!(Input, "{} is not a game of the store in this FAIRSEAT_HOME", files::name(&self.path))
                .with_hint(
                    "only its moderator can take this step; players use \"fairseat player\" and \"fairseat audit\"",
                ),
            None => error!(Input, "there is no game at {}", files::name(&self.path))
                .with_hint("start one with \"fairseat commit\""),
        }
    }

    /// Takes a step, stores it, and only then writes the public file.
    pub(super) fn step<T>(
        &self,
        context: Context,
        step: impl FnOnce(&mut Game) -> Result<T>,
    ) -> Result<(Played<'_>, T)> {
        self.step_from(self.published(context)?.as_ref(), step)
    }

    fn step_from<T>(
        &self,
        published: Option<&Record>,
        step: impl FnOnce(&mut Game) -> Result<T>,
    ) -> Result<(Played<'_>, T)> {
        let mut store = Store::existing()?.ok_or_else(|| self.not_ours(published))?;
        let (stored, result) = store.write(|books| {
            let mut stored = self.find(books, published)?.ok_or_else(|| self.not_ours(published))?;
            let result = books.step(&mut stored, |game| {
                published.into_iter().for_each(|published| game.catch_up(published));
                let was_open = game.record().stage() == Stage::Committed;
                let result = step(game).map_err(|error| advise(error, game.record(), &self.path))?;
                // In any other store, such entries can only be somebody's edit of the file.
                let forgotten = strays(published, game.record());
                if was_open && game.record().stage() > Stage::Committed && !forgotten.is_empty() && books.is_restored()? {
                    return Err(error!(Conflict, "the file has entries for seat {forgotten} that this restored store lacks")
                        .with_hint("enter them again first, or their receipts would convict you; \"fairseat status\" drops them if they are false"));
                }
                Ok(result)
            })?;
            Ok((stored, result))
        })?;
        let record = stored.game.record();
        if published != Some(record) && !files::is_stdin(&self.path) {
            publish(&mut store, record.commitment(), &self.path)?;
        }
        let strays = strays(published, record);
        let warning = format!(
            "the file had entries that the store does not, for seat {strays}; if you accepted them, enter them again"
        );
        let warnings = if strays.is_empty() { Vec::new() } else { vec![warning] };
        Ok((Played { stored, path: &self.path, warnings }, result))
    }

    /// The game as it stands. A file that has fallen behind is written again.
    pub(super) fn look(&self, context: Context) -> Result<Played<'_>> {
        Ok(self.step(context, |_| Ok(()))?.0)
    }
}

/// The seats whose entry in the file is not the store's.
fn strays(published: Option<&Record>, stored: &Record) -> String {
    let rows = published.iter().flat_map(|copy| &copy.entries);
    stored.list(rows.filter(|row| stored.offer(row.seat) != Some(&row.offer)).map(|row| row.seat))
}

/// Writes the store's newest state of a game to `path`.
pub(super) fn publish(store: &mut Store, commitment: Commitment, path: &Path) -> Result<()> {
    // Under the write lock, so that a slower process cannot put an older state over a newer one.
    let written = store.write(|books| {
        let stored = books.game(commitment)?.ok_or_else(|| error!(System, "the game has gone from the store"))?;
        let own = files::is_vacant(path) || files::holds_game(path, commitment);
        ensure!(own, Conflict, "{} now holds something else", path.display());
        files::write(path, &format!("{:#}\n", json!(stored.game.record())))
    });
    written.map_err(|error| {
        error.with_hint(format!(
            "the step is stored; once that is put right, run: fairseat status {}",
            files::quoted(path)
        ))
    })
}

/// Adds the next command to an error about the game's stage.
pub(super) fn advise(error: Error, record: &Record, path: &Path) -> Error {
    match error.kind() {
        ErrorKind::Stage if error.hint().is_none() => error.with_hint(format!("next: {}", next(record, path))),
        _ => error,
    }
}

/// The command that moves the game on.
pub(super) fn next(record: &Record, path: &Path) -> String {
    let file = files::quoted(path);
    let waits = record.terms.beacon.is_some() || record.sealed().next().is_some();
    let missing = record.silent().next();
    match record.stage() {
        Stage::Committed if record.entries.is_empty() && !waits => {
            match missing.and_then(|seat| record.terms.key(seat)) {
                Some(_) => format!("fairseat add {file} TOKEN"),
                None => format!("fairseat nonce {file} SEAT TEXT"),
            }
        }
        Stage::Committed if waits => format!("fairseat close {file}"),
        Stage::Closed if record.shut_seals().next().is_some() => format!("fairseat add {file} OPENING"),
        Stage::Committed | Stage::Closed => format!("fairseat deal {file}"),
        Stage::Dealt => format!("fairseat reveal {file}"),
        Stage::Revealed | Stage::Void => format!("fairseat next {file} NEXT.json"),
    }
}

/// The seats that the game is waiting for.
fn missing(record: &Record) -> Vec<Seat> {
    match record.stage() {
        Stage::Committed => record.silent().collect(),
        Stage::Closed => record.shut_seals().collect(),
        Stage::Dealt | Stage::Revealed | Stage::Void => Vec::new(),
    }
}

fn summary(record: &Record, path: &Path) -> Value {
    json!({
        "stage": record.stage(), "table": record.table(), "number": record.number(), "attempt": record.attempt(),
        "moderator": record.moderator(), "commitment": record.commitment(), "roster": record.roster_digest(),
        "round": record.round(), "deal": record.deal_digest(), "missing": missing(record), "next": next(record, path),
    })
}

impl Played<'_> {
    pub(super) fn record(&self) -> &Record {
        self.stored.game.record()
    }

    pub(super) fn lang(&self, context: Context) -> Lang {
        context.lang.unwrap_or(self.stored.options.lang)
    }

    /// A message to paste into the chat, then any advice, then the next command.
    pub(super) fn reply(&self, message: &str, advice: &[String]) -> Reply {
        let record = self.record();
        let reply = Reply::new(summary(record, self.path), message)
            .with("message", message)
            .warn(self.warnings.clone())
            .aside("");
        let (waiting, next) = (record.list(missing(record)), next(record, self.path));
        let reply = advice.iter().fold(reply, Reply::aside);
        match record.stage() {
            Stage::Committed if !waiting.is_empty() && !record.entries.is_empty() => reply
                .aside(format!("No entry yet from seat {waiting}."))
                .aside(format!("Next, once you stop waiting: {next}")),
            Stage::Closed if !waiting.is_empty() => {
                reply.aside(format!("Waiting for the seal of seat {waiting}.")).aside(format!("Next: {next}"))
            }
            Stage::Dealt => reply.aside(format!("Next, after play: {next}")),
            _ => reply.aside(format!("Next: {next}")),
        }
    }
}

pub(super) fn status(file: &GameFile, context: Context) -> Result<Reply> {
    let published = file.published(context)?;
    let ours = match Store::existing()? {
        Some(store) => !store.read().is_handed_over()? && file.find(&store.read(), published.as_ref())?.is_some(),
        None => false,
    };
    let (record, acks, warnings) = match published {
        _ if ours => {
            let (played, acks) = file.step_from(published.as_ref(), |game| Ok(game.acks()))?;
            (played.record().clone(), acks.iter().map(|ack| ack.seat).collect(), played.warnings)
        }
        Some(record) => {
            record.authenticate()?;
            (record, Vec::new(), Vec::new())
        }
        None => return Err(file.not_ours(None)),
    };
    let stage = match record.stage() {
        Stage::Committed => "committed, and taking entries",
        Stage::Closed => "closed",
        Stage::Dealt => "dealt",
        Stage::Revealed => "revealed",
        Stage::Void => "void",
    };
    let mut lines = vec![posts::heading(&record, Lang::En), format!("Stage: {stage}")];
    lines.extend(
        Some(record.list(missing(&record))).filter(|seats| !seats.is_empty()).map(|seats| format!("Missing: {seats}")),
    );
    lines
        .extend(record.round().map(|round| format!("Beacon: round {round}, due {}", crate::system::clock::due(round))));
    lines.extend((!acks.is_empty()).then(|| format!("Cards checked by: {}", record.list(acks.clone()))));
    lines.push(format!("Next{}: {}", if ours { "" } else { ", for the moderator" }, next(&record, &file.path)));
    Ok(Reply::new(summary(&record, &file.path), lines.join("\n")).with("acks", acks).warn(warnings))
}

pub(super) fn export(file: &GameFile, context: Context) -> Result<Reply> {
    let chunks = file.record(context)?.to_chunks();
    let count = chunks.len();
    Ok(Reply::new(json!({"chunks": chunks}), chunks.join("\n"))
        .aside(format!("{count} to paste, each line as one message. Any command reads them back from a file.")))
}
