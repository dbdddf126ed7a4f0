//! `demo`: a whole game in memory, then the same game with a cheating moderator.

use serde_json::json;

use super::Context;
use super::reply::Reply;
use crate::base::error::{Result, error};
use crate::words::audit as report;
use crate::{Entropy, Entry, Game, Pins, Plan, Player, Record, Seat, SecretKey, Setup};

const PLAYERS: [&str; 16] =
    ["Ana", "Bo", "小鱼", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jun", "Kai", "Lea", "Max", "Nia", "Oz", "Pia"];
const NONCES: [&str; 14] = [
    "Tiger 7!", "梅花", "plum", "oak", "river", "moth", "42", "salt", "kite", "blue fox", "tea", "pebble", "north",
    "owl",
];

pub(super) fn run(context: Context) -> Result<Reply> {
    let key = SecretKey::generate(Entropy::from_os()?);
    let setup = Setup::from_counts([("killer", 4), ("police", 4), ("citizen", 8)])?;
    let mut game = Game::commit(Plan::new("demo", PLAYERS, setup)?, &key, Entropy::from_os()?)?;
    let commitment = game.record().commitment();

    let ana = Player::new(SecretKey::generate(Entropy::from_os()?));
    let (sealed, entry) = ana.seal(game.record(), Seat::new(1)?, Entropy::from_os()?)?;
    game.enter(&entry)?;
    for (seat, nonce) in Seat::all(PLAYERS.len()).skip(1).zip(NONCES) {
        game.enter(&Entry::public(commitment, seat, nonce.parse()?))?;
    }
    game.close()?;
    game.open(&ana.open(sealed, game.record())?.1)?;
    game.deal(None)?;
    let digests = game.record().digests();
    let pins = digests
        .deal
        .into_iter()
        .fold(digests.roster.into_iter().fold(Pins::new().commitment(commitment), Pins::roster), Pins::deal);
    game.reveal(Vec::new())?;

    let (rigged, swapped) =
        swap_roles(game.record(), &key).ok_or_else(|| error!(System, "the demo's game has no reveal"))?;
    let (honest, caught, lang) = (crate::audit(game.record(), &pins), crate::audit(&rigged, &pins), context.lang());
    let text = format!(
        "1. The moderator picks a secret and posts a commitment to it:\n   {commitment}\n\
         2. Fourteen players post a word each. Ana seals hers until the list is closed, and Pia stays silent.\n\
         3. The secret and the words deal 4 killers, 4 police and 8 citizens.\n\
         4. After the game the moderator reveals the secret, and anyone can audit:\n\n{}\n\
         ----\n\nNow a cheat. The moderator swaps the roles of seats 1 and {swapped}, and signs that instead:\n\n{}",
        report::text(game.record(), &honest, lang),
        report::text(&rigged, &caught, lang),
    );
    let object = json!({"record": game.record(), "audit": report::json(game.record(), &honest, lang), "cheat": report::json(&rigged, &caught, lang)});
    Ok(Reply::new(object, text)
        .aside("Next: fairseat commit game.json --players Ana,Bo,Cy,Dee --roles wolf=1,seer=1,villager=2"))
}

/// What no step of [`Game`] will do: signs a reveal in which seat 1 has another seat's role.
fn swap_roles(record: &Record, key: &SecretKey) -> Option<(Record, usize)> {
    let mut rigged = record.clone();
    let roles = &mut rigged.reveal.as_mut()?.roles;
    let other = roles.iter().position(|role| Some(role) != roles.first())?;
    roles.swap(0, other);
    rigged.reveal.as_mut()?.signature = key.sign(&rigged.digests().ending?);
    Some((rigged, other + 1))
}
