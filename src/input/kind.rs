//! What a file holds. Every command asks here, so that no two take one file for different things.

use encoding_rs::UTF_8;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::encoding::FileReader;
use super::fence::{self, Fences};

/// A file's kind is told from this many bytes.
pub(super) const HEAD: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// One record, or several one after another, such as JSON Lines.
    Records,
    /// Records inside other JSON: an array, an export, evidence or a proof.
    List,
    /// An object that is not ours, such as Telegram's export, or a record past recognition.
    OtherJson,
    /// Text with JSON in fences, or with chunks.
    Post,
    /// Text with a record's JSON loose in it, such as JSON Lines below a title.
    Loose,
    Workbook,
    /// An `.xls` file, or a workbook with a password.
    OldWorkbook,
    Text,
}

impl Kind {
    pub(super) fn of_head(head: &[u8], reader: &FileReader) -> Self {
        match head {
            [b'P', b'K', 3, 4, ..] => Self::Workbook,
            [0xD0, 0xCF, 0x11, 0xE0, ..] => Self::OldWorkbook,
            // Every mark of a kind is ASCII, so the other characters may come out wrong.
            _ => Self::of(&reader.unicode(head).unwrap_or(UTF_8).decode(&head[..head.len().min(HEAD)]).0),
        }
    }

    pub(super) fn of(text: &str) -> Self {
        let start: String = text.chars().filter(|c| !c.is_whitespace()).take(32).collect();
        // Inside a string these quotes would be escaped.
        let names_ours =
            |after: &str| after.trim_start().trim_start_matches(':').trim_start().starts_with("\"fairseat");
        let is_ours = || text.split("\"format\"").skip(1).any(names_ours);
        if ["[{", "{\"records\"", "{\"format\":\"fairseat-evidence"].iter().any(|mark| start.starts_with(mark)) {
            Self::List
        } else if start.starts_with('{') {
            if is_ours() { Self::Records } else { Self::OtherJson }
        } else if fence::holds_json(text) || text.to_ascii_lowercase().contains("fspart") {
            Self::Post
        } else if is_ours() {
            Self::Loose
        } else {
            Self::Text
        }
    }
}

/// The JSON of each record in a text of any kind, as far as it can be cut apart. Chunks are not JSON.
pub(super) fn pieces(text: &str) -> Vec<&str> {
    match Kind::of(text) {
        Kind::Post => Fences::of(text).blocks,
        Kind::Records | Kind::List => {
            let values = values(text).into_iter().map(|(_, json)| json);
            values.flat_map(|json| listed(json).unwrap_or_else(|| vec![json])).collect()
        }
        _ => Vec::new(),
    }
}

/// The records of an array, an export or evidence.
pub(super) fn listed(json: &str) -> Option<Vec<&str>> {
    #[derive(Deserialize)]
    struct Export<'a> {
        #[serde(borrow)]
        records: Vec<&'a RawValue>,
    }
    let records = serde_json::from_str::<Vec<&RawValue>>(json)
        .or_else(|_| serde_json::from_str(json).map(|Export { records }| records));
    Some(records.ok()?.into_iter().map(RawValue::get).collect())
}

/// JSON values one after another. Broken JSON Lines are cut into numbered lines, so that one spoils no other.
pub(super) fn values(text: &str) -> Vec<(Option<usize>, &str)> {
    match serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<&RawValue>, _>>() {
        Ok(values) => values.into_iter().map(|value| (None, value.get())).collect(),
        Err(_) if text.lines().any(|line| line.starts_with('{') && line.trim_end().ends_with('}')) => {
            (1..).map(Some).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect()
        }
        Err(_) => vec![(None, text)],
    }
}
