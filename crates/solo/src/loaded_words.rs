//! The words that the front has loaded: lists, and what their words mean.

use crate::{Effect, event::Context};
use letrado_rules::{Game, Language, List, Shelf, Word};
use serde::{Serialize, Serializer};
use std::borrow::Cow;

/// A file of one language's words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum WordFile {
    /// One spelling a line.
    List(List),
    /// The clues of the player's own list: a spelling, a tab and a text on each line.
    Clues,
    /// The bundled meanings, in the same form.
    Meanings,
    /// The emoji of bundled words, in the same form.
    Emoji,
}

impl Serialize for WordFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(match self {
            Self::List(list) => list.name(),
            Self::Clues => "clues",
            Self::Meanings => "meanings",
            Self::Emoji => "emoji",
        })
    }
}

/// What is said of one secret.
#[derive(Debug, Clone, Default)]
pub(crate) struct WordNotes {
    pub own_clue: Option<String>,
    pub meaning: Option<String>,
    pub emoji: Option<String>,
}

/// One language's files.
#[derive(Debug)]
pub(crate) struct LoadedWords {
    pub shelf: Shelf,
    clues: Cow<'static, str>,
    meanings: Cow<'static, str>,
    emoji: Cow<'static, str>,
    awaited: Vec<WordFile>,
    loaded: Vec<WordFile>,
}

impl LoadedWords {
    pub fn new(lang: Language) -> Self {
        Self {
            shelf: Shelf::new(lang),
            clues: Cow::default(),
            meanings: Cow::default(),
            emoji: Cow::default(),
            awaited: Vec::new(),
            loaded: Vec::new(),
        }
    }

    /// Asks for the lists of a game, and tells whether they are all here. The player's own words
    /// are guesses in any game.
    pub fn need_lists(&mut self, lists: Vec<List>, context: &mut Context) -> bool {
        let lists = lists.into_iter().chain([List::Own]);
        self.need(&lists.map(WordFile::List).collect::<Vec<_>>(), context)
    }

    /// Asks for the files that are not here, and tells whether all are.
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
            (WordFile::Emoji, Some(text)) => self.emoji = text,
            (_, None) => {}
        }
    }

    /// The file is asked for again when it is next needed.
    pub fn give_up(&mut self, file: WordFile) {
        self.awaited.retain(|&other| other != file);
    }

    /// What is known so far of each secret. A meaning waits for the clue that would come before it.
    pub fn word_notes(&self, game: &Game) -> Vec<WordNotes> {
        if self.awaited.contains(&WordFile::Clues) {
            return Vec::new();
        }
        let was_typed = game.setup().list.is_none();
        let notes = |word: &Word| WordNotes {
            own_clue: look_up(&self.clues, &word.with_article(), was_typed),
            meaning: look_up(&self.meanings, word, was_typed),
            emoji: look_up(&self.emoji, word, was_typed),
        };
        game.secrets().iter().map(notes).collect()
    }
}

/// A word that somebody typed may lack its accents, and then is found by its key.
fn look_up(table: &str, word: &Word, was_typed: bool) -> Option<String> {
    let entries = || table.lines().filter_map(|line| line.split_once('\t'));
    let same_key = |text| Word::new(text, word.language()).is_ok_and(|w| w.key() == word.key());
    let by_key = || was_typed.then(|| entries().find(|&(spelling, _)| same_key(spelling)))?;
    let exact = entries().find(|&(spelling, _)| spelling == word.spelling());
    exact.or_else(by_key).map(|(_, text)| text.to_owned())
}
