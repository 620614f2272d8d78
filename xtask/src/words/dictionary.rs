//! Words from a spelling checker's dictionary, which holds more than words.

use super::{
    hunspell::{Affixes, Stem},
    lists::{Source, has_vowel},
    verdicts::Verdicts,
};
use anyhow::Result;
use letrado_rules::Setup;
use serde::Deserialize;
use std::collections::HashSet;

/// A language's `dictionary.json`: its Hunspell package, and what is particular to that.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Dictionary {
    /// The npm package and its version.
    pub package: String,
    pub sha256: String,
    /// The name of its notice, the lines that open that, and the licence that Letrado takes.
    pub notice: String,
    pub preface: Vec<String>,
    pub licence: String,
    /// What ends a headword that is conjugated, such as the pronoun of `ei-lo`.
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
    /// The ending as it is cut, and in full.
    cut: String,
    whole: String,
    /// The ending of a form which shows that the cut one is a tense as well: `prevê`, `preveem`.
    unless: Option<String>,
}

impl Dictionary {
    /// The forms run to millions, so only guesses and the kept words are remembered.
    pub fn gather(&self, aff: &str, dic: &str, verdicts: &Verdicts) -> Result<Source> {
        // Most rules attach a pronoun with a hyphen or an apostrophe, and no list wants those forms.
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

/// WARN marks a common misspelling, and KEEPCASE a unit's symbol. A name's forms go with it, even
/// if a prefix hides the capital.
fn is_word(entry: &Stem, affixes: &Affixes, verdicts: &Verdicts) -> bool {
    !["FORBIDDENWORD", "WARN", "KEEPCASE"].iter().any(|option| affixes.marks(entry, option))
        && !verdicts.not_words.contains(entry.word)
        && !entry.word.contains(char::is_uppercase)
}

/// A ligature fills two tiles, so a spelling may be shorter than its key.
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
