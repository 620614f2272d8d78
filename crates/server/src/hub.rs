//! The rooms that this server has in memory, kept in step with the database.
//!
//! The database is the truth. A change is decided on the room in memory, stored as the room's next
//! event, and only then applied and told to anyone.

use crate::{
    error::ApiError,
    limits,
    room::{Event, Plan, Room},
    storage::{Database, Storage, StoredRoom},
    token,
};
use parking_lot::{Mutex, RwLock};
use std::{
    collections::{HashMap, VecDeque},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant, SystemTime},
};
use tokio::{
    sync::{OnceCell, oneshot, watch},
    task::JoinSet,
};

const TICK: Duration = Duration::from_millis(250);
/// How long a room that nobody is connected to stays in memory.
const IDLE: Duration = Duration::from_secs(600);

/// Milliseconds since 1970.
pub fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as i64)
}

pub struct Hub {
    database: Database,
    storage: OnceCell<Storage>,
    rooms: Mutex<HashMap<String, Arc<Loaded>>>,
}

/// A room in memory.
pub struct Loaded {
    pub code: String,
    pub room: RwLock<Room>,
    /// Held while its events are stored or fetched, so that they apply once and in order.
    gate: tokio::sync::Mutex<()>,
    /// Fires on every change, for the host and the projector.
    pub any_change: watch::Sender<()>,
    /// Fires on what concerns every player, and so not on another player's move.
    pub news: watch::Sender<()>,
    gone: AtomicBool,
    used: Mutex<Instant>,
    /// The live connections of each token hash, oldest first.
    seats: Mutex<HashMap<String, VecDeque<oneshot::Sender<()>>>>,
}

impl Loaded {
    pub fn is_gone(&self) -> bool {
        self.gone.load(Relaxed) || self.room.read().expires <= now()
    }

    /// A connection's place among those of its token, which resolves when it must close. A phone
    /// that wakes often leaves dead connections behind, so past the limit the oldest gives way.
    pub fn seat(&self, hash: &str) -> oneshot::Receiver<()> {
        let (held, seat) = oneshot::channel();
        let mut seats = self.seats.lock();
        let own = seats.entry(hash.to_owned()).or_default();
        own.retain(|held| !held.is_closed());
        own.push_back(held);
        if own.len() > limits::SOCKETS_EACH {
            own.pop_front();
        }
        seat
    }

    fn is_overdue(&self) -> bool {
        self.room.read().due(now()).is_some()
    }

    fn apply(&self, event: Event) -> Result<(), ApiError> {
        let is_news = self.room.write().apply(event)?;
        self.any_change.send_replace(());
        if is_news {
            self.news.send_replace(());
        }
        Ok(())
    }
}

impl Hub {
    /// Opens the database if there is one yet, so that a wrong address fails at once.
    pub async fn start(database: Database) -> sqlx::Result<Arc<Self>> {
        let hub = Arc::new(Self { database, storage: OnceCell::new(), rooms: Mutex::default() });
        if let Some(listener) = hub.database.listen().await? {
            tokio::spawn(hub.clone().follow_other_servers(listener));
        }
        hub.existing_storage().await?;
        tokio::spawn(hub.clone().run_timers());
        Ok(hub)
    }

    async fn storage(&self) -> sqlx::Result<&Storage> {
        self.storage.get_or_try_init(|| Storage::open(&self.database)).await
    }

    async fn existing_storage(&self) -> sqlx::Result<Option<&Storage>> {
        if self.storage.initialized() || self.database.exists() {
            self.storage().await.map(Some)
        } else {
            Ok(None)
        }
    }

    pub async fn count(&self) -> sqlx::Result<i64> {
        match self.existing_storage().await? {
            Some(storage) => storage.count().await,
            None => Ok(0),
        }
    }

    /// Gives the new room's code.
    pub async fn create(
        &self,
        plan: &Plan,
        host_hash: String,
        expires: i64,
    ) -> Result<String, ApiError> {
        let room = StoredRoom { host_hash, expires, plan: plan.to_json() };
        loop {
            let code = token::new_code();
            if self.storage().await?.create(&code, &room).await? {
                return Ok(code);
            }
        }
    }

    /// The room with this code, as the database has it.
    pub async fn find(self: &Arc<Self>, typed: &str) -> Result<Arc<Loaded>, ApiError> {
        let code = token::read_code(typed).ok_or(ApiError::NoRoom)?;
        let known = self.rooms.lock().get(&code).cloned();
        let loaded = match known {
            // A notification may still be on its way.
            Some(loaded) if self.database.is_shared() => {
                self.refresh(&loaded).await.map(|()| loaded)?
            }
            Some(loaded) => loaded,
            None => self.load(code).await?,
        };
        *loaded.used.lock() = Instant::now();
        if loaded.is_gone() {
            return Err(ApiError::NoRoom);
        }
        // Time may have run out while no server had the room in memory.
        self.end_overdue(&loaded).await;
        Ok(loaded)
    }

    async fn load(&self, code: String) -> Result<Arc<Loaded>, ApiError> {
        let storage = self.existing_storage().await?.ok_or(ApiError::NoRoom)?;
        let StoredRoom { host_hash, expires, plan } =
            storage.room(&code).await?.ok_or(ApiError::NoRoom)?;
        let fresh = Arc::new(Loaded {
            code: code.clone(),
            room: RwLock::new(Room::new(Plan::from_json(&plan)?, host_hash, expires)),
            gate: Default::default(),
            any_change: Default::default(),
            news: Default::default(),
            gone: AtomicBool::new(false),
            used: Mutex::new(Instant::now()),
            seats: Mutex::default(),
        });
        self.refresh(&fresh).await?;
        let loaded = self.rooms.lock().entry(code).or_insert(fresh).clone();
        // Until now, a notification or a deletion would have passed it by.
        self.refresh(&loaded).await.map(|()| loaded)
    }

    async fn refresh(&self, loaded: &Loaded) -> Result<(), ApiError> {
        let _gate = loaded.gate.lock().await;
        self.catch_up(loaded).await
    }

    /// The caller holds the gate.
    async fn catch_up(&self, loaded: &Loaded) -> Result<(), ApiError> {
        let seq = loaded.room.read().seq;
        let Some(events) = self.storage().await?.events(&loaded.code, seq).await? else {
            self.forget(loaded);
            return Err(ApiError::NoRoom);
        };
        events.iter().try_for_each(|event| loaded.apply(Event::from_json(event)?))
    }

    /// Stores and applies the event that `decide` makes of the room, if it makes one.
    pub async fn change(
        self: &Arc<Self>,
        loaded: &Arc<Loaded>,
        decide: impl Fn(&Room) -> Result<Option<Event>, ApiError> + Send + 'static,
    ) -> Result<(), ApiError> {
        let (hub, loaded) = (self.clone(), loaded.clone());
        // A task of its own, so that a client hanging up cannot part storing from applying.
        let task = tokio::spawn(async move {
            let _gate = loaded.gate.lock().await;
            loop {
                let (seq, event) = {
                    let room = loaded.room.read();
                    (room.seq + 1, decide(&room)?)
                };
                let Some(event) = event else { return Ok(()) };
                if seq > limits::EVENTS {
                    return Err(ApiError::WornOut);
                }
                if hub.storage().await?.append(&loaded.code, seq, event.to_json()).await? {
                    return loaded.apply(event);
                }
                hub.catch_up(&loaded).await?;
            }
        });
        task.await.unwrap_or(Err(ApiError::Storage))
    }

    pub async fn delete(&self, loaded: &Loaded) -> Result<(), ApiError> {
        self.storage().await?.delete(&loaded.code).await?;
        self.forget(loaded);
        Ok(())
    }

    fn forget(&self, loaded: &Loaded) {
        loaded.gone.store(true, Relaxed);
        self.rooms.lock().remove(&loaded.code);
        loaded.any_change.send_replace(());
        loaded.news.send_replace(());
    }

    fn loaded(&self) -> Vec<Arc<Loaded>> {
        self.rooms.lock().values().cloned().collect()
    }

    /// Deletes expired rooms, and drops idle ones from memory.
    pub async fn sweep(&self) -> sqlx::Result<()> {
        self.loaded()
            .iter()
            .filter(|loaded| loaded.is_gone())
            .for_each(|loaded| self.forget(loaded));
        self.rooms.lock().retain(|_, loaded| {
            Arc::strong_count(loaded) > 1 || loaded.used.lock().elapsed() < IDLE
        });
        match self.existing_storage().await? {
            Some(storage) => storage.delete_expired(now()).await,
            None => Ok(()),
        }
    }

    /// A failure is logged, and tried again at the next tick.
    async fn end_overdue(self: &Arc<Self>, loaded: &Arc<Loaded>) {
        while loaded.is_overdue() && self.change(loaded, |room| Ok(room.due(now()))).await.is_ok() {
        }
    }

    async fn run_timers(self: Arc<Self>) {
        loop {
            tokio::time::sleep(TICK).await;
            // Side by side, so that they share commits.
            let mut endings = JoinSet::new();
            for loaded in self.loaded().into_iter().filter(|loaded| loaded.is_overdue()) {
                let hub = self.clone();
                endings.spawn(async move { hub.end_overdue(&loaded).await });
            }
            endings.join_all().await;
        }
    }

    /// Fetches event `seq`, unless it is this server's own. No other notification of it will come.
    async fn follow(&self, loaded: &Loaded, seq: i64) {
        loop {
            let gate = loaded.gate.lock().await;
            let known = loaded.room.read().seq >= seq;
            if known || !matches!(self.catch_up(loaded).await, Err(ApiError::Storage)) {
                return;
            }
            drop(gate);
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    async fn follow_other_servers(self: Arc<Self>, mut listener: sqlx::postgres::PgListener) {
        loop {
            let (changed, seq) = match listener.try_recv().await {
                Ok(Some(notification)) => {
                    let payload = notification.payload();
                    let (code, seq) = payload.split_once(' ').unwrap_or((payload, ""));
                    (Vec::from_iter(self.rooms.lock().get(code).cloned()), seq.parse().ok())
                }
                // The connection was lost, and notifications with it.
                lost => {
                    tracing::warn!(
                        error = lost.err().map(|error| error.to_string()),
                        "lost the database's notifications"
                    );
                    listener = loop {
                        match self.database.listen().await {
                            Ok(Some(listener)) => break listener,
                            _ => tokio::time::sleep(Duration::from_secs(1)).await,
                        }
                    };
                    (self.loaded(), None)
                }
            };
            for loaded in changed {
                let hub = self.clone();
                tokio::spawn(async move { hub.follow(&loaded, seq.unwrap_or(i64::MAX)).await });
            }
        }
    }
}
