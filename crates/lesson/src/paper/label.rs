//! The fixed texts on a worksheet, which a front gives in the teacher's language.

use serde::{Deserialize, Serialize};

/// One of the fixed texts on a worksheet.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::VariantArray,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Label {
    /// The name of a word search.
    Wordsearch,
    /// The name of a crossword.
    Crossword,
    /// The name of a worksheet of missing letters.
    Gaps,
    /// The name of a worksheet of cards.
    Cards,
    /// The name of a worksheet of missing syllables.
    Syllables,
    /// The name of a test.
    Test,
    /// The name of bingo.
    Bingo,
    /// The word before a test's letter, A or B.
    Version,
    /// The heading of the sheet of bingo's caller.
    Caller,
    /// The credit for the pictures.
    Credit,
    /// The label of the words to fill the gaps from.
    WordBank,
    /// The label of a crossword's clue that is its word's letters, out of order.
    Scrambled,
    /// What a test says of a word that the teacher reads aloud.
    Dictation,
    /// The label of the blank for the pupil's name.
    Name,
    /// The label of the blank for the date.
    Date,
    /// The heading of the answers.
    Key,
    /// The label of the list of words that did not fit.
    LeftOut,
    /// The heading of a crossword's clues across.
    Across,
    /// The heading of a crossword's clues down.
    Down,
    /// The instructions for a word search.
    Find,
    /// Which ways the words run in an easy one.
    FindEasy,
    /// Which ways they run in a medium one.
    FindMedium,
    /// Which ways they run in a hard one.
    FindHard,
    /// The instructions for a crossword.
    FillCrossword,
    /// The same, in a script whose squares hold written syllables.
    FillSyllabic,
    /// Says that a crossword has no spaces or hyphens.
    NoSpaces,
    /// Says that a crossword has no articles.
    NoArticles,
    /// Says that a crossword has its words' articles.
    WithArticles,
    /// Says that accents count in a crossword.
    WithAccents,
    /// The instructions for a worksheet of missing syllables.
    FillSyllables,
    /// The instructions for a worksheet on which both letters and syllables are missing.
    FillWords,
    /// The instructions for a test.
    Write,
    /// The instructions for bingo's caller.
    Call,
    /// Says who wins at bingo.
    Win,
    /// The instructions for a worksheet of missing letters.
    FillGaps,
    /// The instructions for a worksheet of cards.
    Cut,
}
