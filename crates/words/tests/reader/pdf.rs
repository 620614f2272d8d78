//! PDF: what cannot be read is refused by name, and a small file cannot stand for a vast one.

use crate::{writers::*, *};
use letrado_words::Reason;
use lopdf::{Object, dictionary};

const PICTURE: (&str, &[u8]) = ("/Subtype/Image/Width 1/Height 1", b"\0");

fn lines(texts: &[&str]) -> String {
    texts
        .iter()
        .enumerate()
        .map(|(line, text)| pdf_text("Plain", 50, 100 + 15 * line, text))
        .collect()
}

#[test]
fn a_scanned_pdf_is_refused_as_one_and_a_scanned_page_is_named() {
    assert!(matches!(refusal(pdf_of(&["/X0 Do".into()], &[PICTURE])), ReadError::Scanned));
    let partly = read(pdf_of(&[lines(&["cat - gato", "dog - cão"]), "/X0 Do".into()], &[PICTURE]));
    assert_eq!(summary(&partly), "cat=gato / dog=cão");
    assert_eq!(partly.doubts, [Doubt::UnreadPages { page: 2, n: 1 }]);
}

#[test]
fn running_heads_and_page_numbers_are_left_out() {
    let page = |number: &str, entries: &[&str]| {
        pdf_text("Plain", 50, 20, "English - Year 5")
            + &lines(entries)
            + &pdf_text("Plain", 300, 780, number)
    };
    let list =
        read(pdf_of(&[page("1", &["cat - gato", "dog - cão"]), page("2", &["owl - coruja"])], &[]));
    assert_eq!(summary(&list), "cat=gato / dog=cão / owl=coruja");
    assert_eq!(list.unused.iter().filter(|text| text.reason == Reason::Margin).count(), 4);
}

#[test]
fn a_cell_may_stand_level_with_the_middle_of_the_one_before() {
    let cells = [
        (0, 100, "cat"),
        (200, 100, "gato"),
        (0, 120, "to look"),
        (0, 134, "after"),
        (200, 127, "cuidar"),
    ];
    let page = String::from_iter(cells.map(|(left, top, text)| pdf_text("Plain", left, top, text)));
    let footer = "BT /Plain 8 Tf 0 20 Td (about:blank) Tj 500 0 Td (1/1) Tj ET";
    check(pdf_of(&[page + footer], &[]), "cat=gato / to look after=cuidar");
}

#[test]
fn answers_that_were_typed_onto_a_worksheet_are_read() {
    let questions = [(100, "1) Delta:"), (160, "2) Canyon:")]
        .map(|(top, text)| pdf_text("Plain", 50, top, text));
    let note = |(top, text): (i64, &str)| {
        let corners = Vec::from([60, top - 20, 400, top].map(Object::from));
        dictionary! { "Subtype" => "FreeText", "Rect" => corners, "Contents" => Object::string_literal(text) }
    };
    let mut pdf = lopdf::Document::load_mem(&pdf_of(&[questions.concat()], &[])).unwrap();
    let notes = [(630, "a deep valley with steep sides"), (690, "land at the mouth of a river")];
    let notes = Vec::from(notes.map(|one| Object::from(pdf.add_object(note(one)))));
    pdf.get_dictionary_mut(pdf.get_pages()[&1]).unwrap().set("Annots", notes);
    let mut bytes = Vec::new();
    pdf.save_to(&mut bytes).unwrap();
    check(bytes, "Delta=land at the mouth of a river / Canyon=a deep valley with steep sides");
}

#[test]
fn a_page_that_comes_twice_is_not_all_margin() {
    let page = lines(&["cat - gato", "dog - cão", "owl - coruja"]);
    check(pdf_of(&[page.clone(), page], &[]), "cat=gato / dog=cão / owl=coruja");
}

#[test]
fn a_scanning_apps_footer_is_no_list() {
    let page = lines(&["Scanned with an app"]) + "/X0 Do";
    for count in [1, 3] {
        assert!(matches!(
            refusal(pdf_of(&vec![page.clone(); count], &[PICTURE])),
            ReadError::Scanned
        ));
    }
}

#[test]
fn a_page_that_breaks_off_is_named() {
    let page = lines(&["cat - gato", "dog - cão"]) + "} " + &lines(&["owl - coruja"]);
    assert_eq!(read(pdf_of(&[page], &[])).doubts, [Doubt::UnreadPages { page: 1, n: 1 }]);
}

#[test]
fn text_is_read_on_a_turned_page_and_in_a_form() {
    let entries = lines(&["cat - gato", "dog - cão"]);
    check(pdf_of(&[format!("0 1 -1 0 800 0 cm {entries}")], &[]), "cat=gato / dog=cão");
    check(
        pdf_of(&["/X0 Do".into()], &[("/Subtype/Form", entries.as_bytes())]),
        "cat=gato / dog=cão",
    );
}

#[test]
fn an_accent_that_is_drawn_apart_joins_its_letter() {
    check(pdf_of(&["BT/Plain 12 Tf[(caf\\264)540(e)]TJ ET".into()], &[]), "café");
}

#[test]
fn forms_that_repeat_without_end_are_refused() {
    let circle = pdf_of(&["/X0 Do".into()], &[("/Subtype/Form", b"/X0 Do")]);
    assert!(matches!(refusal(circle), ReadError::TooRepetitive));
    let padding = " ".repeat(100_000);
    let levels = Vec::from_iter((1..10).map(|next| format!("/X{next} Do ").repeat(10) + &padding));
    let forms = Vec::from_iter(levels.iter().map(|level| ("/Subtype/Form", level.as_bytes())));
    assert!(matches!(refusal(pdf_of(&["/X0 Do".into()], &forms)), ReadError::TooLarge));
}

#[test]
fn a_page_of_countless_numbers_is_refused() {
    assert!(matches!(refusal(pdf_of(&["0 ".repeat(3_000_000)], &[])), ReadError::TooRepetitive));
}

#[test]
fn a_stream_that_unpacks_past_the_limit_is_refused() {
    // Each pair of bytes stands for 128 spaces.
    let spaces = [129, b' '].repeat(400_000);
    let bomb = pdf_of(&["/X0 Do".into()], &[("/Subtype/Form/Filter/RunLengthDecode", &spaces)]);
    assert!(matches!(refusal(bomb), ReadError::TooLarge));
}

#[test]
fn a_pdf_that_is_cut_or_has_a_wrong_byte_never_panics() {
    let sound = pdf_of(&[lines(&["cat - gato", "dog - cão"])], &[]);
    assert!(matches!(refusal(&sound[..40]), ReadError::Damaged { .. }));
    let outcomes = (0..sound.len()).map(|at| {
        let mut bytes = sound.clone();
        bytes[at] ^= 0x15;
        Vocabulary::read(&bytes, &Options::default()).is_ok()
    });
    assert_eq!(std::collections::BTreeSet::from_iter(outcomes).len(), 2);
}
