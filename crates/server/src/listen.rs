//! Taking a port, and serving on it until asked to stop.

use crate::{Site, assets};
use std::{
    io,
    net::{SocketAddr, TcpListener},
};

/// How many ports after a taken one are tried.
const SPARE_PORTS: u16 = 100;

/// A port that is ours.
#[derive(Debug)]
pub struct Listener(TcpListener);

impl Listener {
    /// Takes exactly this port, or any free one if it is 0.
    pub fn bind(host: &str, port: u16) -> io::Result<Self> {
        TcpListener::bind((host, port)).map(Self)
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
}

/// Serves `site` until Ctrl-C or SIGTERM. `ready` is called once both would be handled.
pub fn serve(
    listener: Listener,
    site: Site,
    ready: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    tokio::runtime::Runtime::new()?.block_on(async {
        listener.0.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(listener.0)?;
        let server = axum::serve(listener, assets::router(site));
        let stop = stop_signal()?;
        ready()?;
        tokio::select! {
            result = server => result,
            () = stop => Ok(()),
        }
    })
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
