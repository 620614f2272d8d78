//! `letrado serve`

use super::{
    site::SiteArgs,
    voice::{phrase, voice},
};
use crate::{
    commands::console::{note, say},
    commands::failure::Usage,
    store::{self, Port, Store},
    wording,
};
use anyhow::{Context, Result};
use letrado_locales::msg;
use letrado_server::{Config, Fault, Listener};
use std::{
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    prelude::*,
};

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; 0.0.0.0 lets in the rest of your network
    #[arg(long, default_value = "127.0.0.1")]
    host: String,

    /// The port; 0 picks a free one [default: 5000, or the next free one, which is remembered]
    #[arg(long)]
    port: Option<u16>,

    /// Open the page in your browser
    #[arg(long)]
    open: bool,

    #[command(flatten)]
    site: SiteArgs,

    #[command(flatten)]
    rooms: RoomArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Class rooms")]
struct RoomArgs {
    /// postgres://… or sqlite:FILE [default: rooms.sqlite in the data folder]
    #[arg(
        long,
        value_name = "URL",
        env = "LETRADO_DATABASE",
        hide_short_help = true,
        hide_env_values = true
    )]
    database: Option<String>,

    /// Require this key for creating a room
    #[arg(long, value_name = "KEY", env = "LETRADO_ROOM_KEY", hide_env_values = true, value_parser = parse_key)]
    room_key: Option<String>,

    /// The address for the QR code, when players reach the server by another than the host does
    #[arg(long, value_name = "URL", env = "LETRADO_PUBLIC_URL", value_parser = parse_url)]
    public_url: Option<String>,

    /// Take a client's address from X-Forwarded-For
    #[arg(long, env = "LETRADO_BEHIND_PROXY", hide_short_help = true)]
    behind_proxy: bool,

    /// How long a room lasts, such as 12h or 7d [default: 30d]
    #[arg(long, value_name = "TIME", env = "LETRADO_ROOM_LIFETIME", hide_short_help = true, value_parser = parse_lifetime)]
    room_lifetime: Option<Duration>,

    /// The most rooms at once [default: 2000]
    #[arg(long, value_name = "N", env = "LETRADO_MAX_ROOMS", hide_short_help = true)]
    max_rooms: Option<u32>,

    /// The most live connections at once, and again the most plain ones [default: 20000]
    #[arg(long, value_name = "N", env = "LETRADO_MAX_CONNECTIONS", hide_short_help = true, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    max_connections: Option<u32>,

    /// What goes to standard error, as JSON lines: off, error, warn, info or debug
    #[arg(
        long,
        value_name = "LEVEL",
        env = "LETRADO_LOG",
        hide_short_help = true,
        default_value = "info"
    )]
    log: LevelFilter,
}

/// Accepts only visible ASCII characters, because the room key is sent in an HTTP header.
fn parse_key(text: &str) -> Result<String, &'static str> {
    let plain = !text.is_empty() && text.chars().all(|c| c.is_ascii_graphic());
    plain.then(|| text.to_owned()).ok_or("expected ASCII letters, digits or punctuation")
}

fn parse_url(text: &str) -> Result<String, &'static str> {
    let web =
        ["http://", "https://"].iter().any(|scheme| text.starts_with(scheme)) && text.len() < 180;
    web.then(|| format!("{}/", text.trim_end_matches('/')))
        .ok_or("expected a short http:// or https:// address")
}

fn parse_lifetime(text: &str) -> Result<Duration, &'static str> {
    /// About a thousand years. The limit keeps a room's expiry, in milliseconds, from overflowing.
    const MOST_SECONDS: u64 = 1000 * 366 * 24 * 3600;
    let time = humantime::parse_duration(text).or(Err("expected a time such as 12h or 7d"))?;
    match time.as_secs() {
        0 => Err("expected a second or more"),
        1..=MOST_SECONDS => Ok(time),
        _ => Err("expected a thousand years or less"),
    }
}

impl RoomArgs {
    fn config(&self) -> Result<Config> {
        // The URL is parsed here because clap's error would print it, password and all.
        let database = self
            .database
            .as_ref()
            .map(|url| url.parse().map_err(|_| Usage(phrase(msg::ServingNotADatabase))));
        let mut config = Config::new(database.transpose()?.unwrap_or_else(store::rooms));
        config.key = self.room_key.clone();
        config.public_url = self.public_url.clone();
        config.on_unusable_file = warn_of_unusable_file;
        config.behind_proxy = self.behind_proxy;
        config.lifetime = self.room_lifetime.unwrap_or(config.lifetime);
        config.rooms = self.max_rooms.map_or(config.rooms, |n| n as usize);
        config.connections = self.max_connections.map_or(config.connections, |n| n as usize);
        Ok(config)
    }
}

fn warn_of_unusable_file(fault: Fault) {
    let cause = phrase(match fault {
        Fault::Unreachable => msg::DatabaseUnreachable,
        Fault::Full => msg::DatabaseFull,
        Fault::Damaged => msg::DatabaseDamaged,
        Fault::Unwritable => msg::DatabaseUnwritable,
        Fault::Newer => msg::DatabaseNewer,
        Fault::InUse => msg::DatabaseInUse,
    });
    note(phrase(msg::ServingNoRooms { cause }));
}

pub fn run(args: &Args) -> Result<()> {
    let site = args.site.build(args.rooms.public_url.as_deref())?;
    let config = args.rooms.config()?;
    let (listener, _port) = listen(args)?;
    let (address, others) = (listener.address()?, listener.network_urls());
    let logs = tracing_subscriber::fmt().json().flatten_event(true).log_internal_errors(false);
    // Libraries log only warnings and errors, because their other messages have not been checked
    // for secrets.
    let level = args.rooms.log;
    let filter =
        Targets::new().with_default(level.min(LevelFilter::WARN)).with_target("letrado", level);
    logs.with_max_level(level).with_writer(std::io::stderr).finish().with(filter).init();
    let url = format!("http://{}/", reachable(address));
    Ok(letrado_server::serve(listener, site, config, || {
        say(phrase(msg::ServingAt { url: &url }))?;
        others.iter().for_each(|url| note(phrase(msg::ServingNetwork { url })));
        note(phrase(msg::ServingClass { url: &url }));
        if args.open && open::that_detached(&url).is_err() {
            note(phrase(msg::ServingNoBrowser));
        }
        Ok(())
    })?)
}

/// Takes the port that was asked for, or else the usual one.
fn listen(Args { host, port, .. }: &Args) -> Result<(Listener, Option<Port>)> {
    let cannot_listen = |address: &str| phrase(msg::ServingCannotListen { address });
    if let Some(port) = *port {
        let listener = Listener::bind(host, port);
        return Ok((listener.with_context(|| cannot_listen(&format!("{host}:{port}")))?, None));
    }
    let mut store = Store::new(store::folder());
    let (listener, port) = store.take_port(host).with_context(|| cannot_listen(host))?;
    let troubles = store.take_troubles();
    let troubles = troubles.iter().map(|trouble| wording::files::trouble(trouble, voice()));
    wording::changed_port(&port, voice()).into_iter().chain(troubles).for_each(note);
    Ok((listener, Some(port)))
}

/// Replaces an address such as 0.0.0.0, which a browser cannot open, with the loopback address.
fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    address
}
