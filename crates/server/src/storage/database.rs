//! Locates and opens the database of rooms.

use super::Fault;
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::{
    AnyConnection, AnyPool, Connection, SqlSafeStr,
    any::AnyPoolOptions,
    migrate::{Migration, MigrationType, Migrator},
    postgres::PgListener,
    sqlite::SqliteConnectOptions,
};
use std::{
    fmt,
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

/// The migrations, in order. Never edit one that has been released: to change the tables, add
/// another.
const MIGRATIONS: [(&str, &str); 1] = [("rooms", include_str!("../../migrations/0001_rooms.sql"))];
/// SQLite's settings. A commit waits for the disk, and the data of deleted rooms is overwritten.
const PRAGMAS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";
/// The size of the trial file that checks for free space. It is more than a new database and its
/// first room take.
const FIRST_BYTES: usize = 128 * 1024;

/// Where rooms are kept.
#[derive(Clone)]
pub struct Database(Location);

#[derive(Clone)]
enum Location {
    File(PathBuf),
    Postgres(String),
}

impl Database {
    /// An SQLite file, which is made when the first room is.
    pub fn file(path: PathBuf) -> Self {
        Self(Location::File(path))
    }

    /// Whether other servers may be changing the same rooms.
    pub(crate) fn is_shared(&self) -> bool {
        matches!(self.0, Location::Postgres(_))
    }

    pub(crate) fn exists(&self) -> bool {
        !matches!(&self.0, Location::File(path) if !path.exists())
    }

    /// Subscribes to PostgreSQL's notifications: `CODE SEQ` for each event that is stored, and
    /// `CODE` for each room that is deleted. Returns `None` for SQLite.
    pub(crate) async fn listen(&self) -> sqlx::Result<Option<PgListener>> {
        let Location::Postgres(url) = &self.0 else { return Ok(None) };
        let mut listener = PgListener::connect(url).await?;
        listener.listen("letrado_rooms").await?;
        Ok(Some(listener))
    }

    /// Checks that the SQLite file could be created, by writing a temporary file in its folder.
    pub(crate) fn check_place(&self) -> Result<(), Fault> {
        let Location::File(path) = &self.0 else { return Ok(()) };
        let mut trial = tempfile::tempfile_in(make_folder(path)?)?;
        Ok(trial.write_all(&vec![0; FIRST_BYTES])?)
    }

    /// Keeps other servers off an SQLite file, for as long as the result lives. Two servers on one
    /// file would each answer from their own memory, and never see the other's changes.
    pub(super) fn claim(&self) -> Result<Option<File>, Fault> {
        let Location::File(path) = &self.0 else { return Ok(None) };
        make_folder(path)?;
        // Lock a separate file, because closing a handle to the database would drop SQLite's own
        // locks.
        let beside = path.canonicalize().unwrap_or(path.clone()).with_added_extension("lock");
        let lock = File::create(beside)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Fault::InUse),
            // Other errors are ignored, because some network drives do not support locks.
            _ => Ok(Some(lock)),
        }
    }

    /// Connects to the database, and brings its tables up to date.
    pub(super) async fn connect(&self) -> sqlx::Result<AnyPool> {
        sqlx::any::install_default_drivers();
        let options = AnyPoolOptions::new().acquire_timeout(Duration::from_secs(5));
        let pool = match &self.0 {
            Location::Postgres(url) => options.max_connections(8).connect(url).await?,
            Location::File(path) => {
                let path = std::path::absolute(path)?;
                // sqlx's own conversion misreads a `%`, and a Windows drive as a host and port.
                let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
                let url = format!("sqlite:{path}?mode=rwc");
                // Try one connection first, because the pool would retry a damaged file again and
                // again, and report only a timeout.
                let mut trial = AnyConnection::connect(&url).await?;
                sqlx::raw_sql(PRAGMAS).execute(&mut trial).await?;
                trial.close().await?;
                // SQLite has one writer anyway.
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
        Ok(pool)
    }
}

impl FromStr for Database {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) => Ok(Self(Location::Postgres(url.to_owned()))),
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

/// Leaves out PostgreSQL's URL, which may hold a password.
impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Location::File(path) => write!(f, "{}", path.display()),
            Location::Postgres(_) => f.write_str("PostgreSQL"),
        }
    }
}

fn make_folder(file: &Path) -> io::Result<PathBuf> {
    let mut folder = std::path::absolute(file)?;
    folder.pop();
    fs::create_dir_all(&folder).map(|()| folder)
}
