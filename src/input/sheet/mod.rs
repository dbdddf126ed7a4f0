//! Histories as people keep them: CSV, TSV and XLSX, in three layouts.

mod columns;
mod games;
mod xlsx;

use crate::base::error::{Result, ensure, error, printable};
use crate::history::History;
use crate::input::encoding::FileReader;
use crate::input::fence::unfenced;
use crate::input::kind::Kind;
use columns::{Heading, is_blank};
use games::Games;

/// The most bytes in a file.
pub(crate) const MAX_FILE: usize = 128 << 20;
/// The heading must be among this many rows, which also serve as the sample that tells the layout.
const SAMPLE: usize = 60;
const MAX_COLUMNS: usize = 2048;

/// A row's number and its trimmed cells.
type Row = (usize, Vec<String>);

/// What was read, and what was not.
#[derive(Default)]
pub(crate) struct Reading {
    pub(crate) layouts: Vec<String>,
    pub(crate) warnings: Vec<String>,
    /// One line for each game that does not add up. Those games are not in the history.
    pub(crate) faults: Vec<String>,
}

fn has_content((_, cells): &Row) -> bool {
    cells.iter().any(|cell| !is_blank(cell) && !cell.bytes().all(|byte| b"-:".contains(&byte)))
}

fn heading(sample: &[Row]) -> Option<(usize, Heading)> {
    let cells: Vec<&[String]> = sample.iter().map(|(_, cells)| cells.as_slice()).collect();
    (0..cells.len()).find_map(|at| Some((at, Heading::detect(cells[at], &cells[at + 1..])?)))
}

fn delimited(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row>> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    reader.into_records().map(move |record| {
        let record = record.map_err(|cause| error!(Input, "{cause}"))?;
        // The reader's position is before any empty lines that it skipped.
        let (line, byte) =
            record.position().map_or((0, 0), |position| (position.line() as usize, position.byte() as usize));
        let row = line + text.bytes().skip(byte).take_while(|&byte| byte == b'\n').count();
        ensure!(record.len() <= MAX_COLUMNS, Input, "row {row} has more than {MAX_COLUMNS} columns");
        Ok((row, record.iter().map(|cell| cell.trim().to_owned()).collect()))
    })
}

/// Whether a file's start is that of fairseat records.
pub(crate) fn holds_records(head: &[u8], reader: &FileReader) -> bool {
    !matches!(Kind::of_head(head, reader), Kind::Workbook | Kind::OldWorkbook | Kind::Text)
}

impl Reading {
    /// Adds a file's games to `history`. `seats` is the table size, where the file does not give it.
    pub(crate) fn file(
        &mut self,
        reader: &FileReader,
        name: &str,
        bytes: &[u8],
        seats: Option<usize>,
        history: &mut History,
    ) -> Result<()> {
        let kind = Kind::of_head(bytes, reader);
        ensure!(
            kind != Kind::OldWorkbook,
            Input,
            "this is an old .xls file, or one with a password: save it as .xlsx or .csv"
        );
        let mut found = false;
        if kind == Kind::Workbook {
            xlsx::each_sheet(bytes, |sheet, rows| {
                let name = format!("{name}, sheet \"{sheet}\"");
                let read =
                    self.table(&name, rows, seats, history).map_err(|error| error.at(format!("sheet \"{sheet}\"")))?;
                self.layouts.extend((!read).then(|| printable(&format!("{name}: no games found, so it is left out"))));
                found |= read;
                Ok(())
            })?;
        } else {
            let text = unfenced(&reader.decode(name, bytes)?).replace("\r\n", "\n").replace('\r', "\n");
            ensure!(text.lines().all(|line| line.len() <= 1 << 20), Input, "a line is longer than the limit of 1 MiB");
            // A Chinese keyboard's comma separates cells when the file has no other.
            let text = if text.contains([',', '\t']) { text } else { text.replace('，', ",") };
            let width = |&delimiter: &u8| {
                let sample: Vec<Row> =
                    delimited(&text, delimiter).map_while(Result::ok).filter(has_content).take(SAMPLE).collect();
                heading(&sample).map(|(_, heading)| heading.cells.len())
            };
            if let Some(delimiter) = [b'|', b';', b'\t', b','].into_iter().max_by_key(width) {
                found = self.table(name, &mut delimited(&text, delimiter), seats, history)?;
            }
        }
        match found {
            true => Ok(()),
            false => Err(error!(Input, "no heading with games below it was found in the first {SAMPLE} rows")
                .with_hint("head the columns game, seat, role; or 1, 2, 3 … for the seats; or with roles, listing their seats below")),
        }
    }

    /// `false` if the rows have no heading that is understood.
    fn table(
        &mut self,
        name: &str,
        rows: &mut dyn Iterator<Item = Result<Row>>,
        seats: Option<usize>,
        history: &mut History,
    ) -> Result<bool> {
        let mut rows = rows.filter(|row| row.as_ref().map_or(true, has_content));
        let sample = rows.by_ref().take(SAMPLE).collect::<Result<Vec<Row>>>()?;
        let Some((at, heading)) = heading(&sample) else { return Ok(false) };
        if let Some(column) = heading.stray_seat(&sample[at + 1..]) {
            return Err(error!(Input, "column {} holds roles, but is not headed by a seat's number", column + 1));
        }
        let (layout, mut games) = (heading.describe(), Games::new(heading, history, seats));
        for row in sample.into_iter().skip(at + 1).map(Ok).chain(rows) {
            let (number, cells) = row?;
            games.row(number, &cells)?;
        }
        let (count, faults, warnings) = games.finish()?;
        let named = |line: String| printable(&format!("{name}: {line}"));
        self.layouts.push(named(format!("{count} games, as {layout}")));
        // A column that was wrongly taken for a role breaks every game, so the first fault says how it was read.
        let read_as =
            |(index, fault): (usize, String)| if index == 0 { format!("{fault} (read as {layout})") } else { fault };
        self.faults.extend(faults.into_iter().enumerate().map(read_as).map(named));
        self.warnings.extend(warnings.into_iter().map(named));
        Ok(true)
    }
}
