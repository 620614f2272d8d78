use crate::*;

#[test]
fn every_way_of_writing_one_list_gives_the_same_words() {
    for text in [
        "maçã,red fruit\nguarda-chuva,umbrella\npão doce,bun\n",
        "sep=|\nWord|Clue\nmaçã|red fruit\nguarda-chuva|umbrella\npão doce|bun",
        "Unit 4: food,\n,\nPalavra,Dica\nmaçã,red fruit\n\nguarda-chuva,umbrella\npão doce,bun\nMAÇÃ,x",
        "Comidas\n\nmaçã;red fruit\nguarda-chuva;umbrella\npão doce;bun",
        ";;;\n;N;Dica;Palavra\n;1;red fruit;maçã\n;2;umbrella;guarda-chuva\n;3;bun;pão doce",
        "1\tmaçã\t\tred fruit\n2\tguarda-chuva\t\tumbrella\n3\tpão doce\t\tbun",
        "food,maçã,red fruit\nfood,guarda-chuva,umbrella\nfood,pão doce,bun",
        "Coisa,Em inglês\nmaçã,red fruit\nguarda-chuva,umbrella\npão doce,bun",
        "\"maçã\", \"red fruit\"\n\"guarda-chuva\", \"umbrella\"\n\"pão doce\", \"bun\"",
        "\u{a0}mac\u{327}a\u{303}\u{200b} ,red\u{a0}fruit\nguarda-chuva,umbrella\npão\u{a0} doce,bun",
        "My words\n1. maçã - red fruit\n2) guarda-chuva – umbrella\n(3) pão doce : bun",
        "• maçã: red fruit\n- guarda-chuva = umbrella\n*\tpão doce -> bun",
        "1 maçã     red fruit\n2 guarda-chuva   umbrella\n3 pão doce    bun",
        "maçã,red fruit;guarda-chuva,umbrella;pão doce,bun;",
        "maçã,red fruit|guarda-chuva,umbrella|pão doce,bun",
        "maçã\tred fruit##guarda-chuva\tumbrella##pão doce\tbun##",
        "maçã - red fruit; guarda-chuva - umbrella; pão doce - bun",
        "maçã: red fruit, guarda-chuva: umbrella, pão doce: bun",
        "Nome: ____\nTurma: 5A\n\n1º maçã - red fruit\n2º guarda-chuva - umbrella\n3º pão doce - bun",
        "Fruit:\nmaçã - red fruit\nOthers:\nguarda-chuva - umbrella\npão doce - bun",
        "#separator:Semicolon\n#html:true\n#deck column:1\nA;<b>ma</b>çã;red<br>fruit\n\
         B;guarda-chuva[sound:a.mp3];\"umbrella&nbsp;\"\nC;\"p&atilde;o doce\";<div>bun</div>",
    ] {
        check(text, "maçã=red fruit / guarda-chuva=umbrella / pão doce=bun");
    }
}

#[test]
fn plain_lists_keep_their_first_line() {
    check(" ability \r\n\tT-shirt \r zone ", "ability / T-shirt / zone");
    check("Living room\ncat\ndog", "Living room / cat / dog");
    check("termo\ncarta\npeixe", "termo / carta / peixe");
    check("dog\ncat,gato\nfish,peixe\nbird,ave", "dog / cat=gato / fish=peixe / bird=ave");
    check("word,palavra\ncat,gato\nclue,pista", "cat=gato / clue=pista");
    check("cat, dog, ice cream", "cat / dog / ice cream");
    check(
        "cat,gato\ndog,cão\nword,meaning\nowl,ave",
        "cat=gato / dog=cão / word=meaning / owl=ave",
    );
    for row in ["cat\tyo-yo\towl", "cat, yo-yo, owl", "\"cat\",\"yo-yo\",\"owl\""] {
        check(row, "cat / yo-yo / owl");
    }
}

#[test]
fn separators_and_quotes_inside_clues_stay() {
    check(
        "word, clue\nbat, it flies at night\nowl, it hoots\nhen, it lays an egg",
        "bat=it flies at night / owl=it hoots / hen=it lays an egg",
    );
    check("cat - small, furry\ndog - big; loud", "cat=small, furry / dog=big; loud");
    check("word,clue\ncat,small, furry\ndog,time: 3", "cat=small, furry / dog=time: 3");
    check(
        "oi\ta \"hi\" in Brazil\nsim\t\"say \"\"yes\"\"\"",
        "oi=a \"hi\" in Brazil / sim=say \"yes\"",
    );
    check("cat;<b>pet</b> 1\ndog;<b>pet</b> 2", "cat=<b>pet</b> 1 / dog=<b>pet</b> 2");
    check("cat;a ** pet\ndog;a ** friend", "cat=a ** pet / dog=a ** friend");
    check("cat,<b>bold</b>\ndog,=1+1", "cat=<b>bold</b> / dog==1+1");
}

#[test]
fn an_unclosed_quote_is_named_with_its_line() {
    let list = read("owl,coruja\ncat,\"gato\ndog,cão\nrat,rato");
    assert_eq!(summary(&list), "owl=coruja / cat=gato dog,cão rat,rato");
    assert_eq!(list.doubts, [Doubt::OpenQuote { line: 2 }]);
    assert_eq!(read("owl,\"wise,\nold, grey\"\ncat,gato").doubts, []);
}

#[test]
fn every_skipped_row_has_its_line_and_reason() {
    let text = "Week 3\nword;clue\ncat;\"a\nb\"\nmp@;x\n;lost\nCAT;x\n\u{1b}[2J;x\navó;\navô;";
    let vocabulary = read(text);
    assert_eq!(summary(&vocabulary), "cat=a b / avó / avô");
    assert_eq!(
        skipped(&vocabulary),
        [
            "1 Week 3: Title",
            "4 mp@: NotALetter { character: \"@\" }",
            "5 lost: NoWord",
            "6 CAT: Duplicate { line: 3 }",
            "7 \\u{1b}[2J: NotALetter { character: \"\\\\u{1b}\" }",
        ]
    );
}

#[test]
fn doubts_name_the_flag_that_settles_them() {
    let text = "capitulo,ingles,espanol\n1,child,niño\n1,year,año";
    assert!(matches!(read(text).doubts[0], Doubt::Column { .. }));
    for change in [
        (|options| options.column = Some("Español".into())) as fn(&mut Options),
        |options| {
            options.column = Some("3".into());
            options.clue_column = Some("2".into());
        },
        |options| options.lang = "es".parse().ok(),
    ] {
        let vocabulary = read_with(text, change);
        assert_eq!((&*summary(&vocabulary), vocabulary.doubts.len()), ("niño=child / año=year", 0));
    }
    for text in ["word\nzone", "Wörter\nHund", "Word list\nzone", "word,palavra\nzone,zona"] {
        assert!(matches!(read(text).doubts[0], Doubt::Header { .. }));
        assert_eq!(read_with(text, |options| options.header = Some(false)).words.len(), 2);
    }
}

#[test]
fn kvtml_leaves_out_inactive_entries() {
    let text = r#"<?xml version="1.0"?><!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "x"><kvtml version="2.0">
        <information><comment>Pets</comment></information><entries>
        <entry id="0"><inactive>true</inactive><translation><text>cat</text></translation></entry>
        <entry id="1"><translation><text>d&#111;g</text><comment>barks &amp; bites</comment></translation></entry>
        <entry id="2"><translation><text>owl</text></translation><translation><text>coruja</text></translation></entry>
        </entries><lessons><entry id="1"/></lessons></kvtml>"#;
    check(text, "dog=barks & bites / owl=coruja");
    assert_eq!(skipped(&read(text)), ["3 cat: Inactive"]);
    assert!(matches!(refusal(&text[..400]), ReadError::Damaged { .. }));
}

#[test]
fn what_is_no_list_is_refused_for_what_it_is() {
    let noise: Vec<u8> =
        (0..4000_u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    for (bytes, kind) in [
        (&b"\xff\xd8\xff\xe0\0\x10JFIF"[..], FileKind::Picture),
        (b"<svg><text>cat", FileKind::OtherMarkup),
        (&noise, FileKind::Binary),
    ] {
        assert!(
            matches!(refusal(bytes), ReadError::Unsupported { what } if what == kind),
            "{kind:?}"
        );
    }
    assert!(matches!(refusal(" \r\n,,\n"), ReadError::Empty));
    assert!(matches!(refusal("12\n34"), ReadError::NoWords { line: 1, text, .. } if text == "12"));
}

#[test]
fn a_few_bad_cells_do_not_turn_the_clues_into_the_words() {
    check("gato\tcat\n28 ℃, 94 µm, 47 ㎡\tdog\nr@d2\tfish\nuva\tgrape", "gato=cat / uva=grape");
    let swapped = read("a small furry pet,cat\na big loud pet,dog");
    assert_eq!(summary(&swapped), "cat=a small furry pet / dog=a big loud pet");
    assert!(matches!(swapped.doubts[0], Doubt::Column { .. }));
}

#[test]
fn a_skipped_row_has_the_number_that_a_spreadsheet_shows() {
    let rows = "Palavra;Dica\ngato;\"mia\ne ronrona\"\n\nsap@;pula\nboi;muge\n";
    for text in [rows.to_owned(), format!("sep=;\n{rows}")] {
        let list = letrado_words::Vocabulary::read(text.as_bytes(), &Default::default()).unwrap();
        assert_eq!(Vec::from_iter(list.rows().map(|row| row.line)), [None, Some(4), None]);
    }
}

#[test]
fn a_lists_language_is_told_from_its_words() {
    for (words, assumed, likely) in [
        ("turtle owl bee whale frog", "pt", "en"),
        ("photosynthesis chlorophyll leaf root stem", "pt", "en"),
        ("gato casa mesa porta", "pt", "pt"),
        ("gato casa mesa", "es", "es"),
        ("perro niño silla ventana", "pt", "es"),
        ("chien maison fenêtre oiseau", "en", "fr"),
        ("maçã limão uva", "en", "pt"),
        ("Straße Bär Tür", "pt", "de"),
        ("Haus Hund Hand Maus Katze", "de", "de"),
        ("שלום בית", "pt", "he"),
        ("xyz zorblim", "fr", "fr"),
    ] {
        let found = letrado_words::likely_language(words.split(' '), assumed.parse().unwrap());
        assert_eq!(found.code(), likely, "{words}");
    }
}
