//! The pages of cards to cut out, and the teacher's list of each word with its picture and clue.

use super::{
    Label, Pages, Reader,
    fitting::{Boxes, HEIGHT, Room, height_of, picture_size, usual_size},
};
use letrado_rules::Random;
use maud::{Markup, html};

/// The columns and the most rows of a page of cards, and of a page of the list.
const CARD_SHAPES: [(usize, usize); 6] = [(2, 4), (3, 4), (3, 6), (4, 6), (3, 5), (2, 5)];
const LIST_SHAPES: [(usize, usize); 5] = [(1, 6), (2, 15), (2, 10), (1, 15), (1, 10)];

impl Pages<'_> {
    /// Two shuffled cards for each word: one has the word, and the other its picture or clue. A
    /// word that has neither is on both, so that it still makes a pair.
    pub(super) fn cards(&self) -> Markup {
        let entries = self.entries();
        let is_roomy = |room| {
            entries.iter().all(|&entry| {
                let clue = self.size_in(&self.clue(entry), self.under_the_picture(entry, room), 10);
                clue >= 8 && self.size_in(self.word(entry), room, 10) >= 10
            })
        };
        let boxes = Boxes::new(2 * entries.len(), HEIGHT, &CARD_SHAPES, is_roomy);
        let room = boxes.room;
        let size =
            usual_size(entries.iter().map(|&entry| self.size_in(self.word(entry), room, 30)));
        let pair = |&entry: &usize| {
            let (word, clue) = (self.word_text(self.word(entry), room, size), self.clue(entry));
            let under = self.under_the_picture(entry, room);
            let side = (room.height - under.height).min(room.width);
            let cue = html! { (self.picture(entry, side)) (self.clue_text(&clue, under, 18)) };
            [if cue.0.is_empty() { word.clone() } else { cue }, word]
        };
        let mut cards = Vec::from_iter(entries.iter().flat_map(pair));
        Random::new(self.sheet.seed).shuffle(&mut cards);
        html! {
            @for page in self.boxes("cut", boxes, &cards) { (self.page(Reader::Cutter, "", &[Label::Cut], page)) }
            @for page in self.word_list(false) { (self.key_page(page)) }
        }
    }

    /// The room for a card's clue. With a picture, that is what the clue needs, up to half.
    fn under_the_picture(&self, entry: usize, room: Room) -> Room {
        let wanted = height_of(&self.as_printed(&self.clue(entry)), 1.1, room.width);
        let has_picture = self.code(entry).is_some();
        Room {
            height: if has_picture { wanted.min(room.height * 0.55) } else { room.height },
            ..room
        }
    }

    /// The entry's clue as the teacher reads it, with nothing blanked out.
    fn whole_clue(&self, entry: usize) -> &str {
        let list = &self.sheet.list;
        if list.shows_clues() { &list.entries[entry].clue } else { "" }
    }

    /// The pages that list each word with its picture and clue, and perhaps a box to tick.
    pub(super) fn word_list(&self, has_ticks: bool) -> Vec<Markup> {
        let entries = self.entries();
        let parts = |entry: usize, room: Room| {
            // These boxes have no frame, so they have more height than others.
            let height = room.height + 1.1;
            let side = if self.has_pictures() { height.min(5.0) } else { 0.0 };
            let width = room.width - side - 2.0;
            let word =
                if self.whole_clue(entry).is_empty() { height } else { (height * 0.4).min(2.6) };
            (side, Room { width, height: word }, Room { width, height: height - word })
        };
        let is_roomy = |room| {
            entries
                .iter()
                .all(|&entry| self.size_in(self.whole_clue(entry), parts(entry, room).2, 10) >= 7)
        };
        let boxes = Boxes::new(entries.len(), HEIGHT, &LIST_SHAPES, is_roomy);
        let row = |&entry: &usize| {
            let (side, word, clue) = parts(entry, boxes.room);
            html! {
                @if has_ticks { i.tick {} }
                @if self.code(entry).is_some() { (self.picture(entry, side)) }
                @else if self.has_pictures() { span.no-figure data-size=(picture_size(side)) {} }
                div { (self.word_text(self.word(entry), word, 16)) (self.clue_text(self.whole_clue(entry), clue, 10)) }
            }
        };
        self.boxes("ruled", boxes, &Vec::from_iter(entries.iter().map(row)))
    }
}
