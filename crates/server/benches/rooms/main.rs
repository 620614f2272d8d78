//! Compares many rooms played at once with one room alone, on loopback. `cargo xtask bench rooms`
//! runs this, and passes it the program's path, the number of players and, to use two servers,
//! PostgreSQL's address. The benchmark itself uses only one thread.

mod class;
mod client;

use anyhow::{Context, Result, ensure};
use class::{Class, Played, SIZE, School};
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
    let mut args = std::env::args().skip(1).filter(|arg| arg != "--bench");
    let (program, players) =
        args.next().zip(args.next()).context("use `cargo xtask bench rooms`")?;
    let rooms = players.parse::<usize>()?.div_ceil(SIZE);
    let sockets = (rooms * (SIZE + 1)) as u64;
    let files = rlimit::increase_nofile_limit(2 * sockets + 100)?;
    ensure!(
        files >= sockets + 4000 || files > 2 * sockets,
        "`ulimit -n` must allow {} files",
        sockets + 4000
    );
    // Avoid the system's temporary folder, which may be in memory, where commits would cost
    // nothing.
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let bench = Bench { program, postgres: args.next(), home, shares: files <= 2 * sockets };
    timeout(Duration::from_secs(300), bench.measure(rooms)).await.context("it took too long")?
}

struct Bench {
    program: String,
    postgres: Option<String>,
    home: tempfile::TempDir,
    /// Whether pupils share connections for their moves, because the limit on open files is too low
    /// for each to have a second connection.
    shares: bool,
}

/// The measurements from playing a round in some rooms at once.
struct Load {
    played: Vec<Played>,
    /// Every move's delay in milliseconds, sorted.
    delays: Vec<f64>,
    /// The CPU time that the servers spent on the moves, in all their threads and in the kernel.
    cpu: Duration,
}

impl Bench {
    fn start(&self) -> Result<Vec<Server>> {
        let start = |_| Server::start(&self.program, self.home.path(), self.postgres.as_deref());
        (0..if self.postgres.is_some() { 2 } else { 1 }).map(start).collect()
    }

    async fn measure(&self, rooms: usize) -> Result<()> {
        let verdict = |met| if met { "met" } else { "MISSED" };
        let servers = self.start()?;
        let alone = self.play(&servers, 1).await?.delays;
        let Load { played, delays: loaded, cpu } = self.play(&servers, rooms).await?;
        let how = if self.shares { "shared in a room, as `ulimit -n` is low" } else { "one each" };
        println!(
            "rooms: {} players in {rooms} rooms, {} moves; connections for moves: {how}",
            rooms * SIZE,
            loaded.len()
        );
        println!(
            "  CPU time of the servers: {:.0} µs a move",
            cpu.as_secs_f64() * 1e6 / loaded.len() as f64
        );
        for server in servers {
            let megabytes = server.peak_megabytes()?;
            println!("  peak memory {megabytes:.0} MB (under 450: {})", verdict(megabytes < 450.0));
        }
        let at = |delays: &[f64], percent: usize| delays[delays.len() * percent / 100];
        let (p99, yardstick) = (at(&loaded, 99), at(&alone, 99));
        println!(
            "  guess to projector: median {:.1} ms, p99 {p99:.1} ms; one room alone {:.1} and {yardstick:.1} ms; \
            {:.1} times (10 times or 100 ms: {})",
            at(&loaded, 50),
            at(&alone, 50),
            p99 / yardstick,
            verdict(p99 <= (10.0 * yardstick).max(100.0))
        );
        self.come_back(&played).await
    }

    async fn play(&self, servers: &[Server], rooms: usize) -> Result<Load> {
        let classes = try_join_all(schools(servers, rooms).map(Class::gather)).await?;
        let cpu_so_far = || servers.iter().map(Server::cpu_time).sum::<Result<Duration>>();
        let cpu_before = cpu_so_far()?;
        let start = Instant::now() + Duration::from_secs(1);
        let play = |class: Class| class.play(start, rooms, self.shares);
        let played = try_join_all(classes.into_iter().map(play)).await?;
        let mut delays = Vec::from_iter(played.iter().flat_map(|class| &class.delays).copied());
        delays.sort_by(f64::total_cmp);
        Ok(Load { played, delays, cpu: cpu_so_far()? - cpu_before })
    }

    /// Starts the servers again after they were killed, reconnects every pupil, and checks that no
    /// acknowledged move was lost.
    async fn come_back(&self, played: &[Played]) -> Result<()> {
        let (servers, start) = (self.start()?, Instant::now());
        let schools = Vec::from_iter(schools(&servers, played.len()));
        let classes = || played.iter().zip(&schools);
        let _phones =
            try_join_all(classes().map(|(class, school)| class.reconnect(school))).await?;
        let seconds = start.elapsed().as_secs_f64();
        let lost: usize =
            try_join_all(classes().map(|(class, school)| class.lost(school))).await?.iter().sum();
        println!(
            "  after kill -9: all back at once in {seconds:.1} s, none refused; {lost} lack an acknowledged move"
        );
        ensure!(lost == 0, "moves were lost");
        Ok(())
    }
}

fn schools(servers: &[Server], count: usize) -> impl Iterator<Item = School> {
    (0..count).map(|index| School {
        index,
        servers: servers.iter().map(|server| server.address).collect(),
    })
}

/// A running server. Dropping this kills the process, as `kill -9` does.
struct Server {
    process: Child,
    address: SocketAddr,
}

impl Server {
    fn start(program: &str, home: &Path, postgres: Option<&str>) -> Result<Self> {
        let mut command = Command::new(program);
        command
            .args(["serve", "--port", "0", "--log", "warn"])
            .env_clear()
            .env("LETRADO_HOME", home);
        command.envs(postgres.map(|url| ("LETRADO_DATABASE", url)));
        let process = command.stdout(Stdio::piped()).spawn()?;
        let mut server = Self { process, address: ([127, 0, 0, 1], 0).into() };
        let mut line = String::new();
        BufReader::new(server.process.stdout.as_mut().context("no pipe")?).read_line(&mut line)?;
        let (_, address) = line.split_once("http://").context("the server did not start")?;
        server.address = address.trim_end_matches(['/', '\n']).parse()?;
        Ok(server)
    }

    fn cpu_time(&self) -> Result<Duration> {
        /// Linux counts a process's time in hundredths of a second.
        const TICK: Duration = Duration::from_millis(10);
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        let (_, after_the_name) = stat.rsplit_once(") ").context("no name")?;
        let user_and_system = after_the_name.split(' ').skip(11).take(2);
        user_and_system.map(|ticks| Ok(TICK * ticks.parse()?)).sum()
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
