//! Fair and faulty dealers, from seeds, for the tests and the benchmark of `history`.

use std::ops::RangeInclusive;

use fairseat::history::History;
use fastrand::Rng;

/// Each seat's role and player.
pub type Deal = Vec<(&'static str, usize)>;

const PLAYERS: [&str; 16] =
    ["Ana", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jun", "Kai", "Lea", "Max", "Nia", "Oz", "Pia"];

pub fn player(index: usize) -> &'static str {
    PLAYERS[index]
}

fn board(counts: &[(&'static str, usize)]) -> Vec<&'static str> {
    counts.iter().flat_map(|&(role, count)| vec![role; count]).collect()
}

fn police(seats: usize) -> Vec<&'static str> {
    board(&[("killer", seats / 4), ("police", seats / 4), ("citizen", seats - seats / 4 * 2)])
}

fn werewolf() -> Vec<&'static str> {
    board(&[("wolf", 3), ("seer", 1), ("witch", 1), ("villager", 4)])
}

fn shuffled<T>(mut items: Vec<T>, random: &mut Rng) -> Vec<T> {
    random.shuffle(&mut items);
    items
}

/// Seats the same players in a fresh order.
fn seated(roles: Vec<&'static str>, random: &mut Rng) -> Deal {
    let players = shuffled((0..roles.len()).collect(), random);
    roles.into_iter().zip(players).collect()
}

/// Selects the cards of each of `stages`, as many as the preset has, reseeding Microsoft's `rand` with `time` for each.
fn clock(time: u32, seats: usize, stages: [&'static str; 2]) -> Vec<&'static str> {
    let mut roles = vec!["citizen"; seats];
    for role in stages {
        let mut state = time;
        let mut needed = (seats + 1) / 4;
        let free: Vec<usize> = (0..seats).filter(|&seat| roles[seat] == "citizen").collect();
        for (passed, &seat) in free.iter().enumerate() {
            state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
            if (state >> 16 & 0x7FFF) as usize % (free.len() - passed) < needed {
                (roles[seat], needed) = (role, needed - 1);
            }
        }
    }
    roles
}

fn some_second(random: &mut Rng) -> u32 {
    1_267_518_677 + random.u32(..15_000_000)
}

/// The clock dealer's fault at other tables. Each game's size is drawn from `seats`.
pub fn clock_deals(seats: RangeInclusive<usize>, stages: [&'static str; 2], games: usize, seed: u64) -> Vec<Deal> {
    let random = &mut Rng::with_seed(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15));
    (0..games).map(|_| seated(clock(some_second(random), random.usize(seats.clone()), stages), random)).collect()
}

fn swapped(mut roles: Vec<&'static str>, mut partner: impl FnMut(usize, usize) -> usize) -> Vec<&'static str> {
    for at in 0..roles.len() {
        let other = partner(at, roles.len());
        roles.swap(at, other);
    }
    roles
}

/// `games` deals by the named dealer.
pub fn deal(dealer: &str, games: usize, seed: u64) -> Vec<Deal> {
    let (random, mut deals) = (&mut Rng::with_seed(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15)), Vec::<Deal>::new());
    let has = |deal: &Deal, who: usize, role: &str| deal.contains(&(role, who));
    while deals.len() < games {
        let roles = match dealer {
            "fair" => shuffled(police(16), random),
            "fair, small" => shuffled(werewolf(), random),
            "fair, mixed" => shuffled(if random.bool() { werewolf() } else { police(random.usize(8..=16)) }, random),
            "clock" => clock(some_second(random), 16, ["killer", "police"]),
            "last seat" if deals.len() % 5 > 0 => board(&[("villager", 7), ("wolf", 1)]),
            "last seat" => [shuffled(board(&[("villager", 6), ("wolf", 1)]), random), vec!["villager"]].concat(),
            "one block" => shuffled(vec![vec!["villager"; 4], vec!["goon"]], random).concat(),
            "naive swap" => swapped(werewolf(), |_, seats| random.usize(..seats)),
            "sattolo" => swapped(werewolf(), |at, seats| if at + 1 < seats { random.usize(at + 1..seats) } else { at }),
            "rounding" => {
                swapped(werewolf(), |at, seats| at + (random.f64() * (seats - 1 - at) as f64).round() as usize)
            }
            "short draw" => {
                let mut deck = werewolf();
                random.shuffle(&mut deck[..8]);
                deck
            }
            "coin-flip sort" => werewolf().into_iter().fold(Vec::new(), |mut sorted, role| {
                sorted.insert(sorted.len() - (0..sorted.len()).take_while(|_| random.bool()).count(), role);
                sorted
            }),
            "cut only" => werewolf().into_iter().cycle().skip(random.usize(..9)).take(9).collect(),
            "lazy reshuffle" => {
                let last = deals.last().map_or_else(werewolf, |deal| deal.iter().map(|&(role, _)| role).collect());
                swapped(last, |at, seats| if random.u8(..3) == 0 { random.usize(..seats) } else { at })
            }
            "16-bit seed" => shuffled(police(16), &mut Rng::with_seed(random.u64(..1 << 16))),
            _ => shuffled(werewolf(), random),
        };
        let next = seated(roles, random);
        let redeal = match dealer {
            "favourite" => !has(&next, 2, "seer") && random.u8(..5) > 0,
            "never twice" => {
                deals.last().is_some_and(|last| (0..9).any(|who| has(last, who, "wolf") && has(&next, who, "wolf")))
            }
            "wolves apart" => (0..9).any(|seat| next[seat].0 == "wolf" && next[(seat + 1) % 9].0 == "wolf"),
            _ => false,
        };
        deals.extend((!redeal).then_some(next));
    }
    deals
}

pub fn history(deals: &[Deal]) -> History {
    let mut history = History::new();
    deals.iter().for_each(|deal| {
        history.push(deal.iter().map(|&(role, who)| (role, Some(player(who))))).expect("a whole game")
    });
    history
}

/// The deals as CSV, a row for each seat.
pub fn csv(deals: &[Deal]) -> String {
    let rows = (1..).zip(deals).flat_map(|(game, deal): (usize, _)| {
        (1..).zip(deal).map(move |(seat, (role, who)): (usize, _)| format!("{game},{seat},{},{role}\n", player(*who)))
    });
    ["game,seat,player,role\n".to_owned()].into_iter().chain(rows).collect()
}

/// A row for each player, sorted by role as such logs often are.
pub fn without_seats(deals: &[Deal]) -> String {
    let mut rows = String::from("game,player,role\n");
    for (game, deal) in deals.iter().enumerate() {
        let mut deal = deal.clone();
        deal.sort_unstable();
        rows.extend(deal.iter().map(|&(role, who)| format!("{game},{},{role}\n", player(who))));
    }
    rows
}

/// Each faulty dealer, the games that it takes to catch it, and the finding that should be among those given.
pub const FAULTY: [(&str, usize, &str); 12] = [
    ("clock", 3000, "pair_table"),
    ("last seat", 50, "seat_role"),
    ("one block", 200, "seat_role"),
    ("favourite", 100, "player_role"),
    ("never twice", 100, "streak"),
    ("naive swap", 5000, "seat_table"),
    ("sattolo", 300, "seat_role"),
    ("coin-flip sort", 60, "seat_role"),
    ("cut only", 60, "distance"),
    ("lazy reshuffle", 60, "carry_over"),
    ("16-bit seed", 2000, "repeats"),
    ("wolves apart", 60, "distance"),
];

/// Each dealer with a known mistake, the games that it takes to name it, and the suspect.
pub const KNOWN: [(&str, usize, &str); 6] = [
    ("clock", 200, "reused_words"),
    ("naive swap", 1000, "swap_with_any"),
    ("sattolo", 50, "off_by_one"),
    ("rounding", 1000, "rounded_index"),
    ("short draw", 30, "last_never_picked"),
    ("cut only", 10, "cut_only"),
];
