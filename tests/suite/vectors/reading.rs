//! `spec/vectors/reading.jsonl` and `posts.jsonl`: records as people save and post them.

use fairseat::{ErrorKind, Pins, Record, audit};
use serde_json::Value;

#[test]
fn every_saved_file_reads_as_the_vectors_say() {
    let cases = include_str!("../../../spec/vectors/reading.jsonl").lines();
    let cases = cases.chain(include_str!("../../../spec/vectors/posts.jsonl").lines());
    let cases: Vec<Value> = cases.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(cases.len() > 55);
    for case in cases {
        let name = &case["name"];
        let bytes = match case["text"].as_str() {
            Some(text) => text.into(),
            None => const_hex::decode(case["bytes"].as_str().unwrap()).unwrap(),
        };
        match Record::read(&bytes) {
            Ok(record) => {
                assert_eq!(case["verdict"], audit(&record, &Pins::new()).verdict().code(), "{name}");
                assert_eq!(case["commitment"], record.commitment().to_string(), "{name}");
            }
            Err(error) => match case["refused"].as_str() {
                Some("typo") => assert_eq!(error.kind(), ErrorKind::Typo, "{name}: {error}"),
                Some(_) => assert!(error.kind() != ErrorKind::Typo && error.to_string().contains("later version")),
                None => {
                    assert!(case["verdict"] == "malformed" && error.kind() == ErrorKind::Malformed, "{name}: {error}")
                }
            },
        }
    }
}
