use crate::*;

#[test]
fn score_prints_marks_for_any_letters() {
    assert_eq!(ok("score CARTA arara", ""), "YY--G\n");
    assert_eq!(ok("score limão LIMAO", ""), "GGGGG\n");
    assert_eq!(ok("score кот ток", ""), "YGY\n");
    assert_eq!(ok("score año ano --lang es", ""), "G-G\n");
    Desk::new().fails("score carta car", 2, "the answer has 5 letters and the guess 3");
}

#[test]
fn words_list_prints_one_spelling_a_line() {
    has(&ok("words list --lang pt --list answers", ""), "\nlimão\n");
    has(&ok("words list --lang en --list everyday", ""), "\nT-shirt\n");
}

#[test]
fn with_no_terminal_and_no_arguments_it_prints_the_help() {
    has(&ok("", ""), "Usage: letrado");
}

#[test]
fn the_program_shows_the_notices_of_its_data() {
    let out = ok("licenses", "");
    for notice in ["MIT License", "Kevin Atkinson", "Princeton", "Mozilla Public License"] {
        has(&out, notice);
    }
}

#[test]
fn a_long_clue_is_cut_to_one_length_by_every_command() {
    let desk = Desk::new().with("w.csv", format!("word,clue\nlemon,{}", "sour ".repeat(200_000)));
    let cut = "sour ".repeat(60)[..299].to_owned() + "…\n";
    for (call, input) in [
        ("words check w.csv", ""),
        ("hangman --words w.csv", "?"),
        ("wordle --words w.csv --define", "lemon"),
        ("practice --words w.csv", ""),
    ] {
        let out = desk.ok(call, input);
        assert!(out.len() < 2000 && out.contains(&cut), "{call}");
    }
}

#[test]
fn words_check_accounts_for_every_row() {
    let desk = Desk::new().with("w.csv", b"Palavra;Dica\nma\xe7\xe3;fruta\nmp@;x\nyo-yo;\n");
    let report: serde_json::Value = desk.ok("words check w.csv --json", "").parse().unwrap();
    let words =
        serde_json::json!([{"word": "maçã", "clue": "fruta"}, {"word": "yo-yo", "clue": null}]);
    assert_eq!(report["words"], words);
    assert_eq!(report["skipped"][0]["text"], "mp@");

    let out = desk.ok("words check w.csv", "");
    for part in ["windows-1252", "the clues (Dica)", "Termo:    1 of them", "line 3: mp@: “@”"]
    {
        has(&out, part);
    }
    has(&desk.run("hangman --words w.csv", "").err, "w.csv: skipped line 3");
    desk.fails("words check w.csv --column verbo", 2, "There are: 1 (Palavra), 2 (Dica)");
}

#[test]
#[cfg(target_os = "linux")]
fn what_is_past_the_limits_is_refused_by_name_under_a_cap_on_memory() {
    let desk =
        Desk::new().with("many.txt", "a\n".repeat(5_000_000)).with("cat.csv", b"\x89PNG\r\n");
    for (file, cause) in
        [("/dev/zero", "50 MB"), ("many.txt", "1,000,000"), ("cat.csv", "a picture")]
    {
        let script = format!("ulimit -v 400000 && exec \"$0\" words check {file}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_letrado")]).current_dir(desk.path(""));
        let output = shell.output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{file}");
        let err = String::from_utf8(output.stderr).unwrap();
        has(&err, file);
        has(&err, cause);
    }
}

#[test]
fn site_replaces_an_earlier_site_and_nothing_else() {
    let desk = Desk::new().with("w.txt", "gato");
    desk.ok("site out --words w.txt", "");
    assert!(desk.path("out/words/pt/own.txt").exists());
    desk.ok("site out", "");
    assert!(desk.path("out/index.html").exists() && !desk.path("out/words/pt/own.txt").exists());
    desk.fails("site .", 1, "holds other files");
}
