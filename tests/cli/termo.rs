use crate::*;

#[test]
fn a_game_reads_without_colour() {
    let out = ok("termo --word limão", "lim zzzzz lomba limao n");
    assert!(!out.contains('\u{1b}'));
    has(&out, "Tentativa 1 de 6: Palavra incompleta!");
    has(&out, "Tentativa 1 de 6: Essa palavra não está na lista.");
    has(&out, "Tentativa 1 de 6: [L](O)[M] B (A)   LOMBA GYG-Y   fora: B\n");
    has(&out, "LIMÃO GGGGG\nParabéns, você acertou!");
}

#[test]
fn six_misses_tell_the_word() {
    let out = ok("termo --word limão --any-word", &"zzzzz ".repeat(6));
    has(&out, "Fim de jogo! A palavra era: LIMÃO");
}

#[test]
fn hard_mode_names_the_second_c() {
    let out = ok("termo --lang en --hard --word cynic", "cecum candy");
    has(&out, "the guess must contain a second C");
}

#[test]
fn a_solved_board_drops_out() {
    let out = ok("termo --boards 2 --word carta --word peixe", "carta peixe");
    has(&out, "1: [C][A][R][T][A]");
    has(&out, "Tentativa 2 de 7: 2: [P][E][I][X][E]   PEIXE GGGGG\nParabéns");
}

#[test]
fn own_words_are_answers_and_guesses_on_top_of_the_list() {
    let desk = Desk::new().with("w.txt", "xablu\n");
    has(&desk.ok("termo --words w.txt", "carta xablu"), "Tentativa 2 de 6: [X][A][B][L][U]");
}

#[test]
fn errors_name_their_cause() {
    let desk = Desk::new().with("w.txt", "guarda-chuva\n");
    desk.fails("termo --boards 3", 2, "1, 2 or 4");
    desk.fails("termo --boards 2 --word carta", 2, "--word 2 times");
    desk.fails("termo --word yo-yo", 2, "does not fit the grid");
    desk.fails("termo --words w.txt", 2, "w.txt: The list has no word of 3 to 12 letters");
}

#[test]
fn a_date_gives_the_same_words_whatever_the_seed() {
    let words =
        |flags: &str| ok(&format!("termo --boards 2 --any-word {flags}"), &"zzzzz ".repeat(7));
    let first = words("--daily 2026-02-01 --seed 1");
    has(&first, "Dueto do dia nº 32\n");
    assert_eq!(first, words("--daily 2026-02-01 --seed 2"));
    assert_ne!(first.lines().nth_back(1), words("--daily 2026-02-02").lines().nth_back(1));
    Desk::new().fails("termo --daily 2025-12-31", 2, "2026-01-01");
    Desk::new().fails("termo --daily 2026-02-30", 2, "2026-02-30");
    Desk::new().fails("termo --daily --evil", 2, "--evil");
}

#[test]
fn evil_secrets_dodge_in_both_games() {
    let desk = Desk::new().with("w.txt", "gato\npato\nrato\n");
    has(&desk.ok("termo --words w.txt --evil", "gato pato rato"), "3 de 6: [R][A][T][O]");
    has(&desk.ok("hangman --words w.txt --evil --lives 2", "r g"), "--> PATO <--");
}
