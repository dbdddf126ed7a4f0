//! `spec/vectors/flips.json`, through the audit and a dispute.

use std::collections::BTreeSet;

use fairseat::dispute::{Decision, Evidence, rule};
use fairseat::{Finding, Flip, Pins, Record, audit};
use serde_json::{Value, json};

fn cases() -> Vec<(Value, Record, Vec<Flip>)> {
    let file: Value = serde_json::from_str(include_str!("../../../spec/vectors/flips.json")).unwrap();
    let read = |case: &Value| {
        let record = Record::from_json(&file["records"][case["record"].as_str().unwrap()].to_string()).unwrap();
        let flips = case["flips"].as_array().unwrap().iter().map(|flip| flip.as_str().unwrap().parse().unwrap());
        (case.clone(), record, flips.collect())
    };
    let cases: Vec<_> = file["cases"].as_array().unwrap().iter().map(read).collect();
    assert!(cases.len() >= 27);
    cases
}

fn pins(flips: &[Flip]) -> Pins {
    flips.iter().cloned().fold(Pins::new(), Pins::flip)
}

#[test]
fn an_audit_compares_flips_as_the_vectors_say() {
    for (case, record, flips) in cases() {
        let audit = audit(&record, &pins(&flips));
        let statuses: Vec<_> = audit.pins().iter().map(|pin| pin.status()).collect();
        let findings: BTreeSet<_> = audit.findings().iter().map(Finding::code).collect();
        let expected = json!([case["verdict"], case["statuses"], case["findings"], []]);
        assert_eq!(json!([audit.verdict(), statuses, findings, audit.protected_by()]), expected, "{}", case["name"]);
    }
}

#[test]
fn a_dispute_proves_what_the_vectors_say_and_its_proof_stands_alone() {
    for (case, record, flips) in cases() {
        let name = &case["name"];
        let mut pasted = Evidence::new();
        pasted.read("post", case["flips"].to_string().as_bytes()).unwrap();
        let mut pinned = Evidence::new();
        pinned.pins("seen", pins(&flips));
        for evidence in [pasted, pinned] {
            let ruling = rule(&record, &evidence, None);
            let report = json!(ruling);
            let proofs: BTreeSet<_> =
                report["findings"].as_array().unwrap().iter().map(|proof| proof["code"].as_str()).collect();
            assert_eq!(json!(proofs), case["proofs"], "{name}");
            let decision = if proofs.is_empty() { Decision::Undecided } else { Decision::Proved };
            assert_eq!(ruling.decision(), decision, "{name}");
            let is_ignored = |code: &Value| code == "unsigned_flip" || code == "flip_of_other_deal";
            if case["findings"].as_array().unwrap().iter().any(is_ignored) {
                assert!(report["ignored"].to_string().contains("is ignored"), "{name}");
            }

            let mut proof = Evidence::new();
            proof.read("proof", ruling.proof().as_bytes()).unwrap();
            assert_eq!(rule(&record, &proof, None).decision(), decision, "{name}");
            assert_eq!(proof.games_with_proof(record.moderator()).len(), proofs.len(), "{name}");
        }
    }
}
