//! Telegram's JSON export.

use serde::Deserialize;

use super::formats::plain;
use super::{MAX_LINES, Post, Problem};
use crate::base::error::{Result, ensure};
use crate::base::json::count_values;

#[derive(Deserialize)]
struct Export {
    messages: Vec<Message>,
}

#[derive(Deserialize)]
struct Message {
    from: Option<String>,
    from_id: Option<serde_json::Value>,
    forwarded_from: Option<String>,
    date_unixtime: Option<String>,
    edited_unixtime: Option<String>,
    text: Option<Body>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Body {
    Plain(String),
    Pieces(Vec<Piece>),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Piece {
    Plain(String),
    Styled { r#type: String, text: String },
}

impl Body {
    fn flatten(self) -> String {
        let text = |piece: Piece| match piece {
            Piece::Styled { r#type, .. } if r#type == "blockquote" => String::new(),
            Piece::Plain(text) | Piece::Styled { text, .. } => text,
        };
        match self {
            Self::Plain(text) => text,
            Self::Pieces(pieces) => pieces.into_iter().map(text).collect(),
        }
    }
}

/// A sender is named with each line that is left out, so its length must be bounded. No seat's name is this long.
fn short(name: String) -> String {
    name.chars().take(300).collect()
}

/// The log's messages if it is JSON. They are numbered in place of lines.
pub(super) fn export(log: &str) -> Result<Option<Vec<Post>>> {
    if !log.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')) {
        return Ok(None);
    }
    // Telegram writes a value a line, and the limit holds for an export that was put on one line too.
    ensure!(count_values(log) <= MAX_LINES && log.matches("\\n").count() < MAX_LINES, Problem::LogTooLong);
    let export: Export =
        serde_json::from_str(log).map_err(|cause| Problem::LogNotTelegram { cause: cause.to_string() })?;
    let post = |(number, message): (usize, Message)| {
        // An edited message says what it does only since the edit.
        let sent = message.edited_unixtime.or(message.date_unixtime).and_then(|seconds| seconds.parse().ok());
        let mut post = Post {
            sender: message.from.map(short),
            account: message.from_id.map(|id| short(id.to_string().replace('"', ""))),
            sent,
            ..Post::default()
        };
        let text = message.text.filter(|_| message.forwarded_from.is_none()).map(Body::flatten).unwrap_or_default();
        text.lines().for_each(|line| post.push(number, &plain(line)));
        post
    };
    Ok(Some((1..).zip(export.messages).map(post).collect()))
}
