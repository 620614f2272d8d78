//! A fresh database, and servers on it.

use crate::Client;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    ops::Deref,
    path::PathBuf,
    process::{Child, Command, Stdio},
};
use tempfile::TempDir;

pub struct Store {
    home: TempDir,
    /// The URL and the test's own schema.
    postgres: Option<(String, String)>,
}

impl Store {
    pub fn sqlite() -> Self {
        Self { home: TempDir::new().unwrap(), postgres: None }
    }

    pub fn postgres() -> Self {
        let url = std::env::var("LETRADO_TEST_POSTGRES").expect("LETRADO_TEST_POSTGRES is a URL");
        let schema = format!("letrado_test_{:x}", getrandom::u64().unwrap());
        let mark = if url.contains('?') { '&' } else { '?' };
        let url = format!("{url}{mark}options=-csearch_path%3D{schema}&application_name={schema}");
        let store = Self { home: TempDir::new().unwrap(), postgres: Some((url, schema.clone())) };
        store.sql(&format!("CREATE SCHEMA {schema}"));
        store
    }

    pub fn postgres_url(&self) -> &str {
        self.postgres.as_ref().map_or("", |(url, _)| url)
    }

    pub fn is_postgres(&self) -> bool {
        self.postgres.is_some()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn serve(&self, flags: &str) -> Server {
        self.serve_by(Command::new(env!("CARGO_BIN_EXE_letrado")), flags)
    }

    /// A write past the limit on a file's size then fails, as on a full disk, and kills nothing.
    pub fn serve_ignoring_full_files(&self) -> Server {
        let mut shell = Command::new("sh");
        shell.args(["-c", "trap '' XFSZ; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_letrado")]);
        self.serve_by(shell, "")
    }

    fn serve_by(&self, mut command: Command, flags: &str) -> Server {
        let log = File::options().create(true).append(true).open(self.path("log")).unwrap();
        command.args(["serve", "--port", "0"]).args(flags.split_whitespace());
        for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("LETRADO_")) {
            command.env_remove(name);
        }
        command.envs(self.postgres.iter().map(|(url, _)| ("LETRADO_DATABASE", url)));
        command.env("LC_ALL", "C");
        command.env("LETRADO_HOME", self.home.path()).stdout(Stdio::piped()).stderr(log);
        let mut process = command.spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let (_, address) = line.split_once("http://").unwrap_or_else(|| panic!("{}", self.log()));
        Server { process, client: Client::new(address.trim_end_matches(['/', '\n'])) }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    /// Runs statements, and gives the first column of their rows.
    pub fn sql(&self, statements: &str) -> Vec<String> {
        sqlx::any::install_default_drivers();
        let file = format!("sqlite:{}?mode=rwc", self.path("rooms.sqlite").display());
        let url = self.postgres.as_ref().map_or(&file, |(url, _)| url);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async {
            let mut connection = AnyConnection::connect(url).await.unwrap();
            let rows = sqlx::raw_sql(AssertSqlSafe(statements)).fetch_all(&mut connection).await;
            connection.close().await.unwrap();
            rows.unwrap().iter().map(|row| row.get(0)).collect()
        })
    }

    /// All that is kept: every row, or for SQLite every byte of its files.
    pub fn dump(&self) -> String {
        if self.is_postgres() {
            return self
                .sql("SELECT rooms::text FROM rooms; SELECT events::text FROM events")
                .concat();
        }
        let read = |name| fs::read(self.path(name)).unwrap_or_default();
        String::from_utf8_lossy(&["rooms.sqlite", "rooms.sqlite-wal"].map(read).concat()).into()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", fs::read_to_string(self.path("log")).unwrap_or_default());
        } else if let Some((_, schema)) = &self.postgres {
            self.sql(&format!("DROP SCHEMA {schema} CASCADE"));
        }
    }
}

/// Dropping it is `kill -9`.
pub struct Server {
    process: Child,
    client: Client,
}

impl Server {
    pub fn id(&self) -> u32 {
        self.process.id()
    }

    /// Sends a signal, such as `-INT`, and waits for a clean end.
    #[cfg(unix)]
    pub fn stop(mut self, signal: &str) {
        Command::new("kill").args([signal, &self.id().to_string()]).status().unwrap();
        assert!(self.process.wait().unwrap().success());
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
