//! The moderator's steps between the commitment and the ending.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use serde_json::Value;

use super::Context;
use super::game::{GameFile, Played};
use super::reply::{Reply, tell};
use crate::base::error::Result;
use crate::base::message::{self, ToValue, message};
use crate::base::text::{Note, Text, shell_word};
use crate::host::steps::{self, Taken};
use crate::input::chat::{LeftOut, Reader, Thread};
use crate::input::typed;
use crate::protocol::beacon::{BeaconSignature, Round};
use crate::protocol::record::entry::Receipt;
use crate::system::clock::{self, SystemClock};
use crate::system::files;
use crate::system::relay::{self, Relays};
use crate::words::{self, posts};

#[derive(Args)]
pub(super) struct NonceArgs {
    #[command(flatten)]
    file: GameFile,
    #[arg(required_unless_present = "chat")]
    seat: Option<String>,
    #[arg(required_unless_present = "chat", allow_negative_numbers = true)]
    text: Vec<String>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seat", "text"])]
    chat: Option<PathBuf>,
    #[arg(long, value_name = "NAME=SEAT", requires = "chat")]
    alias: Vec<String>,
    #[arg(long, requires = "chat", conflicts_with_all = ["seat", "text"])]
    dry_run: bool,
}

#[derive(Args)]
pub(super) struct AddArgs {
    #[command(flatten)]
    file: GameFile,
    #[arg(required = true, value_name = "TOKEN")]
    tokens: Vec<String>,
}

#[derive(Args)]
pub(super) struct CloseArgs {
    #[command(flatten)]
    file: GameFile,
    #[arg(long, value_name = "DURATION", value_parser = clock::parse_duration)]
    wait: Option<Duration>,
    #[arg(long, value_name = "N", conflicts_with = "wait")]
    round: Option<u64>,
}

#[derive(Args)]
pub(super) struct DealArgs {
    #[command(flatten)]
    file: GameFile,
    #[arg(long, value_name = "URL", value_parser = relay::parse_url)]
    relay: Vec<String>,
    #[arg(long, value_name = "HEX")]
    beacon_signature: Option<BeaconSignature>,
}

#[derive(Args)]
pub(super) struct RevealArgs {
    #[command(flatten)]
    file: GameFile,
    #[arg(long, value_name = "TEXT")]
    note: Vec<Note>,
}

#[derive(Args)]
pub(super) struct VoidArgs {
    #[command(flatten)]
    file: GameFile,
    #[arg(long, value_name = "TEXT")]
    reason: Text,
    #[arg(long)]
    show_setup: bool,
}

fn took(played: &Played<'_>, taken: &[Taken], advice: Vec<message::Value>, context: Context) -> Reply {
    let record = played.record();
    let accepted: Vec<Value> = taken.iter().map(|taken| words::steps::taken_json(record, taken)).collect();
    let receipts: Vec<String> = taken.iter().flat_map(|taken| &taken.receipt).map(Receipt::to_string).collect();
    let post = words::steps::taken_post(record, taken, played.locale(context));
    played.reply(&post, advice).with("accepted", accepted).with("receipts", receipts)
}

impl NonceArgs {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        if let Some(log) = &self.chat {
            return self.read_chat(log, context);
        }
        let seat = self.seat.as_deref().expect("clap requires a seat unless there is --chat");
        let (played, taken) =
            self.file.step(context, |host, game| host.take_nonce(game, seat, &self.text.join(" ")))?;
        let accepted = words::steps::taken_json(played.record(), &taken);
        let reply = took(&played, &[taken], Vec::new(), context);
        Ok(["seat", "nonce", "receipt"].into_iter().fold(reply, |reply, key| reply.with(key, &accepted[key])))
    }

    fn read_chat(&self, path: &Path, context: Context) -> Result<Reply> {
        let log = context.reader.log(path)?;
        let before = self.file.look(context)?;
        let aliases = typed::aliases(before.record(), &self.alias)?;
        let thread = Thread::read(&log, before.record(), &aliases, Reader::Moderator);
        let mut thread = thread.map_err(|error| error.at(files::name(path)))?;
        let warnings = std::mem::take(&mut thread.warnings);
        let (reply, left_out) = if self.dry_run {
            rehearse(before, thread, context)
        } else {
            let (played, (taken, left_out)) = self.file.step(context, |host, game| host.take_thread(game, thread))?;
            (took(&played, &taken, leftovers(&taken, &left_out), context), left_out)
        };
        let left_out: Vec<Value> = left_out.iter().map(|item| item.json(context.locale)).collect();
        Ok(reply.with("left_out", left_out).warn(warnings))
    }
}

fn leftovers(taken: &[Taken], left_out: &[LeftOut]) -> Vec<message::Value> {
    let nothing = taken.is_empty().then(|| message!("step-nothing-taken").to_value());
    left_out.iter().map(ToValue::to_value).chain(nothing).collect()
}

/// What a log would give. No receipt is shown, and nothing is stored.
fn rehearse(played: Played<'_>, thread: Thread, context: Context) -> (Reply, Vec<LeftOut>) {
    let record = played.record().clone();
    let summary = words::steps::summary(&record, &played.file());
    let (taken, left_out) = played.hosted.rehearse(thread);
    let accepted: Vec<Value> = taken.iter().map(|taken| words::steps::taken_json(&record, taken)).collect();
    let text = words::steps::rehearsal(&record, &taken, context.locale);
    let reply = Reply::new(summary, &text).with("accepted", accepted).with("receipts", [""; 0]).with("dry_run", true);
    let reply = leftovers(&taken, &left_out).into_iter().fold(reply, Reply::aside);
    (reply.with("message", text).aside(message!("step-dry-run")), left_out)
}

impl AddArgs {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let tokens = crate::input::tokens::pasted(&context.reader.pasted(&self.tokens)?)?;
        let (played, taken) = self.file.step(context, |host, game| host.take(game, &tokens))?;
        Ok(took(&played, &taken, Vec::new(), context))
    }
}

impl CloseArgs {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let round = self.round.map(Round::new).transpose()?;
        let (played, had_round) = self.file.step(context, |host, game| {
            let had_round = game.record().round().is_some();
            host.close(game, round, self.wait).map(|()| had_round)
        })?;
        let mut advice = Vec::new();
        if had_round && self.wait.is_some() {
            advice.push(message!("step-round-stands"));
        }
        let due = played.record().round().map(posts::due);
        advice.push(match &due {
            Some(due) => message!("step-post-roster-by", file = played.file(), due),
            None => message!("step-post-roster", file = played.file()),
        });
        Ok(played.reply(&posts::closed(played.record(), played.locale(context)), advice).with("post_by", due))
    }
}

impl DealArgs {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let (mut played, awaited) = self.file.step(context, |host, game| host.deal(game, self.beacon_signature))?;
        if let Some(round) = awaited {
            count_down(round, context)?;
            let signature = steps::fetch(round, &SystemClock, &Relays::new(self.relay))?;
            played = self.file.step(context, |host, game| host.deal(game, Some(signature)))?.0;
        }
        let advice = message!("step-post-deal", file = played.file(), quoted = shell_word(&played.file()));
        Ok(played.reply(&posts::dealt(played.record(), played.locale(context)), [advice]))
    }
}

/// Waits until one second after the round is due, when relays have it.
fn count_down(round: Round, context: Context) -> Result<()> {
    let seconds = steps::seconds_until(round, &SystemClock)?;
    if seconds == 0 {
        return Ok(());
    }
    if !context.json {
        tell(&context.locale.say(message!("step-waiting-for-round", seconds, round, due = posts::due(round))));
    }
    while let seconds @ 1.. = steps::seconds_until(round, &SystemClock)? {
        if std::io::stderr().is_terminal() {
            let _ = write!(std::io::stderr(), "{seconds}   \r");
        }
        std::thread::sleep(Duration::from_millis(200));
    }
    std::thread::sleep(Duration::from_secs(1));
    Ok(())
}

fn ended(played: &Played<'_>, context: Context) -> Reply {
    let advice = message!("step-post-ending", file = played.file(), quoted = shell_word(&played.file()));
    played.reply(&posts::ended(played.record(), played.locale(context)), [advice])
}

impl RevealArgs {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let (played, ()) = self.file.step(context, |host, game| host.reveal(game, self.note))?;
        let roles = played.record().reveal.as_ref().map(|reveal| &reveal.roles);
        Ok(ended(&played, context).with("roles", roles).with("spare", played.record().spare()))
    }
}

impl VoidArgs {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let (played, ()) = self.file.step(context, |host, game| host.void(game, self.reason, self.show_setup))?;
        Ok(ended(&played, context))
    }
}
