//! Checks every language's messages against the English ones, and writes their typed keys.

mod catalogue;
mod code;

use anyhow::{Context, Result, ensure};
use catalogue::Catalogue;
use std::{collections::BTreeSet, env, fs, path::PathBuf};

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=.");
    let catalogues = Catalogue::all()?;
    let english = catalogues.iter().find(|catalogue| catalogue.language == "en");
    let english = english.context("locales/en is missing")?;
    for catalogue in &catalogues {
        check(catalogue, english).with_context(|| format!("in locales/{}", catalogue.language))?;
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").context("no OUT_DIR")?);
    fs::write(out.join("sources.rs"), code::sources(&catalogues))?;
    fs::write(out.join("keys.rs"), code::keys(english))?;
    fs::write(out.join("messages.d.ts"), code::typescript(english))?;
    Ok(())
}

/// A translation has the same messages as English, and each has the same values. It may do without
/// `$n`, since a language may spell that number out, or need no plural form.
fn check(translation: &Catalogue, english: &Catalogue) -> Result<()> {
    for id in translation.messages.keys() {
        ensure!(english.messages.contains_key(id), "English has no message `{id}`");
    }
    for (id, wanted) in &english.messages {
        let values = translation.messages.get(id).with_context(|| format!("`{id}` is missing"))?;
        let lacking = BTreeSet::from_iter(wanted.difference(values).filter(|&name| name != "n"));
        ensure!(values.is_subset(wanted) && lacking.is_empty(), "`{id}` must use {wanted:?}");
    }
    Ok(())
}
