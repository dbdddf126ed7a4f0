//! `audit`: typed pins in, a verdict out.

use std::path::PathBuf;
use std::time::SystemTime;

use clap::Args;
use serde_json::json;

use super::game::GameFile;
use super::reply::Reply;
use super::{Context, steps};
use crate::base::digest::{Commitment, Digest};
use crate::base::error::{Error, ErrorKind, Result, error};
use crate::base::keys::PublicKey;
use crate::base::lang::say;
use crate::base::seat::Seat;
use crate::base::text::{Text, names};
use crate::input::chat;
use crate::input::chat::{LeftOut, Reader, Thread};
use crate::protocol::audit::finding::Verdict;
use crate::protocol::audit::pins::{Pin, Pins};
use crate::protocol::record::Record;
use crate::protocol::record::terms::SignedCommitment;
use crate::system::clock;
use crate::system::files;
use crate::words::{audit as report, explain};

/// What was posted in the chat during the game.
#[derive(Args)]
pub(super) struct Posted {
    /// The commitment that was posted before any nonce
    #[arg(long, value_name = "HEX", value_parser = parse_commitment)]
    commitment: Option<Commitment>,
    /// The moderator's key
    #[arg(long, value_name = "KEY", value_parser = PublicKey::from_typed)]
    moderator: Option<PublicKey>,
    /// The first roster digest that was posted, before any seal was opened
    #[arg(long, value_name = "HEX", value_parser = parse_digest)]
    roster: Option<Digest>,
    /// The latest time at which that digest can have been posted
    #[arg(long, value_name = "RFC3339", value_parser = clock::parse_time)]
    roster_posted: Option<SystemTime>,
    /// The deal digest that was posted
    #[arg(long, value_name = "HEX", value_parser = parse_digest)]
    deal: Option<Digest>,
}

impl Posted {
    pub(super) fn pins(&self) -> Pins {
        let pins = [
            self.commitment.map(Pin::Commitment),
            self.moderator.map(Pin::Moderator),
            self.roster.map(Pin::Roster),
            self.roster_posted.map(Pin::RosterPosted),
            self.deal.map(Pin::Deal),
        ];
        Pins(pins.into_iter().flatten().collect())
    }
}

/// Hex as it comes out of a chat: wrapped, quoted or with a full stop.
pub(super) fn parse_digest(text: &str) -> Result<Digest> {
    text.chars().filter(|c| c.is_alphanumeric()).collect::<String>().parse()
}

fn parse_commitment(text: &str) -> Result<Commitment> {
    match text.to_lowercase().contains("fscommit") {
        true => Ok(text.parse::<SignedCommitment>()?.commitment()),
        false => parse_digest(text).map(|digest| Commitment(digest.0)),
    }
}

/// How to present an audit.
#[derive(Args)]
pub(super) struct Manner {
    /// Walk from the secret to each seat, draw by draw
    #[arg(long)]
    explain: bool,
    /// Exit 3 unless a seal or the beacon protects the deal
    #[arg(long)]
    strict: bool,
}

#[derive(Args)]
pub(super) struct Audit {
    #[command(flatten)]
    file: GameFile,
    #[command(flatten)]
    posted: Posted,
    /// The nonce that a seat gave
    #[arg(long, value_name = "SEAT=TEXT")]
    nonce: Vec<String>,
    /// A seat that gave nothing
    #[arg(long, value_name = "SEAT")]
    silent: Vec<String>,
    /// The role that a seat was told
    #[arg(long, value_name = "SEAT=ROLE")]
    role: Vec<String>,
    /// Take the pins from a chat log (- for standard input)
    #[arg(long, value_name = "FILE")]
    chat: Option<PathBuf>,
    /// A sender whose chat name is not their seat's name
    #[arg(long, value_name = "NAME=SEAT", requires = "chat")]
    alias: Vec<String>,
    #[command(flatten)]
    manner: Manner,
}

/// Splits `SEAT=VALUE` at the first `=` that follows a seat, since names and values may hold one too.
fn assignment<'a>(record: &Record, typed: &'a str) -> Result<(Seat, &'a str)> {
    let mut splits = typed
        .match_indices(['=', '＝'])
        .map(|(at, sign)| Ok((record.find_seat(&typed[..at])?, &typed[at + sign.len()..])));
    let first = splits.next().ok_or_else(|| error!(Input, "\"{typed}\" needs the form SEAT=VALUE"))?;
    first.or_else(|error| splits.take(8).find(Result::is_ok).unwrap_or(Err(error)))
}

/// A typed role. A near miss is the typist's slip, and must not come out as a mismatch.
pub(super) fn typed_role(record: &Record, typed: &str) -> Result<Text> {
    let roles: Vec<&str> = record.setup().iter().flat_map(|setup| setup.shown_roles()).map(Text::as_str).collect();
    let is_slip = |role: &&str| {
        strsim::osa_distance(&names::fold(typed), &names::fold(role)) == 1 && typed.is_ascii() && typed.len() > 3
    };
    if roles.iter().any(is_slip) {
        names::find("role", typed, &roles)?;
    }
    typed.parse()
}

impl Audit {
    fn pins(&self, record: &Record, context: Context) -> Result<(Pins, Vec<LeftOut>)> {
        let mut pins = self.posted.pins();
        for typed in &self.nonce {
            let (seat, nonce) = assignment(record, typed)?;
            pins = pins.nonce(seat, nonce.parse()?);
        }
        for typed in &self.silent {
            pins = pins.silent(record.find_seat(typed)?);
        }
        for typed in &self.role {
            let (seat, role) = assignment(record, typed)?;
            pins = pins.role(seat, typed_role(record, role)?);
        }
        let Some(path) = &self.chat else { return Ok((pins, Vec::new())) };
        let thread = Thread::read(
            &context.reader.text(path, chat::MAX_LOG)?,
            record,
            &steps::aliases(record, &self.alias)?,
            Reader::Auditor,
        );
        let thread = thread.map_err(|error| error.at(files::name(path)))?;
        pins.0.extend(thread.pins.0);
        Ok((pins, thread.left_out))
    }

    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let record = match self.file.record(context) {
            Ok(record) => record,
            Err(error) => return malformed(error, context),
        };
        let (pins, left_out) = self.pins(&record, context).or_else(|error| {
            // A name may be unknown because the record is the wrong one, and then that is the thing to say.
            let sound = crate::audit(&record, &self.posted.pins()).verdict() > Verdict::Mismatch;
            if sound { Err(error) } else { Ok((self.posted.pins(), Vec::new())) }
        })?;
        let reply = self.manner.reply(&record, &pins, context);
        if self.chat.is_none() {
            return Ok(reply);
        }
        let doubt = left_out
            .iter()
            .any(LeftOut::doubts_sender)
            .then(|| "a nonce in the log could not be put down to a seat, so it was not compared".to_owned());
        let reply = left_out.iter().fold(reply.warn(doubt), Reply::aside);
        Ok(reply
            .with("left_out", left_out.iter().map(|item| item.json(context.locale)).collect::<Vec<_>>())
            .aside("These pins came from the chat log, which is only as good as whoever saved it."))
    }
}

impl Manner {
    pub(super) fn reply(&self, record: &Record, pins: &Pins, context: Context) -> Reply {
        let audit = crate::audit(record, pins);
        let status = match audit.verdict() {
            Verdict::Verified if self.strict && audit.protected_by().is_empty() => 3,
            Verdict::Verified => 0,
            Verdict::Tampered | Verdict::Rigged | Verdict::Mismatch => 1,
            Verdict::Malformed => 2,
            Verdict::Void | Verdict::Unfinished => 3,
        };
        let (json, text) = (report::json(record, &audit, context.lang()), report::text(record, &audit, context.lang()));
        match self.explain.then(|| explain::lines(record, &audit)) {
            Some(lines) => Reply::new(json, format!("{text}\n{}", lines.join("\n"))).with("explanation", lines),
            None => Reply::new(json, text),
        }
        .status(status)
    }
}

/// The verdict on a file that is no record. A file that cannot be read at all stays an error.
pub(super) fn malformed(error: Error, context: Context) -> Result<Reply> {
    if !matches!(error.kind(), ErrorKind::Malformed | ErrorKind::Typo) {
        return Err(error);
    }
    let finding =
        json!({"code": error.kind().code(), "verdict": Verdict::Malformed, "seat": null, "message": error.to_string()});
    let headline = say!(
        context.lang(),
        "MALFORMED: this is not a readable record. That shows nothing about anybody.",
        "格式错误（malformed）：这不是一份可读的记录，不能说明任何人有问题。"
    );
    let hint = error.hint().map(|hint| format!("\n  hint: {hint}")).unwrap_or_default();
    let object = json!({"verdict": Verdict::Malformed, "protected_by": [], "findings": [finding]});
    Ok(Reply::new(object, format!("{headline}\n  {error}{hint}")).status(2))
}
