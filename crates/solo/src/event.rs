//! What passes between a front and [`Solo`](crate::Solo).

use crate::{Hint, Import, Key, Place, Preferences, Storage, WordFile};
use letrado_rules::{Game, Language, PriorStats, Puzzle, RecordError, Refusal};
use serde::Serialize;
use std::borrow::Cow;

/// The player's clock.
#[derive(Debug, Clone, Copy)]
pub struct Now {
    pub(crate) time: i64,
    day: i64,
}

impl Now {
    /// `time` is in milliseconds since 1970, and `day` is the local date in days since 1970.
    pub fn new(time: i64, day: i64) -> Self {
        Self { time, day }
    }

    /// In milliseconds since 1970.
    pub fn time(self) -> i64 {
        self.time
    }

    /// The local date, in days since 1970.
    pub fn day(self) -> i64 {
        self.day
    }

    /// Today's puzzle. A device whose clock is before 2026 gets the first.
    pub fn today(self) -> Puzzle {
        Puzzle::on(self.day).or(Puzzle::numbered(1)).expect("puzzles are numbered from 1")
    }

    pub(crate) fn yesterday(self) -> Option<Puzzle> {
        Puzzle::numbered(self.today().number() - 1)
    }
}

/// Something that happened.
#[derive(Debug, Clone)]
pub enum Event {
    /// The player went to a place.
    Open {
        /// Where.
        place: Place,
        /// After a reload, the [id](crate::GameView::id) of the game that was on the screen.
        showing: Option<u32>,
    },
    /// Plays a game that the front has dealt itself. A free game is recorded but not kept in hand,
    /// so a script gets the same game each time. A puzzle is saved at each move, and goes on.
    Begin(Game),
    /// The player's choices changed.
    Prefer(Preferences),
    /// The day may have turned, or another tab may have stored something.
    Refresh,
    /// A key was pressed.
    Press(Key),
    /// A whole move was typed on a line.
    Move(String),
    /// The player asked for a hint.
    Hint,
    /// The player asked for the clue.
    Clue,
    /// The player asked for another word in free play.
    NewWord {
        /// Whether the player has answered [`Effect::ConfirmNewWord`].
        confirmed: bool,
    },
    /// The player took the view's [step](crate::GameView::step).
    Step,
    /// The front is about to show results: of one day's puzzles, or with `None` of all games.
    NeedHistory(Option<Puzzle>),
    /// The player gave an exported history. The whole history must have been read.
    Import(String),
    /// The player entered figures from another game, and they passed their check.
    SetPriorStats(PriorStats),
    /// The answer to [`Effect::Load`].
    Loaded {
        /// As asked.
        lang: Language,
        /// As asked.
        file: WordFile,
        /// `None` if there is no such file.
        text: Option<Cow<'static, str>>,
    },
    /// The file of an [`Effect::Load`] exists, but did not arrive.
    NotLoaded {
        /// As asked.
        lang: Language,
        /// As asked.
        file: WordFile,
    },
    /// The answer to [`Effect::Save`], once it has worked.
    Saved,
    /// The answer to [`Effect::Record`], once it has worked.
    Recorded(Vec<String>),
    /// Games that are in the stored history. They may come at any time, and more than once.
    Found(Vec<Game>),
    /// The same for carried figures.
    FoundPriorStats(PriorStats),
    /// Ends the answer to [`Effect::ReadHistory`], whether or not the history could be read.
    HistoryRead {
        /// As asked.
        containing: String,
        /// As asked.
        starting: Vec<String>,
    },
    /// The answer to [`Effect::AskCoach`].
    Advised {
        /// As asked.
        question: u32,
        /// From the gentlest to the plainest; none if the coach failed.
        hints: Vec<Hint>,
    },
}

/// Something for the front to do. It does every [`Effect::Save`] before its next event.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Effect {
    /// Fetch a file of words.
    Load {
        /// Its language.
        lang: Language,
        /// Which.
        file: WordFile,
    },
    /// Store a text where [`Storage`] reads it. A failed write is asked for again later.
    Save {
        /// Its name.
        name: String,
        /// `None` removes it.
        text: Option<String>,
    },
    /// Add finished games to the stored history. A failed write is asked for again later.
    Record {
        /// Their records.
        records: Vec<String>,
    },
    /// Hand in the stored history's games as [`Event::Found`].
    ReadHistory {
        /// Only those whose record holds this text are needed.
        containing: String,
        /// Their records each start with one of these, by which a sorted store passes over the rest.
        starting: Vec<String>,
    },
    /// Have the coach work out a turn's hints.
    AskCoach {
        /// Tells its answer from a late answer to an earlier question.
        question: u32,
        /// The game.
        record: String,
    },
    /// Ask whether a half-played game may be thrown away.
    ConfirmNewWord,
    /// Show a passing message.
    Notify {
        /// Which.
        notice: Notice,
    },
    /// Say, once, that a stored text was left as it is.
    Unreadable {
        /// Its name.
        name: String,
        /// Why.
        error: RecordError,
    },
    /// Show what came of [`Event::Import`].
    Imported {
        /// The games and figures.
        import: Import,
    },
    /// Say why an [`Event::Import`] changed nothing.
    NotImported {
        /// Why.
        error: RecordError,
    },
}

/// A passing message.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Notice {
    /// The rules refused a move.
    Refused {
        /// Why.
        refusal: Refusal,
        /// In hard mode on several boards, the board that it speaks of, from 1.
        board: Option<usize>,
    },
    /// The guess was played before. Sending it again plays it.
    Repeated,
    /// The game has moved on in another tab or window.
    CaughtUp,
    /// The word has no clue.
    NoClue,
    /// The puzzle asked for is still to come, so today's has opened.
    NotYet,
}

/// What an event is handled with, and what comes of it.
pub(crate) struct Context<'a> {
    pub now: Now,
    pub storage: &'a mut dyn Storage,
    pub effects: Vec<Effect>,
}

impl Context<'_> {
    pub fn notify(&mut self, notice: Notice) {
        self.effects.push(Effect::Notify { notice });
    }
}
