//! Turning a saved file's bytes into text, whichever way the editor or shell encoded it.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

use crate::base::error::{Result, error};

/// A file's text.
pub(crate) struct Decoded<'a> {
    pub(crate) text: Cow<'a, str>,
    /// The bytes were not Unicode, and were taken to be GBK because they fit it.
    pub(crate) guessed: bool,
}

/// The Unicode encoding that a file's first bytes show, and the length of its byte-order mark.
pub(crate) fn sniff(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| {
        // Without a mark, UTF-16 shows as zero bytes in every other place.
        let zeros = |offset: usize| bytes.iter().take(512).skip(offset).step_by(2).filter(|&&b| b == 0).count();
        match (zeros(0), zeros(1)) {
            (even, odd) if odd > 2 * even + 1 => (UTF_16LE, 0),
            (even, odd) if even > 2 * odd + 1 => (UTF_16BE, 0),
            _ => (UTF_8, 0),
        }
    })
}

/// Reads UTF-8, UTF-16 or GBK.
pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded<'_>> {
    let (encoding, mark) = sniff(bytes);
    let strictly =
        |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    if let Some(text) = strictly(encoding) {
        return Ok(Decoded { text, guessed: false });
    }
    if encoding != UTF_8 {
        return Err(error!(Input, "the text is damaged UTF-16").with_hint("save the file as UTF-8"));
    }
    match strictly(GB18030).filter(|text| mark == 0 && !is_misread_latin(text)) {
        Some(text) => Ok(Decoded { text, guessed: true }),
        None => {
            let line = 1 + bytes[..Encoding::utf8_valid_up_to(bytes)].iter().filter(|&&b| b == b'\n').count();
            Err(error!(Input, "line {line} is not UTF-8, UTF-16 or GBK text").with_hint("save the file as UTF-8"))
        }
    }
}

/// A text without the Markdown fence round the whole of it, if it has one. Its lines keep their numbers.
pub(crate) fn unfenced(text: &str) -> String {
    let inner = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inner.and_then(|inner| inner.find(['\r', '\n']).map(|end| &inner[end..])).unwrap_or(text).to_owned()
}

/// Western code pages can pass for GBK: an accented letter swallows the next one and becomes a rare character.
fn is_misread_latin(text: &str) -> bool {
    let (mut common, mut rare) = (0usize, 0usize);
    for c in text.chars().filter(|c| !c.is_ascii()).take(4096) {
        match *GB18030.encode(c.encode_utf8(&mut [0; 4])).0 {
            [_, second] if second < 0x80 => rare += 1,
            _ => common += 1,
        }
    }
    rare > common
}
