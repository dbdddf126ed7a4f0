//! A group's dealt game, and how any game ends.

use super::outbox::{GamePost, Post};
use super::state::{Ending, Group, Phase};
use super::{Answer, Dealer, Speaker};
use crate::base::error::{Result, ensure, problems};
use crate::base::message::{Message, message};
use crate::base::seat::Seat;
use crate::base::text::clean;
use crate::host::Hosted;
use crate::host::play::Handout;

/// In characters, so that any reason fits in a record.
const MAX_REASON: usize = 48;

problems! {
    enum Problem {
        Input: BotNoSeat,
        Stage: BotNotDealt,
        Input: BotNotModerator,
        Input: BotFlipWhom,
    }
}

impl Group {
    pub(super) fn seat_of(&self, speaker: &Speaker) -> Result<Seat> {
        Seat::new(self.sitting()?.position(speaker).ok_or(Problem::BotNoSeat)? + 1)
    }

    fn require_play(&self) -> Result<()> {
        ensure!(self.is_open(), super::Problem::BotNoGame);
        ensure!(self.phase() == Phase::Play, Problem::BotNotDealt);
        Ok(())
    }
}

impl Dealer<'_> {
    /// The game, for showing its secrets, which only its present moderator may do.
    fn in_play(self, group: &Group) -> Result<Hosted> {
        group.require_play()?;
        self.host.refuse_if_handed_over(&group.table)?;
        self.hosted(group)
    }

    fn moderated(self, group: &Group, speaker: &Speaker) -> Result<Hosted> {
        ensure!(group.sitting()?.is_moderated_by(speaker), Problem::BotNotModerator);
        self.in_play(group)
    }

    pub(super) fn role(self, group: &Group, speaker: &Speaker) -> Result<Answer> {
        let hosted = self.in_play(group)?;
        let Handout { seat, view, .. } =
            hosted.handouts(Some(group.seat_of(speaker)?))?.pop().ok_or(Problem::BotNoSeat)?;
        Ok(Answer::Role { hosted: Box::new(hosted), seat, view, serial: group.sitting()?.serial })
    }

    pub(super) fn sheet(self, group: &mut Group, speaker: &Speaker) -> Result<Answer> {
        let hosted = self.moderated(group, speaker)?;
        if !std::mem::replace(&mut group.sitting_mut()?.is_sheet_opened, true) {
            group.post(Post::Game(hosted.record().number(), GamePost::SheetOpened));
        }
        let sheet = hosted.sheet()?;
        Ok(Answer::Sheet { hosted: Box::new(hosted), sheet, serial: group.sitting()?.serial })
    }

    pub(super) fn flip(self, group: &mut Group, speaker: &Speaker, seat: &str) -> Result<()> {
        let mut hosted = self.moderated(group, speaker)?;
        ensure!(!seat.is_empty(), Problem::BotFlipWhom);
        let flip = self.host.flip(&mut hosted, seat)?;
        group.post(Post::Game(hosted.record().number(), GamePost::Flip(flip.to_string())));
        Ok(())
    }

    /// Ends the game for whoever leads it, or once most of its players have asked.
    pub(super) fn call_for(self, ending: Ending, group: &mut Group, speaker: &Speaker, reason: &str) -> Result<()> {
        ensure!(group.is_open(), super::Problem::BotNoGame);
        if ending == Ending::Reveal {
            group.require_play()?;
        }
        let sitting = group.sitting_mut()?;
        if !sitting.is_led_by(speaker) {
            ensure!(sitting.position(speaker).is_some(), super::Problem::BotNotYours);
            let vote = (ending, speaker.id.clone());
            if sitting.votes.contains(&vote) {
                return Ok(());
            }
            sitting.votes.push(vote);
            let count = sitting.votes.iter().filter(|(wanted, _)| *wanted == ending).count();
            let needed = sitting.players.len() / 2 + 1;
            if count < needed {
                group.withdraw(|post| matches!(post, Post::Votes { ending: wanted, .. } if *wanted == ending));
                group.post(Post::Votes { ending, count, needed });
                return Ok(());
            }
        }
        let reason: String = reason.chars().map(|c| if c.is_control() { ' ' } else { c }).take(MAX_REASON).collect();
        match (ending, clean(&reason)) {
            (Ending::Reveal, _) => self.reveal(group),
            (Ending::Void, reason) if reason.is_empty() => self.void(group, message!("bot-reason-asked")),
            (Ending::Void, reason) => self.void(group, message!("bot-reason-given", reason)),
        }
    }

    /// Ends what has run out of time.
    pub(super) fn lapse(self, group: &mut Group) -> Result<()> {
        let now = self.now()?;
        match group.phase() {
            Phase::Over => Ok(()),
            Phase::Roster { round } if now > group.roster_deadline(round) => {
                self.void(group, message!("bot-reason-late-roster"))
            }
            _ if now < group.sitting()?.expires => Ok(()),
            Phase::Play => self.reveal(group),
            _ => self.void(group, message!("bot-reason-expired")),
        }
    }

    fn reveal(self, group: &mut Group) -> Result<()> {
        let mut hosted = self.hosted(group)?;
        self.host.reveal(&mut hosted, Vec::new())?;
        end(group)
    }

    /// Voids the game, or closes a lobby that has none yet.
    pub(super) fn void(self, group: &mut Group, reason: Message) -> Result<()> {
        if group.sitting()?.game.is_some() {
            let mut hosted = self.hosted(group)?;
            self.host.void(&mut hosted, group.locale().say(reason).parse()?, false)?;
        }
        end(group)
    }
}

fn end(group: &mut Group) -> Result<()> {
    // A roster that went out after its round would look like cheating.
    group.withdraw(|post| matches!(post, Post::Votes { .. } | Post::Game(_, GamePost::Roster | GamePost::BeaconDown)));
    let sitting = group.sitting_mut()?;
    sitting.phase = Phase::Over;
    let roster_posted = sitting.roster_posted;
    match sitting.game {
        Some(number) => {
            group.post(Post::Game(number, GamePost::Ending { roster_posted }));
            group.post(Post::Game(number, GamePost::Record));
        }
        None => group.post(Post::Lobby),
    }
    Ok(())
}
