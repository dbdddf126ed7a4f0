//! `fairseat serve`: tables over HTTP, on the same store and the same steps as the command line (docs/serve.md).

mod access;
mod cards;
mod desk;
mod games;
mod guard;
mod listen;
mod log;
mod play;
mod players;
mod public;
mod refusal;
mod seats;
mod signals;
mod tables;
mod views;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::http::{Uri, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Router, middleware};
use tokio::sync::watch;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa_axum::router::OpenApiRouter;

use crate::base::error::{Result, problems};
use crate::base::secret::Entropy;
use crate::system::pages::Page;
use crate::system::relay::Relays;
use crate::system::store::Database;
use desk::Desk;
use guard::Guard;
use refusal::Refusal;

problems! {
    enum Problem {
        System: CannotListen { address: String, detail: std::io::Error },
        System: StoreThreadStopped,
    }
}

pub(crate) struct Config {
    pub(crate) listen: SocketAddr,
    pub(crate) public_url: Option<String>,
    pub(crate) relays: Relays,
    pub(crate) behind_proxy: bool,
    pub(crate) revoke: bool,
}

/// What to tell the host once the server is listening.
pub(crate) struct Ready<'a> {
    pub(crate) bound: SocketAddr,
    pub(crate) url: &'a str,
    pub(crate) host_token: &'a str,
}

#[derive(Clone)]
struct App {
    desk: Desk,
    /// The address that phones reach, with no slash at its end.
    base: Arc<str>,
    relays: Arc<Relays>,
    stopping: watch::Receiver<bool>,
}

#[derive(OpenApi)]
#[openapi(info(title = "fairseat", description = "Tables, games and cards. Every request is safe to repeat."))]
struct Api;

fn router(app: App, guard: Arc<Guard>) -> Router {
    let routes = [
        tables::routes(),
        players::routes(),
        seats::routes(),
        games::routes(),
        cards::routes(),
        play::routes(),
        public::routes(),
    ];
    let routes = routes.into_iter().fold(OpenApiRouter::new(), OpenApiRouter::merge);
    let (router, mut api) = OpenApiRouter::with_openapi(Api::openapi()).nest("/api/v1", routes).split_for_parts();
    api.components
        .get_or_insert_default()
        .add_security_scheme("token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    let description = axum::body::Bytes::from(crate::base::json::write(&api));
    let page = |page: Page| {
        let html = page.html().map(|html| axum::body::Bytes::from(html.into_owned())).map_err(Refusal::from);
        get(move || std::future::ready::<Response>(html.clone().map(Html).into_response()))
    };
    router
        .route(
            "/openapi.json",
            get(move || std::future::ready(([(header::CONTENT_TYPE, "application/json")], description.clone()))),
        )
        .route("/", page(Page::Table))
        .route("/t/{id}", page(Page::Table))
        .route("/audit", page(Page::Player))
        .route("/t/{id}/", get(without_slash))
        .route("/audit/", get(without_slash))
        .layer(middleware::from_fn_with_state(guard, guard::pass))
        .with_state(app)
}

/// Some apps end a link with a slash. A browser keeps the link's fragment through the redirect.
async fn without_slash(uri: Uri) -> Redirect {
    let query = uri.query().map(|query| format!("?{query}"));
    Redirect::permanent(&[uri.path().trim_end_matches('/'), query.as_deref().unwrap_or("")].concat())
}

/// The address that others can reach. For "every interface", that is this machine's on the local network.
fn reachable(bound: SocketAddr) -> SocketAddr {
    if !bound.ip().is_unspecified() {
        return bound;
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces
        .iter()
        .filter(|interface| interface.ip().is_ipv4() && !interface.is_loopback() && !interface.is_link_local());
    // Home networks are mostly 192.168, while containers and tunnels take the other private ranges.
    let best = usable.min_by_key(|interface| {
        (!interface.is_oper_up(), interface.is_p2p(), !interface.ip().to_string().starts_with("192.168."))
    });
    SocketAddr::new(best.map_or([127, 0, 0, 1].into(), if_addrs::Interface::ip), bound.port())
}

/// Serves until Ctrl-C, SIGTERM or SIGHUP.
pub(crate) fn run(config: Config, ready: impl FnOnce(Ready<'_>) -> Result<()>) -> Result<()> {
    let failed = |detail: std::io::Error| Problem::CannotListen { address: config.listen.to_string(), detail };
    // Handlers only pass bytes to the desk, so a second worker would just compete with it.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
    let (log, scribe) = log::open();
    let clerk = runtime.block_on(async {
        let listener = listen::bind(config.listen).map_err(failed)?;
        let bound = listener.local_addr().map_err(failed)?;
        let stop = signals::stop().map_err(failed)?;
        let base: Arc<str> = config.public_url.unwrap_or_else(|| format!("http://{}", reachable(bound))).into();
        let store = Database::open()?;
        let host_token = store.write(|host| host.new_host_token(config.revoke, Entropy::from_os()?))?;

        let (desk, clerk) = Desk::open(store, base.clone());
        let (stopping, stopped) = watch::channel(false);
        let guard = Guard::new(config.behind_proxy, log);
        let app = App { desk, base: base.clone(), relays: config.relays.into(), stopping: stopped };
        let router = router(app, guard.clone());
        ready(Ready { bound, url: &base, host_token: &host_token })?;
        listen::serve(listener, router, &guard, config.behind_proxy, stop, &stopping).await;
        Ok::<_, crate::Error>(clerk)
    })?;
    runtime.shutdown_background();
    scribe.finish();
    Ok(clerk.join().map_err(|_| Problem::StoreThreadStopped)?)
}
