//! A list of words, kept as the text that it came in.

use crate::{Language, Mode, Word, alphabet::Alphabet, is_separator, random::Random, sorted};
use std::{borrow::Cow, collections::BTreeMap};

/// In a list of more bytes than this, [`WordList::find`] tries a binary search first.
const LONG: usize = 10_000;

/// Words of one language, one tidy spelling a line. Nothing is parsed or indexed up front, so a
/// quarter of a million words cost nothing until they are used.
#[derive(Debug, Clone)]
pub struct WordList {
    pub(crate) alphabet: Alphabet,
    text: Cow<'static, str>,
    /// Whether articles are removed from the words as they are read.
    is_for_a_grid: bool,
}

impl WordList {
    /// Wraps lines that are each a [`Word::spelling`]. Any other line is never played.
    pub fn new(text: impl Into<Cow<'static, str>>, language: Language) -> Self {
        Self { alphabet: Alphabet::of(language), text: text.into(), is_for_a_grid: false }
    }

    /// A list of the words in `text`, read in the same way as this one.
    pub(crate) fn with_text(&self, text: String) -> Self {
        Self { text: text.into(), ..*self }
    }

    /// A copy of this list that reads its words in `alphabet`.
    pub(crate) fn read_in(&self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self.clone() }
    }

    /// This list as `mode` plays it. A grid leaves articles off, and Hangman keeps them.
    pub(crate) fn for_mode(&self, mode: Mode) -> Cow<'_, Self> {
        match mode == Mode::Hangman || self.alphabet.traits.articles.is_empty() {
            true => Cow::Borrowed(self),
            false => Cow::Owned(Self { is_for_a_grid: true, ..self.clone() }),
        }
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

    /// Splits the list into groups. `class` maps a word's size to the number of its group.
    pub fn grouped(&self, class: impl Fn(usize) -> usize) -> BTreeMap<usize, Self> {
        let mut groups: BTreeMap<usize, Self> = BTreeMap::new();
        for line in self.text.lines().filter(|line| !line.is_empty()) {
            let group = groups.entry(class(self.size_of(line)));
            let text = group.or_insert_with(|| self.with_text(String::new())).text.to_mut();
            text.push_str(line);
            text.push('\n');
        }
        groups
    }

    /// The first word with this key. In a long list that is not sorted by key, the result may be a
    /// later word with the same key.
    pub fn find(&self, key: &[char]) -> Option<Word> {
        let bisected = (self.text.len() > LONG).then(|| self.bisect(key)).flatten();
        bisected.or_else(|| self.matching(key.len(), |place, letter| letter == key[place]).next())
    }

    /// A binary search, which may miss the word unless the lines are sorted by key, as a
    /// dictionary's are.
    fn bisect(&self, key: &[char]) -> Option<Word> {
        let line_at = |at: usize| {
            let start = self.text.as_bytes()[..at].iter().rposition(|&byte| byte == b'\n');
            self.text[start.map_or(0, |end| end + 1)..].lines().next().unwrap_or_default()
        };
        let (mut low, mut high) = (0, self.text.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.alphabet.key_of(line_at(middle)).lt(key.iter().copied()) {
                true => low = middle + 1,
                false => high = middle,
            }
        }
        self.word(line_at(low)).filter(|word| word.key() == key)
    }

    /// The words of one size for which `fits` accepts each place and character of the key. Other
    /// lines are ruled out without building a [`Word`], which is many times as fast.
    pub fn matching(
        &self,
        size: usize,
        fits: impl Fn(usize, char) -> bool,
    ) -> impl Iterator<Item = Word> {
        let matches = move |line: &&str| {
            let line = self.played_part(line);
            let mut key = self.alphabet.key_of(line);
            line.len() >= size
                && (line.len() == size || !line.is_ascii())
                && (0..size).all(|place| key.next().is_some_and(|c| fits(place, c)))
                && key.next().is_none()
        };
        self.text.lines().filter(matches).filter_map(|line| self.word(line))
    }

    /// The letters that the keys of the list's words use.
    pub(crate) fn letters(&self) -> Vec<char> {
        let chars = sorted::distinct(self.text.chars());
        let keys = chars.iter().flat_map(|&c| self.alphabet.key_of_char(c)).flatten();
        sorted::distinct(keys.filter(|&c| !is_separator(c)))
    }

    /// Picks one of the words that `suits` accepts, each equally likely.
    pub(crate) fn pick(&self, random: &mut Random, suits: impl Fn(&Word) -> bool) -> Option<Word> {
        // Pick random bytes until one starts a line. Every line has exactly one first byte, so this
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

    fn played_part<'a>(&self, line: &'a str) -> &'a str {
        let split = self.is_for_a_grid.then(|| self.alphabet.split_article(line));
        split.flatten().map_or(line, |(_, noun)| noun)
    }

    fn size_of(&self, line: &str) -> usize {
        let line = self.played_part(line);
        if line.is_ascii() { line.len() } else { self.alphabet.key_of(line).count() }
    }

    fn word(&self, line: &str) -> Option<Word> {
        let word = Word::read(line, self.alphabet).ok()?;
        Some(if self.is_for_a_grid { word.without_article() } else { word })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bisecting_finds_the_first_of_each_key_and_nothing_else() {
        let list = WordList::new("ábaco\navó\navô\nboi\nçá\nzé", Language::PORTUGUESE);
        let found = ["ABACO", "AVO", "BOI", "CA", "ZE", "A", "BO", "ZZ"].map(|key| {
            list.bisect(&Vec::from_iter(key.chars()))
                .map(|word| word.spelling().to_owned())
                .unwrap_or_default()
        });
        assert_eq!(found, ["ábaco", "avó", "boi", "çá", "zé", "", "", ""]);
    }
}
