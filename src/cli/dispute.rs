//! `dispute`: files in, a ruling out.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::Context;
use super::audit::PostedArgs;
use super::reply::Reply;
use crate::base::error::{Error, Result, ensure, problems};
use crate::base::message::message;
use crate::base::seat::Seat;
use crate::input::disputed::{self, Disputed};
use crate::input::evidence::MAX_FILE;
use crate::input::typed;
use crate::judge::dispute::{Claim, Decision, rule};
use crate::protocol::record::Record;
use crate::system::files;
use crate::words::ruling::Report;

problems! {
    enum Problem {
        Input: NonceNeedsItsClaim,
        Input: ClaimTakesNoRole,
        Input: ClaimNeedsSeat,
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    Rigged,
    Nonce,
    Role,
    Restart,
    Opened,
}

#[derive(Args)]
pub(super) struct DisputeArgs {
    #[arg(value_name = "GAME.json")]
    first: PathBuf,
    evidence: Vec<PathBuf>,
    #[arg(long, value_name = "KIND")]
    claim: Option<Kind>,
    #[arg(long)]
    seat: Option<String>,
    #[arg(long, value_name = "SEAT")]
    trust: Vec<String>,
    #[arg(long, value_name = "TABLE/NUMBER")]
    game: Option<String>,
    #[arg(long, value_name = "TEXT", requires = "seat")]
    nonce: Option<crate::Nonce>,
    #[arg(long, requires = "seat")]
    role: Option<String>,
    #[command(flatten)]
    posted: PostedArgs,
    #[arg(long, value_name = "NAME=SEAT")]
    alias: Vec<String>,
    #[arg(long, value_name = "OUT")]
    proof: Option<PathBuf>,
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

impl DisputeArgs {
    fn claim(&self, game: &Record, seat: Option<Seat>) -> Result<Option<Claim>> {
        ensure!(self.nonce.is_none() || self.claim == Some(Kind::Nonce), Problem::NonceNeedsItsClaim);
        ensure!(self.role.is_none() || self.claim == Some(Kind::Role), Problem::ClaimTakesNoRole);
        let Some(kind) = self.claim else { return Ok(None) };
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

    fn disputed(&self, context: Context) -> Result<Disputed> {
        let bytes = files::bytes(&self.first, MAX_FILE)?;
        let mut disputed = Disputed::read(
            context.reader,
            &files::name_in(&self.first, context.locale),
            &bytes,
            self.posted.moderator,
        )?;
        if let Some(typed) = &self.game {
            disputed.choose(typed)?;
        }
        if self.claim.is_some() {
            disputed.require_one_game()?;
        }
        Ok(disputed)
    }

    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let locale = context.locale;
        let Disputed { mut game, mut evidence, claim: stated, is_settled } = self.disputed(context)?;
        let seat = self.seat.as_deref().map(|typed| game.find_seat(typed)).transpose()?;
        let claim = self.claim(&game, seat)?.or(stated);
        if let Some(seat) = seat {
            evidence.accuser(seat);
        }
        for typed in &self.trust {
            evidence.trust(game.find_seat(typed)?);
        }
        let aliases = typed::aliases(&game, &self.alias)?;
        let command_line = locale.say(message!("dispute-command-line"));
        let inputs = files::within(&self.evidence, &["json", "jsonl", "txt", "log", "md"])?;
        for path in &inputs {
            match path.to_str().filter(|text| typed::is_token(text) && !path.exists()) {
                Some(token) => evidence.read(&command_line, token.as_bytes())?,
                None => {
                    let name = files::name_in(path, locale);
                    let bytes = files::head(path, MAX_FILE)?;
                    if let Err(problem) = evidence.read_for_with(context.reader, &game, &name, &bytes, &aliases) {
                        evidence.ignore(&name, message!("dispute-no-evidence", problem));
                    }
                }
            }
        }
        evidence.pins(&command_line, self.posted.pins());

        if !is_settled && claim.is_none() {
            let mut convicted = evidence.games_with_proof(game.moderator()).into_iter();
            if let Some(found) = convicted.next() {
                if found.commitment() != game.commitment() {
                    evidence.forget_pins_but_the_key();
                }
                game = found;
            }
            for other in convicted {
                evidence.ignore(
                    &files::name_in(&self.first, context.locale),
                    message!("dispute-more-proof", game = disputed::label(&other)),
                );
            }
        }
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
            files::refuse_overwrite(path, inputs.iter().chain([&self.first]))?;
            files::write(path, &content)?;
            reply = reply.aside(message!("dispute-wrote", path = path.display()));
        }
        Ok(reply)
    }
}
