//! What `hint`, `review`, `solve` and `arena` share: loading their word lists, and reporting the
//! coach's errors.

use super::{
    console::{note, say},
    failure::Usage,
    voice::{self, phrase, voice},
    word_file::{ReadingFlags, WordFileArgs},
    words::require_bundled,
};
use crate::store::Words;
use crate::wording;
use anyhow::{Context, Result};
use letrado_languages::Folder;
use letrado_locales::msg;
use letrado_rules::{Language, List, Mode, Setup, Shelf, Word, WordList};
use letrado_solver::{CoachError, Lists, SolveError};
use letrado_words::Vocabulary;
use std::path::{Path, PathBuf};

#[derive(clap::Args, Clone)]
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

    /// Use only the guesses that any adult knows [default for hint and review]
    #[arg(long, overrides_with = "no_familiar", hide_short_help = true)]
    familiar: bool,

    /// Use every guess in the dictionary [default for solve and arena]
    #[arg(long)]
    no_familiar: bool,

    /// The game is from another site, so any familiar word may be its answer
    #[arg(long, conflicts_with_all = ["answers", "guesses"])]
    elsewhere: bool,
}

impl ListArgs {
    pub fn language(&self) -> Language {
        self.lang.unwrap_or(if self.answers.is_some() {
            Language::ENGLISH
        } else {
            Language::PORTUGUESE
        })
    }

    /// What `--familiar` or `--no-familiar` asks for, if either was given.
    pub fn wants_familiar(&self) -> Option<bool> {
        (self.familiar || self.no_familiar).then_some(self.familiar)
    }

    /// Whether a search keeps to the words of advice, which it does only when asked.
    pub fn is_narrowed(&self) -> bool {
        self.familiar || self.elsewhere
    }

    pub fn is_elsewhere(&self) -> bool {
        self.elsewhere
    }

    /// Whether the answers are taken to be the bundled ones alone.
    pub fn has_bundled_answers(&self) -> bool {
        self.answers.is_none() && self.guesses.is_none() && !self.elsewhere
    }

    /// The words of `--answers`, read as a game in `lang` would.
    pub fn own_words(&self, lang: Language) -> Result<Option<Vocabulary>> {
        self.answers.as_ref().map(|path| ReadingFlags::load_list(path, Some(lang))).transpose()
    }

    /// Narrows the guesses of `lists` to those that a hint or a review may suggest. By default
    /// these are the familiar words if the guesses come from a bundled dictionary. If the guesses
    /// are the user's own, unfamiliar ones are kept too.
    pub fn advised(&self, lists: Lists) -> Lists {
        let has_dictionary = self.guesses.is_none()
            && (self.answers.is_none() || self.lang.is_some())
            && require_bundled(self.language()).is_ok();
        self.advisable(lists, self.wants_familiar().unwrap_or(has_dictionary))
    }

    /// Narrows the guesses of `lists` to the familiar words, or else to all that are not blocked.
    pub fn advisable(&self, lists: Lists, is_familiar: bool) -> Lists {
        let lists = lists.advising(Words::advisable(self.language(), is_familiar));
        if self.elsewhere { lists.for_another_site() } else { lists }
    }

    /// Loads the lists for `solve` and `arena`. Blocked words stay among the guesses, unless
    /// `--familiar` or `--elsewhere` was given.
    pub fn load_for_search(&self, length: Option<usize>) -> Result<Lists> {
        let lists = self.load(length)?;
        Ok(if self.is_narrowed() { self.advisable(lists, self.familiar) } else { lists })
    }

    /// Loads the answers and guesses of `length` letters. With no `length`, the answers must all
    /// have the same length.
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
            note(phrase(msg::AdviceUnfitAnswers { n: unfit }));
        }
        // The user's own answers get a bundled dictionary of guesses only if `--lang` names one.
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

    /// Returns these flags, with the language inferred from `guesses` if need be. With no `--lang`,
    /// and guesses that are not all Portuguese, it picks the bundled language that has them all. If
    /// several do, it picks the interface language, provided that is one of them.
    pub fn for_guesses(&self, guesses: &[&str]) -> Self {
        let (mut chosen, usual) = (self.clone(), self.language());
        if self.answers.is_some() || self.guesses.is_some() || has_all(usual, guesses) {
            return chosen;
        }
        let bundled = Folder::all().map(|folder| folder.language);
        let fitting = Vec::from_iter(bundled.filter(|&lang| has_all(lang, guesses)));
        let likeliest =
            fitting.iter().find(|&&lang| fitting.len() == 1 || lang == voice::language());
        if let Some(&lang) = likeliest.filter(|_| self.lang.is_none()) {
            note(phrase(msg::AdviceLanguageTaken { lang }));
            chosen.lang = Some(lang);
        } else if !fitting.is_empty() {
            let flags = Vec::from_iter(fitting.iter().map(|lang| format!("--lang {lang}")));
            let flags = flags.join(&format!(" {} ", phrase(msg::AdviceOr)));
            note(phrase(msg::AdviceOtherLanguage { usual, flags }));
        }
        chosen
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

/// Whether the bundled dictionary of `lang` has each of `guesses`.
fn has_all(lang: Language, guesses: &[&str]) -> bool {
    let shelf = letrado_words::shelf(lang);
    let find = |guess: &str| {
        let word = Word::new(guess, lang).ok()?;
        shelf.get(List::accepted(word.size())?)?.find(word.key())
    };
    guesses.iter().all(|guess| find(guess).is_some())
}

/// A shelf with which a game accepts every guess in `lists`, whatever letters it is written in.
pub fn shelf_of(lists: &Lists) -> Shelf {
    let mut shelf = Shelf::new(lists.answers()[0].language());
    let text: String = lists.words().flat_map(|word| [word.spelling(), "\n"]).collect();
    shelf.put(List::Own, text);
    shelf
}

fn words_of(vocabulary: &Vocabulary, lang: Language) -> WordList {
    WordList::new(vocabulary.list(), lang)
}

/// Turns the coach's error into a message. It is a usage error unless the search itself failed.
pub fn failure(error: CoachError) -> anyhow::Error {
    let message = wording::outcomes::coach_error(&error, voice());
    match error {
        CoachError::Search(SolveError::Lengths { .. }) => {
            Usage(format!("{message} {}", phrase(msg::AdviceOneLength))).into()
        }
        CoachError::Search(SolveError::TooLarge { .. }) => {
            anyhow::anyhow!("{message} {}", phrase(msg::AdviceMoreMemory))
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
