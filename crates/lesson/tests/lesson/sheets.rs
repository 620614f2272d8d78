//! The worksheets that have no grid, and what all worksheets print.

use super::*;
use WorksheetKind::*;
use std::collections::BTreeSet;

fn plain(lang: &str, words: &str) -> Assignment {
    let entries = words.split(',').map(|word| Entry::new(word, "")).collect();
    Assignment::new("", lang.parse().unwrap(), entries, Choices::default()).unwrap()
}

fn rows(sheet: &Worksheet) -> Vec<String> {
    sheet.cells.iter().map(|row| row.concat()).collect()
}

fn has_bank(sheet: &Worksheet) -> bool {
    printed(sheet).contains("WordBank")
}

#[test]
fn missing_letters_are_the_accented_ones_first() {
    let sheet = worksheet(assignment("coração,é,o boi", |_| {}), Gaps, 1);
    assert_eq!(rows(&sheet)[..2], ["CORA__O", "_"]);
    assert!(rows(&sheet)[2].starts_with("O B") && rows(&sheet)[2].contains('_'));
}

#[test]
fn only_one_listed_word_fits_each_gap() {
    let words = "bola,boca,bota,bolo,cola,mola,gato,pato,rato,gado,avô,avó,pá,pé";
    for seed in 0..40 {
        let sheet = worksheet(plain("pt", words), Gaps, seed);
        let mut is_any_ambiguous = false;
        for (row, word) in rows(&sheet).iter().zip(words.split(',')) {
            let fits = |other: &&str| {
                let other = other.to_uppercase();
                other.chars().count() == row.chars().count()
                    && row
                        .chars()
                        .zip(other.chars())
                        .all(|(shown, own)| shown == '_' || shown == own)
            };
            let fitting = Vec::from_iter(words.split(',').filter(fits));
            assert!(row.contains('_') && fitting.contains(&word));
            is_any_ambiguous |= fitting.len() > 1;
        }
        assert!(!is_any_ambiguous && !has_bank(&sheet), "{:?}", rows(&sheet));
    }
}

#[test]
fn there_is_a_word_bank_only_where_nothing_else_tells_two_words_apart() {
    assert!(has_bank(&worksheet(plain("pt", "pé,fé,pá"), Gaps, 1)));
    let clued = |clues: [&str; 3]| {
        let entries =
            ["pé", "fé", "pá"].into_iter().zip(clues).map(|(word, clue)| Entry::new(word, clue));
        has_bank(&worksheet(
            Assignment::new("", PT, entries.collect(), Choices::default()).unwrap(),
            Gaps,
            1,
        ))
    };
    assert!(!clued(["anda", "crença", "cava"]) && clued(["curta"; 3]));
}

#[test]
fn early_readers_fill_in_a_syllable_beside_a_picture() {
    let words = [("bola", ""), ("boca", ""), ("sol", ""), ("guarda-chuva", "")];
    let early =
        list(&words).assign_all(Choices { early_readers: true, ..Choices::default() }).unwrap();
    for seed in 0..10 {
        let sheet = worksheet(early.clone(), Gaps, seed);
        assert_eq!(rows(&sheet)[1..3], ["__LA", "__CA"]);
        assert_eq!(rows(&sheet)[0].matches('_').count(), 1);
        assert!(rows(&sheet)[3].contains('-'));
        assert_eq!((sheet.pictures().len(), printed(&sheet).matches("<use").count()), (4, 8));
    }
}

#[test]
fn a_tests_two_versions_give_no_word_the_same_number() {
    for (seed, count) in (0..).zip([2, 3, 12, 60]) {
        let list =
            Assignment::new("", PT, everyday().take(count).collect(), Choices::default()).unwrap();
        let versions: [Vec<String>; 2] =
            serde_json::from_value(worksheet(list, Test, seed).to_json()["versions"].take())
                .unwrap();
        let [a, b] = versions.each_ref().map(BTreeSet::from_iter);
        assert!(a == b && a.len() == count);
        assert!(versions[0].iter().zip(&versions[1]).all(|(a, b)| a != b));
    }
}

#[test]
fn every_pupil_has_a_different_bingo_card() {
    for (count, pupils, squares, sets) in
        [(5, 100, 4, 5), (7, 30, 4, 30), (12, 30, 9, 30), (24, 40, 16, 40), (60, 100, 25, 100)]
    {
        let list =
            Assignment::new("", PT, everyday().take(count).collect(), Choices::default()).unwrap();
        let sheet = Worksheet::new(
            list,
            SheetChoices { kind: Bingo, pupils, ..SheetChoices::default() },
            "",
            1,
        );
        let cards: Vec<Vec<Vec<String>>> =
            serde_json::from_value(sheet.to_json()["cards"].take()).unwrap();
        let words =
            BTreeSet::from_iter(cards.iter().map(|card| BTreeSet::from_iter(card.concat())));
        assert_eq!((BTreeSet::from_iter(&cards).len(), words.len()), (pupils, sets));
        assert!(words.iter().all(|card| card.len() == squares));
    }
    assert_eq!(worksheet(plain("pt", "um,dois,três,quatro"), Bingo, 1).left_out.len(), 4);
}

#[test]
fn a_crossword_gives_lengths_and_treats_articles_one_way_which_it_states() {
    let sheet = worksheet(plain("en", "the post office,the coat,T-shirt"), Crossword, 1);
    let html = printed(&sheet);
    assert!(
        ["(4,6)", "(4)", "(1-5)", "NoArticles", "Scrambled"].iter().all(|text| html.contains(text))
    );

    let sheet = worksheet(plain("es", "La Paz,la plaza mayor"), Crossword, 1);
    let html = printed(&sheet);
    assert!(["(2,3)", "(2,5,5)", "WithArticles"].iter().all(|text| html.contains(text)));
    assert!(!html.contains("NoArticles"));
}

#[test]
fn words_that_differ_only_by_an_accent_are_both_in_the_grid() {
    for kind in [Crossword, WordSearch] {
        let sheet = worksheet(plain("pt", "avô,avó,cavalo,caça"), kind, 1);
        let grid = rows(&sheet).concat();
        assert!(
            sheet.left_out.is_empty()
                && ['Ô', 'Ó', 'Ç'].iter().all(|&letter| grid.contains(letter))
        );
    }
    assert!(rows(&worksheet(plain("pt", "avô,maçã"), Crossword, 1)).concat().is_ascii());
}

#[test]
fn a_cell_of_hindi_or_its_kin_is_a_whole_written_syllable() {
    for (lang, word, cells) in [
        ("hi", "बिल्ली", &["बि", "ल्ली"][..]),
        ("ta", "பூனைக்கு", &["பூ", "னை", "க்", "கு"]),
        ("kn", "ಬೆಕ್ಕು", &["ಬೆ", "ಕ್ಕು"]),
        ("bn", "বিড়াল", &["বি", "ড়া", "ল"]),
    ] {
        let list = plain(lang, word);
        let spelled = list.entries()[0].word.clone();
        let crossword = worksheet(list.clone(), Crossword, 1);
        assert_eq!(
            (crossword.cells[0].len(), crossword.cells[0].concat()),
            (cells.len(), spelled.clone())
        );
        let search = worksheet(list.clone(), WordSearch, 1);
        assert!(
            search.words.len() == 1
                && search
                    .cells
                    .concat()
                    .iter()
                    .all(|cell| cell == "*" || crossword.cells[0].contains(cell))
        );
        assert_eq!(worksheet(list, Gaps, 1).cells[0].len(), cells.len());
    }
}

#[test]
fn a_crossword_of_syllables_keeps_the_words_that_cross_nothing() {
    let sheet = worksheet(plain("hi", "बिल्ली,कुत्ता,किताब,पानी,बिस्तर,कुर्सी,तारा,रानी"), Crossword, 1);
    assert_eq!(sheet.words.len(), 8);
    for Placed { word, row, column, step: [down, across], .. } in &sheet.words {
        let cell = |n: usize| {
            sheet.cells.get(row + n * *down as usize)?.get(column + n * *across as usize)
        };
        assert_eq!(
            &(0..).map_while(cell).take_while(|cell| *cell != ".").cloned().collect::<String>(),
            word
        );
    }
}

#[test]
fn dictated_words_open_both_versions_of_a_test() {
    let entries = [("um", "1"), ("dois", ""), ("três", "3"), ("quatro", "")]
        .map(|(word, clue)| Entry::new(word, clue));
    let json =
        worksheet(Assignment::new("", PT, entries.into(), Choices::default()).unwrap(), Test, 1)
            .to_json();
    assert!(
        [0, 1]
            .iter()
            .all(|at| json["versions"][at][0] == "dois" && json["versions"][at][1] == "quatro")
    );
}

#[test]
fn thirty_words_with_their_meanings_fit_one_page_of_crossword() {
    let course = Course { lang: PT, clue_lang: PT, meanings: letrado_languages::meanings(PT) };
    for (seed, theme) in (0..).zip(["animals", "school", "jobs", "food"]) {
        let entries = course.entries(theme).into_iter().take(30).collect();
        let sheet = worksheet(
            Assignment::new("", PT, entries, Choices::default()).unwrap(),
            Crossword,
            seed,
        );
        assert_eq!(
            (sheet.words.len(), printed(&sheet).matches("\"leaf\"").count()),
            (30, 2),
            "{theme}"
        );
    }
}

#[test]
fn a_seed_gives_one_layout_and_text_stays_text() {
    let entries = everyday().take(9).chain([Entry::new("zebra", "<script>a</script>")]).collect();
    let list = Assignment::new("<script>", PT, entries, Choices::default()).unwrap();
    for kind in [WordSearch, Crossword, Gaps, Cards, Test, Bingo] {
        let [one, same, other] =
            [1, 1, 2].map(|seed| printed(&worksheet(list.clone(), kind, seed)));
        assert!(one == same && one != other, "{kind:?}");
        assert!(!one.contains("<script") && one.contains("&lt;script&gt;"));
    }
}

#[test]
fn the_teachers_pages_have_both_meanings_of_a_word_and_both_words_of_a_clue() {
    let rows = [
        ("bat", "taco"),
        ("bat", "morcego"),
        ("begin", "começar"),
        ("start", "começar"),
        ("zebra", "a zebra"),
        ("owl", ""),
    ];
    let list = Assignment::new(
        "",
        EN,
        rows.map(|(word, clue)| Entry::new(word, clue)).into(),
        Choices::default(),
    )
    .unwrap();
    let caller = printed(&worksheet(list.clone(), Bingo, 1));
    assert!(["taco", "morcego", "a zebra"].iter().all(|clue| caller.contains(clue)));
    let cards: Vec<Vec<Vec<String>>> =
        serde_json::from_value(worksheet(list.clone(), Bingo, 1).to_json()["cards"].take())
            .unwrap();
    assert!(cards.iter().all(|card| BTreeSet::from_iter(card.concat()).len() == 4));
    let test = printed(&worksheet(list, Test, 1));
    assert!(test.contains("start / begin") && !test.contains("___"));
}
