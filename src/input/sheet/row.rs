//! The cards that one row gives.

use super::cells::{is_blank, is_error, number, seat_list};
use super::columns::{Heading, Layout};
use super::draft::Problem;
use crate::base::error::{Result, ensure};
use crate::base::seat::MAX_SEATS;

/// A card as a row gives it: its seat, if any, and its role.
type Card<'a> = (usize, &'a str);

pub(super) fn filled(cells: &[String], column: usize) -> Option<&str> {
    cells.get(column).map(String::as_str).filter(|cell| !is_blank(cell))
}

pub(super) fn cards<'a>(heading: &'a Heading, cells: &'a [String]) -> Result<Vec<Card<'a>>, Problem> {
    let cell = |column: usize| filled(cells, column);
    if let Some(error) = heading.dealt_columns().into_iter().filter_map(cell).find(|cell| is_error(cell)) {
        return Err(Problem::CellIsError { cell: error.to_owned() });
    }
    match &heading.layout {
        &Layout::Long { seat, role, .. } => {
            let not_a_seat = || Problem::CellNotASeat { cell: cell(seat).unwrap_or("").to_owned() };
            let seat = cell(seat).and_then(number).filter(|&seat| seat <= MAX_SEATS).ok_or_else(not_a_seat)?;
            Ok(vec![(seat, cell(role).ok_or(Problem::RowSeatHasNoRole { seat })?)])
        }
        &Layout::Unseated { role, .. } => Ok(vec![(0, cell(role).ok_or(Problem::RowHasNoRole)?)]),
        Layout::Wide { seats } => {
            Ok((1..=MAX_SEATS).zip(seats).filter_map(|(seat, &column)| Some((seat, cell(column)?))).collect())
        }
        Layout::Lists { roles } => {
            // An unquoted "3,7" spills into the next column.
            ensure!(cells.iter().skip(heading.cells.len()).all(String::is_empty), Problem::RowSpillsOver);
            let mut cards = Vec::new();
            for (column, listed) in roles.iter().filter_map(|&column| Some((column, cell(column)?))) {
                let seats = seat_list(listed).ok_or_else(|| Problem::CellNotASeatList { listed: listed.to_owned() })?;
                cards.extend(seats.into_iter().map(|seat| (seat, heading.cells[column].as_str())));
            }
            Ok(cards)
        }
    }
}
