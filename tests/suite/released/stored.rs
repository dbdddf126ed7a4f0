//! What users saved with the release opens whole.

use fairseat::dispute::{Claim, Decision, Evidence, rule};
use fairseat::{Entropy, Game, Lang, Plan, Player, Recipe, Record, Sealed, SecretKey};
use serde_json::{Value, json};

use crate::games::seat;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/released/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn moderator() -> SecretKey {
    SecretKey::from_bytes(&[1; 32])
}

#[test]
fn a_saved_game_and_a_saved_seal_play_on_to_the_same_record() {
    let ana = Player::new(SecretKey::from_bytes(&[2; 32]));
    for name in ["sealed.json", "sealed-opened.json"] {
        let mut game = Game::resume(&fixture("game-closed.json"), &moderator()).unwrap();
        let (_, opening) = ana.open(Sealed::resume(&fixture(name)).unwrap(), game.record()).unwrap();
        game.open(&opening).unwrap();
        game.deal(None).unwrap();
        game.reveal(Vec::new()).unwrap();
        assert_eq!(game.record().to_json(), fixture("game-record.json"));
    }
}

#[test]
fn a_saved_seal_remembers_the_roster_that_it_was_opened_for() {
    let ana = Player::new(SecretKey::from_bytes(&[2; 32]));
    let mut saved: Value = serde_json::from_str(&fixture("game-closed.json")).unwrap();
    saved["record"].as_object_mut().unwrap().remove("roster");
    let mut rival = Game::resume(&saved.to_string(), &moderator()).unwrap();
    rival.enter(&fairseat::Entry::public(rival.record().commitment(), seat(2), "plum".parse().unwrap())).unwrap();
    rival.close().unwrap();
    let open = |name| ana.open(Sealed::resume(&fixture(name)).unwrap(), rival.record());
    assert!(open("sealed.json").is_ok());
    assert_eq!(open("sealed-opened.json").unwrap_err().kind(), fairseat::ErrorKind::Conflict);
}

#[test]
fn a_saved_game_keeps_its_cards_and_acks() {
    let game = Game::resume(&fixture("game-dealt.json"), &moderator()).unwrap();
    assert_eq!(game.card(seat(1)).unwrap().unwrap().to_string(), fixture("card.txt"));
    assert_eq!(game.acks().len(), 1);
}

#[test]
fn a_setup_file_gives_the_same_setup() {
    let recipe: Recipe = fixture("town.toml").parse().unwrap();
    let players = ["Ana", "Bo", "小鱼", "Dee", "Eli", "Fay", "Gus", "Hal"];
    let plan = Plan::from_recipe("friday", players, &recipe, Lang::En).unwrap();
    let mut game = Game::commit(plan.closed(), &moderator(), Entropy::from_bytes([3; 32])).unwrap();
    game.void_showing_setup("rain".parse().unwrap()).unwrap();
    let released: Value = serde_json::from_str(&fixture("game-record.json")).unwrap();
    assert!(released["reveal"]["setup"].is_object());
    assert_eq!(json!(game.record())["void"]["setup"], released["reveal"]["setup"]);
}

#[test]
fn evidence_and_a_proof_still_decide_what_the_record_alone_cannot() {
    let record = Record::from_json(&fixture("record.json")).unwrap();
    for (name, claim, decision) in [
        ("player-evidence.json", Claim::Rigged, Decision::Refuted),
        ("store-evidence.json", Claim::Role { seat: seat(1), role: None }, Decision::Refuted),
        ("proof.json", Claim::Rigged, Decision::Proved),
    ] {
        let mut evidence = Evidence::new();
        evidence.accuser(seat(1));
        assert_eq!(rule(&record, &evidence, Some(claim.clone())).decision(), Decision::Undecided, "{name}");
        evidence.read(name, fixture(name).as_bytes()).unwrap();
        assert_eq!(rule(&record, &evidence, Some(claim)).decision(), decision, "{name}");
    }
}

#[test]
#[cfg(feature = "cli")]
fn a_proof_needs_no_other_file() {
    let shell = crate::program::shell::Shell::new();
    shell.write("proof.json", fixture("proof.json"));
    assert_eq!(shell.exits(1, "dispute proof.json")["findings"][0]["code"], "two_rosters");
}
