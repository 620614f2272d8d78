//! The bundled lists keep their promises.

use letrado_languages::{Folder, Thing};
use letrado_rules::{Dealer, Language, List, Mode, Puzzle, Setup, Status, Word};
use letrado_words::shelf;
use std::collections::HashSet;

const EN: Language = Language::ENGLISH;
const PT: Language = Language::PORTUGUESE;

/// Every language that has words.
fn bundled() -> impl Iterator<Item = Language> {
    letrado_languages::with_words()
}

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
    }
    for lang in bundled() {
        for (list, least) in [(List::Answers, 1_200), (List::Everyday, 1_500), (List::Full, 20_000)]
        {
            assert!(keys(lang, list).len() >= least, "{lang} {list:?}");
        }
        let game = Dealer::new(0).deal(&Setup::new(Mode::Termo, lang), &shelf(lang)).unwrap();
        let keyboard = game.view(&shelf(lang)).keyboard.concat() + "-";
        let untyped =
            keys(lang, List::Full).into_iter().find(|key| key.contains(|c| !keyboard.contains(c)));
        assert_eq!(untyped, None, "{lang}");
    }
}

#[test]
fn every_size_has_sixty_everyday_words() {
    for lang in bundled() {
        let words = words(lang, List::Everyday);
        for size in 3..=12 {
            assert!(words.iter().filter(|word| word.size() == size).count() >= 60, "{lang} {size}");
        }
    }
}

#[test]
fn every_secret_of_a_grid_is_an_accepted_guess() {
    for (lang, size) in bundled().flat_map(|lang| Setup::DICTIONARY_SIZES.map(move |n| (lang, n))) {
        let accepted = keys(lang, List::accepted(size).unwrap());
        assert!(accepted.iter().all(|key| key.chars().count() == size), "{lang} {size}");
        let secrets =
            [List::Answers, List::Everyday].into_iter().flat_map(|list| words(lang, list));
        let secrets = secrets.filter(|word| word.is_plain() && word.size() == size);
        let secrets: HashSet<String> = secrets.map(|word| word.key().iter().collect()).collect();
        assert!(secrets.len() >= 150 && secrets.is_subset(&accepted), "{lang} {size}");
        assert!(accepted.len() > 4 * secrets.len(), "{lang} {size}");
    }
}

#[test]
fn the_lists_have_and_lack_each_folders_samples() {
    for lang in bundled() {
        let shelf = shelf(lang);
        let is_in = |list: Option<List>, word: &Word| {
            list.is_some_and(|list| shelf.get(list).unwrap().find(word.key()).is_some())
        };
        for (word, verdict) in
            verdicts(lang, "samples.tsv").iter().filter_map(|l| l.split_once('\t'))
        {
            let word = Word::new(word, lang).unwrap();
            let found =
                [List::accepted(word.size()), Some(List::Full)].map(|list| is_in(list, &word));
            match verdict {
                "guess" => assert!(found[0], "{lang} lacks {}", word.spelling()),
                "no" => assert_eq!(found, [false; 2], "{lang} has {}", word.spelling()),
                _ => panic!("{verdict} is neither guess nor no"),
            }
        }
    }
}

fn verdicts(lang: Language, name: &str) -> Vec<String> {
    let text = std::fs::read_to_string(format!("../../xtask/verdicts/{lang}/{name}")).unwrap();
    text.lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect()
}

#[test]
fn no_blocked_word_is_ever_a_secret() {
    for lang in bundled() {
        let blocked: HashSet<_> = verdicts(lang, "blocked.txt").into_iter().collect();
        assert!(blocked.len() > 100, "{lang}");
        for list in [List::Answers, List::Everyday, List::Full] {
            let shelf = shelf(lang);
            let found =
                shelf.get(list).unwrap().text().lines().find(|&word| blocked.contains(word));
            assert_eq!(found, None, "{lang} {list:?}");
        }
    }
}

fn everyday(lang: Language) -> HashSet<String> {
    words(lang, List::Everyday).iter().map(|word| word.spelling().to_owned()).collect()
}

#[test]
fn every_language_has_the_same_themes_of_everyday_words() {
    let ids = |lang| Vec::from_iter(letrado_words::themes(lang).map(|theme| theme.id));
    assert!(ids(PT).len() >= 20);
    for lang in bundled() {
        assert_eq!(ids(lang), ids(PT), "{lang}");
        let everyday = everyday(lang);
        for theme in letrado_words::themes(lang) {
            assert!(
                HashSet::<&str>::from_iter(theme.words.lines()).len() >= 25,
                "{lang} {}",
                theme.id
            );
            for spelling in theme.words.lines() {
                assert!(everyday.contains(spelling), "{lang} {spelling}");
                let is_it =
                    |part: &str| matches!(part.strip_prefix(spelling), Some("" | "s" | "es"));
                let is_given_away = theme.name.to_lowercase().split(' ').any(is_it);
                assert!(!is_given_away, "{lang}: {} gives {spelling} away", theme.name);
            }
        }
    }
}

#[test]
fn the_themes_and_pictures_of_solo_games_agree_with_the_glossary() {
    let stale = "run `cargo xtask words`";
    for lang in bundled() {
        let everyday = everyday(lang);
        for theme in letrado_words::themes(lang) {
            let terms = Thing::of_theme(theme.id).into_iter().filter_map(|thing| thing.term(lang));
            let wanted = HashSet::from_iter(
                terms.map(|term| &*term.word).filter(|&word| everyday.contains(word)),
            );
            let listed = HashSet::<&str>::from_iter(theme.words.lines());
            let is_in_the_name = |word: &&str| theme.name.to_lowercase().contains(word);
            assert!(wanted.symmetric_difference(&listed).all(is_in_the_name), "{stale}");
        }
        let pictures =
            letrado_languages::pictures(lang).lines().map(|line| line.split_once('\t').unwrap());
        let pictured = Thing::of_theme("any").into_iter().filter(|thing| thing.owns_its_word(lang));
        let wanted = pictured.filter_map(|thing| Some((&*thing.term(lang)?.word, thing.picture?)));
        assert!(HashSet::<(&str, &str)>::from_iter(pictures) == wanted.collect(), "{stale}");
    }
}

#[test]
fn every_folder_has_a_name_and_a_language_with_words_has_every_list() {
    assert!(Folder::all().all(|folder| !folder.name.is_empty()));
    let lists = |lang| Vec::from_iter(letrado_words::lists(lang).map(|(list, _)| list));
    assert!(bundled().all(|lang| lists(lang) == lists(PT)));
}

#[test]
fn every_answer_and_everyday_word_has_a_one_line_meaning() {
    for lang in bundled() {
        let lines =
            letrado_languages::meanings(lang).lines().map(|line| line.split_once('\t').unwrap());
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
    for (lang, mode) in bundled().flat_map(|lang| Mode::ALL.map(|mode| (lang, mode))) {
        let days = words(lang, mode.daily_list()).len() / mode.secrets();
        let played: HashSet<_> = (1..=days as u32).flat_map(|day| daily(lang, mode, day)).collect();
        assert_eq!(played.len(), days * mode.secrets(), "{lang} {mode:?}");
    }
}

/// An edit of the lists may add to a schedule, and never changes what it already holds.
#[test]
fn the_first_year_of_puzzles_is_as_it_was_released() {
    let year = |lang, mode| (1..=365).flat_map(move |day| daily(lang, mode, day));
    let all = [Language::PORTUGUESE, Language::ENGLISH]
        .into_iter()
        .flat_map(|lang| Mode::ALL.map(|mode| year(lang, mode)))
        .flatten();
    let digest =
        all.collect::<String>().bytes().fold(0_u64, |sum, b| sum.wrapping_mul(31) ^ u64::from(b));
    assert_eq!(digest, 16_373_770_788_057_197_809);
}

#[test]
fn no_meaning_holds_its_word() {
    let mut faults = Vec::new();
    for lang in bundled() {
        for line in letrado_languages::meanings(lang).lines() {
            let (spelling, meaning) = line.split_once('\t').unwrap();
            let clue = Word::new(spelling, lang).unwrap().clue(meaning);
            if clue.as_deref() != Some(meaning) {
                faults.push(format!("{lang}\t{line}\t{clue:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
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
