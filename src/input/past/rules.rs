//! Rules as players word them: "police at 12 means a killer at 9 or 10", `12警9匪`, "a wolf again in the next game".
//!
//! Only roles, seats and a few telling words are read. The report says back what was understood.

use std::sync::LazyLock;

use regex::Regex;

use crate::base::error::{Result, ensure, problems};
use crate::base::message::message;
use crate::base::role;
use crate::base::seat::Seat;
use crate::base::text::names::fold;
use crate::history::History;
use crate::history::claims::Claim;
use crate::history::claims::rule::{Given, Place, Rule};
use crate::input::sheet::pattern;
use crate::input::sheet::roles::Roles;

problems! {
    enum Problem<'a> {
        Input: RuleGivesDistance { typed: &'a str },
        Input: RuleSeatTooHigh { typed: &'a str, seat: usize, largest: usize },
        Input: RuleNotUnderstood { typed: &'a str },
        Input: RuleCountsCards { typed: &'a str },
        Input: RuleNeedsSeats,
        Input: RuleRoleAbsent { typed: &'a str, role: String },
        Input: RuleDeniesCondition { typed: &'a str },
        Input: RuleSpansGames { typed: &'a str },
    }
}

/// Words that count seats from another, which no rule can do.
const RELATIVE: [&str; 12] =
    ["later", "earlier", "next", "after", "before", "apart", "away", "left", "right", "后", "前", "隔"];

/// The last is what an apostrophe leaves of "isn't".
const DENIALS: [&str; 7] = ["no", "not", "never", "cannot", "seldom", "rarely", "t"];

static NEXT_TO: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?:next\sto\b|beside)(?:\seach\sother)?|adjacent|neighbou?r(?:s|ing)?\b|side.by.side|旁[边邊]|身[边邊]|相[邻鄰]|[邻鄰]座|隔壁|挨着|左右",
    )
});
static NEXT_GAME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?:next|following)\s(?:game|deal)|(?:twice|two\sgames)\s(?:in\sa\srow|running)|下一?[局把场場]|[连連][续續着][两兩][局把次]",
    )
});
static LAST_GAME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:last|previous)\s(?:game|deal)|[上前]一[局把场場]|上[局把场場]"));
static CONSEQUENCE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(?:means|then|implies|this\sgame|now)\b|[则則就]|那[么麼]|[这這本]一?[局把场場]"));
static LONGER_RUN: LazyLock<Regex> = LazyLock::new(|| pattern(r"in\sa\srow|running|ago\b|[连連][续續着]"));
/// A condition that follows its consequence: "9 is a killer if 12 is police".
static TRAILING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(.*[0-9].*?)(?:\b(?:if|when|whenever)\b|,\s?(?:如果|只要))(.*)"));
static UNLESS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(?:unless|except)\b|除非|否[则則]"));
static BETWEEN: LazyLock<Regex> = LazyLock::new(|| pattern(r"between\s(?:seats?\s)?([0-9]+)\sand\s"));
static RANGE: LazyLock<Regex> = LazyLock::new(|| pattern("to|through|到|至|[-–~]"));
static COUNT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(?:two|three|four|both|all|exactly|only)\b|[两兩双雙三全恰]"));
/// Runs of seat numbers. A mark may join two seats or end a clause, so each reading is tried in turn.
static SEATS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
    ["|[-–~、/]", "|[-–~、/,]", ""].map(|marks| {
        let joint = format!(r"(?:,?\s?or|或者|或|to|through|到|至{marks})");
        pattern(&format!(r"^[0-9]+\s?[号號]?(?:\s?{joint}\s?(?:in\s|at\s)?(?:seats?\s)?[0-9]+\s?[号號]?)*"))
    })
});

/// Something that a rule names, and how many other characters come before it.
struct Named<T> {
    what: T,
    at: usize,
}

/// A rule cut into its parts.
#[derive(Default)]
struct Parts {
    roles: Vec<Named<u16>>,
    seats: Vec<Named<Vec<usize>>>,
    words: String,
    absent_role: Option<String>,
}

/// The seats of a run such as `1 to 4 or 9`, counted from 0.
fn seats_of(run: &str) -> Result<Vec<usize>> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern("([^0-9]*)([0-9]+)"));
    let mut seats: Vec<usize> = Vec::new();
    for found in NUMBER.captures_iter(run) {
        let seat = Seat::new(found[2].parse().unwrap_or(usize::MAX))?.index();
        match seats.last().filter(|_| RANGE.is_match(&found[1])) {
            Some(&from) => seats.extend(from.min(seat)..=from.max(seat)),
            None => seats.push(seat),
        }
        ensure!(seats.len() <= 1 << 16, Problem::RuleNotUnderstood { typed: run });
    }
    seats.sort_unstable();
    seats.dedup();
    Ok(seats)
}

/// Reads rules about one history.
pub(crate) struct Rules<'a> {
    history: &'a History,
    roles: Roles,
}

impl<'a> Rules<'a> {
    pub(crate) fn new(history: &'a History) -> Self {
        Self { history, roles: Roles::new(&history.known_roles()) }
    }

    /// Whether a line says where a role is. One that does not is a title or a heading.
    pub(super) fn is_rule(line: &str) -> bool {
        let line = fold(line);
        line.contains(char::is_numeric) || NEXT_TO.is_match(&line) || NEXT_GAME.is_match(&line)
    }

    /// A line without the number that it has in a list, which would pass for a seat.
    pub(super) fn unnumbered(line: &str, place: usize) -> &str {
        static NUMBERED: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[(（]?([0-9]+)(?:[.．)）](.*)|、([^0-9].*))"));
        let line = line.trim();
        let numbered = NUMBERED.captures(line).filter(|found| found[1].parse() == Ok(place));
        numbered.and_then(|found| found.get(2).or(found.get(3))).map_or(line, |rest| rest.as_str())
    }

    /// The longest role's name that `text` starts with: its length, and the role if this history has it.
    fn leading_role(&self, text: &str) -> Option<(usize, Option<u16>)> {
        let is_letter = |c: char| c.is_ascii_alphabetic();
        let ends = text.char_indices().map(|(at, c)| at + c.len_utf8()).take(self.roles.longest());
        let whole_words = ends.filter(|&end| !(text[..end].ends_with(is_letter) && text[end..].starts_with(is_letter)));
        let names: Vec<&str> = whole_words.map(|end| &text[..end]).filter(|name| name.trim() == *name).collect();
        names.into_iter().rev().find_map(|name| {
            let found = self.roles.find(name).map(|role| role as u16);
            (found.is_some() || role::is_known(name)).then_some((name.len(), found))
        })
    }

    fn cut(&self, text: &str, run_of_seats: &Regex) -> Result<Parts> {
        let mut parts = Parts::default();
        let mut rest = text;
        let mut at = 0;
        while let Some(first) = rest.chars().next() {
            let is_in_word = first.is_ascii_alphabetic() && parts.words.ends_with(|c: char| c.is_ascii_alphabetic());
            let role = if is_in_word { None } else { self.leading_role(rest) };
            let taken = if let Some((length, role)) = role {
                parts.roles.extend(role.map(|what| Named { what, at }));
                parts.absent_role = parts.absent_role.or_else(|| role.is_none().then(|| rest[..length].to_owned()));
                length
            } else if let Some(run) = run_of_seats.find(rest) {
                parts.seats.push(Named { what: seats_of(run.as_str())?, at });
                run.end()
            } else {
                parts.words.push(first);
                at += 1;
                first.len_utf8()
            };
            rest = &rest[taken..];
        }
        Ok(parts)
    }

    pub(crate) fn read(&self, typed: &str) -> Result<Claim> {
        let largest = self.history.seated_games().map(|game| game.len()).max().ok_or(Problem::RuleNeedsSeats)?;
        let text = fold(typed);
        ensure!(!UNLESS.is_match(&text), Problem::RuleDeniesCondition { typed });
        let is_in_order = CONSEQUENCE.is_match(&text);
        let text = if is_in_order { text } else { TRAILING.replace(&text, "$2 means $1").into_owned() };
        let next_to = NEXT_TO.is_match(&text);
        let text = NEXT_TO.replace_all(&text, " _ ");
        let (text, next_game) = without_games(&text).ok_or(Problem::RuleSpansGames { typed })?;
        let text = BETWEEN.replace_all(&text, "$1-");
        let mut absent_role = None;
        for run_of_seats in SEATS.iter().filter(|_| text.len() <= 1024) {
            let parts = self.cut(&text, run_of_seats)?;
            ensure!(!RELATIVE.iter().any(|word| parts.words.contains(word)), Problem::RuleGivesDistance { typed });
            if let Some(seat) = parts.seats.iter().flat_map(|seats| &seats.what).find(|&&seat| seat >= largest) {
                return Err(Problem::RuleSeatTooHigh { typed, seat: seat + 1, largest }.error());
            }
            let has_choice = parts.seats.iter().any(|seats| seats.what.len() > 1);
            ensure!(!has_choice || !COUNT.is_match(&parts.words), Problem::RuleCountsCards { typed });
            if let Some(rule) = parts.rule(next_to, next_game) {
                ensure!(!has_denial(&parts.condition(next_game)), Problem::RuleDeniesCondition { typed });
                return Ok(Claim::Rule(rule));
            }
            absent_role = parts.absent_role;
        }
        let known = self.history.known_roles();
        let problem =
            absent_role.map_or(Problem::RuleNotUnderstood { typed }, |role| Problem::RuleRoleAbsent { typed, role });
        Err(problem.error().with_hint(message!("history-rule-example", known)))
    }
}

/// A rule without its words for games, and whether it leads from one game to the next. `None` for any other span.
fn without_games(text: &str) -> Option<(String, bool)> {
    let consequence = CONSEQUENCE.find(text).map_or(text.len(), |found| found.start());
    let last_game = LAST_GAME.find(text);
    let spans_two = last_game.is_some() || NEXT_GAME.is_match(text);
    let is_in_order = last_game.is_none_or(|found| found.start() < consequence);
    let skips_a_game = text.contains("上上") || text.contains("下下");
    let rest = LAST_GAME.replace_all(&NEXT_GAME.replace_all(text, " "), " ").into_owned();
    (is_in_order && !skips_a_game && !LONGER_RUN.is_match(&rest)).then_some((rest, spans_two))
}

fn has_denial(words: &str) -> bool {
    words.contains(['不', '非', '没', '沒', '!'])
        || words.split(|c: char| !c.is_alphabetic()).any(|word| DENIALS.contains(&word))
}

impl Parts {
    /// The words up to the end of the rule's condition, if it has one apart from its consequence.
    fn condition(&self, earlier: bool) -> String {
        let end = match (&self.roles[..], &self.seats[..]) {
            ([role, ..], [seats, _]) => role.at.max(seats.at),
            ([role, _], _) if earlier => role.at,
            _ => 0,
        };
        self.words.chars().take(end).collect()
    }

    fn rule(&self, next_to: bool, earlier: bool) -> Option<Rule> {
        let denied = has_denial(&self.words);
        let given =
            |role: &Named<u16>, seats: &[usize]| Some(Given { role: role.what, seats: seats.to_vec(), earlier });
        // "A killer next to the seer" must not become a rule about killers alone where there is no seer.
        if self.absent_role.is_some() && self.roles.len() < 2 && (next_to || earlier) {
            return None;
        }
        let near_given = if next_to { Place::NextToGiven } else { Place::SameAsGiven };
        let (given, role, place) = match (&self.roles[..], &self.seats[..]) {
            ([role], [seats]) if !earlier && next_to => (None, role, Place::NextTo(seats.what.clone())),
            ([role], [seats]) if !earlier => (None, role, Place::Among(seats.what.clone())),
            ([first, second], [from, to]) if earlier || from.what.iter().all(|seat| !to.what.contains(seat)) => {
                let place = if next_to { Place::NextTo } else { Place::Among };
                (given(first, &from.what), second, place(to.what.clone()))
            }
            ([role], [from, to]) if earlier && !next_to => {
                (given(role, &from.what), role, Place::Among(to.what.clone()))
            }
            _ if !next_to && !earlier => return None,
            ([role], []) => (given(role, &[]), role, near_given),
            ([role], [seats]) => (given(role, &seats.what), role, near_given),
            ([first, second], []) => (given(first, &[]), second, near_given),
            // A seat that follows the second role or touches it is its own: "a killer next to the police at 12".
            ([first, second], [seats]) if seats.at > first.at && seats.at >= second.at => match earlier {
                true => return None,
                false => (given(second, &seats.what), first, near_given),
            },
            ([first, second], [seats]) => (given(first, &seats.what), second, near_given),
            _ => return None,
        };
        Some(Rule { given, role: role.what, place, denied })
    }
}
