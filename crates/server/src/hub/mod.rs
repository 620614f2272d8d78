//! The rooms that this server has in memory, kept in step with the database.
//!
//! The database is the source of truth. A change is decided on the room in memory and stored as the
//! room's next event. Only then is it applied and sent to clients.

mod loaded;
mod others;

pub use loaded::Loaded;

use crate::{
    error::ApiError,
    limits,
    storage::{Creation, Database, Fault, Storage, StoredRoom},
    token,
};
use letrado_lesson::room::{Decision, Plan, Room, RoomError, RoomEvent};
use parking_lot::Mutex;
use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant, SystemTime},
};
use tokio::sync::{OnceCell, Semaphore};

const TICK: Duration = Duration::from_millis(250);
/// How long a room that nobody is connected to stays in memory.
const IDLE: Duration = Duration::from_secs(600);
/// How many rooms are loaded at once. After a restart the others wait their turn.
const LOADERS: usize = 4;
/// With this many changes of one room waiting, a busy server stores them without pausing.
const LONG_QUEUE: usize = 3;

/// Milliseconds since 1970.
pub fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as i64)
}

pub struct Hub {
    database: Database,
    storage: OnceCell<Storage>,
    rooms: Mutex<HashMap<String, Arc<Loaded>>>,
    /// A cell for each room that is being loaded, on which all the requests for that room wait.
    loads: Mutex<HashMap<String, Arc<OnceCell<Arc<Loaded>>>>>,
    loaders: Semaphore,
    /// Whether the connection that receives the other servers' notifications is down.
    lacks_notifications: AtomicBool,
    /// The last check of the database, and when it was made.
    health: tokio::sync::Mutex<Option<(Instant, Result<(), Fault>)>>,
}

impl Hub {
    /// Opens the database if there is one yet, so that a wrong address fails at once. A file that
    /// cannot be used stops only the rooms, and is tried again with each request.
    pub async fn start(
        database: Database,
        on_unusable_file: fn(Fault),
    ) -> Result<Arc<Self>, String> {
        let listener = database.listen().await.map_err(|error| error.to_string())?;
        let hub = Arc::new(Self {
            database,
            storage: OnceCell::new(),
            rooms: Mutex::default(),
            loads: Mutex::default(),
            loaders: Semaphore::new(LOADERS),
            lacks_notifications: AtomicBool::new(false),
            health: Default::default(),
        });
        match hub.existing_storage().await {
            Err(fault) if !hub.database.is_shared() => {
                tracing::warn!(file = ?hub.database, "solo play works, but rooms do not: {fault}");
                on_unusable_file(fault);
            }
            opened => _ = opened.map_err(|fault| fault.to_string())?,
        }
        if let Some(listener) = listener {
            tokio::spawn(hub.clone().follow_other_servers(listener));
            tokio::spawn(hub.clone().send_pulses());
        }
        tokio::spawn(hub.clone().run_timers());
        Ok(hub)
    }

    /// Closes the database. Whatever is asked of a room after this fails.
    pub async fn stop(&self) {
        if let Some(storage) = self.storage.get() {
            storage.close().await;
        }
    }

    async fn storage(&self) -> Result<&Storage, Fault> {
        self.storage.get_or_try_init(|| Storage::open(&self.database)).await
    }

    async fn existing_storage(&self) -> Result<Option<&Storage>, Fault> {
        if self.storage.initialized() || self.database.exists() {
            self.storage().await.map(Some)
        } else {
            Ok(None)
        }
    }

    /// Checks that rooms could be made and played. Anyone may call the health route, so a result is
    /// reused for one `TICK` to spare the disk.
    pub async fn health(&self) -> Result<(), Fault> {
        let mut last = self.health.lock().await;
        if let Some((_, result)) = last.filter(|(time, _)| time.elapsed() < TICK) {
            return result;
        }
        let result = match self.existing_storage().await {
            _ if self.lacks_notifications.load(Relaxed) => Err(Fault::Unreachable),
            Ok(Some(storage)) => storage.check().await,
            Ok(None) => self.database.check_place(),
            Err(fault) => Err(fault),
        };
        last.insert((Instant::now(), result)).1
    }

    /// Stores a new room and returns its code, unless there are `most` rooms already.
    pub async fn create(&self, room: &StoredRoom, most: usize) -> Result<String, ApiError> {
        loop {
            let code = token::new_code();
            match self.storage().await?.create(&code, room, most).await? {
                Creation::Stored => return Ok(code),
                Creation::TooMany => return Err(ApiError::TooManyRooms),
                Creation::CodeTaken => {}
            }
        }
    }

    /// The room with this code, as the database has it.
    pub async fn find(self: &Arc<Self>, typed: &str) -> Result<Arc<Loaded>, ApiError> {
        let code = token::read_code(typed).ok_or(ApiError::NoRoom)?;
        let known = self.rooms.lock().get(&code).cloned();
        let loaded = match known {
            // Another server may have changed the room, and its notification may not be here yet.
            Some(loaded) if self.database.is_shared() => {
                self.refresh(&loaded).await.map(|()| loaded)?
            }
            Some(loaded) => loaded,
            None => self.load_once(code).await?,
        };
        *loaded.used.lock() = Instant::now();
        if loaded.is_gone() {
            return Err(ApiError::NoRoom);
        }
        // Time may have run out while no server had the room in memory.
        self.end_overdue(&loaded).await;
        Ok(loaded)
    }

    /// Loads a room. Requests that arrive while it loads share the one replay of its events.
    async fn load_once(self: &Arc<Self>, code: String) -> Result<Arc<Loaded>, ApiError> {
        let (hub, load) =
            (self.clone(), self.loads.lock().entry(code.clone()).or_default().clone());
        // The load runs in its own task, so that it continues for the others if this client hangs
        // up.
        let task = tokio::spawn(async move {
            let loaded = load.get_or_try_init(|| hub.load(&code)).await.cloned();
            hub.loads.lock().remove(&code);
            loaded
        });
        task.await.unwrap_or(Err(RoomError::Unreadable.into()))
    }

    async fn load(&self, code: &str) -> Result<Arc<Loaded>, ApiError> {
        let _turn = self.loaders.acquire().await;
        if let Some(loaded) = self.rooms.lock().get(code) {
            return Ok(loaded.clone());
        }
        let storage = self.existing_storage().await?.ok_or(ApiError::NoRoom)?;
        let stored = storage.room(code).await?.ok_or(ApiError::NoRoom)?;
        let events = storage.events(code, 0).await?.ok_or(ApiError::NoRoom)?;
        let room = tokio::task::spawn_blocking(move || replay(stored, &events)).await;
        tracing::debug!(room = code, "room loaded");
        let fresh = Arc::new(Loaded::new(code.into(), room.unwrap_or(Err(RoomError::Unreadable))?));
        let loaded = self.rooms.lock().entry(code.into()).or_insert(fresh).clone();
        if self.database.is_shared() {
            // Notifications were ignored until the room was in `rooms`, so fetch any missed events.
            self.refresh(&loaded).await?;
        }
        Ok(loaded)
    }

    async fn refresh(&self, loaded: &Loaded) -> Result<(), ApiError> {
        let _gate = loaded.gate.lock().await;
        self.catch_up(loaded).await
    }

    /// Fetches and applies the stored events that the room in memory lacks. The caller must hold
    /// `loaded.gate`.
    async fn catch_up(&self, loaded: &Loaded) -> Result<(), ApiError> {
        let seq = loaded.room.read().seq;
        let Some(events) = self.storage().await?.events(&loaded.code, seq).await? else {
            self.forget(loaded);
            return Err(ApiError::NoRoom);
        };
        Ok(events.iter().try_for_each(|event| loaded.apply(RoomEvent::from_json(event)?))?)
    }

    /// Stores and applies the event that `decide` makes of the room, if it makes one.
    pub async fn change(
        self: &Arc<Self>,
        loaded: &Arc<Loaded>,
        decide: impl Fn(&Room) -> Decision + Send + 'static,
    ) -> Result<(), ApiError> {
        let (hub, loaded) = (self.clone(), loaded.clone());
        // This runs in its own task, so that a client hanging up cannot leave an event stored but
        // not applied.
        let task = tokio::spawn(async move {
            loaded.waiting.fetch_add(1, Relaxed);
            let _gate = loaded.gate.lock().await;
            let is_urgent = loaded.waiting.fetch_sub(1, Relaxed) >= LONG_QUEUE;
            loop {
                let (seq, event) = {
                    let room = loaded.room.read();
                    (room.seq + 1, decide(&room)?)
                };
                let Some(event) = event else { return Ok(()) };
                if seq > limits::EVENTS {
                    return Err(ApiError::WornOut);
                }
                if hub
                    .storage()
                    .await?
                    .append(&loaded.code, seq, event.to_json(), is_urgent)
                    .await?
                {
                    return Ok(loaded.apply(event)?);
                }
                hub.catch_up(&loaded).await?;
            }
        });
        task.await.unwrap_or(Err(Fault::Unreachable.into()))
    }

    pub async fn delete(&self, loaded: &Loaded) -> Result<(), ApiError> {
        self.storage().await?.delete(&loaded.code).await?;
        self.forget(loaded);
        Ok(())
    }

    fn forget(&self, loaded: &Loaded) {
        self.rooms.lock().remove(&loaded.code);
        loaded.end();
    }

    fn loaded(&self) -> Vec<Arc<Loaded>> {
        self.rooms.lock().values().cloned().collect()
    }

    /// Deletes expired rooms, and drops idle ones from memory.
    pub async fn sweep(&self) -> Result<(), Fault> {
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

    /// Ends the room's rounds whose time is up. A failure is logged, and the next tick tries again.
    async fn end_overdue(self: &Arc<Self>, loaded: &Arc<Loaded>) {
        while loaded.is_overdue()
            && self.change(loaded, |room| Ok(room.overdue(now()))).await.is_ok()
        {}
    }

    async fn run_timers(self: Arc<Self>) {
        loop {
            tokio::time::sleep(TICK).await;
            // The rooms end their rounds concurrently, so that their events share database commits.
            let mut endings = Vec::new();
            for loaded in self.loaded().into_iter().filter(|loaded| loaded.is_overdue()) {
                let hub = self.clone();
                endings.push(tokio::spawn(async move { hub.end_overdue(&loaded).await }));
            }
            for ending in endings {
                _ = ending.await;
            }
            if let Some(storage) = self.storage.get() {
                storage.wipe_log().await;
            }
        }
    }
}

fn replay(stored: StoredRoom, events: &[String]) -> Result<Room, RoomError> {
    let plan = Plan::from_json(&stored.plan)?;
    let bundled = letrado_words::shelf(plan.language());
    let mut room = Room::new(plan, bundled, stored.host_hash, stored.expires);
    for event in events {
        room.apply(RoomEvent::from_json(event)?)?;
    }
    Ok(room)
}
