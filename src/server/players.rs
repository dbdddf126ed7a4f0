//! Routes by which players come and go.

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::App;
use super::guard::Origin;
use super::refusal::{Answer, Refused, parse};
use super::views::{Audience, TableView};
use crate::base::keys::{PublicKey, Signature};
use crate::host::Host;
use crate::host::access::Bearer;
use crate::host::lobby::{Newcomer, Visit};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(join))
        .routes(routes!(add_player))
        .routes(routes!(remove_player))
        .routes(routes!(restore_player))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewPlayer {
    name: String,
    /// For the host: your own word for the player, of up to 256 bytes. The same `ref` is the same player.
    #[schema(min_length = 1, max_length = 256)]
    r#ref: Option<String>,
    /// A key token, or hex. Required to join.
    key: Option<String>,
    /// To join: the key's signature in hex on `H("join"; table id, H("bearer"; token))`. It displaces anybody who
    /// joined with your key and no proof.
    #[schema(value_type = Option<String>)]
    proof: Option<Signature>,
    /// For the host: refuse a name that is already there, and any that is a number.
    #[serde(default)]
    new: bool,
}

#[derive(Serialize, ToSchema)]
struct Joined {
    /// The player's id.
    player: u32,
}

impl NewPlayer {
    pub(super) fn newcomer(&self) -> Answer<Newcomer> {
        let key = self.key.as_deref().map(PublicKey::from_typed).transpose()?;
        Ok(Newcomer { name: self.name.parse()?, key, reference: self.r#ref.clone() })
    }
}

/// Join a table (public)
///
/// Make a token of 32 random bytes in hex, keep it, and send it as the bearer token. It is your seat's token from then
/// on. The server stores only its hash, and a repeat with the same token is the same player.
#[utoipa::path(post, path = "/tables/{id}/join", security(("token" = [])), params(("id" = String, Path)), request_body = NewPlayer, responses((status = 200, body = Joined), (status = "default", body = Refused)))]
async fn join(
    State(app): State<App>,
    Path(id): Path<String>,
    Extension(origin): Extension<Origin>,
    bearer: Bearer,
    body: Bytes,
) -> Answer<Json<Joined>> {
    let own = id.clone();
    let join = move |host: Host<'_>| {
        let token = bearer.as_new_token()?;
        let mut table = host.table(&own)?;
        let new: NewPlayer = parse(&body)?;
        let visit = Visit { token, proof: new.proof, address: origin.0.to_string() };
        Ok(Json(Joined { player: host.join(&mut table, new.newcomer()?, &visit)? }))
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
    let add = move |host: Host<'_>| {
        let mut table = host.admit_host(bearer, &own)?;
        let added: NewPlayer = parse(&body)?;
        let add = if added.new { Host::add_new_player } else { Host::add_player };
        Ok(Json(Joined { player: add(host, &mut table, added.newcomer()?)? }))
    };
    app.desk.write(&id, add).await
}

/// Take a player out of the next game (host, or that player)
#[utoipa::path(delete, path = "/tables/{id}/players/{player}", security(("token" = [])), params(("id" = String, Path), ("player" = u32, Path)), responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn remove_player(
    State(app): State<App>,
    Path((id, player)): Path<(String, u32)>,
    bearer: Bearer,
) -> Answer<Json<TableView>> {
    let own = id.clone();
    let remove = move |host: Host<'_>| {
        let (mut table, caller) = host.admit(bearer, &own)?;
        host.remove_player(&mut table, caller, player)?;
        Ok(Json(TableView::of(host, &table, &app.base, Audience::Anybody)?))
    };
    app.desk.write(&id, remove).await
}

/// Undo a removal (host)
#[utoipa::path(post, path = "/tables/{id}/players/{player}/restore", security(("token" = [])), params(("id" = String, Path), ("player" = u32, Path)), responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn restore_player(
    State(app): State<App>,
    Path((id, player)): Path<(String, u32)>,
    bearer: Bearer,
) -> Answer<Json<TableView>> {
    app.change(id, bearer, move |host, table| Ok(host.restore_player(table, player)?)).await
}
