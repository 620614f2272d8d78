//! Rebuilds the bundled word lists and English meanings from their packages and the verdict files.
//!
//! The result depends on nothing else, so anyone can repeat it byte for byte. See `docs/words.md`.

mod english;
mod frequency;
mod gloss;
mod hunspell;
mod inflection;
mod lists;
mod meanings;
mod notices;
mod packages;
mod portuguese;
mod verdicts;
mod wordnet;

use anyhow::{Context, Result, ensure};
use frequency::Frequencies;
use letrado_rules::Language;
use packages::Packages;
use std::path::{Path, PathBuf};
use verdicts::Verdicts;
use wordnet::WordNet;
use xshell::Shell;

const DATA: &str = "crates/words/data";
const VERDICTS: &str = "xtask/verdicts";

#[derive(clap::Args)]
pub struct Args {
    /// Fail if a list, meaning or notice is out of date, and write none
    #[arg(long)]
    check: bool,
}

pub fn run(shell: &Shell, args: &Args) -> Result<()> {
    let packages = Packages::obtain(shell)?;
    // Everything is built before anything is written, so a bad verdict leaves the data whole.
    let mut files = Vec::new();
    for language in [Language::ENGLISH, Language::PORTUGUESE] {
        let folder = Path::new(VERDICTS).join(language.code());
        let built = build(shell, &packages, &folder, language)
            .with_context(|| format!("cannot build the lists from {}", folder.display()))?;
        for (name, lines) in built {
            println!("{language} {name:<12} {:>7}", lines.len());
            files.push((format!("{language}/{name}"), lines.join("\n") + "\n"));
        }
    }
    for (name, text) in notices::collect(shell, &packages)? {
        files.push((format!("notices/{name}.txt"), text));
    }

    let mut stale = Vec::new();
    for (name, text) in files {
        let path: PathBuf = [DATA, &name].iter().collect();
        if shell.read_file(&path).is_ok_and(|old| old == text) {
            continue;
        }
        if args.check {
            stale.push(name);
        } else {
            shell.write_file(&path, text)?;
        }
    }
    ensure!(
        stale.is_empty(),
        "out of date in {DATA}: {}; run `cargo xtask words`",
        stale.join(", ")
    );
    Ok(())
}

/// The name and lines of each of a language's files.
fn build(
    shell: &Shell,
    packages: &Packages,
    folder: &Path,
    language: Language,
) -> Result<Vec<(String, Vec<String>)>> {
    let verdicts = Verdicts::read(shell, folder, language)?;
    let frequencies = Frequencies::read(shell, &packages.wordfreq, language)?;
    let compose = |source| -> Result<Vec<_>> {
        let lists = lists::compose(&source, &verdicts, &frequencies, language)?;
        Ok(lists.map(|(name, words)| (format!("{name}.txt"), words)).into())
    };
    if language != Language::ENGLISH {
        return compose(portuguese::read(shell, packages, &verdicts)?);
    }
    let wordnet = WordNet::read(shell, &packages.wordnet)?;
    let mut files = compose(english::read(shell, packages, &wordnet, &frequencies)?)?;
    let overrides = shell.read_file(folder.join(meanings::FILE))?;
    files.push((meanings::FILE.to_owned(), meanings::compose(&wordnet, &verdicts, &overrides)?));
    Ok(files)
}
