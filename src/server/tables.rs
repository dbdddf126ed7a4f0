//! Routes that make and arrange tables.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::App;
use super::access::{Bearer, Caller, find, guest};
use super::refusal::{Answer, Refusal, Refused, parse};
use super::views::TableView;
use crate::base::error::{Result, error};
use crate::base::lang::Lang;
use crate::base::secret::Entropy;
use crate::base::text::Text;
use crate::host::options::{Options, Seating, Source};
use crate::system::store::Books;
use crate::system::store::tables::Table;

const MAX_TABLES: u32 = 1000;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_tables, create_table))
        .routes(routes!(get_table, arrange_table, delete_table))
        .routes(routes!(who_am_i))
}

impl App {
    /// Runs `work`, which returns the table that it changed, and answers with that table's view.
    pub(super) async fn change(
        &self,
        id: String,
        work: impl FnOnce(&Books<'_>, &str) -> Answer<Table> + Send + 'static,
    ) -> Answer<Json<TableView>> {
        let (base, own) = (self.base.clone(), id.clone());
        let changed = move |books: &Books<'_>| {
            let table = work(books, &own)?;
            books.save_table(&table)?;
            Ok(Json(TableView::of(books, &table, &base)?))
        };
        self.desk.write(&id, changed).await
    }
}

impl Table {
    /// What the next game would be dealt from.
    pub(super) fn next_game(&self) -> Result<(Seating, &Options)> {
        let options = self.options.as_ref().ok_or_else(|| error!(Input, "the table has no setup yet"))?;
        Ok((self.guests.iter().map(|guest| (guest.name.to_string(), guest.key)).collect(), options))
    }
}

#[derive(Serialize, ToSchema)]
struct Listed {
    id: String,
    name: String,
}

#[derive(Serialize, ToSchema)]
struct Tables {
    tables: Vec<Listed>,
}

/// List the tables (host)
#[utoipa::path(get, path = "/tables", security(("token" = [])), responses((status = 200, body = Tables), (status = "default", body = Refused)))]
async fn list_tables(State(app): State<App>, bearer: Bearer) -> Answer<Json<Tables>> {
    let tables = app.desk.read(move |books| bearer.require_host(books).and_then(|()| Ok(books.tables()?))).await?;
    Ok(Json(Tables { tables: tables.into_iter().map(|(id, name)| Listed { id, name }).collect() }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewTable {
    name: String,
}

/// Make a table, or get the one with this name (host)
#[utoipa::path(post, path = "/tables", security(("token" = [])), request_body = NewTable, responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn create_table(State(app): State<App>, bearer: Bearer, body: Bytes) -> Answer<Json<TableView>> {
    let fresh = Entropy::from_os()?.derive("table").expose_hex()[..24].to_owned();
    app.change(fresh, move |books, id| {
        bearer.require_host(books)?;
        let name: Text = parse::<NewTable>(&body)?.name.parse()?;
        if let Some(table) = books.table_named(&name)? {
            return Ok(table);
        } else if books.table_count()? >= MAX_TABLES {
            return Err(Refusal::conflict(
                "full",
                format!("the server has its limit of {MAX_TABLES} tables: delete one"),
            ));
        }
        let name = books.last(name.as_str())?.map_or(name, |last| last.game.record().table().clone());
        Ok(Table { id: id.to_owned(), name, open: true, options: None, guests: Vec::new(), last_id: 0, sitting: None })
    })
    .await
}

/// Get a table and its latest game (public)
#[utoipa::path(get, path = "/tables/{id}", params(("id" = String, Path)), responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn get_table(State(app): State<App>, Path(id): Path<String>) -> Answer<Json<TableView>> {
    let base = app.base.clone();
    app.desk.read(move |books| Ok(Json(TableView::of(books, &find(books, &id)?, &base)?))).await
}

/// The roles of a table's games: exactly one of `preset`, `roles` and `file`.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
struct Setup {
    #[serde(skip_serializing_if = "Option::is_none")]
    preset: Option<String>,
    /// Counts, such as `wolf=2,villager=rest`.
    #[serde(skip_serializing_if = "Option::is_none")]
    roles: Option<String>,
    /// A setup file's text.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    /// Optional roles to put in.
    with: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spare: Option<usize>,
    closed: bool,
    beacon: bool,
    notes: Vec<String>,
    /// `en` or `zh`, for a preset's role names.
    #[schema(value_type = String)]
    lang: Lang,
}

impl Setup {
    fn options(self) -> Result<Options> {
        let source = match (self.preset, self.roles, self.file) {
            (Some(name), None, None) => Source::Preset(name),
            (None, Some(counts), None) => Source::Roles(counts),
            (None, None, Some(text)) => Source::File(text),
            _ => return Err(error!(Input, "a setup has exactly one of \"preset\", \"roles\" and \"file\"")),
        };
        let notes = self.notes.iter().map(|note| note.parse()).collect::<Result<_>>()?;
        let options = Options {
            source,
            with: self.with,
            spare: self.spare,
            closed: self.closed,
            beacon: self.beacon,
            notes,
            lang: self.lang,
        };
        options.recipe().map(|_| options)
    }

    fn of(Options { source, with, spare, closed, beacon, notes, lang }: Options) -> Self {
        let setup = Self {
            with,
            spare,
            closed,
            beacon,
            notes: notes.iter().map(ToString::to_string).collect(),
            lang,
            ..Self::default()
        };
        match source {
            Source::Preset(name) => Self { preset: Some(name), ..setup },
            Source::Roles(counts) => Self { roles: Some(counts), ..setup },
            Source::File(text) => Self { file: Some(text), ..setup },
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Arrangement {
    setup: Option<Setup>,
    /// Players' ids in seat order. Any that are left out follow them.
    order: Option<Vec<u32>>,
    open: Option<bool>,
}

/// Change the setup, the seat order or whether players may join, for the next game (host)
#[utoipa::path(patch, path = "/tables/{id}", security(("token" = [])), params(("id" = String, Path)), request_body = Arrangement, responses((status = 200, body = TableView), (status = "default", body = Refused)))]
async fn arrange_table(
    State(app): State<App>,
    Path(id): Path<String>,
    bearer: Bearer,
    body: Bytes,
) -> Answer<Json<TableView>> {
    app.change(id, move |books, id| {
        let mut table = bearer.hosting(books, id)?;
        let Arrangement { setup, order, open } = parse(&body)?;
        table.options = setup.map(Setup::options).transpose()?.or(table.options);
        table.open = open.unwrap_or(table.open);
        let order = order.unwrap_or_default();
        table.guests.sort_by_cached_key(|guest| order.iter().position(|&id| id == guest.id).unwrap_or(usize::MAX));
        Ok(table)
    })
    .await
}

#[derive(Serialize, ToSchema)]
pub(super) struct Done {}

/// Delete a table's link and line-up. Its games stay in the store (host)
#[utoipa::path(delete, path = "/tables/{id}", security(("token" = [])), params(("id" = String, Path)), responses((status = 200, body = Done), (status = "default", body = Refused)))]
async fn delete_table(State(app): State<App>, Path(id): Path<String>, bearer: Bearer) -> Answer<Json<Done>> {
    let own = id.clone();
    let delete = move |books: &Books<'_>| {
        bearer.require_host(books)?;
        let last = books.table(&own)?.map(|table| books.last(table.name.as_str())).transpose()?.flatten();
        if last.is_some_and(|last| !last.game.record().has_ended()) {
            return Err(error!(Stage, "the table's game is still open: reveal or void it first").into());
        }
        Ok(books.delete_table(&own).map(|()| Json(Done {}))?)
    };
    app.desk.write(&id, delete).await
}

#[derive(Serialize, ToSchema)]
struct Me {
    host: bool,
    /// Your id in the line-up.
    player: Option<u32>,
    /// Your seat in the latest game.
    seat: Option<usize>,
    /// For the host only, since a closed setup is a secret.
    setup: Option<Setup>,
    /// For the host only: why the next game cannot be dealt as things stand.
    problem: Option<String>,
}

/// Learn what your token is at this table (host or seat)
#[utoipa::path(get, path = "/tables/{id}/me", security(("token" = [])), params(("id" = String, Path)), responses((status = 200, body = Me), (status = "default", body = Refused)))]
async fn who_am_i(State(app): State<App>, Path(id): Path<String>, bearer: Bearer) -> Answer<Json<Me>> {
    let me = move |books: &Books<'_>| match bearer.at(books, &id)? {
        (table, Caller::Host) => {
            let plan = table.next_game().and_then(|(seating, options)| options.plan(table.name.as_str(), &seating));
            let problem = plan.err().map(|error| error.to_string());
            Ok(Me { host: true, player: None, seat: None, setup: table.options.map(Setup::of), problem })
        }
        (table, Caller::Player(id)) => {
            let last = books.last(table.name.as_str())?;
            let record = last.as_ref().map(|last| last.game.record());
            let seat = record.and_then(|record| {
                record.seats().find(|&(seat, _)| guest(&table, record, seat).is_some_and(|guest| guest.id == id))
            });
            let player = table.guests.iter().any(|guest| guest.id == id).then_some(id);
            Ok(Me { host: false, player, seat: seat.map(|(seat, _)| seat.number()), setup: None, problem: None })
        }
    };
    app.desk.read(me).await.map(Json)
}
