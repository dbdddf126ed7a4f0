//! The time, and its written forms.

use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

use jiff::{Span, SpanRelativeTo, Timestamp};

use crate::base::error::{Result, error};
use crate::protocol::beacon::Round;

/// The present. `FAIRSEAT_NOW` sets the time at which this process starts, and the clock runs on from there.
pub(crate) fn now() -> Result<SystemTime> {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    match std::env::var("FAIRSEAT_NOW").ok().filter(|text| !text.is_empty()) {
        Some(text) => Ok(parse_time(&text).map_err(|error| error.at("FAIRSEAT_NOW"))? + START.elapsed()),
        None => Ok(SystemTime::now()),
    }
}

pub(crate) fn parse_time(text: &str) -> Result<SystemTime> {
    let time = text
        .trim()
        .parse::<Timestamp>()
        .map_err(|_| error!(Input, "\"{text}\" is not a time with its zone, such as 2026-12-25T21:00:00+08:00"))?;
    SystemTime::try_from(time).map_err(|_| error!(Input, "\"{text}\" is outside this system's range of times"))
}

/// Reads `90`, `90s`, `5m`, `1h30m` or `2d`.
pub(crate) fn parse_duration(text: &str) -> Result<Duration> {
    let spelt = || text.parse::<Span>().ok()?.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?.try_into().ok();
    let duration = text.parse::<u32>().ok().map(|seconds| Duration::from_secs(seconds.into())).or_else(spelt);
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or_else(|| error!(Input, "\"{text}\" is not a wait such as 90s, 5m or 2h"))
}

/// When a round is due, in RFC 3339.
pub(crate) fn due(round: Round) -> String {
    let time = i64::try_from(round.unix_time()).ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
    time.map_or_else(|| "a time after the year 9999".to_owned(), |time| time.to_string())
}
