//! Evidence of a text's language: its script, its letters, and words that the bundled lists have.

use super::weights::language;
use letrado_languages::{Folder, cldr, everyday};
use letrado_rules::Language;
use std::{collections::HashMap, sync::LazyLock};

/// A writing system, identified only as precisely as is needed to tell two columns apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Script {
    Latin,
    /// The symbols of the International Phonetic Alphabet.
    Phonetic,
    Greek,
    Cyrillic,
    /// Chinese and Japanese.
    Han,
    Hangul,
    /// Any other script, identified by its block of Unicode.
    Block(u32),
}

impl Script {
    pub fn of(letter: char) -> Self {
        match letter {
            '\u{250}'..='\u{2bb}' | '\u{2c8}' | '\u{2cc}' | '\u{2d0}' => Self::Phonetic,
            ..'\u{370}' | '\u{1e00}'..='\u{1eff}' | 'ﬀ'..='ﬆ' => Self::Latin,
            '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => Self::Greek,
            '\u{400}'..='\u{52f}' => Self::Cyrillic,
            '\u{600}'..='\u{6ff}' => Self::Block(0x600),
            '\u{3005}'..='\u{9fff}' => Self::Han,
            '\u{ac00}'..='\u{d7af}' => Self::Hangul,
            _ => Self::Block(u32::from(letter) & !0x7f),
        }
    }

    /// The script of a text's last letter, since a label such as `n.` may come first.
    pub fn of_text(text: &str) -> Option<Self> {
        text.chars().rfind(|c| c.is_alphabetic()).map(Self::of)
    }
}

/// The languages that each common word is in.
static COMMON_WORDS: LazyLock<HashMap<String, Vec<Language>>> = LazyLock::new(|| {
    let mut languages: HashMap<String, Vec<Language>> = HashMap::new();
    for folder in Folder::all() {
        let listed = everyday(folder.language).unwrap_or_default().lines();
        let function_words = folder.grammar.iter().map(|grammar| &grammar.function_words);
        let small =
            function_words.chain([&folder.articles]).flat_map(|text| text.split_whitespace());
        for word in listed.chain(small) {
            languages.entry(word.to_lowercase()).or_default().push(folder.language);
        }
    }
    languages
});

/// The languages whose common words make up half of `text` or more.
pub fn knowing(text: &str) -> Vec<Language> {
    let text = text.to_lowercase();
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let found = words.clone().filter_map(|word| COMMON_WORDS.get(word));
    let mut languages: Vec<Language> = found.clone().flatten().copied().collect();
    languages.sort_unstable();
    languages.dedup();
    languages.retain(|lang| {
        found.clone().filter(|all| all.contains(lang)).count() * 2 >= words.clone().count()
    });
    languages
}

/// Whether `word` is an article in some language.
pub fn is_article(word: &str) -> bool {
    static ARTICLES: LazyLock<Vec<&str>> = LazyLock::new(|| {
        Folder::all().flat_map(|folder| folder.articles.split_whitespace()).collect()
    });
    ARTICLES.contains(&&*word.to_lowercase())
}

/// A language, with the letters that CLDR says its texts use.
#[derive(Clone, Copy)]
pub struct Letters {
    pub language: Language,
    letters: &'static str,
    has_common_words: bool,
}

impl Letters {
    /// `None` for a language that CLDR lacks.
    pub fn of(language: Language) -> Option<Self> {
        let letters = cldr::letters_in_use(language)?;
        Some(Self { language, letters, has_common_words: everyday(language).is_some() })
    }

    /// How much `text` looks like this language, from -1 to 1. `known` is what [`knowing`] gave.
    pub fn fit(self, text: &str, known: &[Language]) -> f32 {
        let mut letters = text.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase);
        if letters.clone().any(|letter| !self.uses(letter)) {
            -1.0
        } else if known.contains(&self.language) || letters.any(|letter| !letter.is_ascii()) {
            1.0
        } else if known.is_empty() {
            0.0
        } else if self.has_common_words || known.contains(&Language::ENGLISH) {
            language::COMMON_IN_ANOTHER
        } else {
            language::COMMON_IN_A_NEIGHBOUR
        }
    }

    /// Whether the language uses `letter`. Latin and Cyrillic are checked letter by letter, because
    /// languages use different parts of them. For any other script it is enough that the language
    /// uses the script.
    fn uses(self, letter: char) -> bool {
        match Script::of(letter) {
            Script::Latin if letter.is_ascii() => self.letters.contains('a'),
            Script::Latin | Script::Cyrillic => {
                self.letters.contains(letter) || !letter.is_lowercase()
            }
            script => self.letters.chars().any(|own| Script::of(own) == script),
        }
    }
}
