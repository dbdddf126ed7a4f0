//! What one cell says: nothing, an error, a number or a list of seats.

use crate::base::text::names::fold;

/// No number or known heading has this many characters, and folding can make a text many times longer.
pub(super) const SHORT: usize = 64;

/// Whether a cell is a formula's error. It stands for a value that is lost, and not for none.
pub(super) fn is_error(cell: &str) -> bool {
    let errors = ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#DATA!", "#SPILL!"];
    cell.starts_with('#') && errors.iter().any(|error| cell.eq_ignore_ascii_case(error))
}

/// Whether a cell says "nothing here".
pub(super) fn is_blank(cell: &str) -> bool {
    cell.len() <= 4
        && (cell.chars().all(|c| "-–—?？/: ".contains(c))
            || ["n/a", "nan", "null", "无", "無"].iter().any(|word| cell.eq_ignore_ascii_case(word)))
}

/// A whole number as people and spreadsheets write it: `7`, `7.0`, `#7`, `7号`, `seat 7`, `７`.
pub(super) fn number(cell: &str) -> Option<usize> {
    cell.parse().ok().or_else(|| {
        let folded = (cell.len() <= SHORT).then(|| fold(cell))?;
        let bare = ["seat", "player", "pos", "座位", "s", "p", "#", "'"]
            .iter()
            .find_map(|word| {
                // In `seat-7` the dash joins. Anywhere else it is a minus, and -1 is how logs say "unknown".
                let rest = folded.strip_prefix(word)?;
                Some(rest.strip_prefix('-').filter(|_| word.starts_with(char::is_alphabetic)).unwrap_or(rest))
            })
            .unwrap_or(&folded);
        let digits = bare.trim_start_matches([' ', '_']).trim_end_matches(['号', '號', '位', '人', ' ']);
        digits
            .split_once(['.', ','])
            .filter(|(_, zeros)| zeros.bytes().all(|byte| byte == b'0') && zeros.len() < 3)
            .map_or(digits, |(whole, _)| whole)
            .parse()
            .ok()
    })
}

/// The seats in `3、7、11`, `3 7 11` or `3/7/11`. A full stop is no separator: a spreadsheet makes `3.10` into `3.1`.
pub(super) fn seat_list(cell: &str) -> Option<Vec<usize>> {
    if cell.len() > 4096
        || cell.chars().filter(|c| c.is_alphabetic()).count() > 4 * cell.matches(char::is_numeric).count()
    {
        return None;
    }
    let folded = fold(cell);
    let items = folded
        .split([',', '、', ';', ' ', '/', '|', '+', '&', '和', '[', ']', '(', ')'])
        .filter(|item| !item.is_empty() && *item != "and");
    items.map(|item| number(item).filter(|&seat| seat <= crate::base::seat::MAX_SEATS)).collect()
}

/// Whether a cell is a list of seats. `None` if it is blank.
pub(super) fn is_list(cell: &str) -> Option<bool> {
    (!is_blank(cell) && !is_error(cell)).then(|| seat_list(cell).is_some())
}
