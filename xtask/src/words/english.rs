//! English words from SCOWL and WordNet.

use super::{frequency::Frequencies, lists::Source, packages::Packages};
use anyhow::{Context, Result};
use std::{collections::HashSet, path::Path};
use xshell::Shell;

/// The last SCOWL level that holds only words. The one above is full of names, foreign words and
/// misspellings, all in lower case.
const TRUSTED_LEVEL: u8 = 80;

pub fn read(shell: &Shell, packages: &Packages, frequencies: &Frequencies) -> Result<Source> {
    let (mut trusted, mut doubtful, mut not_words) = (Vec::new(), Vec::new(), HashSet::new());
    // Files are named like `british_variant_1-words.70` and `english-proper-names.95`.
    for path in shell.read_dir(packages.scowl.join("usr/share/dict/scowl"))? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let (kind, level) = name.rsplit_once('.').unwrap_or_default();
        let level: u8 = level.parse().with_context(|| format!("SCOWL's {name} has no level"))?;
        let text = shell.read_file(&path)?;
        let words = text.lines().map(str::to_owned);
        if kind.ends_with("-words") {
            if level <= TRUSTED_LEVEL { &mut trusted } else { &mut doubtful }.extend(words);
        } else if kind.ends_with("-abbreviations") || kind.ends_with("-roman-numerals") {
            not_words.extend(words);
        }
    }
    let lemmas = wordnet_lemmas(shell, &packages.wordnet)?;

    // Frequency alone would let in `didnt`, `xviii` and `dhoni`: wordfreq ignores case and
    // records typing as it finds it. WordNet tells words from names.
    let vouched = doubtful.iter().filter(|&word| {
        frequencies.attests(word) && lemmas.contains(word) && !not_words.contains(word)
    });
    let forms = trusted.iter().chain(vouched).cloned().collect();
    let known = lemmas.into_iter().chain(doubtful).chain(trusted.iter().cloned()).collect();
    Ok(Source { headwords: trusted, forms, known })
}

/// Read from the data files, since the index files lose the capitals of names and of `T-shirt`.
fn wordnet_lemmas(shell: &Shell, package: &Path) -> Result<HashSet<String>> {
    let mut lemmas = HashSet::new();
    for part in ["noun", "verb", "adj", "adv"] {
        let text = shell.read_file(package.join(format!("usr/share/wordnet/data.{part}")))?;
        // The indented lines are the licence.
        for line in text.lines().filter(|line| !line.starts_with(' ')) {
            let words = synset_words(line).with_context(|| format!("bad WordNet line: {line}"))?;
            lemmas.extend(words.map(str::to_owned));
        }
    }
    Ok(lemmas)
}

/// A line starts `offset file type count word id word id …`, with the count in hexadecimal.
/// An adjective may carry its position, as in `galore(ip)`.
fn synset_words(line: &str) -> Option<impl Iterator<Item = &str>> {
    let mut fields = line.split(' ');
    let count = usize::from_str_radix(fields.nth(3)?, 16).ok()?;
    Some(fields.step_by(2).take(count).filter_map(|word| word.split('(').next()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_synset_gives_its_words_without_markers() {
        let line = "00014358 00 s 02 abounding 0 galore(ip) 0 001 & 00013887 a 0000 | plentiful";
        assert_eq!(synset_words(line).map(Vec::from_iter), Some(vec!["abounding", "galore"]));
    }
}
