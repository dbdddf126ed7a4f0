//! A site runs one game through the library, keeping its state in storage of its own between requests.

use fairseat::{Entropy, Entry, Game, Lang, Pins, Plan, Player, Recipe, Record, Result, Seat, SecretKey};

/// Stands for the site's database.
struct Site {
    key: SecretKey,
    saved: String,
}

impl Site {
    /// One request: resume, take a step, and save before anything is shown. A real site holds a lock throughout.
    fn step<T>(&mut self, step: impl FnOnce(&mut Game) -> Result<T>) -> Result<(Record, T)> {
        let mut game = Game::resume(&self.saved, &self.key)?;
        let result = step(&mut game)?;
        self.saved = game.save();
        Ok((game.record().clone(), result))
    }
}

fn main() -> Result<()> {
    let key = SecretKey::generate(Entropy::from_os()?);
    let ana_key = SecretKey::generate(Entropy::from_os()?);
    let first = Seat::new(1)?;
    let second = Seat::new(2)?;
    let plan = Plan::from_recipe("friday", ["Ana", "Bo", "Cy", "Dee", "Eve"], &Recipe::preset("avalon")?, Lang::En)?;
    let game = Game::commit(plan.key(first, ana_key.public()), &key, Entropy::from_os()?)?;
    let mut site = Site { key, saved: game.save() };
    let committed = game.record();
    println!("commitment: {}", committed.commitment());

    // Ana seals on her own device, and Bo types a word.
    let ana = Player::new(ana_key);
    let (sealed, entry) = ana.seal(committed, first, Entropy::from_os()?)?;
    site.step(|game| game.enter(&entry))?;
    site.step(|game| game.enter(&Entry::public(committed.commitment(), second, "Tiger 7!".parse()?)))?;
    let (closed, ()) = site.step(Game::close)?;
    let (_sealed, opening) = ana.open(sealed, &closed)?;
    site.step(|game| game.open(&opening))?;

    let (dealt, card) = site.step(|game| game.deal(None).and_then(|()| game.card(first)))?;
    let mut pins = Pins::new().commitment(committed.commitment());
    if let Some(card) = &card {
        let role = dealt.check_card(card)?.role();
        println!("Ana's card holds: she is {role}");
        pins = pins.role(first, role.clone());
    }

    let (revealed, ()) = site.step(|game| game.reveal(Vec::new()))?;
    let audit = fairseat::audit(&Record::from_json(&revealed.to_json())?, &pins);
    println!("{:?}, protected by {:?}", audit.verdict(), audit.protected_by());
    for ((seat, name), role) in revealed.seats().zip(audit.roles().expect("a verified game has roles")) {
        println!("{seat} {name}: {role}");
    }
    Ok(())
}
