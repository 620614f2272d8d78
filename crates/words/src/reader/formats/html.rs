//! A web page, or a piece of one, as a browser or a word processor puts it on the clipboard.

use super::{builder::Builder, markdown};
use crate::{
    Reason,
    reader::{
        ReadError,
        blocks::Style,
        document::{Document, Format},
        profile::MAX_COLUMNS,
        tidy,
    },
};
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// The elements that start and end a line.
const BLOCKS: &str = "p div li dt dd dl ul ol h1 h2 h3 h4 h5 h6 blockquote pre hr section article \
    main header caption figure figcaption summary details address center body td th tr";
/// The elements that hold no text for a reader.
const CODE: &str = "script style template svg noscript iframe xml";
/// The elements that frame a page's main text.
const MARGINS: &str = "title nav footer aside button select textarea label rt rp";
/// The elements that have no end tag.
const VOID: &str = "br hr img input meta link col area base source wbr embed track";
/// The words in a class or an id that mark a part of the frame.
const MARGIN_NAMES: &str = "nav navbar navigation menu footer sidebar breadcrumb breadcrumbs";
/// How many open elements are kept track of.
const MOST_OPEN: usize = 128;

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

/// Whether `text` starts as a web page or a piece of one does.
pub fn is_html(text: &str) -> bool {
    let start = tidy::start(text, 1000).to_ascii_lowercase();
    let name = start.strip_prefix('<').and_then(|rest| rest.split([' ', '>', '\n', '/']).next());
    let is_page = start.contains("<!doctype html") || start.contains("<html");
    name.is_some_and(|name| {
        let is_piece = is_among(BLOCKS, name) || is_among("table head meta title style", name);
        // Markdown may start with some HTML.
        is_page
            || (is_piece
                && !markdown::is_markdown(text)
                && !start.lines().take(1).any(|line| line.contains('\t')))
    })
}

fn tokens(html: &str) -> impl Iterator<Item = Token> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

/// The text of a little HTML, on one line. A tag that breaks a line leaves a space, and any other
/// leaves nothing, since it may be within a word.
pub fn plain(html: &str) -> String {
    if !html.contains(['<', '&']) {
        return html.into();
    }
    let gap = |name: &[u8]| {
        let name = String::from_utf8_lossy(name);
        String::from(if is_among(BLOCKS, &name) || is_among(VOID, &name) { " " } else { "" })
    };
    let text_of = |token| match token {
        Token::String(text) => String::from_utf8_lossy(&text).into_owned(),
        Token::StartTag(tag) => gap(&tag.name),
        Token::EndTag(tag) => gap(&tag.name),
        _ => String::new(),
    };
    tokens(html).map(text_of).collect()
}

pub fn read(html: &str) -> Result<Document, ReadError> {
    // A page may have all its text in an element that it calls a menu.
    for ignores_classes in [false, true] {
        let mut out = Builder::new(Format::Html);
        Parser { ignores_classes, ..Parser::default() }.feed(html, &mut out)?;
        let document = out.finish()?;
        if !document.lines.is_empty() || !document.tables.is_empty() {
            return Ok(document);
        }
    }
    Err(if html.contains("<script") { ReadError::Scripted } else { ReadError::Empty })
}

/// What an open element makes of the text in it.
#[derive(Clone, Default)]
struct Element {
    name: String,
    style: Style,
    lists: usize,
    is_bold: bool,
    is_code: bool,
    is_margin: bool,
    keeps_lines: bool,
}

/// Follows the tags of a page. HTML lets many end tags be left out, so an end tag also ends all
/// that is open within its element.
#[derive(Default)]
pub struct Parser {
    ignores_classes: bool,
    open: Vec<Element>,
    /// The columns that the open cell spans.
    span: usize,
    has_data_cell: bool,
    /// For each column, how many more rows a cell from above reaches down.
    rows_covered: Vec<usize>,
}

impl Parser {
    pub fn feed(&mut self, html: &str, out: &mut Builder) -> Result<(), ReadError> {
        for token in tokens(html) {
            match token {
                Token::StartTag(tag) => self.start(&tag, out)?,
                Token::EndTag(tag) => {
                    self.end(&String::from_utf8_lossy(&tag.name), "table", out)?
                }
                Token::String(text) => self.text(&String::from_utf8_lossy(&text), out)?,
                _ => {}
            }
        }
        self.end_down_to(0, out)
    }

    fn text(&self, text: &str, out: &mut Builder) -> Result<(), ReadError> {
        let element = self.open.last();
        if element.is_some_and(|element| element.is_code) {
            return Ok(());
        }
        if element.is_some_and(|element| element.keeps_lines) {
            return text.split_inclusive('\n').try_for_each(|line| {
                out.text(line.trim_end_matches('\n'));
                if line.ends_with('\n') { out.end_line() } else { Ok(()) }
            });
        }
        for piece in text.split_inclusive(|c: char| c.is_ascii_whitespace()) {
            let word = piece.trim_ascii_end();
            out.text(word);
            if word.len() < piece.len() && (!word.is_empty() || piece.as_ptr() == text.as_ptr()) {
                out.text(" ");
            }
        }
        Ok(())
    }

    fn start(&mut self, tag: &StartTag<()>, out: &mut Builder) -> Result<(), ReadError> {
        let name = String::from_utf8_lossy(&tag.name);
        self.end_those_ended_by(&name, out)?;
        let is_in_table = out.is_in_table() && out.aside.is_none();
        match &*name {
            "br" => out.end_line()?,
            "table" if out.aside.is_none() => {
                self.rows_covered.clear();
                out.start_table()?;
            }
            "td" | "th" if is_in_table => self.start_cell(tag, out)?,
            _ if is_among(BLOCKS, &name) => out.end_paragraph()?,
            _ => {}
        }
        if is_among(VOID, &name) || tag.self_closing || self.open.len() == MOST_OPEN {
            return Ok(());
        }
        let mut element = self.open.last().cloned().unwrap_or_default().child(&name, tag);
        element.is_margin |= !self.ignores_classes && has_a_margins_class(&name, tag);
        self.open.push(element);
        self.apply(out)
    }

    /// Ends the elements that may lack their end tags before a start tag of this name.
    fn end_those_ended_by(&mut self, name: &str, out: &mut Builder) -> Result<(), ReadError> {
        match name {
            "li" => self.end("li", "ul ol table", out),
            "dt" | "dd" => self.end("dt dd", "dl table", out),
            "td" | "th" => self.end("td th", "table", out),
            "tr" => self.end("tr", "table", out),
            "p" => self.end("p", BLOCKS, out),
            _ => Ok(()),
        }
    }

    /// Ends the innermost element with one of `names`, unless one of `bounds` is open within it.
    fn end(&mut self, names: &str, bounds: &str, out: &mut Builder) -> Result<(), ReadError> {
        let stops = Vec::from_iter(names.split(' ').chain(bounds.split(' ')));
        match self.open.iter().rposition(|open| stops.contains(&&*open.name)) {
            Some(depth) if is_among(names, &self.open[depth].name) => self.end_down_to(depth, out),
            _ => Ok(()),
        }
    }

    fn end_down_to(&mut self, depth: usize, out: &mut Builder) -> Result<(), ReadError> {
        while self.open.len() > depth
            && let Some(element) = self.open.pop()
        {
            let is_in_table = out.is_in_table() && !element.is_margin;
            match &*element.name {
                "td" | "th" if is_in_table => out.end_cell(self.span)?,
                "tr" if is_in_table => self.end_row(out)?,
                "table" if is_in_table => {
                    self.end_row(out)?;
                    out.end_table()?;
                }
                name if is_among(BLOCKS, name) => out.end_paragraph()?,
                _ => {}
            }
            self.apply(out)?;
        }
        Ok(())
    }

    fn apply(&self, out: &mut Builder) -> Result<(), ReadError> {
        let none = Element::default();
        let element = self.open.last().unwrap_or(&none);
        (out.style, out.is_bold) = (element.style, element.is_bold);
        out.is_indented = element.lists > 1;
        if !element.is_margin {
            return out.end_aside();
        }
        out.aside = Some(Reason::Margin);
        Ok(())
    }

    fn start_cell(&mut self, tag: &StartTag<()>, out: &mut Builder) -> Result<(), ReadError> {
        self.fill_covered_cells(out)?;
        let count = |name| attribute(tag, name).parse().unwrap_or(1);
        self.span = count("colspan");
        self.has_data_cell |= *tag.name == *b"td";
        self.rows_covered.resize(MAX_COLUMNS, 0);
        for rows in self.rows_covered.iter_mut().skip(out.columns()).take(self.span) {
            *rows = count("rowspan");
        }
        Ok(())
    }

    fn fill_covered_cells(&self, out: &mut Builder) -> Result<(), ReadError> {
        while self.rows_covered.get(out.columns()).is_some_and(|&rows| rows > 0) {
            out.repeat_cell_above();
            out.end_cell(1)?;
        }
        Ok(())
    }

    fn end_row(&mut self, out: &mut Builder) -> Result<(), ReadError> {
        if out.columns() > 0 {
            self.fill_covered_cells(out)?;
        }
        for rows in &mut self.rows_covered {
            *rows = rows.saturating_sub(1);
        }
        out.end_row(!std::mem::take(&mut self.has_data_cell))
    }
}

impl Element {
    fn child(self, name: &str, tag: &StartTag<()>) -> Self {
        // Google Docs wraps all that is copied in a `b` whose weight is normal.
        let css = attribute(tag, "style").replace(' ', "");
        let weight = css.split_once("font-weight:").map(|(_, weight)| weight);
        let is_bold = weight.map(|weight| weight.starts_with(['b', '6', '7', '8', '9']));
        let level = name.strip_prefix('h').and_then(|level| level.parse().ok());
        let style = match name {
            "li" => Style::Item,
            "blockquote" | "dd" => Style::Quotation,
            "caption" => Style::TITLE,
            _ => level.map_or(self.style, Style::Heading),
        };
        Self {
            name: name.into(),
            style,
            lists: self.lists + usize::from(matches!(name, "ul" | "ol")),
            is_bold: is_bold.unwrap_or(self.is_bold || is_among("b strong dt dfn", name)),
            is_code: self.is_code || is_among(CODE, name),
            is_margin: self.is_margin || is_among(MARGINS, name),
            keeps_lines: self.keeps_lines || name == "pre",
        }
    }
}

fn has_a_margins_class(name: &str, tag: &StartTag<()>) -> bool {
    let names = ["class", "id", "role"].map(|key| attribute(tag, key)).join(" ");
    !is_among("html body main table tr td", name)
        && names.split(' ').any(|name| is_among(MARGIN_NAMES, name))
}

fn attribute(tag: &StartTag<()>, name: &str) -> String {
    let value = tag.attributes.get(name.as_bytes());
    value.map(|value| String::from_utf8_lossy(value).to_lowercase()).unwrap_or_default()
}
