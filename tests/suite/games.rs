//! Seeded honest games of every shape, and edits of them.

use std::time::UNIX_EPOCH;

use fairseat::*;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    #[cfg(feature = "cli")]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }

    pub fn entropy(&mut self) -> Entropy {
        Entropy::from_bytes(std::array::from_fn(|_| self.below(256) as u8))
    }

    pub fn key(&mut self) -> SecretKey {
        SecretKey::generate(self.entropy())
    }
}

pub fn seat(number: usize) -> Seat {
    Seat::new(number).unwrap()
}

/// A real round of quicknet.
pub fn beacon(number: u64) -> (Round, BeaconSignature) {
    let chain: Value = serde_json::from_str(include_str!("../../spec/vectors/quicknet.json")).unwrap();
    let found = chain["beacons"].as_array().unwrap().iter().find(|beacon| beacon["round"] == number).unwrap();
    (Round::new(number).unwrap(), found["signature"].as_str().unwrap().parse().unwrap())
}

const SETUP: &str = r#"
    spare = 1
    roles = { wolf = 1, villager = "rest" }
    pool = [{ pick = 1, from = ["seer", "drunk", "wolf"] }]
    variant = [{ weight = 3, roles = "witch" }, { roles = "hunter" }]
    masks = { drunk = "seer" }
    sight = [{ role = ["wolf", "seer"], label = "known", sees = "wolf" }]
    draw = [{ label = "order", players = "all" }]
"#;

/// Everything that an honest game made public.
pub struct Played {
    /// The record after each step. The last one has ended.
    pub copies: Vec<Record>,
    pub tokens: Vec<String>,
}

impl Played {
    pub fn last(&self) -> &Record {
        self.copies.last().unwrap()
    }
}

/// Plays a game of random shape, saving and resuming it between steps. With `may_void` it can stop at any of them.
pub fn play(dice: &mut Dice, key: &SecretKey, table: &str, after: Option<&Record>, may_void: bool) -> Played {
    let seats = 2 + dice.below(7);
    let names = ["Ana", "小鱼", "Bo \"B\"", "Émile", "👩‍🚀", "<i>Fay", "Gus", "Hal"];
    let mut plan = Plan::from_recipe(table, &names[..seats], &SETUP.parse().unwrap(), Lang::En).unwrap();
    let keys: Vec<SecretKey> = (0..seats).map(|_| dice.key()).collect();
    for (index, own) in keys.iter().enumerate() {
        plan = if dice.one_in(2) { plan.key(seat(index + 1), own.public()) } else { plan };
    }
    let (closed, has_beacon) = (dice.one_in(3), dice.one_in(8));
    plan = if closed { plan.closed().note("no talking".parse().unwrap()) } else { plan };
    plan = if has_beacon { plan.beacon() } else { plan };
    let mut game = Game::commit(after.into_iter().fold(plan, Plan::after), key, dice.entropy()).unwrap();

    let players: Vec<Player> = keys.into_iter().map(Player::new).collect();
    let mut played =
        Played { copies: vec![game.record().clone()], tokens: vec![game.record().signed_commitment().to_string()] };
    let (mut seals, stop) = (Vec::new(), if may_void { dice.below(10) } else { 5 });
    for step in 0..5 {
        match step {
            _ if step == stop && dice.one_in(2) => game.void("fire drill".parse().unwrap()).unwrap(),
            _ if step == stop => game.void_showing_setup("fire drill".parse().unwrap()).unwrap(),
            0 => {
                for (index, player) in players.iter().enumerate() {
                    let entry = match dice.below(if index == 0 { 2 } else { 3 }) {
                        0 => player
                            .nonce(game.record(), seat(index + 1), format!("梅 {}", dice.below(99)).parse().unwrap())
                            .unwrap(),
                        1 => {
                            let (sealed, entry) = player.seal(game.record(), seat(index + 1), dice.entropy()).unwrap();
                            seals.push((player, sealed));
                            entry
                        }
                        _ => continue,
                    };
                    played.tokens.extend([entry.to_string(), game.enter(&entry).unwrap().to_string()]);
                    played.copies.push(game.record().clone());
                }
            }
            1 if has_beacon => game.close_for(beacon(1000).0, UNIX_EPOCH).unwrap(),
            1 => game.close().unwrap(),
            2 => {
                for (player, sealed) in seals.drain(..) {
                    let opening = player.open(sealed, game.record()).unwrap().1;
                    game.open(&opening).unwrap();
                    played.tokens.push(opening.to_string());
                }
            }
            3 => {
                game.deal(has_beacon.then(|| beacon(1000).1)).unwrap();
                for (index, player) in players.iter().enumerate() {
                    played.tokens.push(game.flip(seat(index + 1)).unwrap().to_string());
                    let card = game.card(seat(index + 1)).unwrap();
                    played
                        .tokens
                        .extend(card.map(|card| player.acknowledge(game.record(), &card).unwrap().to_string()));
                }
            }
            _ => game.reveal(Vec::new()).unwrap(),
        }
        game = Game::resume(&game.save(), key).unwrap();
        played.copies.push(game.record().clone());
        if step == stop {
            break;
        }
    }
    played
}

/// Every record that one edit makes of `value`: a leaf changed, or a key or item dropped, or an item doubled or moved.
pub fn edits(value: &Value) -> Vec<Value> {
    let mut all = Vec::new();
    let mut change = |apply: &dyn Fn(&mut Value)| {
        let mut copy = value.clone();
        apply(&mut copy);
        all.extend((copy != *value).then_some(copy));
    };
    match value {
        Value::Object(fields) => {
            for (name, field) in fields {
                change(&|copy| drop(copy.as_object_mut().unwrap().remove(name)));
                edits(field).iter().for_each(|edit| change(&|copy| copy[name] = edit.clone()));
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                change(&|copy| drop(copy.as_array_mut().unwrap().remove(index)));
                change(&|copy| copy.as_array_mut().unwrap().push(item.clone()));
                change(&|copy| copy.as_array_mut().unwrap().swap(0, index));
                edits(item).iter().for_each(|edit| change(&|copy| copy[index] = edit.clone()));
            }
        }
        Value::String(text) => {
            let first = if text.starts_with('1') { '2' } else { '1' };
            change(&|copy| *copy = json!(format!("{first}{}", text.chars().skip(1).collect::<String>())));
        }
        number => change(&|copy| *copy = json!(number.as_u64().unwrap() + 1)),
    }
    all
}
