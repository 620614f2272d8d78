//! The pages of a word search.

use super::{
    Label, Pages, Reader,
    fitting::{Room, WIDTH, usual_size, width_of},
};
use crate::{Level, Placed};
use maud::{Markup, html};

impl Pages<'_> {
    pub(super) fn word_search(&self) -> Markup {
        let find = match self.sheet.choices.level {
            Level::Easy => Label::FindEasy,
            Level::Medium => Label::FindMedium,
            Level::Hard => Label::FindHard,
        };
        let content =
            |is_solved| html! { (self.word_search_grid(is_solved)) (self.words_to_find()) };
        html! {
            (self.page(Reader::Pupil, "", &[Label::Find, find], content(false)))
            (self.key_page(content(true)))
        }
    }

    fn words_to_find(&self) -> Markup {
        /// The most height that the words may take from the grid.
        const MOST_HEIGHT: f32 = 17.0;
        let words = &self.sheet.words;
        let widest =
            words.iter().map(|word| width_of(&self.as_printed(&word.word))).fold(0.0, f32::max);
        let columns = if widest > 14.0 && words.len() <= 20 {
            2
        } else if widest > 8.0 || words.len() <= 15 {
            3
        } else {
            4
        };
        let height = (MOST_HEIGHT / words.len().div_ceil(columns) as f32).min(4.4);
        let side = |entry: usize| if self.code(entry).is_some() { height - 0.1 } else { 0.0 };
        let room = |entry| Room {
            width: WIDTH / columns as f32 - side(entry) - 2.2,
            height: height.min(2.6),
        };
        let size =
            usual_size(words.iter().map(|word| self.size_in(&word.word, room(word.entry), 14)));
        html! {
            ul.to-find data-columns=(columns) dir=(self.direction()) {
                @for Placed { word, entry, .. } in words {
                    li { (self.word_text(word, room(*entry), size)) (self.picture(*entry, side(*entry))) }
                }
            }
        }
    }
}
