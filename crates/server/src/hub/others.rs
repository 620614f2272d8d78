//! Follows the changes that other servers make to a shared PostgreSQL database.

use super::{Hub, Loaded};
use crate::{error::ApiError, storage::in_time};
use sqlx::postgres::PgListener;
use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};
use tokio::time::{sleep, timeout};

/// Each server sends an empty notification this often, so silence means a dead connection.
const PULSE: Duration = Duration::from_secs(2);
const SILENCE: Duration = Duration::from_secs(6);
const RETRY: Duration = Duration::from_secs(1);

impl Hub {
    pub(super) async fn send_pulses(self: Arc<Self>) {
        loop {
            sleep(PULSE).await;
            if let Ok(storage) = self.storage().await {
                _ = timeout(SILENCE, storage.notify("")).await;
            }
        }
    }

    pub(super) async fn follow_other_servers(self: Arc<Self>, mut listener: PgListener) {
        loop {
            while let Ok(Ok(Some(notification))) = timeout(SILENCE, listener.try_recv()).await {
                let payload = notification.payload();
                let (code, seq) = payload.split_once(' ').unwrap_or((payload, ""));
                if let Some(loaded) = self.rooms.lock().get(code).cloned() {
                    tokio::spawn(self.clone().follow(loaded, seq.parse().unwrap_or(i64::MAX)));
                }
            }
            tracing::warn!("lost the database's notifications");
            self.lacks_notifications.store(true, Relaxed);
            listener = loop {
                match in_time(self.database.listen()).await {
                    Ok(Some(listener)) => break listener,
                    _ => sleep(RETRY).await,
                }
            };
            self.lacks_notifications.store(false, Relaxed);
            for loaded in self.loaded() {
                tokio::spawn(self.clone().follow(loaded, i64::MAX));
            }
        }
    }

    /// Brings the room up to event `seq`, unless it already has that event, as when this server
    /// stored it. A database failure is retried, because the notification will not be sent again.
    async fn follow(self: Arc<Self>, loaded: Arc<Loaded>, seq: i64) {
        loop {
            let gate = loaded.gate.lock().await;
            let known = loaded.room.read().seq >= seq;
            if known || !matches!(self.catch_up(&loaded).await, Err(ApiError::Storage { .. })) {
                return;
            }
            drop(gate);
            sleep(RETRY).await;
        }
    }
}
