//! What `hint`, `review` and `solve` share: their lists, and the means of their search.

use crate::{
    commands::console::{note, say},
    commands::failure::Usage,
    commands::word_file::{ReadingFlags, WordFileArgs},
    commands::words::require_bundled,
    store::Words,
    wording::Messages,
};
use anyhow::{Context, Result};
use letrado_rules::{Language, List, Mode, Setup, Shelf, Word, WordList};
use letrado_solver::{CoachError, Lists, SolveError};
use letrado_words::{Folder, Vocabulary};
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

    /// Use only the guesses that any adult knows
    #[arg(long)]
    familiar: bool,
}

impl ListArgs {
    pub fn language(&self) -> Language {
        self.lang.unwrap_or(if self.answers.is_some() {
            Language::ENGLISH
        } else {
            Language::PORTUGUESE
        })
    }

    pub fn is_familiar(&self) -> bool {
        self.familiar
    }

    /// The words of `--answers`, read as a game in `lang` would.
    pub fn own_words(&self, lang: Language) -> Result<Option<Vocabulary>> {
        self.answers.as_ref().map(|path| ReadingFlags::load_list(path, Some(lang))).transpose()
    }

    pub fn messages(&self) -> Messages {
        Messages::for_command(self.language(), self.answers.is_some())
    }

    /// Of some loaded lists, what a hint or a review may name.
    pub fn advisable(&self, lists: Lists) -> Lists {
        lists.advising(Words::advisable(self.language(), self.familiar))
    }

    /// The lists of a search, in which a blocked word counts unless only familiar ones do.
    pub fn load_for_search(&self, length: Option<usize>) -> Result<Lists> {
        let lists = self.load(length)?;
        Ok(if self.familiar { self.advisable(lists) } else { lists })
    }

    /// The words of `length` letters, or of the one length that the answers have.
    pub fn load(&self, length: Option<usize>) -> Result<Lists> {
        let lang = self.language();
        if self.answers.is_none() || self.familiar {
            require_bundled(lang)?;
        }
        let shelf = letrado_words::shelf(lang);
        let mut setup = Setup::new(Mode::Termo, lang);
        setup.length = length;
        if self.answers.is_some() {
            setup.list = Some(List::Own);
        }
        let answers = self.words(&self.answers, shelf.secrets(&setup).as_deref())?;
        let unfit = answers.iter().filter(|word| !word.is_plain()).count();
        if self.answers.is_some() && unfit > 0 && unfit < answers.len() {
            note(format_args!("--answers: left out {unfit} with a space, hyphen or apostrophe"));
        }
        // Answers of the user's own meet a dictionary only if they name its language.
        let dictionary = shelf.guesses(&setup, length.unwrap_or(Setup::USUAL_SIZE));
        let dictionary = dictionary.filter(|_| self.answers.is_none() || self.lang.is_some());
        Lists::new(answers, self.words(&self.guesses, dictionary)?, length)
            .map_err(|error| failure(error.into()))
    }

    /// The words of `file`, or else the bundled ones.
    fn words(&self, file: &Option<PathBuf>, bundled: Option<&WordList>) -> Result<Vec<Word>> {
        let Some(path) = file else {
            return Ok(bundled.into_iter().flat_map(WordList::words).collect());
        };
        Ok(words_of(&ReadingFlags::load_list(path, self.lang)?, self.language()).words().collect())
    }

    /// Tells of another bundled language that has all of `guesses`, if this one does not.
    pub fn suggest_language(&self, guesses: &[&Word]) {
        let has_all = |lang: Language| {
            let shelf = letrado_words::shelf(lang);
            let is_accepted = |guess: &&Word| {
                let list = List::accepted(guess.size()).and_then(|list| shelf.get(list));
                let word = Word::new(guess.spelling(), lang).ok();
                list.zip(word).is_some_and(|(list, word)| list.find(word.key()).is_some())
            };
            guesses.iter().all(is_accepted)
        };
        if self.answers.is_some() || self.guesses.is_some() || has_all(self.language()) {
            return;
        }
        let others = Folder::all().map(Folder::language).filter(|&lang| has_all(lang));
        let flags = Vec::from_iter(others.map(|lang| format!("--lang {lang}"))).join(" or ");
        if !flags.is_empty() {
            note(format_args!(
                "These guesses are not all words of '{}'. Did you mean {flags}?",
                self.language()
            ));
        }
    }

    /// Whether `path` is the file of one of the lists.
    pub fn reads(&self, path: &Path) -> bool {
        let lists = self.answers.iter().chain(&self.guesses);
        let mut lists = lists.filter_map(|list| list.canonicalize().ok());
        path.canonicalize().is_ok_and(|path| lists.any(|list| list == path))
    }

    /// For `--hangman`: the user's own words, or else a bundled list.
    pub fn hangman(&self, file: &WordFileArgs, bundled: List) -> Result<(WordList, Language)> {
        let lang = self.lang.unwrap_or(Language::ENGLISH);
        let list = match file.read(self.lang)? {
            Some(own) => words_of(&own, lang),
            None => letrado_words::shelf(lang).get(bundled).context("no full list")?.clone(),
        };
        Ok((list, lang))
    }
}

/// A shelf on which a game takes the guesses of `lists`, whatever their letters.
pub fn shelf_of(lists: &Lists) -> Shelf {
    let mut shelf = Shelf::new(lists.answers()[0].language());
    let text: String = lists.words().flat_map(|word| [word.spelling(), "\n"]).collect();
    shelf.put(List::Own, text);
    shelf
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
