//! Expands a Hunspell dictionary into word forms.
//!
//! The Hunspell crates check a word but do not list the words. This covers what VERO uses: flags
//! of one character, and at most one prefix and one suffix on a word.

use anyhow::{Context, Result, bail};
use std::collections::HashMap;

/// A line of the `.dic` file.
pub struct Entry<'a> {
    pub word: &'a str,
    flags: &'a str,
}

impl<'a> Entry<'a> {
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
    prefixes: HashMap<char, Vec<Rule<'a>>>,
    suffixes: HashMap<char, Vec<Rule<'a>>>,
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
                    let flag = flag.parse().with_context(|| format!("long flag: {line}"))?;
                    let rules =
                        if kind == "PFX" { &mut affixes.prefixes } else { &mut affixes.suffixes };
                    if wanted(rule.add) {
                        rules.entry(flag).or_default().push(rule);
                    }
                }
                // A heading; `Y` lets prefixes and suffixes combine.
                ["PFX" | "SFX", _, "Y", _] => {}
                ["PFX" | "SFX", ..] => bail!("unsupported affix line: {line}"),
                [option, value] => _ = affixes.options.insert(option, value),
                _ => {}
            }
        }
        Ok(affixes)
    }

    /// Whether the entry has the flag that `option` names, such as `NOSUGGEST`.
    pub fn marks(&self, entry: &Entry, option: &str) -> bool {
        self.options.get(option).is_some_and(|flag| entry.flags.contains(flag))
    }

    /// The entry's word and all that its flags make of it, perhaps with repeats.
    pub fn forms(&self, entry: &Entry) -> Vec<String> {
        let mut forms = vec![entry.word.to_owned()];
        for suffixes in entry.flags.chars().filter_map(|flag| self.suffixes.get(&flag)) {
            forms.extend(suffixes.iter().filter_map(|rule| rule.suffix(entry.word)));
        }
        let mut prefixed = Vec::new();
        for prefixes in entry.flags.chars().filter_map(|flag| self.prefixes.get(&flag)) {
            for rule in prefixes {
                prefixed.extend(forms.iter().filter_map(|form| rule.prefix(form)));
            }
        }
        forms.append(&mut prefixed);
        forms
    }
}

struct Rule<'a> {
    strip: &'a str,
    add: &'a str,
    /// What the word must begin or end with, one class a character.
    condition: Vec<Class<'a>>,
}

/// `a`, `[abc]`, `[^abc]`, or `.`, which excludes nothing.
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
        let add = add.split_once('/').map_or(add, |(add, _flags)| add);
        Self { strip: text(strip), add: text(add), condition }
    }

    fn prefix(&self, word: &str) -> Option<String> {
        let rest = word.strip_prefix(self.strip).filter(|rest| !rest.is_empty())?;
        fits(self.condition.iter(), word.chars()).then(|| [self.add, rest].concat())
    }

    fn suffix(&self, word: &str) -> Option<String> {
        let rest = word.strip_suffix(self.strip).filter(|rest| !rest.is_empty())?;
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
        let entries = Entry::all("3\nlimão/B\nsaca/BÀ\no/BÝ");
        let forms: Vec<_> = entries.map(|entry| affixes.forms(&entry).join(" ")).collect();
        assert_eq!(forms, ["limão limões", "saca sacas ressaca ressacas", "o"]);
        Ok(())
    }

    #[test]
    fn affixes_that_may_not_combine_are_refused() {
        assert!(Affixes::parse("SFX B N 3", |_| true).is_err());
    }
}
