//! Which seat a message comes from.

use std::collections::{HashMap, HashSet};

use super::Post;
use crate::base::seat::Seat;
use crate::base::text::names::{fold, letters};
use crate::protocol::record::Record;

/// Why a message cannot be put down to one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    Unknown,
    Ambiguous,
}

/// The most places at which a 接龙 line is tried as a name and a nonce.
const MAX_SPLITS: usize = 16;

pub(super) struct Senders {
    /// A seat's name or alias, folded; `None` where two seats share it.
    exact: HashMap<String, Option<Seat>>,
    /// The same without emoji and punctuation, which people add to their chat names.
    loose: HashMap<String, Option<Seat>>,
    /// The bytes in the longest of those.
    longest: usize,
    aliases: Vec<(String, Seat)>,
    /// Every account in the log.
    accounts: HashSet<String>,
}

impl Senders {
    pub(super) fn new(record: &Record, aliases: &[(String, Seat)], posts: &[Post]) -> Self {
        let index = |key: fn(&str) -> String| {
            let mut index: HashMap<String, Option<Seat>> = HashMap::new();
            for (seat, name) in record.seats() {
                index.entry(key(name.as_str())).and_modify(|held| *held = None).or_insert(Some(seat));
            }
            index.extend(aliases.iter().map(|(alias, seat)| (key(alias), Some(*seat))));
            index.remove("");
            index
        };
        let accounts = posts.iter().filter_map(|post| post.account.as_deref().map(fold)).collect();
        let folded = aliases.iter().map(|(alias, seat)| (fold(alias), *seat)).collect();
        let loose = index(letters);
        let longest = loose.keys().map(String::len).fold(0, usize::max);
        Self { exact: index(fold), loose, longest, aliases: folded, accounts }
    }

    fn seat(&self, sender: &str) -> Result<Seat, Doubt> {
        self.exact
            .get(&fold(sender))
            .or_else(|| self.loose.get(&letters(sender)))
            .ok_or(Doubt::Unknown)?
            .ok_or(Doubt::Ambiguous)
    }

    /// The seat that sent `post`. An alias for an account settles who is who when two people share a name.
    pub(super) fn of(&self, post: &Post) -> Result<Seat, Doubt> {
        *post.seat.get_or_init(|| self.look_up(post))
    }

    fn look_up(&self, post: &Post) -> Result<Seat, Doubt> {
        let account = post.account.as_deref().map(fold);
        if let Some((_, seat)) = self.aliases.iter().find(|(alias, _)| Some(alias) == account.as_ref()) {
            return Ok(*seat);
        }
        let seat = self.seat(post.sender.as_deref().unwrap_or(""))?;
        let spoken_for = |(alias, aliased): &(String, Seat)| *aliased == seat && self.accounts.contains(alias);
        if account.is_some() && self.aliases.iter().any(spoken_for) { Err(Doubt::Unknown) } else { Ok(seat) }
    }

    /// The places in a 接龙 line where a name could end, judging by its letters. Each word is folded only once.
    fn name_ends(&self, line: &str) -> Vec<usize> {
        let gaps = line.char_indices().take(300).filter(|(_, c)| " :：，,".contains(*c)).map(|(at, _)| at);
        let mut ends = Vec::new();
        let mut spelt = String::new();
        let mut start = 0;
        for end in gaps.chain([line.len()]) {
            spelt += &letters(&line[start..end]);
            start = end;
            if spelt.len() > self.longest || ends.len() == MAX_SPLITS {
                break;
            }
            if spelt.is_empty() || self.loose.contains_key(&spelt) {
                ends.push(end);
            }
        }
        ends
    }

    /// Splits a 接龙 line into a seat and the rest. Names may hold spaces, so more than one split is tried.
    pub(super) fn split<'a>(&self, line: &'a str) -> Result<(Seat, &'a str), Doubt> {
        let ends = self.name_ends(line).into_iter();
        let readings: Vec<(Seat, &str)> =
            ends.filter_map(|at| Some((self.seat(&line[..at]).ok()?, &line[at..]))).collect();
        match readings.iter().map(|(seat, _)| *seat).collect::<HashSet<Seat>>().len() {
            0 | 1 => readings.first().copied().ok_or(Doubt::Unknown),
            _ => Err(Doubt::Ambiguous),
        }
    }
}
