//! A list of players as people type, paste or save it (docs/club.md, "Names").
//!
//! A list has one form. The form says which lines are names, and every other line is reported. Where a line could be
//! read in two ways and the form does not settle it, the list is refused.

mod marks;
mod plain;
mod sign_up;
mod table;
#[cfg(test)]
mod tests;

use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::text::clean;

/// This many of the lines that were left out are quoted, and the rest are counted.
const LINES_SHOWN: usize = 8;

/// A line that is not blank.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn refuse(self, problem: impl Into<Error>) -> Error {
        problem.into().at(message!("list-line", line = self.number))
    }

    /// Whether a blank line comes between this one and the next.
    fn is_apart_from(self, next: Self) -> bool {
        next.number > self.number + 1
    }
}

/// The names in seat order, with an account of whatever else the text held.
#[derive(Debug, Default)]
pub(crate) struct Players {
    pub(crate) names: Vec<String>,
    left_out: Vec<(usize, String)>,
}

impl Players {
    pub(crate) fn read(text: &str) -> Result<Self> {
        if let Ok(names) = serde_json::from_str(text) {
            return Ok(Self { names, left_out: Vec::new() });
        }
        // A list from a web page has `&nbsp;`, whose semicolon separates nothing.
        let text = html_escape::decode_html_entities(text);
        let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
        if let Some(players) = table::read(&text)? {
            return Ok(players);
        }
        let lines = (1..).zip(text.lines()).map(|(number, text)| Line { number, text: text.trim() });
        let lines: Vec<Line<'_>> = lines.filter(|line| !marks::is_blank(line.text)).collect();
        sign_up::read(&lines)?.map_or_else(|| plain::read(&lines), Ok)
    }

    fn leave_out(&mut self, lines: &[Line<'_>]) {
        self.left_out.extend(lines.iter().map(|line| (line.number, clean(line.text))));
    }

    /// A sentence for each line that gave no seat.
    pub(crate) fn warnings(&self) -> Vec<Message> {
        let shown = self.left_out.iter().take(LINES_SHOWN);
        let shown = shown.map(|(line, text)| message!("list-line-left-out", line, text));
        let count = self.left_out.len().saturating_sub(LINES_SHOWN);
        shown.chain((count > 0).then(|| message!("list-more-left-out", count))).collect()
    }
}
