//! Honest 16-seat games of each kind, for the audit to check.

use std::sync::LazyLock;
use std::time::UNIX_EPOCH;

use fairseat::{
    BeaconSignature, Entropy, Entry, Game, Lang, Plan, Player, Recipe, Record, Result, Round, Seat, SecretKey, Setup,
};
use serde_json::Value;

const SEATS: usize = 16;
/// The club's members. Each game seats another run of them.
const REGULARS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Public nonces.
    Plain,
    /// Every seat seals, and half of them see their teammates.
    Sealed,
    /// Public nonces and the beacon.
    Beacon,
}

/// One of the few real rounds at hand. The audit remembers no round, so a repeat costs as much as a new one.
fn round(game: u64) -> Result<(Round, BeaconSignature)> {
    static VECTORS: LazyLock<Value> =
        LazyLock::new(|| serde_json::from_str(include_str!("../../spec/vectors/quicknet.json")).expect("JSON"));
    let rounds = VECTORS["beacons"].as_array().expect("a list");
    let real = &rounds[game as usize % rounds.len()];
    Ok((Round::new(real["round"].as_u64().expect("a number"))?, real["signature"].as_str().expect("hex").parse()?))
}

fn plan(kind: Kind, table: &str, after: Option<&Record>) -> Result<Plan> {
    let names = (1..=SEATS).map(|seat| format!("player {seat}"));
    let plan = match kind {
        Kind::Sealed => Plan::from_recipe(table, names, &Recipe::preset("police-killers")?, Lang::En)?,
        _ => Plan::new(table, names, Setup::from_counts([("killer", 4), ("police", 4), ("citizen", 8)])?)?,
    };
    Ok(after.into_iter().fold(if kind == Kind::Beacon { plan.beacon() } else { plan }, Plan::after))
}

fn sealed(mut plan: Plan, key: &SecretKey, first: usize) -> Result<Game> {
    let mut players = Vec::new();
    for number in 1..=SEATS {
        let own = SecretKey::from_bytes(&[((first + number) % REGULARS) as u8; 32]);
        plan = plan.key(Seat::new(number)?, own.public());
        players.push((Seat::new(number)?, Player::new(own)));
    }
    let mut game = Game::commit(plan, key, Entropy::from_os()?)?;
    let committed = game.record().clone();
    let mut seals = Vec::new();
    for (seat, player) in &players {
        let (sealed, entry) = player.seal(&committed, *seat, Entropy::from_os()?)?;
        game.enter(&entry)?;
        seals.push((player, sealed));
    }
    game.close()?;
    let closed = game.record().clone();
    for (player, sealed) in seals {
        game.open(&player.open(sealed, &closed)?.1)?;
    }
    Ok(game)
}

/// A game that is ready to deal.
pub fn ready(kind: Kind, key: &SecretKey, table: &str, after: Option<&Record>) -> Result<Game> {
    let plan = plan(kind, table, after)?;
    if kind == Kind::Sealed {
        return sealed(plan, key, after.map_or(0, Record::number) as usize);
    }
    let mut game = Game::commit(plan, key, Entropy::from_os()?)?;
    for number in 1..=SEATS {
        let nonce = format!("tiger {number}").parse()?;
        game.enter(&Entry::public(game.record().commitment(), Seat::new(number)?, nonce))?;
    }
    match kind {
        Kind::Beacon => game.close_for(round(game.record().number())?.0, UNIX_EPOCH)?,
        _ => game.close()?,
    }
    Ok(game)
}

pub fn finished(kind: Kind, key: &SecretKey, table: &str, after: Option<&Record>) -> Result<Record> {
    let mut game = ready(kind, key, table, after)?;
    let beacon = (kind == Kind::Beacon).then(|| round(game.record().number())).transpose()?;
    game.deal(beacon.map(|(_, signature)| signature))?;
    game.reveal(Vec::new())?;
    Ok(game.record().clone())
}
