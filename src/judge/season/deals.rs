//! The deals of verified games, for statistics. Nothing unverified reaches them.

use std::collections::BTreeMap;
use std::io::Read;

use super::{Place, Seats, scan};
use crate::base::error::Result;
use crate::input::encoding::FileReader;
use crate::protocol::audit::finding::Verdict;

pub(crate) struct Deals {
    /// By table and number, each game once.
    pub(crate) games: Vec<Seats>,
    /// Records that are void or unfinished.
    pub(crate) unplayed: usize,
    /// Records that are malformed, tampered or rigged.
    pub(crate) faults: Vec<(Place, String)>,
}

pub(crate) fn verified(
    sources: impl Iterator<Item = Result<Box<dyn Read + Send>>> + Send,
    files: &FileReader,
    names: &[String],
) -> Result<Deals> {
    let (mut games, mut unplayed, mut faults) = (BTreeMap::new(), 0, Vec::new());
    scan(sources, files, names, Verdict::Verified, |checked| match checked {
        Ok(checked) => match (checked.fault, checked.game) {
            (Some(fault), _) => faults.push((checked.place, format!("{}: {fault}", checked.verdict.code()))),
            (None, Some(game)) if checked.verdict == Verdict::Verified => {
                games.insert((game.table, game.moderator, game.signed), game.seats.unwrap_or_default());
            }
            (None, _) => unplayed += 1,
        },
        Err(unreadable) => faults.push(unreadable),
    })?;
    faults.sort();
    Ok(Deals { games: games.into_values().collect(), unplayed, faults })
}
