//! Reads one language's model-labelled verdict files.

use anyhow::{Context, Result, bail, ensure};
use letrado_rules::{Language, Word};
use std::{collections::HashSet, path::Path};
use xshell::Shell;

/// Why a word may be turned down. A closed set, so that a mistyped `keep` or `slur` is an error
/// rather than a silent rejection.
const REJECTIONS: [&str; 9] = [
    "abstract",
    "foreign",
    "inflected",
    "name",
    "rare",
    "regional",
    "spelling",
    "unfit",
    "variant",
];

/// The contents of one language's verdict files, with spellings in Unicode's NFC form.
#[derive(Default)]
pub struct Verdicts {
    /// The words with a `keep` verdict in `answers.tsv`.
    pub answers: Vec<String>,
    /// The words with a `keep` verdict in `everyday.tsv`.
    pub everyday: Vec<String>,
    /// Real words that the dictionary lacks.
    pub extra: Vec<String>,
    /// Abbreviations and other entries of the dictionary that must be left out of every list.
    pub not_words: HashSet<String>,
    /// The words that are never secrets: those in `blocked.txt` or with a `slur` verdict, in lower
    /// case. These are spellings and not keys, because an accent can be all that sets a harmless
    /// word apart.
    pub blocked: HashSet<String>,
    /// The words that are never advised as familiar: those in `unfamiliar.txt`, and those turned
    /// down as secrets for a reason that holds against a guess too.
    pub unfamiliar: HashSet<String>,
}

impl Verdicts {
    pub fn read(shell: &Shell, folder: &Path, language: Language) -> Result<Self> {
        let mut verdicts = Self::default();
        let read = |verdicts: &mut Self, name: &str| -> Result<()> {
            for (number, line) in (1..).zip(shell.read_file(folder.join(name))?.lines()) {
                if !line.is_empty() && !line.starts_with('#') {
                    verdicts
                        .add(name, line, language)
                        .with_context(|| format!("{name}, line {number}"))?;
                }
            }
            Ok(())
        };
        read(&mut verdicts, "answers.tsv")?;
        read(&mut verdicts, "everyday.tsv")?;
        // This must run before blocked.txt is read, because keeping a word from that file is an
        // error to report, and not a disagreement to settle.
        for word in verdicts.overrule_kept_slurs() {
            eprintln!(
                "warning: {language}: {word} is left out: one file keeps it, another says slur"
            );
        }
        read(&mut verdicts, "blocked.txt")?;
        read(&mut verdicts, "extra.txt")?;
        for optional in ["not-words.txt", "unfamiliar.txt"] {
            if shell.path_exists(folder.join(optional)) {
                read(&mut verdicts, optional)?;
            }
        }
        Ok(verdicts)
    }

    /// Removes and returns the kept words that also have a `slur` verdict. `answers.tsv` and
    /// `everyday.tsv` are labelled separately and may disagree, and the cautious verdict wins.
    fn overrule_kept_slurs(&mut self) -> Vec<String> {
        let is_slur = |word: &mut String| self.blocked.contains(&word.to_lowercase());
        self.answers.extract_if(.., is_slur).chain(self.everyday.extract_if(.., is_slur)).collect()
    }

    fn add(&mut self, file: &str, line: &str, language: Language) -> Result<()> {
        let (text, verdict) = line.split_once('\t').unwrap_or((line, ""));
        let word = Word::new(text, language)
            .ok()
            .filter(|_| !text.contains(letrado_rules::is_numeral))
            .with_context(|| format!("{text:?} is no word"))?;
        let spelling = word.spelling().to_owned();
        ensure!(file.ends_with(".tsv") != verdict.is_empty(), "wrong number of columns");
        match (file, verdict) {
            ("answers.tsv", "keep") => self.answers.push(spelling),
            ("everyday.tsv", "keep") => self.everyday.push(spelling),
            ("extra.txt", _) => self.extra.push(spelling),
            ("not-words.txt", _) => _ = self.not_words.insert(spelling),
            ("blocked.txt", _) | (_, "slur") => _ = self.blocked.insert(spelling.to_lowercase()),
            (_, "abstract" | "inflected") => {}
            _ if file == "unfamiliar.txt" || REJECTIONS.contains(&verdict) => {
                self.unfamiliar.insert(spelling);
            }
            _ => bail!("{verdict:?} is not one of keep, slur, {}", REJECTIONS.join(", ")),
        }
        Ok(())
    }

    /// The answers, then the everyday words.
    pub fn kept(&self) -> impl Iterator<Item = &String> {
        self.answers.iter().chain(&self.everyday)
    }

    /// Whether `spelling` is a blocked word, or a hyphenated compound that holds one.
    pub fn taints(&self, spelling: &str) -> bool {
        let parts: Vec<&str> = spelling.split('-').collect();
        let mut runs = (1..=parts.len()).flat_map(|length| parts.windows(length));
        runs.any(|run| self.blocked.contains(&run.join("-")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blocked_word_taints_compounds_but_not_longer_words() -> Result<()> {
        let mut verdicts = Verdicts::default();
        verdicts.add("answers.tsv", "rat\tslur", Language::ENGLISH)?;
        verdicts.add("blocked.txt", "bad-egg", Language::ENGLISH)?;
        assert!(["rat", "rat-race", "very-bad-egg"].iter().all(|word| verdicts.taints(word)));
        assert!(!["pirate", "egg", "bad-eggnog"].iter().any(|word| verdicts.taints(word)));
        Ok(())
    }

    #[test]
    fn a_slur_verdict_overrules_a_keep() -> Result<()> {
        let mut verdicts = Verdicts::default();
        verdicts.add("answers.tsv", "toady\tkeep", Language::ENGLISH)?;
        verdicts.add("everyday.tsv", "toady\tslur", Language::ENGLISH)?;
        assert_eq!(verdicts.overrule_kept_slurs(), ["toady"]);
        assert!(verdicts.answers.is_empty());
        Ok(())
    }

    #[test]
    fn a_mistyped_line_is_an_error() {
        for line in ["apple\tkepe", "apple keep", "app1e\tkeep"] {
            assert!(Verdicts::default().add("answers.tsv", line, Language::ENGLISH).is_err());
        }
    }
}
