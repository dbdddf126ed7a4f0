//! Cutting a chat log into messages, as each app saves or copies them.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::{Post, Problem, telegram, wording};
use crate::base::error::{Result, ensure};
use crate::base::text::is_invisible;
use crate::base::text::names::fold;
use crate::input::fence;

/// A time of day, in any script's digits.
const TIME: &str = r"\d{1,2}[:：.]\d{2}(?:[:：.]\d{2})?";
/// A date in any order and with any marks: 25/12/26, 2026-12-25, 2026年12月25日, 2026. 12. 25.
const DATE: &str = r"(?:\d{1,4}[-/.年] ?)?\d{1,2}[-/.月] ?\d{1,4}[.日]?";

/// Each app's header line. Dates are only skipped, never read, so their locale does not matter.
static FORMATS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let stamp = format!(r"[^\[\]]{{0,40}}{TIME}[^\[\]]{{0,16}}");
    let name = r"(?<name>[^:：]{1,100})";
    let said = r"[:：](?<text>.*)";
    [
        // IRC: [21:01] <@Ana> text
        format!(r"^(?:\[{stamp}\] ?|[\d:T/ .+Z-]{{5,30}} )?(?:< ?[@+%~&]?(?<name>[^<> ]{{1,100}})>(?<text>.*)|(?:\*{{1,3}}|-!-|-->|<--) \S+ (?:\S+ )?(?:has|is now|sets) .*)$"),
        // WeeChat, with tabs between time, name and text
        format!(r"^{DATE} {TIME}\t[@+%~&]?(?<name>[^\t]{{1,100}})\t(?<text>.*)$"),
        // WhatsApp on iPhone and the web, and Telegram: [25/12/2026, 21:01] Ana: text
        format!(r"^\[{stamp}\] {name}{said}$"),
        // WhatsApp on Android: 12/25/26, 9:01 PM - Ana: text
        format!(r"^{DATE}[^:]{{0,14}}?{TIME}[^:–-]{{0,16}} [-–] (?:{name}{said}|.*)$"),
        // Discord, exported: [12/25/2026 9:01 PM] Ana
        format!(r"^\[{stamp}\] (?<name>[^:：<*]{{1,100}}?)(?:#\d{{4}})?(?: \(pinned\))?$"),
        // Telegram, copied: Ana, [2026-12-25 21:01]
        format!(r"^(?<name>.{{1,100}}), \[{stamp}\]:?$"),
        // Discord, copied: Ana — Today at 9:01 PM
        format!(r"^(?<name>.{{1,100}}?) — .{{0,30}}{TIME}.{{0,8}}$"),
        // QQ, exported: 2026-12-25 21:01:00 Ana(10002)
        format!(r"^{DATE},? \S{{0,4}} ?{TIME}(?: ?[AaPp][Mm])? (?:【[^】]*】)?(?<name>.{{0,100}}?) ?(?:\((?<id>[0-9]{{4,20}})\)|<(?<mail>[^<>@]{{1,64}}@[^<>]{{1,64}})>)?$"),
        // QQ and WeChat, copied: Ana 2026/12/25 21:01:00, or Ana: 12-25 21:01:00
        format!(r"^(?:【[^】]*】)?(?<name>[^:：\[]{{1,100}}?)(?:\((?<id>[0-9]{{4,20}})\))?[:：]? +(?:{DATE},? \S{{0,4}} ?{TIME}|\d{{1,2}}:\d{{2}}:\d{{2}})(?: ?[AaPp][Mm])?$"),
    ]
    .iter()
    .map(|pattern| Regex::new(pattern).expect("each pattern is sound"))
    .collect()
});

/// Apps sprinkle direction marks and odd spaces through their headers.
pub(super) fn plain(line: &str) -> String {
    let visible =
        line.chars().filter(|&c| !is_invisible(c)).map(|c| if c.is_whitespace() && c != '\t' { ' ' } else { c });
    visible.collect::<String>().trim().to_owned()
}

/// The ways to read a log: one, or two when its first header and most of its headers belong to different apps.
///
/// A log is read in one app's format throughout, so that a message cannot pose as another app's header. `names` are
/// the players' names and aliases, folded.
pub(super) fn readings(log: &str, names: &HashSet<String>) -> Result<Vec<Vec<Post>>> {
    if let Some(posts) = telegram::export(log)? {
        return Ok(vec![posts]);
    }
    let start: String = log.trim_start().chars().take(15).collect::<String>().to_lowercase();
    ensure!(!start.starts_with("<!doctype") && !start.starts_with("<html"), Problem::LogIsWebPage);
    let lines: Vec<String> = log.replace("\r\n", "\n").split(['\n', '\r']).map(plain).collect();
    let mut votes = vec![0usize; FORMATS.len()];
    let mut first = None;
    for line in lines.iter().filter(|line| !line.is_empty()).take(5000) {
        if let Some(format) = FORMATS.iter().position(|format| format.is_match(line)) {
            votes[format] += 1;
            first = first.or(Some(format));
        }
    }
    let Some(first) = first else { return Ok(vec![undated(&lines, names)]) };
    let most = (0..votes.len()).max_by_key(|&format| (votes[format], format == first)).expect("there are formats");
    let formats = if most == first { vec![first] } else { vec![first, most] };
    Ok(formats.into_iter().map(|format| cut(&lines, &FORMATS[format])).collect())
}

fn cut(lines: &[String], header: &Regex) -> Vec<Post> {
    let mut posts = vec![Post::default()];
    for (number, line) in (1..).zip(lines) {
        let mut text = line.as_str();
        if let Some(found) = header.captures(line) {
            let field = |name: &str| found.name(name).map(|field| field.as_str().trim());
            let sender = field("name").map(str::to_owned);
            let account = field("id").or(field("mail")).map(str::to_owned);
            posts.push(Post { sender, account, ..Post::default() });
            text = field("text").unwrap_or("");
        }
        posts.last_mut().expect("the list starts with a post").push(number, text);
    }
    posts
}

/// A log with no dates: `Ana: text`, or `Ana:` with the text below, as WeChat copies it.
fn undated(lines: &[String], names: &HashSet<String>) -> Vec<Post> {
    let mut posts = vec![Post::default()];
    let mut block = false;
    // Whoever opened a code block on the line above, as in "Ana: [code]". A token in it is theirs.
    let mut opener = None;
    for (number, line) in (1..).zip(lines) {
        let mut text = line.as_str();
        let header = line
            .split_once([':', '：'])
            .filter(|(name, _)| super::lines::may_be_sender(name) && !wording::starts_repeating(line));
        // A page puts "Code:" above a code block, but a player may have that name too.
        let header = header
            .filter(|(name, _)| !fence::owns_colon(line) || names.contains(&fold(name)))
            .map(|(name, rest)| (name.trim(), rest.trim()));
        let opened =
            opener.filter(|_| !line.is_empty() && super::lines::nonce(line).is_none()).map(|name| (name, text));
        opener = header.filter(|(_, rest)| fence::is_mark(rest)).map(|(name, _)| name);
        match header.or(opened) {
            // "Seats: 1 Ana" is not a message from Seats, so a line needs a nonce or a token to count as one.
            Some((name, rest)) if rest.is_empty() || (!block && super::lines::is_contribution(rest)) => {
                posts.push(Post { sender: Some(name.to_owned()), ..Post::default() });
                text = rest;
                block = rest.is_empty();
            }
            _ if !block && posts.last().is_some_and(|post| post.sender.is_some()) => posts.push(Post::default()),
            _ => {}
        }
        posts.last_mut().expect("the list starts with a post").push(number, text);
    }
    posts
}
