//! A dispute from start to finish: a moderator drops Bo's nonce, and Bo's receipt proves it.

use fairseat::dispute::{Claim, Evidence, Ruling, rule};
use fairseat::{Entropy, Entry, Game, Plan, Record, Result, SecretKey, Setup};

/// Plays the crooked game. Returns its record, and the receipt that Bo kept.
fn play() -> Result<(Record, String)> {
    let key = SecretKey::generate(Entropy::from_os()?);
    let setup = Setup::from_counts([("wolf", 1), ("villager", 3)])?;
    let mut game = Game::commit(Plan::new("friday", ["Ana", "Bo", "Cy", "Dee"], setup)?, &key, Entropy::from_os()?)?;
    let entry = |game: &Game, name: &str, nonce: &str| -> Result<Entry> {
        Ok(Entry::public(game.record().commitment(), game.record().find_seat(name)?, nonce.parse()?))
    };
    game.enter(&entry(&game, "Ana", "oak")?)?;
    let before_bo = game.save();
    let receipt = game.enter(&entry(&game, "Bo", "plum")?)?;

    // The moderator dislikes the deal that Bo's nonce gives, and goes back to before it.
    let mut game = Game::resume(&before_bo, &key)?;
    game.deal(None)?;
    game.reveal(Vec::new())?;
    Ok((game.record().clone(), receipt.to_string()))
}

/// The rulings on Bo's word alone, with the receipt, and from the proof file alone.
fn rulings() -> Result<[Ruling; 3]> {
    let (record, receipt) = play()?;
    let claim = Claim::Nonce { seat: record.find_seat("Bo")?, nonce: Some("plum".parse()?) };
    let judge = |source: &str, content: &str| -> Result<Ruling> {
        let mut evidence = Evidence::new();
        evidence.read(source, content.as_bytes())?;
        Ok(rule(&record, &evidence, Some(claim.clone())))
    };
    let proved = judge("Bo's chat", &format!("Host: got it! {receipt}"))?;
    let again = judge("the proof", &proved.proof())?;
    Ok([judge("Bo's word", "I did send one")?, proved, again])
}

fn main() -> Result<()> {
    let [word, receipt, proof] = rulings()?;
    println!("Bo says that his nonce was dropped.\n\n{word}\nBo finds the receipt.\n\n{receipt}");
    println!("Anyone can check the {}-byte proof again: {:?}", receipt.proof().len(), proof.decision());
    Ok(())
}

#[test]
fn the_receipt_decides_it() {
    assert_eq!(rulings().unwrap().map(|ruling| ruling.blames_moderator()), [false, true, true]);
}
