//! Markdown's paragraphs, lists and tables, without their markup.

use super::document::{Document, Style};
use crate::reader::{ReadError, cell_rows::Flag, tidy};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// Whether `text` has a Markdown table, or several lines that start in bold. Any other Markdown
/// reads well as a typed list.
pub fn is_markdown(text: &str) -> bool {
    let is_rule = |line: &str| {
        line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c))
    };
    let starts_bold = |line: &str| {
        let item = tidy::trim(line).trim_start_matches(|c: char| "-+.0123456789 ".contains(c));
        let bold = item.strip_prefix("* ").unwrap_or(item).strip_prefix("**");
        bold.is_some_and(|rest| rest.contains("**")) && !line.contains('\t')
    };
    text.split('\n').any(is_rule) || text.split('\n').filter(|line| starts_bold(line)).count() > 1
}

/// The content of a text that is one block of code, as when it was copied from a chat. Its lines
/// keep their numbers.
pub fn unfenced(text: String) -> String {
    let block = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let content =
        block.and_then(|block| block.split_once('\n')).map(|(_language, content)| content);
    match content.filter(|content| !content.contains("```")) {
        Some(content) => {
            let lines_above = text.split("```").next().unwrap_or_default().matches('\n').count();
            "\n".repeat(lines_above + 1) + content
        }
        None => text,
    }
}

#[derive(Default)]
struct Builder {
    document: Document,
    /// The line that the text began on.
    line: usize,
    text: String,
    style: Style,
    cells: Vec<String>,
}

pub fn read(source: &str) -> Result<Document, ReadError> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS;
    let mut builder = Builder::default();
    let mut lines = tidy::LineCounter::new(source);
    let start = end_of_front_matter(source).unwrap_or(0);
    for (event, range) in Parser::new_ext(&source[start..], options).into_offset_iter() {
        if builder.text.is_empty() {
            builder.line = lines.line_at(start + range.start);
        }
        builder.take(event)?;
    }
    Ok(builder.document)
}

/// Where the front matter ends, if there is any. Front matter is a block of `key: value` lines
/// between two `---` rules, at the very top. The parser's own option for it is not used, because
/// that would take any section that has a rule above it and another below.
fn end_of_front_matter(source: &str) -> Option<usize> {
    let block = source.trim_start().strip_prefix("---\n")?;
    let (key, _value) = block.split_once(':')?;
    let is_key = key.chars().all(|c| c.is_alphanumeric() || "_- ".contains(c));
    let rule = block.find("\n---").filter(|_| is_key && key.starts_with(char::is_alphabetic))?;
    Some(source.len() - block.len() + rule)
}

impl Builder {
    fn take(&mut self, event: Event) -> Result<(), ReadError> {
        match event {
            Event::Text(text) | Event::Code(text) => self.push_text(&text),
            Event::InlineHtml(tag) if tag.starts_with("<br") => self.text.push(' '),
            Event::Start(Tag::Heading { .. }) => self.begin(Style::Heading),
            Event::Start(Tag::Item) => self.begin(Style::ListItem),
            Event::SoftBreak | Event::HardBreak => self.begin(Style::Plain),
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item)
            | Event::Start(Tag::Table(_)) => self.begin(Style::Plain),
            Event::End(TagEnd::TableCell) => self.cells.push(std::mem::take(&mut self.text)),
            Event::End(TagEnd::TableHead) => self.end_row(Some(Flag::Header))?,
            Event::End(TagEnd::TableRow) => self.end_row(None)?,
            Event::End(TagEnd::Table) => self.document.end_table(),
            _ => {}
        }
        Ok(())
    }

    /// Adds text to the paragraph. Only a block of code has line ends in its text, and each of its
    /// lines becomes a paragraph.
    fn push_text(&mut self, text: &str) {
        for piece in text.split_inclusive('\n') {
            self.text.push_str(piece);
            if piece.ends_with('\n') {
                self.begin(Style::Plain);
                self.line += 1;
            }
        }
    }

    fn begin(&mut self, style: Style) {
        self.document.push_paragraph(self.line, &std::mem::take(&mut self.text), self.style);
        self.style = style;
    }

    fn end_row(&mut self, flag: Option<Flag>) -> Result<(), ReadError> {
        self.document.push_row(self.line, &std::mem::take(&mut self.cells), flag)
    }
}
