//! One room: thirty pupils and a projector, through a whole live round of the grid.

use crate::client::{Http, Pool, Route, Socket, next_view, watch};
use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use letrado_rules::{Language, List, Word};
use serde::Deserialize;
use serde_json::{Value, json};
use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::LazyLock,
    time::Duration,
};
use tokio::time::{Instant, sleep_until};

pub const SIZE: usize = 30;
const PACE: Duration = Duration::from_secs(5);
const TURNS: usize = 6;

static GUESSES: LazyLock<Vec<Word>> = LazyLock::new(|| {
    let shelf = letrado_words::shelf(Language::PORTUGUESE);
    shelf.get(List::Accepted).into_iter().flat_map(|list| list.words()).collect()
});

/// The only fields of a view that are parsed during the timed part of the benchmark.
#[derive(Deserialize)]
pub struct Progress {
    seq: i64,
    phase: String,
}

/// How one room's people reach the servers, among which they are spread.
pub struct School {
    pub index: usize,
    pub servers: Vec<SocketAddr>,
}

impl School {
    fn route(&self, seat: usize) -> Route {
        let from = Ipv4Addr::from_bits(Ipv4Addr::LOCALHOST.to_bits() + 1 + self.index as u32);
        Route { from, to: self.servers[(self.index + seat) % self.servers.len()] }
    }
}

pub struct Class {
    school: School,
    path: String,
    secret: Word,
    projector: Socket,
    pupils: Vec<(String, Socket)>,
}

pub struct Played {
    path: String,
    /// Each pupil's token, and the reply to their last move.
    replies: Vec<(String, Vec<u8>)>,
    /// The time from sending each guess until the projector showed it, in milliseconds.
    pub delays: Vec<f64>,
}

impl Class {
    pub async fn gather(school: School) -> Result<Self> {
        let text = |value: &Value| value.as_str().map(str::to_owned).context("not a string");
        let mut http = Http::connect(school.route(0)).await?;
        let plan = json!({ "mode": "termo", "lang": "pt", "live": true, "rounds": 1 });
        let room = http.json("POST", "/api/rooms", "", plan).await?;
        let (path, host) = (format!("/api/rooms/{}", text(&room["code"])?), text(&room["token"])?);
        let mut pupils = Vec::new();
        for pupil in 0..SIZE {
            let name = json!({ "name": format!("Pupil {pupil}") });
            let token =
                text(&http.json("POST", &format!("{path}/players"), "", name).await?["token"])?;
            let socket = watch(school.route(pupil), &path, &token, false).await?;
            pupils.push((token, socket));
        }
        let view =
            http.json("POST", &format!("{path}/begin"), &host, json!({ "round": 0 })).await?;
        let secret = Word::new(&text(&view["words"][0]["word"])?, Language::PORTUGUESE)?;
        let projector = watch(school.route(0), &path, &host, true).await?;
        Ok(Self { school, path, secret, projector, pupils })
    }

    /// Plays the round. The moves of the pupils of all `rooms` are spread evenly in time. Nobody
    /// wins, so each pupil plays every turn. Each keeps a connection open for moves, as a browser
    /// does, unless `shares` is set, in which case the room shares a few connections.
    pub async fn play(self, start: Instant, rooms: usize, shares: bool) -> Result<Played> {
        let shared = Vec::from_iter(self.school.servers.iter().map(|_| Pool::default()));
        let projector = tokio::spawn(follow(self.projector));
        let pupils = self.pupils.into_iter().enumerate().map(|(seat, (token, socket))| {
            let place = seat * rooms + self.school.index;
            let first = start + PACE.mul_f64(place as f64 / (rooms * SIZE) as f64);
            // A prime stride takes guesses from all over the list.
            let words = (place * TURNS..).map(|n| &GUESSES[n * 7919 % GUESSES.len()]);
            let words =
                Vec::from_iter(words.filter(|word| word.key() != self.secret.key()).take(TURNS));
            let (address, path) = (self.school.route(seat), format!("{}/moves", self.path));
            let pool = if shares { shared[seat % shared.len()].clone() } else { Pool::default() };
            let phone = tokio::spawn(follow(socket));
            tokio::spawn(async move {
                sleep_until(first).await;
                let (mut moves, mut reply) = (Vec::new(), Vec::new());
                for (turn, word) in words.iter().enumerate() {
                    sleep_until(first + PACE * turn as u32).await;
                    let body = json!({ "round": 0, "turn": turn, "input": word.spelling() });
                    let sent = Instant::now();
                    reply = pool.post(address, &path, &token, body).await?;
                    moves.push((serde_json::from_slice::<Progress>(&reply)?.seq, sent));
                }
                phone.await??;
                anyhow::Ok((token, reply, moves))
            })
        });
        let pupils = try_join_all(pupils.map(|task| async { task.await? })).await?;
        let shown = projector.await??;

        let mut played = Played { path: self.path, replies: Vec::new(), delays: Vec::new() };
        for (token, reply, moves) in pupils {
            played.replies.push((token, reply));
            for (seq, sent) in moves {
                let (_, seen) =
                    shown.iter().find(|view| view.0 >= seq).context("a move never showed")?;
                played.delays.push((*seen - sent).as_secs_f64() * 1e3);
            }
        }
        Ok(played)
    }
}

impl Played {
    /// Connects every pupil's phone at once, as happens after a restart. Any refusal is an error.
    pub async fn reconnect(&self, school: &School) -> Result<Vec<Socket>> {
        let phones = self.replies.iter().enumerate();
        try_join_all(
            phones.map(|(seat, (token, _))| watch(school.route(seat), &self.path, token, false)),
        )
        .await
    }

    /// Counts the pupils whose board differs from the one in the reply to their last move.
    pub async fn lost(&self, school: &School) -> Result<usize> {
        let (mut http, mut lost) = (Http::connect(school.route(0)).await?, 0);
        for (token, reply) in &self.replies {
            let before: Value = serde_json::from_slice(reply)?;
            let after = http.json("GET", &self.path, token, Value::Null).await?;
            let (before, after) = (&before["game"], &after["game"]);
            lost += usize::from(after["moves"] != TURNS || after["grid"] != before["grid"]);
        }
        Ok(lost)
    }
}

/// Reads views until the room finishes, and returns each view's `seq` and time of arrival.
async fn follow(mut socket: Socket) -> Result<Vec<(i64, Instant)>> {
    let mut shown = Vec::new();
    loop {
        let Progress { seq, phase } = next_view(&mut socket).await?;
        shown.push((seq, Instant::now()));
        if phase == "finished" {
            return Ok(shown);
        }
    }
}
