//! `serve`: its options, and what it tells the host.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};

use clap::Args;
use serde_json::json;

use super::Context;
use super::reply::{Reply, print, tell};
use crate::base::error::{Result, ensure, error};
use crate::server;
use crate::server::{Config, Ready};
use crate::system::pages::Page;
use crate::system::relay;

const PORT: u16 = 8737;

#[derive(Args)]
pub(super) struct Serve {
    /// The address and port. 0.0.0.0 lets phones on the same network in
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8737", value_parser = parse_address)]
    listen: SocketAddr,
    /// The address that players open, if it is not the one listened on
    #[arg(long, value_name = "URL", value_parser = parse_public_url)]
    public_url: Option<String>,
    /// Trust X-Forwarded-For, because only your own proxy can connect
    #[arg(long)]
    behind_proxy: bool,
    /// A drand relay to ask, in place of the public ones
    #[arg(long, value_name = "URL", value_parser = relay::parse_url)]
    relay: Vec<String>,
    /// Make every earlier host link stop working
    #[arg(long)]
    revoke: bool,
}

fn parse_address(text: &str) -> Result<SocketAddr> {
    let bare = text.parse::<IpAddr>().ok().map(|address| SocketAddr::new(address, PORT));
    let port = || text.trim_start_matches(':').parse().ok().map(|port: u16| SocketAddr::from(([127, 0, 0, 1], port)));
    let named = || text.to_socket_addrs().ok()?.next();
    bare.or_else(port)
        .or_else(named)
        .ok_or_else(|| error!(Input, "\"{text}\" is not an address such as 0.0.0.0:{PORT}"))
}

fn parse_public_url(text: &str) -> Result<String> {
    let url = relay::parse_url(text)?;
    ensure!(url.matches('/').count() == 2, Input, "the server needs a host name of its own, with no path after it");
    Ok(url)
}

impl Serve {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let proxied = self.public_url.is_some();
        let config = Config {
            listen: self.listen,
            public_url: self.public_url,
            relays: self.relay,
            behind_proxy: self.behind_proxy,
            revoke: self.revoke,
        };
        server::run(config, |Ready { bound, url, host_token }| {
            let host_url = format!("{url}/#host={host_token}");
            if let Err(error) = Page::Table.html() {
                tell(&format!("warning: only the API is served: {error}"));
            }
            if context.json {
                return print(
                    &json!({"listen": bound, "url": url, "host_url": host_url, "host_token": host_token}).to_string(),
                );
            }
            print(&format!("Open this link to host, and keep it to yourself:\n  {host_url}"))?;
            tell(&match (proxied, bound.ip().is_loopback()) {
                (true, _) => format!("\nListening on {bound}, for whatever serves {url}."),
                (false, true) => "\nOnly this machine can connect. For phones, put them on the same Wi-Fi or hotspot and run:\n  fairseat serve --listen 0.0.0.0".to_owned(),
                (false, false) => format!(
                    "\nPhones on this network reach it at {url} (if not, give --public-url).\n\
                     Plain HTTP can be overheard, so use a network that you trust, or a TLS proxy."
                ),
            });
            tell("Ctrl-C stops it, and nothing is lost.");
            Ok(())
        })?;
        Ok(Reply::default())
    }
}
