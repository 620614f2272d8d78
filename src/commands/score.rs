//! `letrado score`

use super::{console::say, failure::Usage, voice::phrase};
use anyhow::Result;
use letrado_locales::msg;
use letrado_rules::{Language, Word, WordError};

#[derive(clap::Args)]
pub struct Args {
    /// The secret word
    answer: String,

    /// Any letters, as many as the answer has
    guess: String,

    /// The language that says which accented letters are letters of their own
    #[arg(long, value_name = "L", default_value = "pt")]
    lang: Language,
}

pub fn run(args: &Args) -> Result<()> {
    let (answer, guess) = (letters(&args.answer, args.lang)?, letters(&args.guess, args.lang)?);
    if answer.size() != guess.size() {
        let (answer, guess) = (answer.size(), guess.size());
        return Err(Usage(phrase(msg::ArgumentSizes { answer, guess })).into());
    }
    let marks = letrado_rules::score(answer.key(), guess.key());
    Ok(say(marks.iter().map(|mark| mark.symbol()).collect::<String>())?)
}

/// Reads an argument that must be letters alone.
pub fn letters(text: &str, lang: Language) -> Result<Word, Usage> {
    match Word::new(text, lang) {
        Ok(word) if word.is_plain() => Ok(word),
        Ok(_) => Err(Usage(phrase(msg::ArgumentNotPlain { text }))),
        Err(error) => Err(not_a_word(text, &error)),
    }
}

/// A usage error that says why the argument `text` is not a word.
pub fn not_a_word(text: &str, error: &WordError) -> Usage {
    Usage(match error {
        WordError::NotALetter(sign) => phrase(msg::ArgumentNotALetter { text, sign }),
        WordError::TooLong => phrase(msg::ArgumentTooLong { text, most: Word::MAX_SIZE }),
        _ => phrase(msg::ArgumentNoLetters { text }),
    })
}
