//! Composes a language's four lists from its source words and its verdicts.

use super::{frequency::Frequencies, verdicts::Verdicts};
use anyhow::{Result, ensure};
use letrado_rules::{Language, Word};
use std::collections::{BTreeMap, HashSet};

/// The letters in an answer or a guess.
pub const GUESS_SIZE: usize = 5;
/// The fewest characters in a Hangman secret.
const SHORTEST_SECRET: usize = 3;

/// What a language's packages offer. Spellings may repeat and need not be fit for a list.
#[derive(Default)]
pub struct Source {
    /// Candidates for the full list.
    pub headwords: Vec<String>,
    /// Candidates for the accepted list.
    pub forms: Vec<String>,
    /// What a verdict may keep.
    pub known: HashSet<String>,
}

/// Each list's name and lines.
pub type Lists = [(&'static str, Vec<String>); 4];

/// One spelling a key, in the order of the keys.
type ByKey = BTreeMap<String, String>;

pub fn compose(
    source: &Source,
    verdicts: &Verdicts,
    frequencies: &Frequencies,
    language: Language,
) -> Result<Lists> {
    let mut faults = Vec::new();
    let mut vet =
        |name, words, fits| vetted(name, words, fits, source, verdicts, language, &mut faults);
    let answers = vet("answers.tsv", &verdicts.answers, (is_guess, "five plain letters"));
    let everyday =
        vet("everyday.tsv", &verdicts.everyday, (is_secret, "three or more of A-Z and hyphen"));
    ensure!(faults.is_empty(), "some kept words cannot be used:\n{}", faults.join("\n"));

    let guesses = source.forms.iter().chain(&verdicts.extra).chain(verdicts.kept());
    let mut accepted = Vec::new();
    for (key, spelling) in commonest(guesses, is_guess, frequencies, language) {
        let own = answers.get(&key).filter(|&own| *own != spelling).cloned();
        accepted.push(spelling);
        accepted.extend(own);
    }

    let secrets = source.headwords.iter().filter(|word| has_vowel(word) && !verdicts.taints(word));
    let mut full = commonest(secrets, is_secret, frequencies, language);
    // A kept word has been read, so it outranks a commoner spelling and the compound rule.
    full.extend(everyday.clone());
    full.extend(answers.clone());

    let lines = |list: ByKey| list.into_values().collect();
    Ok([
        ("answers", lines(answers)),
        ("accepted", accepted),
        ("everyday", lines(everyday)),
        ("full", lines(full)),
    ])
}

/// The kept words of one file. All faults are gathered, so that one edit can mend them.
fn vetted(
    file: &str,
    kept: &[String],
    (fits, shape): (fn(&str) -> bool, &str),
    source: &Source,
    verdicts: &Verdicts,
    language: Language,
    faults: &mut Vec<String>,
) -> ByKey {
    let mut list = ByKey::new();
    for spelling in kept {
        let mut fault = |problem: &str| faults.push(format!("{file}: {spelling} {problem}"));
        if verdicts.blocked.contains(&spelling.to_lowercase()) {
            fault("is in blocked.txt");
        }
        // WordNet writes `T-shirt` but `u-turn`.
        let known =
            source.known.contains(spelling) || source.known.contains(&spelling.to_lowercase());
        if !known && !verdicts.extra.contains(spelling) {
            fault("is in no source; if it is a word, add it to extra.txt");
        }
        match Word::new(spelling, language).map(|word| key(&word)) {
            Ok(key) if fits(&key) => {
                if let Some(other) = list.insert(key, spelling.clone()) {
                    fault(&format!("shares its key with {other}"));
                }
            }
            _ => fault(&format!("is not {shape}")),
        }
    }
    list
}

/// The commonest lower-case spelling of each key that `fits`. A tie goes to the first in byte
/// order, which favours the unaccented and makes the order of `spellings` irrelevant.
fn commonest<'a>(
    spellings: impl Iterator<Item = &'a String>,
    fits: fn(&str) -> bool,
    frequencies: &Frequencies,
    language: Language,
) -> ByKey {
    let mut ranked: Vec<(String, usize, String)> = spellings
        .filter(|spelling| !spelling.contains(char::is_uppercase))
        .filter_map(|spelling| Word::new(spelling, language).ok())
        .map(|word| (key(&word), frequencies.rarity(word.spelling()), word.spelling().to_owned()))
        .filter(|(key, ..)| fits(key))
        .collect();
    ranked.sort_unstable();
    ranked.dedup_by(|later, first| later.0 == first.0);
    ranked.into_iter().map(|(key, _, spelling)| (key, spelling)).collect()
}

fn key(word: &Word) -> String {
    word.key().iter().collect()
}

fn is_guess(key: &str) -> bool {
    key.len() == GUESS_SIZE && is_letters(key)
}

/// A hyphen at either end would make it an affix.
fn is_secret(key: &str) -> bool {
    key.len() >= SHORTEST_SECRET && key.split('-').all(is_letters)
}

fn is_letters(key: &str) -> bool {
    !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// False for `kbps`, `hhd` and the other abbreviations that dictionaries file among words.
pub fn has_vowel(spelling: &str) -> bool {
    spelling.chars().filter_map(|c| Language::ENGLISH.fold(c)).any(|c| "AEIOUY".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lists made from `words`, which are given commonest first.
    fn lists(words: &str, answers: &str, blocked: &str) -> Result<[String; 4]> {
        let owned = |text: &str| text.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
        let known = owned(words).into_iter().collect();
        let source = Source { headwords: owned(words), forms: owned(words), known };
        let blocked = owned(blocked).into_iter().collect();
        let verdicts = Verdicts { answers: owned(answers), blocked, ..Verdicts::default() };
        let frequencies = Frequencies::ranking(&words.split(' ').collect::<Vec<_>>());
        let lists = compose(&source, &verdicts, &frequencies, Language::PORTUGUESE)?;
        Ok(lists.map(|(_, lines)| lines.join(" ")))
    }

    #[test]
    fn an_answer_follows_the_commonest_spelling_of_its_key() -> Result<()> {
        let [_, accepted, _, full] =
            lists("zebra sabia sábia sabiá força forca ácido", "sabiá zebra", "")?;
        assert_eq!(accepted, "ácido força sabia sabiá zebra");
        assert_eq!(full, "ácido força sabiá zebra");
        Ok(())
    }

    #[test]
    fn a_blocked_word_is_a_guess_but_no_secret() -> Result<()> {
        let [_, accepted, _, full] =
            lists("burro pai-burro Bruno oxi- pé d'água kbps bem-te-vi", "", "burro")?;
        assert_eq!((&*accepted, &*full), ("burro", "bem-te-vi"));
        Ok(())
    }

    #[test]
    fn every_fault_of_the_kept_words_is_named() {
        let result = lists("burro força forca sol", "burro força forca xyzzy sol", "burro");
        let message = result.err().map(|error| error.to_string()).unwrap_or_default();
        for fault in [
            "burro is in blocked",
            "forca shares its key with força",
            "xyzzy is in no",
            "sol is not",
        ] {
            assert!(message.contains(fault), "{message}");
        }
    }
}
