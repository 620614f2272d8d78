//! `letrado stats`

use crate::{
    app::Settings,
    calendar,
    console::{note, say},
    messages::{Messages, text},
    store::{self, Store},
    wording,
};
use anyhow::{Context, Result, anyhow, ensure};
use letrado_rules::{History, Language};
use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

/// Millions of games; anything larger is some other file.
const MOST_BYTES: u64 = 500_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,

    /// Write the history to a file that the page, or another terminal, can import
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,

    /// Add the games of an exported file; those already here count once
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut store = Store::new(store::folder());
    let messages = Messages::new(Settings::load(&mut store).interface());
    let mut history = store.history();
    let imported = args.import.as_ref().map(|path| {
        import(path, &mut history, &mut store, &messages)
            .with_context(|| path.display().to_string())
    });
    store.news().iter().for_each(|trouble| note(messages.explain("store", trouble)));
    imported.transpose()?;
    if let Some(path) = &args.export {
        export(path, &history, &store)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }

    let all = history.stats(calendar::today());
    if args.json {
        let (played, wins): (u32, u32) =
            (all.iter().map(|s| s.played).sum(), all.iter().map(|s| s.wins).sum());
        return Ok(say(serde_json::json!({ "played": played, "wins": wins, "categories": all }))?);
    }
    if args.export.is_some() || args.import.is_some() {
        return Ok(());
    }
    let block = |stats| {
        format!(
            "{}\n{}",
            wording::category(stats, &messages),
            wording::stats(stats, &messages).join("\n")
        )
    };
    let blocks: Vec<String> = all.iter().map(block).collect();
    Ok(say(if all.is_empty() { messages.get("stats.none").into() } else { blocks.join("\n\n") })?)
}

fn import(
    path: &Path,
    history: &mut History,
    store: &mut Store,
    messages: &Messages,
) -> Result<()> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    let imported = history.import(&String::from_utf8_lossy(&bytes));
    let imported = imported
        .map_err(|error| anyhow!(Messages::new(Language::ENGLISH).explain("import", &error)))?;
    ensure!(
        imported.added.is_empty() || store.append(&imported.added),
        "its games could not be saved"
    );
    note(text!(messages, "import.done", added = imported.added.len(), known = imported.known));
    if imported.unreadable > 0 {
        note(text!(messages, "import.skipped", n = imported.unreadable));
    }
    Ok(())
}

fn export(path: &Path, history: &History, store: &Store) -> Result<()> {
    ensure!(!store.owns(path), "Letrado keeps its own data there; choose another name");
    // An earlier export survives a failed write. A new file, a pipe or a device has none to lose.
    Ok(match path.canonicalize() {
        Ok(earlier) if earlier.is_file() => store::replace(&earlier, &history.export()),
        _ => fs::write(path, history.export()),
    }?)
}
