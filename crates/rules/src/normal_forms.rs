//! Unicode's normal forms, in which an accent is either part of its letter or follows it.
//!
//! The page's first game asks the browser for them, and so downloads no tables. The answers are the
//! same, since Unicode never changes the normal forms of a character that it has assigned.

pub(crate) use source::{composed, decomposed};

#[cfg(not(all(feature = "browser", target_family = "wasm")))]
mod source {
    use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};

    const NFC: ComposingNormalizerBorrowed = ComposingNormalizerBorrowed::new_nfc();
    const NFD: DecomposingNormalizerBorrowed = DecomposingNormalizerBorrowed::new_nfd();

    pub fn composed(text: &str) -> impl Iterator<Item = char> {
        NFC.normalize_iter(text.chars())
    }

    pub fn decomposed(text: &str) -> impl Iterator<Item = char> {
        NFD.normalize_iter(text.chars())
    }
}

#[cfg(all(feature = "browser", target_family = "wasm"))]
mod source {
    use crate::sorted;
    use std::cell::RefCell;
    use wasm_bindgen::prelude::wasm_bindgen;

    /// Text whose characters all come before this one is composed already.
    const FIRST_MARK: char = '\u{300}';

    /// The most bytes in one character, or in a Latin or Greek letter and its accent.
    const ONE_LETTER: usize = 4;

    /// Texts of one letter, each with its normal form.
    type Answers = RefCell<Vec<(String, Vec<char>)>>;

    thread_local! {
        static COMPOSED: Answers = const { RefCell::new(Vec::new()) };
        static DECOMPOSED: Answers = const { RefCell::new(Vec::new()) };
    }

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = ["String", "prototype", "normalize"], js_name = call)]
        fn normalize(text: &str, form: &str) -> String;
    }

    pub fn composed(text: &str) -> impl Iterator<Item = char> {
        match text.chars().all(|c| c < FIRST_MARK) {
            true => Vec::from_iter(text.chars()).into_iter(),
            false => COMPOSED.with(|answers| ask(text, "NFC", answers)).into_iter(),
        }
    }

    pub fn decomposed(text: &str) -> impl Iterator<Item = char> {
        DECOMPOSED.with(|answers| ask(text, "NFD", answers)).into_iter()
    }

    /// A call to the browser is slow, and a word list asks about the same few letters many
    /// thousands of times, so the answers about single letters are kept.
    fn ask(text: &str, form: &str, answers: &Answers) -> Vec<char> {
        let ask_browser = || normalize(text, form).chars().collect();
        if text.len() > ONE_LETTER {
            return ask_browser();
        }
        let mut answers = answers.borrow_mut();
        let answer = sorted::entry(&mut answers, text.to_owned());
        if answer.is_empty() {
            *answer = ask_browser();
        }
        answer.clone()
    }
}
