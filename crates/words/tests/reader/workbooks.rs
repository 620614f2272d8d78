use crate::{writers::*, *};

type Cell<'a> = (u32, u16, &'a str);

pub fn xlsx(sheets: &[(&str, &[Cell])]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, cells) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for &(row, column, text) in *cells {
            match text.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, text).unwrap(),
            };
        }
    }
    workbook.save_to_buffer().unwrap()
}

fn ods(rows: &str) -> Vec<u8> {
    ods_of(&format!(r#"<table:table table:name="A">{rows}</table:table>"#))
}

#[test]
fn xlsx_takes_the_sheet_with_the_list_and_names_the_others() {
    let list =
        [(2, 1, "#"), (2, 2, "Word"), (2, 3, "Clue"), (3, 1, "1"), (3, 2, "sete"), (3, 3, "7")];
    let bytes = xlsx(&[("Cover", &[(0, 0, "Welcome")]), ("Words", &list)]);
    check(&bytes, "sete=7");
    assert_eq!(
        read(&bytes).doubts,
        [Doubt::Sheet { taken: "Words".into(), others: vec!["Cover".into()] }]
    );
    assert_eq!(
        summary(&read_with(&bytes, |options| options.sheet = Some("cover".into()))),
        "Welcome"
    );
}

#[test]
fn a_single_row_is_a_list() {
    check(xlsx(&[("A", &[(0, 0, "cat"), (0, 1, "dog"), (0, 2, "owl")])]), "cat / dog / owl");
}

#[test]
fn a_stray_cell_in_the_far_corner_is_one_skipped_row() {
    let vocabulary =
        read(xlsx(&[("A", &[(0, 0, "cat"), (1, 0, "dog"), (1_048_575, 16_383, "x")])]));
    assert_eq!(summary(&vocabulary), "cat / dog");
    assert_eq!(skipped(&vocabulary), ["1048576 x: NoWord"]);
}

#[test]
fn ods_counts_repeated_blanks_and_ignores_notes() {
    let vocabulary = read(ods(
        r#"<table:table-row table:number-rows-repeated="3"><table:table-cell/></table:table-row>
        <table:table-row table:number-rows-repeated="2"><table:table-cell table:number-columns-repeated="2"/>
        <table:table-cell><office:annotation><text:p>note</text:p></office:annotation><text:p>p<text:span>ão</text:span></text:p></table:table-cell>
        <table:table-cell><text:p>bread</text:p><text:p>a<text:s/>roll</text:p></table:table-cell></table:table-row>
        <table:table-row table:number-rows-repeated="999999999999"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#,
    ));
    assert_eq!(summary(&vocabulary), "pão=bread a roll");
    assert_eq!(skipped(&vocabulary), ["5 pão: Duplicate { line: 4 }"]);
}

#[test]
fn damaged_workbooks_and_other_archives_are_refused() {
    let bytes = xlsx(&[("A", &[(0, 0, "cat")])]);
    assert!(matches!(refusal(&bytes[..bytes.len() / 2]), ReadError::Damaged { .. }));
    assert!(matches!(refusal(archive(&[("slides.xml", b"cat")])), ReadError::Unsupported { .. }));
}
