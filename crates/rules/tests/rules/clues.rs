use crate::*;
use proptest::prelude::*;

/// Each case is a word, a text, and that text concealed.
fn check(lang: &str, cases: &[(&str, &str, &str)]) {
    for (secret, text, concealed) in cases {
        assert_eq!(word(secret, lang.parse().unwrap()).conceal(text), *concealed, "{secret}");
    }
}

/// Each pair is written `one/other`, and each of the two gives the other away.
fn check_pairs(lang: &str, pairs: &str) {
    for pair in pairs.split_whitespace() {
        let (one, other) = pair.split_once('/').unwrap();
        check(lang, &[(one, other, "___"), (other, one, "___")]);
    }
}

#[test]
fn the_word_is_blanked_whatever_its_size_case_and_accents() {
    check(
        "pt",
        &[
            ("pé", "O pé tem cinco dedos", "O ___ tem cinco dedos"),
            ("pé", "PE\u{301}, pe, (Pés)", "___, ___, (___)"),
            ("limão", "o lima\u{303}o e\u{301} azedo", "o ___ é azedo"),
            ("avó", "mulher do avô", "mulher do ___"),
            ("é", "ele é alto e magro", "ele ___ alto e magro"),
            ("no", "no meio", "___ meio"),
        ],
    );
    check("en", &[("dog", "Dogs bark", "___ bark"), ("dog", "a dog's 2dog", "a ___'s 2___")]);
    check("de", &[("Straße", "STRASSE", "___")]);
    check("ru", &[("молоко", "Молоко\u{301} белое", "___ белое")]);
}

#[test]
fn inflections_are_blanked_both_ways() {
    check_pairs(
        "en",
        "city/cities box/boxes leaf/leaves knife/knives man/men foot/feet ox/oxen run/running \
         runs/running go/goes go/going bake/baking use/used cry/cried stop/stopped play/played \
         untie/untying",
    );
    check_pairs(
        "pt",
        "limão/limões pão/pães mão/mãos animal/animais papel/papéis sol/sóis funil/funis \
         fóssil/fósseis homem/homens luz/luzes mar/mares mês/meses gato/gatas ator/atores \
         falar/falando comer/comeu partir/partiu",
    );
    check_pairs("es", "luz/luces pez/peces canción/canciones rey/reyes niño/niñas comer/comiendo");
    check_pairs("fr", "jeu/jeux ami/amis");
}

#[test]
fn a_phrase_is_blanked_however_it_is_joined() {
    check(
        "en",
        &[
            ("to be", "to be or not", "___ or not"),
            ("to be", "ought to, being", "ought to, ___"),
            ("e-mail", "send an email", "send an ___"),
            ("email", "send an e-mail, or E‑mails", "send an ___, or ___"),
            ("ice cream", "icecreams are cream and ice", "___ are ___ and ___"),
            ("dog", "D-O-G or d\u{ad}og", "___ or ___"),
            ("o'clock", "five o’clock", "five ___"),
        ],
    );
    check(
        "pt",
        &[
            ("a casa", "A casa é a casinha de a gente morar", "___ é a ___ de a gente morar"),
            ("pé de moleque", "pés-de-moleque, de amendoim", "___-de-___, de amendoim"),
        ],
    );
    check("fr", &[("le chat", "le roi des chats", "le roi des ___")]);
}

#[test]
fn words_built_on_it_are_blanked() {
    check(
        "en",
        &[
            ("apple", "Apples: fruit of the apple-tree", "___: fruit of the ___-tree"),
            ("ball", "footballs and ballrooms", "___ and ___"),
            ("sun", "a sunny sunflower", "a ___ ___"),
            ("dog", "hotdog", "___"),
            ("happy", "unhappy happiness", "___ ___"),
        ],
    );
    check("pt", &[("sol", "girassol", "___"), ("pé", "pezinho", "___")]);
}

#[test]
fn scripts_without_spaces_lose_only_the_word() {
    check("zh", &[("猫", "小猫很可爱", "小___很可爱"), ("学校", "我在学校学习", "我在___学习")]);
    check("ja", &[("ねこ", "ねこがすき", "___がすき")]);
    check("th", &[("น้ำ", "ดื่มน้ำเย็น", "ดื่ม___เย็น")]);
    check("ko", &[("고양이", "고양이는 귀엽다", "___는 귀엽다")]);
    check("en", &[("cat", "猫はcatです", "猫は___です")]);
}

#[test]
fn innocent_words_stay() {
    for (lang, secret, text) in [
        (PT, "pé", "pequeno pedaço de pele, tapete e pó"),
        (PT, "nó", "laço no fio, nos sapatos"),
        (PT, "mar", "maravilha de marinheiro amarelo"),
        (PT, "parar", "para de"),
        (EN, "cat", "a category of education, scattered"),
        (EN, "hat", "that hated chat"),
        (EN, "ant", "an important plant"),
        (EN, "rain", "a train"),
        (EN, "thing", "the one"),
        (EN, "the end", "the last of the friends"),
        (EN, "sunflower", "a flower that faces the sun"),
    ] {
        assert_eq!(word(secret, lang).conceal(text), text);
    }
}

#[test]
fn there_is_no_clue_when_nothing_of_use_is_left() {
    let dog = word("dog", EN);
    for useless in ["", " \n", "dog", "“Dogs…” — dog!", "¿dog?", "dog。", "___", "?"] {
        assert_eq!(dog.clue(useless), None, "{useless}");
    }
    for useful in ["cão", "🐕", "101", "犬"] {
        assert_eq!(dog.clue(useful).as_deref(), Some(useful));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_word_survives_in_its_own_clue(
        text in "[a-dãé' -]{1,8}|[\\p{L}\\p{M} -]{1,6}",
        around in "\\PC{0,8}",
        lang in prop::sample::select(vec!["en", "pt", "es", "tr", "xx"]),
    ) {
        let Ok(secret) = Word::new(&text, lang.parse().unwrap()) else { return Ok(()) };
        prop_assert_eq!(secret.clue(&text), None);
        prop_assert_eq!(secret.clue(&secret.capitals()), None);
        let concealed = secret.conceal(&format!("{around} 1 {text} 2"));
        prop_assert!(concealed.contains("___"), "{}", concealed);
    }
}
