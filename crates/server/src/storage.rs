//! Rooms in SQLite or PostgreSQL, in the same tables.

use crate::error::ApiError;
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::{
    AnyPool, Row, SqlSafeStr,
    any::AnyPoolOptions,
    migrate::{Migration, MigrationType, Migrator},
    postgres::PgListener,
    sqlite::SqliteConnectOptions,
};
use std::{collections::HashSet, fmt, path::PathBuf, str::FromStr, time::Duration};
use tokio::sync::{mpsc, oneshot};

/// Never edited once released: a change to the tables is a new migration.
const MIGRATIONS: [(&str, &str); 1] = [("rooms", include_str!("../migrations/0001_rooms.sql"))];
/// The most events in one commit.
const BATCH: usize = 512;

/// Both take a JSON array of `[room, seq, event]` and give back those that were stored, so that a
/// whole batch is one statement and one round trip.
const APPEND_SQLITE: &str = "INSERT INTO events (room, seq, event)
    SELECT code, value ->> 1, value ->> 2 FROM json_each($1) CROSS JOIN rooms WHERE code = value ->> 0
    ON CONFLICT DO NOTHING RETURNING room, seq, event";
/// The lock keeps a room from being deleted under the batch. The order is the same on every
/// server, so that two batches cannot wait for each other.
const APPEND_POSTGRES: &str = "WITH stored AS (INSERT INTO events (room, seq, event)
    SELECT code, (value ->> 1)::bigint, value ->> 2
    FROM json_array_elements($1::text::json) JOIN rooms ON code = value ->> 0
    ORDER BY code FOR KEY SHARE OF rooms ON CONFLICT DO NOTHING RETURNING room, seq, event)
    SELECT room, seq, event, pg_notify('letrado_rooms', room || ' ' || seq)::text FROM stored";

/// Where rooms are kept.
#[derive(Clone)]
pub struct Database(Place);

#[derive(Clone)]
enum Place {
    File(PathBuf),
    Postgres(String),
}

impl Database {
    /// An SQLite file, which is made when the first room is.
    pub fn file(path: PathBuf) -> Self {
        Self(Place::File(path))
    }

    /// Whether other servers may be changing the same rooms.
    pub(crate) fn is_shared(&self) -> bool {
        matches!(self.0, Place::Postgres(_))
    }

    pub(crate) fn exists(&self) -> bool {
        !matches!(&self.0, Place::File(path) if !path.exists())
    }

    /// Hears `CODE SEQ` for each event that is stored, and `CODE` for each room that is deleted.
    pub(crate) async fn listen(&self) -> sqlx::Result<Option<PgListener>> {
        let Place::Postgres(url) = &self.0 else { return Ok(None) };
        let mut listener = PgListener::connect(url).await?;
        listener.listen("letrado_rooms").await?;
        Ok(Some(listener))
    }
}

impl FromStr for Database {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) => Ok(Self(Place::Postgres(url.to_owned()))),
            Some(("sqlite", _)) => {
                let in_memory = url.contains(":memory:") || url.contains("mode=memory");
                let options = SqliteConnectOptions::from_str(url).ok().filter(|_| !in_memory);
                let path = options.map(|options| options.get_filename().to_owned());
                path.filter(|path| path.file_name().is_some())
                    .map(Self::file)
                    .ok_or("expected sqlite:FILE")
            }
            _ => Err("expected postgres://… or sqlite:FILE"),
        }
    }
}

/// An address may hold a password.
impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Place::File(path) => path.display().fmt(f),
            Place::Postgres(_) => f.write_str("PostgreSQL"),
        }
    }
}

pub(crate) struct StoredRoom {
    pub host_hash: String,
    pub expires: i64,
    pub plan: String,
}

struct Append {
    room: String,
    seq: i64,
    event: String,
    done: oneshot::Sender<Option<bool>>,
}

pub(crate) struct Storage {
    pool: AnyPool,
    shared: bool,
    appends: mpsc::Sender<Append>,
}

impl Storage {
    pub async fn open(database: &Database) -> sqlx::Result<Self> {
        sqlx::any::install_default_drivers();
        let options = AnyPoolOptions::new().acquire_timeout(Duration::from_secs(5));
        let pool = match &database.0 {
            Place::Postgres(url) => options.max_connections(8).connect(url).await?,
            Place::File(path) => {
                let path = std::path::absolute(path)?;
                path.parent().map(std::fs::create_dir_all).transpose()?;
                // sqlx's own conversion misreads a `%`, and a Windows drive as a host and port.
                let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
                let url = format!("sqlite:{path}?mode=rwc");
                // SQLite has one writer anyway. A commit waits for the disk, and deleted rooms are wiped.
                const PRAGMAS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";
                let options = options.max_connections(1).test_before_acquire(false);
                let options = options.after_connect(|connection, _| {
                    Box::pin(async { sqlx::raw_sql(PRAGMAS).execute(connection).await.map(drop) })
                });
                options.connect(&url).await?
            }
        };
        let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
            Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
        };
        Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
            .run(&pool)
            .await?;
        let (appends, queue) = mpsc::channel(BATCH);
        tokio::spawn(write_in_batches(pool.clone(), database.is_shared(), queue));
        Ok(Self { pool, shared: database.is_shared(), appends })
    }

    /// Whether the code was free.
    pub async fn create(&self, code: &str, room: &StoredRoom) -> sqlx::Result<bool> {
        let insert = sqlx::query(
            "INSERT INTO rooms (code, host_hash, expires, plan) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        );
        let result = insert
            .bind(code)
            .bind(&room.host_hash)
            .bind(room.expires)
            .bind(&room.plan)
            .execute(&self.pool)
            .await?;
        Ok(result.rows_affected() == 1)
    }

    pub async fn count(&self) -> sqlx::Result<i64> {
        sqlx::query_scalar("SELECT COUNT(*) FROM rooms").fetch_one(&self.pool).await
    }

    pub async fn room(&self, code: &str) -> sqlx::Result<Option<StoredRoom>> {
        let select = sqlx::query_as("SELECT host_hash, expires, plan FROM rooms WHERE code = $1");
        let row = select.bind(code).fetch_optional(&self.pool).await?;
        Ok(row.map(|(host_hash, expires, plan)| StoredRoom { host_hash, expires, plan }))
    }

    /// A room's events after the first `seq`, or `None` if the room is gone.
    pub async fn events(&self, code: &str, seq: i64) -> sqlx::Result<Option<Vec<String>>> {
        let select = sqlx::query(
            "SELECT COALESCE(event, '') FROM rooms LEFT JOIN events ON room = code AND seq > $1 WHERE code = $2 ORDER BY seq",
        );
        let rows = select.bind(seq).bind(code).fetch_all(&self.pool).await?;
        let mut events =
            rows.iter().map(|row| row.try_get(0)).collect::<sqlx::Result<Vec<String>>>()?;
        events.retain(|event| !event.is_empty());
        Ok((!rows.is_empty()).then_some(events))
    }

    /// Stores an event for good. `false` means that its number is taken, or its room gone.
    pub async fn append(&self, room: &str, seq: i64, event: String) -> Result<bool, ApiError> {
        let (done, stored) = oneshot::channel();
        _ = self.appends.send(Append { room: room.to_owned(), seq, event, done }).await;
        stored.await.ok().flatten().ok_or(ApiError::Storage)
    }

    pub async fn delete(&self, code: &str) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM rooms WHERE code = $1").bind(code).execute(&self.pool).await?;
        if self.shared {
            let notify = sqlx::query("SELECT pg_notify('letrado_rooms', $1)::text");
            notify.bind(code).execute(&self.pool).await.map(drop)
        } else {
            self.wipe_log().await
        }
    }

    pub async fn delete_expired(&self, now: i64) -> sqlx::Result<()> {
        let deleted = sqlx::query("DELETE FROM rooms WHERE expires <= $1")
            .bind(now)
            .execute(&self.pool)
            .await?;
        if deleted.rows_affected() > 0 && !self.shared { self.wipe_log().await } else { Ok(()) }
    }

    /// SQLite's write-ahead log still holds what was deleted.
    async fn wipe_log(&self) -> sqlx::Result<()> {
        sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.pool).await.map(drop)
    }
}

/// Whatever arrives during one commit shares the next, so the disk's speed does not cap the rate.
async fn write_in_batches(pool: AnyPool, shared: bool, mut queue: mpsc::Receiver<Append>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, BATCH).await > 0 {
        let rows = Vec::from_iter(batch.iter().map(|new| (&new.room, new.seq, &new.event)));
        let rows = serde_json::to_string(&rows).expect("strings and numbers always serialise");
        let insert = sqlx::query_as(if shared { APPEND_POSTGRES } else { APPEND_SQLITE });
        let stored = insert.bind(rows).fetch_all(&pool).await.map_err(ApiError::from);
        let stored: Option<HashSet<(String, i64, String)>> = stored.ok().map(HashSet::from_iter);
        for Append { room, seq, event, done } in batch.drain(..) {
            _ = done.send(stored.as_ref().map(|stored| stored.contains(&(room, seq, event))));
        }
    }
}
