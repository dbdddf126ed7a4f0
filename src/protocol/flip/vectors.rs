//! Writes `spec/vectors/flips.json`. Each expected result is stated here from the spec, and never computed.

use serde_json::{Value, json};

use crate::base::keys::Signature;
use crate::protocol::attacks::{fork, key, say, seat};
use crate::*;

/// Four seats and a spare card. The drunk is shown as an empath.
fn committed(entropy: u8, closed: bool) -> Game {
    let deck = ["wolf", "empath", "drunk", "村民", "seer"].map(|role| json!({"role": role, "count": 1}));
    let setup = json!({"deck": deck, "masks": [{"role": "drunk", "shown_as": "empath"}]});
    let plan = Plan::new("friday", ["Ana", "Bo", "小鱼", "Dee"], serde_json::from_value(setup).unwrap()).unwrap();
    let plan = if closed { plan.closed() } else { plan }.spare(1);
    let mut game = Game::commit(plan, &key(), Entropy::from_bytes([entropy; 32])).unwrap();
    say(&mut game, 1, "plum");
    game
}

fn after(game: &Game, step: impl FnOnce(&mut Game) -> Result<()>) -> Game {
    let mut game = fork(game);
    step(&mut game).unwrap();
    game
}

fn dealt(game: &Game) -> Game {
    after(game, |game| game.deal(None))
}

fn seat_of(game: &Game, role: &str) -> Option<usize> {
    (1..=4).find(|&number| game.flip(seat(number)).unwrap().role.as_str() == role)
}

fn signed(game: &Game, number: usize, role: &str) -> Flip {
    Flip::sign(&key(), game.record().deal_digest().unwrap(), seat(number), role.parse().unwrap())
}

fn vectors() -> Value {
    let seats_all = |game: &Game| ["wolf", "drunk", "村民"].iter().all(|role| seat_of(&dealt(game), role).is_some());
    let early = (0..=255).map(|entropy| committed(entropy, false)).find(seats_all).unwrap();
    let game = dealt(&early);
    let closed = dealt(&committed(200, true));
    let void = |game: &Game| after(game, |game| game.void("called off".parse()?));
    let revealed = after(&game, |game| game.reveal(Vec::new())).record().clone();
    let mut spoilt = revealed.clone();
    spoilt.reveal.as_mut().unwrap().signature = Signature::BLANK;
    let wolf = seat_of(&game, "wolf").unwrap();
    let drunk = seat_of(&game, "drunk").unwrap();
    let mut edited = revealed.clone();
    edited.reveal.as_mut().unwrap().roles[wolf - 1] = "村民".parse().unwrap();
    let mut other_secret = revealed.clone();
    other_secret.reveal.as_mut().unwrap().secret = Entropy::from_bytes([9; 32]).derive("secret");
    let records = json!({
        "committed": early.record(), "dealt": game.record(), "revealed": revealed, "void": void(&game).record(),
        "void before the deal": void(&early).record(), "closed, void": void(&closed).record(),
        "closed, void, setup shown": after(&closed, |game| game.void_showing_setup("called off".parse()?)).record(),
        "reveal's signature spoilt": spoilt, "roles edited": edited, "secret edited": other_secret,
    });

    let all: Vec<Flip> = (1..=4).map(|number| game.flip(seat(number)).unwrap()).collect();
    let truth = &all[wolf - 1];
    let lie = &signed(&game, wolf, "村民");
    let reworded = &Flip { role: lie.role.clone(), ..truth.clone() };
    let stranger = &Flip::sign(&SecretKey::from_bytes(&[2; 32]), lie.deal, lie.seat, lie.role.clone());
    let spare = &signed(&game, 5, revealed.reveal.as_ref().unwrap().roles[4].as_str());
    let closed_truth = &closed.flip(seat(1)).unwrap();
    let closed_lie = &signed(&closed, 1, "mayor");

    let mut cases = Vec::new();
    let mut case = |name: &str, record: &str, flips: &[&Flip], [verdict, statuses, findings, proofs]: [&str; 4]| {
        let list = |words: &str| json!(words.split_whitespace().collect::<Vec<_>>());
        let flips: Vec<String> = flips.iter().map(ToString::to_string).collect();
        cases.push(json!({
            "name": name, "record": record, "flips": flips, "verdict": verdict, "statuses": list(statuses),
            "findings": list(findings), "proofs": list(proofs),
        }));
    };
    let is_false = ["mismatch", "mismatch", "false_flip", "false_flip"];
    let waits = ["unfinished", "pending", "", ""];
    let unsigned = ["verified", "unchecked", "unsigned_flip", ""];
    let every: Vec<&Flip> = all.iter().collect();
    case("every seat, truly", "revealed", &every, ["verified", "matched matched matched matched", "", ""]);
    case("one flip twice", "dealt", &[truth, truth], ["unfinished", "pending pending", "", ""]);
    case("a wolf flipped as a villager", "revealed", &[lie], is_false);
    case("the true role in another case", "revealed", &[&signed(&game, wolf, "Wolf")], is_false);
    case("a masked seat's true role", "revealed", &[&all[drunk - 1]], ["verified", "matched", "", ""]);
    case("a masked seat's shown role", "revealed", &[&signed(&game, drunk, "empath")], is_false);
    case("a true flip during play", "dealt", &[truth], waits);
    case("a false flip during play", "dealt", &[lie], waits);
    case("a copy from before the deal", "committed", &[lie], waits);
    case("a true flip, then a void", "void", &[truth], ["void", "matched", "", ""]);
    case("a false flip, then a void", "void", &[lie], is_false);
    case("a void with no deal", "void before the deal", &[lie], ["void", "unchecked", "flip_of_other_deal", ""]);
    case("the setup stays closed", "closed, void", &[closed_lie], ["void", "unchecked", "envelopes_unchecked", ""]);
    case("the setup is shown", "closed, void, setup shown", &[closed_lie], is_false);
    case("a role changed after signing", "revealed", &[reworded], unsigned);
    case("signed by another key", "revealed", &[stranger], unsigned);
    case("another deal", "revealed", &[closed_lie], ["verified", "unchecked", "flip_of_other_deal", ""]);
    case("a spare card", "revealed", &[spare], is_false);
    case("no such seat, during play", "dealt", &[&signed(&game, 9, "wolf")], is_false);
    case("no such seat, unsigned", "revealed", &[&Flip { seat: seat(9), ..truth.clone() }], unsigned);
    case("two roles during play", "dealt", &[lie, truth], ["mismatch", "pending mismatch", "two_flips", "two_flips"]);
    case(
        "two roles, revealed",
        "revealed",
        &[lie, truth],
        ["mismatch", "mismatch matched", "false_flip", "false_flip"],
    );
    let two_closed = ["mismatch", "unchecked mismatch", "envelopes_unchecked two_flips", "two_flips"];
    case("two roles, setup closed", "closed, void", &[closed_truth, closed_lie], two_closed);
    case(
        "two roles, one unsigned",
        "dealt",
        &[reworded, truth],
        ["unfinished", "unchecked pending", "unsigned_flip", ""],
    );
    case(
        "a spoilt signature hides no lie",
        "reveal's signature spoilt",
        &[lie],
        ["tampered", "", "bad_signature", "false_flip"],
    );
    case("edited roles frame nobody", "roles edited", &[truth], ["tampered", "", "bad_signature", ""]);
    case("an edited secret frames nobody", "secret edited", &every, ["tampered", "", "bad_signature", ""]);

    let worked = |flip: &Flip| json!({"deal": flip.deal, "seat": flip.seat, "role": flip.role, "digest": flip.digest(), "token": flip.to_string()});
    json!({
        "moderator_private_key": const_hex::encode(key().expose_bytes()), "records": records,
        "flips": all.iter().map(worked).collect::<Value>(), "cases": cases,
    })
}

#[test]
fn the_flip_vectors_are_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/spec/vectors/flips.json");
    let fresh = vectors();
    if std::env::var_os("FAIRSEAT_WRITE_VECTORS").is_some() {
        std::fs::write(path, format!("{fresh:#}\n")).unwrap();
    }
    assert_eq!(serde_json::from_str::<Value>(&std::fs::read_to_string(path).unwrap()).unwrap(), fresh);
}
