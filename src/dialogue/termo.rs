//! Termo as a line dialogue. Brackets and a row of marks carry all that the colours do.

use super::{GameArgs, Rounds, agrees, debrief, offer_clue, report_troubles, status_of};
use crate::{
    commands::console::{ask, say},
    commands::failure::Usage,
    commands::voice::phrase,
    wording,
};
use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use letrado_locales::{Messages, msg};
use letrado_rules::{Board, GridView, Language, Mark, Mode, Setup, Status, Tile};
use letrado_solo::Title;

#[derive(clap::Args)]
pub struct Args {
    /// Secrets at once: 1 (Termo), 2 (Dueto) or 4 (Quarteto)
    #[arg(long, value_name = "1|2|4", default_value = "1", value_parser = parse_boards)]
    boards: Mode,

    /// Greens must stay, and letters found must be reused
    #[arg(long)]
    hard: bool,

    /// Accept any letters as a guess
    #[arg(long)]
    any_word: bool,

    #[command(flatten)]
    game: GameArgs,
}

fn parse_boards(text: &str) -> Result<Mode, &'static str> {
    let fits = |mode: &Mode| text.parse() == Ok(mode.secrets());
    Mode::ALL.into_iter().find(fits).ok_or("expected 1, 2 or 4")
}

/// `letrado wordle`, which is Termo with `--lang en` unless it is given another.
pub fn wordle(mut args: Args) -> Result<()> {
    args.game.lang.get_or_insert(Language::ENGLISH);
    run(&args)
}

pub fn run(args: &Args) -> Result<()> {
    if args.game.length.is_some_and(|length| !Setup::GRID_SIZES.contains(&length.into())) {
        return Err(Usage(phrase(msg::ArgumentGridLength)).into());
    }
    let setup = Setup {
        hard: args.hard,
        any_word: args.any_word,
        ..Setup::new(args.boards, args.game.lang.unwrap_or(Language::PORTUGUESE))
    };
    let messages = args.game.messages(setup.lang);
    let mut rounds = Rounds::open(&args.game, setup)?;
    loop {
        rounds.begin(None)?;
        play(&mut rounds, &messages)?;
        if !agrees(&messages, &messages.get(msg::TermoAgain))? {
            return Ok(say(messages.get(msg::TermoGoodbye))?);
        }
        say("")?;
    }
}

fn play(rounds: &mut Rounds, messages: &Messages) -> Result<()> {
    let grid_of = |rounds: &Rounds| rounds.game()?.board.grid.context("not a grid");
    let GridView { length, attempts, boards, .. } = grid_of(rounds)?;
    let game = rounds.game()?;
    if let Title::Daily { .. } = game.title {
        say(wording::title(&game, messages))?;
    }
    say(messages.get(msg::TermoWelcome { n: boards.len(), length, attempts }))?;
    say(messages.get(msg::TermoLegend))?;
    offer_clue(rounds, messages)?;

    // A daily puzzle may be resumed, so the first pass prints any rows that were played earlier.
    let mut shown = 0;
    loop {
        let turn = rounds.game()?.board.moves;
        for row in shown..turn {
            show_row(&grid_of(rounds)?.boards, row, messages)?;
        }
        shown = turn;
        if status_of(rounds)? != Status::Playing {
            break;
        }
        report_troubles(rounds, messages);
        let input = ask(&messages.get(msg::TermoPrompt { turn: turn + 1, attempts }))?;
        if let Some(notice) = rounds.play(input) {
            say(wording::notice(notice, messages))?;
        }
    }

    say(wording::ending(&rounds.game()?.board, messages))?;
    debrief(rounds, messages)
}

fn show_row(boards: &[Board], index: usize, messages: &Messages) -> Result<()> {
    for (number, board) in (1..).zip(boards) {
        let Some(row) = board.rows.get(index) else { continue };
        let label = if boards.len() > 1 { format!("{number}: ") } else { String::new() };
        say(format_args!("{label}{}   {}", draw(row), verdict(row, board, messages)))?;
    }
    Ok(())
}

/// Draws a row of tiles. A coloured tile sets both its foreground and its background, so that it is
/// legible in any terminal.
fn draw(row: &[Tile]) -> String {
    let tile = |tile: &Tile| {
        let (open, close, style) = match tile.mark {
            Mark::Correct => ('[', ']', AnsiColor::Black.on(AnsiColor::Green)),
            Mark::Present => ('(', ')', AnsiColor::Black.on(AnsiColor::BrightYellow)),
            Mark::Absent => (' ', ' ', Style::new()),
        };
        format!("{style}{open}{}{close}{style:#}", tile.letter)
    };
    row.iter().map(tile).collect()
}

/// The word with its marks, then the letters that are ruled out so far.
fn verdict(row: &[Tile], board: &Board, messages: &Messages) -> String {
    let word: String = row.iter().map(|tile| &*tile.letter).collect();
    let marks: String = row.iter().map(|tile| tile.mark.symbol()).collect();
    let absent = board.keys.iter().filter(|&(_, &mark)| mark == Mark::Absent);
    let absent: Vec<String> = absent.map(|(letter, _)| letter.to_string()).collect();
    if board.solved || absent.is_empty() {
        return format!("{word} {marks}");
    }
    format!("{word} {marks}   {}", messages.get(msg::TermoAbsent { letters: absent.join(" ") }))
}
