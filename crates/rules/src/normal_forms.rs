//! Unicode's normal forms, in which an accent is either part of its letter or follows it.
//!
//! The page's first game asks the browser for them, and so downloads no tables. The answers are the
//! same, since Unicode never changes the normal forms of a character that it has assigned.

pub(crate) use source::{composed, parts, with_mark};

#[cfg(not(all(feature = "browser", target_family = "wasm")))]
mod source {
    use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
    use std::iter;

    const NFC: ComposingNormalizerBorrowed = ComposingNormalizerBorrowed::new_nfc();
    const NFD: DecomposingNormalizerBorrowed = DecomposingNormalizerBorrowed::new_nfd();

    /// `text` with its accents joined to their letters.
    pub fn composed(text: &str) -> impl Iterator<Item = char> {
        NFC.normalize_iter(text.chars())
    }

    /// The base of `letter`, and then its marks.
    pub fn parts(letter: char) -> impl Iterator<Item = char> {
        NFD.normalize_iter(iter::once(letter))
    }

    /// The one character that `base` and `mark` make, or else `base`.
    pub fn with_mark(base: char, mark: char) -> char {
        composed(&String::from_iter([base, mark])).next().unwrap_or(base)
    }
}

/// The same functions, answered by the browser. A call to it is slow, and a word list asks about
/// the same few letters many thousands of times, so the answers about single letters are kept.
#[cfg(all(feature = "browser", target_family = "wasm"))]
mod source {
    use crate::sorted;
    use std::{array, cell::RefCell};
    use wasm_bindgen::prelude::wasm_bindgen;

    /// Text whose characters all come before this one is composed already.
    const FIRST_MARK: char = '\u{300}';

    /// No character has more than four parts.
    type Parts = [Option<char>; 4];
    type Answers<Question, Answer> = RefCell<Vec<(Question, Option<Answer>)>>;

    thread_local! {
        static PARTS: Answers<char, Parts> = const { RefCell::new(Vec::new()) };
        static MARKED: Answers<(char, char), char> = const { RefCell::new(Vec::new()) };
    }

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = ["String", "prototype", "normalize"], js_name = call)]
        fn normalize(text: &str, form: &str) -> String;
    }

    pub fn composed(text: &str) -> impl Iterator<Item = char> {
        let chars = match text.chars().all(|c| c < FIRST_MARK) {
            true => Vec::from_iter(text.chars()),
            false => Vec::from_iter(normalize(text, "NFC").chars()),
        };
        chars.into_iter()
    }

    pub fn parts(letter: char) -> impl Iterator<Item = char> {
        let ask = || {
            let parts = normalize(&String::from(letter), "NFD");
            array::from_fn(|place| parts.chars().nth(place))
        };
        let parts =
            PARTS.with_borrow_mut(|known| *sorted::entry(known, letter).get_or_insert_with(ask));
        parts.into_iter().flatten()
    }

    pub fn with_mark(base: char, mark: char) -> char {
        let ask = || composed(&String::from_iter([base, mark])).next().unwrap_or(base);
        MARKED.with_borrow_mut(|known| *sorted::entry(known, (base, mark)).get_or_insert_with(ask))
    }
}
