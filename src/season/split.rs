//! Cutting a stream into records without parsing it, so that the parsing can be shared among cores.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::value::RawValue;

use crate::json::MAX_BYTES;
use crate::record::Record;
use crate::text::encoding::{decode, sniff};

/// A file this small may be one record in any wrapping, or a JSON array of records.
const SMALL: usize = 1 << 20;
/// A line that has not ended after this many bytes is taken never to end.
const ENDLESS: u64 = 256 << 20;

/// One record's bytes, and the line on which they start.
pub(crate) type Piece = (u64, Vec<u8>);

/// Reads JSON Lines, and indented records one after another.
pub(crate) struct Splitter {
    reader: Box<dyn BufRead + Send>,
    line: u64,
}

impl Splitter {
    pub(crate) fn new(mut source: Box<dyn Read + Send>) -> io::Result<Self> {
        let mut head = Vec::new();
        source.by_ref().take(SMALL as u64).read_to_end(&mut head)?;
        let whole = head.len() < SMALL;
        if let Some(lines) = whole.then(|| unwrapped(&head)).flatten() {
            head = lines.into_bytes();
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
    fn read_line(&mut self, into: &mut Vec<u8>) -> io::Result<usize> {
        self.line += 1;
        let room = (MAX_BYTES + 1).saturating_sub(into.len()) as u64;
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

    pub(crate) fn next(&mut self) -> io::Result<Option<Piece>> {
        let mut bytes = Vec::new();
        while bytes.trim_ascii().is_empty() || bytes.starts_with(b"```") {
            bytes.clear();
            if self.read_line(&mut bytes)? == 0 {
                return Ok(None);
            }
        }
        let first = self.line;
        if bytes.starts_with(b"{") && !bytes.trim_ascii_end().ends_with(b"}") {
            while self.reader.fill_buf()?.first().is_some_and(|byte| b" \t\r\n\"]}".contains(byte)) {
                self.read_line(&mut bytes)?;
            }
        }
        Ok(Some((first, bytes)))
    }
}

/// A small file as JSON Lines, if it holds its records in some other wrapping.
fn unwrapped(bytes: &[u8]) -> Option<String> {
    if bytes.starts_with(b"{") {
        return None;
    }
    let text = decode(bytes).ok()?.text;
    let array = serde_json::from_str::<Vec<&RawValue>>(&text).ok();
    let lines =
        array.map(|records| records.iter().map(|record| record.get().replace(['\r', '\n'], " ") + "\n").collect());
    lines.or_else(|| Record::read(bytes).ok().map(|record| record.to_json()))
}
