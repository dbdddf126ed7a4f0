//! The only two routes that tell a secret before the reveal.

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::App;
use super::games::At;
use super::public::json_text;
use super::refusal::{Answer, Refused, Turned};
use crate::base::json;
use crate::base::seat::Seat;
use crate::host::Host;
use crate::host::access::Bearer;
use crate::protocol::card::padding;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_card)).routes(routes!(get_draws))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Sight)]
struct SightView {
    label: String,
    seats: Vec<usize>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Card)]
struct CardView {
    seat: usize,
    role: String,
    sight: Vec<SightView>,
    /// The proved card, for a seat whose signed entry is in the roster.
    token: Option<String>,
}

/// Get a seat's card in the latest game (that seat, or the host for a seat with no phone)
#[utoipa::path(get, path = "/tables/{id}/games/{number}/cards/{seat}", security(("token" = [])), params(At, ("seat" = u16, Path)), responses((status = 200, body = CardView), (status = "default", body = Refused)))]
async fn get_card(
    State(app): State<App>,
    Path((id, number, seat)): Path<(String, u64, Seat)>,
    bearer: Bearer,
) -> Answer<Response> {
    let card = move |host: Host<'_>| {
        let (table, caller) = host.admit(bearer, &id)?;
        host.refuse_if_table_handed_over(table.name.as_str())?;
        let hosted = host.game_at(&table, number)?;
        let record = hosted.record();
        caller.require_seat(&table, record, seat)?;
        let view = hosted.game().views()?.into_iter().nth(seat.index()).ok_or(Turned::BadNumberInAddress)?;
        let sight = view.sight().map(|(label, seats)| SightView {
            label: label.to_string(),
            seats: seats.iter().map(|seat| seat.number()).collect(),
        });
        let token = hosted.game().card(seat)?.map(|card| card.to_string());
        let card = CardView { seat: seat.number(), role: view.role().to_string(), sight: sight.collect(), token };

        // Even under TLS a reply's length shows, so spaces bring every card of a game to one length.
        let text = json::write(&card);
        let seats = record.seats().len();
        let length = 1024 + 4 * padding::room(record.terms.setup.as_ref(), seats) + 32 * seats;
        Ok(format!("{text}{}", " ".repeat(text.len().next_multiple_of(length) - text.len())))
    };
    app.desk.read(card).await.map(json_text)
}

#[derive(Serialize, ToSchema)]
#[schema(as = Draw)]
struct DrawView {
    label: String,
    result: Vec<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Draws)]
struct DrawsView {
    draws: Vec<DrawView>,
}

/// Get the draws, such as the first leader (host)
#[utoipa::path(get, path = "/tables/{id}/games/{number}/draws", security(("token" = [])), params(At), responses((status = 200, body = DrawsView), (status = "default", body = Refused)))]
async fn get_draws(State(app): State<App>, Path(at): Path<At>, bearer: Bearer) -> Answer<Json<DrawsView>> {
    let draws = move |host: Host<'_>| {
        let table = host.admit_host(bearer, &at.id)?;
        host.refuse_if_table_handed_over(table.name.as_str())?;
        Ok(host.game_at(&table, at.number)?.game().draws()?)
    };
    let draws = app.desk.read(draws).await?.into_iter().map(|(label, result)| DrawView {
        label: label.to_string(),
        result: result.iter().map(ToString::to_string).collect(),
    });
    Ok(Json(DrawsView { draws: draws.collect() }))
}
