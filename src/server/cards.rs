//! The only routes that tell a secret before the reveal.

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
use crate::base::text::Text;
use crate::host::Host;
use crate::host::access::Bearer;
use crate::host::play::{Handout, Sheet, SheetRow};
use crate::protocol::card::padding;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_card))
        .routes(routes!(get_blind_card))
        .routes(routes!(get_sheet))
        .routes(routes!(get_draws))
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
    /// The setup's text for this role. In a closed setup it is outside the card, and unproved.
    text: Option<String>,
    team: Option<String>,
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
        let hosted = host.game_with_secrets(&table, number)?;
        let record = hosted.record();
        caller.require_seat(&table, hosted.game(), seat)?;
        let Handout { view, card, .. } = hosted.handouts(Some(seat))?.pop().ok_or(Turned::BadNumberInAddress)?;
        let sight = view.sight().map(|(label, seats)| SightView {
            label: label.to_string(),
            seats: seats.iter().map(|seat| seat.number()).collect(),
        });
        let setup = hosted.game().setup();
        let (text, team) = setup.role_text(view.role()).map_or((None, None), |said| (said.text, said.team));
        let token = card.map(|card| card.to_string());
        let card =
            CardView { seat: seat.number(), role: view.role().to_string(), sight: sight.collect(), token, text, team };

        // Even under TLS a reply's length shows, so spaces bring every card of a game to one length.
        let text = json::write(&card);
        let seats = record.seats().len();
        // Rounded up, or a closed setup would show how long its notes are.
        let notes = json::write(&setup.notes).len().next_power_of_two().max(16_384);
        let length = 1024 + notes + 4 * padding::room(record.terms.setup.as_ref(), seats) + 32 * seats;
        Ok(format!("{text}{}", " ".repeat(text.len().next_multiple_of(length) - text.len())))
    };
    app.desk.read(card).await.map(json_text)
}

#[derive(Serialize, ToSchema)]
#[schema(as = BlindCard)]
struct BlindView {
    seat: usize,
    token: String,
}

/// Get a seat's proved card without its role, for a host who also plays (as for the card)
#[utoipa::path(get, path = "/tables/{id}/games/{number}/cards/{seat}/token", security(("token" = [])), params(At, ("seat" = u16, Path)), responses((status = 200, body = BlindView), (status = "default", body = Refused)))]
async fn get_blind_card(
    State(app): State<App>,
    Path((id, number, seat)): Path<(String, u64, Seat)>,
    bearer: Bearer,
) -> Answer<Json<BlindView>> {
    let card = move |host: Host<'_>| {
        let (table, caller) = host.admit(bearer, &id)?;
        let hosted = host.game_with_secrets(&table, number)?;
        caller.require_seat(&table, hosted.game(), seat)?;
        Ok(Json(BlindView { seat: seat.number(), token: hosted.blind_card(seat)?.to_string() }))
    };
    app.desk.read(card).await
}

#[derive(Serialize, ToSchema)]
#[schema(as = Draw)]
struct DrawView {
    label: String,
    result: Vec<String>,
}

impl DrawView {
    fn of((label, result): (Text, Vec<Text>)) -> Self {
        Self { label: label.to_string(), result: result.iter().map(ToString::to_string).collect() }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Draws)]
struct DrawsView {
    draws: Vec<DrawView>,
}

/// Get the draws, such as the first leader (host)
#[utoipa::path(get, path = "/tables/{id}/games/{number}/draws", security(("token" = [])), params(At), responses((status = 200, body = DrawsView), (status = "default", body = Refused)))]
async fn get_draws(State(app): State<App>, Path(at): Path<At>, bearer: Bearer) -> Answer<Json<DrawsView>> {
    let draws = app
        .desk
        .read(move |host| Ok(host.game_with_secrets(&host.admit_host(bearer, &at.id)?, at.number)?.game().draws()?))
        .await?;
    Ok(Json(DrawsView { draws: draws.into_iter().map(DrawView::of).collect() }))
}

#[derive(Serialize, ToSchema)]
#[schema(as = SheetSeat)]
struct RowView {
    seat: usize,
    name: String,
    /// The true role.
    role: String,
    /// What a masked seat is told that it is.
    shown_as: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Sheet)]
struct SheetView {
    seats: Vec<RowView>,
    /// The cards that nobody was dealt, in order.
    spare: Vec<String>,
    draws: Vec<DrawView>,
}

/// Get the true deal: every role, the spare cards and the draws (host)
#[utoipa::path(get, path = "/tables/{id}/games/{number}/sheet", security(("token" = [])), params(At), responses((status = 200, body = SheetView), (status = "default", body = Refused)))]
async fn get_sheet(State(app): State<App>, Path(at): Path<At>, bearer: Bearer) -> Answer<Json<SheetView>> {
    let sheet =
        move |host: Host<'_>| Ok(host.game_with_secrets(&host.admit_host(bearer, &at.id)?, at.number)?.sheet()?);
    let Sheet { seats, spare, draws } = app.desk.read(sheet).await?;
    let row = |SheetRow { seat, name, role, shown_as }: SheetRow| RowView {
        seat: seat.number(),
        name,
        role: role.to_string(),
        shown_as: shown_as.map(|shown| shown.to_string()),
    };
    Ok(Json(SheetView {
        seats: seats.into_iter().map(row).collect(),
        spare: spare.iter().map(ToString::to_string).collect(),
        draws: draws.into_iter().map(DrawView::of).collect(),
    }))
}
