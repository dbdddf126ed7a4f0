//! The moderator's steps (spec/protocol.md, "A game").

pub(crate) mod plan;
mod saved;

use std::fmt;
use std::time::{Duration, SystemTime};

use crate::base::digest::Digest;
use crate::base::error::{Result, ensure, error};
use crate::base::keys::{SecretKey, Signature};
use crate::base::seat::Seat;
use crate::base::secret::Entropy;
use crate::base::text::{Note, Text};
use crate::protocol::beacon::{BeaconSignature, Round};
use crate::protocol::card::ring::Witness;
use crate::protocol::card::{Card, envelope};
use crate::protocol::record::entry::{Ack, Entry, Offer, Opening, Receipt};
use crate::protocol::record::outcome::Outcome;
use crate::protocol::record::sections::{Deal, Reveal, Roster, Void};
use crate::protocol::record::{Record, Stage};
use crate::protocol::setup::MAX_NOTES;
use crate::protocol::setup::view::{View, Views};
use crate::protocol::token::Token;
pub use plan::Plan;
use saved::Hidden;

/// Time enough to paste a roster into a chat before its beacon round.
const USUAL_WAIT: Duration = Duration::from_secs(120);

/// A game in the moderator's hands: its public record, and the secrets behind it.
///
/// No step does any I/O, and a step that is repeated gives the same bytes. After each step, [`save`](Self::save) the
/// game **before** showing anyone the result, and never resume an older copy: signing two versions of one statement
/// is proof of cheating, whatever the cause.
pub struct Game {
    key: SecretKey,
    record: Record,
    hidden: Hidden,
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("record", &self.record).finish_non_exhaustive()
    }
}

impl Game {
    /// Picks the secret and signs the terms.
    pub fn commit(plan: Plan, key: &SecretKey, entropy: Entropy) -> Result<Self> {
        let (secret, salt) = (entropy.derive("secret"), entropy.derive("salt"));
        let mut record = Record::new(plan.terms(key.public(), &secret, &salt)?)?;
        record.terms.signature = key.sign(&record.commitment.into());
        let (salt, cards) = (plan.closed.then_some(salt), entropy.derive("cards"));
        Ok(Self {
            key: key.clone(),
            record,
            hidden: Hidden { secret, salt, setup: plan.setup, cards, acks: Vec::new() },
        })
    }

    /// The public record so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Takes a seat's entry for good, and signs a receipt for it.
    pub fn enter(&mut self, entry: &Entry) -> Result<Receipt> {
        let (row, who) = (&entry.row, self.record.who(entry.row.seat));
        ensure!(entry.commitment == self.record.commitment, Input, "this entry is for another game");
        self.check_signer(row.seat, "entry", row.digest(entry.commitment), row.signature)?;
        match self.record.entries.binary_search_by_key(&row.seat, |held| held.seat) {
            Ok(index) => match &self.record.entries[index].offer {
                held if *held == row.offer => {}
                Offer::Nonce(nonce) => {
                    return Err(error!(Conflict, "seat {who} already gave \"{nonce}\", and a first entry stands"));
                }
                Offer::Seal(_) => {
                    return Err(error!(Conflict, "seat {who} already gave a seal, and a first entry stands"));
                }
            },
            Err(index) => {
                self.require(Stage::Committed, "take an entry")?;
                self.record.entries.insert(index, row.clone());
            }
        }
        let mut entry = entry.clone();
        entry.row.signature = None;
        Ok(Receipt { signature: self.key.sign(&entry.receipt_digest()), entry })
    }

    /// Signs the roster of a game with no beacon.
    pub fn close(&mut self) -> Result<()> {
        if self.record.roster.is_none() {
            self.require(Stage::Committed, "close")?;
            ensure!(self.record.terms.beacon.is_none(), Input, "a game with a beacon is closed for a round");
            ensure!(
                !self.record.entries.is_empty(),
                Stage,
                "no seat has given a nonce, so the moderator alone would decide the deal"
            );
            self.sign_roster(None);
        }
        Ok(())
    }

    /// Signs the roster of a game with a beacon. `round` must still be to come at `now`.
    pub fn close_for(&mut self, round: Round, now: SystemTime) -> Result<()> {
        ensure!(self.record.terms.beacon.is_some(), Input, "this game has no beacon, so it has no round");
        if let Some(named) = self.record.round() {
            ensure!(named == round, Conflict, "the roster already names round {named}, and no other can stand in");
            return Ok(());
        }
        self.require(Stage::Committed, "close")?;
        ensure!(round.is_after(now), Input, "round {round} is already past; the next is {}", Round::after(now));
        self.sign_roster(Some(round));
        Ok(())
    }

    /// Closes either kind of game: for `round`, or for the first round after `wait`. A repeat keeps its round.
    pub(crate) fn close_within(&mut self, round: Option<Round>, wait: Option<Duration>, now: SystemTime) -> Result<()> {
        if self.record.terms.beacon.is_none() && round.is_none() && wait.is_none() {
            return self.close();
        }
        let due = now.checked_add(wait.unwrap_or(USUAL_WAIT)).ok_or_else(|| error!(Input, "that wait is too long"))?;
        self.close_for(round.or(self.record.round()).unwrap_or(Round::after(due)), now)
    }

    fn sign_roster(&mut self, round: Option<Round>) {
        let signature = self.key.sign(&self.record.roster_of(self.record.commitment, round));
        self.record.roster = Some(Roster { round, signature });
    }

    /// Takes the opening of a seal.
    pub fn open(&mut self, opening: &Opening) -> Result<()> {
        let (row, who) = (&opening.row, self.record.who(opening.row.seat));
        let roster = self.record.roster_digest().ok_or_else(|| self.too_early_or_late("take an opening"))?;
        ensure!(opening.roster == roster, Input, "this opening is for another game or roster");
        ensure!(self.record.fits(row.seat, &row.value), Invalid, "this opening fits no seal of seat {who}");
        self.check_signer(row.seat, "opening", row.digest(roster), row.signature)?;
        if let Err(index) = self.record.openings.binary_search_by_key(&row.seat, |held| held.seat) {
            self.require(Stage::Closed, "take an opening")?;
            self.record.openings.insert(index, row.clone());
        }
        Ok(())
    }

    /// Deals the roles, closing the roster first if there is no seal or beacon to wait for.
    ///
    /// A game with a beacon needs the signature of its round.
    pub fn deal(&mut self, beacon_signature: Option<BeaconSignature>) -> Result<()> {
        if self.record.deal.is_some() {
            return Ok(());
        }
        self.ready_to_deal()?;
        match (self.record.round(), beacon_signature) {
            (Some(round), Some(signature)) => {
                ensure!(signature.is_for(round), Invalid, "that is not the beacon's signature for round {round}");
            }
            (Some(round), None) => {
                return Err(error!(Stage, "the deal needs the beacon's signature for round {round}"));
            }
            (None, Some(_)) => return Err(error!(Input, "this game has no beacon")),
            (None, None) => self.close()?,
        }
        let envelopes = self.outcome_with(beacon_signature)?.envelopes(&self.record, &self.hidden.setup);
        let mut deal = Deal { beacon_signature, envelopes, signature: Signature::BLANK };
        self.record.deal = Some(deal.clone());
        deal.signature = self.sign(self.record.deal_digest());
        self.record.deal = Some(deal);
        Ok(())
    }

    /// The beacon round that the deal still needs, if any.
    pub(crate) fn awaited_round(&self) -> Result<Option<Round>> {
        if self.record.deal.is_some() { Ok(None) } else { self.ready_to_deal().map(|()| self.record.round()) }
    }

    /// Refuses if anything but the beacon's round stands between this game and its deal.
    fn ready_to_deal(&self) -> Result<()> {
        let record = &self.record;
        if record.terms.beacon.is_some() || record.sealed().next().is_some() || record.stage() != Stage::Committed {
            self.require(Stage::Closed, "deal")?;
        }
        let shut = record.list(record.shut_seals());
        ensure!(shut.is_empty(), Stage, "cannot deal while a seal is shut: waiting for seat {shut}");
        Ok(())
    }

    /// What to tell each seat in private, in seat order.
    pub fn views(&self) -> Result<Vec<View>> {
        let (outcome, seats) = (self.outcome()?, self.record.terms.seats.len());
        let views = Views::new(&self.hidden.setup, &outcome.roles, seats);
        Ok(Seat::all(seats).filter_map(|seat| views.of(seat)).collect())
    }

    /// The proved card of a seat whose signed entry is in the roster. Other seats get their view as plain text.
    pub fn card(&self, seat: Seat) -> Result<Option<Card>> {
        self.record.terms.occupant(seat)?;
        let outcome = self.outcome()?;
        let view = Views::new(&self.hidden.setup, &outcome.roles, self.record.terms.seats.len()).of(seat);
        let Some(view) = view.filter(|_| self.record.gets_card(seat)) else { return Ok(None) };
        let blind = envelope::blind(&outcome.seed, seat);
        self.record.slot(seat)?.write(view, Witness::Blind, &blind, &self.hidden.cards).map(Some)
    }

    /// Each of the setup's draws: its label and its result.
    pub fn draws(&self) -> Result<Vec<(Text, Vec<Text>)>> {
        Ok(self.hidden.setup.draws.iter().map(|draw| draw.label.clone()).zip(self.outcome()?.draws).collect())
    }

    /// Keeps a player's word that their card held, for use in a dispute.
    pub fn acknowledge(&mut self, ack: &Ack) -> Result<()> {
        let deal = self.record.deal_digest().ok_or_else(|| self.too_early_or_late("take an ack"))?;
        ensure!(ack.deal == deal, Input, "this ack is for another game or deal");
        self.check_signer(ack.seat, "ack", Ack::digest(deal, ack.seat), Some(ack.signature))?;
        if let Err(index) = self.hidden.acks.binary_search_by_key(&ack.seat, |(seat, _)| *seat) {
            self.hidden.acks.insert(index, (ack.seat, ack.signature));
        }
        Ok(())
    }

    /// Takes whatever a player sends: an entry, an opening or an ack. Returns its seat, and an entry's receipt.
    pub(crate) fn take(&mut self, token: &Token) -> Result<(Seat, Option<Receipt>)> {
        match token {
            Token::Entry(entry) => Ok((entry.seat(), Some(self.enter(entry)?))),
            Token::Opening(opening) => self.open(opening).map(|()| (opening.row.seat, None)),
            Token::Ack(ack) => self.acknowledge(ack).map(|()| (ack.seat, None)),
            Token::Key(_) => Err(error!(Input, "a key goes into the terms, before the game is committed")),
            other => Err(error!(Input, "expected an entry, an opening or an ack, found a {}", other.kind().noun())),
        }
    }

    /// The acks received so far.
    pub fn acks(&self) -> Vec<Ack> {
        let Some(deal) = self.record.deal_digest() else { return Vec::new() };
        self.hidden.acks.iter().map(|&(seat, signature)| Ack { deal, seat, signature }).collect()
    }

    /// Ends a game that was played, making its secret and roles public.
    pub fn reveal(&mut self, notes: Vec<Note>) -> Result<()> {
        if let Some(reveal) = &self.record.reveal {
            ensure!(
                notes.is_empty() || notes == reveal.notes,
                Conflict,
                "the game is already revealed, with other notes"
            );
            return Ok(());
        }
        self.require(Stage::Dealt, "reveal")?;
        ensure!(notes.len() <= MAX_NOTES, Input, "more than {MAX_NOTES} notes");
        let (Outcome { roles, draws, .. }, salt) = (self.outcome()?, self.hidden.salt.clone());
        let (secret, setup) = (self.hidden.secret.clone(), salt.as_ref().map(|_| self.hidden.setup.clone()));
        let mut reveal = Reveal { secret, salt, setup, roles, draws, notes, signature: Signature::BLANK };
        self.record.reveal = Some(reveal.clone());
        reveal.signature = self.sign(self.record.digests().ending);
        self.record.reveal = Some(reveal);
        Ok(())
    }

    /// Abandons the game in public. A closed setup stays closed, so that it can be dealt again.
    pub fn void(&mut self, reason: Text) -> Result<()> {
        self.sign_void(reason, false)
    }

    /// Abandons the game and shows its closed setup, so that the audit can check the envelopes.
    pub fn void_showing_setup(&mut self, reason: Text) -> Result<()> {
        self.sign_void(reason, true)
    }

    fn sign_void(&mut self, reason: Text, show_setup: bool) -> Result<()> {
        let salt = self.hidden.salt.clone().filter(|_| show_setup);
        if let Some(void) = &self.record.void {
            let same = void.reason == reason && void.salt == salt;
            ensure!(same, Conflict, "the game is already void (\"{}\"), and a void is never signed again", void.reason);
            return Ok(());
        }
        if self.record.has_ended() {
            return Err(self.too_early_or_late("void"));
        }
        let (secret, setup) = (self.hidden.secret.clone(), salt.as_ref().map(|_| self.hidden.setup.clone()));
        let mut void = Void { secret, salt, setup, reason, signature: Signature::BLANK };
        self.record.void = Some(void.clone());
        void.signature = self.sign(self.record.digests().ending);
        self.record.void = Some(void);
        Ok(())
    }

    /// Signs the digest of a section that was just put in place.
    fn sign(&self, digest: Option<Digest>) -> Signature {
        digest.map_or(Signature::BLANK, |digest| self.key.sign(&digest))
    }

    fn outcome(&self) -> Result<Outcome> {
        let deal = self.record.deal.as_ref().ok_or_else(|| self.too_early_or_late("show roles"))?;
        self.outcome_with(deal.beacon_signature)
    }

    fn outcome_with(&self, beacon: Option<BeaconSignature>) -> Result<Outcome> {
        let roster = self.record.roster_digest().ok_or_else(|| self.too_early_or_late("deal"))?;
        Ok(Outcome::new(
            &self.hidden.setup,
            self.record.seed(&self.hidden.secret, self.hidden.salt.as_ref(), roster, beacon),
        ))
    }

    fn check_signer(&self, seat: Seat, what: &str, digest: Digest, signature: Option<Signature>) -> Result<()> {
        let who = self.record.who(seat);
        match (self.record.terms.occupant(seat)?.key, signature) {
            (None, None) => Ok(()),
            (Some(key), Some(signature)) if key.verifies(&digest, &signature) => Ok(()),
            (Some(_), Some(_)) => Err(error!(Invalid, "this {what} is not signed by the key of seat {who}")),
            (Some(_), None) => {
                Err(error!(Invalid, "seat {who} has a key, so its {what} must be a token that it signed"))
            }
            (None, Some(_)) => Err(error!(Invalid, "this {what} is signed, but seat {who} has no key in this game")),
        }
    }

    fn require(&self, stage: Stage, step: &str) -> Result<()> {
        if self.record.stage() == stage { Ok(()) } else { Err(self.too_early_or_late(step)) }
    }

    fn too_early_or_late(&self, step: &str) -> crate::Error {
        let state = match self.record.stage() {
            Stage::Committed => "is still taking entries",
            Stage::Closed => "is closed, and not dealt yet",
            Stage::Dealt => "is already dealt",
            Stage::Revealed => "is already revealed",
            Stage::Void => "is void",
        };
        error!(Stage, "cannot {step}: game {} {state}", self.record.number())
    }
}
