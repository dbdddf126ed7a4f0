//! Fetching a beacon round. A relay is trusted with nothing: only a signature that verifies is returned.

use std::time::Duration;

use serde::Deserialize;

use crate::base::error::{Result, ensure, error};
use crate::protocol::beacon::{BeaconSignature, QUICKNET, Round};

const PUBLIC_RELAYS: [&str; 4] =
    ["https://api.drand.sh", "https://api2.drand.sh", "https://api3.drand.sh", "https://drand.cloudflare.com"];
const TIMEOUT: Duration = Duration::from_secs(5);
const MAX_REPLY: u64 = 4096;
/// The pauses, in milliseconds, before asking a relay again for a round that it does not have yet.
const PAUSES: [u64; 4] = [500, 1000, 1500, 2000];

#[derive(Deserialize)]
struct Reply {
    signature: BeaconSignature,
}

enum Failure {
    NotYet(u16),
    Other(String),
}

pub(crate) fn parse_url(text: &str) -> Result<String> {
    let uri = text.parse::<ureq::http::Uri>().ok();
    let usable = uri.is_some_and(|uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.query().is_none());
    ensure!(usable, Input, "\"{text}\" is not an address that starts with http:// or https://");
    Ok(text.trim_end_matches('/').to_owned())
}

/// Asks each of `relays` in turn, or the public ones if there are none.
pub(crate) fn fetch(round: Round, relays: &[String]) -> Result<BeaconSignature> {
    let relays: Vec<&str> =
        if relays.is_empty() { PUBLIC_RELAYS.to_vec() } else { relays.iter().map(String::as_str).collect() };
    let mut failures = Vec::new();
    for relay in relays {
        let mut pauses = PAUSES.into_iter();
        let why = loop {
            match (ask(relay, round), pauses.next()) {
                (Ok(signature), _) => return Ok(signature),
                (Err(Failure::NotYet(_)), Some(pause)) => std::thread::sleep(Duration::from_millis(pause)),
                (Err(Failure::NotYet(status)), None) => break format!("does not have it yet (HTTP {status})"),
                (Err(Failure::Other(why)), _) => break why,
            }
        };
        failures.push(format!("{relay} {why}"));
    }
    Err(error!(System, "no relay gave round {round}: {}", failures.join("; ")).with_hint(
        "try again, or give the round's signature yourself; if the beacon has halted, wait or void the game",
    ))
}

fn ask(relay: &str, round: Round) -> Result<BeaconSignature, Failure> {
    let config =
        ureq::Agent::config_builder().timeout_global(Some(TIMEOUT)).max_redirects(0).http_status_as_error(false);
    let local = ["http://127.", "http://localhost", "http://[::1]"].iter().any(|start| relay.starts_with(start));
    let agent: ureq::Agent = if local { config.proxy(None) } else { config }.build().into();
    let failed = |cause: ureq::Error| Failure::Other(format!("failed ({cause})"));
    let mut response = agent.get(format!("{relay}/{QUICKNET}/public/{round}")).call().map_err(failed)?;
    match response.status().as_u16() {
        200 => {}
        status @ (404 | 425 | 500..=504) => return Err(Failure::NotYet(status)),
        status => return Err(Failure::Other(format!("answered HTTP {status}"))),
    }
    let body = response.body_mut().with_config().limit(MAX_REPLY).read_to_vec().map_err(failed)?;
    // The round that the reply names is ignored: the signature is checked against the roster's.
    let signature = serde_json::from_slice::<Reply>(&body).ok().map(|reply| reply.signature);
    signature
        .filter(|signature| signature.is_for(round))
        .ok_or_else(|| Failure::Other("answered with something other than that round".to_owned()))
}
