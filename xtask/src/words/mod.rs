//! Rebuilds the bundled word lists and the alphabets from their packages, the verdict files and the
//! glossary.
//!
//! The result depends on nothing else, so anyone can repeat it byte for byte. See `docs/words.md`.

mod advice;
mod alphabets;
mod dictionary;
mod english;
mod frequency;
mod glossary;
mod hunspell;
mod lists;
mod notices;
mod packages;
mod verdicts;

use crate::languages::{self, DATA};
use anyhow::{Context, Result, ensure};
use dictionary::Dictionary;
use frequency::Frequencies;
use letrado_rules::{Language, List};
use lists::Source;
use packages::{CLDR, Package, SCOWL, WORDFREQ, WORDNET};
use std::{collections::BTreeMap, path::Path};
use verdicts::Verdicts;
use xshell::Shell;

const VERDICTS: &str = "xtask/verdicts";

#[derive(clap::Args)]
pub struct Args {
    /// Only these languages
    #[arg(value_name = "L")]
    languages: Vec<Language>,

    /// Fail if a list or notice is out of date, and write none
    #[arg(long)]
    check: bool,
}

/// The text of each file, by its path. Everything is built before anything is written, so a bad
/// verdict leaves the data whole.
#[derive(Default)]
struct Files(BTreeMap<String, String>);

impl Files {
    fn add_notice(&mut self, name: &str, text: String) {
        self.0.insert(format!("{DATA}/notices/{name}.txt"), text);
    }
}

pub fn run(shell: &Shell, args: &Args) -> Result<()> {
    let mut files = Files::default();
    let (cldr, wordfreq) = (CLDR.obtain(shell)?, WORDFREQ.obtain(shell)?);
    files.0.insert(alphabets::TABLE.into(), alphabets::table(shell, &cldr)?);
    files.0.insert(alphabets::LETTERS_IN_USE.into(), alphabets::letters_in_use(shell, &cldr)?);
    files.add_notice("cldr", notices::cldr(shell, &cldr)?);
    files.add_notice("wordfreq", notices::wordfreq(shell, &wordfreq)?);
    for language in languages::having(shell, VERDICTS, "answers.tsv")? {
        if args.languages.is_empty() || args.languages.contains(&language) {
            let frequencies = Frequencies::read(shell, &wordfreq, language)?;
            add_lists(shell, language, &frequencies, &mut files)
                .with_context(|| format!("cannot build the lists from {VERDICTS}/{language}"))?;
        }
    }

    let mut stale = files.0;
    stale.retain(|path, text| !shell.read_file(path).is_ok_and(|old| old == *text));
    let paths = Vec::from_iter(stale.keys().cloned()).join(", ");
    ensure!(stale.is_empty() || !args.check, "out of date: {paths}; run `cargo xtask words`");
    Ok(stale.iter().try_for_each(|(path, text)| shell.write_file(path, text))?)
}

fn add_lists(
    shell: &Shell,
    language: Language,
    frequencies: &Frequencies,
    files: &mut Files,
) -> Result<()> {
    let folder = Path::new(VERDICTS).join(language.code());
    let verdicts = Verdicts::read(shell, &folder, language)?;
    let source = match language {
        Language::ENGLISH => english_source(shell, frequencies, files)?,
        _ => dictionary_source(shell, &folder, &verdicts, files)?,
    };
    let lists = lists::compose(&source, &verdicts, frequencies, language)?;
    let (themes, pictures) =
        (glossary::themes(&lists[&List::Everyday], language), glossary::pictures(language));
    files.0.insert(format!("{DATA}/{language}/themes.txt"), themes);
    files.0.insert(format!("{DATA}/{language}/pictures.tsv"), pictures);
    let for_the_coach = [
        ("familiar", advice::familiar(&lists, &verdicts, frequencies)),
        ("blocked", advice::blocked(&verdicts)),
    ];
    for (name, lines) in
        lists.into_iter().map(|(list, lines)| (list.name(), lines)).chain(for_the_coach)
    {
        println!("{language} {name:<12} {:>7}", lines.len());
        files.0.insert(format!("{DATA}/{language}/{name}.txt"), lines.join("\n") + "\n");
    }
    Ok(())
}

fn english_source(shell: &Shell, frequencies: &Frequencies, files: &mut Files) -> Result<Source> {
    let (scowl, wordnet) = (SCOWL.obtain(shell)?, WORDNET.obtain(shell)?);
    files.add_notice("scowl", notices::scowl(shell, &scowl)?);
    files.add_notice("wordnet", notices::wordnet(shell, &wordnet)?);
    english::read(shell, &scowl, &wordnet, frequencies)
}

fn dictionary_source(
    shell: &Shell,
    folder: &Path,
    verdicts: &Verdicts,
    files: &mut Files,
) -> Result<Source> {
    let dictionary: Dictionary =
        serde_json::from_str(&shell.read_file(folder.join("dictionary.json"))?)
            .context("cannot read dictionary.json")?;
    let package = Package::npm(&dictionary.package, &dictionary.sha256).obtain(shell)?;
    files.add_notice(&dictionary.notice, notices::dictionary(shell, &package, &dictionary)?);
    let aff = shell.read_file(package.join("index.aff"))?;
    dictionary.gather(&aff, &shell.read_file(package.join("index.dic"))?, verdicts)
}
