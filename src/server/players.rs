//! Routes by which players come and go.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::App;
use super::access::{Bearer, Caller, find, unauthorized};
use super::refusal::{Answer, Refusal, Refused, parse};
use super::views::TableView;
use crate::base::digest::Digest;
use crate::base::error::error;
use crate::base::keys::PublicKey;
use crate::base::text::{Text, names};
use crate::protocol::record::terms::seat_number;
use crate::system::store::Books;
use crate::system::store::tables::{Guest, Table};

const MAX_GUESTS: usize = 128;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(join)).routes(routes!(add_player)).routes(routes!(remove_player))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewPlayer {
    name: String,
    /// A key token, or hex. Required to join.
    key: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Joined {
    /// The player's id.
    player: u32,
}

/// Adds a player, or updates the one that `token`, or with no token the name, already stands for.
fn seat(books: &Books<'_>, mut table: Table, new: &NewPlayer, token: Option<Digest>) -> Answer<Json<Joined>> {
    let (name, key): (Text, _) = (new.name.parse()?, new.key.as_deref().map(PublicKey::from_typed).transpose()?);
    let is_same = |guest: &Guest| guest.token == token && (token.is_some() || guest.name == name);
    let at = table.guests.iter().position(is_same).unwrap_or(table.guests.len());
    let others = || table.guests.iter().filter(|guest| !is_same(guest));
    if at == MAX_GUESTS {
        return Err(Refusal::conflict("full", format!("the table has its limit of {MAX_GUESTS} players")));
    } else if at == table.guests.len() && token.is_some() && !table.open {
        return Err(Refusal::conflict("not_open", "the host has closed this table to new players"));
    } else if key.is_some_and(|key| key == books.moderator() || others().any(|guest| guest.key == Some(key))) {
        return Err(error!(Conflict, "somebody at this table already has that key").into());
    } else if token.is_some() && seat_number(name.as_str()).is_some_and(|number| number <= MAX_GUESTS) {
        return Err(error!(Input, "\"{name}\" would be taken for a seat's number: use a name").into());
    } else if names::refuse_look_alikes(
        &others().map(|guest| guest.name.clone()).chain([name.clone()]).collect::<Vec<Text>>(),
    )
    .is_err()
    {
        return Err(Refusal::conflict(
            "name_taken",
            format!("somebody at this table has a name that looks like \"{name}\""),
        ));
    }
    // A player who left during a game and comes back is still the one who holds that seat.
    let mut seated = table
        .sitting
        .iter()
        .flat_map(|sitting| &sitting.guests)
        .filter(|guest| token.is_some() && guest.token == token);
    let id = table.guests.get(at).or(seated.next()).map_or(table.last_id.saturating_add(1), |guest| guest.id);
    table.last_id = table.last_id.max(id);
    table.guests.splice(at..table.guests.len().min(at + 1), [Guest { id, name, key, token }]);
    books.save_table(&table)?;
    Ok(Json(Joined { player: id }))
}

/// Join a table (public)
///
/// Make a token of 32 random bytes in hex, keep it, and send it as the bearer token. It is your seat's token from then
/// on. The server stores only its hash, and a repeat with the same token is the same player.
#[utoipa::path(post, path = "/tables/{id}/join", security(("token" = [])), params(("id" = String, Path)), request_body = NewPlayer, responses((status = 200, body = Joined), (status = "default", body = Refused)))]
async fn join(State(app): State<App>, Path(id): Path<String>, bearer: Bearer, body: Bytes) -> Answer<Json<Joined>> {
    let (own, token) = (id.clone(), bearer.0.ok_or_else(|| unauthorized("a new, random, 64-digit hex"))?);
    let join = move |books: &Books<'_>| {
        let (table, new): (Table, NewPlayer) = (find(books, &own)?, parse(&body)?);
        if new.key.is_none() || books.is_host(token)? {
            return Err(error!(Input, "to join, give a key and a token of your own").into());
        }
        seat(books, table, &new, Some(token))
    };
    app.desk.write(&id, join).await
}

/// Add somebody who has no phone, or with a key one who will exchange tokens (host)
#[utoipa::path(post, path = "/tables/{id}/players", security(("token" = [])), params(("id" = String, Path)), request_body = NewPlayer, responses((status = 200, body = Joined), (status = "default", body = Refused)))]
async fn add_player(
    State(app): State<App>,
    Path(id): Path<String>,
    bearer: Bearer,
    body: Bytes,
) -> Answer<Json<Joined>> {
    let own = id.clone();
    app.desk.write(&id, move |books| seat(books, bearer.hosting(books, &own)?, &parse(&body)?, None)).await
}

/// Take a player out of the next game (host, or that player)
#[utoipa::path(delete, path = "/tables/{id}/players/{player}", security(("token" = [])), params(("id" = String, Path), ("player" = u32, Path)), responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn remove_player(
    State(app): State<App>,
    Path((id, player)): Path<(String, u32)>,
    bearer: Bearer,
) -> Answer<Json<TableView>> {
    app.change(id, move |books, id| {
        let (mut table, caller) = bearer.at(books, id)?;
        if caller != Caller::Host && caller != Caller::Player(player) {
            return Err(Refusal::forbidden("only the host can remove another player"));
        }
        table.guests.retain(|guest| guest.id != player);
        Ok(table)
    })
    .await
}
