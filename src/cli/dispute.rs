//! `dispute`: files in, a ruling out.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::Context;
use super::audit::PostedArgs;
use super::reply::Reply;
use crate::base::error::{Error, Result, ensure, problems};
use crate::base::message::message;
use crate::input::disputed::Disputed;
use crate::input::evidence::MAX_FILE;
use crate::input::typed;
use crate::judge::dispute::{Claim, Decision, rule};
use crate::protocol::record::Record;
use crate::system::files;
use crate::words::ruling::Report;

problems! {
    enum Problem {
        Input: NonceNeedsItsClaim,
        Input: RoleNeedsItsClaim,
        Input: ClaimNeedsSeat,
    }
}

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
pub(super) struct DisputeArgs {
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
    posted: PostedArgs,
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

impl DisputeArgs {
    fn claim(&self, game: &Record) -> Result<Option<Claim>> {
        let Some(kind) = self.claim else { return Ok(None) };
        ensure!(self.nonce.is_none() || kind == Kind::Nonce, Problem::NonceNeedsItsClaim);
        ensure!(self.role.is_none() || kind == Kind::Role, Problem::RoleNeedsItsClaim);
        let seat = self.seat.as_deref().map(|typed| game.find_seat(typed)).transpose()?;
        let needed = || seat.ok_or_else(|| Error::from(Problem::ClaimNeedsSeat));
        Ok(Some(match kind {
            Kind::Rigged => Claim::Rigged,
            Kind::Nonce => Claim::Nonce { seat: needed()?, nonce: self.nonce.clone() },
            Kind::Role => Claim::Role {
                seat: needed()?,
                role: self.role.as_deref().map(|role| typed::role(game, role)).transpose()?,
            },
            Kind::Restart => Claim::Restart { seat },
            Kind::Opened => Claim::Opened { seat: needed()? },
        }))
    }

    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let locale = context.locale;
        let Disputed { game, mut evidence, claim: stated } =
            Disputed::read(context.reader, &files::name(&self.game), &files::bytes(&self.game, MAX_FILE)?)?;
        let claim = self.claim(&game)?.or(stated);
        let aliases = typed::aliases(&game, &self.alias)?;
        let command_line = locale.say(message!("dispute-command-line"));
        let inputs = files::within(&self.evidence, &["json", "jsonl", "txt", "log", "md"])?;
        for path in &inputs {
            match path.to_str().filter(|text| typed::is_token(text) && !path.exists()) {
                Some(token) => evidence.read(&command_line, token.as_bytes())?,
                None => {
                    let bytes = files::bytes(path, MAX_FILE)?;
                    evidence.read_for_with(context.reader, &game, &files::name(path), &bytes, &aliases)?;
                }
            }
        }
        evidence.pins(&command_line, self.posted.pins());

        let ruling = rule(&game, &evidence, claim);
        let status = match ruling.decision() {
            Decision::Proved => 1,
            Decision::Refuted => 0,
            Decision::Undecided => 3,
        };
        let report = Report { ruling: &ruling, locale };
        let mut reply = Reply::new(report.json(), report.text()).status(status);
        for (path, content) in [(&self.proof, ruling.proof()), (&self.html, report.html())] {
            let Some(path) = path else { continue };
            files::refuse_overwrite(path, inputs.iter().chain([&self.game]))?;
            files::write(path, &content)?;
            reply = reply.aside(message!("dispute-wrote", path = path.display()));
        }
        Ok(reply)
    }
}
