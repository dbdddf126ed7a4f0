//! A WeChat 接龙: a numbered list, which each player posts whole with one more line.

use std::collections::HashSet;

use super::Event;
use super::lines::Said;
use super::post::Post;
use crate::input::list::numbered;

/// Where a message's line stands with regard to a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Outside,
    Title,
    Item,
    /// After an item, on a line that is none.
    Remark,
}

impl Place {
    /// The place of `line`, when `self` is that of the line above.
    pub(super) fn at(self, line: &str) -> Self {
        match self {
            _ if ["#接龙", "#接龍", "#Group Note"].iter().any(|mark| line.starts_with(mark)) => Self::Title,
            Self::Outside => Self::Outside,
            _ if item(line).is_some() => Self::Item,
            Self::Title => Self::Title,
            Self::Item | Self::Remark => Self::Remark,
        }
    }

    pub(super) fn is_within(self) -> bool {
        matches!(self, Self::Title | Self::Item)
    }
}

/// A numbered line without its number. `19:30 start` has none.
pub(super) fn item(line: &str) -> Option<&str> {
    let (_, rest) = numbered(line)?;
    let before = line.strip_suffix(rest)?;
    let is_time = before.ends_with([':', '：']) && rest.starts_with(|c: char| c.is_ascii_digit());
    (!is_time).then_some(rest)
}

/// Who first posted each line of a game's list.
#[derive(Default)]
pub(super) struct Posters<'a> {
    /// The first message with the list. The log does not show how the lines in it came there.
    first: Option<&'a Post>,
    /// A line does not become its seat's own by being copied on.
    lines: HashSet<&'a str>,
}

impl<'a> Posters<'a> {
    pub(super) fn see(&mut self, event: &Event<'a>) {
        if matches!(event.said, Said::ListStart) {
            self.first.get_or_insert(event.post);
        }
    }

    /// Whether the log has the list as it was before `post`.
    pub(super) fn has_list_before(&self, post: &Post) -> bool {
        self.first.is_some_and(|first| !std::ptr::eq(first, post))
    }

    /// Whether `event` is anything but a line of the list that was seen before.
    pub(super) fn is_new(&mut self, event: &'a Event<'a>) -> bool {
        event.listed().is_none_or(|line| self.lines.insert(line))
    }
}
