//! From `/deal` to the deal: the commitment, nonces, the roster and its beacon round.

use std::time::Duration;

use super::command::Command;
use super::lobby::LOBBY_SECONDS;
use super::outbox::{GamePost, Post};
use super::state::{Group, Phase};
use super::{Dealer, Speaker};
use crate::base::error::{Result, ensure, problems};
use crate::base::message::message;
use crate::base::secret::Entropy;
use crate::base::text::Nonce;
use crate::host::Hosted;
use crate::host::options::Seating;
use crate::host::start::Order;
use crate::input::chat::BOT_NOTE;
use crate::protocol::beacon::{BeaconSignature, Round};

/// The wait for nonces, from the commitment's post.
const NONCE_SECONDS: u64 = 20;
/// The least time from the signing of a roster to its round.
const ROUND_AHEAD: u64 = 30;
/// The least time from the platform's timestamp on a roster to its round.
const MARGIN: u64 = 10;
/// The time that a post is allowed for its way to the platform.
const IN_TRANSIT: u64 = 5;
const RELAY_PAUSE: u64 = 10;
/// How long a dealt game may go unrevealed.
const PLAY_SECONDS: u64 = 30 * 24 * 3600;
/// In UTF-16 units. A full table's nonces then fit in one line of one message.
const MAX_NONCE: usize = 32;

problems! {
    enum Problem {
        Stage: BotNoBoard,
        Stage: BotDealtAlready,
        Stage: BotNeedsNonce,
        Stage: BotNoncesShut,
        Input: BotNonceForm { most: usize },
    }
}

impl Group {
    /// The last moment, by our clock, at which a roster for `round` may be sent off.
    pub(super) fn roster_deadline(&self, round: Round) -> u64 {
        round.unix_time().saturating_sub(MARGIN + IN_TRANSIT + self.clock_lead)
    }

    /// Starts the wait for nonces, now that the commitment can be read.
    pub(super) fn commitment_posted(&mut self, now: u64) {
        let Some(sitting) = &mut self.sitting else { return };
        if sitting.phase == (Phase::Nonces { until: None }) && sitting.board.as_ref().is_some_and(|board| board.beacon)
        {
            sitting.phase = Phase::Nonces { until: Some(now + NONCE_SECONDS) };
        }
    }
}

impl Dealer<'_> {
    /// Commits to the lobby's game, or ends the wait for its nonces.
    pub(super) fn deal(self, group: &mut Group, speaker: &Speaker, command: &Command, entropy: Entropy) -> Result<()> {
        ensure!(group.is_open(), super::Problem::BotNoGame);
        ensure!(group.sitting()?.is_led_by(speaker), super::Problem::BotNotYours);
        match group.phase() {
            Phase::Lobby => self.commit(group, entropy),
            // A double tap must not take away the others' time.
            _ if command.pressed.is_some() => Err(super::Problem::BotStaleButton.into()),
            Phase::Nonces { .. } => {
                let hosted = self.hosted(group)?;
                ensure!(hosted.options.beacon || !hosted.record().entries.is_empty(), Problem::BotNeedsNonce);
                group.sitting_mut()?.phase = Phase::Nonces { until: Some(self.now()?) };
                Ok(())
            }
            _ => Err(Problem::BotDealtAlready.into()),
        }
    }

    fn commit(self, group: &mut Group, entropy: Entropy) -> Result<()> {
        let mut options = group.sitting()?.board.clone().ok_or(Problem::BotNoBoard)?;
        options.speak(group.locale());
        options.beacon = self.rules.beacon;
        options.notes = vec![BOT_NOTE.parse()?];
        let mut seating = Seating::default();
        seating.reseat(group.sitting()?.players.iter().map(|player| player.name.to_string()).collect());
        let order = Order { table: group.table.clone(), seating, options, after: None };
        let number = self.host.commit(&order, None, entropy)?.record().number();

        let sitting = group.sitting_mut()?;
        sitting.board = Some(order.options);
        sitting.game = Some(number);
        sitting.phase = Phase::Nonces { until: None };
        sitting.expires = self.now()? + LOBBY_SECONDS;
        sitting.votes.clear();
        group.post(Post::Lobby);
        group.post(Post::Game(number, GamePost::Commitment { wait: NONCE_SECONDS }));
        self.note_members(group)
    }

    pub(super) fn nonce(self, group: &mut Group, speaker: &Speaker, typed: &str) -> Result<()> {
        ensure!(matches!(group.phase(), Phase::Nonces { .. }), Problem::BotNoncesShut);
        let seat = group.seat_of(speaker)?;
        let fits = typed.parse::<Nonce>().is_ok_and(|nonce| nonce.as_str().encode_utf16().count() <= MAX_NONCE);
        ensure!(fits, Problem::BotNonceForm { most: MAX_NONCE });
        let mut hosted = self.hosted(group)?;
        let is_first = hosted.record().entry(seat).is_none();
        let taken = self.host.take_nonce(&mut hosted, &seat.to_string(), typed)?;
        if let Some(receipt) = taken.receipt.filter(|_| is_first) {
            group.post_receipt(hosted.record().number(), receipt.to_string());
        }
        if hosted.record().silent().next().is_none() {
            group.sitting_mut()?.phase = Phase::Nonces { until: Some(self.now()?) };
        }
        Ok(())
    }

    /// Signs the roster if the wait is over. The caller can post at once, so none of the round's time goes on queueing.
    pub(super) fn close(self, group: &mut Group) -> Result<()> {
        let now = self.now()?;
        if !matches!(group.phase(), Phase::Nonces { until: Some(until) } if until <= now) || !group.outbox.is_empty() {
            return Ok(());
        }
        let mut hosted = self.hosted(group)?;
        let wait = hosted.options.beacon.then(|| Duration::from_secs(ROUND_AHEAD + group.clock_lead));
        self.host.close(&mut hosted, None, wait)?;
        let Some(round) = hosted.record().round() else { return self.deal_roles(group, hosted, None) };
        let sitting = group.sitting_mut()?;
        sitting.phase = Phase::Roster { round };
        sitting.expires = now + PLAY_SECONDS;
        group.post(Post::Game(hosted.record().number(), GamePost::Roster));
        Ok(())
    }

    /// Goes on to the round if the platform's timestamp on the roster is early enough.
    pub(super) fn roster_posted(self, group: &mut Group, time: u64) -> Result<()> {
        let Phase::Roster { round } = group.phase() else { return Ok(()) };
        // A timestamp in whole seconds may be nearly one short.
        if time.saturating_add(MARGIN) >= round.unix_time() {
            return self.void(group, message!("bot-reason-late-roster"));
        }
        let sitting = group.sitting_mut()?;
        sitting.roster_posted = Some(time);
        // Relays have a round a second after it is due.
        sitting.phase = Phase::Beacon { round, ask_at: round.unix_time() + 1, has_failed: false };
        Ok(())
    }

    /// Deals with the signature of `fetched`. Without one the game waits: there is no other way to deal it.
    pub(crate) fn take_round(self, place: &str, fetched: Round, signature: Option<BeaconSignature>) -> Result<()> {
        let Some(mut group) = self.group(place)? else { return Ok(()) };
        let Phase::Beacon { round, has_failed, .. } = group.phase() else { return Ok(()) };
        if round != fetched {
            return Ok(());
        }
        let hosted = self.hosted(&group)?;
        if signature.is_some() {
            self.deal_roles(&mut group, hosted, signature)?;
        } else {
            group.sitting_mut()?.phase = Phase::Beacon { round, ask_at: self.now()? + RELAY_PAUSE, has_failed: true };
            if !has_failed {
                group.post(Post::Game(hosted.record().number(), GamePost::BeaconDown));
            }
        }
        self.save(&group)
    }

    fn deal_roles(self, group: &mut Group, mut hosted: Hosted, signature: Option<BeaconSignature>) -> Result<()> {
        self.host.deal(&mut hosted, signature)?;
        let sitting = group.sitting_mut()?;
        sitting.phase = Phase::Play;
        sitting.expires = self.now()? + PLAY_SECONDS;
        let is_moderated = sitting.moderator.is_some();
        group.post(Post::Game(hosted.record().number(), GamePost::Deal { is_moderated }));
        Ok(())
    }
}
