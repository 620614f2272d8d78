//! The letters that each language treats as distinct, which decide the key of a spelling.

use crate::{Language, normal_forms, traits::Traits};
use icu_properties::{CodePointSetData, props::GraphemeExtend};
use std::fmt::Debug;

/// This sign stretches an Arabic word, and is no letter.
const TATWEEL: char = '\u{640}';

/// A language's letters.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Alphabet {
    pub language: Language,
    pub traits: &'static Traits,
    pub edition: &'static dyn Edition,
}

/// What one character of a spelling is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Sign {
    /// A letter, in the form that it takes in a key.
    Letter(char),
    /// A character that fills two tiles, and the two letters that it stands for.
    Ligature(char, char),
    /// A space or punctuation, which a key keeps as it is.
    Separator,
    /// A mark that stays with the letter before it, and is no part of a key.
    Accent,
    /// Something that no word may hold.
    Other,
}

/// The part of an alphabet that depends on a record's version. A stored game must replay as it was
/// played, so a change to any of this is a new edition, and the old one stays for the old records.
pub(crate) trait Edition: Debug + Sync {
    /// The first version of the record that has this edition.
    fn version(&self) -> u32;
    /// The alphabet's letters besides A to Z.
    fn letters(&self, alphabet: Alphabet) -> &'static str;
    /// The articles that a grid leaves off, with spaces between them.
    fn articles(&self, alphabet: Alphabet) -> &'static str;
    fn sign(&self, alphabet: Alphabet, c: char) -> Sign;
}

/// The edition that new games are played in.
#[derive(Debug)]
struct Current;

impl Edition for Current {
    fn version(&self) -> u32 {
        2
    }

    fn letters(&self, alphabet: Alphabet) -> &'static str {
        alphabet.traits.letters
    }

    fn articles(&self, alphabet: Alphabet) -> &'static str {
        alphabet.traits.articles
    }

    fn sign(&self, alphabet: Alphabet, c: char) -> Sign {
        // Hebrew and Arabic are read without their vowel marks; Hindi and Thai are not.
        let is_optional = c == TATWEEL || (is_right_to_left(c) && is_mark(c));
        match c {
            _ if is_separator(c) => Sign::Separator,
            _ if is_accent(c) || is_optional => Sign::Accent,
            _ if !is_letter(c) => Sign::Other,
            _ => {
                let letter = letter_of(alphabet.capital(c), alphabet);
                ligature(letter, alphabet).unwrap_or(Sign::Letter(letter))
            }
        }
    }
}

/// The letter of `alphabet` that `capital` counts as.
fn letter_of(capital: char, alphabet: Alphabet) -> char {
    let letters = alphabet.letters();
    match capital {
        _ if capital.is_ascii() || letters.contains(capital) => capital,
        // In Unicode each Hebrew letter follows its final form.
        'ך' | 'ם' | 'ן' | 'ף' | 'ץ' => char::from_u32(capital as u32 + 1).unwrap_or(capital),
        _ => alphabet.unaccented(capital, letters),
    }
}

fn ligature(capital: char, alphabet: Alphabet) -> Option<Sign> {
    let (_, rest) =
        alphabet.traits.ligatures.split_once(capital).filter(|_| !capital.is_ascii())?;
    let mut letters = rest.strip_prefix('>')?.chars();
    Some(Sign::Ligature(letters.next()?, letters.next()?))
}

impl Alphabet {
    pub fn of(language: Language) -> Self {
        Self { language, traits: Traits::of(language), edition: &Current }
    }

    /// The alphabet's letters besides A to Z.
    pub fn letters(self) -> &'static str {
        self.edition.letters(self)
    }

    pub fn sign(self, c: char) -> Sign {
        // A fast path for the commonest characters, which every edition reads alike. `i` is left
        // out because its capital is İ in some languages.
        if c.is_ascii_alphabetic() && c != 'i' {
            return Sign::Letter(c.to_ascii_uppercase());
        }
        self.edition.sign(self, c)
    }

    /// Splits an article and one word, such as `der Arm`, into the article with its space or
    /// apostrophe, and that word. Any other spelling gives `None`.
    pub fn split_article(self, spelling: &str) -> Option<(&str, &str)> {
        let (article, noun) = spelling.split_at(spelling.find([' ', '\''])? + 1);
        let capitals = |text: &'_ str| Vec::from_iter(text.chars().map(|c| self.capital(c)));
        let name = capitals(article.trim_end());
        let is_article =
            self.edition.articles(self).split_terminator(' ').any(|known| capitals(known) == name);
        (is_article && !noun.contains(is_separator)).then_some((article, noun))
    }

    /// The key of a spelling that [`Word::new`](crate::Word::new) has already tidied.
    pub fn key_of(self, spelling: &str) -> impl Iterator<Item = char> {
        spelling.chars().flat_map(move |c| self.key_of_char(c)).flatten()
    }

    /// What `c` adds to a key: a letter or a separator, two letters for a ligature, or nothing.
    pub fn key_of_char(self, c: char) -> [Option<char>; 2] {
        match self.sign(c) {
            Sign::Letter(letter) => [Some(letter), None],
            Sign::Ligature(first, second) => [Some(first), Some(second)],
            Sign::Separator => [Some(c), None],
            Sign::Accent | Sign::Other => [None, None],
        }
    }

    /// The letter that `c` stands for, or `None` if it is no letter. A ligature stays whole.
    pub fn fold(self, c: char) -> Option<char> {
        match self.sign(c) {
            Sign::Letter(letter) => Some(letter),
            Sign::Ligature(..) => Some(letter_of(self.capital(c), self)),
            Sign::Separator | Sign::Accent | Sign::Other => None,
        }
    }

    pub fn is_accent(self, c: char) -> bool {
        self.sign(c) == Sign::Accent
    }

    /// Removes the accents from `capital`, but keeps an accent that makes it one of the letters in
    /// `kept`. Vietnamese Ậ, for example, loses only its tone and becomes Â.
    pub fn unaccented(self, capital: char, kept: &str) -> char {
        let mut parts = normal_forms::parts(capital);
        // Beyond Latin and Greek a mark makes another letter (Й, が), Ё being the exception.
        let Some(base) = parts.next().filter(|&base| base < '\u{400}' || capital == 'Ё') else {
            return capital;
        };
        let with = |mark| normal_forms::with_mark(base, mark);
        let mut marked = parts.take_while(|_| !kept.is_empty()).map(with);
        marked.find(|&letter| kept.contains(letter)).unwrap_or(self.capital(base))
    }

    /// The upper case of `c`, always as one character, so that ß fills one tile.
    pub fn capital(self, c: char) -> char {
        match c {
            'i' if self.letters().contains('İ') => 'İ',
            'ß' => 'ẞ',
            _ if c.is_ascii() => c.to_ascii_uppercase(),
            _ => {
                let mut upper = c.to_uppercase();
                upper.next().filter(|_| upper.next().is_none()).unwrap_or(c)
            }
        }
    }
}

/// The letter that `c` stands for in a key of `language`, or `None` if it is no letter.
///
/// ```
/// # use letrado_rules::{Language, fold};
/// assert_eq!(fold('ñ', "es".parse()?), Some('Ñ'));
/// assert_eq!(fold('ñ', Language::PORTUGUESE), Some('N'));
/// # Ok::<(), letrado_rules::LanguageError>(())
/// ```
pub fn fold(c: char, language: Language) -> Option<char> {
    Alphabet::of(language).fold(c)
}

/// Whether `c` is a combining mark. The answer is not reliable for the vowel signs of scripts from
/// Devanagari (U+0900) on. Unicode's general categories would be exact, but their table is 4 KB
/// more for the page to load.
fn is_mark(c: char) -> bool {
    match c {
        ..'\u{300}' | '\u{200c}' | '\u{e0020}'..='\u{e007f}' => false,
        '\u{f3e}' | '\u{f3f}' | '\u{1ce1}' | '\u{1cf7}' | '\u{abec}' => true,
        _ => CodePointSetData::new::<GraphemeExtend>().contains(c),
    }
}

/// Whether `c` is a mark that no script counts as a letter.
pub(crate) fn is_accent(c: char) -> bool {
    is_mark(c) && (c < '\u{370}' || !c.is_alphabetic())
}

pub(crate) fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !matches!(c, 'ª' | 'º' | 'ʼ')
}

/// Whether `c` is one of the non-letters that a word or phrase may hold: a space, a hyphen, an
/// apostrophe, a joiner, punctuation or a numeral. Hangman shows these from the start.
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '-' | '\'') || is_joiner(c) || is_punctuation(c) || is_numeral(c)
}

/// Whether `c` is a digit, or a sign that numbers and units are written with: `H2O`, `CO₂`, `1º ano`,
/// `km/h`. Unlike punctuation, it is part of a word's spelling.
pub fn is_numeral(c: char) -> bool {
    matches!(c, '0'..='9' | '/' | 'º' | 'ª' | '°' | '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | '₀'..='₉')
}

/// Whether `c` is the punctuation of a sentence. Brackets are not, since word lists use them for
/// notes.
pub(crate) fn is_punctuation(c: char) -> bool {
    matches!(c, '.' | ',' | ';' | ':' | '!' | '?' | '"')
        || (!c.is_ascii() && "¿¡…“”„«»،؛؟।。、，！？".contains(c))
}

/// Whether `c` joins two letters of one word, as the dot of Catalan `l·l` and Persian's half-space
/// do.
pub(crate) fn is_joiner(c: char) -> bool {
    matches!(c, '·' | '\u{200c}')
}

/// Whether `c` is in the range of Unicode that holds Hebrew, Arabic and other right-to-left
/// scripts.
pub(crate) fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}')
}

#[cfg(test)]
mod tests {
    use super::*;
    use icu_properties::{
        CodePointMapData,
        props::{GeneralCategory, GeneralCategoryGroup},
    };

    #[test]
    fn the_marks_are_those_of_unicodes_general_categories() {
        let categories = CodePointMapData::<GeneralCategory>::new();
        for c in ('\0'..=char::MAX).filter(|&c| c < '\u{900}' || !c.is_alphabetic()) {
            assert_eq!(is_mark(c), GeneralCategoryGroup::Mark.contains(categories.get(c)), "{c:?}");
        }
    }
}
