//! Many rooms at once against one alone, on loopback. `cargo xtask bench rooms` runs this with the
//! program and the number of players. It keeps to one thread, leaving the rest to the server.

mod class;
mod client;

use anyhow::{Context, Result, ensure};
use class::{Class, Played, SIZE};
use futures_util::future::try_join_all;
use std::{
    io::{BufRead, BufReader},
    net::SocketAddr,
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};
use tokio::time::{Instant, timeout};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let mut args = std::env::args().skip(1);
    let (program, players) =
        args.next().zip(args.next()).context("use `cargo xtask bench rooms`")?;
    let rooms = players.parse::<usize>()?.div_ceil(SIZE);
    let files = (2 * rooms * (SIZE + 1) + 100) as u64;
    ensure!(rlimit::increase_nofile_limit(files)? >= files, "`ulimit -n` must allow {files} files");
    timeout(Duration::from_secs(300), measure(&program, rooms)).await.context("it took too long")?
}

async fn measure(program: &str, rooms: usize) -> Result<()> {
    // Not the system's temporary folder, which may be memory and make commits free.
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let server = Server::start(program, home.path())?;
    let (_, alone, _) = play(server.address, 1).await?;
    let (played, loaded, seconds) = play(server.address, rooms).await?;
    let megabytes = server.peak_megabytes()?;
    drop(server);

    let server = Server::start(program, home.path())?;
    let lost = try_join_all(played.iter().map(|class| class.lost(server.address))).await?;
    let lost: usize = lost.iter().sum();
    let at = |delays: &[f64], percent: usize| delays[delays.len() * percent / 100];
    let (p99, yardstick) = (at(&loaded, 99), at(&alone, 99));
    let verdict = |met| if met { "met" } else { "MISSED" };
    println!(
        "rooms: {} players in {rooms} rooms; {} moves in {seconds:.1} s",
        rooms * SIZE,
        loaded.len()
    );
    println!("  peak memory {megabytes:.0} MB (under 300: {})", verdict(megabytes < 300.0));
    println!(
        "  {lost} players lack an acknowledged move after kill -9 (none: {})",
        verdict(lost == 0)
    );
    println!(
        "  guess to projector: median {:.1} ms, p99 {p99:.1} ms; one room alone {:.1} and {yardstick:.1} ms; \
        {:.1} times (10 times or 100 ms: {})",
        at(&loaded, 50),
        at(&alone, 50),
        p99 / yardstick,
        verdict(p99 <= (10.0 * yardstick).max(100.0))
    );
    ensure!(lost == 0, "moves were lost");
    Ok(())
}

/// Also gives every move's delay in milliseconds, sorted, and the seconds of play.
async fn play(address: SocketAddr, rooms: usize) -> Result<(Vec<Played>, Vec<f64>, f64)> {
    let classes = try_join_all((0..rooms).map(|_| Class::gather(address))).await?;
    let start = Instant::now() + Duration::from_secs(1);
    let play = |(index, class): (usize, Class)| class.play(start, index, rooms);
    let played = try_join_all(classes.into_iter().enumerate().map(play)).await?;
    let mut delays = Vec::from_iter(played.iter().flat_map(|class| &class.delays).copied());
    delays.sort_by(f64::total_cmp);
    Ok((played, delays, start.elapsed().as_secs_f64()))
}

/// Dropping it is `kill -9`.
struct Server {
    process: Child,
    address: SocketAddr,
}

impl Server {
    fn start(program: &str, home: &Path) -> Result<Self> {
        let mut command = Command::new(program);
        command
            .args(["serve", "--port", "0", "--log", "warn"])
            .env_clear()
            .env("LETRADO_HOME", home);
        let process = command.stdout(Stdio::piped()).spawn()?;
        let mut server = Self { process, address: ([127, 0, 0, 1], 0).into() };
        let mut line = String::new();
        BufReader::new(server.process.stdout.as_mut().context("no pipe")?).read_line(&mut line)?;
        let (_, address) = line.split_once("http://").context("the server did not start")?;
        server.address = address.trim_end_matches(['/', '\n']).parse()?;
        Ok(server)
    }

    fn peak_megabytes(&self) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
        Ok(peak.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
