//! Markdown code fences (spec/tokens.md, "Records as people save them").

use std::sync::LazyLock;

use regex::Regex;
use serde::de::IgnoredAny;

static OPENING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?:```|~~~)\s*[A-Za-z0-9_]{0,16}\s*(\{)\s*""#).expect("the pattern is sound"));
static CLOSING: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"```|~~~|\z").expect("the pattern is sound"));

/// A text, parted into the JSON in its fences and the rest.
pub(super) struct Fences<'a> {
    /// Each fence's content. It starts as an object does, and may yet be broken or have words after it.
    pub(super) blocks: Vec<&'a str>,
    pub(super) outside: String,
}

impl<'a> Fences<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let mut fences = Self { blocks: Vec::new(), outside: String::new() };
        let mut rest = text;
        while let Some(brace) = OPENING.captures(rest).and_then(|opening| opening.get(1)) {
            let (before, block) = rest.split_at(brace.start());
            // The JSON alone says where it ends, so backticks inside a note close nothing.
            let mut values = serde_json::Deserializer::from_str(block).into_iter::<IgnoredAny>();
            let end = if matches!(values.next(), Some(Ok(_))) { values.byte_offset() } else { 0 };
            let closing = CLOSING.find_at(block, end).expect("the end of the text closes a fence");
            fences.outside.push_str(before);
            fences.outside.push_str("```\n");
            fences.blocks.push(block[..closing.start()].trim_end());
            rest = &block[closing.end()..];
        }
        fences.outside.push_str(rest);
        fences
    }
}

pub(super) fn holds_json(text: &str) -> bool {
    OPENING.is_match(text)
}

/// A text without the fence round the whole of it, if it has one. Its lines keep their numbers.
pub(crate) fn unfenced(text: &str) -> &str {
    let inner = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inner.and_then(|inner| inner.find(['\r', '\n']).map(|end| &inner[end..])).unwrap_or(text)
}
