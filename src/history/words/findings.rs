//! One probe as a sentence.

use crate::history::layout::Layout;
use crate::history::probes::{Columns, Subject};
use crate::history::report::{Finding, percent};
use crate::history::search::Scored;

pub(super) fn describe(layout: &Layout<'_>, Scored { probe, signed, p }: &Scored) -> Finding {
    let name = |role: usize| layout.role(role);
    let (seen, due) = (probe.seen, probe.due);
    let times = format!("{seen} times, where fair dealing gives about {due:.0}");
    let evenness = if *signed > 0.0 { "less evenly" } else { "more evenly" };
    let (mut seats, mut player) = (Vec::new(), None);
    let (code, size, roles, message) = match probe.subject {
        Subject::SeatRole { size, role, seat } => {
            let games = layout.sizes[size].starts.len() as f64;
            seats.push(seat + 1);
            let message = format!(
                "seat {} is {} in {seen} of {games} games ({}); fair is {}",
                seat + 1,
                name(role),
                percent(seen / games),
                percent(due / games)
            );
            ("seat_role", Some(size), vec![role], message)
        }
        Subject::SeatSpread { size, role } => (
            "seat_table",
            Some(size),
            vec![role],
            format!("{} falls on the seats {evenness} than chance allows", name(role)),
        ),
        Subject::Trend { role } => (
            "seat_table",
            None,
            vec![role],
            format!("{} leans towards the {} seats", name(role), if seen > 0.0 { "last" } else { "first" }),
        ),
        Subject::End { role, last } => (
            "seat_role",
            None,
            vec![role],
            format!("the {} seat is {} {times}", if last { "last" } else { "first" }, name(role)),
        ),
        Subject::Pair { size, roles: [a, b], seats: [i, j] } => {
            let (table, mut columns) = (&layout.sizes[size], Columns::default());
            columns.fill(table, &layout.cards);
            let place = table.roles.iter().position(|&role| role == a).unwrap_or(0);
            let (given, fair) = (columns.singles(place)[i], percent(due / table.single[place].mean));
            seats.extend([i + 1, j + 1]);
            let message = format!(
                "with {} in seat {}, seat {} is {} in {seen} of {given} games ({}); fair is {fair}",
                name(a),
                i + 1,
                j + 1,
                name(b),
                percent(seen / given.max(1.0))
            );
            ("seat_pair", Some(size), vec![a, b], message)
        }
        Subject::PairTable { size, roles: [a, b] } => {
            let other = if a == b { format!("the other {}", name(a)) } else { name(b).to_owned() };
            let message = match *signed > 0.0 {
                true => format!(
                    "where {} sits says something about where {other} sits, over the table of seat pairs as a whole",
                    name(a)
                ),
                false => format!("{} and {other} fall on pairs of seats more evenly than chance allows", name(a)),
            };
            ("pair_table", Some(size), vec![a, b], message)
        }
        Subject::Distance { size, roles: [a, b], step } => {
            let beside = size.is_none() || (step == 1 && a == b);
            let place = if beside { "next to".to_owned() } else { format!("{step} round the table from") };
            ("distance", size, vec![a, b], format!("{} sits {place} {} {times}", name(b), name(a)))
        }
        Subject::Carry { size, role, seats: [i, j] } => {
            seats.extend([i + 1, j + 1]);
            (
                "carry_over",
                Some(size),
                vec![role],
                format!(
                    "{} in seat {} is followed in the next game by {0} in seat {}: {times}",
                    name(role),
                    i + 1,
                    j + 1
                ),
            )
        }
        Subject::CarryTable { size, role } => (
            "carry_over",
            Some(size),
            vec![role],
            format!("where {} sits depends on where it sat in the game before", name(role)),
        ),
        Subject::CarryStep { size, roles: [a, b], step } => {
            let place = if step == 0 { "the same seat".to_owned() } else { format!("the seat {step} further round") };
            (
                "carry_over",
                size,
                vec![a, b],
                format!("after a seat is {}, {place} is {} in the next game {times}", name(a), name(b)),
            )
        }
        Subject::PlayerRole { player: who, role } => {
            let games = layout.player_at.iter().filter(|&&other| other as usize == who).count();
            player = Some(layout.player(who).to_owned());
            (
                "player_role",
                None,
                vec![role],
                format!(
                    "player {} is {} in {seen} of {games} games, where fair dealing gives about {due:.0}",
                    layout.player(who),
                    name(role)
                ),
            )
        }
        Subject::PlayerSpread { role } => (
            "player_table",
            None,
            vec![role],
            format!("{} is shared among the players {evenness} than chance allows", name(role)),
        ),
        Subject::Again { role } => {
            ("streak", None, vec![role], format!("a player is {} twice running {times}", name(role)))
        }
        Subject::Streak { player: who, role } => {
            player = Some(layout.player(who).to_owned());
            (
                "streak",
                None,
                vec![role],
                format!("player {} is {} in {seen} games running", layout.player(who), name(role)),
            )
        }
        Subject::Repeats => {
            let fair = if due < 0.05 { "almost none".to_owned() } else { format!("about {due:.1}") };
            (
                "repeats",
                None,
                Vec::new(),
                format!("the pairs of games with exactly the same deal number {seen}, where fair dealing gives {fair}"),
            )
        }
    };
    let table_size = size.map(|size| layout.sizes[size].seats);
    let start = table_size.map_or("Over all games".to_owned(), |seats| format!("At {seats} seats"));
    let counted = !due.is_nan() && !matches!(probe.subject, Subject::Trend { .. });
    Finding {
        code,
        message: format!("{start}, {message}."),
        p: *p,
        roles: roles.into_iter().map(|role| name(role).to_owned()).collect(),
        seats,
        player,
        table_size,
        observed: counted.then_some(seen),
        expected: counted.then_some(due),
    }
}
