//! How a worksheet writes its words in cells. One sheet treats all of its words alike, so that it
//! can tell the pupil what to do about articles and accents.

use crate::spelling::is_between_letters;
use crate::{Assignment, spelling::written_letters, word::split_article};
use letrado_rules::Word;
use std::collections::{BTreeMap, BTreeSet};

/// A grid holds one character in each cell. A cell of several characters, such as a syllable of
/// Hindi, gets a character from here on to stand for it. Unicode keeps these for private use.
const FIRST_STAND_IN: u32 = 0xF_0000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lettering {
    /// Whether cells keep their accents, because two of the words differ in nothing else.
    pub keeps_accents: bool,
    /// Whether a grid has the words' articles, because one of those is part of a name.
    pub keeps_articles: bool,
    /// Whether any of the words starts with an article.
    pub has_articles: bool,
    /// Whether the words are of a script in which each cell is a written syllable.
    pub is_syllabic: bool,
    /// The cells of several characters, in order.
    long_cells: Vec<String>,
}

impl Lettering {
    /// The lettering of a sheet that has these entries of `list`.
    pub fn of(list: &Assignment, entries: &[usize]) -> Self {
        let words = Vec::from_iter(entries.iter().map(|&index| list.word(index)));
        let mut lettering = Self {
            keeps_accents: false,
            keeps_articles: words.iter().any(is_name_with_article),
            has_articles: words
                .iter()
                .any(|word| split_article(word.spelling(), list.lang).0.is_some()),
            is_syllabic: words.iter().any(is_syllabic),
            long_cells: Vec::new(),
        };
        let words = Vec::from_iter(words.into_iter().map(|word| lettering.in_a_grid(word)));
        let mut by_key = BTreeMap::new();
        let has_a_twin = |word: &Word| {
            let earlier = by_key.insert(word.key().to_vec(), faces(word));
            earlier.is_some_and(|earlier| earlier != faces(word))
        };
        lettering.keeps_accents = words.iter().any(has_a_twin);
        let cells = words.iter().flat_map(|word| lettering.cells(word));
        let long_cells = BTreeSet::from_iter(cells.filter(|cell| cell.chars().count() > 1));
        Self { long_cells: long_cells.into_iter().collect(), ..lettering }
    }

    /// The part of a word that goes into a grid.
    pub fn in_a_grid(&self, word: Word) -> Word {
        let (_, bare) = split_article(word.spelling(), word.language());
        Word::new(bare, word.language()).ok().filter(|_| !self.keeps_articles).unwrap_or(word)
    }

    /// The text of each of a word's cells, spaces and punctuation included.
    pub fn cells(&self, word: &Word) -> Vec<String> {
        match self.keeps_accents || is_syllabic(word) {
            true => faces(word),
            false => word.key().iter().map(char::to_string).collect(),
        }
    }

    /// The character that a grid holds for each of a word's letters. Returns `None` if the word
    /// has a cell that none of the sheet's words has, and so cannot appear in the grid.
    pub fn letters(&self, word: &Word) -> Option<Vec<char>> {
        let character = |cell: &String| match self.long_cells.binary_search(cell) {
            Ok(index) => char::from_u32(FIRST_STAND_IN + index as u32),
            Err(_) => cell.parse().ok(),
        };
        self.cells(word)
            .iter()
            .filter(|cell| !cell.starts_with(is_between_letters))
            .map(character)
            .collect()
    }

    /// The text of the cell that holds `letter`.
    pub fn text_of(&self, letter: char) -> String {
        let index = u32::from(letter).checked_sub(FIRST_STAND_IN);
        let long = index.and_then(|index| self.long_cells.get(index as usize));
        long.cloned().unwrap_or_else(|| letter.into())
    }
}

/// A word's cells as they are written: in capitals, and with their accents.
pub fn faces(word: &Word) -> Vec<String> {
    if is_syllabic(word) { written_letters(&word.capitals()) } else { word.cells() }
}

/// Whether the word is in one of the scripts of South and Southeast Asia, whose vowel signs and
/// viramas cannot stand alone.
fn is_syllabic(word: &Word) -> bool {
    word.spelling().contains(|c| matches!(c, '\u{900}'..='\u{109f}' | '\u{1780}'..='\u{17ff}'))
}

/// Whether both the article and the word after it have a capital, as in `La Paz`.
fn is_name_with_article(word: &Word) -> bool {
    let (article, rest) = split_article(word.spelling(), word.language());
    article.is_some_and(|article| {
        [article, rest].iter().all(|part| part.starts_with(char::is_uppercase))
    })
}
