//! A language as data: which letters it tells apart, and how its keyboard is laid out.

use icu_normalizer::DecomposingNormalizerBorrowed;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, fmt, str::FromStr};

const NFD: DecomposingNormalizerBorrowed = DecomposingNormalizerBorrowed::new_nfd();

const QWERTY: [&str; 3] = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];

/// Keyboards by language. An accented letter that has a key is a letter of its own; any other
/// accent folds away. So Spanish tells Ñ from N, while its Á is A.
const KEYBOARDS: &[(&[&str], [&str; 3])] = &[
    (&["en", "pt", "it", "nl"], QWERTY),
    (&["es", "gl", "eu"], ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"]),
    (&["ca"], ["QWERTYUIOP", "ASDFGHJKLÇ", "ZXCVBNM"]),
    (&["fr"], ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"]),
    (&["de"], ["QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNMẞ"]),
    (&["sv", "fi"], ["QWERTYUIOPÅ", "ASDFGHJKLÖÄ", "ZXCVBNM"]),
    (&["da", "no", "nb", "nn"], ["QWERTYUIOPÅ", "ASDFGHJKLÆØ", "ZXCVBNM"]),
    (&["pl"], ["QWERTYUIOPĄĆĘ", "ASDFGHJKLŁŃÓ", "ZXCVBNMŚŹŻ"]),
    (&["ro"], ["QWERTYUIOPĂÎ", "ASDFGHJKLȘȚ", "ZXCVBNMÂ"]),
    (&["tr"], ["QWERTYUIOPĞÜ", "ASDFGHJKLŞİ", "ZXCVBNMÖÇ"]),
    (&["ru"], ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"]),
    (&["uk"], ["ЙЦУКЕНГШЩЗХЇ", "ФІВАПРОЛДЖЄ", "ҐЯЧСМИТЬБЮ"]),
    (&["el"], ["ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"]),
];

/// The longest row that letters missing from a keyboard are put in.
const EXTRA_ROW: usize = 12;

/// A language, named by its two- or three-letter code. Any code is welcome: one without data of
/// its own folds Latin and Greek accents and borrows a keyboard.
///
/// ```
/// # use letrado_rules::Language;
/// let spanish: Language = "es-MX".parse()?;
/// assert_eq!(spanish.fold('á'), Some('A'));
/// assert_eq!(spanish.fold('ñ'), Some('Ñ'));
/// assert_eq!(Language::PORTUGUESE.fold('ñ'), Some('N'));
/// # Ok::<(), letrado_rules::LanguageError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[serde(try_from = "String", into = "String")]
pub struct Language([u8; 3]);

/// The text is no language code.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("not a language code such as en, pt or es")]
#[non_exhaustive]
pub struct LanguageError;

impl Language {
    /// `en`
    pub const ENGLISH: Self = Self(*b"en\0");
    /// `pt`, as written in Brazil.
    pub const PORTUGUESE: Self = Self(*b"pt\0");

    /// The code, in lower case and without a region.
    pub fn code(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }

    /// The letter that `c` stands for in a key, or `None` if it is no letter.
    pub fn fold(self, c: char) -> Option<char> {
        if !c.is_alphabetic() || is_accent(c) || matches!(c, 'ª' | 'º' | 'ʼ') {
            return None;
        }
        let capital = self.capital(c);
        if capital.is_ascii() || self.has_letter(capital) {
            return Some(capital);
        }
        let base = NFD.normalize_iter(capital.encode_utf8(&mut [0; 4]).chars()).next();
        // Beyond Latin and Greek a mark makes another letter (Й, が), Ё being the exception.
        let folds = |base: &char| *base < '\u{400}' || capital == 'Ё';
        Some(base.filter(folds).map_or(capital, |base| self.capital(base)))
    }

    /// Upper case that never changes the number of letters, so that ß fills one tile.
    pub(crate) fn capital(self, c: char) -> char {
        match c {
            'i' if self.code() == "tr" => 'İ',
            'ß' => 'ẞ',
            _ if c.is_ascii() => c.to_ascii_uppercase(),
            _ => {
                let mut upper = c.to_uppercase();
                upper.next().filter(|_| upper.next().is_none()).unwrap_or(c)
            }
        }
    }

    /// Rows of keys that can type all of `letters`: the language's own keyboard or, when that
    /// types few of them, the keyboard that types most; then rows for the letters still missing.
    pub(crate) fn keyboard(self, letters: &BTreeSet<char>) -> Vec<String> {
        let typed = |rows: &[&str; 3]| letters.iter().filter(|&&c| has_key(rows, c)).count();
        let own = self.rows().unwrap_or(&QWERTY);
        let rows = if typed(own) * 2 >= letters.len() {
            Some(own)
        } else {
            let others = KEYBOARDS.iter().rev().map(|(_, rows)| rows);
            others.max_by_key(|rows| typed(rows)).filter(|rows| typed(rows) > 0)
        };
        let missing: Vec<char> =
            letters.iter().copied().filter(|&c| !rows.is_some_and(|r| has_key(r, c))).collect();
        let row_length = missing.len().div_ceil(missing.len().div_ceil(EXTRA_ROW).max(1));
        let extra = missing.chunks(row_length.max(1)).map(String::from_iter);
        extra.chain(rows.into_iter().flatten().map(|&row| row.to_owned())).collect()
    }

    /// Whether the language's own keyboard has this capital.
    pub(crate) fn has_letter(self, letter: char) -> bool {
        self.rows().is_some_and(|rows| has_key(rows, letter))
    }

    fn rows(self) -> Option<&'static [&'static str; 3]> {
        let code = self.code();
        KEYBOARDS.iter().find(|(codes, _)| codes.contains(&code)).map(|(_, rows)| rows)
    }
}

fn has_key(rows: &[&str; 3], letter: char) -> bool {
    rows.iter().any(|row| row.contains(letter))
}

/// A combining mark that stays with the letter before it and is no part of a key.
pub(crate) fn is_accent(c: char) -> bool {
    unicode_normalization::char::is_combining_mark(c) && (c < '\u{370}' || !c.is_alphabetic())
}

impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(tag: &str) -> Result<Self, LanguageError> {
        let code = tag.split(['-', '_']).next().unwrap_or(tag);
        if !(2..=3).contains(&code.len()) || !code.bytes().all(|b| b.is_ascii_alphabetic()) {
            return Err(LanguageError);
        }
        let mut bytes = [0; 3];
        bytes[..code.len()].copy_from_slice(code.as_bytes());
        bytes.make_ascii_lowercase();
        Ok(Self(bytes))
    }
}

impl TryFrom<String> for Language {
    type Error = LanguageError;

    fn try_from(tag: String) -> Result<Self, LanguageError> {
        tag.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.code().to_owned()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}
