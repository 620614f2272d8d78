//! Users' own text, made fit to show: in plain letters, on one line, or in a spreadsheet's cell.

/// The characters that start a formula in Excel, LibreOffice or Google Sheets.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// The words that a spreadsheet accepts in a number, a price, a time or a date, in the languages of
/// the interface.
const NUMBER_WORDS: &str = "e r am pm \
    jan feb mar apr may jun jul aug sep sept oct nov dec fev abr mai ago set out dez ene dic \
    janv févr avr juil déc \
    january february march april june july august september october november december \
    janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro \
    enero febrero marzo mayo junio julio septiembre octubre noviembre diciembre \
    janvier février mars avril juin juillet août septembre octobre novembre décembre";

/// `text` as one line of at most `most` characters, without any character that could control a
/// terminal or reorder the text around it. A line that was cut ends in `…`.
///
/// ```
/// assert_eq!(letrado_rules::one_line("a long\n story", 8), "a long …");
/// ```
pub fn one_line(text: &str, most: usize) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words =
        text.split(|c: char| c.is_whitespace() || steers(c)).filter(|word| !word.is_empty());
    let line = Vec::from_iter(words).join(" ");
    match line.chars().nth(most) {
        Some(_) => line.chars().take(most.saturating_sub(1)).chain(['…']).collect(),
        None => line,
    }
}

/// Spells out the ligatures of print, such as the one in `ﬁsh`, which text copied from a PDF has.
pub fn without_ligatures(text: &str) -> String {
    if !text.contains(|c| ('ﬀ'..='ﬆ').contains(&c)) {
        return text.into();
    }
    let spelled_out = |c: char| match c {
        // Unicode gives these no capitals of their own, so their capitals are the separate letters.
        'ﬀ'..='ﬆ' => c.to_uppercase().to_string().to_lowercase(),
        _ => c.to_string(),
    };
    text.chars().map(spelled_out).collect()
}

/// `text` as a cell that a spreadsheet keeps as text. An apostrophe is put before text that looks
/// like a number or a date, and before a formula, even one that follows a comma or a semicolon.
///
/// ```
/// # use letrado_rules::{guard_cell, unguard_cell};
/// assert_eq!(guard_cell("007"), "'007");
/// assert_eq!(unguard_cell(&guard_cell("a; =1+1")), "a; =1+1");
/// ```
pub fn guard_cell(text: &str) -> String {
    let guard = |piece| [if is_formula(piece) { "'" } else { "" }, piece];
    let cell: String = text.split_inclusive([',', ';']).flat_map(guard).collect();
    if is_like_a_number(text) && !is_formula(text) { format!("'{cell}") } else { cell }
}

/// Undoes [`guard_cell`].
pub fn unguard_cell(cell: &str) -> String {
    fn unguard(piece: &str) -> &str {
        piece.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(piece)
    }
    let cell = cell.strip_prefix('\'').filter(|rest| is_like_a_number(rest)).unwrap_or(cell);
    cell.split_inclusive([',', ';']).map(unguard).collect()
}

fn is_formula(text: &str) -> bool {
    text.trim_start_matches([' ', '"', '\t', '\r']).starts_with(FORMULA_SIGNS)
}

fn is_like_a_number(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_number_word = |word: &str| {
        let word = word.to_lowercase();
        NUMBER_WORDS.split(' ').any(|known| known == word)
    };
    text.contains(char::is_numeric) && words.all(is_number_word)
}
