//! The user's bot: a child process that is sent one line at a time, and answers each with a line.

use crate::commands::voice::phrase;
use anyhow::{Context, Result, anyhow};
use letrado_locales::msg;
use std::{
    ffi::OsString,
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

/// The most bytes that are read as one answer, which is far more than any word has.
const LONGEST_LINE: u64 = 200;
/// How long a bot has to end by itself, after the end of its input.
const FAREWELL: Duration = Duration::from_secs(1);

/// A running bot. A separate thread waits on its pipes, so a stuck bot cannot hang the arena.
pub struct Bot {
    process: Child,
    questions: Option<Sender<String>>,
    answers: Receiver<String>,
    patience: Duration,
}

impl Bot {
    pub fn start(command: &[OsString], patience: Duration) -> Result<Self> {
        let (program, arguments) = command.split_first().context("no command")?;
        let mut process = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| {
                phrase(msg::ArenaCannotStart { program: &*program.to_string_lossy() })
            })?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        let (questions, to_ask) = mpsc::channel();
        let (answered, answers) = mpsc::channel();
        thread::spawn(move || relay(&to_ask, input, output, &answered));
        Ok(Self { process, questions: Some(questions), answers, patience })
    }

    /// Sends `line` to the bot, and returns its answer, trimmed.
    pub fn ask(&mut self, line: &str) -> Result<String> {
        if let Some(questions) = &self.questions {
            _ = questions.send(format!("{line}\n"));
        }
        self.answers.recv_timeout(self.patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => {
                anyhow!(phrase(msg::ArenaSilent { seconds: self.patience.as_secs() }))
            }
            RecvTimeoutError::Disconnected => anyhow!(phrase(msg::ArenaEnded)),
        })
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.questions = None;
        let start = Instant::now();
        while matches!(self.process.try_wait(), Ok(None)) && start.elapsed() < FAREWELL {
            thread::sleep(Duration::from_millis(5));
        }
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// Passes each question to the bot and its answer back, until the arena or the bot closes its end.
fn relay(
    questions: &Receiver<String>,
    mut input: ChildStdin,
    output: ChildStdout,
    answers: &Sender<String>,
) -> Option<()> {
    let mut output = BufReader::new(output);
    for question in questions {
        // A bot may have answered and ended already.
        _ = input.write_all(question.as_bytes());
        let mut line = Vec::new();
        let length = output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
        length.ok().filter(|&length| length > 0)?;
        answers.send(String::from_utf8_lossy(&line).trim().to_owned()).ok()?;
    }
    Some(())
}
