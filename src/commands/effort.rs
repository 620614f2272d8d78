//! Running a search: its threads and memory, its progress, and stopping it early.

use super::{console::note, voice::phrase};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use letrado_locales::msg;
use letrado_solver::{Control, SearchProgress};
use std::{
    io::{self, IsTerminal},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread,
    time::Instant,
};

/// Seconds between lines of progress, when they go to a file.
const LOG_EVERY: u64 = 2;

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct Effort {
    /// How many threads search [default: one for each core; a review always has one]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=255), hide_short_help = true)]
    threads: Option<u8>,

    /// The cap on memory, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 1000, hide_short_help = true)]
    memory: u32,

    /// Stop after this long with the best so far [default: 60 for hint and arena, and else no limit]
    #[arg(long, value_name = "N", hide_short_help = true)]
    seconds: Option<u32>,

    /// Use no vector instructions beyond those that every processor has
    #[arg(long, hide_short_help = true)]
    portable: bool,
}

impl Effort {
    /// The default time limit for the searches of `hint` and `arena`, in seconds.
    pub const INTERACTIVE: Option<u32> = Some(60);

    /// Runs `search`, which Ctrl-C asks to stop. A second Ctrl-C ends the program.
    pub fn run<T>(
        &self,
        default_seconds: Option<u32>,
        search: impl FnOnce(&Control) -> T,
    ) -> Result<T> {
        let interrupted = Arc::new(AtomicBool::new(false));
        let interrupt = signal_hook::consts::SIGINT;
        signal_hook::flag::register_conditional_default(interrupt, interrupted.clone())?;
        signal_hook::flag::register(interrupt, interrupted.clone())?;

        let start = Instant::now();
        let seconds = self.seconds.or(default_seconds).map(u64::from);
        let stop =
            || interrupted.load(Relaxed) || seconds.is_some_and(|s| start.elapsed().as_secs() >= s);

        let style = ProgressStyle::with_template("{elapsed:>4} {bar:30} {msg}")?;
        let bar =
            ProgressBar::with_draw_target(None, ProgressDrawTarget::stderr()).with_style(style);
        let (on_terminal, logged) = (io::stderr().is_terminal(), AtomicU64::new(0));
        let progress = |SearchProgress { done, of, best, .. }: SearchProgress| {
            let line = || match best {
                Some((word, total)) => phrase(msg::ProgressBest { done, of, word, total }),
                None => phrase(msg::ProgressParts { done, of }),
            };
            let elapsed = start.elapsed().as_secs();
            if on_terminal && elapsed > 0 {
                bar.set_length(of as u64);
                bar.set_position(done as u64);
                bar.set_message(line());
            } else if logged.fetch_max(elapsed / LOG_EVERY, Relaxed) < elapsed / LOG_EVERY {
                note(format_args!("{elapsed} s: {}", line()));
            }
        };

        let mut control = Control::default();
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        control.threads = self.threads.map_or_else(cores, usize::from);
        control.memory = u64::from(self.memory) * 1_000_000;
        control.vectors = !self.portable;
        control.stop = &stop;
        control.progress = &progress;
        let result = search(&control);
        bar.finish_and_clear();
        Ok(result)
    }
}
