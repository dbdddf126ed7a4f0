//! What a message says that matters to a game: nonces, tokens, and the digests that a moderator posts.

use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;

use super::Post;
use super::wording::{self, DIGEST, HEADING, LABELS, Labelled, NONCE, own_words};
use crate::base::digest::Digest;
use crate::base::error::Result;
use crate::base::keys::PublicKey;
use crate::base::text::names::fold;
use crate::input::list::numbered;
use crate::protocol::token::Token;

/// The characters that are read of a line with a nonce. Normalising can make a text many times longer.
const NONCE_LINE: usize = 4096;

/// What follows the keyword on a nonce line.
pub(super) fn nonce(line: &str) -> Option<String> {
    let mut normal = line.nfkc().skip_while(|&c| "*_`~".contains(c)).peekable();
    // Most lines are talk, and show it at once.
    normal.peek().filter(|&&first| wording::may_start_nonce(first))?;
    let line: String = normal.take(NONCE_LINE).collect();
    let found = NONCE.captures(&line)?;
    let text = found.iter().skip(1).flatten().next().map_or("", |text| text.as_str());
    // "nonce? what is that" is a question.
    (!text.trim_start().starts_with('?')).then(|| text.to_owned())
}

pub(super) fn is_contribution(text: &str) -> bool {
    nonce(text).is_some() || Token::scan(text).iter().any(|token| !matches!(token, Ok(Token::Commitment(_))))
}

pub(super) fn may_be_sender(name: &str) -> bool {
    (1..=100).contains(&name.len())
        && !LABELS.iter().any(|(label, _)| name.trim_end().to_lowercase().ends_with(label))
        && !name.starts_with('>')
        && nonce(name).is_none()
        && numbered(name).is_none()
}

/// One thing that a message says.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Said {
    Commitment {
        digest: Digest,
        /// The table, folded, and the number, from the message's heading or from a token.
        game: Option<(Rc<str>, u64)>,
        signer: Option<PublicKey>,
    },
    Roster(Digest),
    Deal(Digest),
    /// A digest with no word to say what it is.
    Bare(Digest),
    Nonce(String),
    /// A line of a WeChat 接龙 list, without its number: a name and then a nonce.
    Listed(String),
    /// A token, with the 接龙 line that it stands on if any.
    Token(Result<Token>, Option<String>),
}

/// What `post` says, with the line of each thing.
pub(super) fn read(post: &Post) -> Vec<(usize, Said)> {
    let Some(&(first, _)) = post.lines.first() else { return Vec::new() };
    let mut said = Vec::new();
    let mut in_list = false;
    // Prose is gathered first, because a token or a digest may stand below its label or wrap over lines.
    let mut prose = String::new();
    let mut start = first;
    for (number, line) in &post.lines {
        in_list |= line.starts_with("#接龙") || line.starts_with("#接龍") || line.starts_with("#Group Note");
        let listed = numbered(line).filter(|_| in_list).map(|(_, rest)| rest);
        let own_line = match (listed, nonce(line)) {
            (Some(listed), _) => match Token::scan(listed).into_iter().next() {
                Some(token) => Some(Said::Token(token, Some(listed.chars().take(NONCE_LINE).collect()))),
                None => Some(Said::Listed(listed.chars().take(NONCE_LINE).collect())),
            },
            (None, Some(text)) if Token::scan(line).is_empty() => Some(Said::Nonce(text)),
            _ => None,
        };
        match own_line {
            Some(own_line) => {
                read_prose(&std::mem::take(&mut prose), start, &mut said);
                said.push((*number, own_line));
            }
            None => {
                start = if prose.is_empty() { *number } else { start };
                prose.extend([&own_words(line), "\n"]);
            }
        }
    }
    read_prose(&prose, start, &mut said);
    said
}

/// Whether what follows `before` is in quotes or brackets, as a nonce or name is when the host repeats it in other words.
fn is_quoted(before: &str) -> bool {
    let line = before.chars().rev().take_while(|&c| c != '\n').take(300);
    let mut marks = line.filter(|c| "\"“()".contains(*c));
    let after_a_word = before.ends_with(|c: char| !"\"“(".contains(c));
    after_a_word && marks.next().is_some_and(|mark| mark != ')')
}

fn read_prose(prose: &str, line: usize, said: &mut Vec<(usize, Said)>) {
    // Nothing shorter holds a digest or the start of a token worth reporting.
    if prose.len() < 24 {
        return;
    }
    // The patterns are slow, and most prose holds no digest.
    if prose.as_bytes().split(|byte| !byte.is_ascii_hexdigit()).any(|run| run.len() >= 64) {
        read_digests(prose, line, said);
    }
    read_tokens(prose, line, said);
}

fn read_digests(prose: &str, line: usize, said: &mut Vec<(usize, Said)>) {
    let mut headings = HEADING.captures_iter(prose).peekable();
    let mut game: Option<(Rc<str>, u64)> = None;
    let mut heading_end = 0;
    for found in DIGEST.captures_iter(prose) {
        let Some(hex) = found.name("hex") else { continue };
        while let Some(heading) = headings.next_if(|heading| heading.get_match().start() < hex.start()) {
            heading_end = heading.get_match().end();
            game = wording::game(&heading).map(|(table, number)| (fold(table).into(), number));
        }
        // A heading repeats its table's name.
        if hex.start() < heading_end || is_quoted(&prose[..hex.start()]) {
            continue;
        }
        let digest = hex.as_str().to_ascii_lowercase().parse().expect("the pattern matches 64 hex digits");
        said.push((
            line,
            match wording::labelled(&found) {
                Some(Labelled::Commitment) => Said::Commitment { digest, game: game.clone(), signer: None },
                Some(Labelled::Roster) => Said::Roster(digest),
                Some(Labelled::Deal) => Said::Deal(digest),
                None => Said::Bare(digest),
            },
        ));
    }
}

fn read_tokens(prose: &str, line: usize, said: &mut Vec<(usize, Said)>) {
    let mut has_typo = false;
    for token in Token::scan(&HEADING.replace_all(prose, " ")) {
        // They would all be reported at the same line.
        if token.is_err() && std::mem::replace(&mut has_typo, true) {
            continue;
        }
        if let Ok(Token::Commitment(signed)) = &token
            && signed.is_authentic()
        {
            let game = Some((fold(signed.table.as_str()).into(), signed.number));
            said.push((
                line,
                Said::Commitment { digest: signed.commitment().into(), game, signer: Some(signed.moderator) },
            ));
        }
        said.push((line, Said::Token(token, None)));
    }
}
