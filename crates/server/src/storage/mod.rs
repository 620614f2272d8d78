//! Rooms in SQLite or PostgreSQL, in the same tables.

mod database;
mod fault;

pub use database::Database;
pub use fault::Fault;

use sqlx::{AnyPool, Row};
use std::{
    collections::HashSet,
    fs::File,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until},
};

/// The most events in one commit.
const BATCH: usize = 512;
/// The longest that a busy server lets events gather before it commits them.
const LONGEST_PAUSE: Duration = Duration::from_millis(30);
/// The time limit for a query. Without one, a connection that died silently would hang it for ever.
const PATIENCE: Duration = Duration::from_secs(20);

/// This statement and `APPEND_POSTGRES` each take a JSON array of `[room, seq, event]` and return
/// the rows that were stored, so that a whole batch is one statement and one round trip.
const APPEND_SQLITE: &str = "INSERT INTO events (room, seq, event)
    SELECT code, value ->> 1, value ->> 2 FROM json_each($1) CROSS JOIN rooms WHERE code = value ->> 0
    ON CONFLICT DO NOTHING RETURNING room, seq, event";
/// `FOR KEY SHARE` keeps a room from being deleted while the batch is written. Every server locks
/// rooms in the same order, so that two batches cannot deadlock.
const APPEND_POSTGRES: &str = "WITH stored AS (INSERT INTO events (room, seq, event)
    SELECT code, (value ->> 1)::bigint, value ->> 2
    FROM json_array_elements($1::text::json) JOIN rooms ON code = value ->> 0
    ORDER BY code FOR KEY SHARE OF rooms ON CONFLICT DO NOTHING RETURNING room, seq, event)
    SELECT room, seq, event, pg_notify('letrado_rooms', room || ' ' || seq)::text FROM stored";

pub(crate) struct StoredRoom {
    pub host_hash: String,
    pub expires: i64,
    pub plan: String,
}

/// The outcome of storing a new room.
pub(crate) enum Creation {
    Stored,
    CodeTaken,
    TooMany,
}

struct Append {
    room: String,
    seq: i64,
    event: String,
    /// Whether several more changes of the same room are waiting for this one.
    is_urgent: bool,
    done: oneshot::Sender<Result<bool, Fault>>,
}

pub(crate) struct Storage {
    pool: AnyPool,
    shared: bool,
    appends: mpsc::Sender<Append>,
    /// Whether SQLite's write-ahead log may still hold something that was deleted.
    needs_wiping: AtomicBool,
    _claim: Option<File>,
}

pub(crate) async fn in_time<T>(query: impl Future<Output = sqlx::Result<T>>) -> Result<T, Fault> {
    Ok(tokio::time::timeout(PATIENCE, query).await.unwrap_or(Err(sqlx::Error::PoolTimedOut))?)
}

impl Storage {
    pub async fn open(database: &Database) -> Result<Self, Fault> {
        let (claim, shared) = (database.claim()?, database.is_shared());
        let pool = in_time(database.connect()).await?;
        let (appends, queue) = mpsc::channel(BATCH);
        tokio::spawn(write_in_batches(pool.clone(), shared, queue));
        Ok(Self { pool, shared, appends, needs_wiping: AtomicBool::new(!shared), _claim: claim })
    }

    /// Moves SQLite's write-ahead log into its file, so that a copy of that file alone is whole.
    pub async fn close(&self) {
        if self.shared {
            return;
        }
        // A failure has been logged, and it loses nothing: the log stays beside the file.
        _ = in_time(async {
            // The pool has only one connection, so nothing else can write while it is held here.
            let mut connection = self.pool.acquire().await?;
            let closed = self.pool.close();
            sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut *connection).await?;
            connection.close().await?;
            closed.await;
            Ok(())
        })
        .await;
    }

    /// Stores a new room, unless there are `most` already. Counting and inserting are one
    /// transaction, or simultaneous requests could all pass the count and exceed the limit.
    pub async fn create(
        &self,
        code: &str,
        room: &StoredRoom,
        most: usize,
    ) -> Result<Creation, Fault> {
        in_time(async {
            let mut step = self.pool.begin().await?;
            if self.shared {
                sqlx::raw_sql("SELECT pg_advisory_xact_lock('rooms'::regclass::oid::bigint)::text").execute(&mut *step).await?;
            }
            let count: i64 = sqlx::query_scalar("SELECT COUNT(*) FROM rooms").fetch_one(&mut *step).await?;
            if count >= most as i64 {
                return Ok(Creation::TooMany);
            }
            let insert = sqlx::query(
                "INSERT INTO rooms (code, host_hash, expires, plan) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
            );
            let insert = insert.bind(code).bind(&room.host_hash).bind(room.expires).bind(&room.plan);
            let added = insert.execute(&mut *step).await?.rows_affected();
            step.commit().await?;
            Ok(if added == 1 { Creation::Stored } else { Creation::CodeTaken })
        })
        .await
    }

    /// Checks that the database works, by reading the tables and committing a write that changes
    /// nothing.
    pub async fn check(&self) -> Result<(), Fault> {
        let write = if self.shared { "SELECT txid_current()" } else { "PRAGMA user_version = 0" };
        for sql in
            ["SELECT (SELECT MAX(host_hash) FROM rooms), (SELECT event FROM events LIMIT 1)", write]
        {
            in_time(sqlx::raw_sql(sql).execute(&self.pool)).await?;
        }
        Ok(())
    }

    pub async fn room(&self, code: &str) -> Result<Option<StoredRoom>, Fault> {
        let select = sqlx::query_as("SELECT host_hash, expires, plan FROM rooms WHERE code = $1");
        let row = in_time(select.bind(code).fetch_optional(&self.pool)).await?;
        Ok(row.map(|(host_hash, expires, plan)| StoredRoom { host_hash, expires, plan }))
    }

    /// A room's events after the first `seq`, or `None` if the room is gone.
    pub async fn events(&self, code: &str, seq: i64) -> Result<Option<Vec<String>>, Fault> {
        let select = sqlx::query_scalar(
            "SELECT COALESCE(event, '') FROM rooms LEFT JOIN events ON room = code AND seq > $1 WHERE code = $2 ORDER BY seq",
        );
        let mut events: Vec<String> =
            in_time(select.bind(seq).bind(code).fetch_all(&self.pool)).await?;
        let exists = !events.is_empty();
        events.retain(|event| !event.is_empty());
        Ok(exists.then_some(events))
    }

    /// Stores an event durably. Returns `false` if its number is already taken, or its room is
    /// gone.
    pub async fn append(
        &self,
        room: &str,
        seq: i64,
        event: String,
        is_urgent: bool,
    ) -> Result<bool, Fault> {
        let (done, stored) = oneshot::channel();
        _ = self.appends.send(Append { room: room.to_owned(), seq, event, is_urgent, done }).await;
        stored.await.unwrap_or(Err(Fault::Unreachable))
    }

    pub async fn delete(&self, code: &str) -> Result<(), Fault> {
        in_time(sqlx::query("DELETE FROM rooms WHERE code = $1").bind(code).execute(&self.pool))
            .await?;
        if self.shared {
            return self.notify(code).await;
        }
        self.needs_wiping.store(true, Relaxed);
        self.wipe_log().await;
        Ok(())
    }

    pub async fn delete_expired(&self, now: i64) -> Result<(), Fault> {
        let delete = sqlx::query("DELETE FROM rooms WHERE expires <= $1").bind(now);
        let deleted = in_time(delete.execute(&self.pool)).await?.rows_affected();
        self.needs_wiping.fetch_or(deleted > 0 && !self.shared, Relaxed);
        Ok(())
    }

    /// Sends something to every server that [listens](Database::listen).
    pub async fn notify(&self, payload: &str) -> Result<(), Fault> {
        let notify = sqlx::query("SELECT pg_notify('letrado_rooms', $1)::text").bind(payload);
        in_time(notify.execute(&self.pool)).await.map(drop)
    }

    /// Empties SQLite's write-ahead log if it may still hold deleted data. That cannot be done
    /// while a backup reads the log, and waiting would stop every room, so a later call tries
    /// again.
    pub async fn wipe_log(&self) {
        const WIPE: &str =
            "PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 5000";
        if self.needs_wiping.swap(false, Relaxed) {
            let rows = sqlx::raw_sql(WIPE).fetch_all(&self.pool).await.unwrap_or_default();
            let busy = rows.get(1).and_then(|row| row.try_get::<i64, _>(0).ok());
            self.needs_wiping.fetch_or(busy != Some(0), Relaxed);
        }
    }
}

/// Stores the queued events. All that arrive between two commits share the second, so the disk's
/// speed does not limit the rate of events.
async fn write_in_batches(pool: AnyPool, shared: bool, mut queue: mpsc::Receiver<Append>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, BATCH).await > 0 {
        let next_commit = Instant::now() + pause_after(&batch);
        let rows = Vec::from_iter(batch.iter().map(|new| (&new.room, new.seq, &new.event)));
        let rows = serde_json::to_string(&rows).expect("strings and numbers always serialise");
        let insert = sqlx::query_as(if shared { APPEND_POSTGRES } else { APPEND_SQLITE });
        let stored = in_time(insert.bind(rows).fetch_all(&pool)).await;
        let stored = stored.map(HashSet::<(String, i64, String)>::from_iter);
        for Append { room, seq, event, done, .. } in batch.drain(..) {
            let stored = stored.as_ref().map_err(|&fault| fault);
            _ = done.send(stored.map(|stored| stored.contains(&(room, seq, event))));
        }
        if Instant::now() < next_commit {
            sleep_until(next_commit).await;
        }
    }
}

/// The time from the start of this batch's commit to the start of the next. A commit costs the CPU
/// far more than an event in it does, so the busier the server, the longer it lets events gather.
/// A room stores one event in each commit, so there is no pause while one has a queue.
fn pause_after(batch: &[Append]) -> Duration {
    if batch.iter().any(|append| append.is_urgent) {
        return Duration::ZERO;
    }
    (Duration::from_millis(2) * (batch.len() as u32 - 1)).min(LONGEST_PAUSE)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn batch(events: usize) -> Vec<Append> {
        let append = |room: usize| Append {
            room: room.to_string(),
            seq: 1,
            event: String::new(),
            is_urgent: false,
            done: oneshot::channel().0,
        };
        (0..events).map(append).collect()
    }

    #[test]
    fn only_a_busy_server_pauses_and_never_while_a_room_has_a_queue() {
        assert_eq!(pause_after(&batch(1)), Duration::ZERO);
        let mut busy = batch(BATCH);
        assert_eq!(pause_after(&busy), LONGEST_PAUSE);
        busy[7].is_urgent = true;
        assert_eq!(pause_after(&busy), Duration::ZERO);
    }
}
