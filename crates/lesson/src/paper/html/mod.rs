//! A worksheet as HTML, for the page and for a file alike. `paper.css` has its styles.

mod bingo;
mod cards;
mod crossword;
mod drawing;
mod fitting;
mod gaps;
mod test;
mod word_search;

use super::{Label, Worksheet, WorksheetKind};
use fitting::{Boxes, Room, Size};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use std::collections::BTreeSet;

/// What a front supplies for a worksheet to be printed.
#[derive(Clone, Copy)]
pub struct Printer<'a> {
    /// Gives the text of each label.
    pub label: &'a dyn Fn(Label) -> String,
    /// Gives the outline of the picture that has this code, as an SVG element. It is put into the
    /// sheet unescaped, so it must come from Letrado's own files.
    pub outline: &'a dyn Fn(&str) -> Option<String>,
}

/// A worksheet that is being written as HTML.
struct Pages<'a> {
    sheet: &'a Worksheet,
    printer: Printer<'a>,
}

/// Who a page is for.
#[derive(Clone, Copy)]
enum Reader {
    /// A pupil, who writes a name and a date on it.
    Pupil,
    /// Whoever cuts it up.
    Cutter,
    /// The teacher.
    Teacher,
}

impl Worksheet {
    /// The codes of the pictures that the worksheet may print.
    pub fn pictures(&self) -> BTreeSet<String> {
        self.words.iter().filter_map(|word| self.list.aids(word.entry).picture).collect()
    }

    /// The worksheet as a whole HTML document, with its styles. `locale` is the language of the
    /// labels, and `fonts` is CSS that declares Nunito and Andika.
    pub fn to_document(&self, locale: &str, fonts: &str, printer: Printer) -> String {
        let name = (printer.label)(Pages { sheet: self, printer }.name());
        let document = html! {
            (DOCTYPE)
            html lang=(locale) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="generator" content="Letrado";
                    title { (self.list.title) " · " (name) }
                    style { (PreEscaped(include_str!("../paper.css"))) "body{margin:0}" (PreEscaped(fonts)) }
                }
                body { main { (PreEscaped(self.to_html(printer))) } }
            }
        };
        document.into_string() + "\n"
    }

    /// The pupils' pages and the answers, as HTML to put in a page that already has the styles.
    pub fn to_html(&self, printer: Printer) -> String {
        let pages = Pages { sheet: self, printer };
        let content = match self.choices.kind {
            WorksheetKind::WordSearch => pages.word_search(),
            WorksheetKind::Crossword => pages.crossword(),
            WorksheetKind::Gaps => pages.gaps(),
            WorksheetKind::Cards => pages.cards(),
            WorksheetKind::Test => pages.test(),
            WorksheetKind::Bingo => pages.bingo(),
        };
        html! { div.paper.early[pages.is_early()] { (pages.outlines()) (content) } }.into_string()
    }
}

impl Pages<'_> {
    fn label(&self, label: Label) -> String {
        (self.printer.label)(label)
    }

    fn name(&self) -> Label {
        match self.sheet.choices.kind {
            WorksheetKind::WordSearch => Label::Wordsearch,
            WorksheetKind::Crossword => Label::Crossword,
            WorksheetKind::Gaps if self.sheet.gapped.iter().any(|word| word.is_by_syllable) => {
                Label::Syllables
            }
            WorksheetKind::Gaps => Label::Gaps,
            WorksheetKind::Cards => Label::Cards,
            WorksheetKind::Test => Label::Test,
            WorksheetKind::Bingo => Label::Bingo,
        }
    }

    fn is_early(&self) -> bool {
        self.sheet.list.choices.early_readers
    }

    fn is_right_to_left(&self) -> bool {
        self.sheet
            .words
            .first()
            .is_some_and(|word| self.sheet.list.word(word.entry).is_right_to_left())
    }

    fn direction(&self) -> &'static str {
        if self.is_right_to_left() { "rtl" } else { "ltr" }
    }

    /// The indexes of the entries that are on the sheet.
    fn entries(&self) -> Vec<usize> {
        self.sheet.words.iter().map(|word| word.entry).collect()
    }

    fn word(&self, entry: usize) -> &str {
        &self.sheet.list.entries[entry].word
    }

    /// The entry's clue with its word blanked out, or an empty text if none is printed.
    fn clue(&self, entry: usize) -> String {
        self.sheet.list.clue(entry).unwrap_or_default()
    }

    /// `text` as it will be printed, for measuring. The styles put early readers' text in capitals.
    fn as_printed(&self, text: &str) -> String {
        if self.is_early() { text.to_uppercase() } else { text.into() }
    }

    fn size_in(&self, text: &str, room: Room, most: Size) -> Size {
        fitting::text_size(&self.as_printed(text), room, most)
    }

    /// The code of the entry's picture, if it has one that can be printed.
    fn code(&self, entry: usize) -> Option<String> {
        self.sheet.list.aids(entry).picture.filter(|code| (self.printer.outline)(code).is_some())
    }

    fn has_pictures(&self) -> bool {
        self.entries().into_iter().any(|entry| self.code(entry).is_some())
    }

    /// Each picture's outline, once. The pages refer to these, so thirty bingo cards stay small.
    fn outlines(&self) -> Markup {
        let outlines = self
            .sheet
            .pictures()
            .into_iter()
            .filter_map(|code| Some(((self.printer.outline)(&code)?, code)));
        html! {
            svg.outlines aria-hidden="true" {
                @for (outline, code) in outlines {
                    symbol id={ "picture-" (code) } { (PreEscaped(outline)) }
                }
            }
        }
    }

    /// The entry's picture, if it has one, in a square of at most `side`.
    fn picture(&self, entry: usize, side: f32) -> Markup {
        html! {
            @if let Some(code) = self.code(entry) {
                svg.figure data-size=(fitting::picture_size(side)) aria-hidden="true" { use href={ "#picture-" (code) } {} }
            }
        }
    }

    /// One page. `detail` follows the worksheet's name in the heading, and `tasks` say what to do.
    fn page(&self, reader: Reader, detail: &str, tasks: &[Label], content: Markup) -> Markup {
        let title = &self.sheet.list.title;
        let title_size = self.size_in(title, Room { width: 28.0, height: 2.3 }, 18);
        html! {
            section.leaf {
                @if let Reader::Pupil = reader { (self.blanks(&[Label::Name, Label::Date])) }
                h3 {
                    bdi data-size=(title_size) { (title) }
                    small { (self.label(self.name())) @if !detail.is_empty() { " · " (detail) } }
                }
                @if let Some((&first, others)) = tasks.split_first() {
                    p.task { b { (self.label(first)) } @for &other in others { " " span { (self.label(other)) } } }
                }
                (content)
                (self.footer(reader))
            }
        }
    }

    fn key_page(&self, content: Markup) -> Markup {
        self.page(Reader::Teacher, &self.label(Label::Key), &[], content)
    }

    fn blanks(&self, labels: &[Label]) -> Markup {
        html! { p.blanks { @for &label in labels { span { (self.label(label)) } } } }
    }

    /// The pictures' credit, and for the teacher the words that did not fit.
    fn footer(&self, reader: Reader) -> Markup {
        let misfits = &self.sheet.misfits;
        html! {
            @if let (Reader::Teacher, false) = (reader, misfits.is_empty()) {
                p.misfits { (self.label(Label::LeftOut)) " " (misfits.join(", ")) }
            }
            @if self.has_pictures() { p.credit { (self.label(Label::Credit)) } }
        }
    }

    /// The boxes of each page. Empty places keep the boxes of the last page the same size.
    fn boxes(&self, class: &str, boxes: Boxes, contents: &[Markup]) -> Vec<Markup> {
        let page = |contents: &[Markup]| {
            html! {
                div class={ "boxes " (class) } data-columns=(boxes.columns) dir=(self.direction()) {
                    @for content in contents { div { (content) } }
                    @for _ in contents.len()..boxes.per_page() { span {} }
                }
            }
        };
        contents.chunks(boxes.per_page()).map(page).collect()
    }

    /// A clue in `room`, if there is one.
    fn clue_text(&self, clue: &str, room: Room, most: Size) -> Markup {
        html! { @if !clue.is_empty() { p.clue data-size=(self.size_in(clue, room, most)) dir="auto" { (clue) } } }
    }

    /// A word in `room`.
    fn word_text(&self, word: &str, room: Room, most: Size) -> Markup {
        // Bold letters are a little wider.
        let size = self.size_in(word, Room { width: room.width * 0.94, ..room }, most);
        html! { p.term data-size=(size) lang=(self.sheet.list.lang) dir="auto" { (word) } }
    }
}
