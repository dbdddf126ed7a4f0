use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Recipe;
use crate::base::error::Result;
use crate::base::lang::Lang;
use crate::base::locale::Locale;
use crate::base::text::Text;
use crate::protocol::setup::Setup;
use crate::protocol::setup::deck::Item;

fn texts(names: &[&str]) -> Vec<Text> {
    names.iter().map(|name| name.parse().unwrap()).collect()
}

fn expand(recipe: &Recipe, seats: usize, lang: Lang) -> Result<Setup> {
    Ok(recipe.samples(Some(seats), lang)?.remove(0).1)
}

fn setup(file: &str, seats: usize) -> Result<Setup> {
    expand(&file.parse()?, seats, Lang::En)
}

fn team(recipe: Recipe, roles: &str) -> Result<Recipe> {
    recipe.team(&roles.split(',').map(str::to_owned).collect::<Vec<_>>())
}

#[track_caller]
fn refused<T: std::fmt::Debug>(result: Result<T>, cause: &str) {
    let error = result.unwrap_err();
    let said = format!("{error}: {}", error.hint().unwrap_or(""));
    assert!(said.contains(cause), "{said}");
}

#[test]
fn a_team_and_a_mask_work_on_counts_a_file_and_json_alike() {
    let deck = json!(["imp", "spy", "drunk"].map(|role| json!({"role": role, "count": 1})));
    for recipe in [
        Recipe::from_counts("imp, spy, drunk").unwrap(),
        "[roles]\nimp = 1\nspy = 1\ndrunk = 1".parse().unwrap(),
        json!({"deck": deck}).to_string().parse().unwrap(),
    ] {
        let whole = team(recipe.clone(), "IMP,spy,imp").unwrap().mask("Drunk ＝ empath").unwrap();
        for (lang, label) in [(Lang::En, "teammates"), (Lang::Zh, "队友")] {
            let setup = expand(&whole, 3, lang).unwrap();
            let sight = ["imp", "spy"].map(|role| json!({"role": role, "label": label, "sees": ["imp", "spy"]}));
            let masks = json!([{"role": "drunk", "shown_as": "empath"}]);
            assert_eq!(json!(setup), json!({"deck": deck, "masks": masks, "sight": sight}));
            setup.check_labels().unwrap();
        }
        refused(team(recipe.clone(), "imp,baron"), "imp, spy, drunk");
        refused(recipe.clone().mask("baron=imp"), "no role \"baron\"");
        refused(recipe.clone().mask("imp=drnk"), "did you mean \"drunk\"");
        refused(recipe.clone().mask("imp=Imp"), "another role");
        refused(recipe.clone().mask("imp"), "drunk=empath");
        refused(whole.mask("drunk=chef").and_then(|twice| expand(&twice, 3, Lang::En)), "two masks");
    }
}

#[test]
fn a_preset_takes_teams_and_masks_in_either_language() {
    let werewolf = || Recipe::preset("werewolf").unwrap();
    let plain = expand(&werewolf(), 9, Lang::Zh).unwrap();
    // Nobody is an idiot at nine seats.
    assert_eq!(expand(&team(werewolf(), "狼人,idiot").unwrap(), 9, Lang::Zh).unwrap(), plain);
    let wider =
        expand(&team(werewolf(), "Werewolf,女巫").unwrap().mask("hunter=预言家").unwrap(), 9, Lang::Zh).unwrap();
    let sight = ["狼人", "女巫"].map(|role| json!({"role": role, "label": "队友", "sees": ["狼人", "女巫"]}));
    assert_eq!(json!(wider.sight), json!(sight));
    assert_eq!(json!(wider.masks), json!([{"role": "猎人", "shown_as": "预言家"}]));
}

#[test]
fn a_mask_gets_the_sight_of_a_role_that_is_out_of_play() {
    let file = "[roles]\nimp = 1\ndrunk = 1\nspy = 0\n[[sight]]\nrole = 'spy'\nlabel = 'known'\nsees = 'imp'";
    let masked = file.parse::<Recipe>().unwrap().mask("drunk=spy").unwrap();
    let sight = expand(&masked, 2, Lang::En).unwrap().sight;
    assert_eq!(json!(sight), json!([{"role": "spy", "label": "known", "sees": ["imp"]}]));
}

type Hand = BTreeMap<String, u64>;

/// How often each hand is dealt, over every choice of single cards to leave out that `holds` allows.
fn by_brute_force(cards: &[&str], spare: u32, holds: impl Fn(&[&str]) -> bool) -> BTreeMap<Hand, u64> {
    let mut odds = BTreeMap::new();
    for out in (0u32..1 << cards.len()).filter(|out| out.count_ones() == spare) {
        let side = |bit: u32| (0..cards.len()).filter(move |at| out >> at & 1 == bit).map(|at| cards[at]);
        if holds(&side(1).collect::<Vec<_>>()) {
            let mut hand = Hand::new();
            side(0).for_each(|card| *hand.entry(card.to_owned()).or_default() += 1);
            *odds.entry(hand).or_default() += 1;
        }
    }
    odds
}

fn odds(setup: &Setup) -> BTreeMap<Hand, u64> {
    let [Item::Pick { pick: 1, from, weights }] = &setup.deck.0[..] else { panic!("not one pick") };
    let hands =
        from.iter().map(|deck| deck.expected().into_iter().map(|(role, n)| (role.to_string(), n as u64)).collect());
    let odds: BTreeMap<Hand, u64> = hands.zip(weights.iter().copied()).collect();
    assert_eq!(odds.len(), from.len());
    odds
}

#[test]
fn thief_and_cupid_has_the_odds_of_dealing_again() {
    for seats in 11..=13 {
        let single = ["seer", "witch", "hunter", "idiot", "thief", "cupid"];
        let cards = [&["werewolf"; 3][..], &single, &vec!["villager"; seats - 7]].concat();
        let expected = by_brute_force(&cards, 2, |out| !out.contains(&"thief") && out != ["werewolf"; 2]);
        let setup = expand(&Recipe::preset("盗贼丘比特").unwrap(), seats, Lang::En).unwrap();
        assert_eq!(odds(&setup), expected);
        assert_eq!(setup.board().unwrap().size(), seats + 2);
        assert!(seats != 12 || expected.values().sum::<u64>() == 75);
    }
}

#[test]
fn any_rules_for_spare_cards_have_the_odds_of_dealing_again() {
    let mut dice = 14u64;
    let mut below = |bound: u64| {
        dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (dice >> 33) % bound
    };
    let roles = ["a", "b", "c", "d", "e"];
    let mut possible = 0;
    for _ in 0..150 {
        let counts = roles.map(|role| (role, 1 + below(3) as usize));
        let cards: Vec<&str> = counts.iter().flat_map(|&(role, count)| vec![role; count]).collect();
        let spare = 1 + below(3) as usize;
        let [dealt, first, second] =
            [4, 2, 2].map(|odds| roles.into_iter().filter(|_| below(odds) == 0).collect::<Vec<_>>());
        let counts: String = counts.iter().map(|(role, count)| format!("{role} = {count}\n")).collect();
        let file = format!(
            "spare = {spare}\nalways_dealt = {dealt:?}\nnever_all_spare = [{first:?}, {second:?}]\n[roles]\n{counts}"
        );
        let expected = by_brute_force(&cards, spare as u32, |out| {
            let all_in = |set: &[&str]| out.iter().all(|card| set.contains(card));
            !out.iter().any(|card| dealt.contains(card)) && !all_in(&first) && !all_in(&second)
        });
        let setup = setup(&file, cards.len() - spare);
        if expected.is_empty() {
            refused(setup, "no choice of spare cards");
            continue;
        }
        let setup = setup.unwrap();
        assert_eq!(odds(&setup), expected, "{file}");
        assert_eq!(setup.board().unwrap().size(), cards.len());
        possible += 1;
    }
    assert!(possible > 75, "{possible}");
}

const THIEF: &str =
    "spare = 2\nalways_dealt = 'thief'\nnever_all_spare = ['wolf']\n[roles]\nwolf = 2\nthief = 1\nvillager = 3";

#[test]
fn a_board_is_shown_only_if_it_gives_the_deck() {
    let honest = setup(THIEF, 4).unwrap();
    let note = r#"@board {"cards":[["wolf",2],["thief",1],["villager",3]],"always_dealt":["thief"],"never_all_spare":[["wolf"]]}"#;
    assert_eq!(json!(honest.notes), json!([note]));
    let rules: Vec<String> = honest.spare_rules().iter().map(|rule| Locale::english().say(rule)).collect();
    assert_eq!(rules, ["Always dealt: thief", "The spare cards are never all among: wolf"]);
    let laid = texts(&["villager", "thief", "wolf", "villager"]);
    assert_eq!(honest.spare(&laid, 4), texts(&["wolf", "villager"]));

    let edited = |pointer: &str, value: Value| {
        let mut written = json!(honest);
        *written.pointer_mut(pointer).unwrap() = value;
        serde_json::from_value::<Setup>(written).unwrap()
    };
    let reworded = |old: &str, new: &str| edited("/notes/0", json!(note.replacen(old, new, 1)));
    for lie in [
        edited("/deck/0/weights/0", json!(300)),
        edited("/deck/0/from/0/0/role", json!("seer")),
        edited("/notes", json!([note, note])),
        edited("/notes", json!([])),
        reworded(r#"["wolf",2]"#, r#"["wolf",2],["seer",1]"#),
        reworded(r#"["wolf",2]"#, r#"["wolf",2],["seer",0]"#),
        reworded(r#"["wolf",2]"#, r#"["wolf",18446744073709551615]"#),
        reworded(r#"["thief"]"#, "[]"),
        reworded(r#"[["wolf"]]"#, "[]"),
        reworded(r#"["thief"]"#, r#"["thief","seer"]"#),
        reworded("]]}", r#"]],"more":1}"#),
        reworded(":", ": "),
    ] {
        assert_eq!(lie.board(), None, "{}", json!(lie));
        assert!(lie.spare(&laid, 4).is_empty() && lie.spare_rules().is_empty());
    }
    let plain = Setup::from_counts([("wolf", 1), ("thief", 1), ("villager", 2)]).unwrap();
    assert_eq!(plain.spare(&laid, 2), texts(&["wolf", "villager"]));
}

#[test]
fn rules_for_spare_cards_that_cannot_be_kept_are_refused() {
    let many = |roles: usize, spare: usize| {
        let counts: String = (0..roles).map(|role| format!("r{role} = 1\n")).collect();
        setup(&format!("spare = {spare}\nalways_dealt = []\n[roles]\n{counts}"), roles - spare)
    };
    refused(many(100, 50), "too many ways");
    many(21, 2).unwrap();
    refused(many(22, 2), "too many ways");
    refused(many(400, 1), "the limit is 2048");
    refused(setup("spare = 500\nalways_dealt = []\n[roles]\na = 500\nb = 500", 500), "2^32");
    refused(setup(&THIEF.replace("spare = 2\n", ""), 6), "no spare cards");
    refused(setup(THIEF, 5), "not 2 spare");
    refused(setup(&THIEF.replace("'thief'", "'theif'"), 4), "did you mean \"thief\"");
    refused(setup(&format!("{THIEF}\n[[variant]]\nroles = 'seer'"), 5), "no pool or variant");
}

#[test]
fn a_roles_text_and_team_are_read_back_from_the_notes() {
    let file = r#"
        notes = ["No PMs"]
        [roles]
        cop = 1
        'cop" x' = 1
        drunk = 1
        chef = 0
        monk = 0
        [masks]
        drunk = "chef"
        [teams]
        town = ["cop", "chef"]
        [texts]
        Cop = """
          Name  a player.

          x = 1"""
        'cop" x' = "Other"
        monk = "Never dealt"
    "#;
    let setup = setup(file, 3).unwrap();
    let notes = [
        "No PMs",
        r#"@team "cop" town"#,
        r#"@text "cop" Name a player."#,
        r#"@text "cop""#,
        r#"@text "cop" x = 1"#,
        r#"@text "cop\" x" Other"#,
        r#"@team "chef" town"#,
    ];
    assert_eq!(json!(setup.notes), json!(notes));
    assert!(setup.sight.is_empty());
    let read = |role: &str| json!(setup.role_text(&role.parse().unwrap()).map(|found| [found.text, found.team]));
    assert_eq!(read("cop"), json!(["Name a player.\n\nx = 1", "town"]));
    assert_eq!(read("cop\" x"), json!(["Other", null]));
    assert_eq!(read("chef"), json!([null, "town"]));
    assert_eq!(read("drunk"), Value::Null);
}

#[test]
fn a_text_past_a_limit_or_of_no_role_is_refused() {
    let with = |tail: &str| setup(&format!("[roles]\ncop = 2\n{tail}"), 2);
    let with_text = |text: &str| with(&format!("[texts]\ncop = '''{text}'''"));
    assert_eq!(with_text(&"a".repeat(2036)).unwrap().notes[0].as_str().len(), 2048);
    refused(with_text(&"a".repeat(2037)), "the limit for \"cop\" is 2036");
    assert_eq!(with_text(&"a\n".repeat(256)).unwrap().notes.len(), 256);
    refused(with_text(&"a\n".repeat(257)), "256 lines");
    refused(with("[texts]\ncap = 'a'"), "did you mean \"cop\"");
    refused(with("[texts]\ncop = 1"), "in quotes");
    refused(with("[teams]\ntown = 'cop'\nmafia = 'cop'"), "twice under [teams]");
}

#[test]
fn a_mask_is_spelt_as_the_real_holder_reads_it() {
    for (board, mask, shown) in [
        ("2狼2民预酒鬼", "酒鬼=预", "预言家"),
        ("2狼2民预酒鬼", "酒鬼=村民", "平民"),
        ("2狼2民预酒鬼", "酒鬼=女", "女巫"),
        ("狼=2,民=2,预,酒鬼", "酒鬼=预言家", "预"),
        ("狼=2,村民=2,预,酒鬼", "酒鬼=民", "村民"),
        ("2 werewolf, 3 citizen, drunk", "drunk=wolf", "werewolf"),
        ("2 werewolves, 3 villagers, drunk", "drunk=werewolf", "werewolves"),
        ("2 werewolves, 3 villagers, drunk", "drunk=民", "villagers"),
        ("2 werewolf, 3 citizen, drunk", "drunk=村民", "citizen"),
        ("2 werewolf, 2 citizen, villager, drunk", "drunk=村民", "villager"),
    ] {
        let masked = Recipe::from_counts(board).unwrap().mask(mask).unwrap();
        assert_eq!(expand(&masked, 6, Lang::En).unwrap().masks[0].shown_as.as_str(), shown, "{board} {mask}");
    }
    let masked = Recipe::preset("werewolf").unwrap().mask("猎=村民").unwrap();
    for (lang, shown) in [(Lang::En, "villager"), (Lang::Zh, "平民")] {
        assert_eq!(expand(&masked, 9, lang).unwrap().masks[0].shown_as.as_str(), shown);
    }
    refused(Recipe::from_counts("citizen, villager, drunk").unwrap().mask("drunk=民"), "could be any of");
}

#[test]
fn a_team_takes_shorthand() {
    let recipe = team(Recipe::from_counts("2狼3民预").unwrap(), "狼").unwrap();
    let sight = expand(&recipe, 6, Lang::Zh).unwrap().sight;
    assert_eq!(json!(sight), json!([{"role": "狼人", "label": "队友", "sees": ["狼人"]}]));
}
