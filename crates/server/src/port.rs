//! Taking a port, and finding the addresses by which other devices reach it.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, TcpStream},
    time::Duration,
};

/// How many further ports are tried when the first one is in use.
const SPARE_PORTS: u16 = 100;

/// A port that this process has bound and listens on.
#[derive(Debug)]
pub struct Listener(pub(crate) TcpListener);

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
        let ports = (first..=first.saturating_add(SPARE_PORTS)).filter(|&port| !answers(port));
        let mut attempts = ports.map(|port| Self::bind(host, port));
        let taken = |result: &io::Result<Self>| {
            result.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::AddrInUse)
        };
        attempts.find(|result| !taken(result)).unwrap_or(Err(io::ErrorKind::AddrInUse.into()))
    }

    /// The address that the server listens on.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }

    /// The URLs at which other devices can reach the server, likeliest first.
    pub fn network_urls(&self) -> Vec<String> {
        self.address().map(network_urls).unwrap_or_default()
    }
}

/// Whether another program already answers on `port`. Binding does not always reveal that: macOS
/// and Windows let one address share a port with a program that listens on all addresses, as
/// AirPlay does on 5000. The server would then be reachable from its own computer, but not by a
/// class.
fn answers(port: u16) -> bool {
    // The wait is kept short, because Windows is slow to refuse a connection.
    let patience = Duration::from_millis(100);
    TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, port).into(), patience).is_ok()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_os = "linux")]
    fn a_port_that_answers_is_passed_over_even_where_it_could_be_bound() {
        let holder = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = holder.local_addr().unwrap().port();
        assert!(Listener::bind_from("127.0.0.2", port).unwrap().address().unwrap().port() > port);
    }
}
