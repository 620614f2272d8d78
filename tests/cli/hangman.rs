use crate::*;
use std::{fs, process::Stdio};

const TRANSCRIPTS: [(&str, &str); 4] = [
    ("gallows-chelping", "hangman --word chelping"),
    ("gallows-banana", "hangman --word banana"),
    ("lives-apple", "hangman --style lives --word apple"),
    ("lives-t-shirt", "hangman --style lives --word T-shirt"),
];

const ALPHABET: &str = "a b c d e f g h i j k l m n o p q r s t u v w x y z";

fn transcript(name: &str, ending: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/transcripts");
    fs::read_to_string(format!("{folder}/{name}.{ending}")).unwrap()
}

#[test]
fn the_transcripts_match_byte_for_byte_with_any_line_ends() {
    for (name, arguments) in TRANSCRIPTS {
        for end in ["\n", "\r\n"] {
            let outcome = Desk::new().run(arguments, transcript(name, "in").replace('\n', end));
            assert_eq!((outcome.status, outcome.out), (0, transcript(name, "out")), "{name}");
        }
    }
}

#[test]
fn the_end_of_input_at_any_prompt_is_a_clean_exit() {
    for (name, arguments) in TRANSCRIPTS {
        let input = transcript(name, "in");
        for (end, _) in input.match_indices('\n') {
            let outcome = Desk::new().run(arguments, &input[..end]);
            assert_eq!((outcome.status, &*outcome.err), (0, ""), "{name}, byte {end}");
        }
    }
}

#[test]
fn a_closed_pipe_is_a_clean_exit() {
    for arguments in ["hangman", "hangman --style lives", "termo", "words list --list full", ""] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let desk = Desk::new();
        let output = desk.command(arguments).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{arguments}");
    }
}

#[test]
fn binary_and_endless_lines_are_refused_like_any_other() {
    let input = [&b"\xff\xfe\0\n"[..], &[b'a'; 100_000], b"\no\nx\n"].concat();
    let out = Desk::new().run("hangman --word ox", input).out;
    has(
        &out,
        "Only letters please!\nGuess a letter: Only one letter at a time.\nGuess a letter: O _",
    );
}

#[test]
fn six_lives_lose_on_the_sixth_miss_with_the_man_hanged() {
    assert!(!ok("hangman --word zoo --lives 6", "a b c d e").contains('X'));
    let out = ok("hangman --word zoo --lives 6", "a b c d e f");
    has(&out, "  |         X\n");
    has(&out, "You lost!");
}

#[test]
fn portuguese_has_its_own_dialogue_and_a_reveals_accents() {
    let out = ok("hangman --lang pt --word avião", "a v i o 2");
    has(&out, "Digite uma letra: A _ _ Ã _");
    has(&out, "Parabéns");
    let out = ok("hangman --lang pt --style lives --word pá --lives 1", "3 a p s 3 z n");
    has(&out, "Você tem 1 vida.");
    has(&out, "Você perdeu! A palavra é PÁ!");
}

#[test]
fn a_seed_fixes_the_word() {
    let game = |seed| ok(&format!("hangman --seed {seed}"), ALPHABET);
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn flags_skip_their_prompts() {
    let out = ok("hangman --style lives --length 4 --lives 2", "");
    assert!(!out.contains("Please choose a size") && !out.contains("number of lives"));
    has(&out, "\n__  __  __  __   lives: 2 OO\n");
}

#[test]
fn a_missing_size_is_asked_again_and_twelve_includes_longer_words() {
    let desk = Desk::new().with("w.txt", " cat \r\nyo-yo\rextraterrestrial");
    let out = desk.ok("hangman --style lives --words w.txt", "4 12 1 z");
    has(&out, "Sizes that it has: 3, 5, 12.\nPlease choose a size");
    has(&out, "The word is EXTRATERRESTRIAL!");
    desk.fails("hangman --style lives --words w.txt --length 4", 2, "3, 5, 12");
    desk.fails("hangman --words w.txt --length 4", 2, "3, 5, 16");
}

#[test]
fn errors_name_their_cause() {
    let desk = Desk::new().with("empty.txt", " \n\n");
    desk.fails("hangman --words missing.txt", 1, "missing.txt");
    desk.fails("hangman --style lives --words empty.txt", 1, "empty.txt");
    desk.fails("hangman --lives 11", 2, "1 to 10");
    desk.fails("hangman --word r@d2", 2, "'@' is not a letter");
    desk.fails("hangman --word a\u{1b}[2J", 2, "a\\u{1b}[2J");
    desk.fails("hangman --lang xx", 2, "--words FILE");
}

#[test]
fn a_clue_is_offered_only_where_there_is_one() {
    let desk = Desk::new().with("w.csv", "Word,Clue\nice cream,a cold \u{1b}[31msweet\ncat,\n");
    for style in ["gallows --length 9", "lives --length 9 --lives 5"] {
        let out = desk.ok(&format!("hangman --words w.csv --style {style}"), "?");
        has(&out, "Type ? for a clue.");
        has(&out, "Clue: a cold [31msweet\n");
    }
    let out = desk.ok("hangman --words w.csv --length 3", "?");
    assert!(!out.contains("clue"));
    has(&out, "Only letters please!");
}

#[test]
fn define_shows_the_meaning_after_the_game() {
    has(&ok("hangman --word apple --define", "a p l e"), "you won!\nAPPLE: a ");
    has(&ok("termo --word limao --define", "limao"), "acertou!\nLIMAO: fruta");
    assert!(!ok("hangman --word apple", "a p l e").contains("fruit"));
}

#[test]
fn spanish_tells_n_from_enye() {
    let desk = Desk::new().with("w.txt", "añadía");
    has(
        &desk.ok("hangman --lang es --words w.txt", "n a ñ"),
        "A _ A _ _ A\nGuess a letter: A Ñ A _ _ A",
    );
}
