//! Judging a spelling. Accents count; capitals, punctuation and optional marks do not.

use super::letters::{capital, letters_of, with_plain_numerals, without_optional_marks};
use crate::{
    Assignment, Entry,
    word::{split_article, with_article},
};
use letrado_languages::Thing;
use letrado_rules::{Language, Theme, Word, without_ligatures};
use serde::{Deserialize, Serialize};
use similar::{Algorithm, capture_diff_slices};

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
    /// What stands before the word where it is shown, such as `la ` or `l'`. It may be empty.
    pub article: String,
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
        let lang = word.language();
        let plain = |text: &str| {
            let text = with_plain_numerals(&without_ligatures(text));
            let text = without_optional_marks(
                Word::new(&text, lang).as_ref().map_or(&text, Word::spelling),
            );
            // Few keyboards have the œ of French, and people type its two letters.
            let text = if lang.code() == "fr" {
                text.replace('œ', "oe").replace('Œ', "OE")
            } else {
                text
            };
            // Russian is mostly written without the dots of ё.
            let has_optional_dots = lang.code() == "ru" && word.spelling().contains(['ё', 'Ё']);
            if has_optional_dots { text.replace('ё', "е").replace('Ё', "Е") } else { text }
        };
        let (typed, wanted) = (plain(typed), plain(word.spelling()));
        let letters = side_by_side(&letters_of(&typed), &letters_of(&wanted), word);
        let faults = letters.iter().filter(|letter| !letter.is_right).count();
        let bare = |text: &str| {
            Word::new(text, lang).ok().map(|word| letters_of(&String::from_iter(word.key())))
        };
        let spelled = match faults {
            0 => Spelled::Right,
            _ if letters_of(&typed).is_empty() => Spelled::Wrong,
            _ if bare(&typed).is_some_and(|typed| Some(typed) == bare(&wanted)) => Spelled::Accent,
            _ if faults <= word.size().div_ceil(3).min(3) => Spelled::Near,
            _ => Spelled::Wrong,
        };
        let is_near = matches!(spelled, Spelled::Accent | Spelled::Near);
        Self {
            spelled,
            word: word.spelling().into(),
            article: String::new(),
            letters: if is_near { letters } else { Vec::new() },
        }
    }

    /// Judges what was typed for an entry, by whichever of its spellings is the closest.
    pub(crate) fn of_entry(typed: &str, entry: &Entry, lang: Language) -> Self {
        let typed = typed.trim().replace('’', "'");
        // An English article tells nothing about its word, so it is optional even where the list
        // has one.
        let ignores_articles = entry.article.is_some() || lang == Language::ENGLISH;
        let bare = |text| split_article(text, lang).1;
        let judge = |spelling: &str| {
            let whole = Self::of(&typed, &Word::new(spelling, lang).ok()?);
            if !ignores_articles || whole.spelled == Spelled::Right {
                return Some(whole);
            }
            let rest = split_article(spelling, lang).1;
            Some(Self { word: whole.word, ..Self::of(bare(&typed), &Word::new(rest, lang).ok()?) })
        };
        let spellings = std::iter::once(&entry.word).chain(&entry.others);
        let closest = spellings.filter_map(|one| judge(one)).min_by_key(|one| one.spelled);
        let closest = closest.unwrap_or_else(|| Self::wrong(&entry.word));
        // Another spelling may be of another gender.
        let article = entry.article.as_deref().filter(|_| closest.word == entry.word);
        let right = with_article(article, &entry.word);
        let has_wrong_gender =
            split_article(&typed, lang).0.zip(article).is_some_and(|(typed, own)| {
                lang != Language::ENGLISH && typed.to_lowercase() != own && is_definite(typed, lang)
            });
        match Word::new(&right, lang) {
            Ok(whole) if has_wrong_gender => Self::of(&typed, &whole),
            _ => Self { article: with_article(article, ""), ..closest },
        }
    }

    /// The same verdict for an answer that was picked, which cannot be a near miss.
    pub(crate) fn right_or_wrong(self) -> Self {
        let is_right = self.spelled == Spelled::Right;
        self.picked(is_right)
    }

    pub(super) fn picked(self, is_right: bool) -> Self {
        let spelled = if is_right { Spelled::Right } else { Spelled::Wrong };
        Self { spelled, letters: Vec::new(), ..self }
    }

    fn wrong(word: &str) -> Self {
        Self {
            spelled: Spelled::Wrong,
            word: word.into(),
            article: String::new(),
            letters: Vec::new(),
        }
    }
}

impl Entry {
    /// Whether `typed` is a right answer for this entry.
    pub(crate) fn accepts(&self, typed: &str, lang: Language) -> bool {
        Correction::of_entry(typed, self, lang).spelled == Spelled::Right
    }

    /// Whether `text` is another word that sounds like this entry's.
    pub(crate) fn sounds_like(&self, text: &str, lang: Language) -> bool {
        let [own, other] = [&self.word, text.trim()].map(|word| split_article(word, lang).1);
        letrado_languages::homophones(own, lang).contains(&&*other.to_lowercase())
    }
}

impl Assignment {
    /// Whether `typed` is not `entry`'s word, but another of the list that is asked in the same way.
    pub(crate) fn is_synonym(&self, typed: &str, entry: &Entry) -> bool {
        let is_it = |other: &Entry| entry.is_asked_like(other) && other.accepts(typed, self.lang);
        !entry.accepts(typed, self.lang) && self.whole_list().any(is_it)
    }
}

/// Whether `article` is one that the glossary gives its nouns, as `la` is and `una` is not.
fn is_definite(article: &str, lang: Language) -> bool {
    let mut terms = Thing::of_theme(Theme::ANY).into_iter().filter_map(|thing| thing.term(lang));
    terms.any(|term| term.article == Some(&article.to_lowercase()))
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
