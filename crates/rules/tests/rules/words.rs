use crate::*;
use proptest::prelude::*;

fn key(lang: &str, text: &str) -> String {
    word(text, lang.parse().unwrap()).key().iter().collect()
}

fn keyboard(lang: &str, list: &str) -> Vec<String> {
    let lang = lang.parse().unwrap();
    let (game, mut shelf) = start(Setup::new(Mode::Hangman, lang), list.lines().next().unwrap());
    shelf.put(List::Own, list.to_owned());
    game.view(&shelf).keyboard
}

#[test]
fn each_language_folds_its_own_way() {
    assert_eq!(key("pt", "Maçã"), "MACA");
    assert_eq!(key("es", "añádir"), "AÑADIR");
    assert_eq!(key("es", "an\u{303}o"), "AÑO");
    assert_eq!(key("de", "Füße"), "FÜẞE");
    assert_eq!(key("ru", "ёлочный"), "ЕЛОЧНЫЙ");
    assert_eq!(key("en", "мо\u{301}й"), "МОЙ");
    assert_eq!(key("el", "καφές"), "ΚΑΦΕΣ");
    assert_eq!(key("el", "ταΐζω"), "ΤΑΙΖΩ");
    assert_eq!(key("tr", "ılık iş"), "ILIK İŞ");
    assert_eq!(key("ko", "한글"), "한글");
    assert_eq!(key("fr", " aujourd’hui\u{a0} même "), "AUJOURD'HUI MEME");
}

#[test]
fn errors_name_the_cause() {
    assert_eq!(Word::new(" - ", EN), Err(WordError::NoLetters));
    assert_eq!(Word::new("r@d2", EN), Err(WordError::NotALetter('@')));
    assert_eq!(Word::new("a\u{1b}[0m", EN), Err(WordError::NotALetter('\u{1b}')));
    assert_eq!(Word::new(&"a".repeat(61), EN), Err(WordError::TooLong));
    assert!("portuguese".parse::<Language>().is_err());
    assert_eq!("PT_br".parse(), Ok(PT));
}

#[test]
fn keyboards_follow_the_language_or_else_the_letters() {
    assert_eq!(keyboard("es", "año")[1], "ASDFGHJKLÑ");
    assert_eq!(keyboard("pt", "кошка\nдом")[0], "ЙЦУКЕНГШЩЗХЪ");
    assert_eq!(keyboard("fr", "ami\ncœur"), ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"]);
    // The keyboard has the whole alphabet, or its keys would reveal the secret's letters.
    assert_eq!(keyboard("cs", "voda")[0], "ČŘŠŽ");
    assert_eq!(keyboard("he", "אבא").concat().chars().count(), 22);
    assert_eq!(keyboard("he", "shalom").concat().len(), 26);
    assert_eq!(keyboard("ko", "한글"), ["글한"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_word_can_be_found_typed_and_won(
        text in "[\\p{L}\\p{M}' -]{1,6}|[\\p{Latin}\\p{Greek}\\p{Cyrillic}\u{300}-\u{345}]{1,6}|[\\p{Hebrew}\\p{Arabic}œŀ·]{1,6}",
        lang in prop::sample::select(vec!["en", "de", "tr", "el", "ru", "xx", "fr", "vi", "he", "az"]),
    ) {
        let lang = lang.parse().unwrap();
        let Ok(secret) = Word::new(&text, lang) else { return Ok(()) };
        prop_assert_eq!(&word(secret.spelling(), lang), &secret);
        let list = WordList::new(secret.spelling().to_owned(), lang);
        prop_assert_eq!(list.find(secret.key()), Some(secret.clone()));

        let (mut game, shelf) = start(Setup::new(Mode::Hangman, lang), &text);
        let keys = game.view(&shelf).keyboard.concat();
        for letter in keys.chars().filter(|letter| secret.key().contains(letter)) {
            game.play(&letter.to_string(), &shelf, 0).unwrap();
        }
        prop_assert_eq!(game.status(), Status::Won);
        prop_assert_eq!(game.view(&shelf).hangman.unwrap().cells.len(), secret.size());
    }
}

#[test]
fn digits_are_shown_from_the_start_and_need_the_third_version() {
    use letrado_rules::{Challenge, Game, Mode, Refusal, Shelf, Status};
    let word = Word::new("1º CO₂/h", EN).unwrap();
    assert_eq!((word.is_plain(), Mode::Termo.fit(word)), (false, None));
    assert_eq!(Word::new("1822", EN), Err(WordError::NoLetters));
    assert_eq!(Word::new("O2", EN).unwrap().conceal("o gás O2"), "o gás ___");

    let challenge = Challenge::new(Mode::Hangman, EN, "H2O", "").unwrap();
    let mut game = Challenge::from_token(&challenge.to_token()).unwrap().game;
    let shelf = Shelf::new(EN);
    assert_eq!(game.play("2", &shelf, 0), Err(Refusal::NotLetters));
    ["h", "o"].into_iter().for_each(|letter| game.play(letter, &shelf, 0).unwrap());
    assert!(game.to_record().starts_with(r#"{"version":3"#));
    assert_eq!(Game::from_record(&game.to_record()).unwrap().status(), Status::Won);
}
