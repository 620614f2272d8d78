//! Small files that stand for vast ones.

use crate::{writers::*, *};

fn repeated(rows: u64, columns: u64, text: &str) -> Vec<u8> {
    ods_of(&format!(
        r#"<table><table-row number-rows-repeated="{rows}"><table-cell
        number-columns-repeated="{columns}"><p>{text}</p></table-cell></table-row></table>"#
    ))
}

#[test]
fn what_unpacks_past_the_limits_is_refused() {
    let spaces = vec![b' '; 50_000_001];
    for part in ["content.xml", "word/document.xml"] {
        assert!(matches!(refusal(archive(&[(part, &spaces)])), ReadError::TooLarge));
    }
    assert!(matches!(refusal(repeated(u64::MAX, 1, "a")), ReadError::TooMany));
    assert!(matches!(refusal(repeated(1, u64::MAX, "a")), ReadError::TooLarge));
    assert!(matches!(refusal(format!("[{}0]", "0,".repeat(1_000_000))), ReadError::TooMany));
    let cells = Vec::from_iter((0..20_000).map(|row| (row, 0, 0)));
    assert!(matches!(refusal(xls_of(&["a".repeat(4000)], 1, &cells, 1)), ReadError::TooLarge));
}

#[test]
fn sheets_and_cells_that_repeat_are_refused() {
    let rows = r#"<row><c t="inlineStr"><is><t>cat</t></is></c></row>"#.to_owned()
        + &"<row/>".repeat(20_000);
    check(xlsx_of(&rows, 1), "cat");
    assert!(matches!(refusal(xlsx_of(&rows, 1000)), ReadError::TooRepetitive));
    assert!(matches!(refusal(repeated(5000, 4000, "a")), ReadError::TooRepetitive));
    assert!(matches!(refusal(ods_of(&"<table/>".repeat(1001))), ReadError::TooManySheets));
    assert!(matches!(
        refusal(xls_of(&["cat".into()], 1, &[(0, 0, 0)], 2)),
        ReadError::Damaged { .. }
    ));
}

#[test]
fn an_old_workbook_is_not_spread_out_in_memory() {
    let far_apart = xls_of(&["cat".into()], 1, &[(0, 0, 0), (65_535, 255, 0)], 1);
    assert!(matches!(refusal(far_apart), ReadError::TooSparse));
}

#[test]
fn an_old_workbook_in_countless_pieces_is_refused() {
    let texts = vec!["cat".to_owned(); 20_001];
    check(xls_of(&texts, 100, &[(0, 0, 0)], 1), "cat");
    assert!(matches!(refusal(xls_of(&texts, 1, &[(0, 0, 0)], 1)), ReadError::Damaged { .. }));
}

#[test]
fn depth_takes_no_stack() {
    let nested = |open: &str, close: &str| open.repeat(100_000) + &close.repeat(100_000);
    assert!(matches!(refusal(nested("[", "]")), ReadError::Damaged { .. }));
    assert!(matches!(refusal(docx_of(&nested("<w:tbl>", "</w:tbl>"))), ReadError::Empty));
}
