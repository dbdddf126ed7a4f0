//! Many sources into batches of records, for a season to audit on all cores.

use std::io::Read;

use super::encoding::FileReader;
use super::split::Splitter;
use crate::base::error::Result;
use crate::base::message::{ToValue, Value};
use crate::judge::season::{Batch, Batches, Place, ReadRecord};

/// Past this many records, a larger batch checks its signatures hardly any faster.
const BATCH_RECORDS: usize = 1024;
const BATCH_BYTES: usize = 4 << 20;

/// Gives `judge` the records of `sources`, which `names` names, and the means to read one.
pub(crate) fn scan<T>(
    reader: &FileReader,
    names: &[String],
    sources: impl Iterator<Item = Result<Box<dyn Read + Send>>> + Send,
    judge: fn(Batches<'_>, ReadRecord<'_>) -> T,
) -> T {
    let splitters = sources.zip(names).map(|(source, name)| {
        Splitter::new(reader, name, source.map_err(|error| error.to_value())?).map_err(|cause| cause.to_value())
    });
    judge(&mut batches(splitters), &|place, bytes| reader.record_in(&names[place.source as usize], bytes))
}

/// The records of each source in turn. A source that fails is noted in its batch, and the next one is read.
fn batches(splitters: impl Iterator<Item = Result<Splitter, Value>>) -> impl Iterator<Item = Batch> {
    let mut splitters = (0..).zip(splitters).fuse().peekable();
    std::iter::from_fn(move || {
        splitters.peek()?;
        let mut batch = Batch {
            bytes: Vec::with_capacity(BATCH_BYTES),
            records: Vec::with_capacity(BATCH_RECORDS),
            unreadable: Vec::new(),
        };
        while batch.records.len() < BATCH_RECORDS && batch.bytes.len() < BATCH_BYTES {
            let Some((source, splitter)) = splitters.peek_mut() else { break };
            let start = batch.bytes.len();
            let next = match splitter {
                Ok(splitter) => splitter.next(&mut batch.bytes).map_err(|cause| cause.to_value()),
                Err(cause) => Err(cause.clone()),
            };
            match next {
                Ok(Some(line)) => {
                    let place = Place { source: *source, line: line.try_into().unwrap_or(u32::MAX) };
                    batch.records.push((place, start..batch.bytes.len()));
                    continue;
                }
                Ok(None) => {}
                Err(cause) => batch.unreadable.push((Place { source: *source, line: 0 }, cause)),
            }
            batch.bytes.truncate(start);
            splitters.next();
        }
        Some(batch)
    })
}
