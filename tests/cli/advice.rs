//! What the coach says of the bundled lists.

use crate::*;
use letrado_rules::{Language, List, Mark, Random, Word};
use letrado_solver::{Advisable, Clue, Control, Lists, Rules, Verdict, hint, hint_in_play, review};
use std::collections::HashSet;

pub const SIX: Rules = Rules { hard: false, attempts: 6 };

pub fn bundled(lang: Language) -> Lists {
    let shelf = letrado_words::shelf(lang);
    let words = |list| shelf.get(list).unwrap().words();
    Lists::new(words(List::Answers), words(List::Accepted), None).unwrap()
}

pub fn familiar(lang: Language) -> Lists {
    advised(lang, true)
}

pub fn advised(lang: Language, is_familiar_only: bool) -> Lists {
    let (familiar, blocked) = (letrado_languages::familiar(lang), letrado_languages::blocked(lang));
    bundled(lang).advising(Advisable { familiar, blocked, is_familiar_only })
}

fn languages() -> impl Iterator<Item = Language> {
    letrado_languages::with_words()
}

pub fn words(text: &str) -> Vec<Word> {
    text.split(' ').map(|word| Word::new(word, Language::PORTUGUESE).unwrap()).collect()
}

#[test]
fn no_hint_or_review_names_a_blocked_word() {
    let mut hurried = Control::default();
    hurried.stop = &|| true;
    for lang in languages() {
        let blocked: HashSet<&str> = letrado_languages::blocked(lang).lines().collect();
        let has_blocked =
            |lists: &Lists| lists.words().any(|word| blocked.contains(word.spelling()));
        assert!(has_blocked(&bundled(lang)));
        for (lists, positions) in [(familiar(lang), 2000), (advised(lang, false), 50)] {
            assert!(!has_blocked(&lists));
            let mut random = Random::new(1);
            for position in 0..positions {
                let [secret, first, second] =
                    [(); 3].map(|()| lists.answers()[random.below(lists.answers().len())].clone());
                let clues = vec![Clue::of(&first, &secret), Clue::of(&second, &secret)];
                let mut named =
                    Vec::from_iter(hint(&lists, &[clues], SIX, &hurried).map(|hint| hint.guess));
                if position % 500 == 0 && first != secret {
                    let turns =
                        review(&lists, &[secret], &[first, second], SIX, &hurried).unwrap().turns;
                    named.extend(turns.into_iter().map(|turn| turn.best));
                }
                assert!(named.iter().all(|word| !blocked.contains(&**word)), "{named:?}");
            }
        }
    }
    let out = Desk::new().ok("review manhã limpo manta manha --no-familiar", "");
    assert!(out.contains("words apart better") && !out.contains("MERDA"), "{out}");
}

#[test]
fn the_familiar_words_hold_the_answers_and_say_so() {
    let desk = Desk::new();
    let familiar = desk.ok("words list --list familiar", "");
    let familiar: HashSet<&str> = familiar.lines().collect();
    assert!(desk.ok("words list", "").lines().all(|answer| familiar.contains(answer)));
    assert!(["casas", "fomos"].iter().all(|word| familiar.contains(word)));
    assert!(["arcta", "milvo", "merda"].iter().all(|word| !familiar.contains(word)));
    // The manual counts those of every size.
    assert_eq!(familiar.len(), letrado_languages::familiar(Language::PORTUGUESE).lines().count());
    assert!(familiar.contains("casa") && familiar.contains("janelas"));
    let of_five = desk.ok("words list --list familiar --length 5", "");
    assert!(of_five.lines().all(|word| word.chars().count() == 5) && of_five.contains("casas"));
}

#[test]
fn advice_is_in_familiar_words_unless_every_word_is_asked_for() {
    let desk = Desk::new().with("a.txt", "stilt\nstill").with("g.txt", "stilb");
    let is_familiar = |call: &str| {
        let report: serde_json::Value = desk.ok(&format!("{call} --json"), "").parse().unwrap();
        report["familiar"] == true
    };
    for call in ["hint carta:-Y---", "review manhã limpo manha"] {
        assert!(is_familiar(call) && !is_familiar(&format!("{call} --no-familiar")));
    }
    has(&desk.ok("hint carta:-Y---", ""), "among familiar words");
    has(&desk.ok("review manhã limpo manha", ""), "only words that most people know");
    assert!(is_familiar("hint --answers a.txt --lang en"));
    assert!(!is_familiar("hint --answers a.txt --guesses g.txt --lang en"));
}

#[test]
fn guesses_that_are_not_portuguese_choose_their_language() {
    let desk = Desk::new();
    for (call, lang) in [
        ("hint which:--Y--", "en"),
        ("hint arbre:--Y--", "fr"),
        ("review world which world", "en"),
        // It is French too, and the user's own language settles that.
        ("hint crane:--Y-G", "en"),
    ] {
        let outcome = desk.run(call, "");
        has(&outcome.err, &format!("taken for words of --lang {lang}."));
        assert_eq!(outcome.out, desk.ok(&format!("{call} --lang {lang}"), ""));
    }
    has(&desk.run("hint crane:--Y-G --interface es", "").err, "--lang en o --lang fr?");
    has(&desk.run("hint which:--Y-- --lang pt", "").err, "Did you mean --lang en?");
}

#[test]
fn a_review_that_is_cut_short_is_the_same_whatever_the_machine() {
    let desk = Desk::new();
    let call = "review --lang en --hard --no-familiar --json fuzzy mummy fuzzy";
    let review = desk.ok(&format!("{call} --threads 1 --memory 400 --portable"), "");
    has(&review, r#""grade":"found""#);
    assert_eq!(desk.ok(&format!("{call} --threads 4"), ""), review);
}

#[test]
fn a_review_agrees_with_the_hints_that_were_followed() {
    let lists = familiar(Language::PORTUGUESE);
    for (secrets, start, attempts) in [
        ("aonde fraca", "disco aonde", 7),
        ("aonde fraca", "aonde", 7),
        ("limão carta pulso verde", "disco", 9),
        // No guess is sure to win from here.
        ("manta", "pulso verde fichu jogou", 6),
    ] {
        let (secrets, mut guesses) = (words(secrets), words(start));
        let (own, rules) = (guesses.len(), Rules { hard: false, attempts });
        let clues = |guesses: &[Word], secret| {
            Vec::from_iter(guesses.iter().map(|guess| Clue::of(guess, secret)))
        };
        loop {
            let boards = Vec::from_iter(secrets.iter().map(|secret| clues(&guesses, secret)));
            let Ok(hint) = hint_in_play(&lists, &boards, rules, &Control::default()) else { break };
            guesses.extend(words(&hint.guess));
        }
        let turns = review(&lists, &secrets, &guesses, rules, &Control::default()).unwrap().turns;
        assert!(
            turns.len() > own && turns[own..].iter().all(|turn| turn.verdict == Verdict::Best),
            "{turns:?}"
        );
        assert!(turns[0].boards.iter().all(|&(before, _)| before == lists.answers().len()));
    }
}

#[test]
fn a_review_out_of_time_does_not_set_a_guess_against_itself() {
    let lists = familiar(Language::PORTUGUESE);
    let mut hurried = Control::default();
    hurried.stop = &|| true;
    let opener = words(&hint(&lists, &[vec![]], SIX, &hurried).unwrap().guess);
    let turn = &review(&lists, &words("manhã"), &opener, SIX, &hurried).unwrap().turns[0];
    assert_eq!((turn.verdict, turn.cost), (Verdict::Best, Some(0.0)));
}

#[test]
fn the_letter_of_a_hint_is_never_one_that_is_already_green() {
    let lists = familiar(Language::PORTUGUESE);
    let (first, mut greens) = (words("fardo").remove(0), 0);
    for secret in lists.answers().iter().step_by(7).filter(|&secret| *secret != first) {
        let clue = Clue::of(&first, secret);
        let hint = hint(&lists, &[vec![clue.clone()]], SIX, &Control::default()).unwrap();
        let ((letter, place), guess) = (hint.placed.unwrap(), words(&hint.guess).remove(0));
        let is_green =
            |at: usize| clue.marks[at] == Mark::Correct && first.key()[at] == guess.key()[at];
        assert!(guess.key()[place - 1] == letter && !is_green(place - 1), "{hint:?}");
        greens += usize::from(is_green(0));
    }
    assert!(greens > 0, "no hint began with a green letter");
}

#[test]
fn marks_come_in_several_notations() {
    let desk = Desk::new();
    let plain = desk.ok("hint carta:-Y--G", "");
    for marks in ["bybbg", "01002", "⬛🟨⬜⬛\u{fe0f}🟩", "⬛🔷⬛⬛🟠"] {
        assert_eq!(desk.ok(&format!("hint carta:{marks}"), ""), plain);
    }
    assert_eq!(desk.run("hint carta:-Y--G", "").err, "");
    for threads in [0, 1000] {
        desk.fails(&format!("solve --threads {threads}"), 2, "1..=255");
    }
}
