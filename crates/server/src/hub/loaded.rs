//! A room in memory, and who is connected to it.

use super::now;
use crate::limits;
use letrado_lesson::room::{Room, RoomError, RoomEvent};
use parking_lot::{Mutex, RwLock};
use std::{
    collections::{HashMap, VecDeque},
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    time::Instant,
};
use tokio::sync::{oneshot, watch};

pub struct Loaded {
    pub code: String,
    pub room: RwLock<Room>,
    /// A lock held while the room's events are stored or fetched, so that they apply once and in
    /// order.
    pub(super) gate: tokio::sync::Mutex<()>,
    /// How many changes are waiting for `gate`.
    pub(super) waiting: AtomicUsize,
    /// Fires on every change, for the host and the projector.
    pub any_change: watch::Sender<()>,
    /// Fires only on changes that concern every player. An ordinary move does not fire it.
    pub news: watch::Sender<()>,
    gone: AtomicBool,
    pub(super) used: Mutex<Instant>,
    /// The live connections of each token hash, oldest first.
    connections: Mutex<HashMap<String, VecDeque<oneshot::Sender<()>>>>,
}

impl Loaded {
    pub(super) fn new(code: String, room: Room) -> Self {
        Self {
            code,
            room: RwLock::new(room),
            gate: Default::default(),
            waiting: AtomicUsize::new(0),
            any_change: Default::default(),
            news: Default::default(),
            gone: AtomicBool::new(false),
            used: Mutex::new(Instant::now()),
            connections: Mutex::default(),
        }
    }

    pub fn is_gone(&self) -> bool {
        self.gone.load(Relaxed) || self.room.read().expires <= now()
    }

    /// Registers a connection for the token with this hash. The receiver resolves when the
    /// connection must close. A phone that often sleeps and wakes leaves dead connections behind,
    /// so when a token has too many, the oldest is closed.
    pub fn connect(&self, hash: &str) -> oneshot::Receiver<()> {
        let (held, closing) = oneshot::channel();
        let mut connections = self.connections.lock();
        let own = connections.entry(hash.to_owned()).or_default();
        own.retain(|held| !held.is_closed());
        own.push_back(held);
        if own.len() > limits::SOCKETS_EACH {
            own.pop_front();
        }
        closing
    }

    pub(super) fn is_overdue(&self) -> bool {
        self.room.read().overdue(now()).is_some()
    }

    pub(super) fn end(&self) {
        self.gone.store(true, Relaxed);
        self.any_change.send_replace(());
        self.news.send_replace(());
    }

    pub(super) fn apply(&self, event: RoomEvent) -> Result<(), RoomError> {
        let is_news = self.room.write().apply(event)?;
        self.any_change.send_replace(());
        if is_news {
            self.news.send_replace(());
        }
        Ok(())
    }
}
