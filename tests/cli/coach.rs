use crate::*;
use serde_json::{Value, json};

const LISTS: &str = "--answers a.txt --guesses g.txt";

fn desk() -> Desk {
    Desk::new().with("a.txt", "bat\ncat\nfat\nhat\nmat\npat\nrat\n").with("g.txt", "bcf\nhmp\n")
}

fn report(desk: &Desk, arguments: &str) -> Value {
    desk.ok(&format!("{arguments} --json"), "").parse().unwrap()
}

#[test]
fn solve_prints_the_total_and_writes_the_tree() {
    let desk = desk();
    let solution = report(&desk, &format!("solve {LISTS} --tree t.json --threads 2"));
    assert_eq!(
        [&solution["total"], &solution["answers"], &solution["proved"]],
        [&json!(18), &json!(7), &json!(true)]
    );
    let tree: Value = std::fs::read_to_string(desk.path("t.json")).unwrap().parse().unwrap();
    assert_eq!(tree["guess"], solution["first"]);
    assert_eq!(tree["next"].as_object().unwrap().len(), 4);
    desk.fails("solve --answers a.txt", 1, "No strategy finds every answer within six guesses");
    desk.fails(&format!("solve {LISTS} --first zzz"), 2, "'zzz' is not in the lists");
    desk.fails("solve --memory 5", 1, "too large");
    desk.fails(&format!("solve {LISTS} --tree ./g.txt"), 2, "would overwrite the list");
}

#[test]
fn no_answer_is_lost_unannounced() {
    let desk = Desk::new().with("w.txt", "words\nwordy\nworld").with("h.txt", "Words\ncat\nyo-yo");
    assert_eq!(report(&desk, "solve --answers w.txt")["answers"], 3);
    let outcome = desk.run("solve --answers h.txt", "");
    has(&outcome.out, "cat: 1 guess over 1 answer,");
    has(&outcome.err, "(Words) was taken for a header. If it is a word, move it");
    has(&outcome.err, "left out 1 with a space, hyphen or apostrophe");
}

#[test]
fn the_bundled_openers_are_known_without_a_search() {
    let modes = [
        "--lang pt --no-familiar",
        "--lang pt --hard --familiar",
        "--lang en --familiar",
        "--lang en --hard --no-familiar",
    ];
    for lists in modes {
        let hint = report(&Desk::new(), &format!("hint {lists} --seconds 0"));
        assert_eq!(hint["proved"], true, "run `cargo xtask openings`");
        let opener = hint["guess"].as_str().unwrap();
        assert_eq!(
            report(&Desk::new(), &format!("solve {lists} --no-blocked --first {opener}"))["total"],
            hint["total"]
        );
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_after_some_progress_prints_the_best_so_far_as_unproved() {
    use std::{io::BufRead, process::Stdio};
    let desk = Desk::new();
    let mut solve = desk.command("solve --lang en --threads 1");
    let mut process = solve.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = std::io::BufReader::new(process.stderr.take().unwrap()).lines();
    has(&progress.next().unwrap().unwrap(), "best so far");
    Command::new("kill").args(["-INT", &process.id().to_string()]).status().unwrap();
    let output = process.wait_with_output().unwrap();
    assert!(output.status.success());
    has(&String::from_utf8(output.stdout).unwrap(), "Unproved");
}

#[test]
fn hint_lists_the_words_and_the_best_guess() {
    let out = desk().ok(&format!("hint bcf:--- {LISTS}"), "");
    has(&out, "4 words are still possible.\n  hat mat pat rat\nBest guess: HMP (proved).");
    has(&out, "From here it takes 2.00 guesses on average.");
    has(
        &desk().ok(&format!("hint bat:-GG cat:-GG fat:-GG {LISTS} --hard"), ""),
        "Nothing is sure to win",
    );
}

#[test]
fn hint_takes_marks_for_each_board() {
    let desk = desk();
    // BAT is solved first. HMP then tells the four words apart, and one more guess wins.
    let hint = report(&desk, &format!("hint bcf:G--,--- {LISTS}"));
    assert_eq!(json!([hint["guess"], hint["total"], hint["proved"]]), json!(["bat", 12, true]));
    let out = desk.ok(&format!("hint bcf:G--,--- bat:GGG,-GG hat:,-GG {LISTS}"), "");
    has(&out, "Board 1: solved\nBoard 2: 3 possible words\n  mat pat rat\n");
    assert_eq!(report(&desk, &format!("hint --boards 2 {LISTS}"))["ways"], 7 * 6);
    for (clues, cause) in [
        ("bcf:G--,--- hat:-GG", "give marks for 2 boards"),
        ("bcf:G--,--- hat:,-GG", "board 1 has no marks"),
        ("bcf:---,G-- hat:-GG,GG-", "Board 2: The marks conflict"),
        ("bcf:G--,G--", "no two boards share a word"),
        ("bat:GGG,GGG,-GG", "no two boards share a word"),
        ("bcf:---,---,---,---,---", "up to 4 boards"),
    ] {
        desk.fails(&format!("hint {clues} {LISTS}"), 2, cause);
    }
}

#[test]
fn a_review_of_two_boards_numbers_them_and_prices_each_turn() {
    let call = format!("review bat,mat bcf hmp bat mat {LISTS}");
    let turns = &report(&desk(), &call)["turns"];
    assert_eq!(
        json!([turns[1]["best"], turns[1]["cost"], turns[1]["proved"]]),
        json!(["hmp", 0.0, true])
    );
    assert_eq!(turns[3]["boards"], json!([[0, 0], [1, 1]]));
    let out = desk().ok(&format!("review bat,mat bcf hmp cat bat mat {LISTS}"), "");
    has(&out, "Board 1 could only be BAT");
    has(&out, "makes the game 1.00 guesses longer");
    has(&out, "Board 1: solved\n   Board 2: GGG");
    desk().fails(&format!("review bat,bat bcf {LISTS}"), 2, "cannot both be BAT");
    desk().fails(&format!("review bat,cat,hat bcf {LISTS}"), 2, "1, 2 or 4 answers");
}

#[test]
fn a_hint_in_hard_mode_names_an_illegal_guess() {
    let outcome = desk().run(&format!("hint hat:-GG bcf:--- --hard {LISTS}"), "");
    has(&outcome.err, "BCF was not allowed. Hard mode: letter 2 must be A.");
    has(&outcome.out, "3 words are still possible.");
}

#[test]
fn contradictory_marks_are_named() {
    for (clues, cause) in [
        ("carta:G---- bolso:G----", "CARTA says that letter 1 is C, and BOLSO says that it is not"),
        ("carta:Y---- coeso:-----", "CARTA finds more of the letter C than COESO allows"),
        ("arara:--Y--", "ARARA has a grey A before a yellow one"),
        ("carta:GGGGY", "no place is left for A"),
        ("casas:GGGG- zzzzz:----G", "No word in the list fits the marks after ZZZZZ"),
        ("carta:GGGGG", "already over"),
        ("carta:GG", "one mark for each letter"),
    ] {
        Desk::new().fails(&format!("hint {clues}"), 2, cause);
    }
}

#[test]
fn review_tells_skill_from_luck() {
    let out = desk().ok(&format!("review mat bcf hat mat {LISTS}"), "");
    has(&out, "You played fairly well, had average luck and drew with Letrado.");
    has(
        &out,
        "1. BCF  ---  Best · Skill: 99 · Luck: 26\n   Of 7 words, 4 were left: hat mat pat rat",
    );
    has(&out, "2. HAT  -GG  Costly · Skill: 50 · Luck: 35\n   HMP told the possible words apart");
    has(&out, "it tests M and P at once.\n     Words left, on average\n     HAT ");
    has(&out, "█ 2.5\n     HMP ██████████ 1.0\n");
    has(&out, "How Letrado would have played: BCF → HMP → MAT");
    has(&out, "Your choices added 0.50 guesses.");
    has(&out, "these comparisons are exact.");
    desk().fails(
        &format!("review mat hat bcf {LISTS} --hard"),
        2,
        "'bcf': Hard mode: letter 2 must be A",
    );
}

#[test]
fn hangman_has_a_hint_and_a_whole_list_report() {
    let desk = Desk::new().with("w.txt", "cat\ncot\ndog\nyo-yo\n");
    has(
        &desk.ok("hint --hangman c_t --missed a --lives 1 --words w.txt", ""),
        "Best letter: O (proved). If you keep to the hints, your chance of winning is 100%.",
    );
    desk.fails("hint --hangman c_t --missed c --words w.txt", 2, "C is both");
    desk.fails("hangman --list full --words w.txt", 2, "cannot be used with");
    let played = report(&desk, "solve --hangman --words w.txt --lives 1");
    assert_eq!([&played["words"], &played["wins"], &played["most"]], [4, 2, 2]);
}

#[test]
fn review_points_out_what_a_guess_ignored() {
    let desk = desk();
    has(&desk.ok(&format!("review mat bcf cat mat {LISTS}"), ""), "knew that the word has no C.");
    // The best guess sets the green letters aside too.
    assert!(!desk.ok(&format!("review mat hat bcf mat {LISTS}"), "").contains("already knew"));
}

#[test]
fn review_alone_takes_the_last_game() {
    let desk = desk();
    desk.fails("review", 1, "no game has been finished yet");
    desk.run("termo --daily 2026-01-01", "carta\nalibi\n");
    has(&desk.ok("review", ""), "Daily Termo no. 1 · ✓ 2/6 ÁLIBI\nSkill: ");
    has(&desk.ok("stats", ""), "Skill in the last game: ");
    desk.run("hangman --words a.txt --lives 2", "z\nx\n");
    desk.fails("review", 2, "name their file with --answers");
    has(&desk.ok("review --answers a.txt", ""), "No word that was left has the letter Z.");
}

#[test]
fn the_statistics_give_a_game_the_skill_of_its_review() {
    for (game, moves) in
        [("termo", "carta corte alibi"), ("hangman", "e a o i r s t n l u c d p m h g b")]
    {
        let desk = Desk::new();
        desk.ok(&format!("{game} --daily 2026-01-01"), moves);
        let skill = &report(&desk, "review")["scores"]["skill"];
        has(&desk.ok("stats", ""), &format!("Skill in the last game: {skill}"));
    }
}

#[test]
fn solve_ranks_the_best_openers() {
    let ranking = report(&desk(), &format!("solve {LISTS} --top 3"));
    let totals = Vec::from_iter(ranking["top"].as_array().unwrap().iter().map(|one| &one["total"]));
    assert_eq!(json!([totals, ranking["proved"]]), json!([[18, 18, 22], true]));
    has(&desk().ok(&format!("solve {LISTS} --top 99"), ""), "no other opener has a strategy");
}
