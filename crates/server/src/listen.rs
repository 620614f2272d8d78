//! Taking a port, and serving on it until asked to stop.

use crate::{Database, Site, api, assets::Assets, hub::Hub};
use axum::{Router, extract::Request};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::{
    io,
    net::{IpAddr, SocketAddr, TcpListener},
    sync::Arc,
    time::Duration,
};
use tokio::{
    io::AsyncWriteExt,
    net::TcpStream,
    sync::{OwnedSemaphorePermit, Semaphore},
};
use tower::ServiceExt;

/// How long a connection may take over a request's headers, or stay idle before one.
const IDLE: Duration = Duration::from_secs(30);
const FULL: &[u8] = b"HTTP/1.1 429 Too Many Requests\r\nRetry-After: 2\r\nConnection: close\r\n\
    Content-Type: application/json\r\n\r\n{\"kind\":\"too-many-connections\",\"message\":\"there are too many connections\"}";

/// How a server runs its rooms.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// Where they are kept.
    pub database: Database,
    /// What creating one takes, if anything.
    pub key: Option<String>,
    /// The address to give players, if it is not the one that the host uses.
    pub public_url: Option<String>,
    /// Whether to believe `X-Forwarded-For`.
    pub behind_proxy: bool,
    /// How long a room lasts from its creation.
    pub lifetime: Duration,
    /// The most rooms at once.
    pub rooms: usize,
    /// The most live connections at once, and again the most plain ones.
    pub connections: usize,
}

impl Config {
    /// The defaults: no key, rooms that last 30 days, 2,000 rooms and 10,000 connections.
    pub fn new(database: Database) -> Self {
        let lifetime = Duration::from_secs(30 * 24 * 3600);
        Self {
            database,
            key: None,
            public_url: None,
            behind_proxy: false,
            lifetime,
            rooms: 2000,
            connections: 10_000,
        }
    }
}

/// How many ports after a taken one are tried.
const SPARE_PORTS: u16 = 100;

/// A port that is ours.
#[derive(Debug)]
pub struct Listener(TcpListener);

impl Listener {
    /// Takes exactly this port, or any free one if it is 0.
    pub fn bind(host: &str, port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((host, port))?;
        // A whole class connects in the same second, and the default queue holds 128.
        socket2::SockRef::from(&listener).listen(4096)?;
        Ok(Self(listener))
    }

    /// Takes this port or, if it is in use, the next free one.
    pub fn bind_from(host: &str, first: u16) -> io::Result<Self> {
        let mut attempts = (first..=first.saturating_add(SPARE_PORTS)).map(|p| Self::bind(host, p));
        let taken = |result: &io::Result<Self>| {
            result.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::AddrInUse)
        };
        attempts.find(|result| !taken(result)).unwrap_or(Err(io::ErrorKind::AddrInUse.into()))
    }

    /// The address that it listens on.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }

    /// Where other devices can reach it, likeliest first.
    pub fn network_urls(&self) -> Vec<String> {
        self.address().map(network_urls).unwrap_or_default()
    }
}

pub(crate) fn network_urls(bound: SocketAddr) -> Vec<String> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let listens = |ip: IpAddr| ip == bound.ip() || (bound.ip().is_unspecified() && ip.is_ipv4());
    interfaces
        .retain(|found| !found.is_loopback() && !found.is_link_local() && listens(found.ip()));
    // Containers, virtual machines and VPNs have networks that no phone is on.
    let virtual_names = [
        "docker",
        "br-",
        "veth",
        "virbr",
        "vmnet",
        "vbox",
        "vEthernet",
        "tun",
        "utun",
        "tailscale",
        "wg",
        "bridge",
    ];
    interfaces.sort_by_key(|found| {
        let private = matches!(found.ip(), IpAddr::V4(ip) if ip.is_private());
        (virtual_names.iter().any(|name| found.name.starts_with(name)), !private)
    });
    interfaces
        .iter()
        .map(|found| format!("http://{}/", SocketAddr::new(found.ip(), bound.port())))
        .collect()
}

/// Serves `site` and its rooms until Ctrl-C or SIGTERM. `ready` is called once the database is
/// open and both would be handled. Stopping needs no care: every change is stored before its reply.
pub fn serve(
    listener: Listener,
    site: Site,
    config: Config,
    ready: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    // Many systems allow a process only a few hundred connections until it asks.
    _ = rlimit::increase_nofile_limit(2 * config.connections as u64 + 256);
    tokio::runtime::Runtime::new()?.block_on(async {
        let (address, room) = (listener.address()?, Arc::new(Semaphore::new(config.connections)));
        let hub = Hub::start(config.database.clone()).await;
        let hub = hub.map_err(|error| {
            io::Error::other(format!("cannot open {:?}: {error}", config.database))
        })?;
        let routes = Arc::new((Assets::new(site.with_rooms()), api::router(hub, config, address)));
        listener.0.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(listener.0)?;
        let stop = stop_signal()?;
        ready()?;
        tokio::spawn(async move {
            loop {
                match listener.accept().await {
                    Ok((stream, peer)) => {
                        let permit = room.clone().try_acquire_owned().ok();
                        tokio::spawn(converse(stream, peer, routes.clone(), permit));
                    }
                    Err(error) => {
                        tracing::warn!(%error, "cannot accept a connection");
                        tokio::time::sleep(Duration::from_millis(100)).await;
                    }
                }
            }
        });
        stop.await;
        Ok(())
    })
}

async fn converse(
    mut stream: TcpStream,
    peer: SocketAddr,
    routes: Arc<(Assets, Router)>,
    permit: Option<OwnedSemaphorePermit>,
) {
    let Some(_permit) = permit else {
        // Closing with the request unread would reset the connection before the reply arrives.
        let drain = async {
            _ = (
                stream.write_all(FULL).await,
                stream.shutdown().await,
                tokio::io::copy(&mut stream, &mut tokio::io::sink()).await,
            )
        };
        _ = tokio::time::timeout(Duration::from_secs(1), drain).await;
        return;
    };
    _ = stream.set_nodelay(true);
    let (assets, api) = &*routes;
    let service = service_fn(|mut request: Request<Incoming>| async move {
        // Files skip the router, which would double their cost.
        if let Some(response) =
            assets.respond(request.method(), request.uri().path(), request.headers()).await
        {
            return Ok(response);
        }
        request.extensions_mut().insert(api::Peer(peer.ip()));
        api.clone().oneshot(request).await
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE).max_buf_size(64 * 1024);
    _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
