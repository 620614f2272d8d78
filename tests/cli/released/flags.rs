//! Every command, flag and value of the release, in a call that really runs.

use super::text;
use crate::{Desk, has, pty::Pty};
use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

/// A list that has words in either column, for any game and any reading of it.
const WORDS: &str = "carta,pedra\nlimão,amora\npedra,carta\ncat,cot\n";
const ANSWERS: &str = "carta\npedra\nlimão\narara\nmeiga\nzinca\n";
const READING_FLAGS: [&str; 6] =
    ["--column", "--clue-column", "--sheet", "--encoding", "--header", "--no-header"];

/// The lines of `flags.txt` whose first word passes a test. Each names one flag or value.
fn calls(is_wanted: fn(&str) -> bool) -> Vec<String> {
    let lines = text("flags.txt");
    let wanted = lines.lines().filter(|line| is_wanted(line.split(' ').next().unwrap()));
    let calls = Vec::from_iter(wanted.map(completed));
    assert!(!calls.is_empty());
    calls
}

/// A line of `flags.txt` with the files and arguments that its flag needs.
fn completed(line: &str) -> String {
    let has = |flag: &str| line.split(' ').any(|word| word == flag);
    let reads_a_file = READING_FLAGS.into_iter().any(has);
    let is_of_hangman =
        reads_a_file || ["--hangman", "--missed", "--lives", "--words"].into_iter().any(has);
    let needed = match Vec::from_iter(line.split(' '))[..] {
        ["words", "check", "w.txt"] | ["score", "carta", ..] | ["site", "public"] => "",
        ["words", "check", ..] => return format!("{line} w.txt"),
        ["score", ..] => "carta arara",
        ["site", ..] => "public",
        ["serve", ..] if !has("--port") => "--port 0",
        ["hint", ..] if is_of_hangman && !has("--hangman") => "--hangman c_t",
        ["solve", "--hangman"] => "--words w.txt",
        ["solve", "--lives", ..] => "--hangman --words w.txt",
        ["solve", ..] if is_of_hangman => "--hangman",
        ["review", "limão", ..] => "--answers answers.txt",
        ["review", "--answers", ..] => "pedra carta pedra",
        ["review", ..] => "pedra pedra --answers answers.txt",
        ["hint" | "solve", ..] if !is_of_hangman && !has("--answers") => "--answers answers.txt",
        ["words"] => "list",
        ["completions"] => "bash",
        _ => "",
    };
    let file = if reads_a_file { "--words w.txt" } else { "" };
    format!("{line} {needed} {file}")
        .replace("--answers w.txt", "--answers answers.txt")
        .replace("--import w.txt", "--import export.json")
        .replace("--export w.txt", "--export new.json")
        .replace("--tree w.txt", "--tree new.json")
}

fn desk() -> Desk {
    let desk = Desk::new().with("w.txt", WORDS).with("answers.txt", ANSWERS);
    desk.with("export.json", text("export.json"))
}

#[test]
fn every_flag_of_a_command_runs_to_its_end() {
    for call in calls(|first| first != "serve" && !first.starts_with("--") || first == "--version")
    {
        let outcome = desk().run(&call, "");
        assert_eq!(outcome.status, 0, "{call}: {}", outcome.err);
    }
}

#[test]
fn every_flag_of_the_app_opens_its_menu() {
    for call in calls(|first| first.starts_with("--") && first != "--version") {
        Pty::start(&desk().command(&call)).sees("Quarteto").types("\x03").ends(0);
    }
}

#[test]
fn every_flag_of_the_server_starts_it() {
    for call in calls(|first| first == "serve") {
        let desk = desk();
        let mut command = desk.command(&call);
        // No browser can be found, and nothing listens where PostgreSQL is looked for.
        command.env("PATH", "").env("PGPORT", "1");
        if call.contains("postgres://") {
            has(
                &String::from_utf8_lossy(&command.output().unwrap().stderr),
                "cannot open PostgreSQL",
            );
            continue;
        }
        let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut line).unwrap();
        server.kill().unwrap();
        server.wait().unwrap();
        assert!(line.contains("http://127.0.0.1:"), "{call}");
    }
}
