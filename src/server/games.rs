//! Routes for a game's steps. A game is named by its number, which is what makes each step safe to repeat.

use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::App;
use super::access::{Bearer, Caller};
use super::refusal::{Answer, Refusal, Refused, parse};
use super::views::{TableView, is_awaited};
use crate::base::error::{Result, error};
use crate::protocol::beacon::{BeaconSignature, Round};
use crate::protocol::moderator::Game;
use crate::protocol::record::Stage;
use crate::protocol::record::entry::Entry;
use crate::protocol::token::Token;
use crate::system::store::tables::{Sitting, Table};
use crate::system::store::{Books, Stored};
use crate::system::{clock, relay};

pub(super) fn routes() -> OpenApiRouter<App> {
    let steps = [
        routes!(commit),
        routes!(give_tokens),
        routes!(give_nonce),
        routes!(close),
        routes!(deal),
        routes!(reveal),
        routes!(void),
    ];
    steps.into_iter().fold(OpenApiRouter::new(), OpenApiRouter::routes)
}

/// A table, and a game's number at it.
#[derive(Clone, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct At {
    pub(super) id: String,
    pub(super) number: u64,
}

pub(super) fn numbered(books: &Books<'_>, table: &Table, number: u64) -> Answer<Stored> {
    books.numbered(table.name.as_str(), number)?.ok_or_else(|| Refusal::not_found("game"))
}

/// Takes a step, and then every step that an automatic game need no longer wait for.
fn play<T>(
    books: &Books<'_>,
    table: &Table,
    stored: &mut Stored,
    step: impl FnOnce(&mut Game) -> Result<T>,
) -> Answer<T> {
    let commitment = stored.game.record().commitment();
    let auto = table.sitting.as_ref().is_some_and(|sitting| sitting.auto && sitting.commitment == commitment);
    let is_ready = |game: &Game, stage: Stage| {
        let record = game.record();
        auto && record.stage() == stage && !record.seats().any(|(seat, _)| is_awaited(record, seat))
    };
    Ok(books.step(stored, |game| {
        let result = step(game)?;
        // With no keyed seat nobody is awaited, and only the host knows when the nonces are all in.
        if is_ready(game, Stage::Committed) && game.record().terms.keyed().next().is_some() {
            game.close_within(None, None, clock::now()?)?;
        }
        if is_ready(game, Stage::Closed) && game.record().round().is_none() {
            game.deal(None)?;
        }
        Ok(result)
    })?)
}

impl App {
    async fn host_step<B: DeserializeOwned>(
        &self,
        at: At,
        bearer: Bearer,
        body: Bytes,
        step: impl FnOnce(&mut Game, B) -> Result<()> + Send + 'static,
    ) -> Answer<Json<TableView>> {
        self.change(at.id, move |books, id| {
            let table = bearer.hosting(books, id)?;
            let (mut stored, body) = (numbered(books, &table, at.number)?, parse(&body)?);
            play(books, &table, &mut stored, |game| step(game, body)).map(|()| table)
        })
        .await
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Start {
    /// Close once every seat with a key has entered, and deal once every seal is open.
    #[serde(default)]
    auto: bool,
}

/// Commit to the table's next game, with its present line-up and setup (host)
#[utoipa::path(put, path = "/tables/{id}/games/{number}", security(("token" = [])), params(At), request_body = Start, responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn commit(State(app): State<App>, Path(at): Path<At>, bearer: Bearer, body: Bytes) -> Answer<Json<TableView>> {
    app.change(at.id, move |books, id| {
        let mut table = bearer.hosting(books, id)?;
        let Start { auto } = parse(&body)?;
        let next = 1 + books.last(table.name.as_str())?.map_or(0, |last| last.game.record().number());
        if at.number == 0 || at.number > next {
            return Err(error!(Stage, "the table's next game is number {next}").into());
        } else if at.number == next {
            let (seating, options) = table.next_game()?;
            let commitment = books.commit(table.name.as_str(), &seating, options, None)?.game.record().commitment();
            table.sitting = Some(Sitting { commitment, guests: table.guests.clone(), auto });
        }
        Ok(table)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Tokens {
    /// Any text with entries, openings or acks in it.
    text: String,
}

#[derive(Serialize, ToSchema)]
struct Receipts {
    /// A token for each entry.
    receipts: Vec<String>,
    /// The entries' public nonces, as tidied.
    nonces: Vec<String>,
}

/// Takes all of `tokens` or none.
fn take(books: &Books<'_>, table: &Table, stored: &mut Stored, tokens: &[Token]) -> Answer<Json<Receipts>> {
    let taken = play(books, table, stored, |game| {
        tokens.iter().map(|token| Ok(game.take(token)?.1)).collect::<Result<Vec<_>>>()
    })?;
    let receipts = || taken.iter().flatten();
    let nonces = receipts().filter_map(|receipt| receipt.entry.row.offer.nonce()).map(ToString::to_string).collect();
    Ok(Json(Receipts { receipts: receipts().map(ToString::to_string).collect(), nonces }))
}

/// Give entries, openings or acks (that seat, or the host for any)
#[utoipa::path(post, path = "/tables/{id}/games/{number}/tokens", security(("token" = [])), params(At), request_body = Tokens, responses((status = 200, body = Receipts), (status = "default", body = Refused)))]
async fn give_tokens(
    State(app): State<App>,
    Path(at): Path<At>,
    bearer: Bearer,
    body: Bytes,
) -> Answer<Json<Receipts>> {
    let id = at.id.clone();
    let give = move |books: &Books<'_>| {
        let (table, caller) = bearer.at(books, &at.id)?;
        let (mut stored, tokens) = (numbered(books, &table, at.number)?, Token::all(&parse::<Tokens>(&body)?.text)?);
        if caller != Caller::Host {
            // A seat has three things to say in a game. More would only be signatures to check.
            if tokens.len() > 3 {
                return Err(error!(Input, "a seat sends at most three tokens at once").into());
            }
            tokens
                .iter()
                .filter_map(Token::seat)
                .try_for_each(|seat| caller.require_seat(&table, stored.game.record(), seat))?;
        }
        take(books, &table, &mut stored, &tokens)
    };
    app.desk.write(&id, give).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PublicNonce {
    seat: SeatOrName,
    nonce: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(untagged)]
enum SeatOrName {
    Seat(u16),
    Name(String),
}

/// Give the public nonce of a seat that has no key (host)
#[utoipa::path(post, path = "/tables/{id}/games/{number}/nonces", security(("token" = [])), params(At), request_body = PublicNonce, responses((status = 200, body = Receipts), (status = "default", body = Refused)))]
async fn give_nonce(State(app): State<App>, Path(at): Path<At>, bearer: Bearer, body: Bytes) -> Answer<Json<Receipts>> {
    let id = at.id.clone();
    let give = move |books: &Books<'_>| {
        let table = bearer.hosting(books, &at.id)?;
        let (mut stored, PublicNonce { seat, nonce }) = (numbered(books, &table, at.number)?, parse(&body)?);
        let record = stored.game.record();
        let seat = match seat {
            SeatOrName::Seat(number) => number.to_string(),
            SeatOrName::Name(name) => name,
        };
        let entry = Entry::public(record.commitment(), record.find_seat(&seat)?, nonce.parse()?);
        take(books, &table, &mut stored, &[Token::Entry(entry)])
    };
    app.desk.write(&id, give).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Closing {
    /// With a beacon: the seconds that you need to post the roster. The default is 120.
    wait: Option<u32>,
    /// With a beacon: this round.
    #[schema(value_type = Option<u64>)]
    round: Option<Round>,
}

/// Close the roster, without the seats that have not entered (host)
#[utoipa::path(post, path = "/tables/{id}/games/{number}/close", security(("token" = [])), params(At), request_body = Closing, responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn close(State(app): State<App>, Path(at): Path<At>, bearer: Bearer, body: Bytes) -> Answer<Json<TableView>> {
    let close = |game: &mut Game, Closing { wait, round }| {
        game.close_within(round, wait.map(|seconds| Duration::from_secs(seconds.into())), clock::now()?)
    };
    app.host_step(at, bearer, body, close).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Dealing {
    /// The round's signature in hex. Without it the server fetches the round, once it is due.
    #[schema(value_type = Option<String>)]
    beacon_signature: Option<BeaconSignature>,
}

/// Deal, closing first if there is no seal or beacon (host)
#[utoipa::path(post, path = "/tables/{id}/games/{number}/deal", security(("token" = [])), params(At), request_body = Dealing, responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn deal(State(app): State<App>, Path(at): Path<At>, bearer: Bearer, body: Bytes) -> Answer<Json<TableView>> {
    let (own, asked) = (at.clone(), body.clone());
    let awaited = move |books: &Books<'_>| {
        let game = numbered(books, &bearer.hosting(books, &own.id)?, own.number)?.game;
        let given = parse::<Dealing>(&asked)?.beacon_signature.is_some();
        Ok(if given { None } else { game.awaited_round()? })
    };
    let fetched = match app.desk.read(awaited).await? {
        Some(round) if round.is_after(clock::now()?) => {
            return Err(error!(Stage, "round {round} is not due until {}", clock::due(round)).into());
        }
        Some(round) => {
            let relays = app.relays.clone();
            Some(
                tokio::task::spawn_blocking(move || relay::fetch(round, &relays))
                    .await
                    .map_err(|_| error!(System, "the fetch was stopped"))??,
            )
        }
        None => None,
    };
    app.host_step(at, bearer, body, move |game, Dealing { beacon_signature }| game.deal(beacon_signature.or(fetched)))
        .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Revealing {
    #[serde(default)]
    notes: Vec<String>,
}

/// Reveal the secret and the roles (host)
#[utoipa::path(post, path = "/tables/{id}/games/{number}/reveal", security(("token" = [])), params(At), request_body = Revealing, responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn reveal(State(app): State<App>, Path(at): Path<At>, bearer: Bearer, body: Bytes) -> Answer<Json<TableView>> {
    app.host_step(at, bearer, body, |game, Revealing { notes }| {
        game.reveal(notes.iter().map(|note| note.parse()).collect::<Result<_>>()?)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Voiding {
    reason: String,
}

/// Abandon the game in public (host)
#[utoipa::path(post, path = "/tables/{id}/games/{number}/void", security(("token" = [])), params(At), request_body = Voiding, responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn void(State(app): State<App>, Path(at): Path<At>, bearer: Bearer, body: Bytes) -> Answer<Json<TableView>> {
    app.host_step(at, bearer, body, |game, Voiding { reason }| game.void(reason.parse()?)).await
}
