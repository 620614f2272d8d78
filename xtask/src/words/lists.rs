//! Composes a language's lists from its source words and its verdicts.

use super::{frequency::Frequencies, verdicts::Verdicts};
use anyhow::{Result, ensure};
use letrado_rules::{Game, Language, List, Mode, Setup, Shelf, Word};
use std::collections::{BTreeMap, HashSet};

/// The fewest characters in a Hangman secret.
const SHORTEST_SECRET: usize = 3;

/// The words that a language's packages offer. Spellings may repeat, and may be unfit for any list.
#[derive(Default)]
pub struct Source {
    /// Candidates for the full list.
    pub headwords: Vec<String>,
    /// Candidates for the accepted list.
    pub forms: Vec<String>,
    /// The spellings that the packages vouch for. A kept word must be here or in `extra.txt`.
    pub known: HashSet<String>,
}

/// Each list, and its lines.
pub type Lists = BTreeMap<List, Vec<String>>;

/// One spelling for each key, in the order of the keys.
type ByKey = BTreeMap<String, String>;

pub fn compose(
    source: &Source,
    verdicts: &Verdicts,
    frequencies: &Frequencies,
    language: Language,
) -> Result<Lists> {
    let letters = letters_of(verdicts, language);
    let is_letters = |key: &str| !key.is_empty() && key.chars().all(|c| letters.contains(&c));
    let is_guess = |key: &str, size| key.chars().count() == size && is_letters(key);
    let is_answer = |key: &str| is_guess(key, Setup::USUAL_SIZE);
    // A hyphen may only join letters: an entry that starts or ends with one is an affix, not a
    // word.
    let is_secret =
        |key: &str| key.chars().count() >= SHORTEST_SECRET && key.split('-').all(is_letters);

    let mut faults = Vec::new();
    let mut vet =
        |name, words, fits| vetted(name, words, fits, source, verdicts, language, &mut faults);
    let answers = vet("answers.tsv", &verdicts.answers, (&is_answer, "five plain letters"));
    let everyday =
        vet("everyday.tsv", &verdicts.everyday, (&is_secret, "three or more letters and hyphens"));
    ensure!(faults.is_empty(), "some kept words cannot be used:\n{}", faults.join("\n"));

    let mut lists = Lists::new();
    let guesses = source.forms.iter().chain(&verdicts.extra).chain(verdicts.kept());
    let guesses = commonest(guesses, &is_letters, frequencies, language);
    for (key, spelling) in guesses {
        let Some(list) = List::accepted(key.chars().count()) else { continue };
        let own = answers.get(&key).filter(|&own| *own != spelling).cloned();
        lists.entry(list).or_default().extend([spelling].into_iter().chain(own));
    }

    let secrets = source.headwords.iter().filter(|word| has_vowel(word) && !verdicts.taints(word));
    let mut full = commonest(secrets, &is_secret, frequencies, language);
    // A kept word has its own verdict, so it replaces a commoner spelling of its key, and stays
    // even if it is a compound that holds a blocked word.
    full.extend(everyday.clone());
    full.extend(answers.clone());

    for (list, words) in [(List::Answers, answers), (List::Everyday, everyday), (List::Full, full)]
    {
        lists.insert(list, words.into_values().collect());
    }
    Ok(lists)
}

/// The letters on the keyboard of a game in this language: A to Z, and the language's own letters.
fn letters_of(verdicts: &Verdicts, language: Language) -> HashSet<char> {
    let sample = verdicts.kept().find_map(|spelling| Word::new(spelling, language).ok());
    let game =
        sample.and_then(|word| Game::new(Setup::new(Mode::Hangman, language), vec![word]).ok());
    let rows = game.map(|game| game.view(&Shelf::new(language)).keyboard);
    rows.unwrap_or_default().concat().chars().collect()
}

/// Checks the kept words of one verdict file, and returns them by key. Every fault is added to
/// `faults`, so that they can all be mended in one edit.
fn vetted(
    file: &str,
    kept: &[String],
    (fits, shape): (&dyn Fn(&str) -> bool, &str),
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
/// order, which favours the unaccented spelling and makes the order of `spellings` irrelevant.
fn commonest<'a>(
    spellings: impl Iterator<Item = &'a String>,
    fits: &dyn Fn(&str) -> bool,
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

/// Whether `spelling` has a vowel, unlike `kbps`, `hhd` and other abbreviations that dictionaries
/// list among words. Any letter outside A to Z counts as a possible vowel.
pub fn has_vowel(spelling: &str) -> bool {
    let mut letters = spelling.chars().filter_map(|c| letrado_rules::fold(c, Language::ENGLISH));
    letters.any(|c| "AEIOUY".contains(c) || !c.is_ascii())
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
        let lines = |list| lists.get(&list).map(|lines| lines.join(" ")).unwrap_or_default();
        Ok([List::Accepted6, List::Accepted, List::Everyday, List::Full].map(lines))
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
        let [six, five, _, full] = lists(
            "burro burros pai-burro Bruno oxi- pé d'água kbps bem-te-vi zebra",
            "zebra",
            "burro burros",
        )?;
        assert_eq!([five, six, full], ["burro zebra", "burros", "bem-te-vi zebra"]);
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
