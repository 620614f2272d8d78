//! CSV that Excel opens rightly.
//!
//! Excel needs the byte-order mark to read accents, and splits at the separator of its own
//! language. A `sep=` line would settle that, but makes it ignore the mark.

pub struct Spreadsheet(csv::Writer<Vec<u8>>);

impl Spreadsheet {
    pub fn new(separator: u8) -> Self {
        let mut builder = csv::WriterBuilder::new();
        // Quoted, a text stays one cell even where the spreadsheet splits at the other separator.
        builder
            .delimiter(separator)
            .terminator(csv::Terminator::CRLF)
            .quote_style(csv::QuoteStyle::NonNumeric);
        Self(builder.flexible(true).from_writer(Vec::from("\u{feff}")))
    }

    pub fn add_row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let cells = cells.into_iter().map(|cell| as_text(cell.as_ref()));
        self.0.write_record(cells).expect("memory takes any row");
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.0.into_inner().unwrap_or_default()
    }
}

/// Keeps a spreadsheet from reading a cell, or what follows a separator in it, as a formula. The
/// reader of word files takes the apostrophes out again.
fn as_text(cell: &str) -> String {
    let piece = |piece: &str| {
        let is_formula = piece
            .trim_start_matches([' ', '"', '\t', '\r'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive([',', ';']).map(piece).collect()
}
