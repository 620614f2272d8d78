//! The pages of bingo: the caller's sheet, and the pupils' cards.

use super::{
    Label, Pages, Reader,
    fitting::{Room, WIDTH, usual_size},
};
use crate::paper::bingo::Card;
use maud::{Markup, html};

/// The height of a card's squares, all together. Two cards fill a page's height.
const SQUARES_HEIGHT: f32 = 24.0;

impl Pages<'_> {
    pub(super) fn bingo(&self) -> Markup {
        let cards = &self.sheet.cards;
        let Some(first) = cards.first() else { return html! {} };
        let square = |across: usize| Room {
            width: (WIDTH / across as f32 - 1.6) / first[0].len() as f32 - 0.7,
            height: SQUARES_HEIGHT / first.len() as f32 - 0.5,
        };
        let smallest = |room| {
            self.entries().into_iter().map(|entry| self.size_in(self.word(entry), room, 30)).min()
        };
        let across = if first[0].len() <= 3 && smallest(square(2)) >= Some(10) { 2 } else { 1 };
        let numbered = Vec::from_iter((1..).zip(cards));
        html! {
            @for page in self.word_list(true) {
                (self.page(Reader::Teacher, &self.label(Label::Caller), &[Label::Call, Label::Win], page))
            }
            @for page in numbered.chunks(2 * across) {
                section.leaf {
                    div.bingo-cards data-columns=(across) {
                        @for &(number, card) in page { (self.bingo_card(number, card, square(across))) }
                    }
                }
            }
        }
    }

    fn bingo_card(&self, number: usize, card: &Card, square: Room) -> Markup {
        // A square that is wide has its picture beside the word, and any other above it.
        let is_wide = square.width > 2.2 * square.height;
        let side = if is_wide { square.height } else { (square.height * 0.68).min(square.width) };
        let room = |entry: usize| match self.code(entry) {
            Some(_) if is_wide => Room { width: square.width - side, ..square },
            Some(_) => Room { height: square.height - side, ..square },
            None => square,
        };
        let size = usual_size(
            self.entries().into_iter().map(|entry| self.size_in(self.word(entry), room(entry), 23)),
        );
        html! {
            div {
                h4 { span { (self.label(Label::Bingo)) " " (number) } bdi { (self.sheet.list.title) } }
                (self.blanks(&[Label::Name]))
                div.squares.wide[is_wide] data-columns=(card[0].len()) dir=(self.direction()) {
                    @for &entry in card.iter().flatten() {
                        div { (self.picture(entry, side)) (self.word_text(self.word(entry), room(entry), size)) }
                    }
                }
                (self.footer(Reader::Pupil))
            }
        }
    }
}
