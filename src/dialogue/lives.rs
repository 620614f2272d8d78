//! Hangman in the lives style.
//!
//! Made by the Letrado authors, 2026.
//!
//! Purpose: a game of Hangman for practising everyday words, in which the player sets the size of
//! the word and the number of lives. People compare its output by program, so the English
//! dialogue must stay the same byte for byte.
//!
//! How to use it: run `letrado hangman --style lives`, answer the two questions (Enter takes the
//! default), then type one letter a line. Y plays again. `--length` and `--lives` answer the
//! questions ahead, and `--words FILE` plays your own list.

use super::{
    GameArgs, HangmanArgs, Rounds, agrees, ask_letter, debrief, gallows_of, offer_clue,
    parse_lives, pattern, secret_of, status_of,
};
use crate::{
    commands::console::{ask, say},
    commands::failure::Usage,
    commands::voice::phrase,
};
use anyhow::Result;
use letrado_locales::{Messages, msg};
use letrado_rules::{HangmanView, Refusal, Setup, SetupError, Status, WordList};
use letrado_solo::Notice;
use std::{collections::BTreeMap, ops::RangeInclusive};

/// The sizes on offer. The last one includes longer words.
const SIZES: RangeInclusive<usize> = 3..=12;
const DEFAULT_LIVES: u8 = 5;

/// The words grouped by size. This is empty when `--word` or `--daily` fixes the secret, and the
/// size that the player chooses then has no effect.
type Dictionary = BTreeMap<usize, WordList>;

pub fn run(args: &HangmanArgs, setup: Setup, messages: &Messages) -> Result<()> {
    let (mut rounds, mut dictionary) = import_dictionary(&args.game, setup)?;
    if let Some(size) = args.game.length.map(usize::from) {
        if !SIZES.contains(&size) {
            return Err(Usage(phrase(msg::ArgumentLivesLength)).into());
        }
        check_size(&dictionary, size).map_err(|error| rounds.cannot_start(&error))?;
    }
    say(messages.get(msg::LivesWelcome))?;
    loop {
        let (size, lives) = get_game_options(args, &dictionary, messages)?;
        rounds.setup.lives = lives;
        let part = size.and_then(|size| dictionary.get(&size));
        if part.is_some() {
            rounds.setup.length = None;
        }
        rounds.begin(part)?;
        play(&mut rounds, messages)?;
        if !agrees(messages, &messages.get(msg::LivesAgain))? {
            return Ok(say(messages.get(msg::LivesGoodbye))?);
        }
        if dictionary.is_empty() {
            dictionary = by_size(&rounds);
        }
    }
}

/// Reads the word file, the user's or else the bundled one, into words grouped by size. It also
/// returns the `Rounds` that deal the games.
fn import_dictionary(args: &GameArgs, setup: Setup) -> Result<(Rounds, Dictionary)> {
    let rounds = Rounds::open(args, setup)?;
    let dictionary = by_size(&rounds);
    Ok((rounds, dictionary))
}

fn by_size(rounds: &Rounds) -> Dictionary {
    rounds.list().map(|list| list.grouped(|size| size.min(*SIZES.end()))).unwrap_or_default()
}

/// The size of the word (`None` for any) and the number of lives, from the flags or the player.
fn get_game_options(
    args: &HangmanArgs,
    dictionary: &Dictionary,
    messages: &Messages,
) -> Result<(Option<usize>, u8)> {
    let size = match args.game.length {
        Some(size) => Some(size.into()),
        None => ask_size(dictionary, messages)?,
    };
    match size {
        Some(size) => say(messages.get(msg::LivesSizeSet { size }))?,
        None => say(messages.get(msg::LivesAnySize))?,
    }
    let lives = match args.lives {
        Some(lives) => lives,
        None => parse_lives(&ask(&messages.get(msg::LivesAskLives))?).unwrap_or(DEFAULT_LIVES),
    };
    say(messages.get(msg::LivesLivesSet { n: lives }))?;
    Ok((size, lives))
}

fn ask_size(dictionary: &Dictionary, messages: &Messages) -> Result<Option<usize>> {
    loop {
        let size = ask(&messages.get(msg::LivesAskSize))?.parse().ok();
        let size = size.filter(|size| SIZES.contains(size));
        match size.map_or(Ok(()), |size| check_size(dictionary, size)) {
            Ok(()) => return Ok(size),
            Err(error) => say(messages.get(&error))?,
        }
    }
}

fn check_size(dictionary: &Dictionary, size: usize) -> Result<(), SetupError> {
    if dictionary.is_empty() || dictionary.contains_key(&size) {
        return Ok(());
    }
    Err(SetupError::NoWords { sizes: dictionary.keys().copied().collect() })
}

fn play(rounds: &mut Rounds, messages: &Messages) -> Result<()> {
    show(&gallows_of(rounds)?, messages)?;
    offer_clue(rounds, messages)?;
    while status_of(rounds)? == Status::Playing {
        let input = ask_letter(rounds, messages, &messages.get(msg::LivesPrompt))?;
        match rounds.play(input) {
            None => {
                let view = gallows_of(rounds)?;
                let hit = matches!(view.tried.last(), Some((_, true)));
                say(messages.get(if hit { msg::LivesHit } else { msg::LivesMiss }))?;
                show(&view, messages)?;
            }
            Some(Notice::Refused {
                refusal: Refusal::RepeatedHit | Refusal::RepeatedMiss, ..
            }) => {
                say(messages.get(msg::LivesRepeated))?;
            }
            Some(_) => {}
        }
    }
    let word = secret_of(rounds)?;
    say(match status_of(rounds)? {
        Status::Won => messages.get(msg::LivesWon { word }),
        _ => messages.get(msg::LivesLost { word }),
    })?;
    debrief(rounds, messages)
}

fn show(view: &HangmanView, messages: &Messages) -> Result<()> {
    let letters: Vec<char> = view.tried.iter().map(|&(letter, _)| letter).collect();
    let left = view.lives - view.misses;
    let bar = "X".repeat(view.misses.into()) + &"O".repeat(left.into());
    say(messages.get(msg::LivesChosen { letters }))?;
    Ok(say(messages.get(msg::LivesState { word: pattern(view, "__", "  "), left, bar }))?)
}
