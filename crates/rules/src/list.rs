//! A list of words, kept as the text that it came in.

use crate::{Language, Word, random::Random, word::key_of};
use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

/// Words of one language, one tidy spelling a line. Nothing is parsed or indexed up front, so a
/// quarter of a million words cost nothing until they are used.
#[derive(Debug, Clone)]
pub struct WordList {
    language: Language,
    text: Cow<'static, str>,
}

impl WordList {
    /// Wraps lines that are each a [`Word::spelling`]. Any other line is never played.
    pub fn new(text: impl Into<Cow<'static, str>>, language: Language) -> Self {
        Self { language, text: text.into() }
    }

    /// The lines, as given.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Every word, in the list's order.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.text.lines().filter_map(|line| self.word(line))
    }

    /// The words of one [`Word::size`].
    pub fn of_size(&self, size: usize) -> impl Iterator<Item = Word> {
        let fits = move |line: &&str| self.size_of(line) == size;
        self.text.lines().filter(fits).filter_map(|line| self.word(line))
    }

    /// The list split by `class` of each word's size.
    pub fn grouped(&self, class: impl Fn(usize) -> usize) -> BTreeMap<usize, Self> {
        let mut groups: BTreeMap<usize, Self> = BTreeMap::new();
        for line in self.text.lines().filter(|line| !line.is_empty()) {
            let group = groups.entry(class(self.size_of(line)));
            let text = group.or_insert_with(|| Self::new("", self.language)).text.to_mut();
            text.push_str(line);
            text.push('\n');
        }
        groups
    }

    /// The first word with this key.
    pub fn find(&self, key: &[char]) -> Option<Word> {
        let same = |line: &&str| key_of(line, self.language).eq(key.iter().copied());
        self.text.lines().find(same).and_then(|line| self.word(line))
    }

    /// The letters that its keys use.
    pub(crate) fn letters(&self) -> BTreeSet<char> {
        let mut chars = BTreeSet::new();
        chars.extend(self.text.chars());
        let mut letters = BTreeSet::new();
        letters.extend(chars.iter().filter_map(|&c| self.language.fold(c)));
        letters
    }

    /// One of the words that `suits`, each equally likely.
    pub(crate) fn pick(&self, random: &mut Random, suits: impl Fn(&Word) -> bool) -> Option<Word> {
        // Every line has exactly one first byte, so a dart that counts only when it lands on one
        // is fair to short and long words alike, and reads a few pages instead of megabytes.
        let bytes = self.text.as_bytes();
        for _ in 0..bytes.len().min(4096) {
            let at = random.below(bytes.len());
            if at == 0 || bytes[at - 1] == b'\n' {
                let word = self.text[at..].lines().next().and_then(|line| self.word(line));
                if let Some(word) = word.filter(&suits) {
                    return Some(word);
                }
            }
        }
        let count = self.words().filter(&suits).count();
        self.words().filter(&suits).nth(random.below(count))
    }

    fn size_of(&self, line: &str) -> usize {
        if line.is_ascii() { line.len() } else { key_of(line, self.language).count() }
    }

    fn word(&self, line: &str) -> Option<Word> {
        Word::new(line, self.language).ok()
    }
}
