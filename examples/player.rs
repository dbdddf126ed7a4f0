//! A player's own app: it seals, opens, takes a card and audits, with a memory that it stores between steps.

use std::time::SystemTime;

use fairseat::{Entropy, Game, Memory, Plan, Result, Seat, SecretKey, Setup, Unsaved};

/// Stands for the player's device.
struct Device {
    key: SecretKey,
    saved: String,
}

impl Device {
    /// Resumes the memory, takes a step and stores it. A real app holds a lock throughout, and writes to disk.
    fn step<T>(&mut self, step: impl FnOnce(&mut Memory, SystemTime) -> Unsaved<'_, T>) -> Result<T> {
        let mut memory = Memory::resume(&self.saved, &self.key)?;
        let (result, alerts) = step(&mut memory, SystemTime::now()).store(|memory| -> Result<()> {
            self.saved = memory.save();
            Ok(())
        })?;
        for alert in alerts {
            println!("{}: {alert}", alert.code());
        }
        Ok(result)
    }
}

fn main() -> Result<()> {
    let key = SecretKey::generate(Entropy::from_os()?);
    let mut ana = Device { saved: Memory::new(&key).save(), key };
    let seat = Seat::new(1)?;

    let setup = Setup::from_counts([("wolf", 1), ("villager", 2)])?;
    let plan = Plan::new("friday", ["Ana", "Bo", "Cy"], setup)?.key(seat, ana.key.public());
    let mut game = Game::commit(plan, &SecretKey::generate(Entropy::from_os()?), Entropy::from_os()?)?;

    // The outer result is the device's storage, and the inner one says whether the step was refused.
    let entropy = Entropy::from_os()?;
    let entry = ana.step(|memory, now| memory.seal(game.record(), seat, entropy, now))??;
    let receipt = game.enter(&entry)?;
    ana.step(|memory, now| memory.keep(game.record(), &[receipt], now))??;

    game.close()?;
    let posted = game.record().roster_digest();
    for opening in ana.step(|memory, now| memory.open(game.record(), posted, now))?? {
        game.open(&opening)?;
    }

    game.deal(None)?;
    let card = game.card(seat)?.expect("a seat that signed its entry gets a card");
    ana.step(|memory, now| memory.take_card(game.record(), &card, now))??;
    println!("Ana's card holds: she is {}", game.record().check_card(&card)?.role());

    game.reveal(Vec::new())?;
    let pins = ana.step(|memory, now| memory.pins(game.record(), now))?;
    let audit = fairseat::audit(game.record(), &pins);
    println!("{:?}, protected by {:?}", audit.verdict(), audit.protected_by());
    Ok(())
}
