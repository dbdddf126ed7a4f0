//! The only two routes that tell a secret before the reveal.

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::App;
use super::access::Bearer;
use super::games::{At, numbered};
use super::public::json_text;
use super::refusal::{Answer, Refusal, Refused};
use crate::base::json;
use crate::base::seat::Seat;
use crate::protocol::card::padding;
use crate::system::store::Books;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_card)).routes(routes!(get_draws))
}

#[derive(Serialize, ToSchema)]
struct Sight {
    label: String,
    seats: Vec<usize>,
}

#[derive(Serialize, ToSchema)]
struct Card {
    seat: usize,
    role: String,
    sight: Vec<Sight>,
    /// The proved card, for a seat whose signed entry is in the roster.
    token: Option<String>,
}

/// Get a seat's card in the latest game (that seat, or the host for a seat with no phone)
#[utoipa::path(get, path = "/tables/{id}/games/{number}/cards/{seat}", security(("token" = [])), params(At, ("seat" = u16, Path)), responses((status = 200, body = Card), (status = "default", body = Refused)))]
async fn get_card(
    State(app): State<App>,
    Path((id, number, seat)): Path<(String, u64, Seat)>,
    bearer: Bearer,
) -> Answer<Response> {
    let card = move |books: &Books<'_>| {
        let (table, caller) = bearer.at(books, &id)?;
        let game = numbered(books, &table, number)?.game;
        caller.require_seat(&table, game.record(), seat)?;
        let view = game.views()?.into_iter().nth(seat.index()).ok_or_else(|| Refusal::not_found("seat"))?;
        let sight = view.sight().map(|(label, seats)| Sight {
            label: label.to_string(),
            seats: seats.iter().map(|seat| seat.number()).collect(),
        });
        let token = game.card(seat)?.map(|card| card.to_string());
        let card = Card { seat: seat.number(), role: view.role().to_string(), sight: sight.collect(), token };

        // Even under TLS a reply's length shows, so spaces bring every card of a game to one length.
        let (text, seats) = (json::write(&card), game.record().seats().len());
        let length = 1024 + 4 * padding::room(game.record().terms.setup.as_ref(), seats) + 32 * seats;
        Ok(format!("{text}{}", " ".repeat(text.len().next_multiple_of(length) - text.len())))
    };
    app.desk.read(card).await.map(json_text)
}

#[derive(Serialize, ToSchema)]
struct Draw {
    label: String,
    result: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct Draws {
    draws: Vec<Draw>,
}

/// Get the draws, such as the first leader (host)
#[utoipa::path(get, path = "/tables/{id}/games/{number}/draws", security(("token" = [])), params(At), responses((status = 200, body = Draws), (status = "default", body = Refused)))]
async fn get_draws(State(app): State<App>, Path(at): Path<At>, bearer: Bearer) -> Answer<Json<Draws>> {
    let draws = app
        .desk
        .read(move |books| Ok(numbered(books, &bearer.hosting(books, &at.id)?, at.number)?.game.draws()?))
        .await?;
    let draws = draws.into_iter().map(|(label, result)| Draw {
        label: label.to_string(),
        result: result.iter().map(ToString::to_string).collect(),
    });
    Ok(Json(Draws { draws: draws.collect() }))
}
