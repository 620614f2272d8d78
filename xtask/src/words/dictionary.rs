//! Takes words from a spelling checker's dictionary, and leaves out its names, symbols and other
//! entries that are not words.

use super::{
    hunspell::{Affixes, Stem},
    lists::{Source, has_vowel},
    verdicts::Verdicts,
};
use anyhow::Result;
use letrado_rules::Setup;
use serde::Deserialize;
use std::collections::HashSet;

/// A language's `dictionary.json`, which names its Hunspell package and describes its quirks.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Dictionary {
    /// The npm package and its version.
    pub package: String,
    pub sha256: String,
    /// The name of the package's notice file. The next two fields are the lines that open the
    /// notice, and the licence under which Letrado uses the package.
    pub notice: String,
    pub preface: Vec<String>,
    pub licence: String,
    /// The endings that mark a headword as a conjugated form, such as the pronoun of `ei-lo`.
    #[serde(default)]
    conjugated_endings: Vec<String>,
    #[serde(default)]
    cut_infinitives: Vec<CutInfinitive>,
}

/// An infinitive cut short for a pronoun: the `ajudá` of `ajudá-lo`. A dictionary may list these
/// as words, and wordfreq, which splits at hyphens, finds them common.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CutInfinitive {
    /// The ending as it is cut short, such as `á`. `whole` is the full ending, such as `ar`.
    cut: String,
    whole: String,
    /// If the verb also has a form with this ending, the cut form is a real tense too and is kept.
    /// For example, `preveem` shows that `prevê` is a word.
    unless: Option<String>,
}

impl Dictionary {
    /// Collects the dictionary's headwords and forms. The forms run to millions, so only those that
    /// could be guesses, or that a verdict keeps, are collected.
    pub fn gather(&self, aff: &str, dic: &str, verdicts: &Verdicts) -> Result<Source> {
        // Most rules attach a pronoun with a hyphen or an apostrophe. No list wants those forms.
        let is_wanted =
            |add: &str| (!add.contains('-') || add.ends_with('-')) && !add.contains('\'');
        let affixes = Affixes::parse(aff, is_wanted)?;
        let is_forbidden = |entry: &Stem| affixes.marks(entry, "FORBIDDENWORD");
        let mut unwanted: HashSet<&str> =
            Stem::all(dic).filter(is_forbidden).map(|e| e.word).collect();
        unwanted.extend(verdicts.not_words.iter().map(String::as_str));
        let kept: HashSet<&String> = verdicts.kept().collect();

        let mut source = Source::default();
        for entry in Stem::all(dic).filter(|entry| is_word(entry, &affixes, verdicts)) {
            // NOSUGGEST marks bare prefixes, along with a few loans and obscenities.
            let is_conjugated = self.conjugated_endings.iter().any(|end| entry.word.ends_with(end));
            if !affixes.marks(&entry, "NOSUGGEST") && !is_conjugated {
                source.headwords.push(entry.word.to_owned());
            }
            let forms = affixes.forms(&entry);
            for form in forms.iter().filter(|&form| may_be_guess(form) || kept.contains(form)) {
                if !unwanted.contains(form.as_str()) && !self.is_cut_infinitive(form, &forms) {
                    source.known.insert(form.clone());
                    source.forms.push(form.clone());
                }
            }
        }
        Ok(source)
    }

    fn is_cut_infinitive(&self, form: &str, siblings: &[String]) -> bool {
        self.cut_infinitives.iter().any(|rule| {
            let Some(stem) = form.strip_suffix(&rule.cut) else { return false };
            let has = |ending: &String| siblings.contains(&[stem, ending].concat());
            has(&rule.whole) && !rule.unless.as_ref().is_some_and(has)
        })
    }
}

/// Whether an entry is an ordinary word. WARN marks a common misspelling, and KEEPCASE a unit's
/// symbol. A name is dropped here with all its forms, because a prefix could hide its capital
/// later.
fn is_word(entry: &Stem, affixes: &Affixes, verdicts: &Verdicts) -> bool {
    !["FORBIDDENWORD", "WARN", "KEEPCASE"].iter().any(|option| affixes.marks(entry, option))
        && !verdicts.not_words.contains(entry.word)
        && !entry.word.contains(char::is_uppercase)
}

/// Whether `form` has a vowel and is short enough for a grid. There is no lower limit, because a
/// ligature fills two tiles and so a spelling may be shorter than its key.
fn may_be_guess(form: &str) -> bool {
    form.chars().count() <= *Setup::DICTIONARY_SIZES.end() && has_vowel(form)
}

#[cfg(test)]
mod tests {
    use super::*;

    const AFF: &str = "FORBIDDENWORD ý
        NOSUGGEST Ý
        SFX a Y 4
        SFX a r 0 ar
        SFX a ar á ar
        SFX a er ê er
        SFX a er eem prever";

    fn source(entries: &str) -> Result<Source> {
        let dictionary: Dictionary =
            serde_json::from_str(include_str!("../../verdicts/pt/dictionary.json"))?;
        let verdicts = Verdicts { not_words: ["mvdol".into()].into(), ..Verdicts::default() };
        dictionary.gather(AFF, &format!("0 {entries}").replace(' ', "\n"), &verdicts)
    }

    #[test]
    fn cut_infinitives_are_left_out_but_not_their_lookalikes() -> Result<()> {
        let source = source("ajudar/a trazer/a prever/a sabiá")?;
        assert_eq!(source.forms.join(" "), "ajudar ajuda trazer prever prevê preveem sabiá");
        Ok(())
    }

    #[test]
    fn flags_capitals_and_verdicts_keep_entries_out() -> Result<()> {
        let source = source("ajudar/a ajuda/ý hiper/Ý Bruno https mvdol")?;
        assert_eq!(source.forms, ["ajudar", "hiper"]);
        assert_eq!(source.headwords, ["ajudar", "https"]);
        Ok(())
    }
}
