//! One table's fixed games, whose moderator signs nothing false.

use std::sync::LazyLock;

use crate::protocol::token::Token;
use crate::{Entropy, Entry, Game, Plan, Player, Record, Result, Seat, SecretKey, Setup};

/// A void with a seal still shut, a void after the deal, a game played out, and the start of the next.
pub(super) static HONEST: LazyLock<Table> = LazyLock::new(|| Table::play().expect("every step is in order"));

#[derive(Default)]
pub(super) struct Table {
    /// Each game's record at every stage.
    pub(super) stages: Vec<Record>,
    /// Each game's record as it was left.
    pub(super) games: Vec<Record>,
    /// All that the moderator and the players sent, including what was refused.
    pub(super) tokens: Vec<Token>,
}

pub(super) fn moderator() -> SecretKey {
    SecretKey::from_bytes(&[100; 32])
}

fn keyed() -> Result<[(Seat, Player); 2]> {
    let player = |seed: u8| Player::new(SecretKey::from_bytes(&[seed; 32]));
    Ok([(Seat::new(4)?, player(4)), (Seat::new(5)?, player(5))])
}

impl Table {
    fn play() -> Result<Self> {
        let mut table = Self::default();

        let mut game = table.commit(false)?;
        table.close(&mut game, 1)?;
        game.void("Eve left".parse()?)?;
        table.leave(&game);

        let mut game = table.commit(true)?;
        table.close(&mut game, 2)?;
        table.deal(&mut game)?;
        let mut flips = vec![game.flip(Seat::new(2)?)?];
        game.void_showing_setup("A card was seen".parse()?)?;
        table.leave(&game);

        let mut game = table.commit(false)?;
        table.close(&mut game, 2)?;
        table.deal(&mut game)?;
        for seat in Seat::all(3) {
            flips.push(game.flip(seat)?);
        }
        game.reveal(vec!["The village won".parse()?])?;
        table.leave(&game);

        let game = table.commit(false)?;
        table.games.push(game.record().clone());
        table.tokens.extend(flips.into_iter().map(Token::Flip));
        Ok(table)
    }

    pub(super) fn played(&self) -> &Record {
        &self.games[2]
    }

    /// Differs for each game and each `owner`.
    fn entropy(&self, owner: usize) -> Entropy {
        Entropy::from_bytes([(10 * self.games.len() + owner) as u8; 32])
    }

    fn commit(&mut self, closed_setup: bool) -> Result<Game> {
        let setup = Setup::from_counts([("wolf", 1), ("seer", 1), ("villager", 4)])?;
        let mut plan = Plan::new("friday", ["Ana", "Bo", "小鱼", "Dee", "Eve", "Fay"], setup)?;
        for (seat, player) in keyed()? {
            plan = plan.key(seat, player.key());
        }
        if closed_setup {
            plan = plan.closed();
        }
        if let Some(last) = self.games.last() {
            plan = plan.after(last);
        }
        let game = Game::commit(plan, &moderator(), self.entropy(0))?;
        self.tokens.push(Token::Commitment(game.record().signed_commitment()));
        self.stages.push(game.record().clone());
        Ok(game)
    }

    fn enter(&mut self, game: &mut Game, entry: Entry) -> Result<()> {
        self.tokens.push(Token::Receipt(game.enter(&entry)?));
        self.tokens.push(Token::Entry(entry));
        Ok(())
    }

    /// Takes the entries and signs the roster. Only the first `in_time` openings reach the moderator.
    fn close(&mut self, game: &mut Game, in_time: usize) -> Result<()> {
        for (seat, nonce) in Seat::all(3).zip(["plum", "tiger 7", "梅花"]) {
            let entry = Entry::public(game.record().commitment(), seat, nonce.parse()?);
            self.enter(game, entry)?;
        }
        self.stages.push(game.record().clone());
        let mut seals = Vec::new();
        for (seat, player) in keyed()? {
            let (sealed, entry) = player.seal(game.record(), seat, self.entropy(seat.number()))?;
            // A player who wants to frame the moderator can sign a second entry.
            self.tokens.push(Token::Entry(player.nonce(game.record(), seat, "second".parse()?)?));
            self.enter(game, entry)?;
            seals.push((player, sealed));
        }
        game.close()?;
        for (index, (player, sealed)) in seals.into_iter().enumerate() {
            let (_, opening) = player.open(sealed, game.record())?;
            if index < in_time {
                game.open(&opening)?;
            }
            self.tokens.push(Token::Opening(opening));
        }
        self.stages.push(game.record().clone());
        Ok(())
    }

    fn deal(&mut self, game: &mut Game) -> Result<()> {
        game.deal(None)?;
        for (seat, player) in keyed()? {
            let card = game.card(seat)?.expect("a seat that signed its entry gets a card");
            self.tokens.push(Token::Ack(player.acknowledge(game.record(), &card)?));
            self.tokens.push(Token::Card(card));
        }
        self.stages.push(game.record().clone());
        Ok(())
    }

    fn leave(&mut self, game: &Game) {
        self.stages.push(game.record().clone());
        self.games.push(game.record().clone());
    }
}
