//! Extracts from each source package the licence notice that must be shipped with the lists.

use super::dictionary::Dictionary;
use anyhow::{Context, Result};
use std::path::Path;
use xshell::Shell;

/// Where Debian keeps the texts of common licences. The dictionaries name their licences, but do
/// not include the text.
const LICENCES: &str = "/usr/share/common-licenses";

const WORDFREQ_PREFACE: &str = "\
Word frequencies come from wordfreq, by Robyn Speer, whose data is under
CC-BY-SA-4.0. Letrado uses them only to rank and select words from other
sources, and ships no frequencies. The package's own credits follow.";

pub fn scowl(shell: &Shell, package: &Path) -> Result<String> {
    Ok(shell.read_file(package.join("usr/share/doc/scowl/copyright"))?)
}

/// Each WordNet data file opens with the licence, in indented and numbered lines.
pub fn wordnet(shell: &Shell, package: &Path) -> Result<String> {
    let adverbs = shell.read_file(package.join("usr/share/wordnet/data.adv"))?;
    let lines = adverbs.lines().take_while(|line| line.starts_with(' '));
    Ok(lines
        .map(|line| line.trim().split_once(' ').unwrap_or_default().1.to_owned() + "\n")
        .collect())
}

pub fn dictionary(shell: &Shell, package: &Path, dictionary: &Dictionary) -> Result<String> {
    let own = shell.read_file(package.join("license"))?;
    let chosen = shell.read_file(Path::new(LICENCES).join(&dictionary.licence))?;
    Ok(format!("{}\n\n{}\n\n{chosen}", dictionary.preface.join("\n"), own.trim_end()))
}

pub fn wordfreq(shell: &Shell, package: &Path) -> Result<String> {
    let metadata = shell.read_file(package.join("wordfreq-3.1.1.dist-info/METADATA"))?;
    let (_, credits) =
        metadata.split_once("\n## License\n").context("wordfreq has no licence section")?;
    Ok(format!("{WORDFREQ_PREFACE}\n\n{}\n", credits.trim()))
}

pub fn cldr(shell: &Shell, package: &Path) -> Result<String> {
    Ok(shell.read_file(package.join("LICENSE"))?)
}
