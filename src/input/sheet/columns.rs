//! Telling a table's layout from its heading row.

use std::collections::HashSet;

use super::Row;
use crate::base::message::{Message, message};
use crate::base::role::Role;
use crate::base::text::names::fold;

const GAME: &[&str] = &[
    "game",
    "gameid",
    "gameno",
    "gamenumber",
    "match",
    "matchid",
    "round",
    "id",
    "no",
    "局",
    "局号",
    "局数",
    "局次",
    "场次",
    "对局",
    "对局编号",
    "游戏",
    "游戏编号",
    "编号",
    "序号",
];
const SEAT: &[&str] =
    &["seat", "seatno", "seatnumber", "seatid", "position", "pos", "座位", "座位号", "座号", "位置", "号码", "号位"];
const ROLE: &[&str] = &["role", "rolename", "card", "character", "角色", "身份", "底牌"];
const PLAYER: &[&str] =
    &["player", "playername", "playerid", "name", "user", "nickname", "玩家", "玩家名", "姓名", "名字", "昵称", "选手"];
const SIZE: &[&str] =
    &["seats", "size", "tablesize", "players", "playercount", "n", "人数", "座位数", "总人数", "玩家数"];
/// Columns that may hold numbers and are no role.
const OTHER: &[&str] = &[
    "date", "time", "day", "days", "rounds", "table", "score", "winner", "result", "note", "notes", "clock", "seed",
    "日期", "时间", "天数", "桌号", "得分", "胜方", "结果", "备注",
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Layout {
    /// A row for each seat.
    Long { game: usize, seat: usize, role: usize, player: Option<usize> },
    /// A row for each game, and these columns for seats 1, 2 and so on.
    Wide { seats: Vec<usize> },
    /// A row for each game, and these columns each listing the seats of the role that heads it.
    Lists { roles: Vec<usize> },
}

#[derive(Clone, Debug)]
pub(super) struct Heading {
    pub(super) cells: Vec<String>,
    pub(super) layout: Layout,
    pub(super) game: Option<usize>,
    pub(super) size: Option<usize>,
}

/// No number or known heading has this many characters, and folding can make a text many times longer.
const SHORT: usize = 64;

fn key(cell: &str) -> String {
    let folded = fold(&cell.chars().take(SHORT).collect::<String>());
    folded.split(['(', '[']).next().unwrap_or("").chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Whether a cell says "nothing here".
pub(super) fn is_blank(cell: &str) -> bool {
    cell.len() <= 4
        && (cell.chars().all(|c| "-–—?？/: ".contains(c))
            || ["n/a", "#n/a", "nan", "null", "无"].iter().any(|word| cell.eq_ignore_ascii_case(word)))
}

/// A whole number as people and spreadsheets write it: `7`, `7.0`, `#7`, `7号`, `seat 7`, `７`.
pub(super) fn number(cell: &str) -> Option<usize> {
    cell.parse().ok().or_else(|| {
        let folded = (cell.len() <= SHORT).then(|| fold(cell))?;
        let bare = ["seat", "player", "pos", "座位", "s", "p", "#", "'"]
            .iter()
            .find_map(|word| folded.strip_prefix(word))
            .unwrap_or(&folded);
        let digits = bare.trim_start_matches([' ', '_', '-']).trim_end_matches(['号', '位', '人', ' ']);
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
    (!is_blank(cell)).then(|| seat_list(cell).is_some())
}

impl Heading {
    /// `cells` as a heading, if they are one. `below` has [`is_list`] of each cell in the rows after it.
    pub(super) fn detect(cells: &[String], below: &[Vec<Option<bool>>]) -> Option<Self> {
        let keys: Vec<String> = cells.iter().map(|cell| key(cell)).collect();
        let find = |words: &[&str]| words.iter().find_map(|word| keys.iter().position(|key| key == word));
        let game = find(GAME);
        let size = find(SIZE);
        let heading = |layout: Layout| Some(Self { cells: cells.to_vec(), layout, game, size });
        if let (Some(seat), Some(role)) = (find(SEAT), find(ROLE)) {
            return heading(Layout::Long { game: game?, seat, role, player: find(PLAYER) });
        }
        let mut numbered: Vec<(usize, usize)> =
            cells.iter().enumerate().filter_map(|(column, cell)| Some((number(cell)?, column))).collect();
        numbered.sort_unstable();
        if numbered.len() >= 2 && numbered[0].0 <= 1 && numbered.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0) {
            let named = below.first().is_some_and(|row| {
                numbered.iter().filter_map(|(_, column)| row.get(*column)).any(|&is_list| is_list == Some(false))
            });
            return heading(Layout::Wide { seats: numbered.into_iter().map(|(_, column)| column).collect() })
                .filter(|_| named);
        }
        // Each candidate column is read all the way down, and no game has this many roles.
        if cells.iter().filter(|cell| !cell.is_empty()).count() > 100 {
            return None;
        }
        let is_role = |&column: &usize| {
            let filled: Vec<bool> = below.iter().filter_map(|row| *row.get(column)?).collect();
            let lists = filled.iter().filter(|&&is_list| is_list).count();
            let reserved = [GAME, SEAT, ROLE, PLAYER, SIZE, OTHER].concat().contains(&keys[column].as_str());
            !reserved
                && !keys[column].is_empty()
                && seat_list(&cells[column]).is_none()
                && lists > 0
                && 2 * lists >= filled.len()
        };
        let roles: Vec<usize> = (0..cells.len()).filter(is_role).collect();
        // Under a title comes the real heading, which has no seats in it.
        let first_is_a_game = below.first().is_some_and(|row| {
            roles.iter().filter_map(|&column| row.get(column)).any(|&is_list| is_list == Some(true))
        });
        heading(Layout::Lists { roles }).filter(|_| first_is_a_game && find(ROLE).is_none() && find(SEAT).is_none())
    }

    /// A column that looks like a seat's but is not headed as one. Leaving a seat out would fake a bias.
    pub(super) fn stray_seat(&self, below: &[Row]) -> Option<usize> {
        let Layout::Wide { seats } = &self.layout else { return None };
        let column =
            |column: usize| below.iter().filter_map(move |(_, cells)| cells.get(column)).filter(|cell| !is_blank(cell));
        let roles: HashSet<&String> = seats.iter().flat_map(|&seat| column(seat)).collect();
        let unnamed = |other: &usize| {
            self.cells.get(*other).is_none_or(|cell| cell.is_empty() || cell.contains(char::is_numeric))
        };
        let width = below.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
        (0..width)
            .filter(|other| !seats.contains(other))
            .filter(unnamed)
            .find(|&other| column(other).any(|cell| roles.contains(cell)))
    }

    /// The layout, to echo back.
    pub(super) fn describe(&self) -> Message {
        let name = |column: usize| message!("sheet-column", name = self.cells[column]);
        match self.layout {
            Layout::Long { game, seat, role, player: None } => {
                message!("sheet-long", game = name(game), seat = name(seat), role = name(role))
            }
            Layout::Long { game, seat, role, player: Some(player) } => message!(
                "sheet-long-players",
                game = name(game),
                seat = name(seat),
                role = name(role),
                player = name(player)
            ),
            Layout::Wide { ref seats } => message!("sheet-wide", seats = seats.len()),
            Layout::Lists { ref roles } => {
                let roles: Vec<Message> = roles.iter().copied().map(name).collect();
                message!("sheet-lists", roles, plain = Role::new(super::games::PLAIN))
            }
        }
    }
}
