//! A host's or a player's side of the API.

use serde_json::{Value, json};
use std::{io::Write, net::TcpStream, time::Duration};
use tungstenite::{Message, WebSocket};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// Paths that do not start with a slash are within its room.
#[derive(Clone, Default)]
pub struct Client {
    pub address: String,
    pub code: String,
    pub token: String,
    forwarded: String,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Client {
    pub fn new(address: &str) -> Self {
        Self { address: address.into(), ..Self::default() }
    }

    pub fn holding(&self, code: &str, token: &str) -> Self {
        Self { code: code.into(), token: token.into(), ..self.clone() }
    }

    /// The same person, on another server.
    pub fn via(&self, server: &Self) -> Self {
        Self { address: server.address.clone(), ..self.clone() }
    }

    /// The same person, with this `X-Forwarded-For`.
    pub fn forwarded(&self, addresses: &str) -> Self {
        Self { forwarded: addresses.into(), ..self.clone() }
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    pub fn send(&self, method: &str, path: &str, body: impl ToString) -> Reply {
        let Self { code, token, forwarded, .. } = self;
        let path = match path.chars().next() {
            Some('/') => path.to_owned(),
            Some('?') | None => format!("/api/rooms/{code}{path}"),
            _ => format!("/api/rooms/{code}/{path}"),
        };
        let (mut stream, body) = (self.connect(), body.to_string());
        let request = format!(
            "{method} {path} HTTP/1.0\r\nAuthorization: Bearer {token}\r\nX-Forwarded-For: {forwarded}\r\n\
            Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(request.as_bytes()).unwrap();
        let reply = std::io::read_to_string(stream).unwrap();
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    pub fn view(&self) -> Value {
        self.get("").ok()
    }

    pub fn try_create(&self, plan: &Value) -> Reply {
        self.send("POST", "/api/rooms", plan)
    }

    pub fn create(&self, plan: &Value) -> Self {
        self.admitted(&self.try_create(plan))
    }

    pub fn try_join(&self, name: &str) -> Reply {
        self.holding(&self.code, "").send("POST", "players", json!({ "name": name }))
    }

    pub fn join(&self, name: &str) -> Self {
        self.admitted(&self.try_join(name))
    }

    fn admitted(&self, reply: &Reply) -> Self {
        let reply = reply.ok();
        self.holding(reply["code"].as_str().unwrap(), reply["token"].as_str().unwrap())
    }

    pub fn begin(&self, round: usize) -> Reply {
        self.send("POST", "begin", json!({ "round": round }))
    }

    pub fn play(&self, round: usize, turn: usize, input: &str) -> Reply {
        self.send("POST", "moves", json!({ "round": round, "turn": turn, "input": input }))
    }

    /// Plays a round from its first turn, and gives the last view.
    pub fn play_all(&self, round: usize, inputs: &str) -> Value {
        let inputs = inputs.split(' ').enumerate();
        inputs.fold(Value::Null, |_, (turn, input)| self.play(round, turn, input).ok())
    }

    /// The host's knowledge of a round's word.
    pub fn word(&self, round: usize) -> String {
        self.view()["words"][round]["word"].as_str().unwrap().into()
    }

    /// Opens a WebSocket, or gives the status of the refusal.
    pub fn try_watch(&self, projector: bool) -> Result<Socket, u16> {
        let url = format!("ws://{}/api/rooms/{}/live", self.address, self.code);
        let (mut socket, _) =
            tungstenite::client(url, self.connect()).map_err(|error| match error {
                tungstenite::HandshakeError::Failure(tungstenite::Error::Http(reply)) => {
                    reply.status().as_u16()
                }
                error => panic!("{error}"),
            })?;
        let hello = json!({ "token": self.token, "projector": projector });
        socket.send(Message::text(hello.to_string())).unwrap();
        Ok(Socket { socket, heard: String::new() })
    }

    /// A WebSocket that has had its first view.
    pub fn watch(&self, projector: bool) -> Socket {
        let mut socket = self.try_watch(projector).unwrap();
        socket.until(|_| true);
        socket
    }
}

impl Reply {
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!((200..300).contains(&self.status), "{self:?}");
        serde_json::from_str(&self.body).unwrap_or_default()
    }

    #[track_caller]
    pub fn refused(&self, status: u16, kind: &str) -> Value {
        let problem: Value = serde_json::from_str(&self.body).unwrap_or_default();
        assert_eq!((self.status, problem["kind"].as_str()), (status, Some(kind)), "{self:?}");
        assert!(problem["message"].is_string());
        problem
    }
}

pub struct Socket {
    socket: WebSocket<TcpStream>,
    /// Every message so far.
    pub heard: String,
}

impl Socket {
    /// `None` once it is closed. A heartbeat means that what the test waits for is not coming.
    fn next(&mut self) -> Option<Value> {
        let Message::Text(text) = self.socket.read().unwrap() else { return None };
        assert_ne!(text, "{}", "nothing came after {}", self.heard);
        self.heard += &text;
        Some(serde_json::from_str(&text).unwrap())
    }

    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let view = self.next().expect("it is open")["view"].take();
            assert!(view.is_object(), "{}", self.heard);
            if wanted(&view) {
                return view;
            }
        }
    }

    /// Reads to the close, and gives the kind of the problem before it.
    pub fn closed(&mut self) -> Value {
        std::iter::from_fn(|| self.next()).last().unwrap_or_default()["problem"]["kind"].take()
    }
}
