//! Routes for what happens during play: flips and replacements.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::App;
use super::games::{At, SeatOrName, compared};
use super::refusal::{Answer, Refused, parse};
use super::views::TableView;
use crate::host::Host;
use crate::host::access::Bearer;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(flip)).routes(routes!(replace))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Flipping {
    seat: SeatOrName,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Flip)]
struct FlipView {
    seat: usize,
    /// The true role, as the reveal will have it.
    role: String,
    /// For posting in public. In private hands it would prove the role.
    token: String,
}

/// Sign the true role of a player who is out, and show it to the table (host)
#[utoipa::path(post, path = "/tables/{id}/games/{number}/flip", security(("token" = [])), params(At), request_body = Flipping, responses((status = 200, body = FlipView), (status = "default", body = Refused)))]
async fn flip(State(app): State<App>, Path(at): Path<At>, bearer: Bearer, body: Bytes) -> Answer<Json<FlipView>> {
    let id = at.id.clone();
    let flip = move |host: Host<'_>| {
        let mut hosted = compared(host, &host.admit_host(bearer, &at.id)?, at.number, None)?;
        let flip = host.flip(&mut hosted, &parse::<Flipping>(&body)?.seat.typed())?;
        Ok(Json(FlipView { seat: flip.seat().number(), role: flip.role().to_string(), token: flip.to_string() }))
    };
    app.desk.write(&id, flip).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Replacing {
    seat: SeatOrName,
    /// The newcomer.
    name: String,
}

/// Give a seat to a newcomer for the rest of this game. The line-up for the next does not change (host)
#[utoipa::path(post, path = "/tables/{id}/games/{number}/replace", security(("token" = [])), params(At), request_body = Replacing, responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn replace(State(app): State<App>, Path(at): Path<At>, bearer: Bearer, body: Bytes) -> Answer<Json<TableView>> {
    app.change(at.id, bearer, move |host, table| {
        let Replacing { seat, name } = parse(&body)?;
        host.replace(&mut compared(host, table, at.number, None)?, &seat.typed(), name.parse()?)?;
        Ok(())
    })
    .await
}
