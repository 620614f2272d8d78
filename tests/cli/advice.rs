//! What the coach says of the bundled lists.

use crate::*;
use letrado_rules::{Language, List, Random, Word};
use letrado_solver::{Advisable, Clue, Control, Lists, Rules, Verdict, hint, review};
use letrado_words::Folder;
use std::collections::HashSet;

const SIX: Rules = Rules { hard: false, attempts: 6 };

fn bundled(lang: Language) -> Lists {
    let shelf = letrado_words::shelf(lang);
    let words = |list| shelf.get(list).unwrap().words();
    Lists::new(words(List::Answers), words(List::Accepted), None).unwrap()
}

fn familiar(lang: Language) -> Lists {
    bundled(lang).advising(Advisable::Familiar(letrado_words::familiar(lang)))
}

fn languages() -> impl Iterator<Item = Language> {
    Folder::all().filter(|folder| folder.has_words()).map(Folder::language)
}

fn words(text: &str) -> Vec<Word> {
    text.split(' ').map(|word| Word::new(word, Language::PORTUGUESE).unwrap()).collect()
}

#[test]
fn no_hint_or_review_names_a_blocked_word() {
    let mut hurried = Control::default();
    hurried.stop = &|| true;
    for lang in languages() {
        let blocked: HashSet<&str> = letrado_words::blocked(lang).lines().collect();
        let has_blocked =
            |lists: &Lists| lists.words().any(|word| blocked.contains(word.spelling()));
        assert!(has_blocked(&bundled(lang)));
        let polite = bundled(lang).advising(Advisable::AllBut(letrado_words::blocked(lang)));
        for (lists, positions) in [(familiar(lang), 2000), (polite, 50)] {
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
    let out = Desk::new().ok("review manhã limpo manta manha", "");
    assert!(out.contains("era melhor") && !out.contains("MERDA"), "{out}");
}

#[test]
fn the_familiar_words_hold_the_answers_and_say_so() {
    let desk = Desk::new();
    let familiar = desk.ok("words list --list familiar", "");
    let familiar: HashSet<&str> = familiar.lines().collect();
    assert!(desk.ok("words list", "").lines().all(|answer| familiar.contains(answer)));
    assert!(["casas", "fomos"].iter().all(|word| familiar.contains(word)));
    assert!(["arcta", "milvo", "merda"].iter().all(|word| !familiar.contains(word)));
    has(&desk.ok("hint --familiar carta:-Y---", ""), "provado entre as palavras conhecidas");
    has(&desk.ok("review --familiar manhã limpo manha", ""), "entre as palavras conhecidas");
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
            let Ok(hint) = hint(&lists, &boards, rules, &Control::default()) else { break };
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
fn marks_come_in_several_notations() {
    let desk = Desk::new();
    let plain = desk.ok("hint carta:-Y--G", "");
    for marks in ["bybbg", "01002", "⬛🟨⬜⬛\u{fe0f}🟩", "⬛🔷⬛⬛🟠"] {
        assert_eq!(desk.ok(&format!("hint carta:{marks}"), ""), plain);
    }
    has(&desk.run("hint which:--Y--", "").err, "Did you mean --lang en?");
    assert_eq!(desk.run("hint carta:-Y--G", "").err, "");
    for threads in [0, 1000] {
        desk.fails(&format!("solve --threads {threads}"), 2, "1..=255");
    }
}
