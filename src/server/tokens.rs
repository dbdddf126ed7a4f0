//! Routes for tokens that host one table.

use axum::Json;
use axum::extract::{Path, State};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::App;
use super::refusal::{Answer, Refused};
use crate::base::secret::Entropy;
use crate::host::Host;
use crate::host::access::Bearer;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(make_token, list_tokens)).routes(routes!(revoke_token))
}

#[derive(Serialize, ToSchema)]
struct TableToken {
    /// By which to revoke it.
    id: String,
    /// It is shown only now.
    token: String,
    /// The link that opens this table as its host.
    url: String,
}

/// Make a token that hosts this table and no other. A repeat makes another (the server's host)
#[utoipa::path(post, path = "/tables/{id}/tokens", security(("token" = [])), params(("id" = String, Path)), responses((status = 200, body = TableToken), (status = "default", body = Refused)))]
async fn make_token(State(app): State<App>, Path(id): Path<String>, bearer: Bearer) -> Answer<Json<TableToken>> {
    let own = id.clone();
    let make = move |host: Host<'_>| {
        host.require_host(bearer)?;
        let (id, token) = host.new_table_token(&host.table(&own)?, Entropy::from_os()?)?;
        Ok(Json(TableToken { id, url: format!("{}/t/{own}#host={token}", app.base), token }))
    };
    app.desk.write(&id, make).await
}

#[derive(Serialize, ToSchema)]
struct TableTokens {
    /// Their ids, oldest first.
    tokens: Vec<String>,
}

/// List a table's tokens (the server's host)
#[utoipa::path(get, path = "/tables/{id}/tokens", security(("token" = [])), params(("id" = String, Path)), responses((status = 200, body = TableTokens), (status = "default", body = Refused)))]
async fn list_tokens(State(app): State<App>, Path(id): Path<String>, bearer: Bearer) -> Answer<Json<TableTokens>> {
    let list = move |host: Host<'_>| {
        host.require_host(bearer)?;
        Ok(Json(TableTokens { tokens: host.table_tokens(&host.table(&id)?)? }))
    };
    app.desk.read(list).await
}

/// Revoke a table's token, by its id or by itself, and list those that are left (the server's host)
#[utoipa::path(delete, path = "/tables/{id}/tokens/{token}", security(("token" = [])), params(("id" = String, Path), ("token" = String, Path)), responses((status = 200, body = TableTokens), (status = "default", body = Refused)))]
async fn revoke_token(
    State(app): State<App>,
    Path((id, token)): Path<(String, String)>,
    bearer: Bearer,
) -> Answer<Json<TableTokens>> {
    let own = id.clone();
    let revoke = move |host: Host<'_>| {
        host.require_host(bearer)?;
        let table = host.table(&own)?;
        host.revoke_table_token(&table, &token)?;
        Ok(Json(TableTokens { tokens: host.table_tokens(&table)? }))
    };
    app.desk.write(&id, revoke).await
}
