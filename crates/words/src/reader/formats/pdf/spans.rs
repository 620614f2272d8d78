//! Joins a page's letters into runs of text, each within one line and one cell.

use crate::reader::weights::print;
use unicode_bidi::ParagraphBidiInfo;

/// A letter and its place. `y` is its baseline, which grows down the page.
pub struct Letter {
    pub text: String,
    pub left: f32,
    pub right: f32,
    pub y: f32,
    pub size: f32,
    pub is_bold: bool,
}

#[derive(Clone)]
pub struct Span {
    pub text: String,
    /// How many bytes at the start are in bold.
    pub bold: usize,
    pub left: f32,
    pub right: f32,
    pub y: f32,
    pub size: f32,
}

#[derive(Default)]
pub struct Spans {
    spans: Vec<Span>,
    has_spaces: bool,
    follows_space: bool,
    has_plain_letter: bool,
    /// The last letter, which is held back in case it is an accent for the next.
    held: Option<Letter>,
}

impl Spans {
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn add(&mut self, mut letter: Letter) {
        if let Some(last) = self.held.take() {
            let middle = (last.left + last.right) / 2.0;
            let is_over = (letter.left..letter.right).contains(&middle)
                && (last.y - letter.y).abs() < letter.size * print::SAME_LINE;
            match combining_form(&last.text) {
                // TeX draws an accent by itself, and then the letter under it.
                Some(accent) if is_over => {
                    letter.text = format!("{}{accent}", letter.text.replace('ı', "i"))
                }
                // Some programs make a letter bold by drawing it twice.
                _ if is_over && last.text == letter.text => letter.is_bold = true,
                _ => self.join(last),
            }
        }
        self.held = Some(letter);
    }

    pub fn finish(mut self) -> Vec<Span> {
        if let Some(last) = self.held.take() {
            self.join(last);
        }
        for span in self.spans.iter_mut().filter(|span| !span.text.is_ascii()) {
            // Hebrew and Arabic are drawn from left to right too, and so come backwards.
            let order = ParagraphBidiInfo::new(&span.text, None);
            if order.has_rtl() {
                (span.text, span.bold) = (order.reorder_line(0..span.text.len()).into(), 0);
            }
        }
        self.spans
    }

    fn join(&mut self, letter: Letter) {
        let Letter { text, left, right, y, size, is_bold } = letter;
        if !text.is_empty() && text.trim().is_empty() {
            (self.has_spaces, self.follows_space) = (true, true);
            return;
        }
        let is_bare = self.has_spaces && !self.follows_space;
        let gap = if is_bare { print::BARE_CELL_GAP } else { print::CELL_GAP };
        let goes_on = self.spans.last().is_some_and(|span| {
            let size = size.max(span.size);
            (span.y - y).abs() < size * print::SAME_LINE
                && (span.left - size * print::SPACE..span.right + size * gap).contains(&left)
        });
        if !goes_on && !text.is_empty() {
            self.spans.push(Span { text: String::new(), bold: 0, left, right, y, size });
            (self.follows_space, self.has_plain_letter) = (false, false);
        }
        let Some(span) = self.spans.last_mut() else { return };
        if std::mem::take(&mut self.follows_space) || left - span.right > size * print::SPACE {
            span.text.push(' ');
        }
        span.text.push_str(&text);
        span.right = span.right.max(right);
        self.has_plain_letter |= !is_bold && text.contains(char::is_alphabetic);
        if is_bold && !self.has_plain_letter {
            span.bold = span.text.len();
        }
    }
}

fn combining_form(accent: &str) -> Option<char> {
    Some(match accent {
        "`" => '\u{300}',
        "´" => '\u{301}',
        "ˆ" | "^" => '\u{302}',
        "˜" | "~" => '\u{303}',
        "¯" => '\u{304}',
        "¨" => '\u{308}',
        "˚" => '\u{30a}',
        "ˇ" => '\u{30c}',
        "¸" => '\u{327}',
        _ => return None,
    })
}
