//! Tests of the messages, for what the build script cannot check.

use letrado_locales::{Messages, TwoPlaces, excerpt, languages, msg};
use letrado_rules::{Language, Refusal};
use std::fs;

#[test]
fn plurals_and_decimals_follow_the_language() {
    let (pt, en) = (Messages::new(Language::PORTUGUESE), Messages::new(Language::ENGLISH));
    let expected = |messages: &Messages, n| messages.get(msg::ReviewExpected { n: TwoPlaces(n) });
    assert!(expected(&pt, 0.51).ends_with(" 0,51 palpite."));
    assert!(expected(&pt, 1.999).ends_with(" 2,00 palpites."));
    assert!(expected(&pt, 4.44).ends_with(" 4,44 palpites."));
    assert!(expected(&en, 1.0).ends_with(" 1.00 guesses on average."));

    let lives =
        |messages: &Messages| [0, 1, 2, 1000].map(|n| messages.get(msg::HangmanLives { n }));
    assert_eq!(lives(&pt), ["0 vidas", "1 vida", "2 vidas", "1000 vidas"]);
    assert_eq!(lives(&en), ["0 lives", "1 life", "2 lives", "1000 lives"]);
    assert!(en.get(&Refusal::LetterUnused { letter: 'C', n: 2 }).ends_with("a second C."));
}

#[test]
fn a_value_stays_text_whatever_it_holds() {
    let clue = "{ $n } *[one] \"x\"";
    let english = Messages::new("de".parse().unwrap());
    assert_eq!(english.get(msg::GameClueIs { clue }), format!("Clue: {clue}"));
}

#[test]
fn an_excerpt_holds_only_what_was_asked_for() {
    let text = excerpt(Language::ENGLISH, |id| id == "game-won");
    assert_eq!(text, "game-won = Well done, you got it!\n");
}

#[test]
fn no_screen_tells_anyone_to_type_a_command() {
    let files = languages().flat_map(|language| fs::read_dir(language.code()).unwrap());
    let of_screens =
        files.map(|file| file.unwrap().path()).filter(|path| !path.ends_with("commands.ftl"));
    for path in of_screens {
        for line in fs::read_to_string(&path).unwrap().lines() {
            let has_flag =
                line.split("--").skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
            assert!(!has_flag && !line.contains("letrado "), "{}: {line}", path.display());
        }
    }
}
