//! The bundled lists keep their promises.

use letrado_rules::{Dealer, Language, List, Mode, Puzzle, Setup, Status, Word};
use letrado_words::{LANGUAGES, shelf};
use std::collections::HashSet;

const EN: Language = Language::ENGLISH;
const PT: Language = Language::PORTUGUESE;

fn words(lang: Language, list: List) -> Vec<Word> {
    let shelf = shelf(lang);
    let text = shelf.get(list).unwrap().text();
    let tidy = |line| Word::new(line, lang).ok().filter(|word| word.spelling() == line).unwrap();
    text.lines().map(tidy).collect()
}

fn keys(lang: Language, list: List) -> HashSet<String> {
    words(lang, list).iter().map(|word| word.key().iter().collect()).collect()
}

#[test]
fn the_lists_are_large_enough_and_can_be_typed() {
    for (lang, list, least) in [
        (EN, List::Full, 250_000),
        (EN, List::Everyday, 2_542),
        (EN, List::Answers, 2_000),
        (EN, List::Accepted, 11_000),
        (PT, List::Full, 250_000),
        (PT, List::Everyday, 2_500),
        (PT, List::Answers, 1_500),
        (PT, List::Accepted, 18_000),
    ] {
        let keys = keys(lang, list);
        assert!(keys.len() >= least, "{lang} {list:?}: {}", keys.len());
        assert!(keys.iter().all(|key| key.chars().all(|c| c.is_ascii_uppercase() || c == '-')));
    }
}

#[test]
fn every_size_has_sixty_everyday_words() {
    for lang in LANGUAGES {
        let words = words(lang, List::Everyday);
        for size in 3..=12 {
            assert!(words.iter().filter(|word| word.size() == size).count() >= 60, "{lang} {size}");
        }
    }
}

#[test]
fn every_answer_is_an_accepted_guess_and_so_are_recent_and_inflected_words() {
    for (lang, typed) in [(EN, "ADMIN INTRO EMOJI BOOKS"), (PT, "EMAIL EMOJI CASAS FALOU")] {
        let accepted = keys(lang, List::Accepted);
        assert!(accepted.iter().all(|key| key.len() == 5));
        assert!(keys(lang, List::Answers).is_subset(&accepted));
        assert!(typed.split(' ').all(|key| accepted.contains(key)), "{lang}");
    }
}

#[test]
fn no_blocked_word_is_ever_a_secret() {
    for (lang, sample) in [(EN, "chink"), (PT, "facto")] {
        let blocked = std::fs::read_to_string(format!("../../xtask/verdicts/{lang}/blocked.txt"));
        let blocked: HashSet<_> = blocked.unwrap().lines().map(str::to_owned).collect();
        assert!(blocked.contains(sample));
        for list in [List::Answers, List::Everyday, List::Full] {
            let shelf = shelf(lang);
            let found =
                shelf.get(list).unwrap().text().lines().find(|&word| blocked.contains(word));
            assert_eq!(found, None, "{lang} {list:?}");
        }
    }
}

#[test]
fn every_answer_and_everyday_word_has_a_one_line_meaning() {
    for lang in LANGUAGES {
        let lines =
            letrado_words::meanings(lang).lines().map(|line| line.split_once('\t').unwrap());
        let meanings: std::collections::HashMap<_, _> = lines.collect();
        for word in [List::Answers, List::Everyday].into_iter().flat_map(|list| words(lang, list)) {
            let length = meanings.get(word.spelling()).map_or(0, |text| text.chars().count());
            assert!((3..=120).contains(&length), "{}", word.spelling());
        }
    }
}

fn daily(lang: Language, mode: Mode, number: u32) -> Vec<String> {
    let mut setup = Setup::new(mode, lang);
    setup.make_daily(Puzzle::numbered(number).unwrap(), None);
    let game = Dealer::new(number.into()).deal(&setup, &shelf(lang)).unwrap();
    game.secrets().iter().map(|word| word.spelling().to_owned()).collect()
}

#[test]
fn no_daily_word_repeats_until_its_list_is_used_up() {
    for (lang, mode) in LANGUAGES.into_iter().flat_map(|lang| Mode::ALL.map(|mode| (lang, mode))) {
        let days = words(lang, mode.daily_list()).len() / mode.secrets();
        let played: HashSet<_> = (1..=days as u32).flat_map(|day| daily(lang, mode, day)).collect();
        assert_eq!(played.len(), days * mode.secrets(), "{lang} {mode:?}");
    }
}

/// An edit of the lists may add to a schedule, and never changes what it already holds.
#[test]
fn the_first_year_of_puzzles_is_as_it_was_released() {
    let year = |lang, mode| (1..=365).flat_map(move |day| daily(lang, mode, day));
    let all =
        LANGUAGES.into_iter().flat_map(|lang| Mode::ALL.map(|mode| year(lang, mode))).flatten();
    let digest =
        all.collect::<String>().bytes().fold(0_u64, |sum, b| sum.wrapping_mul(31) ^ u64::from(b));
    assert_eq!(digest, 16_373_770_788_057_197_809);
}

#[test]
fn every_meaning_is_a_clue_that_does_not_hold_its_word() {
    for lang in LANGUAGES {
        for line in letrado_words::meanings(lang).lines() {
            let (spelling, meaning) = line.split_once('\t').unwrap();
            let secret = Word::new(spelling, lang).unwrap();
            let clue = secret.clue(meaning).unwrap();
            let pieces = clue.split(|c: char| !c.is_alphabetic());
            let mut words = pieces.filter_map(|piece| Word::new(piece, lang).ok());
            assert!(words.all(|word| word.key() != secret.key()), "{line}");
        }
    }
}

/// The word that an evil game ends on.
fn evil_ending(lang: Language, mode: Mode, moves: &str, seed: u64) -> String {
    let mut setup = Setup::new(mode, lang);
    setup.evil = true;
    setup.any_word = true;
    setup.list = Some(mode.daily_list());
    // Otherwise Hangman's endings would differ merely by their size.
    setup.length = Some(5);
    let shelf = shelf(lang);
    let mut game = Dealer::new(seed).deal(&setup, &shelf).unwrap();
    for input in moves.split(' ') {
        if game.status() == Status::Playing {
            game.play(input, &shelf, 0).unwrap();
        }
    }
    game.secrets()[0].spelling().to_owned()
}

#[test]
fn evil_games_with_the_same_moves_end_alike_only_with_the_same_seed() {
    for (lang, mode, moves) in [
        (EN, Mode::Termo, "crane sloth pudgy wimpy blank fever"),
        (EN, Mode::Termo, "raise mount child begin works happy"),
        (PT, Mode::Termo, "serao mundo clipe fugaz tchau verbo"),
        (PT, Mode::Termo, "carta pente milho fundo gripe bolsa"),
        (EN, Mode::Hangman, "e t a o i n s h r d l c u m w f"),
        (PT, Mode::Hangman, "a e i o u s r n m t c l d p b g"),
    ] {
        let ending = |seed| evil_ending(lang, mode, moves, seed);
        let endings: HashSet<_> = (0..50).map(ending).collect();
        assert!(endings.len() >= 5, "{moves}: {endings:?}");
        assert_eq!(ending(7), ending(7));
    }
}
