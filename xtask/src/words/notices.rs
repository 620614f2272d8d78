//! Copies the notices that must travel with the lists out of their packages.

use super::packages::Packages;
use anyhow::{Context, Result};
use xshell::Shell;

/// VERO names this licence without holding its text. Every Debian system has a copy.
const MPL: &str = "/usr/share/common-licenses/MPL-2.0";

const VERO_PREFACE: &str = "\
The Portuguese lists derive from VERO, as packaged in dictionary-pt, which is
offered under LGPL-3.0 or MPL-2.0. Letrado takes the MPL-2.0 option. The lists'
source form is the text files in the data/pt folder of the letrado-words crate.
The package's licence file and the text of the MPL-2.0 follow.";

const WORDFREQ_PREFACE: &str = "\
Word frequencies come from wordfreq, by Robyn Speer, whose data is under
CC-BY-SA-4.0. Letrado uses them only to rank and select words from other
sources, and ships no frequencies. The package's own credits follow.";

/// Each notice's name and text.
pub fn collect(shell: &Shell, packages: &Packages) -> Result<[(&'static str, String); 4]> {
    let scowl = shell.read_file(packages.scowl.join("usr/share/doc/scowl/copyright"))?;

    // Each WordNet data file opens with the licence, in indented and numbered lines.
    let adverbs = shell.read_file(packages.wordnet.join("usr/share/wordnet/data.adv"))?;
    let wordnet = adverbs
        .lines()
        .take_while(|line| line.starts_with(' '))
        .map(|line| line.trim().split_once(' ').unwrap_or_default().1.to_owned() + "\n")
        .collect();

    let vero = shell.read_file(packages.vero.join("license"))?;
    let mpl = shell.read_file(MPL)?;

    let metadata = shell.read_file(packages.wordfreq.join("wordfreq-3.1.1.dist-info/METADATA"))?;
    let (_, credits) =
        metadata.split_once("\n## License\n").context("wordfreq has no licence section")?;

    Ok([
        ("scowl", scowl),
        ("wordnet", wordnet),
        ("vero", format!("{VERO_PREFACE}\n\n{}\n\n{mpl}", vero.trim_end())),
        ("wordfreq", format!("{WORDFREQ_PREFACE}\n\n{}\n", credits.trim())),
    ])
}
