//! Measures the full-screen app on a pseudo-terminal: its CPU use while idle, how much a long
//! history slows the start of a game, and how much slower a long paste is without bracketed paste.

use super::{letrado, median};
use anyhow::{Context, Result, anyhow, ensure};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use std::{
    fs,
    io::{Read, Write},
    path::Path,
    thread,
    time::{Duration, Instant},
};

const GAMES: u32 = 100_000;
const RUNS: usize = 21;
const PASTE: usize = 50_000;
const IDLE: Duration = Duration::from_secs(10);

pub fn run() -> Result<()> {
    let (empty, full) = (tempfile::tempdir()?, tempfile::tempdir()?);
    fs::write(full.path().join("history.jsonl"), history())?;
    for (kind, keys) in [("free", "2"), ("daily", "52")] {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..RUNS {
            for (home, times) in [&empty, &full].into_iter().zip(&mut times) {
                let start = Instant::now();
                let _app = App::in_game(home.path(), keys)?;
                times.push(start.elapsed().as_secs_f64() * 1e3);
            }
        }
        let [none, many] = times.map(median);
        println!(
            "{kind} game: {none:.1} ms with no history, {many:.1} ms with {GAMES} games; {:.2} times",
            many / none
        );
    }

    let text = "abcde".repeat(PASTE / 5);
    let bare = time_paste(&text)?;
    let bracketed = time_paste(&format!("\x1b[200~{text}\x1b[201~"))?;
    println!(
        "paste of {PASTE} characters: {bare:.0} ms with no brackets, {bracketed:.0} ms with them; {:.1} times",
        bare / bracketed
    );

    let mut app = App::in_game(empty.path(), "2")?;
    app.keys.write_all(b"crane\r")?;
    // Wait until the tiles have turned over, after which no timer should be running.
    thread::sleep(Duration::from_secs(1));
    let before = app.ticks()?;
    thread::sleep(IDLE);
    println!("idle: {} clock ticks of CPU in {IDLE:?}", app.ticks()? - before);
    Ok(())
}

/// The median milliseconds from the start of a paste into Termo until the app has taken all of it,
/// which it shows by obeying the Ctrl-C that follows.
fn time_paste(text: &str) -> Result<f64> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let home = tempfile::tempdir()?;
        let mut app = App::in_game(home.path(), "2")?;
        let start = Instant::now();
        app.keys.write_all(text.as_bytes())?;
        drop(app);
        times.push(start.elapsed().as_secs_f64() * 1e3);
    }
    Ok(median(times))
}

/// The text of a long history, in which one game in ten is a daily puzzle and the rest are free.
fn history() -> String {
    let record = |game: u32| {
        let daily = game.is_multiple_of(10).then(|| format!(r#","puzzle":{}"#, game / 10 + 1));
        let setup =
            format!(r#""mode":"termo","lang":"pt","list":"answers"{}"#, daily.unwrap_or_default());
        let play = r#""secrets":["limão"],"moves":["carta","pulso","melão","limão"]"#;
        let time = 1_767_268_800_000 + u64::from(game);
        format!("{{\"version\":1,\"setup\":{{{setup}}},{play},\"time\":{time}}}\n")
    };
    (0..GAMES).map(record).collect()
}

struct App {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    _terminal: Box<dyn MasterPty + Send>,
}

impl App {
    /// Starts the program, types `keys` at its menu, and waits until a game is drawn.
    fn in_game(home: &Path, keys: &str) -> Result<Self> {
        let pair = native_pty_system().openpty(PtySize::default())?;
        let mut command = CommandBuilder::new(letrado());
        command.env("LETRADO_HOME", home);
        command.env("LC_ALL", "C");
        let child = pair.slave.spawn_command(command)?;
        drop(pair.slave);
        let mut screen = pair.master.try_clone_reader()?;
        let mut app = Self { child, keys: pair.master.take_writer()?, _terminal: pair.master };
        wait_for(&mut screen, "Quit")?;
        app.keys.write_all(keys.as_bytes())?;
        wait_for(&mut screen, "↵")?;
        thread::spawn(move || std::io::copy(&mut screen, &mut std::io::sink()));
        Ok(app)
    }

    /// User and system time so far, from Linux's `/proc`.
    fn ticks(&self) -> Result<u64> {
        let id = self.child.process_id().context("the app has ended")?;
        let stat = fs::read_to_string(format!("/proc/{id}/stat"))?;
        let times = stat.split_whitespace().skip(13).take(2);
        times.map(|time| time.parse::<u64>().map_err(|error| anyhow!(error))).sum()
    }
}

impl Drop for App {
    fn drop(&mut self) {
        _ = self.keys.write_all(b"\x03");
        _ = self.child.wait();
    }
}

fn wait_for(screen: &mut impl Read, text: &str) -> Result<()> {
    let (mut seen, mut chunk) = (Vec::new(), [0; 8192]);
    while !String::from_utf8_lossy(&seen).contains(text) {
        let count = screen.read(&mut chunk)?;
        ensure!(count > 0, "the app ended before it showed {text}");
        seen.extend(&chunk[..count]);
    }
    Ok(())
}
