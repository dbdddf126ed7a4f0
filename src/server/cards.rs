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
use crate::base::error::ensure;
use crate::base::json;
use crate::base::seat::Seat;
use crate::base::text::Text;
use crate::host::access::{self, Bearer, Caller, Denied};
use crate::host::notices::Look;
use crate::host::play::{Handout, Sheet, SheetRow};
use crate::host::{Host, Hosted};
use crate::protocol::card::padding;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_card))
        .routes(routes!(show_card))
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

/// A seat's card as JSON, with its token if it is `proved`.
fn card_text(hosted: &Hosted, seat: Seat, proved: bool) -> Answer<String> {
    let Handout { view, card, .. } = hosted.handouts(Some(seat))?.pop().ok_or(Turned::BadNumberInAddress)?;
    let sight = view.sight().map(|(label, seats)| SightView {
        label: label.to_string(),
        seats: seats.iter().map(|seat| seat.number()).collect(),
    });
    let setup = hosted.game().setup();
    let (text, team) = setup.role_text(view.role()).map_or((None, None), |said| (said.text, said.team));
    let token = card.filter(|_| proved).map(|card| card.to_string());
    let card =
        CardView { seat: seat.number(), role: view.role().to_string(), sight: sight.collect(), token, text, team };

    // Even under TLS a reply's length shows, so spaces bring every card of a game to one length.
    let text = json::write(&card);
    let record = hosted.record();
    let seats = record.seats().len();
    // Rounded up, or a closed setup would show how long its notes are.
    let notes = json::write(&setup.notes).len().next_power_of_two().max(16_384);
    let length = 1024 + notes + 4 * padding::room(record.terms.setup.as_ref(), seats) + 32 * seats;
    Ok(format!("{text}{}", " ".repeat(text.len().next_multiple_of(length) - text.len())))
}

impl App {
    /// Lets the host see a secret once the table has been told so.
    async fn look<T: Send + 'static>(
        &self,
        At { id, number }: At,
        bearer: Bearer,
        look: Look,
        read: impl FnOnce(&Hosted) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let own = id.clone();
        let look = move |host: Host<'_>| {
            let hosted = host.game_with_secrets(&host.admit_host(bearer, &own)?, number)?;
            host.announce_look(&hosted, look)?;
            read(&hosted)
        };
        self.desk.write(&id, look).await
    }

    /// Reads what belongs to one seat, for whoever acts for it. `read` is told whether that is the key's holder.
    async fn for_seat<T: Send + 'static>(
        &self,
        (id, number, seat): (String, u64, Seat),
        bearer: Bearer,
        read: impl FnOnce(&Hosted, bool) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let own = id.clone();
        let read = move |host: Host<'_>| {
            let (table, caller) = host.admit(bearer, &own)?;
            let hosted = host.game_with_secrets(&table, number)?;
            caller.require_seat(&table, hosted.game(), seat)?;
            let is_told = table.guest(hosted.record(), seat).is_some_and(|guest| guest.told);
            Ok((caller, read(&hosted, !is_told)?))
        };
        // A phone's own card waits for no transaction.
        let (caller, secret) = self.desk.read(read).await?;
        if caller == Caller::Host {
            self.look(At { id, number }, bearer, Look::Card(seat), |_| Ok(())).await?;
        }
        Ok(secret)
    }
}

/// Get a seat's card in the latest game (that seat, or the host for a seat with no phone, and then the table is told)
#[utoipa::path(get, path = "/tables/{id}/games/{number}/cards/{seat}", security(("token" = [])), params(At, ("seat" = u16, Path)), responses((status = 200, body = CardView), (status = "default", body = Refused)))]
async fn get_card(State(app): State<App>, Path(path): Path<(String, u64, Seat)>, bearer: Bearer) -> Answer<Response> {
    let seat = path.2;
    app.for_seat(path, bearer, move |hosted, has_key| card_text(hosted, seat, has_key)).await.map(json_text)
}

/// Show any seat's role on the host's device, as for a dead phone. The table is told (host)
#[utoipa::path(post, path = "/tables/{id}/games/{number}/cards/{seat}/show", security(("token" = [])), params(At, ("seat" = u16, Path)), responses((status = 200, body = CardView), (status = "default", body = Refused)))]
async fn show_card(
    State(app): State<App>,
    Path((id, number, seat)): Path<(String, u64, Seat)>,
    bearer: Bearer,
) -> Answer<Response> {
    let card = move |hosted: &Hosted| card_text(hosted, seat, false);
    app.look(At { id, number }, bearer, Look::Card(seat), card).await.map(json_text)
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
    Path(path): Path<(String, u64, Seat)>,
    bearer: Bearer,
) -> Answer<Json<BlindView>> {
    let seat = path.2;
    let card = app
        .for_seat(path, bearer, move |hosted, has_key| {
            ensure!(has_key, access::Refused::from(Denied::OwnSeatOnly));
            Ok(hosted.blind_card(seat)?)
        })
        .await?;
    Ok(Json(BlindView { seat: seat.number(), token: card.to_string() }))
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

/// Get the true deal: every role, the spare cards and the draws. The table is told (host)
#[utoipa::path(get, path = "/tables/{id}/games/{number}/sheet", security(("token" = [])), params(At), responses((status = 200, body = SheetView), (status = "default", body = Refused)))]
async fn get_sheet(State(app): State<App>, Path(at): Path<At>, bearer: Bearer) -> Answer<Json<SheetView>> {
    let Sheet { seats, spare, draws } = app.look(at, bearer, Look::Sheet, |hosted| Ok(hosted.sheet()?)).await?;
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
