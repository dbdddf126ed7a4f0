//! Cheats that a careless batch would let through. A batch must find in each record just what its own audit finds.

use std::time::UNIX_EPOCH;

use blst::min_sig::{AggregateSignature, Signature};
use curve25519_dalek::constants::EIGHT_TORSION;
use curve25519_dalek::edwards::CompressedEdwardsY;
use serde_json::Value;

use super::{Flaw, Place, batch};
use crate::protocol::attacks::{key, keyed, plan, sealed_game};
use crate::protocol::audit::finding::Fault;
use crate::*;

/// The signatures of a list in the beacon's vectors.
fn quicknet(list: &str) -> Vec<(BeaconSignature, Round)> {
    let vectors: Value = serde_json::from_str(include_str!("../../../spec/vectors/quicknet.json")).unwrap();
    let read = |case: &Value| {
        (case["signature"].as_str().unwrap().parse().unwrap(), Round::new(case["round"].as_u64().unwrap()).unwrap())
    };
    vectors[list].as_array().unwrap().iter().map(read).collect()
}

fn finish(mut game: Game, signature: Option<BeaconSignature>) -> Record {
    game.deal(signature).unwrap();
    game.reveal(Vec::new()).unwrap();
    game.record().clone()
}

/// Has the moderator sign whatever `record` now holds.
fn signed(mut record: Record) -> Record {
    let digests = record.digests();
    record.roster.as_mut().unwrap().signature = key().sign(&digests.roster.unwrap());
    record.deal.as_mut().unwrap().signature = key().sign(&digests.deal.unwrap());
    record.reveal.as_mut().unwrap().signature = key().sign(&digests.ending.unwrap());
    record
}

/// A game that is flawless if `signature` is for `round`.
fn beacon_game((signature, round): (BeaconSignature, Round)) -> Record {
    let (real, first) = quicknet("beacons")[0];
    let mut game = Game::commit(plan().beacon(), &key(), Entropy::from_bytes([3; 32])).unwrap();
    game.close_for(first, UNIX_EPOCH).unwrap();
    let mut record = finish(game, Some(real));
    record.roster.as_mut().unwrap().round = Some(round);
    record.deal.as_mut().unwrap().beacon_signature = Some(signature);
    record.reveal.as_mut().unwrap().roles = record.outcome(&record.digests()).unwrap().roles;
    signed(record)
}

/// The position and first fault of each record that a batch finds fault with.
fn faults(records: &[Record]) -> Vec<(usize, Fault)> {
    let lines: Vec<String> = records.iter().map(Record::to_json).collect();
    let placed: Vec<(Place, &[u8])> =
        (1..).zip(&lines).map(|(line, json)| (Place { source: 0, line }, json.as_bytes())).collect();
    let read = |_: Place, bytes: &[u8]| Record::from_json(str::from_utf8(bytes).unwrap());
    let checked = batch::audit(&placed, &read, &Entropy::from_bytes([8; 32]));
    assert_eq!(checked.len(), records.len());
    let mut faults = Vec::new();
    for (index, (record, checked)) in records.iter().zip(checked).enumerate() {
        let finding = checked.flaw.map(|flaw| match *flaw {
            Flaw::Rigged(finding) | Flaw::Tampered(finding) => finding,
            _ => panic!("record {index} cannot be read"),
        });
        let alone = audit(record, &Pins::new());
        assert_eq!((checked.verdict, finding.as_ref()), (alone.verdict(), alone.findings().first()), "record {index}");
        faults.extend(finding.map(|finding| (index, finding.fault)));
    }
    faults
}

#[test]
fn an_envelope_moved_by_a_point_of_small_order_is_found() {
    let honest = finish(sealed_game(keyed(plan())).2, None);
    let moved = EIGHT_TORSION.map(|small| {
        let mut record = honest.clone();
        let envelope = &mut record.deal.as_mut().unwrap().envelopes[0];
        envelope.0 = (CompressedEdwardsY(envelope.0).decompress().unwrap() + small).compress().0;
        signed(record)
    });
    // The first of the eight is the identity.
    assert_eq!(faults(&moved), (1..8).map(|index| (index, Fault::WrongEnvelope)).collect::<Vec<_>>());
}

#[test]
fn two_bad_beacon_signatures_that_cancel_are_both_found() {
    let real = quicknet("beacons");
    let point = |index: usize| Signature::from_bytes(&const_hex::decode(real[index].0.to_string()).unwrap()).unwrap();
    let sum = |a: &Signature, b: &Signature| AggregateSignature::aggregate(&[a, b], true).unwrap().to_signature();
    let error = point(2);
    let mut negated = error.compress();
    // This bit is the sign of y.
    negated[0] ^= 0x20;
    let bad = [sum(&point(0), &error), sum(&point(1), &Signature::from_bytes(&negated).unwrap())];
    assert_eq!(sum(&bad[0], &bad[1]), sum(&point(0), &point(1)));

    let game = |index: usize| beacon_game((const_hex::encode(bad[index].compress()).parse().unwrap(), real[index].1));
    let records = [game(0), beacon_game(real[3]), game(1)];
    assert_eq!(faults(&records), [(0, Fault::BadBeacon), (2, Fault::BadBeacon)]);
}

#[test]
fn a_batch_of_beacons_holds_just_when_each_does() {
    use rand_chacha::{ChaCha20Rng, rand_core::SeedableRng};
    let random = &mut ChaCha20Rng::from_seed([8; 32]);
    let real = quicknet("beacons").repeat(2);
    for count in [0, 1, 2, real.len()] {
        assert!(BeaconSignature::all_are_for(&real[..count], random), "{count}");
    }
    for bad in quicknet("must_reject") {
        assert!(!BeaconSignature::all_are_for(&[bad], random), "{bad:?}");
        assert!(!BeaconSignature::all_are_for(&[real[0], bad, real[1]], random), "{bad:?}");
    }
}

#[test]
fn a_bad_beacon_is_found_in_any_group_and_is_not_held_against_an_edited_record() {
    let mut records = vec![finish(sealed_game(keyed(plan())).2, None); 40];
    let real = quicknet("beacons");
    let bad = beacon_game((real[0].0, real[1].1));
    records[1] = beacon_game(real[0]);
    records[35] = beacon_game(real[1]);
    records[37] = bad.clone();
    records[39] = bad;
    records[39].reveal.as_mut().unwrap().roles.pop();
    let edited = Fault::BadSignature(crate::protocol::record::digests::Part::Reveal);
    assert_eq!(faults(&records), [(37, Fault::BadBeacon), (39, edited)]);
}
