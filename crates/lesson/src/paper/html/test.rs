//! The pages of a test: its versions A and B, and the answers to both.

use super::{
    Label, Pages, Reader,
    fitting::{Boxes, HEIGHT, Room, WIDTH, height_of, largest, usual_size, width_of},
};
use crate::Entry;
use maud::{Markup, html};

/// The columns and the most rows of a page.
const SHAPES: [(usize, usize); 6] = [(1, 5), (2, 10), (2, 8), (1, 10), (1, 8), (1, 5)];
const EARLY_SHAPES: [(usize, usize); 3] = [(1, 5), (2, 6), (1, 6)];
/// The most other words that the answers give for one question.
const MOST_SYNONYMS: usize = 2;
const VERSIONS: [&str; 2] = ["A", "B"];
/// The height that is kept above each line for the pupil's writing.
const WRITING: f32 = 1.8;

impl Pages<'_> {
    pub(super) fn test(&self) -> Markup {
        let entries = self.entries();
        let is_roomy = |room: Room| {
            entries.iter().all(|&entry| {
                let (_, clue) = self.picture_and_clue(entry, room);
                // A pupil's handwriting is larger than print.
                let has_room_to_write = width_of(self.word(entry)) * 1.5 <= clue.width;
                self.size_in(&self.question(entry), clue, 10) >= 8 && has_room_to_write
            })
        };
        let shapes = if self.is_early() { &EARLY_SHAPES[..] } else { &SHAPES };
        let boxes = Boxes::new(entries.len(), HEIGHT, shapes, is_roomy);
        let size_of = |&entry: &usize| {
            self.size_in(&self.question(entry), self.picture_and_clue(entry, boxes.room).1, 18)
        };
        let size = usual_size(entries.iter().map(size_of));
        let question = |(number, &entry): (usize, &usize)| {
            let (side, clue) = self.picture_and_clue(entry, boxes.room);
            html! {
                b.number { (number) }
                (self.picture(entry, side))
                div.to-write { (self.clue_text(&self.question(entry), clue, size)) }
            }
        };
        html! {
            @for (name, order) in VERSIONS.iter().zip(&self.sheet.versions) {
                @for page in self.boxes("framed", boxes, &Vec::from_iter((1..).zip(order).map(question))) {
                    (self.page(Reader::Pupil, &self.version(name), &[Label::Write], page))
                }
            }
            (self.key_page(self.test_answers()))
        }
    }

    fn version(&self, name: &str) -> String {
        format!("{} {name}", self.label(Label::Version))
    }

    /// The entry's clue. A word that has neither a clue nor a picture is one for the teacher to say.
    fn question(&self, entry: usize) -> String {
        let is_dictated = self.clue(entry).is_empty() && self.code(entry).is_none();
        if is_dictated { self.label(Label::Dictation) } else { self.clue(entry) }
    }

    /// The side of the entry's picture, and the room for its clue.
    fn picture_and_clue(&self, entry: usize, room: Room) -> (f32, Room) {
        let side = if self.code(entry).is_some() { room.height.min(room.width * 0.3) } else { 0.0 };
        (side, Room { width: room.width - side - 2.6, height: room.height - WRITING })
    }

    fn test_answers(&self) -> Markup {
        // A word that is asked in the same way as another is a right answer to both.
        let answer = |entry: usize| {
            let (all, own) = (&self.sheet.list.entries, &self.sheet.list.entries[entry]);
            let is_synonym = |other: &&Entry| {
                other.word != own.word && other.picture == own.picture && other.is_asked_like(own)
            };
            let right = [own].into_iter().chain(all.iter().filter(is_synonym).take(MOST_SYNONYMS));
            Vec::from_iter(
                right.flat_map(|one| [&one.word].into_iter().chain(&one.others).cloned()),
            )
            .join(" / ")
        };
        let answers =
            Vec::from_iter(self.entries().into_iter().map(|entry| self.as_printed(&answer(entry))));
        let height =
            |size| answers.iter().map(|text| height_of(text, size, WIDTH / 2.0 - 5.0)).sum::<f32>();
        html! {
            div.answers data-columns="2" {
                @for (name, order) in VERSIONS.iter().zip(&self.sheet.versions) {
                    div {
                        h4 { (self.version(name)) }
                        ol data-size=(largest(16, |size| height(size) <= HEIGHT)) {
                            @for &entry in order { li { bdi lang=(self.sheet.list.lang) { (answer(entry)) } } }
                        }
                    }
                }
            }
        }
    }
}
