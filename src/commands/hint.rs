//! `letrado hint`

use super::{
    effort::Effort,
    lists::{ListArgs, failure, print_json},
    score::{letters, not_a_word},
    voice::{phrase, voice},
};
use crate::wording;
use crate::{
    commands::console::say, commands::failure::Usage, commands::word_file::WordFileArgs,
    dialogue::parse_lives, wording::advice,
};
use anyhow::Result;
use letrado_locales::{TwoPlaces, msg};
use letrado_rules::{Language, List, Mark, Mode, Setup, Word};
use letrado_solver::{Clue, Rules, Task, hangman};

/// How many of the possible words are listed; the JSON has more.
const SHOWN: usize = 60;

#[derive(clap::Args)]
pub struct Args {
    /// Each guess so far with its marks, such as carta:-Y--G; or as squares, gyb or 210
    #[arg(value_name = "GUESS:MARKS")]
    clues: Vec<String>,

    /// Suggest only what hard mode allows
    #[arg(long)]
    hard: bool,

    /// The size of the word, before the first guess
    #[arg(long, value_name = "N", conflicts_with_all = ["clues", "hangman"])]
    length: Option<usize>,

    /// Help with Hangman instead: the word so far, with _ for each hidden letter
    #[arg(long, value_name = "PATTERN", conflicts_with_all = ["clues", "hard", "answers", "guesses", "familiar", "no_familiar"])]
    hangman: Option<String>,

    /// The letters that missed
    #[arg(long, value_name = "LETTERS", requires = "hangman")]
    missed: Option<String>,

    /// The lives left [default: 7, less the misses]
    #[arg(long, value_name = "N", requires = "hangman", value_parser = parse_lives)]
    lives: Option<u8>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    lists: ListArgs,

    #[command(flatten)]
    effort: Effort,

    #[command(flatten)]
    file: WordFileArgs,
}

pub fn run(args: &Args) -> Result<()> {
    if let Some(pattern) = &args.hangman {
        return for_hangman(args, pattern);
    }
    args.file.refuse_on_a_grid()?;
    let guesses =
        Vec::from_iter(args.clues.iter().filter_map(|text| Some(text.split_once(':')?.0)));
    let flags = args.lists.for_guesses(&guesses);
    let lang = flags.language();
    let clues = args.clues.iter().map(|text| clue(text, lang)).collect::<Result<Vec<_>, _>>()?;
    let lists = flags.load(clues.first().map(|clue| clue.guess.size()).or(args.length))?;
    let lists = flags.advised(lists);
    let rules = Rules { hard: args.hard, attempts: Task::default().attempts.into() };
    let hint = args.effort.run(Effort::INTERACTIVE, |control| {
        letrado_solver::hint(&lists, &[clues], rules, control)
    })?;
    let hint = hint.map_err(failure)?;
    if args.json {
        return print_json(&hint);
    }
    say_words(hint.remaining, &hint.words)?;
    say(advice::best_guess(&hint, lang, voice()))?;
    if let Some(total) = hint.total {
        let mean = f64::from(total) / hint.remaining as f64;
        say(phrase(msg::HintMean { n: TwoPlaces(mean), total }))?;
    }
    Ok(())
}

fn clue(text: &str, lang: Language) -> Result<Clue, Usage> {
    let (guess, marks) =
        text.split_once(':').ok_or_else(|| Usage(phrase(msg::ArgumentNoColon { text })))?;
    // Some keyboards put U+FE0F after a square, which only asks for it to be drawn as an emoji.
    let marks = marks.chars().filter(|&symbol| symbol != '\u{fe0f}').map(advice::mark);
    let marks: Vec<Mark> = marks
        .collect::<Option<_>>()
        .ok_or_else(|| Usage(phrase(msg::ArgumentNotMarks { text })))?;
    let guess = letters(guess, lang)?;
    if marks.len() != guess.size() {
        return Err(Usage(phrase(msg::ArgumentMarkCount { text })));
    }
    Ok(Clue { guess, marks })
}

fn for_hangman(args: &Args, pattern: &str) -> Result<()> {
    let (list, lang) = args.lists.hangman(&args.file, List::Full)?;
    let cells = cells(pattern, lang)?;
    let missed = args.missed.as_deref().unwrap_or_default().replace([',', ' '], "");
    let mut missed =
        if missed.is_empty() { Vec::new() } else { letters(&missed, lang)?.key().to_vec() };
    missed.sort_unstable();
    missed.dedup();
    let usual = Setup::new(Mode::Hangman, lang).lives;
    let left = args.lives.unwrap_or(usual.saturating_sub(missed.len() as u8));
    if left == 0 {
        return Err(Usage(phrase(msg::ArgumentNoLives { usual })).into());
    }

    let hint = args
        .effort
        .run(Effort::INTERACTIVE, |control| hangman::hint(&list, &cells, &missed, left, control))?;
    let hint = hint.map_err(|error| Usage(wording::outcomes::pattern_error(&error, voice())))?;
    if args.json {
        return print_json(&hint);
    }
    say_words(hint.remaining, &hint.words)?;
    Ok(say(advice::best_letter(&hint, voice()))?)
}

/// Reads a pattern such as `_a__a_a`. It may have a space between characters, as a dialogue prints
/// it.
fn cells(pattern: &str, lang: Language) -> Result<Vec<Option<char>>, Usage> {
    let spaced =
        pattern.chars().count() > 2 && pattern.chars().skip(1).step_by(2).all(|c| c == ' ');
    let pattern: String = pattern.chars().step_by(if spaced { 2 } else { 1 }).collect();
    // The pattern is read as a word twice, with `a` and then `b` in the blanks, so that it follows
    // exactly the same rules as a word. The places where the two differ are the blanks.
    let filled = |letter| Word::new(&pattern.replace(['_', '.', '?'], letter), lang);
    let read = filled("a").and_then(|with_a| Ok((with_a, filled("b")?)));
    let (with_a, with_b) = read.map_err(|error| not_a_word(&pattern, &error))?;
    Ok(with_a.key().iter().zip(with_b.key()).map(|(a, b)| (a == b).then_some(*a)).collect())
}

fn say_words(remaining: usize, words: &[String]) -> Result<()> {
    say(phrase(msg::HintRemaining { n: remaining }))?;
    for line in words[..words.len().min(SHOWN)].chunks(10) {
        say(format_args!("  {}", line.join(" ")))?;
    }
    if remaining > SHOWN {
        say("  …")?;
    }
    Ok(())
}
