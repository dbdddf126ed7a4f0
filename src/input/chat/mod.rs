//! Nonces, tokens and pins from a chat log (docs/chat.md). A log is only as good as whoever supplied it.

mod contribution;
mod formats;
mod lines;
mod pins;
mod senders;
mod telegram;
mod window;

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use crate::base::digest::Commitment;
use crate::base::error::{Result, ensure, printable};
use crate::base::seat::Seat;
use crate::protocol::audit::pins::Pins;
use crate::protocol::record::Record;
use crate::protocol::record::entry::{Entry, EntryRow, Offer};
use crate::protocol::token::Token;
use contribution::{Refusal, Sent};
use lines::Said;
use senders::{Doubt, Senders};
use window::Window;

/// The most bytes in a log.
pub(crate) const MAX_LOG: usize = 16 << 20;
const MAX_LINES: usize = 500_000;

/// One message.
#[derive(Debug, Default)]
struct Post {
    sender: Option<String>,
    /// The sender's account, where the app gives one.
    account: Option<String>,
    /// When it was sent, in Unix seconds, where the app gives a time with its zone.
    sent: Option<u64>,
    lines: Vec<(usize, String)>,
}

impl Post {
    /// Adds a line, unless it is empty or quotes somebody.
    fn push(&mut self, number: usize, line: &str) {
        if !line.is_empty() && !line.starts_with(['>', '＞']) {
            self.lines.push((number, line.to_owned()));
        }
    }
}

struct Event<'a> {
    post: &'a Post,
    line: usize,
    said: Said,
}

impl Event<'_> {
    fn same_sender(&self, other: &Self) -> bool {
        match (&self.post.account, &other.post.account) {
            (Some(own), Some(other)) => own == other,
            _ => self.post.sender == other.post.sender,
        }
    }
}

/// Something in the log that was not taken, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct LeftOut {
    pub(crate) line: usize,
    pub(crate) sender: Option<String>,
    pub(crate) code: &'static str,
    pub(crate) message: String,
}

/// What a log says about one game.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Thread {
    /// Each seat's first entry, with its line.
    pub(crate) entries: BTreeMap<Seat, (usize, Entry)>,
    /// Every token in the log, whatever its game.
    pub(crate) tokens: Vec<(usize, Token)>,
    pub(crate) left_out: Vec<LeftOut>,
    pub(crate) pins: Pins,
    /// What may have been a seat's entry, though it cannot be put down to one.
    unseated: Vec<Offer>,
    /// The account behind each seat's first entry.
    accounts: HashMap<Seat, Option<String>>,
}

/// Who is reading. An auditor follows the first commitment posted for the game, even if the record has another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reader {
    Moderator,
    Auditor,
}

impl Thread {
    pub(crate) fn read(log: &str, record: &Record, aliases: &[(String, Seat)], reader: Reader) -> Result<Self> {
        ensure!(
            log.bytes().filter(|byte| b"\r\n".contains(byte)).count() <= 2 * MAX_LINES,
            Input,
            "a log is limited to 500,000 lines"
        );
        let mut threads: Vec<Result<Self>> = formats::readings(log)?
            .iter()
            .map(|posts| Self::follow(posts, record, &Senders::new(record, aliases, posts), reader))
            .collect();
        threads.sort_by_key(|thread| thread.as_ref().map_or(0, |thread| 1 + thread.entries.len()));
        let best = threads.pop().unwrap_or_else(|| Ok(Self::default()))?;
        let agreed = threads.iter().flatten().all(|other| other.entries.is_empty() || other.entries == best.entries);
        ensure!(agreed, Input, "the log mixes two apps' formats, and they give different nonces: use one app's log");
        Ok(best)
    }

    fn follow(posts: &[Post], record: &Record, senders: &Senders, reader: Reader) -> Result<Self> {
        let events: Vec<Event<'_>> = posts
            .iter()
            .flat_map(|post| lines::read(post).into_iter().map(move |(line, said)| Event { post, line, said }))
            .collect();
        let window = Window::find(&events, record, reader == Reader::Auditor)?;
        let mut thread = Self::default();
        for (at, event) in events.iter().enumerate() {
            if let Said::Token(Ok(token), _) = &event.said {
                thread.tokens.push((event.line, token.clone()));
            }
            if (window.early..window.end).contains(&at)
                && let Some(sent) = contribution::read(event, record, senders)
                && let Err((code, message)) = sent.and_then(|sent| thread.take(sent, event.line, at, &window, record))
            {
                let sender = event.post.sender.as_deref().map(printable);
                thread.left_out.push(LeftOut { line: event.line, sender, code, message: printable(&message) });
            }
        }
        thread.pins = pins::gather(&thread, &events[window.start..window.end], Commitment(window.commitment.0), record);
        Ok(thread)
    }

    /// Takes a seat's first entry that came in time.
    fn take(&mut self, sent: Sent, line: usize, at: usize, window: &Window, record: &Record) -> Result<(), Refusal> {
        let Sent { seat, offer, signature, account } = sent;
        let what = match &offer {
            Offer::Nonce(nonce) => format!("\"{nonce}\""),
            Offer::Seal(_) => "a seal".to_owned(),
        };
        // A 接龙 list is posted whole each time that it grows.
        if seat.is_ok_and(|seat| self.entries.get(&seat).is_some_and(|(_, held)| held.row.offer == offer)) {
            return Ok(());
        } else if at < window.start {
            return Err(("too_early", format!("{what} came before the commitment")));
        } else if at >= window.closed {
            self.unseated.extend(window.interrupted.then_some(offer));
            return Err(("too_late", format!("{what} came after the list was closed or another game began")));
        }
        let seat = seat.map_err(|doubt| {
            self.unseated.push(offer.clone());
            match doubt {
                Doubt::Unknown => ("unknown_sender", format!("{what} is from no seat's name: add --alias NAME=SEAT")),
                Doubt::Ambiguous => ("ambiguous_sender", format!("{what} could be from more than one seat")),
            }
        })?;
        if signature.is_none() && record.terms.key(seat).is_some() {
            return Err(("unsigned", format!("seat {seat} has a key, so {what} must come as a signed token")));
        }
        match (self.accounts.get(&seat), &account) {
            (Some(Some(first)), Some(second)) if first != second => {
                let message = format!(
                    "accounts {first} and {second} share seat {seat}'s name, so neither counts: add --alias ACCOUNT=SEAT"
                );
                self.unseated
                    .extend(self.entries.remove(&seat).map(|(_, first)| first.row.offer).into_iter().chain([offer]));
                Err(("ambiguous_sender", message))
            }
            (Some(_), _) => Err(("second_nonce", format!("{what} is seat {seat}'s second, and only a first counts"))),
            (None, _) => {
                self.entries.insert(
                    seat,
                    (line, Entry { commitment: record.commitment(), row: EntryRow { seat, offer, signature } }),
                );
                self.accounts.insert(seat, account);
                Ok(())
            }
        }
    }
}
