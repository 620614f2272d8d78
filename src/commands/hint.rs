//! `letrado hint`

use super::{
    effort::Effort,
    lists::{ListArgs, failure, print_json},
    score::{letters, not_a_word},
    voice::{phrase, voice},
};
use crate::wording;
use crate::{
    commands::console::{note, say},
    commands::failure::Usage,
    commands::word_file::WordFileArgs,
    dialogue::parse_lives,
    wording::advice,
};
use anyhow::Result;
use letrado_locales::{TwoPlaces, msg};
use letrado_rules::{Language, List, Mark, Mode, Setup, Word};
use letrado_solver::{Clue, GridHint, Rules, hangman, illegal_guess};

/// How many of the possible words are listed; the JSON has more.
const SHOWN: usize = 60;

#[derive(clap::Args)]
pub struct Args {
    /// Each guess so far with its marks, such as carta:-Y--G; or as squares, gyb or 210. For
    /// several boards, part the marks by commas, and leave a solved board's empty
    #[arg(value_name = "GUESS:MARKS")]
    clues: Vec<String>,

    /// Suggest only what hard mode allows
    #[arg(long)]
    hard: bool,

    /// The size of the word, before the first guess
    #[arg(long, value_name = "N", conflicts_with_all = ["clues", "hangman"])]
    length: Option<usize>,

    /// The number of boards, before the first guess
    #[arg(long, value_name = "N", conflicts_with_all = ["clues", "hangman"], value_parser = clap::value_parser!(u8).range(1..=4))]
    boards: Option<u8>,

    /// Help with Hangman instead: the word so far, with _ for each hidden letter
    #[arg(long, value_name = "PATTERN", conflicts_with_all = ["clues", "hard", "answers", "guesses", "familiar", "no_familiar", "elsewhere"])]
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
    let boards = boards(&args.clues, args.boards.unwrap_or(1).into(), lang)?;
    let lists = flags.load(boards[0].first().map(|clue| clue.guess.size()).or(args.length))?;
    let lists = flags.advised(lists);
    if let Some((guess, refusal)) = illegal_guess(&boards).filter(|_| args.hard) {
        note(phrase(msg::CoachIllegal { guess: guess.capitals(), cause: phrase(&refusal) }));
    }
    let rules = Rules { hard: args.hard, attempts: Mode::attempts_on(boards.len()) };
    let hint = args.effort.run(Effort::INTERACTIVE, |control| {
        letrado_solver::hint(&lists, &boards, rules, control)
    })?;
    let hint = hint.map_err(failure)?;
    if args.json {
        return print_json(&hint);
    }
    say_boards(&hint)?;
    say(advice::best_guess(&hint, lang, voice()))?;
    if let Some(total) = hint.total {
        say(phrase(msg::HintMean { n: TwoPlaces(total as f64 / hint.ways as f64) }))?;
    }
    if flags.has_bundled_answers() && !hint.widened && lists.length() == Setup::USUAL_SIZE {
        say(phrase(msg::AdviceElsewhere))?;
    }
    Ok(())
}

/// The clues of each board, up to its win. The first argument says how many boards there are and,
/// if there is none, `usual` does.
fn boards(arguments: &[String], usual: usize, lang: Language) -> Result<Vec<Vec<Clue>>, Usage> {
    let count = arguments.first().map_or(usual, |text| text.split(',').count());
    let mut boards = vec![Vec::<Clue>::new(); count];
    for text in arguments {
        let (guess, marks) =
            text.split_once(':').ok_or_else(|| Usage(phrase(msg::ArgumentNoColon { text })))?;
        let guess = letters(guess, lang)?;
        if marks.split(',').count() != count {
            return Err(Usage(phrase(msg::ArgumentBoardCount { text, n: count })));
        }
        for ((n, clues), marks) in (1_usize..).zip(&mut boards).zip(marks.split(',').map(str::trim))
        {
            match (clues.iter().any(Clue::is_win), marks) {
                (true, "") => {}
                (false, "") if count > 1 => {
                    return Err(Usage(phrase(msg::ArgumentBoardOpen { text, n })));
                }
                _ => clues.push(clue(&guess, marks, text)?),
            }
        }
    }
    Ok(boards)
}

/// Reads one board's `marks`, from the argument `text`.
fn clue(guess: &Word, marks: &str, text: &str) -> Result<Clue, Usage> {
    // Some keyboards put U+FE0F after a square, which only asks for it to be drawn as an emoji.
    let marks = marks.chars().filter(|&symbol| symbol != '\u{fe0f}').map(advice::mark);
    let marks: Vec<Mark> = marks
        .collect::<Option<_>>()
        .ok_or_else(|| Usage(phrase(msg::ArgumentNotMarks { text })))?;
    if marks.len() != guess.size() {
        return Err(Usage(phrase(msg::ArgumentMarkCount { text })));
    }
    Ok(Clue { guess: guess.clone(), marks })
}

/// Lists the possible words of each board, under its number if there are several.
fn say_boards(hint: &GridHint) -> Result<()> {
    if hint.widened {
        say(phrase(msg::HintWidened))?;
    }
    let mut words = &hint.words[..];
    for (number, &n) in (1_usize..).zip(&hint.boards) {
        let label = phrase(msg::GameBoard { n: number });
        say(match n {
            _ if hint.boards.len() == 1 => phrase(msg::HintRemaining { n }),
            0 => phrase(msg::GameLabelled { label, text: phrase(msg::ReviewBoardSolved) }),
            _ => phrase(msg::GameLabelled { label, text: phrase(msg::LetterWords { n }) }),
        })?;
        say_words(n, words.split_off(..n).unwrap_or_default())?;
    }
    Ok(())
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
    say(phrase(msg::HintRemaining { n: hint.remaining }))?;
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
    for line in words[..words.len().min(SHOWN)].chunks(10) {
        say(format_args!("  {}", line.join(" ")))?;
    }
    if remaining > SHOWN {
        say("  …")?;
    }
    Ok(())
}
