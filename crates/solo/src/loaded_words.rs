//! The words that the front has loaded: lists, and what their words mean.

use crate::{Effect, event::Context};
use letrado_rules::{Game, Language, List, Shelf, Word};
use serde::{Serialize, Serializer};
use std::borrow::Cow;

/// A file of one language's words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum WordFile {
    /// A word list, with one spelling on each line.
    List(List),
    /// The clues of the player's own list: a spelling, a tab and a text on each line.
    Clues,
    /// The bundled meanings: a spelling, a tab and a meaning on each line.
    Meanings,
    /// The pictures of the bundled meanings: a spelling, a tab and a picture's code on each line.
    Pictures,
}

impl Serialize for WordFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(match self {
            Self::List(list) => list.name(),
            Self::Clues => "clues",
            Self::Meanings => "meanings",
            Self::Pictures => "pictures",
        })
    }
}

/// The player's own clue, the bundled meaning and the picture of one secret.
#[derive(Debug, Clone, Default)]
pub(crate) struct WordNotes {
    pub own_clue: Option<String>,
    pub meaning: Option<String>,
    pub picture: Option<String>,
}

/// The word files of one language that have loaded, and those that are still awaited.
#[derive(Debug)]
pub(crate) struct LoadedWords {
    pub shelf: Shelf,
    clues: Cow<'static, str>,
    meanings: Cow<'static, str>,
    pictures: Cow<'static, str>,
    awaited: Vec<WordFile>,
    loaded: Vec<WordFile>,
}

impl LoadedWords {
    pub fn new(lang: Language) -> Self {
        Self {
            shelf: Shelf::new(lang),
            clues: Cow::default(),
            meanings: Cow::default(),
            pictures: Cow::default(),
            awaited: Vec::new(),
            loaded: Vec::new(),
        }
    }

    /// Asks for a game's lists, and returns whether they have all loaded. The player's own list is
    /// always included, since its words are accepted as guesses in any game.
    pub fn need_lists(&mut self, lists: Vec<List>, context: &mut Context) -> bool {
        let lists = lists.into_iter().chain([List::Own]);
        self.need(&lists.map(WordFile::List).collect::<Vec<_>>(), context)
    }

    /// Asks for the files that are neither loaded nor awaited, and returns whether all have loaded.
    pub fn need(&mut self, files: &[WordFile], context: &mut Context) -> bool {
        for &file in files {
            if !self.loaded.contains(&file) && !self.awaited.contains(&file) {
                self.awaited.push(file);
                context.effects.push(Effect::Load { lang: self.shelf.language(), file });
            }
        }
        files.iter().all(|file| self.loaded.contains(file))
    }

    pub fn put(&mut self, file: WordFile, text: Option<Cow<'static, str>>) {
        self.give_up(file);
        self.loaded.push(file);
        match (file, text) {
            (WordFile::List(list), Some(text)) => self.shelf.put(list, text),
            (WordFile::Clues, Some(text)) => self.clues = text,
            (WordFile::Meanings, Some(text)) => self.meanings = text,
            (WordFile::Pictures, Some(text)) => self.pictures = text,
            (_, None) => {}
        }
    }

    /// Stops waiting for `file`. Unless it has loaded, it is asked for again when next needed.
    pub fn give_up(&mut self, file: WordFile) {
        self.awaited.retain(|&other| other != file);
    }

    /// Whether a file that may hold a word's clue has been asked for, and has yet to arrive.
    pub fn awaits_clues(&self) -> bool {
        self.awaited.iter().any(|file| matches!(file, WordFile::Clues | WordFile::Meanings))
    }

    /// The notes loaded so far for each secret. There are none while the player's own clues are
    /// awaited, since such a clue is shown in preference to the bundled meaning.
    pub fn word_notes(&self, game: &Game) -> Vec<WordNotes> {
        if self.awaited.contains(&WordFile::Clues) {
            return Vec::new();
        }
        let was_typed = game.setup().list.is_none();
        let notes = |word: &Word| WordNotes {
            own_clue: look_up(&self.clues, &word.with_article(), was_typed),
            meaning: look_up(&self.meanings, word, was_typed),
            picture: look_up(&self.pictures, word, was_typed),
        };
        game.secrets().iter().map(notes).collect()
    }
}

/// The text for `word` in a table of tab-separated lines. A word that somebody typed may lack its
/// accents, so it is looked up by its key if its spelling is not there.
fn look_up(table: &str, word: &Word, was_typed: bool) -> Option<String> {
    let entries = || table.lines().filter_map(|line| line.split_once('\t'));
    let same_key = |text| Word::new(text, word.language()).is_ok_and(|w| w.key() == word.key());
    let by_key = || was_typed.then(|| entries().find(|&(spelling, _)| same_key(spelling)))?;
    let exact = entries().find(|&(spelling, _)| spelling == word.spelling());
    exact.or_else(by_key).map(|(_, text)| text.to_owned())
}
