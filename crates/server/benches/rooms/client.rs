//! A minimal HTTP and WebSocket client for the server.

use crate::class::Progress;
use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::{Value, json};
use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
    sync::Semaphore,
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

pub type Socket = WebSocketStream<TcpStream>;

/// The two ends of a connection. Each class connects from its own loopback address, as each school
/// would from its own, and because one address has too few ports for all the classes.
#[derive(Clone, Copy)]
pub struct Route {
    pub from: Ipv4Addr,
    pub to: SocketAddr,
}

/// A connection that is kept alive.
pub struct Http(TcpStream);

impl Http {
    pub async fn connect(Route { from, to }: Route) -> Result<Self> {
        let socket = TcpSocket::new_v4()?;
        socket.bind((from, 0).into())?;
        let stream = socket.connect(to).await?;
        stream.set_nodelay(true)?;
        Ok(Self(stream))
    }

    /// Sends a request and returns the reply's body. A reply that is not a success is an error.
    pub async fn send(
        &mut self,
        method: &str,
        path: &str,
        token: &str,
        body: Value,
    ) -> Result<Vec<u8>> {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let request = format!(
            "{method} {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\
            Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        self.0.write_all(request.as_bytes()).await?;
        let mut bytes = Vec::with_capacity(4096);
        loop {
            ensure!(self.0.read_buf(&mut bytes).await? > 0, "the server hung up");
            let mut headers = [httparse::EMPTY_HEADER; 16];
            let mut reply = httparse::Response::new(&mut headers);
            let httparse::Status::Complete(head) = reply.parse(&bytes)? else { continue };
            let length = reply.headers.iter().find(|header| header.name == "content-length");
            if bytes.len() - head
                == str::from_utf8(length.context("no length")?.value)?.parse::<usize>()?
            {
                ensure!(reply.code < Some(300), "{}", String::from_utf8_lossy(&bytes));
                return Ok(bytes.split_off(head));
            }
        }
    }

    pub async fn json(
        &mut self,
        method: &str,
        path: &str,
        token: &str,
        body: Value,
    ) -> Result<Value> {
        Ok(serde_json::from_slice(&self.send(method, path, token, body).await?)?)
    }
}

/// Up to three connections to one server. Further requests wait, which counts in their delay.
#[derive(Clone)]
pub struct Pool(Arc<(Semaphore, Mutex<Vec<Http>>)>);

impl Default for Pool {
    fn default() -> Self {
        Self(Arc::new((Semaphore::new(3), Mutex::default())))
    }
}

impl Pool {
    pub async fn post(
        &self,
        route: Route,
        path: &str,
        token: &str,
        body: Value,
    ) -> Result<Vec<u8>> {
        let (turns, idle) = &*self.0;
        let _turn = turns.acquire().await?;
        let kept = idle.lock().pop();
        let mut http = match kept {
            Some(http) => http,
            None => Http::connect(route).await?,
        };
        let reply = http.send("POST", path, token, body).await?;
        idle.lock().push(http);
        Ok(reply)
    }
}

/// Opens a room's WebSocket, and waits for its first view.
pub async fn watch(route: Route, room: &str, token: &str, projector: bool) -> Result<Socket> {
    let (url, Http(stream)) =
        (format!("ws://{}{room}/live", route.to), Http::connect(route).await?);
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) = client_async_with_config(url, stream, Some(config)).await?;
    socket
        .send(Message::text(json!({ "token": token, "projector": projector }).to_string()))
        .await?;
    next_view(&mut socket).await?;
    Ok(socket)
}

pub async fn next_view(socket: &mut Socket) -> Result<Progress> {
    #[derive(Deserialize)]
    struct Push {
        view: Progress,
    }
    loop {
        let text = socket.next().await.context("the server hung up")??.into_text()?;
        if text != "{}" {
            return Ok(serde_json::from_str::<Push>(&text).with_context(|| text.to_string())?.view);
        }
    }
}
