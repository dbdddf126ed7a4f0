//! The moderator's steps between the commitment and the ending.

use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use serde_json::{Value, json};

use super::Context;
use super::game::{self, GameFile};
use super::reply::{Reply, tell};
use crate::base::error::{Result, ensure, error};
use crate::base::lang::{Lang, say};
use crate::base::seat::Seat;
use crate::base::text::{Note, Text};
use crate::input::chat;
use crate::input::chat::{LeftOut, Reader, Thread};
use crate::protocol::beacon::{BeaconSignature, Round, unix};
use crate::protocol::moderator::Game;
use crate::protocol::record::Record;
use crate::protocol::record::entry::{Entry, Receipt};
use crate::protocol::token::{Kind, Token};
use crate::system::files;
use crate::system::{clock, relay};
use crate::words::posts;

#[derive(Args)]
pub(super) struct Nonce {
    #[command(flatten)]
    file: GameFile,
    /// A seat's number or name
    #[arg(required_unless_present = "chat")]
    seat: Option<String>,
    /// The nonce as the player sent it
    #[arg(required_unless_present = "chat", allow_negative_numbers = true)]
    text: Vec<String>,
    /// Read nonces and tokens from a chat log (- for standard input)
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seat", "text"])]
    chat: Option<PathBuf>,
    /// A sender whose chat name is not their seat's name
    #[arg(long, value_name = "NAME=SEAT", requires = "chat")]
    alias: Vec<String>,
}

#[derive(Args)]
pub(super) struct Add {
    #[command(flatten)]
    file: GameFile,
    /// Tokens as players sent them, or a file of them (- for standard input)
    #[arg(required = true, value_name = "TOKEN")]
    tokens: Vec<String>,
}

#[derive(Args)]
pub(super) struct Close {
    #[command(flatten)]
    file: GameFile,
    /// With a beacon: the time that you need to post the roster [default: 2m]
    #[arg(long, value_name = "DURATION", value_parser = clock::parse_duration)]
    wait: Option<Duration>,
    /// With a beacon: this round
    #[arg(long, value_name = "N", conflicts_with = "wait")]
    round: Option<u64>,
}

#[derive(Args)]
pub(super) struct Deal {
    #[command(flatten)]
    file: GameFile,
    /// A drand relay to ask, in place of the public ones
    #[arg(long, value_name = "URL", value_parser = relay::parse_url)]
    relay: Vec<String>,
    /// The round's signature, for a machine that is offline
    #[arg(long, value_name = "HEX")]
    beacon_signature: Option<BeaconSignature>,
}

#[derive(Args)]
pub(super) struct Reveal {
    #[command(flatten)]
    file: GameFile,
    /// Something to record, such as who replaced whom
    #[arg(long, value_name = "TEXT")]
    note: Vec<Note>,
}

#[derive(Args)]
pub(super) struct Void {
    #[command(flatten)]
    file: GameFile,
    /// Why, for everyone to read
    #[arg(long, value_name = "TEXT")]
    reason: Text,
    /// Show a closed setup, which otherwise stays closed to be dealt again
    #[arg(long)]
    show_setup: bool,
}

/// One token that the moderator took.
struct Taken {
    kind: Kind,
    seat: Seat,
    receipt: Option<Receipt>,
}

impl Taken {
    fn from(game: &mut Game, token: &Token) -> Result<Self> {
        game.take(token).map(|(seat, receipt)| Self { kind: token.kind(), seat, receipt })
    }

    fn line(&self, record: &Record, lang: Lang) -> String {
        let who = record.who(self.seat);
        match (&self.receipt, self.kind) {
            (Some(receipt), _) => posts::entered(record, receipt, lang),
            (None, Kind::Open) => say!(lang, "Seat {who} opened its seal.", "座位 {who} 已开封。"),
            (None, _) => say!(lang, "Seat {who} has checked its card.", "座位 {who} 已核对身份卡。"),
        }
    }

    fn json(&self, record: &Record) -> Value {
        let nonce = self.receipt.as_ref().and_then(|receipt| receipt.entry.row.offer.nonce());
        let (name, receipt) = (
            record.terms.occupant(self.seat).ok().map(|occupant| &occupant.name),
            self.receipt.as_ref().map(Receipt::to_string),
        );
        json!({"kind": self.kind.noun(), "seat": self.seat, "name": name, "nonce": nonce, "receipt": receipt})
    }
}

fn took(played: &game::Played<'_>, taken: &[Taken], advice: &[String], context: Context) -> Reply {
    let record = played.record();
    let lines: Vec<String> = taken.iter().map(|taken| taken.line(record, played.lang(context))).collect();
    let receipts: Vec<String> =
        taken.iter().filter_map(|taken| taken.receipt.as_ref().map(Receipt::to_string)).collect();
    let accepted: Vec<Value> = taken.iter().map(|taken| taken.json(record)).collect();
    played.reply(&lines.join("\n"), advice).with("accepted", accepted).with("receipts", receipts)
}

pub(super) fn aliases(record: &Record, typed: &[String]) -> Result<Vec<(String, Seat)>> {
    let alias = |typed: &String| {
        let (name, seat) =
            typed.rsplit_once('=').ok_or_else(|| error!(Input, "--alias takes NAME=SEAT, not \"{typed}\""))?;
        Ok((name.to_owned(), record.find_seat(seat)?))
    };
    typed.iter().map(alias).collect()
}

impl Nonce {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        if let Some(path) = &self.chat {
            let log = context.reader.text(path, chat::MAX_LOG)?;
            let before = self.file.look(context)?;
            let thread =
                Thread::read(&log, before.record(), &aliases(before.record(), &self.alias)?, Reader::Moderator);
            let thread = thread.map_err(|error| error.at(files::name(path)))?;
            let (played, (taken, left)) = self.file.step(context, |game| Ok(take_thread(game, thread)))?;
            let mut advice: Vec<String> = left.iter().map(|item| context.locale.say(item)).collect();
            advice.extend(taken.is_empty().then(|| {
                "Nothing was taken. A nonce is a line such as \"nonce plum\" that follows the commitment.".to_owned()
            }));
            let left: Vec<Value> = left.iter().map(|item| item.json(context.locale)).collect();
            return Ok(took(&played, &taken, &advice, context).with("left_out", left));
        }
        let typed = self.text.join(" ");
        if Token::scan(&typed).iter().any(Result::is_ok) {
            return Err(error!(Input, "that is a token, not a nonce")
                .with_hint(format!("fairseat add {} TOKEN", files::quoted(&self.file.path))));
        }
        let nonce: crate::Nonce = typed.parse()?;
        let (played, taken) = self.file.step(context, |game| {
            let seat = game.record().find_seat(self.seat.as_deref().unwrap_or(""))?;
            Taken::from(game, &Token::Entry(Entry::public(game.record().commitment(), seat, nonce.clone())))
        })?;
        let (seat, receipt) = (taken.seat, taken.receipt.as_ref().map(Receipt::to_string));
        Ok(took(&played, &[taken], &[], context).with("seat", seat).with("nonce", nonce).with("receipt", receipt))
    }
}

/// Takes what it can from a log: the entries, and this game's openings and acks.
fn take_thread(game: &mut Game, thread: Thread) -> (Vec<Taken>, Vec<LeftOut>) {
    let digests = game.record().digests();
    let answers = thread.tokens.into_iter().filter(|(_, token)| match token {
        Token::Opening(opening) => Some(opening.roster) == digests.roster,
        Token::Ack(ack) => Some(ack.deal) == digests.deal,
        _ => false,
    });
    let (mut taken, mut left): (Vec<Taken>, _) = (Vec::new(), thread.left_out);
    for (line, token) in thread.entries.into_values().map(|(line, entry)| (line, Token::Entry(entry))).chain(answers) {
        match Taken::from(game, &token) {
            Ok(new) if taken.iter().any(|old| (old.kind, old.seat) == (new.kind, new.seat)) => {}
            Ok(new) => taken.push(new),
            Err(error) => left.push(LeftOut::refused(line, error)),
        }
    }
    left.sort_by_key(|item| item.line);
    (taken, left)
}

impl Add {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let text = context.reader.pasted(&self.tokens)?;
        let tokens = Token::all(&text)?;
        // A token whose first letters are mistyped is not found at all, and must not be passed over in silence.
        let long_words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| word.len() >= 70);
        let spelt: String = tokens.iter().map(Token::to_string).collect();
        let stray = long_words.into_iter().any(|word| !spelt.contains(&word.to_ascii_lowercase()));
        ensure!(!stray, Typo, "one of these tokens has a typo in its first letters");
        let (played, taken) = self.file.step(context, |game| {
            tokens.iter().map(|token| Taken::from(game, token)).collect::<Result<Vec<Taken>>>()
        })?;
        Ok(took(&played, &taken, &[], context))
    }
}

impl Close {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let round = self.round.map(Round::new).transpose()?;
        let (played, was_closed) = self.file.step(context, |game| {
            let was_closed = game.record().round().is_some();
            game.close_within(round, self.wait, clock::now()?).map(|()| was_closed)
        })?;
        let kept = (was_closed && self.wait.is_some())
            .then(|| "The roster was already closed, so its round stands.".to_owned());
        let (record, path) = (played.record(), self.file.path.display());
        let due = record.round().map(clock::due);
        let advice = match &due {
            Some(due) => format!("Post that and share {path} before {due}, or the beacon protects nothing."),
            None => format!("Post that, and share {path}."),
        };
        Ok(played
            .reply(
                &posts::closed(record, played.lang(context)),
                &kept.into_iter().chain([advice]).collect::<Vec<String>>(),
            )
            .with("post_by", due))
    }
}

impl Deal {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let (played, awaited) = self.file.step(context, |game| match game.awaited_round()? {
            Some(round) if self.beacon_signature.is_none() => Ok(Some(round)),
            _ => game.deal(self.beacon_signature).map(|()| None),
        })?;
        let played = match awaited {
            Some(round) => {
                count_down(round, context)?;
                let signature = relay::fetch(round, &self.relay)?;
                self.file.step(context, |game| game.deal(Some(signature)))?.0
            }
            None => played,
        };
        let file = files::quoted(&self.file.path);
        let advice = format!(
            "Post that and share {}. Then tell each seat its role in private:\n  fairseat card {file} SEAT     (or --all, or --pass on one laptop)",
            self.file.path.display()
        );
        Ok(played.reply(&posts::dealt(played.record(), played.lang(context)), &[advice]))
    }
}

/// Waits until one second after the round is due, when relays have it.
fn count_down(round: Round, context: Context) -> Result<()> {
    let left = || clock::now().map(|now| (round.unix_time() + 1).saturating_sub(unix(now)));
    let live = std::io::stderr().is_terminal();
    if left()? > 0 && !context.json {
        tell(&format!("Waiting {} s for beacon round {round}, due at {}.", left()?, clock::due(round)));
    }
    while let seconds @ 1.. = left()? {
        if live {
            let _ = write!(std::io::stderr(), "{seconds} s   \r");
        }
        std::thread::sleep(Duration::from_millis(200));
    }
    Ok(())
}

fn ended(played: &game::Played<'_>, context: Context) -> Reply {
    let (record, file) = (played.record(), files::quoted(played.path));
    let advice = format!(
        "Post that, and share {}. Players check it with: fairseat audit {file} --commitment POSTED",
        played.path.display()
    );
    played.reply(&posts::ended(record, played.lang(context)), &[advice])
}

impl Reveal {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let (played, ()) = self.file.step(context, |game| game.reveal(self.note))?;
        Ok(ended(&played, context).with("roles", played.record().reveal.as_ref().map(|reveal| &reveal.roles)))
    }
}

impl Void {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let void = if self.show_setup { Game::void_showing_setup } else { Game::void };
        Ok(ended(&self.file.step(context, |game| void(game, self.reason))?.0, context))
    }
}
