//! A name a line, numbered from 1, with other lines above and below: a 接龙, or a forum's sign-up post.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::marks::{bare, items, pattern};
use super::{Line, Players};
use crate::base::error::{Result, ensure, problems};
use crate::base::text::clean;
use crate::input::list::numbered;

problems! {
    enum Problem<'a> {
        Input: ListItemUnnumbered { name: &'a str },
        Input: ListItemMisnumbered { name: &'a str, number: usize, place: usize },
        Input: ListNumberedTwice { text: &'a str },
        Input: ListLastItemDoubtful { text: &'a str },
        Input: ListItemSeveral { text: &'a str },
        Input: ListItemExample { text: &'a str },
    }
}

/// A numbered line.
struct Item {
    number: usize,
    /// What comes between the number and the name, less its spaces.
    mark: String,
    name: String,
    /// Whether it may as well start with a time or a date, as `19:30` and `12.29` do.
    is_moment: bool,
}

impl Item {
    fn of(line: &Line<'_>) -> Option<Self> {
        static MOMENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\d+[:：.-]\d"));
        let text = clean(line.text);
        let (number, name) = numbered(&text)?;
        let before = text.strip_suffix(name)?;
        let mark = before.rsplit(char::is_numeric).next()?.trim().to_owned();
        Some(Self { number, mark, name: name.to_owned(), is_moment: MOMENT.is_match(&text) })
    }

    /// Whether a sentence may start like this, as "12 people at most" and "3号桌" do, in a list with these marks.
    fn may_be_prose(&self, marks: &HashSet<&str>) -> bool {
        self.is_moment || (["", "号"].contains(&self.mark.as_str()) && !marks.contains(self.mark.as_str()))
    }

    fn player(&self) -> Result<String> {
        static EXAMPLE: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?i)^(?:例如?|示例|example|e\.g\.)[ :：]|[(（](?:例|示例|example)[)）]$"));
        static NEXT_ITEM: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^[^"“]* \d+[.)] ?\pL"#));
        let text = self.name.as_str();
        ensure!(!EXAMPLE.is_match(text), Problem::ListItemExample { text });
        ensure!(!NEXT_ITEM.is_match(text), Problem::ListItemSeveral { text });
        let [name] = items(text)?.try_into().map_err(|_| Problem::ListItemSeveral { text })?;
        Ok(name)
    }
}

fn marks(items: &[Item]) -> HashSet<&str> {
    items.iter().map(|item| item.mark.as_str()).collect()
}

/// A number that is waiting for its name.
pub(super) fn is_empty_slot(line: &Line<'_>) -> bool {
    let text = clean(line.text);
    !text.ends_with(char::is_numeric) && numbered(&format!("{text} x")).is_some_and(|(_, rest)| rest == "x")
}

/// `None` unless a line numbered 1 is followed by one numbered 2.
pub(super) fn read(lines: &[Line<'_>]) -> Result<Option<Players>> {
    let lines: Vec<Line<'_>> = lines.iter().copied().filter(|line| !is_empty_slot(line)).collect();
    let number = |line: &Line<'_>| Item::of(line).map(|item| item.number);
    let starts = |pair: &[Line<'_>]| pair.iter().map(number).eq([Some(1), Some(2)]);
    let Some(start) = lines.windows(2).position(starts) else { return Ok(None) };
    let (above, rest) = lines.split_at(start);
    let next = |(place, line)| Item::of(line).filter(|item| item.number == place);
    let run: Vec<Item> = (1..).zip(rest).map_while(next).collect();
    let (listed, below) = rest.split_at(run.len());

    refuse_strays(above, below, &run)?;
    refuse_unclear_end(listed, below, &run)?;
    let names = listed.iter().zip(&run).map(|(line, item)| item.player().map_err(|error| line.refuse(error)));
    let mut players = Players { names: names.collect::<Result<_>>()?, ..Players::default() };
    players.leave_out(above);
    players.leave_out(below);
    Ok(Some(players))
}

/// A numbered line outside the run is a slip in the numbering, or a second list.
fn refuse_strays(above: &[Line<'_>], below: &[Line<'_>], run: &[Item]) -> Result<()> {
    let marks = marks(run);
    let stray = |line: &Line<'_>| Item::of(line).filter(|item| !item.may_be_prose(&marks));
    if let Some(line) = above.iter().find(|line| stray(line).is_some()) {
        return Err(line.refuse(Problem::ListNumberedTwice { text: line.text }));
    }
    let Some((line, Item { number, name, .. })) = below.iter().find_map(|line| Some((line, stray(line)?))) else {
        return Ok(());
    };
    Err(match below.first().filter(|first| first.number < line.number) {
        _ if number == 1 => line.refuse(Problem::ListNumberedTwice { text: line.text }),
        Some(first) => first.refuse(Problem::ListItemUnnumbered { name: first.text }),
        None => line.refuse(Problem::ListItemMisnumbered { name: &name, number, place: run.len() + 1 }),
    })
}

/// A remark may start with the next number, and a late player may leave the number out.
fn refuse_unclear_end(listed: &[Line<'_>], below: &[Line<'_>], run: &[Item]) -> Result<()> {
    let Some((&line, (last, others))) = listed.last().zip(run.split_last()) else { return Ok(()) };
    ensure!(!last.may_be_prose(&marks(others)), line.refuse(Problem::ListLastItemDoubtful { text: line.text }));
    match below.first() {
        Some(&next) if !line.is_apart_from(next) => Err(next.refuse(Problem::ListItemUnnumbered { name: next.text })),
        _ => Ok(()),
    }
}

/// Names that may have been numbered in some other way, such as all on one line, without their numbers.
pub(super) fn unnumbered(items: Vec<String>) -> Result<Vec<String>> {
    let marked: Vec<(usize, &str)> = items.iter().filter_map(|item| numbered(item)).collect();
    if let Some(name) = items.iter().find(|item| numbered(item).is_none()) {
        // One "50 Cent" is a name. Most of a list being numbered, or its start, is a list with a slip in it.
        let is_started = marked.len() >= 2 && marked.iter().any(|&(number, _)| number <= 2);
        ensure!(2 * marked.len() <= items.len() && !is_started, Problem::ListItemUnnumbered { name });
        return Ok(items);
    }
    for (place, &(number, name)) in (1..).zip(&marked) {
        in_place(name, number, place)?;
    }
    Ok(marked.into_iter().map(|(_, name)| bare(name)).collect())
}

pub(super) fn in_place(name: &str, number: usize, place: usize) -> Result<()> {
    ensure!(number == place, Problem::ListItemMisnumbered { name, number, place });
    Ok(())
}
