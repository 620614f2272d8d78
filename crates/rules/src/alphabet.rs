//! Which letters a language tells apart, and so what the key of a spelling is.

use crate::{Language, traits::Traits, word::NFC};
use icu_normalizer::DecomposingNormalizerBorrowed;

const NFD: DecomposingNormalizerBorrowed = DecomposingNormalizerBorrowed::new_nfd();

/// Stretches an Arabic word, and is no letter.
const TATWEEL: char = '\u{640}';

/// A language's letters, as they are now or as a stored game knew them.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Alphabet {
    pub language: Language,
    pub traits: &'static Traits,
    /// Whether it is the alphabet of version 1 records. That has the letters of [`first_letters`],
    /// no ligatures, joiners, punctuation or articles, and takes vowel marks and Hebrew's final forms for letters.
    pub is_first: bool,
}

impl Alphabet {
    pub fn of(language: Language) -> Self {
        Self { language, traits: Traits::of(language), is_first: false }
    }

    /// The same language in version 1 records.
    pub fn first(self) -> Self {
        Self { is_first: true, ..self }
    }

    /// Its letters besides A to Z.
    pub fn letters(self) -> &'static str {
        if self.is_first { first_letters(self.language) } else { self.traits.letters }
    }

    /// The article that a phrase starts with, with its space, and the one word after it.
    pub fn split_article(self, spelling: &str) -> Option<(&str, &str)> {
        let (article, noun) = spelling.split_at(spelling.find([' ', '\''])? + 1);
        let name = article.trim_end().to_lowercase();
        let is_article =
            !self.is_first && self.traits.articles.split(' ').any(|known| known == name);
        (is_article && !noun.contains(is_separator)).then_some((article, noun))
    }

    /// The key of a spelling that [`Word::new`](crate::Word::new) has already tidied.
    pub fn key_of(self, spelling: &str) -> impl Iterator<Item = char> {
        spelling.chars().flat_map(move |c| self.key_of_char(c)).flatten()
    }

    /// What `c` adds to a key: a letter or a separator, two letters for a ligature, or nothing.
    pub fn key_of_char(self, c: char) -> [Option<char>; 2] {
        if is_separator(c) {
            let is_known = !self.is_first || !(is_joiner(c) || is_punctuation(c));
            return [is_known.then_some(c), None];
        }
        let letter = self.fold(c);
        letter.and_then(|letter| self.ligature(letter)).unwrap_or([letter, None])
    }

    /// The two letters that this capital stands for, if it is a ligature.
    fn ligature(self, capital: char) -> Option<[Option<char>; 2]> {
        if capital.is_ascii() || self.is_first {
            return None;
        }
        let (_, rest) = self.traits.ligatures.split_once(capital)?;
        let mut letters = rest.strip_prefix('>')?.chars();
        Some([letters.next(), letters.next()])
    }

    /// The letter that `c` stands for, or `None` if it is no letter.
    pub fn fold(self, c: char) -> Option<char> {
        if !c.is_alphabetic() || self.is_accent(c) || matches!(c, 'ª' | 'º' | 'ʼ') {
            return None;
        }
        let capital = self.capital(c);
        if capital.is_ascii() || self.letters().contains(capital) {
            return Some(capital);
        }
        Some(match capital {
            // In Unicode each Hebrew letter follows its final form.
            'ך' | 'ם' | 'ן' | 'ף' | 'ץ' if !self.is_first => {
                char::from_u32(capital as u32 + 1)?
            }
            _ => self.unaccented(capital),
        })
    }

    fn unaccented(self, capital: char) -> char {
        let mut bytes = [0; 4];
        let mut parts = NFD.normalize_iter(capital.encode_utf8(&mut bytes).chars());
        // Beyond Latin and Greek a mark makes another letter (Й, が), Ё being the exception.
        let Some(base) = parts.next().filter(|&base| base < '\u{400}' || capital == 'Ё') else {
            return capital;
        };
        // One of several marks may make a letter of its own: Vietnamese Ậ is Â with a tone.
        let letters = if self.is_first { "" } else { self.letters() };
        let with = |mark| NFC.normalize_iter(format!("{base}{mark}").chars()).next();
        let mut marked = parts.take_while(|_| !letters.is_empty()).filter_map(with);
        marked.find(|&letter| letters.contains(letter)).unwrap_or(self.capital(base))
    }

    /// Upper case that never changes the number of letters, so that ß fills one tile.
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

    /// Whether `c` is a mark that stays with the letter before it and is no part of a key.
    pub fn is_accent(self, c: char) -> bool {
        if c < '\u{300}' {
            return false;
        }
        let is_mark = unicode_normalization::char::is_combining_mark(c);
        // Hebrew and Arabic are read without their vowel marks; Hindi and Thai are not.
        let is_optional = !self.is_first && is_right_to_left(c);
        (is_mark && (c < '\u{370}' || !c.is_alphabetic() || is_optional))
            || (is_optional && c == TATWEEL)
    }
}

/// The letters that version 1 records tell apart from their unaccented forms. This never changes.
fn first_letters(language: Language) -> &'static str {
    match language.code() {
        "es" | "gl" | "eu" => "Ñ",
        "ca" => "Ç",
        "de" => "ÄÖÜẞ",
        "sv" | "fi" => "ÅÄÖ",
        "da" | "no" | "nb" | "nn" => "ÆØÅ",
        "pl" => "ĄĆĘŁŃÓŚŹŻ",
        "ro" => "ĂÂÎȘȚ",
        "tr" => "ÇĞİÖŞÜ",
        _ => "",
    }
}

/// What a word or phrase may hold besides letters. Hangman shows these from the start.
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '-' | '\'') || is_joiner(c) || is_punctuation(c)
}

/// What a sentence adds to its words. Brackets and slashes are a textbook's notation instead.
pub(crate) fn is_punctuation(c: char) -> bool {
    matches!(c, '.' | ',' | ';' | ':' | '!' | '?' | '"')
        || (!c.is_ascii() && "¿¡…“”„«»،؛؟।。、，！？".contains(c))
}

/// What stands between two letters of one word: the dot of Catalan `l·l`, and Persian's half-space.
pub(crate) fn is_joiner(c: char) -> bool {
    matches!(c, '·' | '\u{200c}')
}

/// Whether `c` is Hebrew, Arabic or of a script that Unicode puts among those.
pub(crate) fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}')
}
