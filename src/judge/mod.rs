//! Judging from many records: a dispute about one game, or a whole season.

pub mod dispute;
#[cfg(feature = "cli")]
pub(crate) mod season;
