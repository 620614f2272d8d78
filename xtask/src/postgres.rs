//! Runs the rooms' tests on PostgreSQL: on the server that `LETRADO_TEST_POSTGRES` names, or else
//! on a throw-away one.

use anyhow::{Context, Result};
use std::{env, fs, net::TcpListener, path::PathBuf};
use tempfile::TempDir;
use xshell::{Cmd, Shell, cmd};

const VARIABLE: &str = "LETRADO_TEST_POSTGRES";

pub fn test(shell: &Shell) -> Result<()> {
    let tests = crate::cargo(shell, "test --workspace --locked --test rooms -- --ignored");
    if env::var_os(VARIABLE).is_some() {
        return Ok(tests.run()?);
    }
    let cluster = Cluster::new(shell)?;
    Ok(tests.env(VARIABLE, cluster.start(false)?).run()?)
}

/// A database cluster that is stopped and deleted when dropped.
pub struct Cluster<'a> {
    shell: &'a Shell,
    programs: PathBuf,
    folder: TempDir,
    is_root: bool,
}

impl<'a> Cluster<'a> {
    pub fn new(shell: &'a Shell) -> Result<Self> {
        let programs = programs().with_context(|| {
            format!("found no initdb: install PostgreSQL, or set {VARIABLE} to a postgres:// URL")
        })?;
        let is_root = cmd!(shell, "id -u").read().is_ok_and(|id| id == "0");
        Ok(Self { shell, programs, folder: TempDir::new()?, is_root })
    }

    /// Starts the cluster and returns its URL. `syncs` makes commits wait for the disk, which only
    /// a benchmark needs.
    pub fn start(&self, syncs: bool) -> Result<String> {
        let folder = self.folder.path();
        if self.is_root {
            cmd!(self.shell, "chown postgres {folder}").quiet().run()?;
        }
        let init = ["--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-locale"];
        self.command("initdb").args(init).arg("--no-sync").run()?;
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let options = format!(
            "-h 127.0.0.1 -p {port} -c unix_socket_directories= -c fsync={syncs} -c max_connections=300"
        );
        let log = folder.join("log");
        let start = self.command("pg_ctl").args(["start", "-w", "-o", &options, "-l"]).arg(&log);
        start.run().with_context(|| fs::read_to_string(&log).unwrap_or_default())?;
        Ok(format!("postgres://postgres@127.0.0.1:{port}/postgres"))
    }

    fn command(&self, name: &str) -> Cmd<'a> {
        let (program, folder) = (self.programs.join(name), self.folder.path());
        // PostgreSQL refuses to run as root.
        let command = match self.is_root {
            true => cmd!(self.shell, "runuser -u postgres -- env -C {folder} {program}"),
            false => cmd!(self.shell, "{program}"),
        };
        command.arg("-D").arg(folder.join("data")).quiet().ignore_stdout()
    }
}

impl Drop for Cluster<'_> {
    fn drop(&mut self) {
        _ = self.command("pg_ctl").args(["stop", "-m", "immediate"]).run();
    }
}

/// Finds the folder of PostgreSQL's server programs, which Debian keeps off the `PATH`.
fn programs() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let mut folders = env::split_paths(&path).chain(versions.map(|found| found.path().join("bin")));
    folders.find(|folder| folder.join("initdb").with_extension(env::consts::EXE_EXTENSION).exists())
}
