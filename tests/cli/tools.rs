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
