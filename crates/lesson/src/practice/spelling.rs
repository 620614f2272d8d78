//! Judging a spelling. Accents count; capitals and punctuation do not.

use letrado_rules::{Word, is_separator};
use serde::{Deserialize, Serialize};
use similar::{Algorithm, capture_diff_slices};
use unicode_segmentation::UnicodeSegmentation;

/// How an answer compares with its word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Spelled {
    /// The answer is the word.
    Right,
    /// Only accents differ.
    Accent,
    /// A letter or two are wrong, missing or extra.
    Near,
    /// The answer is empty, or too far from the word.
    Wrong,
}

/// One position in the letter-by-letter comparison of an answer with its word.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ComparedLetter {
    /// The letter that was typed, or an empty string if the answer lacks a letter here.
    pub typed: String,
    /// The word's letter, or an empty string if the answer has an extra letter here.
    pub wanted: String,
    /// Whether the two letters match.
    pub is_right: bool,
}

/// The verdict on an answer, with what the learner needs to see the mistake.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Correction {
    /// The verdict.
    pub spelled: Spelled,
    /// The correct word, as its list spells it.
    pub word: String,
    /// The letter-by-letter comparison of a near miss. For any other answer this is empty.
    pub letters: Vec<ComparedLetter>,
}

impl Correction {
    /// Judges what was typed for `word`.
    ///
    /// ```
    /// # use letrado_lesson::{Correction, Spelled};
    /// # use letrado_rules::{Language, Word};
    /// let correction = Correction::of("Macã", &Word::new("maçã", Language::PORTUGUESE)?);
    /// assert_eq!(correction.spelled, Spelled::Accent);
    /// assert!(!correction.letters[2].is_right);
    /// # Ok::<(), letrado_rules::WordError>(())
    /// ```
    pub fn of(typed: &str, word: &Word) -> Self {
        let read = Word::new(typed, word.language()).ok();
        let typed = letters_of(read.as_ref().map_or(typed.trim(), Word::spelling));
        let letters = side_by_side(&typed, &letters_of(word.spelling()), word);
        let faults = letters.iter().filter(|letter| !letter.is_right).count();
        let bare = |word: &Word| letters_of(&String::from_iter(word.key())).concat();
        let spelled = match faults {
            0 => Spelled::Right,
            _ if read.is_some_and(|read| bare(&read) == bare(word)) => Spelled::Accent,
            _ if !typed.is_empty() && faults <= word.size().div_ceil(3).min(3) => Spelled::Near,
            _ => Spelled::Wrong,
        };
        let is_near = matches!(spelled, Spelled::Accent | Spelled::Near);
        Self {
            spelled,
            word: word.spelling().into(),
            letters: if is_near { letters } else { Vec::new() },
        }
    }

    /// A correction that is only right or wrong. An answer that was picked cannot be a near miss.
    pub(crate) fn plain(is_right: bool, word: &Word) -> Self {
        let spelled = if is_right { Spelled::Right } else { Spelled::Wrong };
        Self { spelled, word: word.spelling().into(), letters: Vec::new() }
    }
}

/// Splits `text` into letters, each with its accents. Spaces, hyphens, apostrophes and middle dots
/// are kept as items of their own, and other punctuation is dropped.
pub fn letters_of(text: &str) -> Vec<String> {
    let is_punctuation = |c: char| is_separator(c) && !matches!(c, ' ' | '-' | '\'' | '·');
    let text = text.replace(is_punctuation, "");
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    text.graphemes(true).map(str::to_owned).collect()
}

/// A letter in the capitals of `word`'s language.
pub fn capital(letter: &str, word: &Word) -> String {
    Word::new(letter, word.language()).map_or_else(|_| letter.into(), |read| read.capitals())
}

fn side_by_side(typed: &[String], wanted: &[String], word: &Word) -> Vec<ComparedLetter> {
    let capitals = |letters: &[String]| Vec::from_iter(letters.iter().map(|l| capital(l, word)));
    let (old, new) = (capitals(typed), capitals(wanted));
    let pair = |from: Option<usize>, to: Option<usize>| ComparedLetter {
        typed: from.map(|at| typed[at].clone()).unwrap_or_default(),
        wanted: to.map(|at| wanted[at].clone()).unwrap_or_default(),
        is_right: from.zip(to).is_some_and(|(from, to)| old[from] == new[to]),
    };
    let mut aligned = Vec::new();
    for change in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let (_, mut from, mut to) = change.as_tag_tuple();
        aligned.extend((0..from.len().max(to.len())).map(|_| pair(from.next(), to.next())));
    }
    // Two swapped letters are clearer shown as two wrong ones than as one missing and one extra.
    let in_place = Vec::from_iter((0..old.len().min(new.len())).map(|at| pair(Some(at), Some(at))));
    let faults =
        |letters: &[ComparedLetter]| letters.iter().filter(|letter| !letter.is_right).count();
    if old.len() == new.len() && faults(&in_place) <= faults(&aligned) { in_place } else { aligned }
}
