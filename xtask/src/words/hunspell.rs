//! Expands a Hunspell dictionary into word forms.
//!
//! The Hunspell crates check a word but do not list the words. This covers flags of one or two
//! characters, and at most one prefix and two suffixes on a word. It makes no compounds.

use anyhow::{Result, bail, ensure};
use std::collections::{HashMap, HashSet};

/// A line of the `.dic` file.
pub struct Stem<'a> {
    pub word: &'a str,
    flags: &'a str,
}

impl<'a> Stem<'a> {
    /// All the entries of a `.dic` file, whose first line is their number.
    pub fn all(dic: &'a str) -> impl Iterator<Item = Self> {
        dic.lines().skip(1).map(|line| {
            let (word, flags) = line.split_once('/').unwrap_or((line, ""));
            Self { word, flags }
        })
    }
}

/// The `.aff` file.
#[derive(Default)]
pub struct Affixes<'a> {
    prefixes: HashMap<&'a str, Vec<Rule<'a>>>,
    suffixes: HashMap<&'a str, Vec<Rule<'a>>>,
    /// The flags of the prefixes and suffixes that never go together on one word.
    solitary: HashSet<&'a str>,
    /// Whether a suffix may replace a whole word, as `va` does `aller`.
    strips_whole_words: bool,
    /// The flags that options such as `FORBIDDENWORD` name.
    options: HashMap<&'a str, &'a str>,
}

impl<'a> Affixes<'a> {
    /// Reads the file, keeping only the rules whose added text is `wanted`.
    pub fn parse(aff: &'a str, wanted: impl Fn(&str) -> bool) -> Result<Self> {
        let mut affixes = Self::default();
        for line in aff.lines() {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                [kind @ ("PFX" | "SFX"), flag, strip, add, condition] => {
                    let rule = Rule::new(strip, add, condition);
                    let rules =
                        if kind == "PFX" { &mut affixes.prefixes } else { &mut affixes.suffixes };
                    if wanted(rule.add) {
                        rules.entry(flag).or_default().push(rule);
                    }
                }
                // A heading; `Y` lets prefixes and suffixes combine.
                ["PFX" | "SFX", _, "Y", _] => {}
                ["PFX" | "SFX", flag, "N", _] => _ = affixes.solitary.insert(flag),
                ["PFX" | "SFX", ..] => bail!("unsupported affix line: {line}"),
                ["FULLSTRIP"] => affixes.strips_whole_words = true,
                [option, value] => _ = affixes.options.insert(option, value),
                _ => {}
            }
        }
        ensure!(affixes.options.get("FLAG") != Some(&"num"), "numbered flags are not supported");
        Ok(affixes)
    }

    /// Whether the entry has the flag that `option` names, such as `NOSUGGEST`.
    pub fn marks(&self, entry: &Stem, option: &str) -> bool {
        self.options.get(option).is_some_and(|flag| self.split(entry.flags).contains(flag))
    }

    /// The entry's word and all that its flags make of it, perhaps with repeats.
    pub fn forms(&self, entry: &Stem) -> Vec<String> {
        let flags = self.split(entry.flags);
        let (solitary, combining): (Vec<_>, Vec<_>) =
            flags.iter().partition(|&flag| self.solitary.contains(flag));
        let mut forms = vec![entry.word.to_owned()];
        forms.extend(self.suffixed(entry.word, &combining));
        forms.extend(self.prefixed(&forms, &combining));
        forms.extend(self.prefixed(&forms[..1], &solitary));
        forms.extend(self.suffixed(entry.word, &solitary));
        forms
    }

    /// The forms that the suffixes in `flags` make of `word`. A suffix may have flags of its own,
    /// which add a second suffix.
    fn suffixed(&self, word: &str, flags: &[&str]) -> Vec<String> {
        let rules_of = |flag: &&str| self.suffixes.get(*flag).into_iter().flatten();
        let mut forms = Vec::new();
        let may_apply = |rule: &&Rule| self.strips_whole_words || rule.strip != word;
        for rule in flags.iter().flat_map(rules_of).filter(may_apply) {
            let Some(form) = rule.suffix(word) else { continue };
            let next = self.split(rule.flags);
            forms.extend(next.iter().flat_map(rules_of).filter_map(|next| next.suffix(&form)));
            forms.push(form);
        }
        forms
    }

    /// The forms that the prefixes in `flags` make of `forms`. A prefix may have flags of its own,
    /// which add suffixes.
    fn prefixed(&self, forms: &[String], flags: &[&str]) -> Vec<String> {
        let mut prefixed = Vec::new();
        for rule in flags.iter().filter_map(|&flag| self.prefixes.get(flag)).flatten() {
            for form in forms.iter().filter_map(|form| rule.prefix(form)) {
                prefixed.extend(self.suffixed(&form, &self.split(rule.flags)));
                prefixed.push(form);
            }
        }
        prefixed
    }

    fn split<'f>(&self, flags: &'f str) -> Vec<&'f str> {
        let width = if self.options.get("FLAG") == Some(&"long") { 2 } else { 1 };
        let starts = flags.char_indices().step_by(width).map(|(at, _)| at);
        let bounds: Vec<usize> = starts.chain([flags.len()]).collect();
        bounds.windows(2).map(|pair| &flags[pair[0]..pair[1]]).collect()
    }
}

struct Rule<'a> {
    strip: &'a str,
    add: &'a str,
    /// The flags of the suffixes that the new form may take.
    flags: &'a str,
    /// What the word must begin or end with, as one class for each character.
    condition: Vec<Class<'a>>,
}

/// What one character of a condition matches: `a`, `[abc]`, `[^abc]`, or `.` for any character.
struct Class<'a> {
    letters: &'a str,
    negated: bool,
}

impl<'a> Rule<'a> {
    fn new(strip: &'a str, add: &'a str, mut pattern: &'a str) -> Self {
        let mut condition = Vec::new();
        while let Some(first) = pattern.chars().next() {
            let (class, rest) = match pattern.strip_prefix('[') {
                Some(inside) => inside.split_once(']').unwrap_or((inside, "")),
                None => pattern.split_at(first.len_utf8()),
            };
            let negation = if class == "." { Some("") } else { class.strip_prefix('^') };
            condition
                .push(Class { letters: negation.unwrap_or(class), negated: negation.is_some() });
            pattern = rest;
        }
        let text = |field| if field == "0" { "" } else { field };
        let (add, flags) = add.split_once('/').unwrap_or((add, ""));
        Self { strip: text(strip), add: text(add), flags, condition }
    }

    fn prefix(&self, word: &str) -> Option<String> {
        let rest = word.strip_prefix(self.strip).filter(|rest| !rest.is_empty())?;
        fits(self.condition.iter(), word.chars()).then(|| [self.add, rest].concat())
    }

    fn suffix(&self, word: &str) -> Option<String> {
        let rest = word.strip_suffix(self.strip)?;
        fits(self.condition.iter().rev(), word.chars().rev()).then(|| [rest, self.add].concat())
    }
}

fn fits<'a>(
    mut classes: impl Iterator<Item = &'a Class<'a>>,
    mut letters: impl Iterator<Item = char>,
) -> bool {
    classes.all(|class| letters.next().is_some_and(|c| class.letters.contains(c) != class.negated))
}

#[cfg(test)]
mod tests {
    use super::*;

    const AFF: &str = "NOSUGGEST Ý
        PFX À Y 2
        PFX À 0 re [^rs]
        PFX À 0 res s
        SFX B Y 3
        SFX B 0 s [^ã][ao]
        SFX B ão ões ão
        SFX B 0 -me .";

    #[test]
    fn rules_apply_where_their_conditions_hold_and_combine() -> Result<()> {
        let affixes = Affixes::parse(AFF, |add| !add.contains('-'))?;
        let entries = Stem::all("3\nlimão/B\nsaca/BÀ\no/BÝ");
        let forms: Vec<_> = entries.map(|entry| affixes.forms(&entry).join(" ")).collect();
        assert_eq!(forms, ["limão limões", "saca sacas ressaca ressacas", "o"]);
        Ok(())
    }

    #[test]
    fn long_flags_second_suffixes_and_solitary_prefixes_are_followed() -> Result<()> {
        let aff = "FLAG long
            FULLSTRIP
            PFX U. N 1
            PFX U. 0 k/S. .
            SFX S. Y 1
            SFX S. 0 s .
            SFX F. Y 2
            SFX F. 0 e/S. .
            SFX F. aller va aller";
        let affixes = Affixes::parse(aff, |_| true)?;
        let entries = Stem::all("3\ncal/S.U.\nami/F.\naller/F.");
        let forms: Vec<_> = entries.map(|entry| affixes.forms(&entry).join(" ")).collect();
        assert_eq!(forms, ["cal cals kcals kcal", "ami amies amie", "aller alleres allere va"]);
        Ok(())
    }
}
