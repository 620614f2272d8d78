//! CSV that Excel opens correctly.
//!
//! Excel needs the byte-order mark to read accents, and splits at the separator of its own
//! language. A `sep=` line would set the separator, but it makes Excel ignore the mark.

use letrado_rules::guard_cell;

pub struct Spreadsheet(csv::Writer<Vec<u8>>);

impl Spreadsheet {
    pub fn new(separator: u8) -> Self {
        let mut builder = csv::WriterBuilder::new();
        // Quoting keeps a text in one cell even if the spreadsheet expects another separator.
        builder
            .delimiter(separator)
            .terminator(csv::Terminator::CRLF)
            .quote_style(csv::QuoteStyle::NonNumeric);
        Self(builder.flexible(true).from_writer(Vec::from("\u{feff}")))
    }

    /// Adds a row of `texts` followed by `numbers`. Each text is escaped, so that a spreadsheet
    /// reads it as text whatever it looks like.
    pub fn add_row(&mut self, texts: &[&str], numbers: &[Option<u32>]) {
        let texts = texts.iter().map(|text| guard_cell(text));
        let numbers = numbers.iter().map(|n| n.map(|n| n.to_string()).unwrap_or_default());
        self.0.write_record(texts.chain(numbers)).expect("memory takes any row");
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.0.into_inner().unwrap_or_default()
    }
}
