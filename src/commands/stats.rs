//! `letrado stats`

use super::{
    console::{note, say},
    input,
    output::{Force, Kind, MOST_BYTES, Output, refuse_beside_json},
    voice::{phrase, voice},
};
use crate::{
    store::{self, Player, Reviewer, Store, clock},
    wording,
};
use anyhow::{Context, Result, bail, ensure};
use letrado_solo::{Effect, Event, Import};
use std::path::{Path, PathBuf};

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

    #[command(flatten)]
    force: Force,
}

pub fn run(args: &Args) -> Result<()> {
    refuse_beside_json(args.export.as_deref(), args.json)?;
    let (mut player, settings) = Player::with_history(Store::new(store::folder()));
    let imported = args
        .import
        .as_ref()
        .map(|path| import(path, &mut player).with_context(|| input::name(path)));
    let to_export = args.export.as_ref().map(|path| (path, player.store.read_progress()));
    for trouble in player.store.take_troubles() {
        note(wording::files::trouble(&trouble, voice()));
    }
    imported.transpose()?;
    let history = player.solo.history();
    if let Some((path, progress)) = to_export {
        let output = Output::new(path, Kind::Export(history, &progress), &args.force)?;
        output.write(progress.add_to_export(&history.export()).as_bytes())?;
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
        say(voice().get("stats.none"))?;
    }
    let reviewer = Reviewer { own: None, is_familiar: !settings.every_word };
    for (index, stats) in all.iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        say(format_args!("{gap}{}", wording::category(stats, voice())))?;
        say(wording::stats(stats, voice()).join("\n"))?;
        if let Some(trend) = reviewer.trend(&Reviewer::trend_games(history, stats.category)) {
            say(wording::review::trend(&trend, voice()).join("\n"))?;
        }
    }
    Ok(())
}

fn import(path: &Path, player: &mut Player) -> Result<()> {
    let bytes = input::read(path, MOST_BYTES)?;
    let text = String::from_utf8_lossy(&bytes);
    for effect in player.send(Event::Import(text.to_string())) {
        match effect {
            Effect::NotImported { error } => {
                bail!(voice().explain("import", &error))
            }
            Effect::Imported { import } => {
                ensure!(!player.store.is_unwritable(), phrase!("input.unsaved"));
                report(&import);
            }
            _ => {}
        }
    }
    let answers = player.store.read_progress().import(&text);
    ensure!(player.store.append_answers(&answers.added), phrase!("input.unsaved"));
    for (key, n) in
        [("import.answers", answers.added.len()), ("import.skipped", answers.unreadable)]
    {
        if n > 0 {
            note(phrase!(key, n = n));
        }
    }
    Ok(())
}

fn report(import: &Import) {
    note(phrase!("import.done", added = import.added, known = import.known));
    for (key, n) in [("import.skipped", import.damaged), ("import.skipped-newer", import.newer)] {
        if n > 0 {
            note(phrase!(key, n = n));
        }
    }
    for change in &import.changes {
        note(wording::change(change, voice()));
    }
    if import.takes_back_a_win {
        note(voice().get("import.earlier-loss"));
    }
}
