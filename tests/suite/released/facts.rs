//! What the program shows of itself, as short facts that can be looked up one by one.

use std::collections::{BTreeMap, BTreeSet};

/// The facts about each subject, such as a command or a route.
#[derive(Default)]
pub struct Facts(BTreeMap<String, BTreeSet<String>>);

impl Facts {
    pub fn add(&mut self, subject: &str, fact: impl Into<String>) {
        self.0.entry(subject.to_owned()).or_default().insert(fact.into());
    }

    /// Each line of `released` is a subject and its facts, between tabs. A fact that starts with `needs` is a demand
    /// on the caller, so it may go but not come. Any other may come but not go.
    pub fn assert_keeps(&self, released: &str) {
        let mut broken = Vec::new();
        for line in released.lines() {
            let (subject, facts) = line.split_once('\t').unwrap();
            let then: BTreeSet<String> = facts.split('\t').map(str::to_owned).collect();
            let Some(now) = self.0.get(subject) else {
                broken.push(format!("{subject}: is gone"));
                continue;
            };
            let lost = then.difference(now).filter(|fact| !fact.starts_with("needs "));
            broken.extend(lost.map(|fact| format!("{subject}: lost {fact}")));
            let demands = now.difference(&then).filter(|fact| fact.starts_with("needs "));
            broken.extend(demands.map(|fact| format!("{subject}: now {fact}")));
        }
        assert!(broken.is_empty(), "released behaviour has changed:\n{}", broken.join("\n"));
    }
}

#[test]
fn only_an_addition_keeps_what_was_released() {
    let keeps = |subject: &str, now: &[&str]| {
        let mut facts = Facts::default();
        now.iter().for_each(|fact| facts.add(subject, *fact));
        std::panic::catch_unwind(|| facts.assert_keeps("deal\t.seat:integer\tneeds name")).is_ok()
    };
    assert!(keeps("deal", &[".seat:integer", ".role:string"]));
    assert!(!keeps("deal", &[".seat:string"]));
    assert!(!keeps("deal", &[".seat:integer", "needs key"]));
    assert!(!keeps("shuffle", &[".seat:integer"]));
}
