//! Lists as textbooks and teachers write them.

use crate::*;

fn in_language(lang: &str, text: impl AsRef<[u8]>) -> Vocabulary {
    read_with(text, |options| options.lang = lang.parse().ok())
}

fn doubts(vocabulary: &Vocabulary) -> String {
    vocabulary.doubts.iter().map(|doubt| format!("{doubt:?} ")).collect()
}

#[test]
fn notation_plays_as_its_first_form_and_is_reported() {
    for (cell, word) in [
        ("whisk (verb)", "whisk"),
        ("(to) run [rʌn]", "run"),
        ("colo(u)r", "color"),
        ("cat /kæt/", "cat"),
        ("perezoso/a", "perezoso"),
        ("tomato/tomatoes", "tomato"),
        ("el/la amigo/-a", "el amigo"),
        ("el / la estudiante", "el estudiante"),
        ("el profesor/la profesora", "el profesor"),
        ("brush my/your teeth", "brush my teeth"),
        ("turn on/turn off", "turn on"),
        ("to go / to walk", "to go"),
        ("How is he/she?", "How is he?"),
        ("die Gabel, -n", "die Gabel"),
        ("Der Topf, die Töpfe", "Der Topf"),
        ("der Sohn ..e", "der Sohn"),
        ("go – went – gone", "go"),
        ("abandon v.", "abandon"),
        ("chat n.m.", "chat"),
        ("auf|stehen", "aufstehen"),
        ("🐱 [1]. **cat**", "cat"),
        ("act on ～", "act on"),
    ] {
        let vocabulary = read(format!("Word\tClue\n{cell}\tx"));
        assert_eq!(summary(&vocabulary), format!("{word}=x"));
        assert_eq!(vocabulary.trimmed[0].text, cell);
    }
}

#[test]
fn a_sentence_keeps_its_punctuation() {
    for cell in
        ["¿Cuánto cuesta?", "I'm hungry!", "Yes, please.", "Comme ci, comme ça", "Eu já vi."]
    {
        let vocabulary = read(format!("Word\tClue\n{cell}\tx"));
        assert_eq!((&*vocabulary.words[0].word, vocabulary.trimmed.len()), (cell, 0));
    }
}

#[test]
fn the_words_are_in_the_language_and_the_clue_is_the_translation() {
    for (lang, text, expected) in [
        ("ru", "bread\tхлеб\nsalt\tсоль", "хлеб=bread / соль=salt"),
        (
            "pt",
            "rain - chuva\nheart - coração\nbread - pão",
            "chuva=rain / coração=heart / pão=bread",
        ),
        ("en", "Rain (rein) = Chuva\nSnow (snou) = Neve", "Rain=Chuva / Snow=Neve"),
        ("fr", "chien,ʃjɛ̃,dog\nchat,ʃa,cat", "chien=dog / chat=cat"),
        ("de", "Wort;Plural;Englisch\nHund;Hunde;dog", "Hund=dog"),
        (
            "de",
            "der Hund;die Hunde;dog\ndas Kind;die Kinder;child",
            "der Hund=dog / das Kind=child",
        ),
        ("en", "cat,n.,gato\nrun,v.,correr", "cat=gato / run=correr"),
        ("en", "cat,The cat sleeps.,gato\ndog,Dogs bark.,cão", "cat=gato / dog=cão"),
        ("en", "cat,,gato\ndog,hound,cão\nowl,,coruja", "cat=gato / dog=cão / owl=coruja"),
        ("pt", "Palavra,Tema\nboi,Animais\nrato,Animais", "boi=Animais / rato=Animais"),
        ("it", "en|ex_it|it\ndog|Il cane corre.|cane", "cane=dog"),
    ] {
        assert_eq!(summary(&in_language(lang, text)), expected);
    }
}

#[test]
fn words_of_another_language_get_a_note() {
    assert!(doubts(&in_language("es", "rain\nbread\nhouse\nwater")).contains("Language"));
    assert_eq!(doubts(&in_language("en", "rain\nbread\nhouse\nwater")), "");
}

#[test]
fn a_file_with_only_a_header_has_no_words() {
    for text in ["Word,Clue", "en;pt\n", "Palavra\n", "English"] {
        let error = refusal(text);
        assert!(
            matches!(error, ReadError::NoWords { reason: letrado_words::Reason::Header, .. }),
            "{text}"
        );
    }
}

#[test]
fn titles_are_no_words_wherever_they_stand() {
    for text in [
        "Unit 7 - Weather\nrain - chuva\nsnow - neve\nfog - névoa",
        "Lesson II: sky\nrain - chuva\nsnow - neve\nLesson III: air\nfog - névoa",
        "WEATHER\nrain - chuva\nsnow - neve\n\nMornings\nfog - névoa\n# the end",
        "#separator:tab\n# my deck\n#html:false\nrain\tchuva\nsnow\tneve\n# more\nfog\tnévoa",
    ] {
        assert_eq!(
            summary(&in_language("en", text)),
            "rain=chuva / snow=neve / fog=névoa",
            "{text}"
        );
    }
    check(
        "Sky;rain;chuva\nSky;snow;neve\nSky;hail;granizo\nUnit 2;fog;névoa",
        "rain=chuva / snow=neve / hail=granizo / fog=névoa",
    );
    assert!(doubts(&read("Weather\nrain\nsnow\nfog")).contains("FirstRow"));
}

#[test]
fn any_separator_parts_a_word_from_its_clue() {
    for separator in ["/////", "::", " <> ", "#", " @ ", "=>", "/", " ~ ", "***", ";;", "\t\t"] {
        let cards = ["on ice", "em espera", "rain", "chuva, garoa", "snow", "neve"];
        let cards = Vec::from_iter(cards.chunks(2).map(|card| card.join(separator)));
        for between in ["\n", "\n\n", " $$ "] {
            check(cards.join(between), "on ice=em espera / rain=chuva, garoa / snow=neve");
        }
    }
    check("A. cat\nB. dog\nII. owl", "cat / dog / owl");
    check("cat (gato)\ndog (cachorro)", "cat=gato / dog=cachorro");
    check("cat кошка, кот\nice cream мороженое", "cat=кошка, кот / ice cream=мороженое");
    check("die Gabel, -n = fork\nder Topf, die Töpfe = pot", "die Gabel=fork / der Topf=pot");
    check("die Gabel, -n\nder Topf, die Töpfe", "die Gabel / der Topf");
    check("cat,gato;\ndog,cão;\n", "cat=gato / dog=cão");
    check("cat|The ___ purrs\ndog|A ___ barks", "cat=The ___ purrs / dog=A ___ barks");
    assert_eq!(read("ant bee cat dog eel fox gnu hen ibis jay koi lark mole").words.len(), 13);
}

#[test]
fn a_definition_may_take_two_lines() {
    for text in [
        "cat\ta pet\nthat hunts mice\ndog\ta friend\nowl\ta bird",
        "cat\ta pet\nthat hunts mice\n\ndog\ta friend\n\nowl\ta bird",
        "cat\ta pet\nthat hunts mice;dog\ta friend;owl\ta bird",
    ] {
        check(text, "cat=a pet that hunts mice / dog=a friend / owl=a bird");
    }
    let unsure = read("cat\tgato\nfelino\ndog\tcão\nowl\tcoruja");
    assert!(doubts(&unsure).contains(r#"line: 2, text: "felino""#));
}

#[test]
fn a_word_and_its_translation_may_stand_on_alternate_lines() {
    for text in
        ["bread\nхлеб\nsalt\nсоль\nmilk\nмолоко", "bread\nхлеб\n\nsalt\nсоль\n\nmilk\nмолоко"]
    {
        assert_eq!(summary(&read(text)), "bread=хлеб / salt=соль / milk=молоко");
        assert!(doubts(&read(text)).starts_with("Layout { taken: Pairs"));
        assert_eq!(
            read_with(text, |options| options.clue_column = Some("none".into())).words.len(),
            6
        );
    }
    check(
        "bread\npão\nsalt\nsal\nmilk\nleite\negg\novo",
        "bread=pão / salt=sal / milk=leite / egg=ovo",
    );
    let given = read_with("yak\niaque\ngnu\ngnu", |options| options.clue_column = Some("2".into()));
    assert_eq!(summary(&given), "yak=iaque / gnu=gnu");
}

#[test]
fn an_old_encoding_follows_the_language_and_gets_a_note() {
    use encoding_rs::*;
    for (lang, encoding, text) in [
        ("de", WINDOWS_1252, "größe\nœuf"),
        ("cs", WINDOWS_1250, "lžíce\nkůň"),
        ("pl", WINDOWS_1250, "źródło\nksiążka"),
        ("tr", WINDOWS_1254, "ışık\ndağ"),
        ("ru", WINDOWS_1251, "дом"),
        ("ru", KOI8_R, "кошка\nсобака\nмолоко"),
        ("el", WINDOWS_1253, "γάτα\nσκύλος"),
        ("", WINDOWS_1251, "кошка\nсобака\nмолоко"),
    ] {
        let vocabulary = in_language(lang, encoding.encode(text).0);
        assert_eq!(summary(&vocabulary), text.replace('\n', " / "));
        assert!(doubts(&vocabulary).contains("Encoding"));
    }
}

#[test]
fn one_portuguese_word_in_windows_1252_is_read() {
    let shelf = letrado_words::shelf(letrado_rules::Language::PORTUGUESE);
    let words = shelf.get(letrado_rules::List::Everyday).unwrap().text().lines();
    let mut misread = Vec::new();
    for word in
        words.filter(|word| !word.is_ascii()).flat_map(|word| [word.into(), word.to_uppercase()])
    {
        for lang in ["", "pt"] {
            let options =
                Options { lang: lang.parse().ok(), header: Some(false), ..Options::default() };
            let read = Vocabulary::read(&encoding_rs::WINDOWS_1252.encode(&word).0, &options);
            misread.extend(read.map_or(true, |read| summary(&read) != word).then(|| word.clone()));
        }
    }
    assert_eq!(misread, [""; 0]);
}

#[test]
fn text_that_looks_binary_is_read_once_its_encoding_is_named() {
    let bytes = Vec::from_iter("maçã\npão".encode_utf16().flat_map(u16::to_le_bytes));
    assert!(matches!(refusal(&bytes), ReadError::Unsupported { what: FileKind::Binary }));
    let named = read_with(&bytes, |options| options.encoding = Some("utf-16le".into()));
    assert_eq!((&*summary(&named), named.doubts.len()), ("maçã / pão", 0));
    check("GIFT\nBMW", "GIFT / BMW");
}

#[test]
fn a_quiz_plays_its_answers() {
    let expected = "Gato=Que animal mia? / Júpiter=Qual é o maior planeta?";
    check("Pergunta;Resposta\nQue animal mia?;Gato\nQual é o maior planeta?;Júpiter", expected);
    check("1. Que animal mia? Gato\n2. Qual é o maior planeta? Júpiter", expected);
    check("Question,Answer\ndog,cachorro\ncat,gato", "dog=cachorro / cat=gato");
}

#[test]
fn an_entry_may_take_several_labelled_lines() {
    let text = "Bichos\nPalavra: gato\nDica: mia\n\nPalavra: boi\n\nPalavra: sapo\nDica: pula";
    check(text, "gato=mia / boi / sapo=pula");
}

#[test]
fn a_list_may_be_typed_on_one_line() {
    check("casa bola dado faca", "casa / bola / dado / faca");
    check("maçã, uva, pera e figo.", "maçã / uva / pera / figo");
    check("maçã, uva, pé de moleque", "maçã / uva / pé de moleque");
    check("the cat sat on the mat", "the cat sat on the mat");
}

#[test]
fn lines_in_capitals_head_groups_in_lower_case() {
    check("BICHOS\ngato\nboi\nsapo\n\nFRUTAS\nuva\npera", "gato / boi / sapo / uva / pera");
}

#[test]
fn a_dash_may_touch_its_clue() {
    check(
        "boi - muge\ngato -bicho que mia\nsapo - pula",
        "boi=muge / gato=bicho que mia / sapo=pula",
    );
}

#[test]
fn a_block_of_code_is_read_without_its_fence() {
    check("```json\n[{\"word\":\"cat\",\"clue\":\"gato\"}]\n```\n", "cat=gato");
    check("```csv\nword,clue\ncat,gato\n```", "cat=gato");
}

#[test]
fn syllables_are_joined_and_a_words_own_hyphens_stay() {
    check(
        "ca-va-lo\nBO-LA\nja-bu-ti-ca-ba\no ca-chor-ro\nrab-bit",
        "cavalo / BOLA / jabuticaba / o cachorro / rabbit",
    );
    check("guar-da-chu-va\nAr-co-í-ris\nbei-ja-flor", "guarda-chuva / Arco-íris / beija-flor");
    let own = "guarda-chuva bem-te-vi arco-íris e-mail T-shirt well-known good-bye yo-yo ping-pong \
        mother-in-law son-in-law vis-à-vis arc-en-ciel cerf-volant make-up co-op pé-de-meia tic-tac-toe";
    for word in own.split(' ') {
        assert_eq!(letrado_words::first_form(word, "en".parse().unwrap()), word);
    }
    let rainbow = |lang: &str| letrado_words::first_form("ar-co-í-ris", lang.parse().unwrap());
    assert_eq!(["pt", "es"].map(rainbow), ["arco-íris", "arcoíris"]);
}

#[test]
fn a_word_that_comes_again_with_another_clue_is_another_entry() {
    let read = read("word;clue\nbat;it flies\nowl;it hoots\nbat;it hits\nbat;It flies.\nbat;");
    assert_eq!(summary(&read), "bat=it flies / owl=it hoots / bat=it hits");
    assert_eq!((read.skipped.len(), &*read.list()), (2, "bat\nowl\n"));
}
