//! The real program, driven as a user or a script would.

mod advice;
#[cfg(unix)]
mod app;
#[cfg(unix)]
mod arena;
mod coach;
mod conventions;
mod files;
mod hangman;
mod hindsight;
mod history;
mod languages;
mod lists;
mod manual;
#[cfg(unix)]
mod pty;
mod released;
mod serve;
mod teaching;
mod termo;
mod tools;
mod voice;

use std::{path::PathBuf, process::Command};
use tempfile::TempDir;

/// A folder of the test's own: the program's home and its working directory.
struct Desk(TempDir);

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_letrado"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("LETRADO_HOME", self.path("home")).env_remove("CLICOLOR_FORCE");
        command.env("LANG", "C").env_remove("LC_ALL").env_remove("LC_MESSAGES");
        command
    }

    fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let output = command.write_stdin(input.as_ref()).output().unwrap();
        Outcome {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The output of a call that must succeed quietly. Each word of `input` is a line.
    fn ok(&self, arguments: &str, input: &str) -> String {
        let lines: String = input.split_whitespace().flat_map(|line| [line, "\n"]).collect();
        let outcome = self.run(arguments, lines);
        // Whether a search lasts long enough to log its progress depends on the machine.
        let is_progress =
            |line: &&str| line.split_once(" s: ").is_some_and(|(n, _)| n.parse::<u32>().is_ok());
        let complaint = outcome.err.lines().find(|line| !is_progress(line));
        assert_eq!((outcome.status, complaint), (0, None), "{arguments}");
        outcome.out
    }

    #[track_caller]
    fn fails(&self, arguments: &str, status: i32, cause: &str) {
        let outcome = self.run(arguments, "");
        assert_eq!((outcome.status, &*outcome.out), (status, ""), "{arguments}: {}", outcome.err);
        has(&outcome.err, cause);
    }
}

fn ok(arguments: &str, input: &str) -> String {
    Desk::new().ok(arguments, input)
}

#[track_caller]
fn has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
