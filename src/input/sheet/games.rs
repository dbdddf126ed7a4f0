//! Rows into games. A game that does not add up is named by its row, and never repaired.

use std::collections::HashMap;

use super::columns::{Heading, Layout, is_blank, number, seat_list};
use crate::base::error::{Result, ensure, problems};
use crate::base::message::{Message, ToValue, Value, message};
use crate::base::seat::MAX_SEATS;

problems! {
    enum Problem {
        Input: CellNotASeat { cell: String },
        Input: RowSeatHasNoRole { seat: usize },
        Input: CellNotASeatList { listed: String },
        Input: RowSpillsOver,
        Input: CellNotASize { stated: String },
        Input: SeatListsNeedSize { fault: Value },
        Input: SheetTooManyGames { most: usize },
        Input: RowGameEmpty,
        Input: RowGameSize { most: usize },
        Input: RowSeatRepeatedFrom { seat: usize, row: u32 },
        Input: RowSeatRepeated { seat: usize },
        Input: RowSeatPastTable { seat: usize, count: usize },
        Input: RowSeatMissing { seat: usize },
    }
}
use crate::history::{self, History, MAX_SLOTS, NOBODY, Names};

/// The role of the seats that no list names.
pub(super) const PLAIN: &str = "other";
/// The most games in one table, sound or not. A row of two bytes makes one.
const MAX_GAMES: usize = 2_000_000;

struct Slot {
    row: u32,
    seat: u16,
    role: u16,
    player: u32,
}

#[derive(Default)]
struct Draft {
    row: usize,
    /// The game's number, if its label is one.
    number: Option<usize>,
    size: Option<usize>,
    slots: Vec<Slot>,
    fault: Option<Fault>,
}

/// The games of one table, as its rows arrive.
pub(super) struct Games<'a> {
    heading: Heading,
    history: &'a mut History,
    seats: Option<usize>,
    labels: Names,
    drafts: Vec<Draft>,
    /// The game of the row before, for a label that a merged cell leaves blank.
    last: Option<usize>,
    slots: usize,
}

impl<'a> Games<'a> {
    pub(super) fn new(heading: Heading, history: &'a mut History, seats: Option<usize>) -> Self {
        Self { heading, history, seats, labels: Names::default(), drafts: Vec::new(), last: None, slots: 0 }
    }

    pub(super) fn row(&mut self, row: usize, cells: &[String]) -> Result<()> {
        // Files that were joined end to end repeat their heading.
        if cells == self.heading.cells {
            return Ok(());
        }
        let cell = |column: usize| cells.get(column).map(String::as_str).filter(|cell| !is_blank(cell));
        let label = self.heading.game.and_then(cell);
        let index = match (&self.heading.layout, label) {
            (Layout::Long { .. }, Some(label)) => self.labels.id(label) as usize,
            (Layout::Long { .. }, None) => self.last.unwrap_or_else(|| self.labels.id("") as usize),
            _ => self.drafts.len(),
        };
        if index == self.drafts.len() {
            ensure!(index < MAX_GAMES, Problem::SheetTooManyGames { most: MAX_GAMES });
            self.drafts.push(Draft { row, number: label.and_then(number), ..Draft::default() });
        }
        self.last = Some(index);
        let mut seated: Vec<(usize, &str, Option<&str>)> = Vec::new();
        let mut fault = None;
        match &self.heading.layout {
            &Layout::Long { seat, role, player, .. } => {
                match (cell(seat).and_then(number).filter(|&seat| seat <= MAX_SEATS), cell(role)) {
                    (Some(seat), Some(role)) => seated.push((seat, role, player.and_then(cell))),
                    (None, _) => fault = Some(Problem::CellNotASeat { cell: cell(seat).unwrap_or("").to_owned() }),
                    (Some(seat), None) => fault = Some(Problem::RowSeatHasNoRole { seat }),
                }
            }
            Layout::Wide { seats } => seated
                .extend((1..=MAX_SEATS).zip(seats).filter_map(|(seat, &column)| Some((seat, cell(column)?, None)))),
            Layout::Lists { roles } => {
                for (column, listed) in roles.iter().filter_map(|&column| Some((column, cell(column)?))) {
                    match seat_list(listed) {
                        Some(seats) => seated
                            .extend(seats.into_iter().map(|seat| (seat, self.heading.cells[column].as_str(), None))),
                        None => fault = Some(Problem::CellNotASeatList { listed: listed.to_owned() }),
                    }
                }
                // An unquoted "3,7" spills into the next column.
                if cells.iter().skip(self.heading.cells.len()).any(|cell| !cell.is_empty()) {
                    fault = Some(Problem::RowSpillsOver);
                }
            }
        }
        let draft = &mut self.drafts[index];
        if let Some(stated) = self.heading.size.and_then(cell) {
            draft.size = number(stated).filter(|size| (2..=MAX_SEATS).contains(size));
            fault = fault.or(draft.size.is_none().then(|| Problem::CellNotASize { stated: stated.to_owned() }));
        }
        draft.fault = draft.fault.take().or(fault.map(|fault| at_row(row, fault)));
        self.slots += seated.len().max(1);
        ensure!(self.slots <= MAX_SLOTS, history::Problem::HistoryTooLarge);
        for (seat, role, player) in seated {
            let role = self.history.role(role).map_err(|error| error.at(message!("sheet-at-row", row)))?;
            draft.slots.push(Slot { row: row as u32, seat: seat as u16, role, player: self.history.player(player) });
        }
        Ok(())
    }

    /// Adds the sound games to the history. Returns their number, each broken game's fault, and any warnings.
    pub(super) fn finish(mut self) -> Result<(usize, Vec<Fault>, Vec<Message>)> {
        let lists = matches!(self.heading.layout, Layout::Lists { .. });
        let has_seat_zero = |draft: &&Draft| draft.slots.iter().any(|slot| slot.seat == 0);
        let from_zero = !lists && 2 * self.drafts.iter().filter(has_seat_zero).count() > self.drafts.len();
        let mut numbers: Vec<Option<usize>> = self.drafts.iter().map(|draft| draft.number).collect();
        numbers.sort_unstable();
        if numbers.first().is_some_and(Option::is_some) && numbers.windows(2).all(|pair| pair[0] != pair[1]) {
            self.drafts.sort_by_key(|draft| draft.number);
        }
        let mut faults = Vec::new();
        let mut rows = Vec::new();
        for mut draft in std::mem::take(&mut self.drafts) {
            let size = draft.size.or(self.seats);
            let plain = if lists && size.is_some() { Some(self.history.role(PLAIN)?) } else { None };
            match draft.fault.take().map_or_else(|| seat(&draft, size, usize::from(!from_zero), plain), Err) {
                Ok(seats) => {
                    self.history.push_ids(&seats)?;
                    rows.push((draft.row, size.is_some()));
                }
                Err(fault) => {
                    ensure!(!lists || size.is_some(), Problem::SeatListsNeedSize { fault: fault.to_value() });
                    faults.push(fault);
                }
            }
        }
        Ok((rows.len(), faults, cut_short(self.history, &rows)))
    }
}

/// Why a game does not add up. It is kept small, because a file can have millions.
pub(super) struct Fault {
    row: usize,
    problem: Box<Problem>,
}

impl ToValue for Fault {
    fn to_value(&self) -> Value {
        self.problem.error().at(message!("sheet-at-row", row = self.row)).to_value()
    }
}

fn at_row(row: usize, problem: Problem) -> Fault {
    Fault { row, problem: Box::new(problem) }
}

/// A game's seats in order. `first` is the number of its first seat, and `plain` fills those that are not listed.
fn seat(draft: &Draft, size: Option<usize>, first: usize, plain: Option<u16>) -> Result<Vec<(u16, u32)>, Fault> {
    let highest = draft.slots.iter().map(|slot| usize::from(slot.seat) + 1).max();
    let highest = highest.ok_or_else(|| at_row(draft.row, Problem::RowGameEmpty))?;
    let count = size.unwrap_or(highest.saturating_sub(first));
    let mut seats: Vec<Option<&Slot>> = vec![None; count];
    for slot in &draft.slots {
        let seat = usize::from(slot.seat);
        let place = seat.checked_sub(first).and_then(|index| seats.get_mut(index));
        let fault = match place.map(|place| place.replace(slot)) {
            Some(None) => continue,
            Some(Some(other)) if other.row != slot.row => Problem::RowSeatRepeatedFrom { seat, row: other.row },
            Some(Some(_)) => Problem::RowSeatRepeated { seat },
            None => Problem::RowSeatPastTable { seat, count },
        };
        return Err(at_row(slot.row as usize, fault));
    }
    ensure!((2..=MAX_SEATS).contains(&count), at_row(draft.row, Problem::RowGameSize { most: MAX_SEATS }));
    let filled = |(seat, slot): (usize, Option<&Slot>)| {
        let held = slot.map(|slot| (slot.role, slot.player)).or(plain.map(|role| (role, NOBODY)));
        held.ok_or_else(|| at_row(draft.row, Problem::RowSeatMissing { seat }))
    };
    (first..).zip(seats).map(filled).collect()
}

/// A missing last seat leaves no hole. It shows only as a lone game one seat smaller than many others.
fn cut_short(history: &History, rows: &[(usize, bool)]) -> Vec<Message> {
    let sizes: Vec<usize> = history.games().skip(history.ends.len() - rows.len()).map(|game| game.len()).collect();
    let mut games: HashMap<usize, usize> = HashMap::new();
    sizes.iter().for_each(|&size| *games.entry(size).or_default() += 1);
    let lone =
        |size: usize| games[&size] <= 2 && games.get(&(size + 1)).is_some_and(|&larger| larger >= 8 * games[&size]);
    let suspects = sizes.iter().zip(rows).filter(|(size, (_, stated))| !stated && lone(**size));
    suspects.take(10).map(|(size, (row, _))| message!("sheet-last-seat-missing", row, size)).collect()
}
