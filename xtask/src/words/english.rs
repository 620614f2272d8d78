//! English words from SCOWL and WordNet.

use super::{frequency::Frequencies, lists::Source};
use anyhow::{Context, Result};
use std::{collections::HashSet, path::Path};
use xshell::Shell;

/// The last SCOWL level that holds only words. The one above is full of names, foreign words and
/// misspellings, all in lower case.
const TRUSTED_LEVEL: u8 = 80;

pub fn read(
    shell: &Shell,
    scowl: &Path,
    wordnet: &Path,
    frequencies: &Frequencies,
) -> Result<Source> {
    let (mut trusted, mut doubtful, mut not_words) = (Vec::new(), Vec::new(), HashSet::new());
    // Files are named like `british_variant_1-words.70` and `english-proper-names.95`.
    for path in shell.read_dir(scowl.join("usr/share/dict/scowl"))? {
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
    let lemmas = lemmas(shell, wordnet)?;

    // Frequency alone would let in `didnt`, `xviii` and `dhoni`, because wordfreq ignores case and
    // records whatever people type. WordNet is needed to separate words from names.
    let vouched = doubtful.iter().filter(|&word| {
        frequencies.attests(word) && lemmas.contains(word) && !not_words.contains(word)
    });
    let forms = trusted.iter().chain(vouched).cloned().collect();
    let known = lemmas.into_iter().chain(doubtful).chain(trusted.iter().cloned()).collect();
    Ok(Source { headwords: trusted, forms, known })
}

/// WordNet's words, as it spells them.
fn lemmas(shell: &Shell, wordnet: &Path) -> Result<HashSet<String>> {
    let mut lemmas = HashSet::new();
    for part in ["noun", "verb", "adj", "adv"] {
        let data = shell.read_file(wordnet.join(format!("usr/share/wordnet/data.{part}")))?;
        // After the indented licence, each line has three fields, a count, and then that many
        // words, each followed by a number.
        for line in data.lines().filter(|line| !line.starts_with(' ')) {
            let mut fields = line.split(' ').skip(3);
            let count = usize::from_str_radix(fields.next().unwrap_or_default(), 16)?;
            // An adjective may be followed by its position, in brackets.
            let words = fields.step_by(2).take(count).filter_map(|word| word.split('(').next());
            lemmas.extend(words.map(str::to_owned));
        }
    }
    Ok(lemmas)
}
