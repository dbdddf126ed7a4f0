//! Finding the record in a file as people really save it.

use crate::base::error::{ErrorKind, Result, ensure, error};
use crate::input::encoding::decode;
use crate::protocol::record::Record;
use crate::protocol::token::{Token, chunks};

/// The most bytes in a file that holds one record. UTF-16 and chunks take more room than the record itself.
pub(crate) const MAX_FILE: usize = 32 << 20;

impl Record {
    /// Reads a saved or pasted record: JSON in UTF-8, UTF-16 or GBK, alone or in a Markdown fence, or chunks.
    ///
    /// Every error has the kind [`ErrorKind::Malformed`], or [`ErrorKind::Typo`] for a damaged chunk.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        ensure!(bytes.len() <= MAX_FILE, Malformed, "larger than the limit of 16 MiB for a record");
        let decoded = decode(bytes).map_err(|error| error.with_kind(ErrorKind::Malformed))?;
        let record = Self::find(&decoded.text)?;
        // A wrong guess at the encoding must not look like tampering.
        let sound = !decoded.guessed || record.authenticate().is_ok();
        ensure!(sound, Malformed, "the file is not UTF-8, and read as GBK its signatures do not fit: save it as UTF-8");
        Ok(record)
    }

    fn find(text: &str) -> Result<Self> {
        if text.trim_start_matches([' ', '\t', '\r', '\n']).starts_with('{') {
            return Self::from_json(text);
        }
        ensure!(!text.trim().is_empty(), Malformed, "the file is empty");
        furthest(embedded(text, MAX_COPIES).into_iter().collect::<Result<Vec<Self>>>()?)
    }
}

const MAX_COPIES: usize = 64;

/// The records in a text's Markdown fences, up to `most`, or else those in its chunks.
pub(crate) fn embedded(text: &str, most: usize) -> Vec<Result<Record>> {
    let mut found: Vec<Result<Record>> = fenced(text).take(most).map(Record::from_json).collect();
    if found.is_empty() {
        let (mut parts, mut typo) = (Vec::new(), None);
        for token in Token::scan(text) {
            match token {
                Ok(Token::Chunk(chunk)) => parts.push(chunk),
                Ok(_) => {}
                Err(error) => typo = typo.or(Some(error.with_kind(ErrorKind::Typo))),
            }
        }
        found = chunks::assemble(parts);
        found.extend(typo.filter(|_| found.is_empty()).map(Err));
    }
    found
}

/// Each JSON object that stands in a Markdown code fence.
pub(crate) fn fenced(text: &str) -> impl Iterator<Item = &str> {
    let blocks = ["```", "~~~"].into_iter().flat_map(|fence| text.split(fence).skip(1).step_by(2));
    blocks
        .map(|block| block.trim_start().trim_start_matches(char::is_alphanumeric).trim())
        .filter(|block| block.starts_with('{'))
}

/// A thread may hold a game's record at several stages. The last stage speaks for all, if they agree.
fn furthest(copies: Vec<Record>) -> Result<Record> {
    let Some(last) = copies.iter().max_by_key(|copy| (copy.stage(), copy.entries.len(), copy.openings.len())) else {
        return Err(error!(
            Malformed,
            "this is not a record: it is neither a JSON object nor chunks that start with fspart1"
        ));
    };
    let whole = last.digests();
    let agrees = |copy: &Record| whole.extend(&copy.digests()) && (copies.len() == 1 || copy.authenticate().is_ok());
    ensure!(
        copies.iter().all(agrees),
        Malformed,
        "the text holds records that differ: keep only the one that you mean"
    );
    Ok(last.clone())
}
