//! The entries of a bot's game, which its receipts alone show. A command may be late, refused or absent from an export.

use std::collections::BTreeMap;

use super::left_out::{LeftOut, Reason};
use super::lines::Said;
use super::post::{Line, Post};
use super::wording::{self, HEADING, own_words};
use super::{Event, Thread};
use crate::base::text::Nonce;
use crate::base::text::names::fold;
use crate::protocol::record::Record;
use crate::protocol::record::entry::{Entry, Offer};
use crate::protocol::token::Token;

/// The note by which a game's signed terms say that a bot runs it.
pub(crate) const BOT_NOTE: &str = "fairseat-bot/1";

pub(super) fn is_bots(record: &Record) -> bool {
    record.terms.notes.iter().any(|note| note.as_str() == BOT_NOTE)
}

/// Whether a post is headed as another table's or an earlier game's, and so counts neither for this game nor against it.
///
/// A bot deals in several topics of one group at once, and a post that was held up may arrive during the next game.
pub(super) fn is_of_another_game(post: &Post, record: &Record) -> bool {
    let own_table = fold(record.table().as_str());
    let heads_another = |line: &Line| {
        let words = own_words(&line.text);
        let (table, number) = wording::game(&HEADING.captures(&words)?)?;
        Some(fold(table) != own_table || number < record.number())
    };
    // A copy from Discord runs one sender's messages together, so there may be several headings.
    post.lines.iter().filter_map(heads_another).reduce(|all, next| all && next) == Some(true)
}

/// The entry that an event shows to have been taken. The signature speaks for a receipt, whoever posts it.
pub(super) fn receipted<'a>(event: &'a Event<'_>, record: &Record) -> Option<&'a Entry> {
    let Said::Token(Ok(Token::Receipt(receipt)), _) = &event.said else { return None };
    let entry = &receipt.entry;
    let is_signed = || record.moderator().verifies(&entry.receipt_digest(), &receipt.signature);
    (entry.commitment == record.commitment() && is_signed()).then_some(entry)
}

/// Puts the receipts among `events` in the place of what was made of the players' own messages.
pub(super) fn reread(thread: Thread, events: &[Event<'_>], record: &Record) -> Thread {
    let mut entries = BTreeMap::new();
    for (line, entry) in events.iter().filter_map(|event| Some((event.line, receipted(event, record)?))) {
        entries.entry(entry.seat()).or_insert_with(|| (line, entry.clone()));
    }
    let mut thread = Thread { entries, tokens: thread.tokens, rosters: thread.rosters, ..Thread::default() };
    for event in events.iter().filter(|event| !events[0].is_surely_from_sender_of(event)) {
        let Said::Nonce(text) = &event.said else { continue };
        let Ok(offer) = text.parse::<Nonce>().map(Offer::Nonce) else { continue };
        if thread.entries.values().all(|(_, entry)| entry.row.offer != offer) {
            thread.doubts.unseated = true;
            thread.leave_out(LeftOut::of(event, Reason::NoReceipt(offer)));
        }
    }
    thread
}
