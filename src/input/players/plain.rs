//! Names with neither numbered lines nor columns: all on one line, or one on each.

use super::marks::{SEPARATORS, after_bullet, is_heading, items};
use super::sign_up::{is_empty_slot, unnumbered};
use super::{Line, Players};
use crate::base::error::{Result, ensure, problems};
use crate::base::text::names::fold;
use crate::input::list::numbered;

problems! {
    enum Problem<'a> {
        Input: ListLineSeveral { text: &'a str },
        Input: ListLineDoubtful { text: &'a str },
    }
}

/// Whether a line's own form shows that it is no name.
fn is_title(line: &Line<'_>) -> bool {
    let text = fold(line.text);
    let text = text.trim_matches(SEPARATORS).trim_matches('"');
    text.ends_with(':') || ["# ", "##", "#接龙", "#接龍", "sep="].iter().any(|mark| text.starts_with(mark))
}

pub(super) fn read(lines: &[Line<'_>]) -> Result<Players> {
    let is_bulleted = |line: &Line<'_>| after_bullet(line.text).is_some();
    let start = match lines.windows(2).position(|pair| pair.iter().all(is_bulleted)) {
        Some(first_bullet) => first_bullet,
        None => lines.iter().take_while(|line| is_title(line) || is_heading(line.text)).count(),
    };
    let (titles, lines) = lines.split_at(start);
    let lines = &lines[..lines.len() - lines.iter().rev().take_while(|line| is_empty_slot(line)).count()];
    refuse_prose(lines, titles.last().is_some_and(|title| is_heading(title.text)))?;
    let mut players = Players { names: unnumbered(names(lines)?)?, ..Players::default() };
    players.leave_out(titles);
    Ok(players)
}

/// Nothing tells a remark from a name here, so a line that stands out from the others is not taken for either.
/// What follows a heading such as "name" is no title.
fn refuse_prose(lines: &[Line<'_>], is_headed: bool) -> Result<()> {
    let paragraphs: Vec<&[Line<'_>]> = lines.chunk_by(|line, next| !line.is_apart_from(*next)).collect();
    let longest = paragraphs.iter().map(|paragraph| paragraph.len()).max();
    let ends = [paragraphs.first().filter(|_| !is_headed), paragraphs.last()].into_iter().flatten();
    let set_apart = ends.filter(|end| Some(end.len()) < longest).find_map(|end| end.first());
    let has_bullets = lines.len() > 1 && lines.iter().take(2).all(|line| after_bullet(line.text).is_some());
    let stands_out = |line: &&Line<'_>| is_title(line) || (has_bullets && after_bullet(line.text).is_none());
    match lines.iter().find(stands_out).or(set_apart) {
        Some(line) => Err(line.refuse(Problem::ListLineDoubtful { text: line.text })),
        None => Ok(()),
    }
}

fn names(lines: &[Line<'_>]) -> Result<Vec<String>> {
    if let [line] = lines {
        let names = one_line(line.text)?;
        // A table with no rows is only its headings.
        return match names.iter().find(|name| is_heading(name)) {
            Some(text) => Err(Problem::ListLineDoubtful { text }.into()),
            None => Ok(names),
        };
    }
    // The rows of a table all end alike. A long line that was broken after its separators does not.
    let runs_on = |line: &Line<'_>| line.text.ends_with(SEPARATORS);
    let is_wrapped = lines.split_last().is_some_and(|(last, others)| others.iter().all(runs_on) && !runs_on(last));
    let mut names = Vec::new();
    for line in lines {
        let items = items(line.text).map_err(|error| line.refuse(error))?;
        let is_clear = items.len() == 1 || is_wrapped || items.iter().all(|item| numbered(item).is_some());
        ensure!(is_clear, line.refuse(Problem::ListLineSeveral { text: line.text }));
        names.extend(items);
    }
    Ok(names)
}

/// The names of `Ana, Bo` or `Players: Ana, Bo`.
fn one_line(line: &str) -> Result<Vec<String>> {
    let titled = line.split_once(": ").or(line.split_once('：'));
    match titled.filter(|(title, _)| !title.contains(SEPARATORS) && !title.contains(['"', '“'])) {
        Some((title, names)) if is_heading(title) => items(names),
        Some((text, _)) if text.parse() != Ok(1) => Err(Problem::ListLineDoubtful { text }.into()),
        _ => items(line),
    }
}
