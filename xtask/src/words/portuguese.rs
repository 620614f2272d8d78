//! Portuguese words from VERO, a spelling checker's dictionary, which holds more than words.

use super::{
    hunspell::{Affixes, Entry},
    lists::{GUESS_SIZE, Source, has_vowel},
    packages::Packages,
    verdicts::Verdicts,
};
use anyhow::Result;
use std::collections::HashSet;
use xshell::Shell;

/// Abbreviations, prefixes and scraps of Latin phrases that no flag, dot or capital gives away.
const NOT_WORDS: &str = "abc abr atm dpi etc exbi fev ips jan jul jun kibi mca mebi min mmol \
    nov out pat pebi séc sensu situ sta tebi var veri vitae yobi zebi";

/// The pronouns that end a conjugated headword such as `ei-lo`. With `-se` it is an infinitive.
const PRONOUNS: [&str; 4] = ["-lo", "-lhe", "-me", "-nos"];

pub fn read(shell: &Shell, packages: &Packages, verdicts: &Verdicts) -> Result<Source> {
    let aff = shell.read_file(packages.vero.join("index.aff"))?;
    let dic = shell.read_file(packages.vero.join("index.dic"))?;
    gather(&aff, &dic, &verdicts.kept().collect())
}

/// The forms run to millions, so only guesses and the `kept` words are remembered.
fn gather(aff: &str, dic: &str, kept: &HashSet<&String>) -> Result<Source> {
    // Four rules in five attach a pronoun with a hyphen, and no list wants those forms.
    let affixes = Affixes::parse(aff, |add| !add.contains('-') || add.ends_with('-'))?;
    let is_forbidden = |entry: &Entry| affixes.marks(entry, "FORBIDDENWORD");
    let forbidden: HashSet<&str> = Entry::all(dic).filter(is_forbidden).map(|e| e.word).collect();
    let not_words: HashSet<&str> = NOT_WORDS.split(' ').collect();

    let mut source = Source::default();
    for entry in Entry::all(dic) {
        let word = entry.word;
        // WARN marks a common misspelling.
        if is_forbidden(&entry) || affixes.marks(&entry, "WARN") || not_words.contains(word) {
            continue;
        }
        // A name's forms go with it, even if a prefix hides the capital.
        if word.contains(char::is_uppercase) {
            continue;
        }
        // NOSUGGEST is how VERO marks bare prefixes, along with a few loans and obscenities.
        if !affixes.marks(&entry, "NOSUGGEST") && !PRONOUNS.iter().any(|end| word.ends_with(end)) {
            source.headwords.push(word.to_owned());
        }
        let forms = affixes.forms(&entry);
        for form in &forms {
            let is_guess = form.chars().count() == GUESS_SIZE && has_vowel(form);
            if (is_guess || kept.contains(form))
                && !forbidden.contains(form.as_str())
                && !is_clitic_stem(form, &forms)
            {
                source.known.insert(form.clone());
                source.forms.push(form.clone());
            }
        }
    }
    Ok(source)
}

/// Whether `form` is an infinitive cut short for a pronoun: the `ajudá` of `ajudá-lo`. VERO lists
/// these as words, and wordfreq, which splits at hyphens, finds them common.
///
/// `prevê` looks the same but is also a present tense, as its plural `preveem` shows.
fn is_clitic_stem(form: &str, siblings: &[String]) -> bool {
    let has = |stem: &str, ending: &str| siblings.contains(&[stem, ending].concat());
    [('á', "ar"), ('ê', "er"), ('ô', "or")].iter().any(|&(cut, infinitive)| {
        form.strip_suffix(cut).is_some_and(|stem| has(stem, infinitive) && !has(stem, "eem"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const AFF: &str = "FORBIDDENWORD ý
        NOSUGGEST Ý
        SFX a r 0 ar
        SFX a ar á ar
        SFX a er ê er
        SFX a er eem prever";

    fn source(entries: &str) -> Result<Source> {
        gather(AFF, &format!("0 {entries}").replace(' ', "\n"), &HashSet::new())
    }

    #[test]
    fn clitic_stems_are_left_out_but_not_their_lookalikes() -> Result<()> {
        let source = source("ajudar/a trazer/a prever/a sabiá")?;
        assert_eq!(source.forms, ["ajuda", "prevê", "sabiá"]);
        Ok(())
    }

    #[test]
    fn flags_and_capitals_keep_entries_out() -> Result<()> {
        let source = source("ajudar/a ajuda/ý hiper/Ý Bruno https")?;
        assert_eq!(source.forms, ["hiper"]);
        assert!(
            !source.headwords.iter().any(|word| ["ajuda", "hiper", "Bruno"].contains(&&**word))
        );
        Ok(())
    }
}
