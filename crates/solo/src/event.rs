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

    /// The time, in milliseconds since 1970.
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

/// Something that happened, which a front passes to [`Solo::handle`](crate::Solo::handle).
#[derive(Debug, Clone)]
pub enum Event {
    /// The player went to a place.
    Open {
        /// The place to open.
        place: Place,
        /// When the player goes back to a place, the [id](crate::GameView::id) of the game that was
        /// on the screen there. That game opens, even if it is over.
        showing: Option<u32>,
    },
    /// The player came to the front from outside: it has just started or reloaded, or has woken on
    /// a new day. Unlike [`Event::Open`], this deals a new word in place of a finished free game.
    Arrive {
        /// The place that the front was given, or was last at.
        place: Place,
        /// The [id](crate::GameView::id) of the game that was last on the screen.
        showing: Option<u32>,
        /// Whether the place is only left over from an earlier visit. Someone who plays the daily
        /// puzzles then starts a new day on today's Termo instead.
        left_over: bool,
    },
    /// Starts a game that the front has dealt itself. A free game goes to the history when it ends,
    /// but is not saved or resumed, so a script gets the same game each time. A daily puzzle is
    /// saved at each move, and resumes from its saved moves.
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
    /// The player asked for help, in a front with one button for it. The clue comes first, if there
    /// is one, and then the hints.
    Help,
    /// The player asked for another word in free play.
    NewWord {
        /// Whether the player has answered [`Effect::ConfirmNewWord`].
        confirmed: bool,
    },
    /// The player took the view's [step](crate::GameView::step).
    Step,
    /// The front is about to show results: of one day's puzzles, or with `None` of all games.
    NeedHistory(Option<Puzzle>),
    /// The player chose an exported history to import. The whole stored history must have been read
    /// first.
    Import(String),
    /// The player entered prior statistics, and they passed [`PriorStats::check`].
    SetPriorStats(PriorStats),
    /// The answer to [`Effect::Load`].
    Loaded {
        /// The language that was asked for.
        lang: Language,
        /// The file that was asked for.
        file: WordFile,
        /// The file's text, or `None` if there is no such file.
        text: Option<Cow<'static, str>>,
    },
    /// The file of an [`Effect::Load`] exists, but did not arrive.
    NotLoaded {
        /// The language that was asked for.
        lang: Language,
        /// The file that was asked for.
        file: WordFile,
    },
    /// The answer to [`Effect::Save`], once it has worked.
    Saved,
    /// The answer to [`Effect::Record`], once it has worked.
    Recorded(Vec<String>),
    /// Games that are in the stored history. They may come at any time, and more than once.
    Found(Vec<Game>),
    /// Prior statistics that are in the stored history. They may come at any time, and more than
    /// once.
    FoundPriorStats(PriorStats),
    /// Ends the answer to [`Effect::ReadHistory`], whether or not the history could be read.
    HistoryRead {
        /// The request's `containing`, unchanged.
        containing: String,
        /// The request's `starting`, unchanged.
        starting: Vec<String>,
    },
    /// The answer to [`Effect::AskCoach`].
    Advised {
        /// The number of the question that this answers.
        question: u32,
        /// The hints, from the least revealing to the most. There are none if the coach failed.
        hints: Vec<Hint>,
    },
}

/// Something for the front to do. The front must carry out every [`Effect::Save`] before it sends
/// the next event.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Effect {
    /// Fetch a file of words.
    Load {
        /// The language of the words.
        lang: Language,
        /// The file to fetch.
        file: WordFile,
    },
    /// Store a text where [`Storage`] reads it. A failed write is asked for again later.
    Save {
        /// The name to store the text under.
        name: String,
        /// The text, or `None` to remove what is stored under the name.
        text: Option<String>,
    },
    /// Add finished games or prior statistics to the stored history. A failed write is asked for
    /// again later.
    Record {
        /// The records to add.
        records: Vec<String>,
    },
    /// Read the stored history, and send its games as [`Event::Found`].
    ReadHistory {
        /// Only the games whose record contains this text are needed.
        containing: String,
        /// Every record that is needed starts with one of these, so a sorted store can skip the
        /// rest.
        starting: Vec<String>,
    },
    /// Have the coach work out a turn's hints.
    AskCoach {
        /// A number for the question, so that a late answer to an earlier one can be ignored.
        question: u32,
        /// The record of the game to advise on.
        record: String,
    },
    /// Ask whether a half-played game may be thrown away.
    ConfirmNewWord,
    /// Show a message for a moment.
    Notify {
        /// The message to show.
        notice: Notice,
    },
    /// Tell the player, once, that a stored text could not be read and was left as it is.
    Unreadable {
        /// The name that the text is stored under.
        name: String,
        /// Why the text could not be read.
        error: RecordError,
    },
    /// Show the result of an [`Event::Import`].
    Imported {
        /// The counts of imported games, and the statistics that changed.
        import: Import,
    },
    /// Say why an [`Event::Import`] changed nothing.
    NotImported {
        /// Why the export could not be read.
        error: RecordError,
    },
}

/// A message that is shown briefly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Notice {
    /// The rules refused a move.
    Refused {
        /// The rule that the move broke.
        refusal: Refusal,
        /// For a hard-mode refusal on several boards, the board that it refers to, counted from 1.
        board: Option<usize>,
    },
    /// The guess was played before. Sending it again plays it.
    Repeated,
    /// The game has moved on in another tab or window.
    CaughtUp,
    /// The word has no clue.
    NoClue,
    /// The puzzle asked for is in the future, so today's has opened instead.
    NotYet,
}

/// The clock and the storage that handling an event uses, and the effects that it has produced.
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
