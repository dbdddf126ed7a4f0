//! Cutting a stream into records without parsing it, so that the parsing can be shared among cores.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::value::RawValue;

use crate::base::json::MAX_BYTES;
use crate::input::encoding::{decode, sniff};
use crate::input::records::embedded;
use crate::protocol::record::Record;

/// A file's wrapping is told from this many bytes.
const HEAD: usize = 1 << 16;
/// The most bytes in a file whose records are wrapped, which cannot be read as a stream.
const MAX_WRAPPED: usize = 64 << 20;
/// A line that has not ended after this many bytes is taken never to end.
const ENDLESS: u64 = 256 << 20;

/// Reads JSON Lines, and indented records one after another.
pub(crate) struct Splitter {
    reader: Box<dyn BufRead + Send>,
    line: u64,
}

impl Splitter {
    pub(crate) fn new(mut source: Box<dyn Read + Send>) -> io::Result<Self> {
        let mut head = Vec::new();
        source.by_ref().take(HEAD as u64).read_to_end(&mut head)?;
        let mut whole = head.len() < HEAD;
        if is_wrapped(&head) {
            source.by_ref().take(MAX_WRAPPED as u64).read_to_end(&mut head)?;
            if head.len() > MAX_WRAPPED {
                return Err(io::Error::other("over 64 MiB, records must be JSON Lines"));
            }
            (head, whole) = (unwrapped(&head).map_or(head, String::into_bytes), true);
        }
        let (encoding, mark) = sniff(&head);
        head.drain(..mark);
        let reader: Box<dyn BufRead + Send> = match encoding == UTF_8 {
            true if whole => Box::new(Cursor::new(head)),
            true => Box::new(BufReader::with_capacity(1 << 16, Cursor::new(head).chain(source))),
            false => Box::new(BufReader::new(
                DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(Cursor::new(head).chain(source)),
            )),
        };
        Ok(Self { reader, line: 0 })
    }

    /// Appends a line. Past the size limit it keeps one byte too many, so that the record is refused for its size.
    fn read_line(&mut self, into: &mut Vec<u8>, start: usize) -> io::Result<usize> {
        self.line += 1;
        let room = (MAX_BYTES + 1).saturating_sub(into.len() - start) as u64;
        let read = self.reader.by_ref().take(room).read_until(b'\n', into)?;
        if read as u64 == room && (read == 0 || !into.ends_with(b"\n")) {
            let skipped = self.reader.by_ref().take(ENDLESS).skip_until(b'\n')?;
            if skipped as u64 == ENDLESS {
                return Err(io::Error::other(format!("line {} is longer than 256 MiB", self.line)));
            }
            return Ok(read + skipped);
        }
        Ok(read)
    }

    /// Appends the next record's bytes, and returns the line on which they start.
    pub(crate) fn next(&mut self, into: &mut Vec<u8>) -> io::Result<Option<u64>> {
        let start = into.len();
        while into[start..].trim_ascii().is_empty() || into[start..].starts_with(b"```") {
            into.truncate(start);
            if self.read_line(into, start)? == 0 {
                return Ok(None);
            }
        }
        let first = self.line;
        if into[start..].starts_with(b"{") && !into.trim_ascii_end().ends_with(b"}") {
            while self.reader.fill_buf()?.first().is_some_and(|byte| b" \t\r\n\"]}".contains(byte)) {
                self.read_line(into, start)?;
            }
        }
        Ok(Some(first))
    }
}

/// Whether a file's start shows a list of records, chunks or a post, and not records one after another.
fn is_wrapped(head: &[u8]) -> bool {
    if head.starts_with(b"{\"format\":\"fairseat/") {
        return false;
    }
    let text = sniff(head).0.decode(head).0;
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(32).collect();
    let is_list = ["[{", "{\"records\"", "{\"format\":\"fairseat-evidence"].iter().any(|mark| start.starts_with(mark));
    is_list || (!start.starts_with('{') && (text.contains("```") || text.to_ascii_lowercase().contains("fspart1")))
}

/// The records of such a file as JSON Lines. One that cannot be had becomes a line that says why.
fn unwrapped(bytes: &[u8]) -> Option<String> {
    #[derive(serde::Deserialize)]
    struct Export<'a> {
        #[serde(borrow)]
        records: Vec<&'a RawValue>,
    }
    let text = decode(bytes).ok()?.text;
    let listed = serde_json::from_str::<Vec<&RawValue>>(&text)
        .or_else(|_| serde_json::from_str(&text).map(|Export { records }| records));
    if let Ok(records) = listed {
        return Some(records.iter().map(|record| record.get().replace(['\r', '\n'], " ") + "\n").collect());
    }
    let found = embedded(&text, usize::MAX);
    let line =
        |record: &crate::Result<Record>| record.as_ref().map_or_else(ToString::to_string, Record::to_json) + "\n";
    // JSON Lines in a fence are not one record, and are read as they stand.
    found.iter().any(Result::is_ok).then(|| found.iter().map(line).collect())
}
