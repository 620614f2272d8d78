//! A list as it is played and sent: its playable words, and the teacher's choices.

mod link;

use crate::{Activity, Choices, Entry, RowProblem, word::blanked_clue};
use letrado_rules::{Game, Language, List, Random, Seen, Setup, Shelf, Word, one_line};
use serde::{Deserialize, Serialize};

/// Why a list cannot be played or sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ListError {
    /// None of the list's words suits the game.
    #[error("none of the words suits this game")]
    NoWords,
    /// The list has more than [`Assignment::MAX_WORDS`] words.
    #[error("a list may have 5,000 words")]
    TooMany,
    /// The list's link would be longer than 16,000 characters.
    #[error("the list is too long for a link, which may have 16,000 characters. Split it in parts")]
    TooLong,
    /// The number of lives is outside [`Setup::LIVES`].
    #[error("lives go from 1 to 10")]
    Lives,
}

/// A list that can be played as its choices say. It has at least one word.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(try_from = "Unchecked")]
pub struct Assignment {
    pub(crate) title: String,
    pub(crate) lang: Language,
    pub(crate) choices: Choices,
    pub(crate) entries: Vec<Entry>,
    /// Words of the same list that are not asked. They may be wrong options in a choice, and in a
    /// spelling one that has the asked word's clue is no miss.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub(crate) unasked: Vec<Entry>,
    /// Tells this homework from any other of the same words, such as another class's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub(crate) tag: Option<u32>,
}

/// What helps a player to know which word is meant, besides its clue.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Aids {
    /// The OpenMoji code of the word's picture.
    pub picture: Option<String>,
    /// The word, for the device to say aloud. Only early readers get it.
    pub spoken: Option<String>,
}

/// An assignment as it is read. Written without its entries, it is the first line of a link.
#[derive(Serialize, Deserialize)]
struct Unchecked {
    title: String,
    lang: Language,
    choices: Choices,
    #[serde(default, skip_serializing)]
    entries: Vec<Entry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unasked: Vec<Entry>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tag: Option<u32>,
}

impl TryFrom<Unchecked> for Assignment {
    type Error = ListError;

    fn try_from(read: Unchecked) -> Result<Self, ListError> {
        let assignment = Self::with_repeats(&read.title, read.lang, read.entries, read.choices)?;
        Ok(Self { tag: read.tag, ..assignment.with_unasked(read.unasked) })
    }
}

impl Assignment {
    /// The most words in a list.
    pub const MAX_WORDS: usize = 5_000;
    /// The most characters in a title.
    pub(crate) const MAX_TITLE: usize = 80;

    /// Makes an assignment of `entries`, leaving out repeats and words that the activity cannot use.
    pub fn new(
        title: &str,
        lang: Language,
        entries: Vec<Entry>,
        choices: Choices,
    ) -> Result<Self, ListError> {
        let mut assignment = Self::with_repeats(title, lang, entries, choices)?;
        let mut seen = Seen::default();
        let is_new = |entry: &Entry| {
            Word::new(&entry.word, lang)
                .is_ok_and(|word| seen.add(&word, entry.clues(), ()).is_none())
        };
        assignment.entries.retain(is_new);
        Ok(assignment)
    }

    /// Leaves repeats in, because what was stored with an assignment counts its entries by place.
    fn with_repeats(
        title: &str,
        lang: Language,
        entries: Vec<Entry>,
        choices: Choices,
    ) -> Result<Self, ListError> {
        if entries.len() > Self::MAX_WORDS {
            return Err(ListError::TooMany);
        }
        if !Setup::LIVES.contains(&choices.lives) {
            return Err(ListError::Lives);
        }
        let playable = |entry: Entry| {
            let (word, entry) = entry.tidied(lang)?;
            obstacle(choices.activity, &word, &entry).is_none().then_some(entry)
        };
        let entries: Vec<Entry> = entries.into_iter().filter_map(playable).collect();
        if entries.is_empty() {
            return Err(ListError::NoWords);
        }
        let title = one_line(title, Self::MAX_TITLE);
        Ok(Self { title, lang, choices, entries, unasked: Vec::new(), tag: None })
    }

    /// The same assignment, knowing of words in its list that it does not ask.
    pub(crate) fn with_unasked(self, entries: impl IntoIterator<Item = Entry>) -> Self {
        let tidied = entries.into_iter().filter_map(|entry| Some(entry.tidied(self.lang)?.1));
        Self { unasked: tidied.take(Self::MAX_WORDS).collect(), ..self }
    }

    /// The same assignment with an id of its own, so that its results stay apart from those of any
    /// other homework. `tag` should be random.
    pub fn tagged(self, tag: u32) -> Self {
        Self { tag: Some(tag), ..self }
    }

    /// The words and their clues, in the list's order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entries that are asked, and then those that are not.
    pub(crate) fn whole_list(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.entries.iter().chain(&self.unasked)
    }

    /// The word of the entry at `index`.
    pub(crate) fn word(&self, index: usize) -> Word {
        Word::new(&self.entries[index].word, self.lang).expect("entries were read as words")
    }

    pub(crate) fn shows_clues(&self) -> bool {
        let Choices { activity, clues, early_readers, .. } = self.choices;
        clues || (activity.needs_clues() && !early_readers)
    }

    /// The picture and the voice that the entry at `index` is asked with.
    pub(crate) fn aids(&self, index: usize) -> Aids {
        let (entry, is_early) = (&self.entries[index], self.choices.early_readers);
        Aids {
            picture: entry.picture.clone().filter(|_| is_early || self.shows_clues()),
            spoken: is_early.then(|| entry.word.clone()),
        }
    }

    /// The clue of the entry at `index`, with the word blanked out. Returns `None` if clues are
    /// off, or if the blanked clue says nothing.
    pub(crate) fn clue(&self, index: usize) -> Option<String> {
        blanked_clue(&self.word(index), &self.entries[index].clue).filter(|_| self.shows_clues())
    }

    /// The setup of each word's game, if the activity is a game. With no `list`, it has no coach.
    pub(crate) fn setup(&self, list: Option<List>) -> Option<Setup> {
        let usual = Setup::new(self.choices.activity.mode()?, self.lang);
        // Any guess is accepted, because a learner's best guess may be in no dictionary.
        Some(Setup { lives: self.choices.lives, any_word: true, list, ..usual })
    }

    /// A new game for the entry at `index`, if the activity is a game.
    pub(crate) fn game(&self, index: usize, list: Option<List>) -> Option<Game> {
        Game::new(self.setup(list)?, vec![self.word(index)]).ok()
    }

    /// All of the list's words, one to a line.
    pub(crate) fn word_lines(&self) -> String {
        self.whole_list().flat_map(|entry| [&entry.word, "\n"]).collect()
    }

    /// A shelf of the assignment's words. Its keyboard has the letters of all the words, so the
    /// keys do not give away which word is being played.
    pub(crate) fn shelf(&self) -> Shelf {
        let mut shelf = Shelf::new(self.lang);
        shelf.put(List::Own, self.word_lines());
        shelf
    }

    /// The indexes of the entries, in the order of play.
    pub(crate) fn order(&self, random: &mut Random) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.entries.len());
        if self.choices.shuffled && !self.choices.early_readers {
            random.shuffle(&mut order);
        }
        order
    }
}

/// What keeps `activity` from using an entry, if anything does.
pub(crate) fn obstacle(activity: Activity, word: &Word, entry: &Entry) -> Option<RowProblem> {
    match activity.mode() {
        Some(mode) => mode.fit(word.clone()).is_none().then_some(RowProblem::NotForGrid),
        None if !activity.needs_clues() || entry.picture.is_some() => None,
        None if entry.clue.is_empty() => Some(RowProblem::NoClue),
        None => blanked_clue(word, &entry.clue).is_none().then_some(RowProblem::ClueTells),
    }
}
