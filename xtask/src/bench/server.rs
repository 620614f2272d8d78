//! The server under load, on loopback: its rooms, and its files against nginx.

use super::median;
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

const RUNS: usize = 7;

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

pub fn rooms(shell: &Shell, args: &Args, beside: Option<&Path>) -> Result<()> {
    // With `-p letrado` too, the libraries keep the features that they were just built with, and
    // need no second build.
    let bench = "bench --locked --target-dir target -p letrado -p letrado-server --bench rooms";
    for program in [args.letrado().as_path()].into_iter().chain(beside) {
        let bench = crate::cargo(shell, bench).args([args.profile(), "--"]);
        let cluster = args.postgres.then(|| Cluster::new(shell)).transpose()?;
        let url = cluster.as_ref().map(|cluster| cluster.start(true)).transpose()?;
        bench.arg(program).arg(args.players.to_string()).args(url).run()?;
    }
    Ok(())
}

pub fn files(shell: &Shell, args: &Args, beside: Option<&Path>) -> Result<()> {
    let (letrado, folder) = (args.letrado(), tempfile::tempdir()?);
    let (folder, site) = (folder.path(), folder.path().join("site"));
    cmd!(shell, "{letrado} site {site}").quiet().ignore_stdout().run()?;
    let paths = compress(&site, "")?;
    let (ours, nginx) = (serve(&letrado, folder)?, nginx(folder)?);
    let seconds = if args.debug { "1s" } else { "3s" };
    let compare = |paths: &[&String], other: &Running| {
        let script = folder.join("paths.lua");
        fs::write(&script, cycle(paths))?;
        rates(shell, &script, seconds, [&ours, other])
    };

    let only = |ends: &[&str]| {
        Vec::from_iter(paths.iter().filter(|path| ends.iter().any(|end| path.ends_with(end))))
    };
    for (name, paths) in [
        ("the page", only(&["/index.html"])),
        ("scripts and styles", only(&[".js", ".css"])),
        ("WebAssembly", only(&[".wasm"])),
    ] {
        let [ours, theirs] = compare(&paths, &nginx)?;
        let share = 100.0 * ours / theirs;
        let verdict = if share >= 80.0 { "met" } else { "MISSED" };
        println!(
            "static, {name}: {ours:.0} a second; nginx {theirs:.0}; {share:.0}% (80%: {verdict})"
        );
    }
    // The page is the one file whose path is the same in every build.
    if let Some(program) = beside {
        let [ours, theirs] = compare(&only(&["/index.html"]), &serve(program, folder)?)?;
        let share = 100.0 * ours / theirs;
        println!("static, the page: {ours:.0} a second; the other build {theirs:.0}; {share:.0}%");
    }
    Ok(())
}

/// The median requests a second that each server answers, as wrk runs `script` on them in turn.
fn rates(shell: &Shell, script: &Path, seconds: &str, servers: [&Running; 2]) -> Result<[f64; 2]> {
    let mut rates = [Vec::new(), Vec::new()];
    for _ in 0..RUNS {
        for (rates, Running { url, .. }) in rates.iter_mut().zip(servers) {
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
    Ok(rates.map(median))
}

fn serve(program: &Path, home: &Path) -> Result<Running> {
    let mut serve = Command::new(program);
    serve.args(["serve", "--port", "0"]).env_clear().env("LETRADO_HOME", home);
    let process = serve.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut server = Running { process, url: String::new() };
    let mut line = String::new();
    BufReader::new(server.process.stdout.as_mut().context("no pipe")?).read_line(&mut line)?;
    server.url = line[line.find("http://").context("the server did not start")?..].trim().into();
    Ok(server)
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

fn nginx(folder: &Path) -> Result<Running> {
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
    let nginx = Running {
        process: nginx.spawn().context("cannot run nginx")?,
        url: format!("http://{address}/"),
    };
    let is_up = (0..50).any(|_| {
        std::thread::sleep(Duration::from_millis(100));
        TcpStream::connect(address).is_ok()
    });
    ensure!(is_up, "nginx did not start");
    Ok(nginx)
}

/// A server, which stops when this is dropped.
struct Running {
    process: Child,
    url: String,
}

impl Drop for Running {
    /// Sends SIGTERM rather than SIGKILL, which would leave nginx's workers running.
    fn drop(&mut self) {
        _ = Command::new("kill").arg(self.process.id().to_string()).status();
        _ = self.process.wait();
    }
}
