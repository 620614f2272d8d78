use crate::*;

fn lang(code: &str) -> Language {
    code.parse().unwrap()
}

fn key(code: &str, text: &str) -> String {
    word(text, lang(code)).key().iter().collect()
}

/// Hangman's word after these letters, with `_` for each that is hidden.
fn shown(code: &str, secret: &str, letters: &str) -> Vec<String> {
    let (mut game, shelf) = start(Setup::new(Mode::Hangman, lang(code)), secret);
    play(&mut game, &shelf, letters);
    let cells = game.view(&shelf).hangman.unwrap().cells;
    cells.into_iter().map(|cell| cell.unwrap_or("_".into())).collect()
}

#[test]
fn a_letter_of_its_own_is_not_its_plain_twin() {
    for (code, secret, plain) in [
        ("cs", "řeka", "reka"),
        ("hu", "tűz", "tüz"),
        ("hu", "kár", "kar"),
        ("hr", "čaša", "casa"),
        ("et", "õun", "oun"),
        ("lt", "šuo", "suo"),
        ("vi", "mưa", "mua"),
        ("az", "dil", "dıl"),
    ] {
        let (mut game, shelf) = start(Setup::new(Mode::Termo, lang(code)), secret);
        play(&mut game, &shelf, plain);
        assert_eq!(game.status(), Status::Playing, "{secret}");
        play(&mut game, &shelf, secret);
        assert_eq!(Game::from_record(&game.to_record()).unwrap().status(), Status::Won);
    }
}

#[test]
fn accents_and_tones_fold_to_the_nearest_letter() {
    assert_eq!(key("cs", "kůň řádek"), "KUN ŘADEK");
    assert_eq!(key("vi", "đường bận việc má"), "ĐƯƠNG BÂN VIÊC MA");
}

#[test]
fn a_french_ligature_is_two_letters() {
    let (mut game, shelf) = start(Setup::new(Mode::Termo, lang("fr")), "cœur");
    play(&mut game, &shelf, "sœur coeur");
    let view = game.view(&shelf);
    assert_eq!((view.status, &*view.secrets[0].capitals), (Status::Won, "CŒUR"));
    let row = view.grid.unwrap().boards[0].rows[0].clone();
    assert_eq!(Vec::from_iter(row.into_iter().map(|tile| tile.letter)), ["S", "O", "E", "U", "R"]);
    assert_eq!(shown("fr", "cœur", "e"), ["_", "_", "E", "_", "_"]);
    assert_eq!(key("da", "æble"), "ÆBLE");
}

#[test]
fn a_final_form_is_its_letter_and_tiles_run_from_the_right() {
    assert_eq!(shown("he", "שלום", "מ"), ["_", "_", "_", "ם"]);
    for (code, secret, runs_back) in
        [("he", "שלום", true), ("en", "كتب", true), ("he", "shalom", false)]
    {
        let (game, shelf) = start(Setup::new(Mode::Termo, lang(code)), secret);
        assert_eq!(game.view(&shelf).right_to_left, runs_back, "{secret}");
    }
}

#[test]
fn vowel_marks_come_with_their_letter() {
    assert_eq!(shown("ar", "كَتَبَ", "ت"), ["_", "تَ", "_"]);
    assert_eq!([key("he", "שָׁעוֹן"), key("ar", "كتـــب")], ["שעונ", "كتب"]);
}

#[test]
fn a_joiner_shows_from_the_start_but_stands_only_between_letters() {
    assert_eq!(shown("ca", "goril·la", "").concat(), "_____·__");
    assert_eq!(word("goriŀla", lang("ca")).spelling(), "goril·la");
    assert_eq!(shown("fa", "می\u{200c}روم", "").concat(), "__\u{200c}___");
    for text in ["cat · gato", "·cat", "cat·", "cat· gato", "a··b"] {
        assert_eq!(Word::new(text, EN), Err(WordError::NotALetter('·')), "{text}");
    }
}

fn released(code: &str, mode: &str, secret: &str, moves: &str) -> String {
    let setup = format!(r#"{{"mode":"{mode}","lang":"{code}","list":"own"}}"#);
    format!(r#"{{"version":1,"setup":{setup},"secrets":["{secret}"],"moves":[{moves}],"time":5}}"#)
}

#[test]
fn a_record_has_the_lowest_version_that_replays_it() {
    let (mut game, shelf) = start(Setup::new(Mode::Termo, lang("cs")), "voda");
    play(&mut game, &shelf, "ruka");
    assert_eq!(game.version(), 1);
    // Opened again, it is still a game of today's alphabet.
    let mut game = Game::from_record(&game.to_record()).unwrap();
    play(&mut game, &shelf, "řeka");
    assert!(game.to_record().starts_with(r#"{"version":2,"#));
    assert_eq!(Game::from_record(&game.to_record()).unwrap().moves()[1].key()[0], 'Ř');
}

#[test]
fn a_half_played_version_1_game_ends_by_its_own_alphabet() {
    for (code, mode, secret, moves, rest) in [
        ("cs", "termo", "řeka", r#""ruka""#, "reka"),
        ("fr", "termo", "cœur", r#""cour""#, "sœur cœur"),
        ("he", "hangman", "שלום", r#""מ""#, "ש ל ו ם"),
        ("ar", "hangman", "كَتَبَ", r#""ك""#, "ت ب \u{64e}"),
    ] {
        let record = released(code, mode, secret, moves);
        let mut game = Game::from_record(&record).unwrap();
        assert_eq!(game.to_record(), record);
        let mut shelf = Shelf::new(lang(code));
        shelf.put(List::Own, format!("{secret}\nsœur"));
        play(&mut game, &shelf, rest);
        let ended = Game::from_record(&game.to_record()).unwrap();
        assert_eq!((ended.status(), ended.version()), (Status::Won, 1), "{secret}");
    }
}

/// Version 2 records depend on these letters, so changing any of them needs a version 3.
#[test]
fn no_languages_letters_change() {
    let pairs = ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| format!("{a}{b}")));
    let codes = pairs.flat_map(|pair| {
        [pair.clone()].into_iter().chain(('a'..='z').map(move |c| format!("{pair}{c}")))
    });
    let letters = || ('À'..='ž').chain("ơưșțẞẹọṣёïї".chars());
    let keys = |code: &str| {
        String::from_iter(letters().filter_map(|c| letrado_rules::fold(c, lang(code))))
    };
    let plain = keys("xx");
    let own = codes
        .map(|code| (keys(&code), key(&code, "œæ"), code))
        .filter(|(own, ligatures, _)| *own != plain || ligatures != "ŒÆ");
    let text: String = own.flat_map(|(own, ligatures, code)| [own, ligatures, code]).collect();
    let digest = text.bytes().fold(0_u64, |sum, b| sum.wrapping_mul(31) ^ u64::from(b));
    assert_eq!(digest, 15_389_725_868_078_339_082);
}
