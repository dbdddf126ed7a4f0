//! The rules that tie a record's fields together (spec/protocol.md, "Shape rules").

use super::Record;
use super::terms::{Terms, check_numbering};
use crate::base::error::{Result, ensure};
use crate::base::seat::{MAX_SEATS, Seat};
use crate::base::secret::Secret;
use crate::protocol::beacon::QUICKNET;
use crate::protocol::setup::{MAX_DRAWS, MAX_NOTES, Setup, distinct, repeated};

pub(super) fn check(record: &Record) -> Result<()> {
    let Record { terms, entries, roster, openings, deal, reveal, void, .. } = record;
    check_terms(terms).map_err(|error| error.at("terms"))?;
    check_rows(terms, entries.iter().map(|row| (row.seat, row.signature.is_some()))).map_err(|e| e.at("entries"))?;
    check_rows(terms, openings.iter().map(|row| (row.seat, row.signature.is_some()))).map_err(|e| e.at("openings"))?;

    let beacon = terms.beacon.is_some();
    if let Some(roster) = roster {
        ensure!(beacon || !entries.is_empty(), Malformed, "roster: a roster needs an entry or a beacon");
        ensure!(roster.round.is_some() == beacon, Malformed, "roster: \"round\" must be there exactly with a beacon");
    } else {
        ensure!(openings.is_empty() && deal.is_none(), Malformed, "an opening or a deal needs a roster");
    }
    if let Some(deal) = deal {
        let signed = deal.beacon_signature.is_some();
        ensure!(signed == beacon, Malformed, "deal: \"beacon_signature\" must be there exactly with a beacon");
        ensure!(deal.envelopes.len() <= MAX_SEATS, Malformed, "deal: more than {MAX_SEATS} envelopes");
    }
    if let Some(reveal) = reveal {
        ensure!(deal.is_some(), Malformed, "a reveal needs a deal");
        ensure!(void.is_none(), Malformed, "a game cannot be both revealed and void");
        ensure!(terms.setup.is_some() || reveal.setup.is_some(), Malformed, "reveal: the closed setup is not shown");
        check_opened(terms, &reveal.salt, &reveal.setup).map_err(|error| error.at("reveal"))?;
        ensure!(reveal.draws.len() <= MAX_DRAWS, Malformed, "reveal: more than {MAX_DRAWS} draws");
        let short = reveal.draws.iter().chain([&reveal.roles]).all(|list| list.len() <= MAX_SEATS);
        ensure!(short, Malformed, "reveal: the roles or a draw hold more than {MAX_SEATS} items");
        ensure!(reveal.notes.len() <= MAX_NOTES, Malformed, "reveal: more than {MAX_NOTES} notes");
    }
    if let Some(void) = void {
        check_opened(terms, &void.salt, &void.setup).map_err(|error| error.at("void"))?;
    }
    Ok(())
}

fn check_terms(terms: &Terms) -> Result<()> {
    check_numbering(terms.number, terms.attempt, terms.previous.is_some())?;
    let seats = terms.seats.len();
    ensure!((2..=MAX_SEATS).contains(&seats), Malformed, "a game has 2 to {MAX_SEATS} seats, not {seats}");
    distinct("two seats have the name", terms.seats.iter().map(|occupant| &occupant.name))?;
    let keys: Vec<_> = terms.seats.iter().filter_map(|occupant| occupant.key).chain([terms.moderator]).collect();
    ensure!(repeated(keys).is_none(), Malformed, "two seats, or a seat and the moderator, share a key");
    ensure!(terms.setup.is_some() != terms.setup_hash.is_some(), Malformed, "give either \"setup\" or \"setup_hash\"");
    ensure!(terms.beacon.is_none_or(|chain| chain == QUICKNET), Malformed, "the beacon is not drand quicknet");
    ensure!(terms.notes.len() <= MAX_NOTES, Malformed, "more than {MAX_NOTES} notes");
    terms.setup.as_ref().map_or(Ok(()), |setup| setup.check(seats).map_err(|error| error.at("setup")))
}

fn check_rows(terms: &Terms, rows: impl Iterator<Item = (Seat, bool)>) -> Result<()> {
    let mut last = None;
    for (seat, signed) in rows {
        ensure!(last < Some(seat), Malformed, "seat {seat} is repeated or out of order");
        let keyed = terms.occupant(seat)?.key.is_some();
        ensure!(signed == keyed, Malformed, "seat {seat} must carry a signature exactly when it has a key");
        last = Some(seat);
    }
    Ok(())
}

fn check_opened(terms: &Terms, salt: &Option<Secret>, setup: &Option<Setup>) -> Result<()> {
    ensure!(salt.is_some() == setup.is_some(), Malformed, "\"salt\" and \"setup\" come together");
    let Some(setup) = setup else { return Ok(()) };
    ensure!(terms.setup.is_none(), Malformed, "\"salt\" and \"setup\" are only for a closed setup");
    setup.check(terms.seats.len()).map_err(|error| error.at("setup"))
}
