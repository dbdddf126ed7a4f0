//! Rows into games.

use std::collections::HashMap;

use super::Told;
use super::board::Board;
use super::cells::{is_error, number};
use super::columns::{Heading, Layout};
use super::draft::{Draft, Fault, Problem, Slot, at_row};
use super::oddities::{cut_short, odd_cards};
use super::row::{cards, filled};
use crate::base::error::{Result, ensure};
use crate::base::message::{Message, ToValue, message};
use crate::base::seat::MAX_SEATS;
use crate::history::{self, History, MAX_SLOTS, Names};

/// The role of the seats that no list names.
pub(super) const PLAIN: &str = "other";
/// The most games in one table, sound or not. A row of two bytes makes one.
pub(super) const MAX_GAMES: usize = 2_000_000;
const MAX_BOARDS: usize = 200;

/// The games of one table, as its rows arrive.
pub(super) struct Games<'a> {
    heading: Heading,
    history: &'a mut History,
    told: Told<'a>,
    labels: Names,
    drafts: Vec<Draft>,
    /// The game of the row before, for a label that a merged cell leaves blank.
    last: Option<usize>,
    rows: usize,
    unlabelled_rows: usize,
    slots: usize,
}

impl<'a> Games<'a> {
    pub(super) fn new(heading: Heading, history: &'a mut History, told: Told<'a>) -> Self {
        let labels = Names::default();
        Self { heading, history, told, labels, drafts: Vec::new(), last: None, rows: 0, unlabelled_rows: 0, slots: 0 }
    }

    /// Whether a game has several rows, which share its label.
    fn is_by_label(&self) -> bool {
        match self.heading.layout {
            Layout::Long { .. } => true,
            Layout::Unseated { player, .. } => player.is_some() && self.heading.game.is_some(),
            Layout::Wide { .. } | Layout::Lists { .. } => false,
        }
    }

    pub(super) fn row(&mut self, row: usize, cells: &[String]) -> Result<()> {
        // Files that were joined end to end repeat their heading.
        if cells == self.heading.cells {
            return Ok(());
        }
        let known = |column: Option<usize>| filled(cells, column?).filter(|cell| !is_error(cell));
        let label = known(self.heading.game);
        let index = match (self.is_by_label(), label) {
            (true, Some(label)) => self.labels.id(label) as usize,
            (true, None) => self.last.unwrap_or_else(|| self.labels.id("") as usize),
            (false, _) => self.drafts.len(),
        };
        if index == self.drafts.len() {
            ensure!(index < MAX_GAMES, Problem::SheetTooManyGames { most: MAX_GAMES });
            self.drafts.push(Draft { row, number: label.and_then(number), ..Draft::default() });
        }
        self.last = Some(index);
        self.rows += 1;
        let is_unlabelled = self.is_by_label() && label.is_none();
        self.unlabelled_rows += usize::from(is_unlabelled);
        let draft = &mut self.drafts[index];
        draft.unlabelled_row = draft.unlabelled_row.or(is_unlabelled.then_some(row));
        draft.board = draft.board.take().or_else(|| known(self.heading.board).map(Box::from));

        let (cards, mut fault) = match cards(&self.heading, cells) {
            Ok(cards) => (cards, None),
            Err(fault) => (Vec::new(), Some(fault)),
        };
        if let Some(stated) = self.heading.size.and_then(|column| filled(cells, column)) {
            draft.size = number(stated).filter(|size| (2..=MAX_SEATS).contains(size));
            fault = fault.or(draft.size.is_none().then(|| Problem::CellNotASize { stated: stated.to_owned() }));
        }
        draft.fault = draft.fault.take().or(fault.map(|fault| at_row(row, fault)));
        self.slots += cards.len().max(1);
        ensure!(self.slots <= MAX_SLOTS, history::Problem::HistoryTooLarge);
        let player = self.history.player(known(self.heading.player()));
        for (seat, role) in cards {
            let role = self.history.role(role).map_err(|error| error.at(message!("sheet-at-row", row)))?;
            draft.slots.push(Slot { row: row as u32, seat: seat as u16, role, player });
        }
        Ok(())
    }

    /// Blames a game's label where that, and not its seats, is what went wrong.
    fn blame_labels(&mut self, is_seated: bool) {
        // Under merged cells, at least every other row has no label.
        let is_merged = 2 * self.unlabelled_rows >= self.rows;
        let is_mostly_whole = self.rows > 2 * self.drafts.len();
        for (index, draft) in self.drafts.iter_mut().enumerate().filter(|(_, draft)| draft.fault.is_none()) {
            let is_alone = draft.slots.len() == 1 && is_mostly_whole;
            let is_misplaced = !is_merged && (!is_seated || draft.repeats_a_seat());
            if let Some(row) = draft.unlabelled_row.filter(|_| is_alone || is_misplaced) {
                draft.fault = Some(at_row(row, Problem::RowGameBlank));
            } else if is_alone {
                let label = self.labels.name(index).to_owned();
                draft.fault = Some(at_row(draft.row, Problem::RowGameAlone { label }));
            }
        }
    }

    fn sort_by_number(&mut self) {
        let mut numbers: Vec<Option<usize>> = self.drafts.iter().map(|draft| draft.number).collect();
        numbers.sort_unstable();
        if numbers.first().is_some_and(Option::is_some) && numbers.windows(2).all(|pair| pair[0] != pair[1]) {
            self.drafts.sort_by_key(|draft| draft.number);
        }
    }

    /// Adds the sound games to the history. Returns their number, each broken game's fault, and any warnings.
    pub(super) fn finish(mut self, layout: &Message) -> Result<(usize, Vec<Fault>, Vec<Message>)> {
        let has_board = self.told.board.is_some() || self.heading.board.is_some();
        let is_one_a_game = self.rows == self.drafts.len();
        let is_seated = match self.heading.layout {
            Layout::Long { .. } => !(is_one_a_game && (has_board || self.rows > 2)),
            Layout::Unseated { .. } => false,
            Layout::Wide { .. } | Layout::Lists { .. } => true,
        };
        if !is_seated && is_one_a_game {
            let repeats =
                self.drafts.windows(2).filter(|pair| pair[0].number.is_some() && pair[0].number == pair[1].number);
            let has_many_players = self.heading.game.is_none() && self.names_several_players();
            ensure!(
                2 * repeats.count() < self.rows.max(1) && !has_many_players,
                Problem::RowsNeedGameAndPlayer { layout: layout.clone() }
            );
            ensure!(has_board, Problem::OwnRolesNeedBoard { layout: layout.clone() });
        }
        if self.is_by_label() && (is_seated || !has_board) {
            self.blame_labels(is_seated);
        }
        self.sort_by_number();
        let (count, mut faults, warnings) =
            if is_seated { self.add_seated(layout)? } else { self.add_unseated(is_one_a_game)? };
        // A wrong label also breaks the game that lost its row, so it comes first.
        faults.sort_by_key(|fault| !fault.is_of_label());
        Ok((count, faults, warnings))
    }

    fn names_several_players(&self) -> bool {
        let mut players = self.drafts.iter().flat_map(|draft| &draft.slots).map(|slot| slot.player);
        players.next().is_some_and(|first| players.any(|other| other != first))
    }

    fn add_seated(&mut self, layout: &Message) -> Result<(usize, Vec<Fault>, Vec<Message>)> {
        let lists = matches!(self.heading.layout, Layout::Lists { .. });
        let has_seat_zero = |draft: &&Draft| draft.slots.iter().any(|slot| slot.seat == 0);
        let from_zero = !lists && 2 * self.drafts.iter().filter(has_seat_zero).count() > self.drafts.len();
        let mut faults = Vec::new();
        let mut rows = Vec::new();
        // The first deal at each table size, for as long as no later one differs.
        let mut only_deals = Some(HashMap::new()).filter(|_| !self.is_by_label());
        for mut draft in std::mem::take(&mut self.drafts) {
            let size = draft.size.or(self.told.seats);
            let plain = if lists && size.is_some() { Some(self.history.role(PLAIN)?) } else { None };
            match draft.fault.take().map_or_else(|| draft.seated(size, usize::from(!from_zero), plain), Err) {
                Ok(seats) => {
                    self.history.push_ids(&seats, true)?;
                    rows.push((draft.row, size.is_some()));
                    only_deals.take_if(|deals| *deals.entry(seats.len()).or_insert_with(|| seats.clone()) != seats);
                }
                Err(fault) => {
                    ensure!(!lists || size.is_some(), Problem::SeatListsNeedSize { fault: fault.to_value() });
                    faults.push(fault);
                }
            }
        }
        ensure!(
            only_deals.is_none_or(|deals| rows.len() < deals.len() + 5),
            Problem::EveryGameTheSame { layout: layout.clone() }
        );
        let mut warnings = cut_short(self.history, &rows);
        if lists {
            warnings.extend(odd_cards(self.history, &rows));
        }
        Ok((rows.len(), faults, warnings))
    }

    /// A game with one row takes its other cards from its board. With more rows, it is shuffled among just those.
    fn add_unseated(&mut self, is_one_a_game: bool) -> Result<(usize, Vec<Fault>, Vec<Message>)> {
        let keeper = (is_one_a_game && self.heading.player().is_none()).then(|| self.history.keeper());
        let mut boards: HashMap<(Box<str>, Option<usize>), Board> = HashMap::new();
        let mut faults = Vec::new();
        let mut warnings = Vec::new();
        let mut count = 0;
        for mut draft in std::mem::take(&mut self.drafts) {
            draft.slots.iter_mut().for_each(|slot| slot.player = keeper.unwrap_or(slot.player));
            let typed = draft.board.take().or(self.told.board.map(Box::from)).filter(|_| draft.slots.len() == 1);
            let key = typed.map(|typed| (typed, draft.size.or(self.told.seats)));
            if let Some(key) = key.as_ref().filter(|key| !boards.contains_key(key)) {
                ensure!(boards.len() < MAX_BOARDS, Problem::SheetTooManyBoards { most: MAX_BOARDS });
                let board = Board::read(&key.0, key.1)
                    .map_err(|error| error.at(message!("sheet-board-of", row = draft.row)))?;
                let cards = board.cards().count();
                if let Some(seats) = key.1.filter(|&seats| seats < cards) {
                    warnings.push(message!("sheet-board-has-spare", row = draft.row, cards, seats));
                }
                boards.insert(key.clone(), board);
            }
            let cards = match (draft.fault.take(), key) {
                (Some(fault), _) => Err(fault),
                (None, Some(key)) => draft.on_board(&boards[&key], key.1, self.history)?,
                (None, None) => draft.unseated(),
            };
            match cards {
                Ok(cards) => {
                    self.history.push_ids(&cards, false)?;
                    count += 1;
                }
                Err(fault) => faults.push(fault),
            }
        }
        Ok((count, faults, warnings))
    }
}
