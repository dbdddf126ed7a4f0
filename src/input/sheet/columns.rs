//! Telling a table's layout from its heading row.

use std::collections::HashSet;

use super::Row;
use super::cells::{SHORT, is_blank, number, seat_list};
use super::roles::in_full;
use crate::base::message::{Message, message};
use crate::base::role::Role;
use crate::base::text::names::fold;

// Headings as `key` gives them, the likeliest first.
const GAME: &str = "game|gameid|gameno|gamenumber|match|matchid|round|id|no|局|局号|局数|局次|场次|对局|对局编号|游戏|游戏编号|编号|序号|流水号";
const SEAT: &str = "seat|seatno|seatnumber|seatid|position|pos|myseat|座位|座位号|座号|位置|号码|号位|我的座位";
const ROLE: &str = "role|rolename|card|character|myrole|mycard|角色|身份|身分|底牌|我的角色|我的身份|我的身分";
const PLAYER: &str = "player|playername|playerid|name|user|username|userid|nickname|玩家|玩家名|姓名|名字|昵称|选手";
const SIZE: &str = "seats|size|tablesize|players|playercount|n|人数|座位数|总人数|玩家数";
const BOARD: &str = "board|setup|deck|板子|版型|板型|配置";
/// Columns that may hold numbers and are no role.
const OTHER: &str =
    "date|time|day|days|rounds|table|score|winner|result|note|notes|clock|seed|日期|时间|天数|桌号|得分|胜方|结果|备注";
/// Seats that play singled out, and not the deal.
const PLAY: &str =
    "mvp|svp|firstout|firstkill|killed|lynched|eliminated|died|dead|首刀|首杀|首殺|首验|首驗|警徽|出局|放逐|死亡";
/// The Traditional characters of those headings, each before its Simplified form.
const TRADITIONAL: &str = "號号數数場场對对編编遊游戲戏碼码暱昵稱称選选總总時时間间勝胜結结備备註注";

/// A role's number of cards takes no more values than this in one club's games, where its seat takes many.
const MOST_COUNTS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Layout {
    /// A row for each seat.
    Long { game: usize, seat: usize, role: usize, player: Option<usize> },
    /// A row for each player, or with no `player` for each game of whoever kept the sheet, and no seats.
    Unseated { role: usize, player: Option<usize> },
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
    pub(super) board: Option<usize>,
}

fn key(cell: &str) -> String {
    let folded = fold(&cell.chars().take(SHORT).collect::<String>());
    let simplified = |c: char| {
        let mut pairs = TRADITIONAL.chars().step_by(2).zip(TRADITIONAL.chars().skip(1).step_by(2));
        if c.is_ascii() { c } else { pairs.find(|(traditional, _)| *traditional == c).map_or(c, |(_, plain)| plain) }
    };
    folded.split(['(', '[']).next().unwrap_or("").chars().filter(|c| c.is_alphanumeric()).map(simplified).collect()
}

/// Whether what `name` heads is no role, though it may hold numbers.
pub(super) fn is_note(name: &str) -> bool {
    let key = key(name);
    [OTHER, PLAY].iter().flat_map(|words| words.split('|')).any(|word| word == key)
}

impl Heading {
    /// `cells` as a heading, if they are one. `below` has `is_list` of each cell in the rows after it.
    pub(super) fn detect(cells: &[String], below: &[Vec<Option<bool>>]) -> Option<Self> {
        let keys: Vec<String> = cells.iter().map(|cell| key(cell)).collect();
        let find = |words: &str| words.split('|').find_map(|word| keys.iter().position(|key| key == word));
        let game = find(GAME);
        let size = find(SIZE);
        let heading = |layout: Layout| Some(Self { cells: cells.to_vec(), layout, game, size, board: find(BOARD) });
        let player = find(PLAYER);
        if let (Some(game), Some(seat), Some(role)) = (game, find(SEAT), find(ROLE)) {
            return heading(Layout::Long { game, seat, role, player });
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
        if let Some(role) = find(ROLE) {
            return heading(Layout::Unseated { role, player }).filter(|_| !below.is_empty());
        }
        // Each candidate column is read all the way down, and no game has this many roles.
        if cells.iter().filter(|cell| !cell.is_empty()).count() > 100 {
            return None;
        }
        let is_role = |&column: &usize| {
            let filled: Vec<bool> = below.iter().filter_map(|row| *row.get(column)?).collect();
            let lists = filled.iter().filter(|&&is_list| is_list).count();
            let reserved = [GAME, SEAT, PLAYER, SIZE, BOARD, OTHER, PLAY]
                .iter()
                .flat_map(|words| words.split('|'))
                .any(|word| word == keys[column]);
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
        heading(Layout::Lists { roles }).filter(|_| first_is_a_game && find(SEAT).is_none())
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

    /// The roles whose columns may hold their numbers of cards, and not their seats. That would fake a bias.
    pub(super) fn counted_roles(&self, below: &[Row]) -> Vec<&str> {
        let Layout::Lists { roles } = &self.layout else { return Vec::new() };
        let may_count = |&&column: &&usize| {
            let numbers: Option<HashSet<usize>> = below.iter().map(|(_, cells)| number(cells.get(column)?)).collect();
            numbers.is_some_and(|numbers| (1..=MOST_COUNTS.min(below.len() / 5)).contains(&numbers.len()))
        };
        roles.iter().filter(may_count).map(|&column| self.cells[column].as_str()).collect()
    }

    /// The lists that have no known role's name, beside some that have. A note of play among them would fake a bias.
    pub(super) fn strange_roles(&self) -> Vec<&str> {
        let Layout::Lists { roles } = &self.layout else { return Vec::new() };
        let names = roles.iter().map(|&column| self.cells[column].as_str());
        let (known, strange): (Vec<&str>, Vec<&str>) = names.partition(|name| in_full(&fold(name)).is_some());
        if known.is_empty() { Vec::new() } else { strange }
    }

    /// The columns that a game's cards are read from.
    pub(super) fn dealt_columns(&self) -> Vec<usize> {
        match &self.layout {
            &Layout::Long { seat, role, .. } => vec![seat, role],
            &Layout::Unseated { role, .. } => vec![role],
            Layout::Wide { seats: columns } | Layout::Lists { roles: columns } => columns.clone(),
        }
    }

    pub(super) fn is_unseated(&self) -> bool {
        matches!(self.layout, Layout::Unseated { .. })
    }

    pub(super) fn player(&self) -> Option<usize> {
        match self.layout {
            Layout::Long { player, .. } | Layout::Unseated { player, .. } => player,
            Layout::Wide { .. } | Layout::Lists { .. } => None,
        }
    }

    /// The layout, to echo back, with every column that has a heading or something `below` and is not used.
    pub(super) fn describe(&self, below: &[Row]) -> Message {
        let mut used = self.dealt_columns();
        used.extend([self.game, self.size, self.board, self.player()].into_iter().flatten());
        let width = below.iter().map(|(_, cells)| cells.len()).fold(self.cells.len(), usize::max);
        let is_filled =
            |column: usize| below.iter().filter_map(|(_, cells)| cells.get(column)).any(|cell| !is_blank(cell));
        let named = |column: usize| match self.cells.get(column).filter(|name| !name.is_empty()) {
            Some(name) => Some(message!("sheet-column", name)),
            None => is_filled(column).then(|| message!("sheet-column-number", column = column + 1)),
        };
        let columns: Vec<Message> = (0..width).filter(|column| !used.contains(column)).filter_map(named).collect();
        let layout = self.describe_used();
        if columns.is_empty() { layout } else { message!("sheet-unused", layout, columns) }
    }

    fn describe_used(&self) -> Message {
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
            Layout::Unseated { role, player: Some(player) } => {
                message!("sheet-unseated", role = name(role), player = name(player))
            }
            Layout::Unseated { role, player: None } => message!("sheet-own", role = name(role)),
            Layout::Wide { ref seats } => message!("sheet-wide", seats = seats.len()),
            Layout::Lists { ref roles } => {
                let roles: Vec<Message> = roles.iter().copied().map(name).collect();
                message!("sheet-lists", roles, plain = Role::new(super::games::PLAIN))
            }
        }
    }
}
