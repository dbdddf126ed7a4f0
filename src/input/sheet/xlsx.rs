//! The rows of an Excel workbook, streamed, so that one far-off cell cannot make a vast grid.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, DataType, Reader, Xlsx};

use super::{MAX_COLUMNS, Row};

problems! {
    enum Problem {
        Input: WorkbookUnreadable { cause: String },
        Input: WorkbookTooLarge,
    }
}
use crate::base::error::{Error, Result, ensure, problems};

/// The most bytes that a workbook may unpack to.
const MAX_UNPACKED: u64 = 400 << 20;

fn damaged(cause: impl std::fmt::Display) -> Error {
    Problem::WorkbookUnreadable { cause: cause.to_string() }.error()
}

/// A small file can unpack to anything, and can lie about how much, so it is unpacked once just to count.
fn refuse_bomb(bytes: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MAX_UNPACKED;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        room -=
            if part.size() < room { io::copy(&mut part.take(room), &mut io::sink()).map_err(damaged)? } else { room };
        ensure!(room > 0, Problem::WorkbookTooLarge);
    }
    Ok(())
}

fn text(value: &DataRef<'_>) -> String {
    match value {
        // Excel turns a list such as 3/7 into a date. This keeps it from passing for a seat.
        DataRef::DateTime(date) => format!("(date {})", date.as_f64()),
        // One shared string can fill every cell. Nothing that is read is this long, so the rest is never copied.
        DataRef::SharedString(shared) => shared.chars().take(1000).collect::<String>().trim().to_owned(),
        // A truth value or a formula's error is no seat or role, so it counts as an empty cell.
        other => other.as_string().map_or_else(String::new, |text| text.trim().to_owned()),
    }
}

pub(super) fn each_sheet(
    bytes: &[u8],
    mut visit: impl FnMut(&str, &mut dyn Iterator<Item = Result<Row>>) -> Result<()>,
) -> Result<()> {
    refuse_bomb(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    for sheet in workbook.sheet_names() {
        // A sheet that holds only a chart has no cells.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&sheet) else { continue };
        let mut cells = std::iter::from_fn(|| reader.next_cell().transpose()).peekable();
        let mut rows = std::iter::from_fn(|| {
            let number = match cells.peek()? {
                Ok(cell) => cell.get_position().0,
                Err(cause) => return Some(Err(damaged(cause))),
            };
            let mut row: Vec<String> = Vec::new();
            while let Some(Ok(cell)) =
                cells.next_if(|cell| cell.as_ref().is_ok_and(|cell| cell.get_position().0 == number))
            {
                let column = cell.get_position().1 as usize;
                if column < MAX_COLUMNS && !cell.get_value().is_empty() {
                    row.resize(row.len().max(column + 1), String::new());
                    row[column] = text(cell.get_value());
                }
            }
            Some(Ok((number as usize + 1, row)))
        });
        visit(&sheet, &mut rows)?;
    }
    Ok(())
}
