//! The voids that led up to a game, and the deals that they threw away.

use std::collections::HashMap;

use super::case::{Case, SignedCopy};
use super::grounds::LostDeal;
use super::ruling::Restart;
use crate::base::seat::Seat;
use crate::base::text::Text;
use crate::protocol::record::entry::Opening;
use crate::protocol::record::{Record, Stage};
use crate::protocol::token::Token;

impl<'a> Case<'a> {
    /// The games before this one, latest first, back to one that was revealed. `false` if the evidence stops short.
    pub(super) fn chain(&self) -> (Vec<&SignedCopy<'a>>, bool) {
        let endings: HashMap<_, _> = self
            .copies
            .iter()
            .filter(|copy| copy.is_sound())
            .filter_map(|copy| Some((copy.digests.ending?, copy)))
            .collect();
        let mut chain = Vec::new();
        let mut later = self.game;
        while let Some(previous) = later.terms.previous {
            let Some(&copy) = endings.get(&previous).filter(|copy| copy.record.number() + 1 == later.number()) else {
                return (chain, false);
            };
            chain.push(copy);
            if copy.record.stage() == Stage::Revealed {
                break;
            }
            later = copy.record;
        }
        (chain, true)
    }

    /// The openings in the evidence that fit a seal of `record`.
    pub(super) fn openings(
        &self,
        record: &'a Record,
    ) -> impl Iterator<Item = (&'a str, &'a Token, &'a Opening)> + use<'a> {
        self.tokens().filter_map(|(source, token)| match token {
            Token::Opening(opening) if record.fits(opening.row.seat, &opening.row.value) => {
                Some((source, token, opening))
            }
            _ => None,
        })
    }

    /// Each void among the game and its chain, oldest first. `seat` is followed by name, since seats can move.
    pub(super) fn thrown_away(&self, seat: Option<Seat>) -> Vec<Restart> {
        let name = seat.and_then(|seat| self.game.terms.occupant(seat).ok()).map(|occupant| &occupant.name);
        let (chain, _) = self.chain();
        chain.into_iter().rev().chain(self.best()).filter_map(|copy| self.restart(copy, name)).collect()
    }

    fn restart(&self, copy: &SignedCopy<'a>, name: Option<&Text>) -> Option<Restart> {
        let reason = copy.record.void.as_ref()?.reason.clone();
        let mut completed = copy.record.clone();
        for (_, _, opening) in self.openings(copy.record) {
            if let Err(index) = completed.openings.binary_search_by_key(&opening.row.seat, |row| row.seat) {
                completed.openings.insert(index, opening.row.clone());
            }
        }
        let names = copy.record.seats().map(|(_, name)| name.clone());
        let roles: Result<Vec<(Text, Text)>, LostDeal> = match completed.outcome(&copy.digests) {
            Some(outcome) => Ok(names.zip(outcome.roles).collect()),
            None if completed.setup().is_none() => Err(LostDeal::LostToClosedSetup),
            None if completed.shut_seals().next().is_some() => {
                Err(LostDeal::LostToShutSeals { seats: completed.list(completed.shut_seals()) })
            }
            None if completed.round().is_some() => Err(LostDeal::LostToBeacon),
            None => Err(LostDeal::LostBeforeDeal),
        };
        let own = roles.iter().flatten().find(|(player, _)| Some(player) == name).cloned();
        Some(Restart { number: copy.record.number(), reason, roles, own })
    }
}
