//! A board as people type it (docs/setups.md, "Typing a board"). What could mean two things is refused.

mod phrase;
mod pieces;
mod shorthand;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;
use toml::{Table, Value};

use crate::base::error::{Result, ensure, problems};
use crate::base::locale::Locale;
use crate::base::message::{Message, message};
use crate::base::role;
use crate::base::seat::MAX_SEATS;
use crate::base::text::{Text, clean, names};
use phrase::Style;
use shorthand::SHORTHAND;

const SEPARATORS: [char; 7] = [',', '，', '、', ';', '；', '\n', '\r'];
const EQUALS: [char; 2] = ['=', '＝'];
const COLONS: [char; 2] = [':', '：'];
/// Past this many bytes a name is refused as text, with no search for words in it.
const MAX_NAME: usize = 256;
/// The most bytes of a list outside `NAME=COUNT`. Each of them is searched for known roles.
const MAX_PHRASES: usize = 16 << 10;

problems! {
    enum Problem<'a> {
        Input: AmbiguousRoles { typed: &'a str },
        Input: PickInRoles,
        Input: ZeroOfRole { role: Text },
        Input: NoRolesListed,
        Input: TooManyRolesListed { most: usize },
        Input: RolesListTooLong { most: usize },
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Count {
    Cards(u64),
    Rest,
}

struct Entry {
    name: String,
    count: Count,
}

/// Every language's words in a message that lists them with `|` between.
fn in_every_language(list: &Message) -> impl Iterator<Item = String> {
    let words =
        Locale::all().flat_map(move |locale| locale.say(list).split('|').map(names::fold).collect::<Vec<String>>());
    words.filter(|word| !word.is_empty())
}

/// A pattern for any of `words`. One may start with another, so the longest come first.
fn either(words: impl Iterator<Item = String>) -> String {
    let mut words: Vec<String> = words.collect();
    words.sort_by_key(|word| std::cmp::Reverse(word.len()));
    // "Roland" does not end in the word "and".
    let edge = |word: &str| if word.starts_with(|c: char| c.is_ascii_alphabetic()) { r"(?-u:\b)" } else { "" };
    words.iter().map(|word| format!("{0}{1}{0}", edge(word), regex::escape(word))).collect::<Vec<String>>().join("|")
}

/// The name that an abbreviation stands for, or any other name as it is.
pub(super) fn in_full(name: &str) -> &str {
    SHORTHAND.roles.get(name).map_or(name, String::as_str)
}

/// The known role that a name is, abbreviates or is the plural of.
pub(crate) fn known_role(name: &str) -> Option<String> {
    let name = names::fold(in_full(name));
    let endings = [("", ""), ("s", ""), ("es", ""), ("ves", "f")];
    let mut forms = endings.iter().filter_map(|(plural, end)| Some(format!("{}{end}", name.strip_suffix(plural)?)));
    forms.find(|form| role::is_known(form))
}

static REST: LazyLock<Vec<String>> = LazyLock::new(|| in_every_language(&message!("recipe-rest-words")).collect());

impl Count {
    fn read(typed: &str) -> Option<Self> {
        let word = names::fold(typed);
        if word == "*" || REST.contains(&word) {
            return Some(Self::Rest);
        }
        word.parse().ok().or_else(|| SHORTHAND.numerals.get(&word).copied()).map(Self::Cards)
    }
}

/// The list without the label that a post puts before it. `Roles: 2` is a role and its count.
fn without_label(typed: &str) -> &str {
    let Some((label, list)) = typed.split_once(COLONS) else { return typed };
    let is_label = Locale::all()
        .any(|locale| names::letters(&locale.say(message!("post-roles", roles = ""))) == names::letters(label));
    let is_count = list.split(SEPARATORS).next().and_then(Count::read).is_some();
    if is_label && !is_count { list } else { typed }
}

/// `NAME=COUNT`, or several with no comma between them. A name is taken exactly as it is.
fn pairs(item: &str) -> Result<Vec<Entry>> {
    static LEADING_COUNT: LazyLock<Regex> = LazyLock::new(|| {
        let words = either(REST.iter().chain(SHORTHAND.numerals.keys()).cloned());
        Regex::new(&format!(r"(?i)^ ?([0-9０-９]+|\*|{words})(?: ?[+＋/|。] ?|\.? |(\p{{Han}}))(.*)$"))
            .expect("the words are escaped")
    });
    let (names, last) = item.rsplit_once([EQUALS, COLONS].concat().as_slice()).expect("the item has such a mark");
    let marks = if item[names.len()..].starts_with(EQUALS) { EQUALS } else { COLONS };
    let mut entries = Vec::new();
    let mut start = 0;
    let mut parts = names.match_indices(marks).peekable();
    while let Some((at, mark)) = parts.next() {
        let after = at + mark.len();
        let end = parts.peek().map_or(names.len(), |(next, _)| *next);
        let Some(found) = LEADING_COUNT.captures(&names[after..end]) else { continue };
        let Some(count) = Count::read(&found[1]) else { continue };
        entries.push(Entry { name: names[start..at].to_owned(), count });
        start = after + found.get(2).or(found.get(3)).expect("the last group always takes part").start();
    }
    let name = &names[start..];
    let not_a_count = || super::file::not_a_count(name.trim(), &Value::String(names::fold(last)));
    entries.push(Entry { name: name.to_owned(), count: Count::read(last).ok_or_else(not_a_count)? });
    ensure!(entries.len() <= MAX_SEATS, Problem::TooManyRolesListed { most: MAX_SEATS });
    // In `killer=2 doctor citizen=rest`, "doctor citizen" is hardly one role.
    let has_list = entries.iter().skip(1).any(|entry| pieces::is_list(entry.name.trim(), 2));
    let has_board = entries.iter().any(|entry| {
        entry.name.len() <= MAX_NAME && pieces::is_board(&entry.name, if entry.count == Count::Rest { 2 } else { 3 })
    });
    ensure!(!has_list && !has_board, Problem::AmbiguousRoles { typed: item });
    Ok(entries)
}

fn is_pair(item: &str) -> bool {
    item.contains(EQUALS) || item.contains(COLONS)
}

/// What stands between the list's commas, and between its other marks where those are not part of a name.
fn items(list: &str) -> Vec<String> {
    static MARK: LazyLock<Regex> = LazyLock::new(|| Regex::new("[+＋]| [/|] ").expect("the pattern is sound"));
    let lines: Vec<String> = list.split(SEPARATORS).map(clean).filter(|line| !line.is_empty()).collect();
    let unbulleted = |line: &String| Some(line.strip_prefix(['-', '*', '•'])?.strip_prefix(' ')?.to_owned());
    let unbulleted: Option<Vec<String>> = lines.iter().map(unbulleted).collect();
    let mut items = Vec::new();
    for item in unbulleted.unwrap_or(lines) {
        let parts: Vec<String> = MARK.split(&item).map(clean).collect();
        // With no count, "Cop + Doctor" is one card.
        let is_bare = !item.contains(|c: char| c.is_numeric() || shorthand::is_han(c));
        if is_pair(&item) || is_bare || parts.iter().any(String::is_empty) {
            items.push(item);
        } else {
            items.extend(parts);
        }
    }
    items
}

fn entries(typed: &str) -> Result<Vec<Entry>> {
    static PICK: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\[[0-9]+ ").expect("the pattern is sound"));
    let list = without_label(typed).trim_end().trim_end_matches('。');
    // A full stop ends a sentence such as "2 killer, 1 doctor.", and not a name such as "P.I.".
    let list =
        list.strip_suffix('.').filter(|list| !list.contains('.') && list.contains(char::is_numeric)).unwrap_or(list);
    let items = items(list);
    ensure!(items.len() <= MAX_SEATS, Problem::TooManyRolesListed { most: MAX_SEATS });
    // Numbers alone are cards with those numbers on them.
    if items.iter().all(|item| item.bytes().all(|byte| byte.is_ascii_digit())) {
        return Ok(items.into_iter().map(|name| Entry { name, count: Count::Cards(1) }).collect());
    }
    let phrases: Vec<&str> = items.iter().map(String::as_str).filter(|item| !is_pair(item)).collect();
    ensure!(phrases.concat().len() <= MAX_PHRASES, Problem::RolesListTooLong { most: MAX_PHRASES });
    ensure!(!phrases.iter().any(|phrase| PICK.is_match(phrase)), Problem::PickInRoles);
    let items: Vec<&str> = items
        .iter()
        .flat_map(|item| if is_pair(item) { vec![item.as_str()] } else { phrase::sentences(item) })
        .collect();
    let phrases: Vec<&str> = items.iter().copied().filter(|item| !is_pair(item)).collect();
    let style = Style::of(&phrases, items.len());
    let mut entries = Vec::new();
    for item in items {
        entries.extend(match is_pair(item) {
            true => pairs(item)?,
            false => phrase::read(item, &style).ok_or(Problem::AmbiguousRoles { typed: item })?,
        });
        ensure!(entries.len() <= MAX_SEATS, Problem::TooManyRolesListed { most: MAX_SEATS });
    }
    Ok(entries)
}

/// The `[roles]` of a setup file that says what was typed.
pub(super) fn read(typed: &str) -> Result<Table> {
    let mut roles = Table::new();
    let mut seen = HashSet::new();
    for Entry { name, count } in entries(typed)? {
        let role = name.parse::<Text>().map_err(|error| error.at(message!("recipe-role-name")))?;
        ensure!(seen.insert(names::fold(role.as_str())), super::Problem::RepeatedRole { role });
        ensure!(count != Count::Cards(0), Problem::ZeroOfRole { role });
        let count = match count {
            Count::Cards(cards) => cards.to_string(),
            Count::Rest => "rest".to_owned(),
        };
        roles.insert(role.to_string(), Value::String(count));
    }
    ensure!(!roles.is_empty(), Problem::NoRolesListed);
    Ok(roles)
}
