//! The pages of a crossword.

use super::{
    Label, Pages, Reader,
    fitting::{HEIGHT, PICTURE, Size, WIDTH, height_of, largest, picture_size, units},
};
use crate::spelling::is_between_letters;
use crate::{
    Placed,
    paper::{grid::ACROSS, lettering::faces},
    spelling::letter_tiles,
};
use letrado_rules::{Random, Word};
use maud::{Markup, html};

/// The side of a square that is pleasant to write in, and the smallest that will do.
const SQUARES: [f32; 3] = [2.4, 1.8, 1.25];
/// The smallest type for clues, which is about 8 points.
const SMALLEST_CLUE: Size = 7;

/// How the clues are set.
#[derive(Clone, Copy)]
struct Setting {
    columns: usize,
    size: Size,
    /// The side of a picture.
    side: f32,
}

impl Pages<'_> {
    pub(super) fn crossword(&self) -> Markup {
        let grid = self.crossword_grid(false);
        let clues = |setting| self.clues(setting, |word| self.crossword_clue(word), true);
        let answers = Setting {
            columns: 3,
            size: if self.sheet.words.len() > 20 { 9 } else { 11 },
            side: 0.0,
        };
        let answers = self.clues(answers, |word| self.word(word.entry).into(), false);
        html! {
            @match self.setting_under_the_grid() {
                Some(setting) => (self.page(Reader::Pupil, "", &self.rules(), html! { (grid) (clues(setting)) })),
                None => {
                    (self.page(Reader::Pupil, "", &self.rules(), grid))
                    (self.page(Reader::Pupil, "", &[], clues(self.setting_in(HEIGHT, SMALLEST_CLUE).unwrap_or(self.setting(2, 6)))))
                }
            }
            (self.key_page(html! { (self.crossword_grid(true)) (answers) }))
        }
    }

    /// What to write in the squares.
    fn rules(&self) -> Vec<Label> {
        let lettering = &self.sheet.lettering;
        let has_phrases =
            self.sheet.words.iter().any(|word| word.word.contains(is_between_letters));
        let articles =
            if lettering.keeps_articles { Label::WithArticles } else { Label::NoArticles };
        let rules = [
            Some(if lettering.is_syllabic { Label::FillSyllabic } else { Label::FillCrossword }),
            has_phrases.then_some(Label::NoSpaces),
            lettering.has_articles.then_some(articles),
            (lettering.keeps_accents && !lettering.is_syllabic).then_some(Label::WithAccents),
        ];
        rules.into_iter().flatten().collect()
    }

    /// The text of a word's clue, with its lengths. A word that has neither a clue nor a picture
    /// gets its scrambled letters.
    fn crossword_clue(&self, placed: &Placed) -> String {
        let Ok(word) = Word::new(&placed.word, self.sheet.list.lang) else { return String::new() };
        let mut clue = self.clue(placed.entry);
        if clue.is_empty() && self.code(placed.entry).is_none() {
            let tiles =
                letter_tiles(&word, &mut Random::new(self.sheet.seed ^ placed.entry as u64));
            let tiles = Vec::from_iter(tiles.iter().map(|tile| tile.trim()));
            clue = format!("{} {}", self.label(Label::Scrambled), tiles.join(" "));
        }
        format!("{clue} ({})", lengths(&word)).trim_start().into()
    }

    /// The setting of clues that share a page with the grid, or `None` if they are too long for it.
    fn setting_under_the_grid(&self) -> Option<Setting> {
        let (rows, columns) = (self.sheet.cells.len() as f32, self.columns() as f32);
        let left_by = |square: f32| HEIGHT - 2.0 - rows * square.min(WIDTH / columns);
        let least = [10, 9, SMALLEST_CLUE];
        SQUARES
            .into_iter()
            .zip(least)
            .find_map(|(square, least)| self.setting_in(left_by(square), least))
    }

    /// The setting with the largest type that fits `height`, if that is `least` or more.
    fn setting_in(&self, height: f32, least: Size) -> Option<Setting> {
        let with_columns = |columns| {
            let fits = |size: f32| {
                self.clues_height(self.setting(columns, (size * 10.0).round() as Size)) <= height
            };
            self.setting(columns, largest(14, fits))
        };
        [4, 3, 2]
            .map(with_columns)
            .into_iter()
            .filter(|one| one.size >= least)
            .max_by_key(|one| one.size)
    }

    fn setting(&self, columns: usize, size: Size) -> Setting {
        let lines = if self.is_early() { 4.0 } else { 2.6 };
        Setting { columns, size, side: units(picture_size(lines * units(size))) * PICTURE }
    }

    fn clues_height(&self, Setting { columns, size, side }: Setting) -> f32 {
        let height = |word: &Placed| {
            let side = if self.code(word.entry).is_some() { side } else { 0.0 };
            let width = WIDTH / columns as f32 - 1.2 - 1.8 * units(size) - side;
            height_of(&self.as_printed(&self.crossword_clue(word)), units(size), width.max(1.0))
                .max(side)
                + 0.15
        };
        let heights = Vec::from_iter(self.sheet.words.iter().map(height));
        // The two headings take room too, and a column may end a whole clue short.
        let tallest = heights.iter().copied().fold(0.0, f32::max);
        (heights.iter().sum::<f32>() + 3.4 * units(size)) / columns as f32 + tallest * 0.7
    }

    fn clues(
        &self,
        setting: Setting,
        text: impl Fn(&Placed) -> String,
        has_pictures: bool,
    ) -> Markup {
        let starts = self.starts();
        let numbered = |is_across: bool| {
            let words = (1..).zip(&starts).filter_map(move |(number, &start)| {
                let is_it =
                    |w: &&Placed| (w.row, w.column) == start && (w.step == ACROSS) == is_across;
                Some((number, self.sheet.words.iter().find(is_it)?))
            });
            Vec::from_iter(words)
        };
        html! {
            div.clues data-columns=(setting.columns) data-size=(setting.size) {
                @for (heading, words) in [(Label::Across, numbered(true)), (Label::Down, numbered(false))] {
                    @if !words.is_empty() { h4 { (self.label(heading)) } }
                    @for (number, word) in words {
                        p { b { (number) } @if has_pictures { (self.picture(word.entry, setting.side + 0.01)) } bdi { (text(word)) } }
                    }
                }
            }
        }
    }
}

/// How many squares each part of a phrase takes: `4,6` for two words, and `6-5` with a hyphen.
fn lengths(word: &Word) -> String {
    let faces = faces(word);
    let size =
        |part: &[String]| part.iter().filter(|face| !face.starts_with(is_between_letters)).count();
    let parts = |cells: &[String]| {
        let sizes = cells.split(|face| face == "-").map(size).filter(|&size| size > 0);
        Vec::from_iter(sizes.map(|size| size.to_string())).join("-")
    };
    let words = faces.split(|face| face == " ").map(parts).filter(|part| !part.is_empty());
    Vec::from_iter(words).join(",")
}
