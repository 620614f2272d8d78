//! Markdown's paragraphs, lists and tables, without their markup.

use super::{builder::Builder, html};
use crate::{
    Reason,
    reader::{
        ReadError,
        blocks::Style,
        document::{Document, Format},
        tidy,
    },
};
use pulldown_cmark::{Event, Options, Tag, TagEnd};

/// Whether `text` has front matter, a table, or several lines with bold text or links. Any other
/// Markdown reads well as a typed list.
pub fn is_markdown(text: &str) -> bool {
    let is_rule = |line: &str| {
        line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c))
    };
    let has_markup = |line: &&str| {
        let is_bold = line.split("**").nth(2).is_some() && !line.contains("***");
        (is_bold || line.contains("](")) && !line.trim_start().contains('\t')
    };
    end_of_front_matter(text).is_some_and(|end| end < text.len() / 2)
        || text.split('\n').any(is_rule)
        || text.split('\n').filter(has_markup).nth(1).is_some()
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

struct Parser {
    out: Builder,
    open_lists: usize,
    open_quotations: usize,
    /// The HTML of the block being read, which comes a line at a time.
    html: String,
}

pub fn read(source: &str) -> Result<Document, ReadError> {
    let out = Builder::new(Format::Markdown);
    let mut parser = Parser { out, open_lists: 0, open_quotations: 0, html: String::new() };
    let start = end_of_front_matter(source).unwrap_or(0);
    parser.out.document.leave_out(1, source[..start].trim_matches('-'), Reason::Metadata)?;
    let options = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS;
    let mut lines = tidy::LineCounter::new(source);
    let events = pulldown_cmark::Parser::new_ext(&source[start..], options).into_offset_iter();
    for (event, range) in events {
        if !parser.out.is_in_paragraph() && !matches!(event, Event::End(_) | Event::Html(_)) {
            parser.out.line = lines.line_at(start + range.start);
        }
        if matches!(event, Event::End(TagEnd::TableRow)) {
            parser.take_extra_cells(&source[start..][range])?;
        }
        parser.take(event)?;
    }
    parser.out.finish()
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

impl Parser {
    fn take(&mut self, event: Event) -> Result<(), ReadError> {
        let out = &mut self.out;
        match event {
            Event::Text(text) | Event::Code(text) => self.push_text(&text)?,
            Event::InlineHtml(tag) if matches!(&*tag, "<b>" | "<strong>") => out.is_bold = true,
            Event::InlineHtml(tag) if matches!(&*tag, "</b>" | "</strong>") => out.is_bold = false,
            Event::InlineHtml(tag) => out.text(&html::plain(&tag)),
            Event::Html(line) => self.html.push_str(&line),
            Event::End(TagEnd::HtmlBlock) => {
                html::Parser::default().feed(&std::mem::take(&mut self.html), out)?;
                self.start_paragraph(Style::Plain)?;
            }
            Event::Start(Tag::Strong) => out.is_bold = true,
            Event::End(TagEnd::Strong) => out.is_bold = false,
            Event::Start(Tag::List(_)) => self.open_lists += 1,
            Event::End(TagEnd::List(_)) => self.open_lists -= 1,
            Event::Start(Tag::BlockQuote(_)) => self.count_quotation(1)?,
            Event::End(TagEnd::BlockQuote(_)) => self.count_quotation(-1)?,
            Event::Start(Tag::Heading { level, .. }) => {
                self.start_paragraph(Style::Heading(level as u8))?
            }
            Event::Start(Tag::Item) => self.start_paragraph(Style::Item)?,
            Event::SoftBreak
            | Event::HardBreak
            | Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item) => {
                self.start_paragraph(Style::Plain)?
            }
            Event::Start(Tag::Table(_)) => out.start_table()?,
            Event::End(TagEnd::TableCell) => out.end_cell(1)?,
            Event::End(TagEnd::TableHead) => out.end_row(true)?,
            Event::End(TagEnd::TableRow) => out.end_row(false)?,
            Event::End(TagEnd::Table) => out.end_table()?,
            _ => {}
        }
        Ok(())
    }

    /// Markdown drops the cells that a row has beyond those of the table's header. They are kept
    /// here as they were typed.
    fn take_extra_cells(&mut self, row: &str) -> Result<(), ReadError> {
        let row = row.replace("\\|", "");
        for cell in row.trim().strip_prefix('|').unwrap_or(&row).split('|').skip(self.out.columns())
        {
            if !cell.trim().is_empty() {
                self.out.text(cell);
                self.out.end_cell(1)?;
            }
        }
        Ok(())
    }

    /// Adds text to the paragraph. Only a block of code has line ends in its text, and each of its
    /// lines becomes a paragraph.
    fn push_text(&mut self, text: &str) -> Result<(), ReadError> {
        for piece in text.split_inclusive('\n') {
            self.out.text(piece);
            if piece.ends_with('\n') {
                self.out.end_line()?;
            }
        }
        Ok(())
    }

    fn count_quotation(&mut self, change: isize) -> Result<(), ReadError> {
        self.open_quotations = self.open_quotations.saturating_add_signed(change);
        self.start_paragraph(Style::Plain)
    }

    fn start_paragraph(&mut self, style: Style) -> Result<(), ReadError> {
        self.out.end_paragraph()?;
        let is_quoted = style == Style::Plain && self.open_quotations > 0;
        self.out.style = if is_quoted { Style::Quotation } else { style };
        self.out.is_indented = self.open_lists > 1;
        Ok(())
    }
}
