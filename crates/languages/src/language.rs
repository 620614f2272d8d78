//! A language, by its code.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A language, named by its two- or three-letter code. Any code is accepted. A language has the
/// letters that CLDR gives it, and if CLDR lacks it, accents on Latin and Greek letters are
/// ignored.
///
/// ```
/// # use letrado_languages::Language;
/// assert_eq!("pt-BR".parse(), Ok(Language::PORTUGUESE));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[serde(try_from = "String", into = "String")]
pub struct Language([u8; 3]);

/// The text is not a language code.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("not a language code such as en, pt or es")]
pub struct LanguageError;

impl Language {
    /// English, whose code is `en`.
    pub const ENGLISH: Self = Self(*b"en\0");
    /// Portuguese as it is written in Brazil, whose code is `pt`.
    pub const PORTUGUESE: Self = Self(*b"pt\0");

    /// The code, in lower case and without a region.
    pub fn code(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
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
