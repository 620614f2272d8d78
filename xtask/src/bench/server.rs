//! The server under load, on loopback: its rooms, and its files against nginx.

use crate::postgres::Cluster;
use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    time::Duration,
};
use xshell::{Shell, cmd};

const RUNS: usize = 3;

#[derive(clap::Args)]
#[group(id = "server")]
pub struct Args {
    /// How many players connect, rounded up to whole rooms of 30
    #[arg(long, value_name = "N", default_value_t = 15_000, value_parser = clap::value_parser!(u16).range(1..=19_000))]
    players: u16,

    /// Put them on two servers, with a throw-away PostgreSQL
    #[arg(long)]
    postgres: bool,

    /// Try `rooms` or `static` on the debug build, whose figures mean nothing
    #[arg(long, requires = "parts")]
    debug: bool,
}

impl Args {
    pub fn profile(&self) -> &'static str {
        if self.debug { "--profile=dev" } else { "--profile=dist" }
    }

    fn letrado(&self) -> PathBuf {
        if self.debug { crate::root().join("target/debug/letrado") } else { super::letrado() }
    }
}

pub fn rooms(shell: &Shell, args: &Args) -> Result<()> {
    // With `-p letrado` too, the libraries keep the features that they were just built with, and
    // need no second build.
    let bench = "bench --locked --target-dir target -p letrado -p letrado-server --bench rooms";
    let bench = crate::cargo(shell, bench).args([args.profile(), "--"]);
    let cluster = args.postgres.then(|| Cluster::new(shell)).transpose()?;
    let url = cluster.as_ref().map(|cluster| cluster.start(true)).transpose()?;
    Ok(bench.arg(args.letrado()).arg(args.players.to_string()).args(url).run()?)
}

pub fn files(shell: &Shell, args: &Args) -> Result<()> {
    let (letrado, folder) = (args.letrado(), tempfile::tempdir()?);
    let (folder, site) = (folder.path(), folder.path().join("site"));
    cmd!(shell, "{letrado} site {site}").quiet().ignore_stdout().run()?;
    let paths = compress(&site, "")?;

    let mut serve = Command::new(&letrado);
    serve.args(["serve", "--port", "0"]).env_clear().env("LETRADO_HOME", folder);
    let mut ours = Running(serve.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
    let mut line = String::new();
    BufReader::new(ours.0.stdout.as_mut().context("no pipe")?).read_line(&mut line)?;
    let our_url = line[line.find("http://").context("the server did not start")?..].trim();
    let (_nginx, their_url) = nginx(folder)?;

    let seconds = if args.debug { "1s" } else { "3s" };
    let only = |ends: &[&str]| {
        Vec::from_iter(paths.iter().filter(|path| ends.iter().any(|end| path.ends_with(end))))
    };
    for (name, paths) in [
        ("the page", only(&["/index.html"])),
        ("scripts and styles", only(&[".js", ".css"])),
        ("WebAssembly", only(&[".wasm"])),
    ] {
        let script = folder.join("paths.lua");
        fs::write(&script, cycle(&paths))?;
        let mut rates = [Vec::new(), Vec::new()];
        for _ in 0..RUNS {
            for (rates, url) in rates.iter_mut().zip([our_url, &their_url]) {
                let wrk = cmd!(
                    shell,
                    "wrk -t1 -c64 -d{seconds} -H 'Accept-Encoding: gzip' -s {script} {url}"
                );
                let report = wrk.read()?;
                ensure!(!report.contains("Non-2xx"), "{report}");
                let rate = report.lines().find_map(|line| line.strip_prefix("Requests/sec:"));
                rates.push(rate.context("wrk gave no rate")?.trim().parse::<f64>()?);
            }
        }
        let [ours, theirs] = rates.map(|mut rates| {
            rates.sort_by(f64::total_cmp);
            rates[RUNS / 2]
        });
        let share = 100.0 * ours / theirs;
        let verdict = if share >= 80.0 { "met" } else { "MISSED" };
        println!(
            "static, {name}: {ours:.0} a second; nginx {theirs:.0}; {share:.0}% (80%: {verdict})"
        );
    }
    Ok(())
}

/// Puts a `.gz` beside every file, and gives their paths as a browser asks for them.
fn compress(site: &Path, within: &str) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in
        fs::read_dir(format!("{}{within}", site.display()))?.collect::<Result<Vec<_>, _>>()?
    {
        let path = format!("{within}/{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            paths.extend(compress(site, &path)?);
        } else {
            let packed = fs::File::create(entry.path().with_added_extension("gz"))?;
            let mut encoder = GzEncoder::new(packed, Compression::best());
            encoder.write_all(&fs::read(entry.path())?)?;
            encoder.finish()?;
            paths.push(path);
        }
    }
    Ok(paths)
}

/// A script that has wrk ask for each path in turn.
fn cycle(paths: &[&String]) -> String {
    let paths = Vec::from_iter(paths.iter().map(|path| format!("{path:?}"))).join(", ");
    format!(
        "local requests, turn = {{}}, 0
        function init() for i, path in ipairs({{ {paths} }}) do requests[i] = wrk.format(nil, path) end end
        function request() turn = turn % #requests + 1 return requests[turn] end"
    )
}

fn nginx(folder: &Path) -> Result<(Running, String)> {
    let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let scratch = scratch.map(|name| format!("{name}_temp_path scratch;")).concat();
    let config = format!(
        "daemon off; pid nginx.pid; worker_processes auto; events {{}}
        http {{
            access_log off; sendfile on; tcp_nopush on; gzip_static on; keepalive_requests 1000000;
            {scratch} server {{ listen {address}; root site; }}
        }}"
    );
    fs::write(folder.join("nginx.conf"), config)?;
    let mut nginx = Command::new("nginx");
    nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder);
    let nginx = Running(nginx.spawn().context("cannot run nginx")?);
    let is_up = (0..50).any(|_| {
        std::thread::sleep(Duration::from_millis(100));
        TcpStream::connect(address).is_ok()
    });
    ensure!(is_up, "nginx did not start");
    Ok((nginx, format!("http://{address}/")))
}

struct Running(Child);

impl Drop for Running {
    /// Sends SIGTERM rather than SIGKILL, which would leave nginx's workers running.
    fn drop(&mut self) {
        _ = Command::new("kill").arg(self.0.id().to_string()).status();
        _ = self.0.wait();
    }
}
