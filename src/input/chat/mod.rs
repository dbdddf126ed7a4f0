//! Nonces, tokens and pins from a chat log (docs/chat.md). A log is only as good as whoever supplied it.

mod contribution;
mod formats;
mod left_out;
mod lines;
mod pins;
mod senders;
mod telegram;
mod window;
pub(super) mod wording;

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};

use crate::base::digest::Commitment;
use crate::base::error::{Result, ensure, problems};
use crate::base::seat::Seat;
use crate::base::text::names::fold;
use crate::protocol::audit::pins::Pins;
use crate::protocol::record::Record;
use crate::protocol::record::entry::{Entry, EntryRow, Offer};
use crate::protocol::token::Token;
use contribution::Sent;
pub(crate) use left_out::LeftOut;
use left_out::Reason;
use lines::Said;
use senders::{Doubt, Senders};
use window::Window;

/// The most bytes in a log.
pub(crate) const MAX_LOG: usize = 16 << 20;
const MAX_LINES: usize = 500_000;
/// The most things that are listed as left out.
const MAX_LEFT_OUT: usize = 2000;

problems! {
    enum Problem<'a> {
        Input: LogTooLong,
        Input: LogMixesApps,
        Input: LogIsWebPage,
        Input: LogNotTelegram { cause: String },
        Input: LogLacksCommitment { table: &'a str, number: u64 },
    }
}

/// One message.
#[derive(Debug, Default)]
struct Post {
    sender: Option<String>,
    /// The sender's account, where the app gives one.
    account: Option<String>,
    /// When it was sent, in Unix seconds, where the app gives a time with its zone.
    sent: Option<u64>,
    lines: Vec<(usize, String)>,
    /// The sender's seat, which is looked up once however many lines there are.
    seat: OnceCell<Result<Seat, Doubt>>,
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
        let ends = log.bytes().filter(|byte| b"\r\n".contains(byte)).count() - log.matches("\r\n").count();
        ensure!(ends + usize::from(!log.ends_with(['\r', '\n'])) <= MAX_LINES, Problem::LogTooLong);
        let seats = record.seats().map(|(_, name)| name.as_str());
        let names = seats.chain(aliases.iter().map(|(alias, _)| alias.as_str())).map(fold).collect();
        let mut threads: Vec<Result<Self>> = formats::readings(log, &names)?
            .iter()
            .map(|posts| Self::follow(posts, record, &Senders::new(record, aliases, posts), reader))
            .collect();
        threads.sort_by_key(|thread| thread.as_ref().map_or(0, |thread| 1 + thread.entries.len()));
        // A flip's signature speaks for it, so it counts in a quote, and on a page that lacks the commitment.
        let anywhere = if reader == Reader::Auditor { Token::scan(log) } else { Vec::new() };
        let flips = pins::flips(anywhere.iter().flatten(), record);
        let mut best = match threads.pop().expect("a log has at least one reading") {
            Err(_) if !flips.is_empty() => Self::default(),
            best => best?,
        };
        let agreed = threads.iter().flatten().all(|other| other.entries.is_empty() || other.entries == best.entries);
        ensure!(agreed, Problem::LogMixesApps);
        pins::add_flips(&mut best, flips, record);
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
                && let Err(reason) = sent.and_then(|sent| thread.take(sent, event.line, at, &window, record))
            {
                thread.leave_out(event, reason);
            }
        }
        thread.pins = pins::gather(&thread, &events[window.start..window.end], Commitment(window.commitment.0), record);
        Ok(thread)
    }

    fn leave_out(&mut self, event: &Event<'_>, reason: Reason) {
        let line = event.line;
        if self.left_out.len() < MAX_LEFT_OUT {
            self.left_out.push(LeftOut { line, sender: event.post.sender.clone(), reason });
        } else if self.left_out.len() == MAX_LEFT_OUT {
            self.left_out.push(LeftOut { line, sender: None, reason: Reason::Unlisted });
        }
    }

    /// Takes a seat's first entry that came in time.
    fn take(&mut self, sent: Sent, line: usize, at: usize, window: &Window, record: &Record) -> Result<(), Reason> {
        let Sent { seat, offer, signature, account } = sent;
        // A 接龙 list is posted whole each time that it grows.
        if seat.is_ok_and(|seat| self.entries.get(&seat).is_some_and(|(_, held)| held.row.offer == offer)) {
            return Ok(());
        } else if at < window.start {
            return Err(Reason::TooEarly(offer));
        } else if at >= window.closed {
            if window.interrupted {
                self.unseated.push(offer.clone());
            }
            return Err(Reason::TooLate(offer));
        }
        let seat = seat.map_err(|doubt| {
            self.unseated.push(offer.clone());
            match doubt {
                Doubt::Unknown => Reason::UnknownSender(offer.clone()),
                Doubt::Ambiguous => Reason::AmbiguousSender(offer.clone()),
            }
        })?;
        if signature.is_none() && record.terms.key(seat).is_some() {
            return Err(Reason::Unsigned(seat, offer));
        }
        match (self.accounts.get(&seat), &account) {
            (Some(Some(first)), Some(second)) if first != second => {
                let reason = Reason::SharedName(seat, [first.clone(), second.clone()]);
                if let Some((_, first)) = self.entries.remove(&seat) {
                    self.unseated.push(first.row.offer);
                }
                self.unseated.push(offer);
                Err(reason)
            }
            (Some(_), _) => Err(Reason::SecondNonce(seat, offer)),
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
