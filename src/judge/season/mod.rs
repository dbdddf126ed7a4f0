//! Auditing many records on all cores, and each table's chain of games.

mod batch;
pub(crate) mod deals;
mod ledger;

use std::fmt::Display;
use std::io::Read;
use std::sync::{Mutex, PoisonError};

use rayon::iter::{ParallelBridge, ParallelIterator};
use serde::Serialize;

use crate::base::error::Result;
use crate::base::secret::Entropy;
use crate::base::text::Text;
use crate::input::encoding::FileReader;
use crate::input::split::Splitter;
use crate::protocol::audit::finding::Verdict;
use batch::Checked;
use ledger::Ledger;

/// Past this many records, a larger batch checks its signatures hardly any faster.
const BATCH_RECORDS: usize = 1024;
const BATCH_BYTES: usize = 4 << 20;

/// A source's position in the list, and a line of it. Line 0 stands for the whole source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub(crate) source: u32,
    pub(crate) line: u32,
}

impl Place {
    /// As `file:line`, given the source's name.
    pub(crate) fn in_file(self, file: String) -> String {
        if self.line == 0 { file } else { format!("{file}:{}", self.line) }
    }
}

/// The gravest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gravity {
    /// Rigged, tampered or in conflict.
    Foul,
    Unreadable,
    /// A gap, or an unfinished game.
    Incomplete,
    Notice,
}

pub(crate) struct Finding {
    pub(crate) code: &'static str,
    pub(crate) gravity: Gravity,
    pub(crate) place: Place,
    /// The table and number.
    pub(crate) game: Option<(Text, u64)>,
    pub(crate) message: String,
}

/// Each seat's player and role.
pub(crate) type Seats = Vec<(Text, Text)>;

#[derive(Serialize)]
pub(crate) struct Voided {
    pub(crate) table: Text,
    pub(crate) number: u64,
    pub(crate) reason: Text,
    pub(crate) dealt: bool,
    /// Each player with the role that the deal gave, or would have given.
    pub(crate) roles: Option<Seats>,
}

pub(crate) struct Season {
    /// Distinct games, however many copies each has.
    pub(crate) games: u64,
    pub(crate) tables: usize,
    /// A count of records for each verdict.
    pub(crate) verdicts: [(Verdict, u64); 7],
    /// The gravest first.
    pub(crate) findings: Vec<Finding>,
    pub(crate) unlisted: u64,
    pub(crate) ended: u64,
    pub(crate) voids: u64,
    pub(crate) voided: Vec<Voided>,
}

/// Audits every record in `sources`, and each table's chain.
pub(crate) fn audit(
    sources: impl Iterator<Item = Result<Box<dyn Read + Send>>> + Send,
    files: &FileReader,
    names: &[String],
    name: impl Fn(Place) -> String,
) -> Result<Season> {
    let mut ledger = Ledger::default();
    scan(sources, files, names, Verdict::Void, |checked| match checked {
        Ok(checked) => ledger.add(checked),
        Err((place, message)) => ledger.unreadable(place, message),
    })?;
    Ok(ledger.close(name))
}

/// Hands `take` each audited record, in no set order, with its seats if its verdict is `seats_of`. A source that
/// cannot be read is handed over as an error, and never stops the run.
fn scan(
    sources: impl Iterator<Item = Result<Box<dyn Read + Send>>> + Send,
    files: &FileReader,
    names: &[String],
    seats_of: Verdict,
    take: impl FnMut(Result<Checked, (Place, String)>) + Send,
) -> Result<()> {
    let take = Mutex::new(take);
    let taker = || take.lock().unwrap_or_else(PoisonError::into_inner);
    let failed = |source: u32, cause: &dyn Display| taker()(Err((Place { source, line: 0 }, cause.to_string())));
    let mut splitters = (0..).zip(sources).filter_map(|(source, opened)| {
        let reader = opened.map_err(|error| failed(source, &error)).ok()?;
        Some((
            source,
            Splitter::new(files, &names[source as usize], reader).map_err(|cause| failed(source, &cause)).ok()?,
        ))
    });
    let mut current = splitters.next();
    let batches = std::iter::from_fn(|| {
        let (mut bytes, mut pieces) = (Vec::with_capacity(BATCH_BYTES), Vec::with_capacity(BATCH_RECORDS));
        while let Some((source, splitter)) =
            current.as_mut().filter(|_| pieces.len() < BATCH_RECORDS && bytes.len() < BATCH_BYTES)
        {
            let start = bytes.len();
            match splitter.next(&mut bytes).map_err(|cause| failed(*source, &cause)) {
                Ok(Some(line)) => pieces
                    .push((Place { source: *source, line: line.try_into().unwrap_or(u32::MAX) }, start..bytes.len())),
                Ok(None) | Err(()) => {
                    bytes.truncate(start);
                    current = splitters.next();
                }
            }
        }
        (!pieces.is_empty()).then_some((bytes, pieces))
    });
    batches.par_bridge().try_for_each(|(bytes, pieces)| {
        let batch: Vec<(Place, &[u8])> = pieces.into_iter().map(|(place, range)| (place, &bytes[range])).collect();
        let settle = |place: Place, bytes: &[u8]| files.record_in(&names[place.source as usize], bytes);
        let checked = batch::audit(&batch, &settle, seats_of, &Entropy::from_os()?);
        checked.into_iter().map(Ok).for_each(&mut *taker());
        Ok(())
    })
}
