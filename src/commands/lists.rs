//! What `hint`, `review` and `solve` share: their lists, and the means of their search.

use crate::{
    commands::console::{note, say},
    commands::failure::Usage,
    commands::word_file::{ReadingFlags, WordFileArgs, require_bundled},
    wording::Messages,
};
use anyhow::{Context, Result};
use letrado_rules::{Language, List, Word, WordList};
use letrado_solver::{CoachError, Lists, SolveError};
use letrado_words::Vocabulary;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(next_help_heading = "Lists")]
pub struct ListArgs {
    /// The language: that of the bundled lists (pt, or en with --hangman), or of your files
    #[arg(long, value_name = "L")]
    lang: Option<Language>,

    /// The possible answers, in place of the bundled ones
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,

    /// The words that may be guessed besides the answers
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
}

impl ListArgs {
    pub fn language(&self) -> Language {
        self.lang.unwrap_or(if self.answers.is_some() {
            Language::ENGLISH
        } else {
            Language::PORTUGUESE
        })
    }

    /// The words of `length` letters, or of the one length that the answers have.
    pub fn load(&self, length: Option<usize>) -> Result<Lists> {
        let lang = self.language();
        if self.answers.is_none() {
            require_bundled(lang)?;
        }
        let shelf = letrado_words::shelf(lang);
        let words = |file: &Option<PathBuf>, bundled: Option<List>| -> Result<Vec<Word>> {
            Ok(match file {
                Some(path) => {
                    words_of(&ReadingFlags::load_list(path, self.lang)?, lang).words().collect()
                }
                None => bundled
                    .and_then(|list| shelf.get(list))
                    .into_iter()
                    .flat_map(WordList::words)
                    .collect(),
            })
        };
        let answers = words(&self.answers, Some(List::Answers))?;
        let unfit = answers.iter().filter(|word| !word.is_plain()).count();
        if unfit > 0 && unfit < answers.len() {
            note(format_args!("--answers: left out {unfit} with a space, hyphen or apostrophe"));
        }
        // Answers of the user's own meet a dictionary only if they name its language.
        let dictionary = (self.answers.is_none() || self.lang.is_some()).then_some(List::Accepted);
        Lists::new(answers, words(&self.guesses, dictionary)?, length)
            .map_err(|error| failure(error.into()))
    }

    /// Whether `path` is the file of one of the lists.
    pub fn reads(&self, path: &Path) -> bool {
        let lists = self.answers.iter().chain(&self.guesses);
        let mut lists = lists.filter_map(|list| list.canonicalize().ok());
        path.canonicalize().is_ok_and(|path| lists.any(|list| list == path))
    }

    /// For `--hangman`: the user's own words, or else the full list.
    pub fn hangman(&self, file: &WordFileArgs) -> Result<(WordList, Language)> {
        let lang = self.lang.unwrap_or(Language::ENGLISH);
        let list = match file.read(self.lang)? {
            Some(own) => words_of(&own, lang),
            None => letrado_words::shelf(lang).get(List::Full).context("no full list")?.clone(),
        };
        Ok((list, lang))
    }
}

fn words_of(vocabulary: &Vocabulary, lang: Language) -> WordList {
    WordList::new(vocabulary.list(), lang)
}

/// Words the coach's error, as a wrong call unless the search itself failed.
pub fn failure(error: CoachError) -> anyhow::Error {
    let message = Messages::new(Language::ENGLISH).explain("coach", &error);
    match error {
        CoachError::Search(SolveError::TooLarge { .. }) => {
            anyhow::anyhow!("{message} Raise --memory, or lower --threads.")
        }
        CoachError::Search(SolveError::NoStrategy | SolveError::Stopped) => {
            anyhow::anyhow!(message)
        }
        _ => Usage(message).into(),
    }
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    Ok(say(serde_json::to_string(value)?)?)
}
