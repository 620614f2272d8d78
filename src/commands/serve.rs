//! `letrado serve`

use super::site::SiteArgs;
use crate::console::{note, say};
use anyhow::{Context, Result};
use letrado_rules::Language;
use letrado_server::{Listener, Site};
use letrado_words::Vocabulary;
use std::net::{Ipv4Addr, SocketAddr};

const DEFAULT_PORT: u16 = 5000;

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; 0.0.0.0 lets in the rest of your network
    #[arg(long, default_value = "127.0.0.1")]
    host: String,

    /// The port; 0 picks a free one [default: 5000, or the next free one]
    #[arg(long)]
    port: Option<u16>,

    /// Open the page in your browser
    #[arg(long)]
    open: bool,

    #[command(flatten)]
    site: SiteArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let site = args.site.build()?;
    let (host, port) = (&args.host, args.port.unwrap_or(DEFAULT_PORT));
    let bind = if args.port.is_some() { Listener::bind } else { Listener::bind_from };
    let listener = bind(host, port).with_context(|| format!("cannot listen on {host}:{port}"))?;

    let address = listener.address()?;
    if args.port.is_none() && address.port() != DEFAULT_PORT {
        note(format_args!(
            "Port {DEFAULT_PORT} is taken, so this is on port {}. A browser keeps its history by \
             address: games played on port {DEFAULT_PORT} will not show here.",
            address.port()
        ));
    }
    let url = format!("http://{}/", reachable(address));
    Ok(letrado_server::serve(listener, site, || {
        say(format_args!("Letrado is at {url}"))?;
        note("Ctrl-C stops it.");
        if args.open && open::that_detached(&url).is_err() {
            note("No browser could be opened: copy the address into one.");
        }
        Ok(())
    })?)
}

/// Serves the page on this machine for as long as the program runs, and gives its address.
pub fn in_background(lang: Language, own: Option<&Vocabulary>) -> Result<String> {
    let (listener, site) = (Listener::bind_from("127.0.0.1", DEFAULT_PORT)?, Site::new(lang, own));
    let url = format!("http://{}/", listener.address()?);
    std::thread::spawn(move || letrado_server::serve(listener, site, || Ok(())));
    Ok(url)
}

/// "Every address" is not one that a browser can open.
fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    address
}
