//! `letrado stats`

use super::console::{note, say};
use crate::{
    store::{self, Player, Reviewer, Store, clock},
    wording::{self, Messages, text},
};
use anyhow::{Context, Result, bail, ensure};
use letrado_rules::Language;
use letrado_solo::{Effect, Event, Import};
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
    let (mut player, settings) = Player::with_history(Store::new(store::folder()));
    let messages = Messages::new(settings.interface());
    let imported = args.import.as_ref().map(|path| {
        import(path, &mut player, &messages).with_context(|| path.display().to_string())
    });
    let to_export = args.export.as_ref().map(|path| (path, player.store.read_progress()));
    for trouble in player.store.take_troubles() {
        note(wording::files::trouble(&trouble, &messages));
    }
    imported.transpose()?;
    let history = player.solo.history();
    if let Some((path, progress)) = to_export {
        export(path, &progress.add_to_export(&history.export()), &player.store)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }

    let all = history.stats(Some(clock::today()));
    if args.json {
        let (played, wins): (u32, u32) =
            (all.iter().map(|s| s.played).sum(), all.iter().map(|s| s.wins).sum());
        return Ok(say(serde_json::json!({ "played": played, "wins": wins, "categories": all }))?);
    }
    if args.export.is_some() || args.import.is_some() {
        return Ok(());
    }
    if all.is_empty() {
        say(messages.get("stats.none"))?;
    }
    let reviewer = Reviewer { own: None, is_familiar: !settings.every_word };
    for (index, stats) in all.iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        say(format_args!("{gap}{}", wording::category(stats, &messages)))?;
        say(wording::stats(stats, &messages).join("\n"))?;
        if let Some(trend) = reviewer.trend(&Reviewer::trend_games(history, stats.category)) {
            say(wording::review::trend(&trend, &messages).join("\n"))?;
        }
    }
    Ok(())
}

fn import(path: &Path, player: &mut Player, messages: &Messages) -> Result<()> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    for effect in player.send(Event::Import(text.to_string())) {
        match effect {
            Effect::NotImported { error } => {
                bail!(Messages::new(Language::ENGLISH).explain("import", &error))
            }
            Effect::Imported { import } => {
                ensure!(!player.store.is_unwritable(), "its games could not be saved");
                report(&import, messages);
            }
            _ => {}
        }
    }
    let answers = player.store.read_progress().import(&text);
    ensure!(player.store.append_answers(&answers.added), "its answers could not be saved");
    for (key, n) in
        [("import.answers", answers.added.len()), ("import.skipped", answers.unreadable)]
    {
        if n > 0 {
            note(text!(messages, key, n = n));
        }
    }
    Ok(())
}

fn report(import: &Import, messages: &Messages) {
    note(text!(messages, "import.done", added = import.added, known = import.known));
    for (key, n) in [("import.skipped", import.damaged), ("import.skipped-newer", import.newer)] {
        if n > 0 {
            note(text!(messages, key, n = n));
        }
    }
    for change in &import.changes {
        note(wording::change(change, messages));
    }
    if import.takes_back_a_win {
        note(messages.get("import.earlier-loss"));
    }
}

fn export(path: &Path, text: &str, store: &Store) -> Result<()> {
    ensure!(!store.owns(path), "Letrado keeps its own data there; choose another name");
    // An earlier export survives a failed write. A new file, a pipe or a device has none to lose.
    Ok(match path.canonicalize() {
        Ok(earlier) if earlier.is_file() => store::replace(&earlier, text),
        _ => fs::write(path, text),
    }?)
}
