//! What a group has yet to be shown, in order. A post names what it tells of, and is worded when its turn comes.

use serde::{Deserialize, Serialize};

use super::Dealer;
use super::state::{Ending, Group, Phase, Sitting};
use crate::base::error::Result;
use crate::base::locale::Locale;
use crate::host::Hosted;
use crate::protocol::beacon::Round;
use crate::protocol::record::Record;

/// A season's file then stays within what either platform takes.
const SEASON_GAMES: u64 = 500;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GamePost {
    Commitment {
        wait: u64,
    },
    /// Their tokens.
    Receipts(Vec<String>),
    Roster,
    BeaconDown,
    Deal {
        is_moderated: bool,
    },
    SheetOpened,
    /// Its token.
    Flip(String),
    Ending {
        roster_posted: Option<u64>,
    },
    Record,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Post {
    /// The only post that is ever edited.
    Lobby,
    Votes {
        ending: Ending,
        count: usize,
        needed: usize,
    },
    Game(u64, GamePost),
    Season,
    FileRefused,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Letter {
    pub(crate) id: u64,
    /// Of the sitting that its buttons are for.
    pub(crate) serial: u64,
    /// How many of the messages that carry it are posted.
    pub(crate) parts_sent: usize,
    post: Post,
}

/// All that is needed to word a post.
pub(crate) enum Subject {
    Lobby(Box<Sitting>),
    Votes { ending: Ending, count: usize, needed: usize },
    Game(Box<Hosted>, GamePost),
    Season(Vec<Record>),
    FileRefused,
}

pub(crate) struct Outgoing {
    pub(crate) letter: Letter,
    pub(crate) subject: Subject,
    pub(crate) table: String,
    pub(crate) locale: Locale,
    /// After this time it must not be sent.
    pub(crate) deadline: Option<u64>,
}

/// What to do for a group now.
pub(crate) enum Next {
    Send(Box<Outgoing>),
    Fetch(Round),
    WaitUntil(u64),
    Rest,
}

/// What a platform made of one message.
pub(crate) enum Delivery {
    Posted { message: String, time: u64, is_last_part: bool },
    Edited,
    Refused,
}

impl Group {
    /// Adds a post, unless the same is waiting. The first may be on its way already, and so does not count.
    pub(super) fn post(&mut self, post: Post) {
        if self.outbox.iter().skip(1).all(|letter| letter.post != post) {
            self.last_letter += 1;
            let serial = self.sitting.as_ref().map_or(0, |sitting| sitting.serial);
            self.outbox.push_back(Letter { id: self.last_letter, serial, parts_sent: 0, post });
        }
    }

    /// Receipts that wait share a post, since a group takes only so many a minute.
    pub(super) fn post_receipt(&mut self, game: u64, token: String) {
        match self.outbox.iter_mut().skip(1).next_back().map(|letter| &mut letter.post) {
            Some(Post::Game(number, GamePost::Receipts(tokens))) if *number == game => tokens.push(token),
            _ => self.post(Post::Game(game, GamePost::Receipts(vec![token]))),
        }
    }

    pub(super) fn withdraw(&mut self, is_outdated: impl Fn(&Post) -> bool) {
        self.outbox.retain(|letter| !is_outdated(&letter.post));
    }
}

impl Dealer<'_> {
    /// Takes the steps whose time has come. Call it only when a post could be sent to `place` at once.
    pub(crate) fn advance(self, place: &str) -> Result<Next> {
        let Some(mut group) = self.group(place)? else { return Ok(Next::Rest) };
        self.lapse(&mut group)?;
        self.close(&mut group)?;
        self.save(&group)?;
        if let Some(letter) = group.outbox.front() {
            return Ok(Next::Send(Box::new(self.outgoing(&group, letter.clone())?)));
        }
        Ok(match group.phase() {
            Phase::Over => Next::Rest,
            Phase::Nonces { until: Some(until) } => Next::WaitUntil(until),
            Phase::Beacon { round, ask_at, .. } if ask_at <= self.now()? => Next::Fetch(round),
            Phase::Beacon { ask_at, .. } => Next::WaitUntil(ask_at),
            _ => Next::WaitUntil(group.sitting()?.expires),
        })
    }

    fn outgoing(self, group: &Group, mut letter: Letter) -> Result<Outgoing> {
        let subject = match letter.post.clone() {
            Post::Lobby => {
                letter.serial = group.sitting()?.serial;
                Subject::Lobby(Box::new(group.sitting()?.clone()))
            }
            Post::Votes { ending, count, needed } => Subject::Votes { ending, count, needed },
            Post::Game(number, post) => Subject::Game(Box::new(self.numbered(group, number)?), post),
            Post::Season => {
                let last = self.ended_games(group)?;
                let numbers = last.saturating_sub(SEASON_GAMES) + 1..=last;
                let records = numbers.map(|number| Ok(self.numbered(group, number)?.record().clone()));
                Subject::Season(records.collect::<Result<_>>()?)
            }
            Post::FileRefused => Subject::FileRefused,
        };
        let deadline = match (group.phase(), &letter.post) {
            (Phase::Roster { round }, Post::Game(_, GamePost::Roster)) => Some(group.roster_deadline(round)),
            _ => None,
        };
        Ok(Outgoing { letter, subject, table: group.table.clone(), locale: group.locale(), deadline })
    }

    /// Notes what became of a message that carried `letter`.
    pub(crate) fn delivered(self, place: &str, letter: &Letter, delivery: &Delivery) -> Result<()> {
        let Some(mut group) = self.group(place)? else { return Ok(()) };
        let Some(first) = group.outbox.front_mut().filter(|first| first.id == letter.id) else { return Ok(()) };
        let current = group.sitting.as_mut().filter(|sitting| sitting.serial == letter.serial);
        match (delivery, &letter.post, current) {
            // Somebody deleted the lobby's message, so it is posted afresh.
            (Delivery::Refused, Post::Lobby, Some(sitting)) => sitting.message = None,
            // A group may forbid files alone. Nothing else is ever passed over.
            (Delivery::Refused, Post::Season | Post::Game(_, GamePost::Record), _) => first.post = Post::FileRefused,
            (Delivery::Refused, ..) => {}
            (Delivery::Edited, ..) => drop(group.outbox.pop_front()),
            (Delivery::Posted { is_last_part: false, .. }, ..) => first.parts_sent = letter.parts_sent + 1,
            (Delivery::Posted { message, time, .. }, post, current) => {
                let now = self.now()?;
                group.outbox.pop_front();
                group.clock_lead = time.saturating_sub(now);
                match (post, current) {
                    (Post::Lobby, Some(sitting)) => sitting.message = Some(message.clone()),
                    (Post::Game(_, GamePost::Commitment { .. }), Some(_)) => group.commitment_posted(now),
                    (Post::Game(_, GamePost::Roster), Some(_)) => self.roster_posted(&mut group, *time)?,
                    _ => {}
                }
            }
        }
        self.save(&group)
    }
}
