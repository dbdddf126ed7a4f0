//! A table as everybody may see it. It is made from the public record, so it cannot depend on any role.

use serde::Serialize;
use utoipa::ToSchema;

use super::access::guest;
use crate::base::error::Result;
use crate::base::seat::Seat;
use crate::protocol::moderator::Game;
use crate::protocol::record::{Record, Stage};
use crate::system::store::Books;
use crate::system::store::tables::{Guest, Table};

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Device {
    /// Joined from a phone, which acts for itself.
    Phone,
    /// Added by the host with a key. Exchanges tokens by hand.
    Tokens,
    /// Added by the host, who tells them their role.
    None,
}

impl Device {
    fn of(guest: &Guest) -> Self {
        match (guest.token, guest.key) {
            (Some(_), _) => Self::Phone,
            (None, Some(_)) => Self::Tokens,
            (None, None) => Self::None,
        }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Table)]
pub(super) struct TableView {
    id: String,
    name: String,
    /// The moderator's key, in hex.
    moderator: String,
    /// The link that players open.
    url: String,
    /// Whether anyone with the link may join.
    open: bool,
    /// The line-up for the next game, in seat order.
    players: Vec<PlayerView>,
    /// The latest game.
    game: Option<GameView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Player)]
struct PlayerView {
    id: u32,
    name: String,
    device: Device,
}

#[derive(Serialize, ToSchema)]
#[schema(as = GameSummary)]
pub(super) struct Summary {
    number: u64,
    attempt: u64,
    /// `committed`, `closed`, `dealt`, `revealed` or `void`.
    #[schema(value_type = String)]
    stage: Stage,
    commitment: String,
    /// Why the game is void, on the host's word.
    reason: Option<String>,
}

impl Summary {
    pub(super) fn of(record: &Record) -> Self {
        let (commitment, reason) =
            (record.commitment().to_string(), record.void.as_ref().map(|void| void.reason.to_string()));
        Self { number: record.number(), attempt: record.attempt(), stage: record.stage(), commitment, reason }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Game)]
struct GameView {
    #[serde(flatten)]
    summary: Summary,
    /// The roster's digest.
    roster: Option<String>,
    /// The deal's digest.
    deal: Option<String>,
    /// The beacon's round.
    round: Option<u64>,
    /// When that round is due, in RFC 3339. Post the roster before then.
    round_due: Option<String>,
    seats: Vec<SeatView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Seat)]
struct SeatView {
    seat: usize,
    name: String,
    /// The player's id.
    player: Option<u32>,
    device: Device,
    entered: bool,
    opened: bool,
    acked: bool,
    /// Whether the game is waiting for this seat.
    waiting: bool,
}

/// Whether the game cannot go on by itself without `seat`.
pub(super) fn is_awaited(record: &Record, seat: Seat) -> bool {
    match record.stage() {
        Stage::Committed => record.terms.key(seat).is_some() && record.entry(seat).is_none(),
        Stage::Closed => record.offer(seat).is_some_and(|offer| offer.is_seal()) && record.opening(seat).is_none(),
        Stage::Dealt | Stage::Revealed | Stage::Void => false,
    }
}

impl GameView {
    fn of(table: &Table, game: &Game) -> Self {
        let (record, acks) = (game.record(), game.acks());
        let seats = record.seats().map(|(seat, name)| SeatView {
            seat: seat.number(),
            name: name.to_string(),
            player: guest(table, record, seat).map(|guest| guest.id),
            device: guest(table, record, seat).map_or(Device::None, Device::of),
            entered: record.entry(seat).is_some(),
            opened: record.opening(seat).is_some(),
            acked: acks.iter().any(|ack| ack.seat == seat),
            waiting: is_awaited(record, seat),
        });
        let (digests, round) = (record.digests(), record.round());
        Self {
            summary: Summary::of(record),
            roster: digests.roster.map(|digest| digest.to_string()),
            deal: digests.deal.map(|digest| digest.to_string()),
            round: round.map(|round| round.number()),
            round_due: round.map(crate::system::clock::due),
            seats: seats.collect(),
        }
    }
}

impl TableView {
    /// `base` is the server's public address.
    pub(super) fn of(books: &Books<'_>, table: &Table, base: &str) -> Result<Self> {
        let player =
            |guest: &Guest| PlayerView { id: guest.id, name: guest.name.to_string(), device: Device::of(guest) };
        Ok(Self {
            id: table.id.clone(),
            name: table.name.to_string(),
            moderator: books.moderator().to_string(),
            url: format!("{base}/t/{}", table.id),
            open: table.open,
            players: table.guests.iter().map(player).collect(),
            game: books.last(table.name.as_str())?.map(|last| GameView::of(table, &last.game)),
        })
    }
}
