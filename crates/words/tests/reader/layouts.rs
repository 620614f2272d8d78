//! The ways of laying out a list, and the other reading that is offered where the reader is unsure.

use crate::{writers::*, *};
use letrado_words::{Layout, Reason};

/// The reading that stands and the other, neither of which is unsure of the same thing.
fn both(bytes: impl AsRef<[u8]>) -> [String; 2] {
    let (first, options) = (read(&bytes), Options::default());
    let readings = first.two_readings(&options).unwrap().map(|options| {
        let read = Vocabulary::read(bytes.as_ref(), &options).unwrap();
        assert!(!read.doubts.contains(&first.doubts[0]), "{:?}", read.doubts);
        summary(&read)
    });
    assert_eq!(readings[0], summary(&first));
    readings
}

#[test]
fn each_doubt_offers_its_two_readings() {
    assert_eq!(
        both("bread\nхлеб\nsalt\nсоль\nmilk\nмолоко")[1],
        "bread / хлеб / salt / соль / milk / молоко"
    );
    assert_eq!(
        both("a small furry pet,cat\na big loud pet,dog")[1],
        "a small furry pet=cat / a big loud pet=dog"
    );
    assert_eq!(both("word\nzone"), ["zone", "word / zone"]);
    assert_eq!(both("Weather\nrain\nsnow"), ["Weather / rain / snow", "rain / snow"]);
    assert_eq!(
        both("Ferro: zinco, cobre, prata\nOnça: puma, lince, jaguar"),
        [
            "Ferro=zinco, cobre, prata / Onça=puma, lince, jaguar",
            "zinco=Ferro / cobre=Ferro / prata=Ferro / puma=Onça / lince=Onça / jaguar=Onça",
        ]
    );
    let sheets =
        workbooks::xlsx(&[("A", &[(0, 0, "cat"), (1, 0, "dog")]), ("B", &[(0, 0, "owl")])]);
    assert_eq!(both(sheets), ["cat / dog", "cat / dog / owl"]);
    assert!(read("cat - gato\ndog - cão").two_readings(&Options::default()).is_none());
}

#[test]
fn the_users_layout_stands_over_the_readers() {
    let as_layout =
        |text: &str, layout| summary(&read_with(text, |options| options.layout = Some(layout)));
    assert_eq!(as_layout("cat;gato\ndog;cão", Layout::Words), "cat / gato / dog / cão");
    assert_eq!(as_layout("pets;wild\ncat;owl", Layout::Groups), "cat=pets / owl=wild");
    assert_eq!(as_layout("yak\niaque\ngnu\ngnu", Layout::Pairs), "yak=iaque / gnu=gnu");
    assert_eq!(
        as_layout("yak;iaque;gnu;gnus\nemu;ema;;", Layout::SideBySide),
        "yak=iaque / gnu=gnus / emu=ema"
    );
    assert_eq!(as_layout("Flores: rosa, cravo, lírio", Layout::Rows), "Flores=rosa, cravo, lírio");
}

#[test]
fn the_forms_of_a_verb_are_no_grid_of_words() {
    let verbs = read("buy, bought, bought\ntake, took, taken\nmake, made, made\ngive, gave, given");
    assert_eq!(
        Vec::from_iter(verbs.words.iter().map(|entry| &*entry.word)),
        ["buy", "take", "make", "give"]
    );
}

#[test]
fn a_number_stays_unless_it_only_counts() {
    check("1 de maio\n2 de maio\n3 de maio", "1 de maio / 2 de maio / 3 de maio");
    check("1º andar\n2º andar\n3º andar", "1º andar / 2º andar / 3º andar");
    check("Theme 1\nCat\nApollo 11\nTheme 2\nDog", "Cat / Apollo 11 / Dog");
    check("1 - one\n2 - two\n3 - three", "one=1 / two=2 / three=3");
    check("1 metro\n2 litros\n3 quilos\n1,5 hora", "1 metro / 2 litros / 3 quilos / 1,5 hora");
    assert_eq!(read("1 gato\n2 boi\n3 sapo").unused[0].text, "1 | 2 | 3");
    check("1 gato\n2 boi\n3 sapo", "gato / boi / sapo");
    check(
        "3-D - em relevo\n1.5 litro - garrafa\nkm/h - velocidade",
        "3-D=em relevo / 1.5 litro=garrafa / km/h=velocidade",
    );
}

#[test]
fn under_a_header_a_row_with_no_clue_is_an_entry_whatever_it_looks_like() {
    let clued = "Palavra;Dica\ngato;mia\nboi;muge\nsapo;pula\ngalo;canta\npato;nada\nrato;rói\n";
    let list = read(format!("{clued}7 de setembro;\nde grão em grão a galinha enche o papo;"));
    assert_eq!((list.words.len(), list.skipped.len()), (8, 0));
}

#[test]
fn what_is_no_entry_is_named_with_its_reason() {
    let list = read("[09:15, 10/04/2025] Escola: Word;Clue;Level\ncat;gato;A1\ndog;cão;A2");
    let unused = Vec::from_iter(list.unused.iter().map(|one| (one.line, &*one.text, &one.reason)));
    assert_eq!(
        unused,
        [
            (1, "[09:15, 10/04/2025] Escola:", &Reason::Stamp),
            (1, "Word | Clue | Level", &Reason::Header),
            (2, "A1", &Reason::OtherColumn),
            (3, "A2", &Reason::OtherColumn),
        ]
    );
}

#[test]
fn a_boolean_is_the_word_of_its_columns_language() {
    let cell = |text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let row = |cells: [String; 3]| format!("<row>{}</row>", cells.concat());
    let yes = || r#"<c t="b"><v>1</v></c>"#.to_owned();
    let rows = [("house", "maison"), ("water", "eau"), ("bread", "pain"), ("window", "fenêtre")];
    let rows = String::from_iter(rows.map(|(word, clue)| row([cell(word), cell(clue), yes()])));
    let list = read(xlsx_of(&(rows + &row([cell("true"), yes(), yes()])), 1));
    assert_eq!(
        summary(&list),
        "house=maison / water=eau / bread=pain / window=fenêtre / true=vrai"
    );
    assert_eq!(list.doubts, [Doubt::Boolean { line: 5, text: "vrai".into() }]);
}
