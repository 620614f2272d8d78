//! Serving on a port until asked to stop.

use crate::{Database, Fault, Listener, Site, api, assets::Assets, hub::Hub};
use axum::{Router, extract::Request};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::{fmt, io, net::SocketAddr, sync::Arc, time::Duration};
use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpStream},
    runtime::Runtime,
    sync::{OwnedSemaphorePermit, Semaphore},
};
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;

/// How long a connection may take to send a request's headers, or stay idle between requests.
const IDLE: Duration = Duration::from_secs(30);
/// How long a client may go without reading any of its reply before it is disconnected.
const STALL: Duration = Duration::from_secs(10);
const FULL: &[u8] = b"HTTP/1.1 429 Too Many Requests\r\nRetry-After: 2\r\nConnection: close\r\n\
    Content-Type: application/json\r\n\r\n{\"kind\":\"too-many-connections\",\"message\":\"there are too many connections\"}";

/// How a server runs its rooms.
#[derive(Clone)]
pub struct Config {
    /// Where the rooms are kept.
    pub database: Database,
    /// The key that is needed to create a room, if there is one.
    pub key: Option<String>,
    /// The address to give players, if it is not the one that the host uses.
    pub public_url: Option<String>,
    /// Whether to believe `X-Forwarded-For`.
    pub behind_proxy: bool,
    /// How long a room lasts from its creation.
    pub lifetime: Duration,
    /// The most rooms at once.
    pub rooms: usize,
    /// The most WebSocket connections at once. Plain HTTP connections have a separate limit of the
    /// same size.
    pub connections: usize,
    /// Called when the server starts, if the SQLite file of rooms cannot be used.
    pub on_unusable_file: fn(Fault),
}

impl Config {
    /// The defaults: no key, rooms that last 30 days, 2,000 rooms and 20,000 connections.
    pub fn new(database: Database) -> Self {
        let lifetime = Duration::from_secs(30 * 24 * 3600);
        Self {
            database,
            key: None,
            public_url: None,
            behind_proxy: false,
            lifetime,
            rooms: 2000,
            connections: 20_000,
            on_unusable_file: |_| {},
        }
    }
}

/// Serves `site` and its rooms until Ctrl-C or SIGTERM. `ready` is called once the database is open
/// and the handlers of those signals are installed. Every change is stored before its reply, so
/// even a server that is killed loses nothing. A clean stop also moves SQLite's write-ahead log
/// into the main file, so that this one file holds all the rooms.
pub fn serve(
    listener: Listener,
    site: Site,
    config: Config,
    ready: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    Runtime::new()?.block_on(async {
        let (hub, accepting) = prepare(listener, site, config).await?;
        let stop = stop_signal()?;
        ready()?;
        tokio::spawn(accepting);
        stop.await;
        hub.stop().await;
        Ok(())
    })
}

/// A server that runs beside the rest of a program. Dropping it frees its port and its database.
pub struct Background {
    address: SocketAddr,
    hub: Arc<Hub>,
    runtime: Runtime,
}

impl Background {
    /// Like [`serve`], but it returns once the server is ready, and leaves signals alone.
    pub fn start(listener: Listener, site: Site, config: Config) -> io::Result<Self> {
        let (address, runtime) = (listener.address()?, Runtime::new()?);
        let (hub, accepting) = runtime.block_on(prepare(listener, site, config))?;
        runtime.spawn(accepting);
        Ok(Self { address, hub, runtime })
    }

    /// The URLs at which other devices can now reach the server, likeliest first.
    pub fn network_urls(&self) -> Vec<String> {
        crate::port::network_urls(self.address)
    }
}

impl fmt::Debug for Background {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Background").field("address", &self.address).finish_non_exhaustive()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.runtime.block_on(self.hub.stop());
    }
}

/// Opens the database, and returns the hub and the future that accepts connections.
async fn prepare(
    listener: Listener,
    site: Site,
    config: Config,
) -> io::Result<(Arc<Hub>, impl Future<Output = ()>)> {
    // Many systems allow a process only a few hundred open files unless it asks for more.
    _ = rlimit::increase_nofile_limit(2 * config.connections as u64 + 256);
    let (address, permits) = (listener.address()?, Arc::new(Semaphore::new(config.connections)));
    let hub = Hub::start(config.database.clone(), config.on_unusable_file).await;
    let hub = hub
        .map_err(|error| io::Error::other(format!("cannot open {:?}: {error}", config.database)))?;
    let api = api::router(hub.clone(), config, address);
    let routes = Arc::new((Assets::new(site), api));
    listener.0.set_nonblocking(true)?;
    Ok((hub, accept(TcpListener::from_std(listener.0)?, routes, permits)))
}

async fn accept(listener: TcpListener, routes: Arc<(Assets, Router)>, permits: Arc<Semaphore>) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let permit = permits.clone().try_acquire_owned().ok();
                tokio::spawn(converse(stream, peer, routes.clone(), permit));
            }
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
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
    let mut stream = Box::pin(TimeoutWriter::new(stream));
    stream.as_mut().set_timeout_pinned(Some(STALL));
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

/// Resolves on Ctrl-C, on a request to end, or when the server's terminal is closed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    // Under `nohup` the output is not a terminal, and SIGHUP must stay ignored.
    let in_terminal = io::IsTerminal::is_terminal(&io::stdout());
    let mut hang_up = in_terminal.then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(()) = async { hang_up.as_mut()?.recv().await } => {}
        }
    })
}

/// Resolves on Ctrl-C, or when the server's window is closed.
#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    let mut close = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}
