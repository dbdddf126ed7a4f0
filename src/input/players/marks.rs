//! What stands round the names in a list: separators, quotes, bullets and headings.

use std::sync::LazyLock;

use regex::Regex;

use crate::base::error::{Result, ensure, problems};
use crate::base::text::clean;
use crate::base::text::names::letters;

problems! {
    enum Problem<'a> {
        Input: ListQuoteUnpaired { text: &'a str },
    }
}

pub(super) const SEPARATORS: [char; 6] = [',', '，', '、', ';', '；', '\t'];
const BULLETS: [&str; 5] = ["- ", "* ", "•", "·", "● "];
const HEADINGS: [&str; 20] = [
    "name",
    "names",
    "player",
    "players",
    "playername",
    "fullname",
    "nickname",
    "username",
    "participant",
    "participants",
    "姓名",
    "名字",
    "玩家",
    "名单",
    "昵称",
    "玩家名单",
    "玩家姓名",
    "玩家昵称",
    "微信昵称",
    "报名名单",
];

pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is sound")
}

/// Whether a line is empty, an empty row of a spreadsheet or a ruled line.
pub(super) fn is_blank(line: &str) -> bool {
    static RULE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[|: ]*[-=—]{3}[-=—|: ]*$"));
    let line = clean(&line.replace(SEPARATORS, "").replace("\"\"", ""));
    line.is_empty() || RULE.is_match(&line)
}

/// Whether a text is a word such as "name", which heads the names.
pub(super) fn is_heading(text: &str) -> bool {
    HEADINGS.contains(&letters(text).as_str())
}

pub(super) fn after_bullet(text: &str) -> Option<&str> {
    BULLETS.iter().find_map(|bullet| text.strip_prefix(bullet))
}

/// A name without the bullet or the `@` before it.
pub(super) fn bare(text: &str) -> String {
    let text = clean(text);
    let text = after_bullet(&text).unwrap_or(&text).trim_start();
    text.strip_prefix('@').unwrap_or(text).trim_start().to_owned()
}

/// The names on a typed line. It is not CSV: it may mix its separators, curl its quotes and put spaces before them.
pub(super) fn items(line: &str) -> Result<Vec<String>> {
    static ITEM: LazyLock<Regex> = LazyLock::new(|| {
        let separators = String::from_iter(SEPARATORS);
        let quoted = r#"(?:[-*•] )?(?:"(?<straight>(?:[^"]|"")*)"|“(?<curly>[^“”]*)”)"#;
        pattern(&format!(r"(?:[^\S\t]*{quoted}[^\S\t]*|(?<bare>[^{separators}]*))(?:[{separators}]|$)"))
    });
    let mut names = Vec::new();
    for item in ITEM.captures_iter(line) {
        let name = match item.name("straight").or(item.name("curly")) {
            Some(quoted) => clean(&quoted.as_str().replace("\"\"", "\"")),
            None => paired(bare(&item["bare"]))?,
        };
        names.extend(Some(name).filter(|name| !name.is_empty()));
    }
    Ok(names)
}

/// A lone quote shows that a separator has cut a quoted name in two.
fn paired(name: String) -> Result<String> {
    ensure!(name.matches(['"', '“', '”']).count().is_multiple_of(2), Problem::ListQuoteUnpaired { text: &name });
    Ok(name)
}
