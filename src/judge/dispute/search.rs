//! Finding the game in dispute, in evidence that holds many.

use std::collections::{BTreeMap, HashMap};

use super::case::Case;
use super::evidence::Evidence;
use crate::base::keys::PublicKey;
use crate::base::text::Text;
use crate::protocol::record::Record;
use crate::protocol::token::Token;

impl Evidence {
    /// The records that were read, in order.
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.records.iter().map(|(_, record)| record)
    }

    /// Looks for proof in every game under one key. Gives a game of each table that has some, to [`rule`](super::rule) on.
    pub fn games_with_proof(&self, moderator: PublicKey) -> Vec<Record> {
        let convicted = |table: &Evidence| {
            let case = Case::new(table.records().next()?, table);
            let proof = case.proofs().into_iter().next()?;
            let nearest = case.copies.iter().min_by_key(|copy| copy.record.number().abs_diff(proof.number));
            Some(nearest.map_or(case.game, |copy| copy.record).clone())
        };
        self.by_table(moderator).values().filter_map(convicted).collect()
    }

    /// What could convict at each table, apart, so that a search reads each record once.
    fn by_table(&self, moderator: PublicKey) -> BTreeMap<Text, Evidence> {
        let mut tables: BTreeMap<Text, Evidence> = BTreeMap::new();
        let mut table_of = HashMap::new();
        let mut table_of_deal = HashMap::new();
        for (source, record) in self.records.iter().filter(|(_, record)| record.moderator() == moderator) {
            table_of.insert(record.signed_commitment().commitment(), record.table());
            table_of_deal.extend(record.deal_digest().map(|deal| (deal, record.table())));
            tables.entry(record.table().clone()).or_default().records.push((source.clone(), record.clone()));
        }
        for (source, token) in &self.tokens {
            let name = match token {
                Token::Commitment(line) => Some(&line.table),
                Token::Receipt(receipt) => table_of.get(&receipt.entry.commitment).copied(),
                Token::Flip(flip) => table_of_deal.get(&flip.deal).copied(),
                _ => None,
            };
            if let Some(table) = name.and_then(|name| tables.get_mut(name)) {
                table.add_token(source, token.clone());
            }
        }
        tables
    }
}
