//! The pages of words with letters or a syllable missing.

use super::{
    Label, Pages, Reader,
    fitting::{Boxes, HEIGHT, Room, Size, WIDTH, height_of, largest, lines, usual_size, width_of},
};
use crate::paper::gaps::{Gapped, Piece};
use letrado_rules::is_separator;
use maud::{Markup, html};

/// The columns and the most rows of a page.
const SHAPES: [(usize, usize); 6] = [(1, 5), (2, 10), (2, 7), (1, 10), (1, 7), (1, 5)];
const EARLY_SHAPES: [(usize, usize); 4] = [(1, 5), (2, 6), (1, 7), (1, 5)];
/// The height of a line of a word with its boxes, as a multiple of its type size.
const WORD_LINE: f32 = 1.55;

/// How one box's room is shared out.
struct Parts {
    side: f32,
    word: Room,
    clue: Room,
}

impl Pages<'_> {
    pub(super) fn gaps(&self) -> Markup {
        let words = Vec::from_iter(self.entries().into_iter().zip(&self.sheet.gapped));
        let (bank, bank_height) = self.word_bank();
        let is_roomy = |room| {
            words.iter().all(|&(entry, gapped)| {
                let parts = self.parts(entry, room);
                word_size(gapped, parts.word) >= 11
                    && self.size_in(&self.clue(entry), parts.clue, 10) >= 7
            })
        };
        let shapes = if self.is_early() { &EARLY_SHAPES[..] } else { &SHAPES };
        let boxes = Boxes::new(words.len(), HEIGHT - bank_height, shapes, is_roomy);
        let size = usual_size(
            words
                .iter()
                .map(|&(entry, gapped)| word_size(gapped, self.parts(entry, boxes.room).word)),
        );
        let pages = |is_solved| {
            let content = |&(entry, gapped): &(usize, &Gapped)| {
                let parts = self.parts(entry, boxes.room);
                html! {
                    (self.picture(entry, parts.side))
                    div {
                        (self.gapped_word(gapped, size.min(word_size(gapped, parts.word)), is_solved))
                        (self.clue_text(&self.clue(entry), parts.clue, 11))
                    }
                }
            };
            self.boxes("framed", boxes, &Vec::from_iter(words.iter().map(content)))
        };
        html! {
            @for page in pages(false) { (self.page(Reader::Pupil, "", &[self.gaps_task()], html! { (bank) (page) })) }
            @for page in pages(true) { (self.key_page(page)) }
        }
    }

    fn gaps_task(&self) -> Label {
        match self.sheet.gapped.iter().filter(|word| word.is_by_syllable).count() {
            0 => Label::FillGaps,
            count if count == self.sheet.gapped.len() => Label::FillSyllables,
            _ => Label::FillWords,
        }
    }

    /// The sheet's words in alphabetical order, if it needs them, and the height that they take.
    fn word_bank(&self) -> (Markup, f32) {
        if !self.sheet.needs_a_word_bank() {
            return (html! {}, 0.0);
        }
        let mut words =
            Vec::from_iter(self.entries().into_iter().map(|entry| self.sheet.list.word(entry)));
        words.sort_by(|a, b| a.key().cmp(b.key()));
        words.dedup();
        let text = Vec::from_iter(words.iter().map(|word| word.spelling())).join(" · ");
        let (label, width) = (self.label(Label::WordBank), WIDTH - 2.0);
        let printed = self.as_printed(&format!("{label} {text}"));
        let size = largest(12, |size| height_of(&printed, size, width) <= 8.0);
        let bank = html! { p.bank data-size=(size) { b { (label) } " " bdi lang=(self.sheet.list.lang) { (text) } } };
        (bank, height_of(&printed, super::fitting::units(size), width) + 2.0)
    }

    fn parts(&self, entry: usize, room: Room) -> Parts {
        let side = if self.code(entry).is_some() { room.height.min(room.width * 0.3) } else { 0.0 };
        let width = room.width - side - 0.8;
        let wanted = height_of(&self.as_printed(&self.clue(entry)), 1.0, width);
        let clue = wanted.min(room.height * 0.5);
        Parts {
            side,
            word: Room { width, height: room.height - clue },
            clue: Room { width, height: clue },
        }
    }

    fn gapped_word(&self, gapped: &Gapped, size: Size, is_solved: bool) -> Markup {
        html! {
            p.gapped.syllables[gapped.is_by_syllable] data-size=(size) lang=(self.sheet.list.lang) {
                @for word in words_of(gapped) {
                    span {
                        @for piece in word {
                            span.gap[piece.is_gap] { @if is_solved || !piece.is_gap { (piece.text) } }
                        }
                    }
                }
            }
        }
    }
}

fn words_of(gapped: &Gapped) -> impl Iterator<Item = &[Piece]> {
    gapped.pieces.split(|piece| piece.text == " ")
}

/// The largest size at which a word fits `room`. A phrase may take several lines.
fn word_size(gapped: &Gapped, room: Room) -> Size {
    let (gap, spacing) = if gapped.is_by_syllable { (2.3_f32, 0.3) } else { (1.15, 0.1) };
    let width = |piece: &Piece| match width_of(&piece.text) {
        text if piece.is_gap => gap.max(text + 0.3) + spacing,
        text if piece.text.starts_with(is_separator) => text.min(0.5) + spacing,
        text => text + spacing,
    };
    let widths = Vec::from_iter(words_of(gapped).map(|word| word.iter().map(width).sum::<f32>()));
    let widest = widths.iter().copied().fold(0.0, f32::max);
    largest(30, |size| {
        let lines = lines(widths.iter().copied(), 0.7, room.width / size);
        widest * size <= room.width && lines * WORD_LINE * size <= room.height
    })
}
