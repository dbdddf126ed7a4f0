//! The player's store: their key, their seals, and all that they have seen signed
//! (spec/protocol.md, "What a player's tool does").

use std::time::SystemTime;

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use crate::base::digest::Digest;
use crate::base::error::{Result, error};
use crate::base::json;
use crate::base::keys::{PublicKey, SecretKey};
use crate::base::seat::Seat;
use crate::base::text::Text;
use crate::protocol::audit::pins::{Pin, Pins};
use crate::protocol::beacon::unix;
use crate::protocol::bundle::{Bundle, Sighting};
use crate::protocol::conflict::{Conflict, Statements, signed_stage};
use crate::protocol::player::{Player, Sealed};
use crate::protocol::record::entry::{Entry, Receipt};
use crate::protocol::record::{Record, Stage};
use crate::system::database;
use crate::system::database::Schema;

const SCHEMA: Schema = Schema { id: 0x4653_504C, versions: &[include_str!("player-1.sql")] };

/// What a player remembers of one game.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Page {
    /// One copy for each different set of signed statements, in the order seen.
    copies: Vec<Record>,
    /// Tampered copies that still carry a statement which contradicts those.
    damaged: Vec<Record>,
    pub(crate) sighting: Option<Sighting>,
    pub(crate) seals: Vec<Sealed>,
    /// Own entries, openings and acks, and the receipts for those entries.
    tokens: Vec<String>,
    /// The proofs of own forged cards, whose roles must never become pins.
    pub(crate) bluffs: Vec<Digest>,
    pub(crate) role: Option<(Seat, Text)>,
}

fn statements(record: &Record) -> Statements {
    Statements::of(record, &record.digests(), record.stage())
}

impl Page {
    pub(crate) fn keep(&mut self, token: &impl ToString) {
        let token = token.to_string();
        if !self.tokens.contains(&token) {
            self.tokens.push(token);
        }
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry> {
        self.tokens.iter().filter_map(|token| token.parse().ok())
    }

    pub(crate) fn has_seen_two_rosters(&self) -> bool {
        let mut rosters = self.copies.iter().chain(&self.damaged).filter_map(Record::roster_digest);
        rosters.next().is_some_and(|first| rosters.any(|other| other != first))
    }

    fn see(&mut self, record: &Record, now: SystemTime) {
        if self.copies.is_empty() && !record.has_ended() {
            self.sighting = Some(Sighting { commitment: record.commitment(), roster: None, roster_posted: None });
        }
        // A roster that is first seen later could be a second one, ground once the seed's other parts were known.
        let undealt = self.copies.iter().chain([record]).all(|copy| copy.stage() <= Stage::Closed);
        if let Some(sighting) = self.sighting.as_mut().filter(|sighting| undealt && sighting.roster.is_none())
            && record.round().is_some_and(|round| round.is_after(now))
        {
            (sighting.roster, sighting.roster_posted) = (record.roster_digest(), Some(unix(now)));
        }
        if !self.copies.iter().any(|copy| statements(copy) == statements(record)) {
            self.copies.push(record.clone());
        }
    }

    fn pins(&self, audited: &Record) -> Pins {
        let (Some(sighting), Some(first)) = (&self.sighting, self.copies.first()) else { return Pins::new() };
        let mut pins = sighting.pins().moderator(first.moderator());
        pins.0.extend(self.copies.iter().filter(|copy| !copy.has_ended()).find_map(Record::deal_digest).map(Pin::Deal));
        // A roster seen too late to earn protection can still show that there were two.
        let rosters = self.copies.iter().chain(&self.damaged).filter_map(Record::roster_digest);
        let mut rivals = rosters.filter(|roster| audited.roster_digest().is_some_and(|own| own != *roster));
        pins.0.extend(rivals.next().map(Pin::Roster).filter(|pin| !pins.0.contains(pin)));
        // With entries for several seats, one that counted shows the others to be slips. A receipt still warns of a loss.
        let entries: Vec<Pin> = self.entries().map(|entry| Pin::of_entry(entry.seat(), &entry.row.offer)).collect();
        let any_counted = entries.iter().any(|pin| pin.fits_entry(audited));
        pins.0.extend(entries.into_iter().filter(|pin| !any_counted || pin.fits_entry(audited)));
        pins.0.extend(self.role.clone().map(|(seat, role)| Pin::Role(seat, role)));
        pins
    }
}

pub(crate) struct Notebook {
    connection: Connection,
    key: SecretKey,
    /// What the player should hear about the records seen since this was opened.
    pub(crate) warnings: Vec<String>,
}

fn pages(connection: &Connection, clause: &str, values: impl rusqlite::Params) -> Result<Vec<Page>> {
    let mut query = connection.prepare(&format!("SELECT page FROM games WHERE {clause}"))?;
    let read = |page: rusqlite::Result<String>| {
        serde_json::from_str(&page?).map_err(|_| error!(System, "a game in the player's store is damaged"))
    };
    query.query_map(values, |row| row.get(0))?.map(read).collect()
}

impl Notebook {
    pub(crate) fn path() -> Result<std::path::PathBuf> {
        Ok(database::home()?.join("player.db"))
    }

    pub(crate) fn open() -> Result<Self> {
        let connection = SCHEMA.open(&Self::path()?)?;
        Ok(Self { key: database::key(&connection)?, connection, warnings: Vec::new() })
    }

    pub(crate) fn key(&self) -> PublicKey {
        self.key.public()
    }

    /// Keeps `record`, then takes a step in its game. The record is kept even when the step is refused, since that
    /// is when it matters most as evidence.
    pub(crate) fn step<T>(&mut self, record: &Record, step: impl FnOnce(&Player, &mut Page) -> Result<T>) -> Result<T> {
        if let Err(error) = record.authenticate() {
            self.salvage(record)?;
            return Err(error);
        }
        let (player, now) = (Player::new(self.key.clone()), crate::system::clock::now()?);
        let commitment = record.commitment().to_string();
        database::write(&mut self.connection, |connection| {
            let mut page = pages(connection, "commitment = ?", [&commitment])?.pop().unwrap_or_default();
            page.see(record, now);
            let save = |page: &Page| {
                let upsert =
                    "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET ended = ?5, page = ?6";
                let (moderator, ended) = (record.moderator().to_string(), page.copies.iter().any(Record::has_ended));
                connection.execute(
                    upsert,
                    params![
                        commitment,
                        moderator,
                        record.table().as_str(),
                        record.number() as i64,
                        ended,
                        json::write(page)
                    ],
                )
            };
            save(&page)?;
            let result = step(&player, &mut page);
            if result.is_ok() {
                save(&page)?;
            }
            self.warnings = warnings(connection, record, &page)?;
            Ok(result)
        })?
    }

    /// Keeps a tampered copy if what the moderator did sign in it is proof: they could have broken it on purpose.
    pub(crate) fn salvage(&mut self, record: &Record) -> Result<()> {
        let digests = record.digests();
        let Some(signed) = signed_stage(record, &digests).map(|stage| Statements::of(record, &digests, stage)) else {
            return Ok(());
        };
        database::write(&mut self.connection, |connection| {
            let commitment = digests.commitment.to_string();
            let Some(mut page) = pages(connection, "commitment = ?", [&commitment])?.pop() else { return Ok(()) };
            let conflict = page.copies.iter().find_map(|copy| statements(copy).conflicts(&signed).pop());
            self.warnings.extend(conflict.map(|conflict| proof_warning(conflict, signed.number)));
            if conflict.is_some() && !page.damaged.iter().any(|copy| copy.digests() == digests) {
                page.damaged.push(record.clone());
                connection
                    .execute("UPDATE games SET page = ? WHERE commitment = ?", [json::write(&page), commitment])?;
            }
            Ok(())
        })
    }

    /// The pins of the first game seen under this key, table and number, so that a second commitment is a mismatch.
    pub(crate) fn pins(&self, record: &Record) -> Result<Pins> {
        let clause = "moderator = ? AND table_name = ? AND number = ? ORDER BY rowid";
        let seen = pages(
            &self.connection,
            clause,
            params![record.moderator().to_string(), record.table().as_str(), record.number() as i64],
        )?;
        let mut pins =
            seen.iter().find(|page| page.sighting.is_some()).map(|page| page.pins(record)).unwrap_or_default();
        // Comparing the role with a rival game's reveal would print it while its own game is still in play.
        if !pins.0.contains(&Pin::Commitment(record.commitment())) {
            pins.0.retain(|pin| matches!(pin, Pin::Commitment(_)));
        }
        Ok(pins)
    }

    /// All that was kept of one moderator's games, or of everyone's. It gives away no role and no shut seal.
    pub(crate) fn evidence(&self, moderator: Option<PublicKey>) -> Result<Bundle<Record>> {
        let mut bundle = Bundle::new();
        for page in pages(
            &self.connection,
            "?1 IS NULL OR moderator = ?1 ORDER BY rowid",
            [moderator.map(|key| key.to_string())],
        )? {
            bundle.records.extend(page.copies.into_iter().chain(page.damaged));
            bundle.tokens.extend(page.tokens);
            bundle.pins.extend(page.sighting);
        }
        Ok(bundle)
    }
}

fn proof_warning(conflict: Conflict, number: u64) -> String {
    format!("{}; \"fairseat player evidence\" saves the proof", conflict.describe(number))
}

fn warnings(connection: &Connection, record: &Record, page: &Page) -> Result<Vec<String>> {
    let (moderator, table, number) = (record.moderator().to_string(), record.table().as_str(), record.number() as i64);
    let (own, mut warnings) = (statements(record), Vec::new());
    let near = "moderator = ?1 AND table_name = ?2 AND number BETWEEN ?3 - 1 AND ?3";
    for copy in pages(connection, near, params![moderator, table, number])?.iter().flat_map(|page| &page.copies) {
        let proofs = statements(copy).conflicts(&own).into_iter();
        warnings.extend(proofs.map(|conflict| proof_warning(conflict, own.number)));
    }
    for receipt in page.tokens.iter().filter_map(|token| token.parse::<Receipt>().ok()) {
        let row = receipt.entry.row;
        if record.stage() > Stage::Committed && record.offer(row.seat) != Some(&row.offer) {
            warnings.push(format!("the moderator signed a receipt for seat {} and then left that entry out", row.seat));
        }
    }
    if !record.has_ended() {
        let earlier = "moderator = ?1 AND rowid < (SELECT rowid FROM games WHERE commitment = ?2)";
        let commitment = record.commitment().to_string();
        for open in pages(connection, &format!("{earlier} AND NOT ended"), [&moderator, &commitment])?
            .iter()
            .filter_map(|page| page.copies.first())
        {
            warnings.push(format!(
                "you have not seen game {} at table \"{}\" end, and its moderator has started another; ask for its finished record and run \"fairseat player audit\" on it",
                open.number(),
                open.table()
            ));
        }
        let last = pages(
            connection,
            &format!("{earlier} AND table_name = ?3 AND ended ORDER BY number DESC LIMIT 1"),
            [&moderator, &commitment, table],
        )?;
        let ending = last.iter().flat_map(|page| &page.copies).find(|copy| copy.has_ended());
        if let Some(last) = ending.filter(|last| last.digests().ending != record.terms.previous) {
            warnings.push(format!(
                "this game's \"previous\" is not the last ending that you saw, in game {}; ask for the records in between, which may hold a void",
                last.number()
            ));
        }
    }
    warnings.sort();
    warnings.dedup();
    Ok(warnings)
}
