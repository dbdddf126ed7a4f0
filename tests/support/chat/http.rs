//! The HTTP side of the stand-ins, and the relay.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::extract::Request;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::world::World;
use super::{Platform, discord, telegram};

pub struct Call {
    pub method: String,
    pub path: String,
    pub headers: HeaderMap,
    /// JSON, or a form's fields as text.
    pub body: Value,
    /// The field, the file's name and its contents.
    pub file: Option<(String, String, String)>,
}

pub enum Outcome {
    Reply(u16, Value),
    /// A long poll with nothing to give yet.
    Later,
    Never,
}

pub fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

/// A field that is not among `known`. The real services pass over one, so a slip would go unnoticed there.
pub fn unknown<'a>(object: &'a Value, known: &str) -> Option<&'a String> {
    object.as_object()?.keys().find(|key| known.split(' ').all(|name| name != *key))
}

fn read_form(call: &mut Call, boundary: &str, body: &str) {
    assert!(body.trim_end().ends_with(&format!("--{boundary}--")));
    for part in body.split(&format!("--{boundary}")).filter_map(|part| part.strip_suffix("\r\n")) {
        let Some((head, value)) = part.split_once("\r\n\r\n") else { continue };
        let quoted = |name: &str| Some(head.split_once(&format!("; {name}=\""))?.1.split_once('"')?.0.to_owned());
        match (quoted("name").unwrap(), quoted("filename")) {
            (field, Some(name)) => call.file = Some((field, name, value.to_owned())),
            (field, None) => call.body[field] = value.into(),
        }
    }
}

async fn read(request: Request) -> Option<Call> {
    let (head, body) = request.into_parts();
    let body = String::from_utf8(axum::body::to_bytes(body, 10 << 20).await.ok()?.into()).unwrap();
    let kind = head.headers.get("content-type").map_or("", |kind| kind.to_str().unwrap()).to_owned();
    let path = head.uri.path().to_owned();
    let mut call = Call { method: head.method.to_string(), path, headers: head.headers, body: json!({}), file: None };
    if let Some(boundary) = kind.strip_prefix("multipart/form-data; boundary=") {
        read_form(&mut call, boundary, &body);
    } else if kind.starts_with("application/json") {
        call.body = serde_json::from_str(&body).unwrap();
    }
    Some(call)
}

/// The real signature of a round that is due, if it is one of the few on record.
fn relay(world: &World, round: &str) -> Outcome {
    let chain: Value = serde_json::from_str(include_str!("../../../spec/vectors/quicknet.json")).unwrap();
    let round: u64 = round.parse().unwrap();
    match chain["beacons"].as_array().unwrap().iter().find(|beacon| beacon["round"] == round) {
        _ if world.is_relay_down => Outcome::Reply(403, Value::Null),
        Some(beacon) if fairseat::Round::new(round).unwrap().unix_time() <= world.now() => {
            Outcome::Reply(200, beacon.clone())
        }
        _ => Outcome::Reply(425, Value::Null),
    }
}

fn route(world: &mut World, platform: Platform, call: &Call, waited: Duration) -> Outcome {
    match (call.path.split_once("/public/"), platform) {
        (Some((_, round)), _) => relay(world, round),
        _ if world.outage > 0 => {
            world.outage -= 1;
            world.traffic.push((Instant::now(), "outage".to_owned(), Value::Null));
            Outcome::Reply(502, Value::Null)
        }
        (_, Platform::Telegram) => telegram::call(world, call, waited),
        (_, Platform::Discord) => discord::call(world, call),
    }
}

async fn respond(request: Request, platform: Platform, world: Arc<Mutex<World>>) -> Response {
    let Some(call) = read(request).await else { return StatusCode::BAD_REQUEST.into_response() };
    let start = Instant::now();
    let name = if platform == Platform::Telegram {
        call.path.rsplit('/').next().unwrap().to_owned()
    } else {
        format!("{} {}", call.method, call.path)
    };
    world.lock().unwrap().traffic.push((start, name, call.body.clone()));
    loop {
        let outcome = route(&mut world.lock().unwrap(), platform, &call, start.elapsed());
        match outcome {
            Outcome::Reply(status, Value::Null) => return StatusCode::from_u16(status).unwrap().into_response(),
            Outcome::Reply(status, json) => {
                return (StatusCode::from_u16(status).unwrap(), axum::Json(json)).into_response();
            }
            Outcome::Later => tokio::time::sleep(Duration::from_millis(10)).await,
            Outcome::Never => std::future::pending().await,
        }
    }
}

pub async fn serve(listener: tokio::net::TcpListener, platform: Platform, world: Arc<Mutex<World>>) {
    let router = axum::Router::new().fallback(move |request: Request| respond(request, platform, world.clone()));
    let listener = axum::serve::ListenerExt::tap_io(listener, |stream| drop(stream.set_nodelay(true)));
    axum::serve(listener, router).await.unwrap();
}
