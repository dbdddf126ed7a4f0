//! Histories as people keep them: CSV, TSV and XLSX in several layouts, and notebooks.

mod archive;
pub(crate) mod board;
mod cells;
mod columns;
mod draft;
mod games;
mod notebook;
mod oddities;
pub(crate) mod roles;
mod row;
mod xlsx;

use crate::base::error::{Result, ensure, problems};
use crate::base::message::{Message, ToValue, message};
use crate::history::History;
use crate::input::encoding::FileReader;
use crate::input::fence::unfenced;
use crate::input::kind::Kind;

use cells::{is_blank, is_list};
use columns::Heading;
use games::Games;
use notebook::Notebook;

/// The most bytes in a file.
pub(crate) const MAX_FILE: usize = 128 << 20;
/// The heading must be among this many rows, which also serve as the sample that tells the layout.
const SAMPLE: usize = 60;
const MAX_COLUMNS: usize = 2048;
/// This many broken games are described.
pub(super) const FAULTS_SHOWN: usize = 8;

problems! {
    enum Problem {
        Input: OldWorkbook,
        Input: CsvUnreadable { cause: String },
        Input: CsvLineTooLong,
        Input: CsvRowTooWide { row: usize, most: usize },
        Input: NoHeadingFound { rows: usize },
        Input: StraySeatColumn { column: usize },
    }
}

/// A row's number and its trimmed cells.
type Row = (usize, Vec<String>);

/// What the user says of games whose file does not say it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Told<'a> {
    pub(crate) seats: Option<usize>,
    pub(crate) board: Option<&'a str>,
}

/// What was read, and what was not.
#[derive(Default)]
pub(crate) struct Reading {
    pub(crate) layouts: Vec<Message>,
    pub(crate) warnings: Vec<Message>,
    /// One line for each game that does not add up. Those games are not in the history.
    pub(crate) faults: Vec<Message>,
    /// How many more do not add up, past the first few of each table.
    pub(crate) unlisted_faults: usize,
}

pub(crate) fn pattern(source: &str) -> regex::Regex {
    regex::Regex::new(source).expect("the pattern is sound")
}

fn has_content((_, cells): &Row) -> bool {
    cells.iter().any(|cell| !is_blank(cell) && !cell.bytes().all(|byte| b"-:".contains(&byte)))
}

fn heading(sample: &[Row]) -> Option<(usize, Heading)> {
    let cells: Vec<&[String]> = sample.iter().map(|(_, cells)| cells.as_slice()).collect();
    // Every row is tried as the heading of all below it, so each cell is read as a list of seats just once.
    let lists: Vec<Vec<Option<bool>>> =
        cells.iter().map(|row| row.iter().map(|cell| is_list(cell)).collect()).collect();
    let headings = (0..cells.len()).filter_map(|at| Some((at, Heading::detect(cells[at], &lists[at + 1..])?)));
    // A title of one word, such as "Role", heads a table only if nothing below it does.
    let is_one_word =
        |heading: &Heading| heading.is_unseated() && heading.cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
    let mut title = None;
    for (at, heading) in headings {
        if !is_one_word(&heading) {
            return Some((at, heading));
        }
        title.get_or_insert((at, heading));
    }
    title
}

fn delimited(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row>> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    reader.into_records().map(move |record| {
        let record = record.map_err(|cause| Problem::CsvUnreadable { cause: cause.to_string() })?;
        // The reader's position is before any empty lines that it skipped.
        let position = record.position().expect("a reader gives each record its position");
        let skipped = text.bytes().skip(position.byte() as usize).take_while(|&byte| byte == b'\n').count();
        let row = position.line() as usize + skipped;
        ensure!(record.len() <= MAX_COLUMNS, Problem::CsvRowTooWide { row, most: MAX_COLUMNS });
        Ok((row, record.iter().map(|cell| cell.trim().to_owned()).collect()))
    })
}

impl Reading {
    /// Adds a file's games to `history`.
    pub(crate) fn file(
        &mut self,
        reader: &FileReader,
        name: &str,
        bytes: &[u8],
        told: Told<'_>,
        history: &mut History,
    ) -> Result<()> {
        let kind = Kind::of_head(bytes, reader);
        ensure!(kind != Kind::OldWorkbook, Problem::OldWorkbook);
        let mut found = false;
        if kind == Kind::Workbook {
            xlsx::each_sheet(bytes, |sheet, rows| {
                let place = message!("past-sheet-of", file = name, sheet);
                let read =
                    self.table(&place, rows, told, history).map_err(|error| error.at(message!("past-sheet", sheet)))?;
                if !read {
                    self.layouts.push(message!("past-sheet-empty", place));
                }
                found |= read;
                Ok(())
            })?;
        } else {
            let text = unfenced(&reader.decode(name, bytes)?).replace("\r\n", "\n").replace('\r', "\n");
            ensure!(text.lines().all(|line| line.len() <= 1 << 20), Problem::CsvLineTooLong);
            // A Chinese keyboard's comma separates cells when the file has no other.
            let text = if text.contains([',', '\t']) { text } else { text.replace('，', ",") };
            let width = |&delimiter: &u8| {
                let sample: Vec<Row> =
                    delimited(&text, delimiter).map_while(Result::ok).filter(has_content).take(SAMPLE).collect();
                heading(&sample).map(|(_, heading)| heading.cells.len())
            };
            let widths = [b'|', b';', b'\t', b','].into_iter().filter_map(|mark| Some((width(&mark)?, mark)));
            let widest = widths.max_by_key(|&(width, _)| width);
            if notebook::is_one(&text, widest.is_some()) {
                let Notebook { heading, rows, warnings } = notebook::read(&text)?;
                self.warnings.extend(warnings.iter().map(|problem| message!("problem-at", place = name, problem)));
                return self.games(name, heading, &[], &mut rows.into_iter().map(Ok), told, history);
            }
            if let Some((_, delimiter)) = widest {
                found = self.table(name, &mut delimited(&text, delimiter), told, history)?;
            }
        }
        ensure!(found, Problem::NoHeadingFound { rows: SAMPLE });
        Ok(())
    }

    /// `false` if the rows have no heading that is understood.
    fn table(
        &mut self,
        place: impl ToValue,
        rows: &mut dyn Iterator<Item = Result<Row>>,
        told: Told<'_>,
        history: &mut History,
    ) -> Result<bool> {
        let mut rows = rows.filter(|row| row.as_ref().map_or(true, has_content));
        let sample = rows.by_ref().take(SAMPLE).collect::<Result<Vec<Row>>>()?;
        let Some((at, heading)) = heading(&sample) else { return Ok(false) };
        if let Some(column) = heading.stray_seat(&sample[at + 1..]) {
            return Err(Problem::StraySeatColumn { column: column + 1 }.into());
        }
        self.games(place, heading, &sample[at + 1..], &mut rows, told, history)?;
        Ok(true)
    }

    /// Reads the games of the rows in `sample`, and then of `rows`.
    fn games(
        &mut self,
        place: impl ToValue,
        heading: Heading,
        sample: &[Row],
        rows: &mut dyn Iterator<Item = Result<Row>>,
        told: Told<'_>,
        history: &mut History,
    ) -> Result<()> {
        let layout = heading.describe(sample);
        for name in heading.counted_roles(sample) {
            self.warnings.push(message!("problem-at", place, problem = message!("sheet-column-may-count", name)));
        }
        for name in heading.strange_roles() {
            self.warnings.push(message!("problem-at", place, problem = message!("sheet-role-may-be-note", name)));
        }
        let mut games = Games::new(heading, history, told);
        for row in sample.iter().cloned().map(Ok).chain(rows) {
            let (number, cells) = row?;
            games.row(number, &cells)?;
        }
        let (count, faults, warnings) = games.finish(&layout)?;
        self.layouts.push(message!("past-layout", place, games = count, layout));
        self.unlisted_faults += faults.len().saturating_sub(FAULTS_SHOWN);
        for (index, problem) in faults.iter().enumerate().take(FAULTS_SHOWN) {
            // A column that was wrongly taken for a role breaks every game, so the first fault says how it was read.
            self.faults.push(match index {
                0 => message!("problem-at", place, problem = message!("past-read-as", problem, layout)),
                _ => message!("problem-at", place, problem),
            });
        }
        self.warnings.extend(warnings.iter().map(|problem| message!("problem-at", place, problem)));
        Ok(())
    }
}
