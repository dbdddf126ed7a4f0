//! `serve`: its options, and what it tells the host.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};

use clap::Args;
use serde_json::json;

use super::Context;
use super::reply::{Reply, print, tell, tell_warning};
use crate::base::error::{Result, ensure, problems};
use crate::base::message::message;
use crate::server;
use crate::server::{Config, Ready};
use crate::system::pages::Page;
use crate::system::relay;

const PORT: u16 = 8737;

problems! {
    enum Problem<'a> {
        Input: NotAnAddress { typed: &'a str },
        Input: PublicUrlHasPath,
    }
}

#[derive(Args)]
pub(super) struct ServeArgs {
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8737", value_parser = parse_address)]
    listen: SocketAddr,
    #[arg(long, value_name = "URL", value_parser = parse_public_url)]
    public_url: Option<String>,
    #[arg(long)]
    behind_proxy: bool,
    #[arg(long, value_name = "URL", value_parser = relay::parse_url)]
    relay: Vec<String>,
    #[arg(long)]
    revoke: bool,
}

fn parse_address(text: &str) -> Result<SocketAddr> {
    let bare = text.parse::<IpAddr>().ok().map(|address| SocketAddr::new(address, PORT));
    let port = || text.trim_start_matches(':').parse().ok().map(|port: u16| SocketAddr::from(([127, 0, 0, 1], port)));
    let named = || text.to_socket_addrs().ok()?.next();
    Ok(bare.or_else(port).or_else(named).ok_or(Problem::NotAnAddress { typed: text })?)
}

fn parse_public_url(text: &str) -> Result<String> {
    let url = relay::parse_url(text)?;
    ensure!(url.matches('/').count() == 2, Problem::PublicUrlHasPath);
    Ok(url)
}

impl ServeArgs {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let proxied = self.public_url.is_some();
        let config = Config {
            listen: self.listen,
            public_url: self.public_url,
            relays: relay::Relays::new(self.relay),
            behind_proxy: self.behind_proxy,
            revoke: self.revoke,
        };
        server::run(config, |Ready { bound, url, host_token }| {
            let host_url = format!("{url}/#host={host_token}");
            if let Err(problem) = Page::Table.html() {
                tell_warning(message!("serve-api-only", problem), context.locale);
            }
            if context.json {
                return print(
                    &json!({"listen": bound, "url": url, "host_url": host_url, "host_token": host_token}).to_string(),
                );
            }
            print(&context.locale.say(message!("serve-host-link", link = host_url)))?;
            let reach = match (proxied, bound.ip().is_loopback()) {
                (true, _) => message!("serve-proxied", address = bound.to_string(), url),
                (false, true) => message!("serve-local-only"),
                (false, false) => message!("serve-on-network", url),
            };
            tell(&format!("\n{}", context.locale.say(reach)));
            tell(&context.locale.say(message!("serve-how-to-stop")));
            Ok(())
        })?;
        Ok(Reply::default())
    }
}
