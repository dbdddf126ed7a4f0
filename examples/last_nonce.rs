//! The last-nonce attack: a moderator and one ally pick all four killers, until one player seals.

use fairseat::{Entropy, Entry, Game, Pins, Plan, Player, Result, Seat, SecretKey, Setup};

const WANTED: [usize; 4] = [3, 7, 11, 15];

fn killers(game: &Game) -> Result<Vec<usize>> {
    Ok((1..).zip(game.views()?).filter(|(_, view)| view.role().as_str() == "killer").map(|(seat, _)| seat).collect())
}

fn say(game: &mut Game, seat: usize, nonce: &str) -> Result<()> {
    game.enter(&Entry::public(game.record().commitment(), Seat::new(seat)?, nonce.parse()?)).map(drop)
}

/// Tries the ally's nonces on private copies of the game, until one deals the wanted killers or none can be dealt.
fn grind(game: &Game, key: &SecretKey) -> Result<Result<u32>> {
    let mut tries = 0;
    loop {
        tries += 1;
        let mut copy = Game::resume(&game.save(), key)?;
        say(&mut copy, 16, &format!("lucky {tries}"))?;
        copy.close()?;
        match copy.deal(None) {
            Ok(()) if killers(&copy)? == WANTED => return Ok(Ok(tries)),
            Ok(()) => {}
            Err(blind) => return Ok(Err(blind)),
        }
    }
}

/// Plays one game in which seat 16 is the ally, and returns its killers.
fn play(first_seat_seals: bool, mut entropy: impl FnMut() -> Result<Entropy>) -> Result<Vec<usize>> {
    let key = SecretKey::generate(entropy()?);
    let doubter = Player::new(SecretKey::generate(entropy()?));
    let setup = Setup::from_counts([("killer", 4), ("police", 4), ("citizen", 8)])?;
    let mut game = Game::commit(Plan::new("club", (1..=16).map(|seat| seat.to_string()), setup)?, &key, entropy()?)?;
    let mut sealed = None;
    if first_seat_seals {
        let (kept, entry) = doubter.seal(game.record(), Seat::new(1)?, entropy()?)?;
        game.enter(&entry)?;
        sealed = Some(kept);
    }
    (2..16).try_for_each(|seat| say(&mut game, seat, &format!("honest {seat}")))?;

    let found = grind(&game, &key)?;
    match &found {
        Ok(tries) => println!("  the ally finds the nonce in {tries} tries"),
        Err(blind) => println!("  the ally can try nothing ({blind})"),
    }
    say(&mut game, 16, &format!("lucky {}", found.unwrap_or(1)))?;
    game.close()?;
    let pins = game.record().roster_digest().into_iter().fold(Pins::new(), Pins::roster);
    if let Some(sealed) = sealed {
        game.open(&doubter.open(sealed, game.record())?.1)?;
    }
    game.deal(None)?;
    game.reveal(Vec::new())?;
    let audit = fairseat::audit(game.record(), &pins);
    println!("  killers {:?}: {:?}, protected by {:?}", killers(&game)?, audit.verdict(), audit.protected_by());
    killers(&game)
}

fn main() -> Result<()> {
    println!("The moderator wants killers {WANTED:?}.\nWith public nonces only:");
    play(false, Entropy::from_os)?;
    println!("When seat 1 seals:");
    play(true, Entropy::from_os).map(drop)
}

#[test]
fn the_attack_works_until_one_seat_seals() {
    let mut count = 0;
    let mut entropy = || {
        count += 1;
        Ok(Entropy::from_bytes([count; 32]))
    };
    assert_eq!(play(false, &mut entropy).unwrap(), WANTED);
    assert_ne!(play(true, &mut entropy).unwrap(), WANTED);
}
