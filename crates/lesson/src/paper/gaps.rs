//! Choosing what is missing from each word, so that no other word of the list fits the gaps.

use super::{
    Missing, Worksheet,
    lettering::{Lettering, faces},
};
use crate::{Assignment, word::split_article};
use letrado_rules::{Random, Word, is_separator};
use std::ops::Range;

/// A word with something missing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Gapped {
    /// The word's letters or syllables, and its spaces and punctuation.
    pub pieces: Vec<Piece>,
    /// Whether the pieces are syllables.
    pub is_by_syllable: bool,
    /// Whether another word of the list fits the gaps too.
    pub is_ambiguous: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Piece {
    /// The piece in capitals, with its accents.
    pub text: String,
    /// Which of the word's cells it has.
    pub cells: Range<usize>,
    pub is_gap: bool,
}

impl Worksheet {
    /// Whether some word's gaps fit another word too, and no picture or clue tells the two apart.
    pub(super) fn needs_a_word_bank(&self) -> bool {
        let is_told = |index: usize| {
            let entry = &self.list.entries[index];
            let has_cue =
                self.list.aids(index).picture.is_some() || self.list.clue(index).is_some();
            let alike =
                self.words.iter().filter(|word| self.list.entries[word.entry].is_asked_like(entry));
            has_cue && alike.count() == 1
        };
        self.words
            .iter()
            .zip(&self.gapped)
            .any(|(word, gaps)| gaps.is_ambiguous && !is_told(word.entry))
    }
}

/// Chooses the gaps of each of these entries of `list`.
pub(super) fn lay_out(
    list: &Assignment,
    entries: &[usize],
    missing: Missing,
    lettering: &Lettering,
    random: &mut Random,
) -> Vec<Gapped> {
    let all = Vec::from_iter((0..list.entries.len()).map(|index| list.word(index)));
    let spelled = Vec::from_iter(all.iter().map(|word| (word.capitals(), lettering.cells(word))));
    let with_gaps = |&index: &usize| {
        let (word, (capitals, cells)) = (&all[index], &spelled[index]);
        let rivals =
            spelled.iter().filter(|(other, _)| other != capitals).map(|(_, cells)| &cells[..]);
        let syllables = syllables_of(word, &list.entries[index].syllables);
        match syllables.filter(|_| missing == Missing::Syllables) {
            Some(pieces) => {
                without_a_syllable(pieces, word, cells, &Vec::from_iter(rivals), random)
            }
            None => {
                let rivals = Vec::from_iter(rivals.filter(|rival| rival.len() == cells.len()));
                without_letters(word, cells, &rivals, list.choices.early_readers, random)
            }
        }
    };
    entries.iter().map(with_gaps).collect()
}

/// Blanks out two letters in five, or one for an early reader. Accented ones go first, since pupils
/// get those wrong most. The first letter is kept to give the pupil a start, unless no other will do.
fn without_letters(
    word: &Word,
    cells: &[String],
    rivals: &[&[String]],
    is_for_early_readers: bool,
    random: &mut Random,
) -> Gapped {
    let piece = |(at, text)| Piece { text, cells: at..at + 1, is_gap: false };
    let mut pieces = Vec::from_iter(faces(word).into_iter().enumerate().map(piece));
    let mut places = open_places(&pieces, word);
    let count = if is_for_early_readers { 1 } else { (places.len() * 2 / 5).max(1) };
    let first = places.remove(0);
    random.shuffle(&mut places);
    places.sort_by_key(|&place| pieces[place].text.is_ascii());
    let is_ambiguous = |gaps: &[usize]| {
        let fits = |rival: &&[String]| {
            (0..cells.len()).all(|at| gaps.contains(&at) || rival[at] == cells[at])
        };
        rivals.iter().any(fits)
    };
    let mut gaps = Vec::new();
    for &place in &places {
        if gaps.len() < count && !is_ambiguous(&[&gaps[..], &[place]].concat()) {
            gaps.push(place);
        }
    }
    if gaps.is_empty() {
        gaps.push(places.first().copied().filter(|_| is_ambiguous(&[first])).unwrap_or(first));
    }
    gaps.iter().for_each(|&place| pieces[place].is_gap = true);
    Gapped { pieces, is_by_syllable: false, is_ambiguous: is_ambiguous(&gaps) }
}

/// Blanks out one syllable. Its box does not tell how long it is, so any word that starts and ends
/// in the same way would fit.
fn without_a_syllable(
    mut pieces: Vec<Piece>,
    word: &Word,
    cells: &[String],
    rivals: &[&[String]],
    random: &mut Random,
) -> Gapped {
    let is_ambiguous = |gap: &Range<usize>| {
        let (start, end) = (&cells[..gap.start], &cells[gap.end..]);
        let fits = |rival: &&[String]| {
            rival.len() > start.len() + end.len()
                && rival.starts_with(start)
                && rival.ends_with(end)
        };
        rivals.iter().any(fits)
    };
    let mut places = open_places(&pieces, word);
    random.shuffle(&mut places);
    let clear = places.iter().copied().find(|&place| !is_ambiguous(&pieces[place].cells));
    pieces[clear.unwrap_or(places[0])].is_gap = true;
    Gapped { pieces, is_by_syllable: true, is_ambiguous: clear.is_none() }
}

/// The word's syllables, with each space or hyphen as a piece of its own. Returns `None` unless
/// there are two besides any article.
fn syllables_of(word: &Word, syllables: &[String]) -> Option<Vec<Piece>> {
    let (faces, mut pieces, mut at) = (faces(word), Vec::new(), 0);
    for syllable in syllables {
        let letters = syllable.trim_end_matches(is_separator);
        let size = self::faces(&Word::new(letters, word.language()).ok()?).len();
        let marks = syllable[letters.len()..].chars().map(|_| 1);
        for size in std::iter::once(size).chain(marks) {
            pieces.push(Piece {
                text: faces.get(at..at + size)?.concat(),
                cells: at..at + size,
                is_gap: false,
            });
            at += size;
        }
    }
    (at == faces.len() && open_places(&pieces, word).len() > 1).then_some(pieces)
}

/// The pieces that may be blanked out: those that have letters, and come after any article.
fn open_places(pieces: &[Piece], word: &Word) -> Vec<usize> {
    let (_, bare) = split_article(word.spelling(), word.language());
    let bare = Word::new(bare, word.language());
    let start = bare.map_or(0, |bare| faces(word).len().saturating_sub(faces(&bare).len()));
    let is_open =
        |piece: &Piece| piece.cells.start >= start && !piece.text.chars().all(is_separator);
    (0..pieces.len()).filter(|&place| is_open(&pieces[place])).collect()
}
