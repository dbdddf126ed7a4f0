//! `history` names the known mistake that a dealer makes.

use serde_json::{Value, json};

use super::history::printed;
use super::shell::Shell;
use crate::dealers::{Deal, KNOWN, clock_deals, csv, deal, history};

fn search(deals: &[Deal]) -> Value {
    json!(history(deals).search(0.01).unwrap())
}

fn with_status<'a>(report: &'a Value, status: &str) -> Vec<&'a str> {
    let alike = report["suspects"].as_array().unwrap().iter().filter(|suspect| suspect["status"] == status);
    alike.map(|suspect| suspect["code"].as_str().unwrap()).collect()
}

#[test]
fn each_known_mistake_is_named_first_from_either_end_of_the_table() {
    for (dealer, games, code) in KNOWN {
        let mut deals = deal(dealer, games, 1);
        let report = search(&deals);
        assert_eq!(with_status(&report, "fits").first(), Some(&code), "{}", report["suspects"]);
        assert!(report["verdict"] == "biased" && report["p"].as_f64().unwrap() <= 0.01);
        deals.iter_mut().for_each(|deal| deal.reverse());
        let odds = |report: &Value| report["suspects"][0]["log10_odds"].as_f64().unwrap();
        assert!((odds(&search(&deals)) - odds(&report)).abs() < 1e-6, "{dealer}");
    }
}

#[test]
fn one_order_of_stages_is_followed_over_boards_that_vary() {
    let report = search(&clock_deals(8..=16, ["police", "killer"], 600, 1));
    assert_eq!(with_status(&report, "fits"), ["reused_words"]);
}

#[test]
fn fair_games_rule_suspects_out_and_a_mistyped_game_does_not() {
    let fair = search(&deal("fair, small", 1000, 1));
    let ruled_out = with_status(&fair, "ruled_out");
    assert!(
        ["off_by_one", "rounded_index", "last_never_picked", "cut_only"].iter().all(|code| ruled_out.contains(code))
    );
    assert!(with_status(&fair, "fits").is_empty());
    let mut deals = deal("cut only", 12, 1);
    deals[0] = deal("fair, small", 1, 1).remove(0);
    assert_eq!(with_status(&search(&deals), "fits").first(), Some(&"cut_only"));
    assert_eq!(search(&deals[..9])["suspects"], json!([]));
}

#[test]
fn with_spare_cards_nothing_is_ruled_out_until_the_deck_is_given() {
    let shell = Shell::new();
    let mut deals = deal("sattolo", 150, 1);
    deals.iter_mut().for_each(|deal| deal.truncate(6));
    shell.write("h.csv", csv(&deals));
    let blind: Value = serde_json::from_str(&printed(&shell, "history h.csv --json")).unwrap();
    assert!(with_status(&blind, "ruled_out").is_empty() && blind["could_have_missed"].to_string().contains("--board"));
    let report = shell.exits(1, "history h.csv --board 3狼4民预女");
    assert_eq!(with_status(&report, "fits").first(), Some(&"off_by_one"));
    assert!(with_status(&report, "ruled_out").contains(&"cut_only"));
    assert!(printed(&shell, "history h.csv --board killer=2,police=9").contains("so it is not used"));
}

#[test]
fn the_report_explains_the_mistake_and_draws_its_evidence() {
    let shell = Shell::new();
    shell.write("h.csv", csv(&deal("clock", 200, 1)));
    let said = printed(&shell, "history h.csv --html h.html");
    for part in ["BIASED", "fit \"reused random", "could gain", "The fix: seed", "do not prove", "Ruled out"] {
        assert!(said.contains(part), "{part}: {said}");
    }
    let page = shell.read("h.html");
    let lines: Vec<&str> = page.split("<polyline points=\"").skip(1).collect();
    assert_eq!(lines.len(), 6);
    assert_eq!(lines[0].split('"').next().unwrap().split(' ').count(), 201);
}
