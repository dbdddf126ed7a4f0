//! Routes for a game's steps. A game is named by its number, which is what makes each step safe to repeat.

use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::App;
use super::refusal::{Answer, Refused, parse};
use super::views::TableView;
use crate::base::error::{ErrorKind, Result};
use crate::base::message::message;
use crate::base::secret::Entropy;
use crate::host::access::Bearer;
use crate::host::removals::Redeal;
use crate::host::steps::{self, Taken};
use crate::host::table::Table;
use crate::host::tables::Start;
use crate::host::{Host, Hosted};
use crate::protocol::beacon::{BeaconSignature, Round};
use crate::protocol::record::Record;
use crate::protocol::token::Token;
use crate::system::clock::SystemClock;
use crate::system::copies;

pub(super) fn routes() -> OpenApiRouter<App> {
    let steps = [
        routes!(commit),
        routes!(give_tokens),
        routes!(give_nonce),
        routes!(close),
        routes!(deal),
        routes!(reveal),
        routes!(void),
        routes!(redeal),
    ];
    steps.into_iter().fold(OpenApiRouter::new(), OpenApiRouter::routes)
}

/// A table, and a game's number at it.
#[derive(Clone, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct At {
    pub(super) id: String,
    #[param(minimum = 1)]
    pub(super) number: u64,
}

/// The game, with its public copy: the one that the request brought, or else the file that a command wrote.
pub(super) fn compared(host: Host<'_>, table: &Table, number: u64, published: Option<Record>) -> Answer<Hosted> {
    let mut hosted = host.game_at(table, number)?;
    let filed = || copies::copy_of(hosted.record().commitment(), hosted.file.as_ref()?.as_ref());
    if let Some(published) = published.or_else(filed) {
        hosted.compare_with(published)?;
    }
    Ok(hosted)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Start)]
struct Starting {
    /// Close once every seat with a key has entered, and deal once every seal is open.
    #[serde(default)]
    auto: bool,
    /// The table's `revision` as you saw it. The game is refused if the setup or line-up has changed since.
    revision: Option<u64>,
}

/// Commit to the table's next game, with its present line-up and setup (host)
#[utoipa::path(put, path = "/tables/{id}/games/{number}", security(("token" = [])), params(At), request_body = Starting, responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn commit(State(app): State<App>, Path(at): Path<At>, bearer: Bearer, body: Bytes) -> Answer<Json<TableView>> {
    app.change(at.id, bearer, move |host, table| {
        let Starting { auto, revision } = parse(&body)?;
        Ok(host.start(table, at.number, Start { auto, revision }, Entropy::from_os()?)?)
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

impl Receipts {
    fn of(taken: &[Taken]) -> Json<Self> {
        let receipts = taken.iter().filter_map(|taken| taken.receipt.as_ref());
        let nonces = receipts.clone().filter_map(|receipt| receipt.entry.row.offer.nonce());
        Json(Self {
            receipts: receipts.map(ToString::to_string).collect(),
            nonces: nonces.map(ToString::to_string).collect(),
        })
    }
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
    let give = move |host: Host<'_>| {
        let (table, caller) = host.admit(bearer, &at.id)?;
        let mut hosted = compared(host, &table, at.number, None)?;
        let tokens = Token::all(&parse::<Tokens>(&body)?.text)?;
        Ok(Receipts::of(&host.take_from(caller, &table, &mut hosted, &tokens)?))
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
#[schema(minimum = 1, maximum = 128)]
pub(super) struct SeatNumber(u16);

#[derive(Deserialize, ToSchema)]
#[serde(untagged)]
pub(super) enum SeatOrName {
    Seat(SeatNumber),
    Name(String),
}

impl SeatOrName {
    pub(super) fn typed(self) -> String {
        match self {
            Self::Seat(SeatNumber(number)) => number.to_string(),
            Self::Name(name) => name,
        }
    }
}

/// Give the public nonce of a seat that has no key (host)
#[utoipa::path(post, path = "/tables/{id}/games/{number}/nonces", security(("token" = [])), params(At), request_body = PublicNonce, responses((status = 200, body = Receipts), (status = "default", body = Refused)))]
async fn give_nonce(State(app): State<App>, Path(at): Path<At>, bearer: Bearer, body: Bytes) -> Answer<Json<Receipts>> {
    let id = at.id.clone();
    let give = move |host: Host<'_>| {
        let mut hosted = compared(host, &host.admit_host(bearer, &at.id)?, at.number, None)?;
        let PublicNonce { seat, nonce } = parse(&body)?;
        Ok(Receipts::of(&[host.take_nonce(&mut hosted, &seat.typed(), &nonce)?]))
    };
    app.desk.write(&id, give).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Closing {
    /// With a beacon: the seconds that you need to post the roster. The default is 120.
    wait: Option<u32>,
    /// With a beacon: this round.
    #[schema(value_type = Option<u64>, minimum = 1)]
    round: Option<Round>,
    /// The latest published record. A restored store catches up from it, and signs nothing that leaves out its entries.
    #[schema(value_type = Option<Object>)]
    published: Option<Record>,
}

/// Close the roster, without the seats that have not entered (host)
#[utoipa::path(post, path = "/tables/{id}/games/{number}/close", security(("token" = [])), params(At), request_body = Closing, responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn close(State(app): State<App>, Path(at): Path<At>, bearer: Bearer, body: Bytes) -> Answer<Json<TableView>> {
    app.change(at.id, bearer, move |host, table| {
        let Closing { wait, round, published } = parse(&body)?;
        let wait = wait.map(|seconds| Duration::from_secs(seconds.into()));
        Ok(host.close(&mut compared(host, table, at.number, published)?, round, wait)?)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Dealing {
    /// The round's signature in hex. Without it the server fetches the round, once it is due.
    #[schema(value_type = Option<String>)]
    beacon_signature: Option<BeaconSignature>,
    /// The latest published record. A restored store catches up from it, and signs nothing that leaves out its entries.
    #[schema(value_type = Option<Object>)]
    published: Option<Record>,
}

/// Deal, closing first if there is no seal or beacon (host)
#[utoipa::path(post, path = "/tables/{id}/games/{number}/deal", security(("token" = [])), params(At), request_body = Dealing, responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn deal(State(app): State<App>, Path(at): Path<At>, bearer: Bearer, body: Bytes) -> Answer<Json<TableView>> {
    let mut fetched = None;
    loop {
        let body = body.clone();
        let attempt = app.change_with(at.id.clone(), bearer, move |host, table| {
            let Dealing { beacon_signature, published } = parse(&body)?;
            Ok(host.deal(&mut compared(host, table, at.number, published)?, beacon_signature.or(fetched))?)
        });
        let round = match attempt.await? {
            (table, None) => return Ok(table),
            (_, Some(round)) => round,
        };
        let relays = app.relays.clone();
        let fetch = tokio::task::spawn_blocking(move || steps::fetch(round, &SystemClock, &*relays));
        fetched = Some(fetch.await.map_err(|_| ErrorKind::System.error(message!("fetch-stopped")))??);
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Revealing {
    #[serde(default)]
    notes: Vec<String>,
    /// The latest published record. A restored store catches up from it, and signs nothing that leaves out its entries.
    #[schema(value_type = Option<Object>)]
    published: Option<Record>,
}

/// Reveal the secret and the roles (host)
#[utoipa::path(post, path = "/tables/{id}/games/{number}/reveal", security(("token" = [])), params(At), request_body = Revealing, responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn reveal(State(app): State<App>, Path(at): Path<At>, bearer: Bearer, body: Bytes) -> Answer<Json<TableView>> {
    app.change(at.id, bearer, move |host, table| {
        let Revealing { notes, published } = parse(&body)?;
        let notes = notes.iter().map(|note| note.parse()).collect::<Result<_>>()?;
        Ok(host.reveal(&mut compared(host, table, at.number, published)?, notes)?)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Voiding {
    reason: String,
    /// Show a closed setup, which otherwise stays closed to be dealt again.
    #[serde(default)]
    show_setup: bool,
    /// The latest published record. A restored store catches up from it, and signs nothing that leaves out its entries.
    #[schema(value_type = Option<Object>)]
    published: Option<Record>,
}

/// Abandon the game in public (host)
#[utoipa::path(post, path = "/tables/{id}/games/{number}/void", security(("token" = [])), params(At), request_body = Voiding, responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn void(State(app): State<App>, Path(at): Path<At>, bearer: Bearer, body: Bytes) -> Answer<Json<TableView>> {
    app.change(at.id, bearer, move |host, table| {
        let Voiding { reason, show_setup, published } = parse(&body)?;
        Ok(host.void(&mut compared(host, table, at.number, published)?, reason.parse()?, show_setup)?)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Redealing {
    reason: String,
    /// Players' ids to take out of the line-up.
    #[serde(default)]
    without: Vec<u32>,
    /// As for a new game.
    #[serde(default)]
    auto: bool,
    /// As for a new game.
    revision: Option<u64>,
}

/// Void the game, leave players out and commit to the next: all of it, or nothing (host)
#[utoipa::path(post, path = "/tables/{id}/games/{number}/redeal", security(("token" = [])), params(At), request_body = Redealing, responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn redeal(State(app): State<App>, Path(at): Path<At>, bearer: Bearer, body: Bytes) -> Answer<Json<TableView>> {
    app.change(at.id, bearer, move |host, table| {
        let Redealing { reason, without, auto, revision } = parse(&body)?;
        let mut hosted = compared(host, table, at.number, None)?;
        let redeal = Redeal { reason: reason.parse()?, without, start: Start { auto, revision } };
        Ok(host.redeal(table, &mut hosted, redeal, Entropy::from_os()?)?)
    })
    .await
}
