//! `dispute`: files in, a ruling out.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use serde_json::json;

use super::audit::{Posted, typed_role};
use super::reply::Reply;
use super::{Context, steps};
use crate::base::error::{Result, ensure, error};
use crate::input::evidence::MAX_FILE;
use crate::judge::dispute::{Claim, Decision, Evidence, rule};
use crate::protocol::record::Record;
use crate::system::files;
use crate::words::html;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    /// The deal was rigged
    Rigged,
    /// My nonce was dropped or changed
    Nonce,
    /// I was told another role
    Role,
    /// The moderator restarted until it suited
    Restart,
    /// I did open my seal
    Opened,
}

#[derive(Args)]
pub(super) struct Dispute {
    /// The record of the game in dispute, or a proof
    #[arg(value_name = "GAME.json")]
    game: PathBuf,
    /// Files, folders or tokens: other records, chat logs, and players' or the moderator's evidence
    evidence: Vec<PathBuf>,
    /// The accusation [default: look for any proof against the moderator]
    #[arg(long, value_name = "KIND")]
    claim: Option<Kind>,
    /// The seat that the claim is about
    #[arg(long, requires = "claim")]
    seat: Option<String>,
    /// The nonce that the seat says it sent
    #[arg(long, value_name = "TEXT", requires = "seat")]
    nonce: Option<crate::Nonce>,
    /// The role that the seat says it was told
    #[arg(long, requires = "seat")]
    role: Option<String>,
    #[command(flatten)]
    posted: Posted,
    /// A sender in a chat log whose name is not their seat's name
    #[arg(long, value_name = "NAME=SEAT")]
    alias: Vec<String>,
    /// Write a small file from which "fairseat dispute" reaches the same ruling
    #[arg(long, value_name = "OUT")]
    proof: Option<PathBuf>,
    /// Write the ruling as one page to hand round
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

impl Dispute {
    fn claim(&self, game: &Record) -> Result<Option<Claim>> {
        let Some(kind) = self.claim else { return Ok(None) };
        ensure!(self.nonce.is_none() || kind == Kind::Nonce, Input, "--nonce goes with --claim nonce");
        ensure!(self.role.is_none() || kind == Kind::Role, Input, "--role goes with --claim role");
        let seat = self.seat.as_deref().map(|typed| game.find_seat(typed)).transpose()?;
        let needed = || seat.ok_or_else(|| error!(Input, "this claim needs --seat"));
        Ok(Some(match kind {
            Kind::Rigged => Claim::Rigged,
            Kind::Nonce => Claim::Nonce { seat: needed()?, nonce: self.nonce.clone() },
            Kind::Role => Claim::Role {
                seat: needed()?,
                role: self.role.as_deref().map(|role| typed_role(game, role)).transpose()?,
            },
            Kind::Restart => Claim::Restart { seat },
            Kind::Opened => Claim::Opened { seat: needed()? },
        }))
    }

    fn read(&self, path: &Path, game: &Record, evidence: &mut Evidence, context: Context) -> Result<()> {
        let typed = path.to_string_lossy();
        if typed.len() > 60 && typed.to_ascii_lowercase().starts_with("fs") && !path.exists() {
            return evidence.read("the command line", typed.as_bytes());
        }
        let bytes = files::bytes(path, MAX_FILE)?;
        evidence.read_for_with(context.reader, game, &files::name(path), &bytes, &steps::aliases(game, &self.alias)?)
    }

    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let (mut evidence, source, bytes) =
            (Evidence::new(), files::name(&self.game), files::bytes(&self.game, MAX_FILE)?);
        let game = context.reader.record_in(&source, &bytes).or_else(|error| {
            evidence.read_with(context.reader, &source, &bytes)?;
            evidence.records.first().map(|(_, record)| record.clone()).ok_or(error.at(&source))
        })?;
        let stated = evidence
            .claim
            .clone()
            .map(serde_json::from_value)
            .transpose()
            .map_err(|cause| error!(Input, "{source}: its claim cannot be read: {cause}"))?;
        let claim = self.claim(&game)?.or(stated);
        let inputs = files::within(&self.evidence, &["json", "jsonl", "txt", "log", "md"])?;
        for path in &inputs {
            self.read(path, &game, &mut evidence, context)?;
        }
        evidence.pins("the command line", self.posted.pins());

        let ruling = rule(&game, &evidence, claim);
        let (status, tone) = match ruling.decision() {
            Decision::Proved => (1, if ruling.blames_moderator() { "bad" } else { "open" }),
            Decision::Refuted => (0, "good"),
            Decision::Undecided => (3, "open"),
        };
        let title = format!("Ruling on game {} at table {}", ruling.number, ruling.table);
        let page = html::report(&title, tone, ruling.word(), &ruling.summary, &html::sections(&ruling.sections()));
        let mut reply = Reply::new(json!(ruling), ruling.to_string()).status(status);
        for (path, content) in [(&self.proof, ruling.proof()), (&self.html, page)] {
            let Some(path) = path else { continue };
            files::refuse_overwrite(path, inputs.iter().chain([&self.game]))?;
            files::write(path, &content)?;
            reply = reply.aside(format!("Wrote {}.", path.display()));
        }
        Ok(reply)
    }
}
