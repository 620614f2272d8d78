//! Rebuilds the bundled word lists from their packages and the verdict files.
//!
//! The result depends on nothing else, so anyone can repeat it byte for byte. See `docs/words.md`.

mod english;
mod frequency;
mod hunspell;
mod lists;
mod notices;
mod packages;
mod portuguese;
mod verdicts;

use anyhow::{Context, Result, ensure};
use frequency::Frequencies;
use letrado_rules::Language;
use packages::Packages;
use std::path::{Path, PathBuf};
use verdicts::Verdicts;
use xshell::Shell;

const DATA: &str = "crates/words/data";
const VERDICTS: &str = "xtask/verdicts";

#[derive(clap::Args)]
pub struct Args {
    /// Fail if a list or notice is out of date, and write none
    #[arg(long)]
    check: bool,
}

pub fn run(shell: &Shell, args: &Args) -> Result<()> {
    let packages = Packages::obtain(shell)?;
    // Everything is built before anything is written, so a bad verdict leaves the data whole.
    let mut files = Vec::new();
    for language in [Language::ENGLISH, Language::PORTUGUESE] {
        let folder = Path::new(VERDICTS).join(language.code());
        let lists = build(shell, &packages, &folder, language)
            .with_context(|| format!("cannot build the lists from {}", folder.display()))?;
        for (name, words) in lists {
            println!("{language} {name:<8} {:>7}", words.len());
            files.push((format!("{language}/{name}.txt"), words.join("\n") + "\n"));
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

fn build(
    shell: &Shell,
    packages: &Packages,
    folder: &Path,
    language: Language,
) -> Result<lists::Lists> {
    let verdicts = Verdicts::read(shell, folder, language)?;
    let frequencies = Frequencies::read(shell, &packages.wordfreq, language)?;
    let source = if language == Language::ENGLISH {
        english::read(shell, packages, &frequencies)?
    } else {
        portuguese::read(shell, packages, &verdicts)?
    };
    lists::compose(&source, &verdicts, &frequencies, language)
}
