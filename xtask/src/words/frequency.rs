//! How common a spelling is, according to wordfreq.

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use letrado_rules::Language;
use std::{collections::HashMap, io::BufReader, path::Path};
use xshell::Shell;

/// The rarity of each spelling that wordfreq has seen.
#[derive(Default)]
pub struct Frequencies(HashMap<String, usize>);

impl Frequencies {
    /// Reads a language's wordfreq file. It is an array that holds a header, and then one array of
    /// words for each step down in frequency.
    pub fn read(shell: &Shell, package: &Path, language: Language) -> Result<Self> {
        let paths = ["large", "small"]
            .map(|size| package.join(format!("wordfreq/data/{size}_{language}.msgpack.gz")));
        // Frequency only settles which spelling of a key comes first, so a language can do without.
        let Some(path) = paths.iter().find(|path| path.is_file()) else {
            return Ok(Self::default());
        };
        let bytes = shell.read_binary_file(path)?;
        let unreadable = || format!("{} is not a wordfreq list", path.display());
        let value = rmpv::decode::read_value(&mut BufReader::new(GzDecoder::new(bytes.as_slice())))
            .with_context(unreadable)?;
        let mut rarities = HashMap::new();
        for (rarity, words) in value.as_array().with_context(unreadable)?.iter().skip(1).enumerate()
        {
            for word in words.as_array().with_context(unreadable)? {
                rarities.insert(word.as_str().with_context(unreadable)?.to_owned(), rarity);
            }
        }
        Ok(Self(rarities))
    }

    /// The given spellings, commonest first.
    #[cfg(test)]
    pub fn ranking(spellings: &[&str]) -> Self {
        Self(spellings.iter().map(|&spelling| spelling.to_owned()).zip(0..).collect())
    }

    /// Whether wordfreq has seen this spelling at all.
    pub fn attests(&self, spelling: &str) -> bool {
        self.0.contains_key(spelling)
    }

    /// Lower is commoner. A spelling never seen is the rarest of all.
    pub fn rarity(&self, spelling: &str) -> usize {
        self.0.get(spelling).copied().unwrap_or(usize::MAX)
    }
}
