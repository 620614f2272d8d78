//! What people expect of any program in a terminal.

use crate::{Desk, has, ok};

const LIST: &str = "cat\nhat\nmat\n";

#[test]
fn a_dash_is_standard_input_wherever_a_file_is_read() {
    let desk = Desk::new().with("Letrado.txt", LIST);
    for call in [
        "words check FILE --json",
        "words link FILE --site https://example.org",
        "solve --answers FILE",
        "hint --answers Letrado.txt --guesses FILE",
        "hint --hangman _at --words FILE",
        "sheet wordsearch --seed 1 --json --words FILE",
    ] {
        let from_a_file = desk.ok(&call.replace("FILE", "Letrado.txt"), "");
        assert_eq!(desk.ok(&call.replace("FILE", "-"), LIST), from_a_file, "{call}");
    }
    let twice = desk.run("solve --answers - --guesses -", LIST);
    assert_eq!(twice.status, 2);
    has(&twice.err, "standard input: it can be read only once");
}

#[test]
fn a_dash_is_standard_output_wherever_a_file_is_written() {
    let desk = Desk::new().with("a.txt", LIST);
    desk.ok("hangman --words a.txt --lives 1", "z");
    let export = desk.ok("stats --export -", "");
    has(&Desk::new().run("stats --import -", export).err, "Games imported: 1.");
    for call in [
        "solve --answers a.txt --tree",
        "sheet cards --words a.txt --seed 1 --out",
        "site --single-file",
    ] {
        desk.ok(&format!("{call} file --force"), "");
        let written = std::fs::read_to_string(desk.path("file")).unwrap();
        assert!(desk.run(&format!("{call} -"), "").out == written, "{call}");
    }
    has(&desk.ok("man -", ""), ".TH letrado");
    desk.fails("stats --export - --json", 2, "standard output");
    assert!(!desk.path("-").exists());
}

#[test]
#[cfg(unix)]
fn a_game_on_piped_words_reads_its_moves_from_the_terminal() {
    let desk = Desk::new();
    let start = |call: &str| {
        let mut shell = std::process::Command::new("/bin/sh");
        let script = format!("echo lemon | \"$0\" {call} --words -");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_letrado")]).current_dir(desk.path(""));
        crate::pty::Pty::start(shell.env("LETRADO_HOME", "home").env("LANG", "C"))
    };
    start("hangman").sees("Guess a letter:").types("l\ne\n").sees("L E _ _ _");
    start("").sees("Quit").types("2").sees("↵").types("lemon\r").sees("Well done");
}

#[test]
fn colour_can_be_asked_for_in_a_pipe() {
    let has_colour = |flags| ok(&format!("termo --word carta {flags}"), "corte").contains('\x1b');
    assert_eq!(["", "--color always", "--color never"].map(has_colour), [false, true, false]);
}

#[test]
fn flags_may_come_before_the_command() {
    for (before, after) in [
        ("--lang pt hangman --seed 1", "hangman --lang pt --seed 1"),
        ("--lang=en --interface es termo --seed 1", "termo --lang en --interface es --seed 1"),
        ("--lang es words themes", "words themes --lang es"),
        ("words --lang es themes", "words themes --lang es"),
    ] {
        assert_eq!(ok(before, "a"), ok(after, "a"), "{before}");
    }
    let desk = Desk::new().with("termo", LIST);
    has(&desk.ok("--words termo hangman", ""), "_ _ _\n");
    desk.fails("--lang pt stats", 2, "--lang");
}

#[test]
fn forca_and_wordle_are_the_games_in_the_other_language() {
    for flags in ["--seed 3", "--daily 2026-02-01"] {
        let play = |game| ok(&format!("{game} {flags}"), "a e crane slate");
        assert_eq!(play("forca"), play("hangman --lang pt"));
        assert_eq!(play("wordle"), play("termo --lang en"));
        assert_eq!(play("wordle --lang es"), play("termo --lang es"));
    }
}

#[test]
fn a_site_named_like_a_page_suggests_the_single_file() {
    let desk = Desk::new();
    for name in ["x.html", "X.HTM", "-"] {
        desk.fails(&format!("site {name}"), 2, "--single-file");
        assert!(!desk.path(name).exists());
    }
}

#[test]
fn the_help_is_grouped_and_keeps_rare_flags_for_the_long_form() {
    let help = ok("--help", "");
    let titles = ["Play:", "Learn and teach:", "Coach:", "Host:", "The rest:"];
    assert!(titles.map(|title| help.find(title).unwrap()).is_sorted());
    has(&ok("arena -h", ""), "new 5");
    for (command, flag) in [("hangman", "--encoding"), ("hint", "--threads"), ("serve", "--log")] {
        assert!(!ok(&format!("{command} -h"), "").contains(flag));
        has(&ok(&format!("{command} --help"), ""), flag);
    }
}
