//! What can go wrong with the database. The detail goes to the log, and only the cause to a client.

use serde::Serialize;
use sqlx::migrate::MigrateError;
use std::io;

/// Why the database failed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[expect(missing_docs, reason = "each message describes its variant")]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    #[error("the database cannot be reached; send the request again")]
    Unreachable,
    #[error("the database's disk is full")]
    Full,
    #[error("the database is damaged; restore a backup")]
    Damaged,
    #[error("the database cannot be made or written where it is")]
    Unwritable,
    #[error("a newer version has changed the database's tables")]
    Newer,
    #[error(
        "another Letrado server is using the rooms' file; stop that one, or give this one another --database"
    )]
    InUse,
}

impl From<sqlx::Error> for Fault {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "the database failed");
        of_sqlx(&error)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        tracing::error!(%error, "the database's folder failed");
        use io::ErrorKind::*;
        if matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge) {
            Self::Full
        } else {
            Self::Unwritable
        }
    }
}

fn of_sqlx(error: &sqlx::Error) -> Fault {
    match error {
        sqlx::Error::Database(error) => of_code(&error.code().unwrap_or_default()),
        sqlx::Error::Migrate(error) => match &**error {
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => {
                of_sqlx(error)
            }
            MigrateError::VersionMissing(_) => Fault::Newer,
            _ => Fault::Damaged,
        },
        _ => Fault::Unreachable,
    }
}

/// Classifies a database's error code. PostgreSQL's codes have five characters. SQLite's are
/// shorter numbers, with the kind of error in the low byte.
fn of_code(code: &str) -> Fault {
    const SQLITE_FULL: u32 = 13;
    const SQLITE_IOERR_WRITE: u32 = 778;
    const SQLITE_IOERR_SHMSIZE: u32 = 4874;
    const SQLITE_CORRUPT: u32 = 11;
    const SQLITE_NOTADB: u32 = 26;
    const SQLITE_READONLY: u32 = 8;
    const SQLITE_CANTOPEN: u32 = 14;
    let sqlite: u32 = code.parse().ok().filter(|_| code.len() < 5).unwrap_or(0);
    match (code, sqlite, sqlite & 0xff) {
        ("53100", ..) | (_, SQLITE_FULL | SQLITE_IOERR_WRITE | SQLITE_IOERR_SHMSIZE, _) => {
            Fault::Full
        }
        ("XX001" | "XX002", ..) | (.., SQLITE_CORRUPT | SQLITE_NOTADB) => Fault::Damaged,
        ("25006", ..) | (.., SQLITE_READONLY | SQLITE_CANTOPEN) => Fault::Unwritable,
        _ => Fault::Unreachable,
    }
}
