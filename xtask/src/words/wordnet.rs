//! Reads WordNet's words, their senses and its lists of irregular inflections.

use anyhow::{Context, Result};
use std::{collections::HashMap, path::Path};
use xshell::Shell;

/// The usage domains that mark a sense as offensive.
const OFFENSIVE: [&str; 3] = ["obscenity", "ethnic_slur", "disparagement"];

/// A part of speech.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

impl Part {
    pub const ALL: [Self; 4] = [Self::Noun, Self::Verb, Self::Adjective, Self::Adverb];

    /// As in the names of WordNet's files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Noun => "noun",
            Self::Verb => "verb",
            Self::Adjective => "adj",
            Self::Adverb => "adv",
        }
    }

    /// The digit after the `%` of a sense key. Adjectives have two.
    fn of_key(key: &str) -> Option<Self> {
        match key.chars().next()? {
            '1' => Some(Self::Noun),
            '2' => Some(Self::Verb),
            '3' | '5' => Some(Self::Adjective),
            '4' => Some(Self::Adverb),
            _ => None,
        }
    }
}

/// One sense of one word.
pub struct Sense {
    /// The word as this sense writes it, with any capitals.
    pub spellings: Vec<String>,
    /// The definition, then any examples.
    pub gloss: String,
    /// How often WordNet's tagged texts use the word in this sense.
    pub count: u32,
    /// It is one particular person, place or thing.
    pub instance: bool,
    pub offensive: bool,
}

/// Both maps are keyed by lower-case words.
#[derive(Default)]
pub struct WordNet {
    senses: HashMap<(String, Part), Vec<Sense>>,
    bases: HashMap<(String, Part), Vec<String>>,
}

impl WordNet {
    pub fn read(shell: &Shell, package: &Path) -> Result<Self> {
        let folder = package.join("usr/share/wordnet");
        Self::parse(|name| Ok(shell.read_file(folder.join(name))?))
    }

    /// Builds it from the text of each `file` that it names.
    pub fn parse(file: impl Fn(&str) -> Result<String>) -> Result<Self> {
        let bad = |line: &str| format!("bad WordNet line: {line}");
        let mut wordnet = Self::default();
        // Usage domains are nouns, which are read first.
        let mut offensive = Vec::new();
        for part in Part::ALL {
            let data = file(&format!("data.{}", part.name()))?;
            let mut synsets = HashMap::new();
            for line in entries(&data) {
                let synset = Synset::parse(line).with_context(|| bad(line))?;
                if part == Part::Noun && synset.words.iter().any(|word| OFFENSIVE.contains(word)) {
                    offensive.push(synset.offset.to_owned());
                }
                synsets.insert(synset.offset, synset);
            }
            // An index line is the word, some counts and symbols, and its synsets in sense order.
            for line in entries(&file(&format!("index.{}", part.name()))?) {
                let (word, rest) = line.split_once(' ').with_context(|| bad(line))?;
                let senses = rest.split(' ').filter_map(|field| synsets.get(field));
                let senses = senses.map(|synset| synset.sense(word, &offensive)).collect();
                wordnet.senses.insert((word.to_owned(), part), senses);
            }
            for line in entries(&file(&format!("{}.exc", part.name()))?) {
                let (form, bases) = line.split_once(' ').with_context(|| bad(line))?;
                let known = wordnet.bases.entry((form.to_owned(), part)).or_default();
                known.extend(bases.split_whitespace().map(str::to_owned));
            }
        }
        for line in entries(&file("cntlist.rev")?) {
            wordnet.count(line).with_context(|| bad(line))?;
        }
        Ok(wordnet)
    }

    /// A line is `word%key number count`. Some name a sense that WordNet has since dropped.
    fn count(&mut self, line: &str) -> Option<()> {
        let (word, rest) = line.split_once('%')?;
        let mut fields = rest.split(' ');
        let part = Part::of_key(fields.next()?)?;
        let number: usize = fields.next()?.parse().ok()?;
        let count = fields.next()?.parse().ok()?;
        let senses = self.senses.get_mut(&(word.to_owned(), part));
        if let Some(sense) = senses.and_then(|senses| senses.get_mut(number.checked_sub(1)?)) {
            sense.count = sense.count.max(count);
        }
        Some(())
    }

    /// Every word, with the capitals of names and of `T-shirt`. Words repeat.
    pub fn spellings(&self) -> impl Iterator<Item = &String> {
        self.senses.values().flatten().flat_map(|sense| &sense.spellings)
    }

    /// In the order of their sense numbers, which start at 1.
    pub fn senses(&self, word: &str, part: Part) -> &[Sense] {
        self.senses.get(&(word.to_lowercase(), part)).map_or(&[], Vec::as_slice)
    }

    /// The words that `form` is an irregular inflection of.
    pub fn bases(&self, form: &str, part: Part) -> &[String] {
        self.bases.get(&(form.to_lowercase(), part)).map_or(&[], Vec::as_slice)
    }
}

/// The indented lines are the licence.
fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.starts_with(' '))
}

/// A line of a data file: the words that share a sense.
struct Synset<'a> {
    offset: &'a str,
    words: Vec<&'a str>,
    /// Each one's symbol and the offset of its target.
    pointers: Vec<(&'a str, &'a str)>,
    gloss: &'a str,
}

impl<'a> Synset<'a> {
    /// `offset file type count word id … count symbol offset type words … | gloss`, with the first
    /// count in hexadecimal. An adjective may carry its position, as in `galore(ip)`.
    fn parse(line: &'a str) -> Option<Self> {
        let (head, gloss) = line.split_once(" | ")?;
        let fields: Vec<&str> = head.split(' ').collect();
        let count = usize::from_str_radix(fields.get(3)?, 16).ok()?;
        let (words, rest) = fields[4..].split_at_checked(2 * count)?;
        let words = words.iter().step_by(2).filter_map(|word| word.split('(').next()).collect();
        let (count, rest) = rest.split_first()?;
        let pointers = rest.as_chunks().0.iter().take(count.parse().ok()?);
        let pointers = pointers.map(|&[symbol, target, _, _]| (symbol, target)).collect();
        Some(Self { offset: fields[0], words, pointers, gloss: gloss.trim() })
    }

    fn sense(&self, word: &str, offensive: &[String]) -> Sense {
        let spellings = self.words.iter().filter(|spelling| spelling.eq_ignore_ascii_case(word));
        let mut usages = self.pointers.iter().filter(|(symbol, _)| *symbol == ";u");
        Sense {
            spellings: spellings.map(|&spelling| spelling.to_owned()).collect(),
            gloss: self.gloss.to_owned(),
            count: 0,
            instance: self.pointers.iter().any(|(symbol, _)| *symbol == "@i"),
            offensive: usages.any(|(_, domain)| offensive.iter().any(|offset| offset == domain)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_synset_gives_its_words_without_markers() {
        let line = "00014358 00 s 02 abounding 0 galore(ip) 0 001 & 00013887 a 0000 | plentiful";
        let parsed = Synset::parse(line).map(|synset| (synset.words, synset.pointers));
        assert_eq!(parsed, Some((vec!["abounding", "galore"], vec![("&", "00013887")])));
    }
}
