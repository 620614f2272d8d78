//! Every number that the reader chooses by.
//!
//! A candidate gains the points of each sign that it shows, and the candidate with the most points
//! is taken. Where a sign is a share of the cells, its points are multiplied by that share. After
//! changing a number, run `cargo xtask score` to see what became of the corpus.

/// The shares of a list's rows that make something a trait of the list.
pub mod share {
    pub const STRAY: f32 = 0.05;
    pub const TINY: f32 = 0.1;
    pub const FEW: f32 = 0.2;
    pub const SOME: f32 = 0.3;
    pub const HALF: f32 = 0.5;
    pub const MOST: f32 = 0.7;
    pub const NEARLY_ALL: f32 = 0.8;
}

/// The lengths that tell a word from a sentence, in words.
pub mod length {
    /// The most in an ordinary entry, such as `to look after`.
    pub const ENTRY: usize = 3;
    /// The most in a column's name, or in a term that a glossary defines.
    pub const TERM: usize = 6;
    /// The fewest on a single line that make it a list, whatever the words are.
    pub const RUN: usize = 13;
}

/// A choice that leads by fewer points than this is reported as a doubt.
pub const CLOSE: f32 = 1.5;
/// The lead of a layout that has some evidence, but not enough to put it beyond doubt.
pub const LIKELY: f32 = CLOSE / 2.0;

/// What separates a word from its clue on a line. A separator gets its points times the share of
/// the lines that it splits, and must split more than the share beside them.
pub mod separator {
    pub const TAB: (f32, f32) = (1.5, 0.15);
    pub const MADE_UP: (f32, f32) = (1.4, 0.5);
    pub const EQUALS: (f32, f32) = (1.3, 0.0);
    pub const DELIMITER: (f32, f32) = (1.1, 0.0);
    pub const DASH_OR_COLON: (f32, f32) = (1.1, 0.0);
    pub const SPACES: (f32, f32) = (1.0, 0.5);
    pub const BOLD: (f32, f32) = (1.0, 0.3);
    pub const OTHER_SCRIPT: (f32, f32) = (0.95, 0.5);
    pub const ONE_SIGN: (f32, f32) = (0.9, 0.7);
    /// A comma or a semicolon with a space after it may be mere punctuation.
    pub const SPACED_DELIMITER: (f32, f32) = (0.85, 0.34);
    pub const BRACKETS_OR_QUESTION: (f32, f32) = (0.6, 0.6);
    /// A clue may hold any other separator, so being the first on the line adds a little.
    pub const IS_FIRST: f32 = 0.15;
}

/// Whether the odd lines are words and the even ones their clues. A trait in which they differ
/// counts by how much they differ, times the root of the number of pairs, times its weight here.
pub mod alternation {
    pub const SCRIPT: f32 = 0.7;
    pub const LENGTH: f32 = 0.6;
    pub const LANGUAGE: f32 = 0.5;
    pub const ACCENTS_OR_CAPITALS: f32 = 0.5;
    /// From this result on, the lines are read in pairs.
    pub const ENOUGH: f32 = 1.0;
    /// From this result on, there is a doubt.
    pub const DOUBTFUL: f32 = 0.8;
}

/// Whether every cell of a table is a word, as against an entry on each row.
pub mod grid {
    pub const START: f32 = -2.0;
    pub const ONE_LANGUAGE: f32 = 3.25;
    /// This counts twice if a mark such as a dash or a colon parts the two.
    pub const TWO_COLUMNS: f32 = -2.0;
    pub const MANY_COLUMNS: f32 = 1.0;
    pub const TYPED_WITH_COMMAS: f32 = 1.5;
    pub const UNEVEN_ROWS: f32 = 1.5;
    pub const PLURAL_HEADER: f32 = 2.0;
    /// Each row's cells start alike, as the forms of a verb do.
    pub const FORMS_OF_ONE_WORD: f32 = -3.0;
}

/// Whether `Flowers: rose, lily` is a category and its words, as against a word and its clue.
pub mod groups {
    pub const START: f32 = -3.25;
    pub const PLURAL_LABEL: f32 = 2.0;
    pub const CAPITAL_LABEL: f32 = 2.0;
    pub const THREE_ITEMS: f32 = 1.0;
    pub const MANY_ITEMS: f32 = 2.0;
    /// Times how well the items fit the list's language, from -1 to 1.
    pub const LANGUAGE: f32 = 3.0;
    /// The labels are in one language, and the items in another.
    pub const TRANSLATED: f32 = -2.5;
}

/// Whether a row at the top is the header.
pub mod header {
    pub const START: f32 = -2.0;
    /// The user's options ask for it, which outweighs all other evidence.
    pub const GIVEN: f32 = 100.0;
    /// A lone line such as `Word list` over a single column.
    pub const HEADS_A_LIST: f32 = 2.5;
    pub const KNOWN_NAME: f32 = 1.5;
    pub const PARTLY_KNOWN_NAME: f32 = 0.6;
    pub const MOST_FOR_NAMES: f32 = 6.0;
    /// `word, palavra` could be an entry, but `word, meaning` could hardly be one.
    pub const NAMES_DIFFER: f32 = 2.0;
    pub const NAMES_BOTH_SIDES: f32 = 1.0;
    pub const CAPITAL_NAMES: f32 = 0.75;
    pub const OVER_LOWER_CASE: f32 = 2.5;
    pub const OVER_NUMBERS: f32 = 3.0;
    pub const OVER_ANOTHER_SCRIPT: f32 = 2.5;
    pub const UNDERSCORE: f32 = 1.0;
    pub const MARKED: f32 = 2.5;
    pub const LISTED: f32 = -3.0;
    pub const NUMBER_OR_SENTENCE: f32 = -3.0;
    pub const SECTION: f32 = -8.0;
}

/// Whether a row at the top is a title.
pub mod title {
    pub const START: f32 = -2.5;
    /// A line such as `Unit 7` or `Name: ____` gets these points and no others.
    pub const CERTAIN: f32 = 1.0;
    pub const LISTED: f32 = -2.0;
    pub const UNLISTED: f32 = 1.75;
    pub const LACKS_A_CLUE: f32 = 1.75;
    pub const ABOVE_A_GAP: f32 = 1.75;
    pub const ABOVE_A_TITLE: f32 = 2.0;
    pub const ABOVE_THE_HEADER: f32 = 1.0;
    pub const BOLD: f32 = 2.0;
    pub const IN_CAPITALS: f32 = 2.0;
    pub const CAPITAL_OVER_LOWER_CASE: f32 = 1.2;
    pub const PHRASE_OVER_WORDS: f32 = 0.8;
    pub const MENTIONS_A_LIST: f32 = 1.5;
    pub const LOWER_CASE: f32 = -1.0;
    /// These two are for a row of several cells, as in `Name: ____` or `Class, 5A`.
    pub const CELLS_WITH_CAPITAL: f32 = 1.25;
    pub const CELL_WITH_NO_WORD: f32 = 0.5;
}

/// Whether a column holds the words.
pub mod words {
    pub const NAMED_WORDS: f32 = 3.0;
    pub const NAMED_CLUES: f32 = -3.0;
    pub const NAMED_OTHERWISE: f32 = -6.0;
    pub const NAMED_THE_LANGUAGE: f32 = 7.0;
    pub const NAMED_ANOTHER_LANGUAGE: f32 = -3.0;
    /// The first column of varied text. It counts twice if there are two, and neither has a name.
    pub const FIRST: f32 = 1.0;
    /// Of two such columns, only this one is in capitals, as the answers to riddles are.
    pub const IN_CAPITALS: f32 = 3.0;
    pub const EACH_STEP_RIGHT: f32 = -0.01;
    pub const PLAYABLE: f32 = 5.0;
    pub const LANGUAGE: f32 = 4.0;
    pub const SENTENCES: f32 = -3.0;
    pub const QUESTIONS: f32 = -3.0;
    pub const PRONUNCIATION: f32 = -5.0;
    pub const FORMS_OF_THE_FIRST: f32 = -2.0;
    pub const ALL_CODES: f32 = -4.0;
    pub const REPETITION: f32 = -7.0;
    pub const GAPS: f32 = -8.0;
}

/// Whether a column holds the clues. The sum is multiplied by the share of cells that are filled.
pub mod clues {
    pub const NAMED_CLUES: f32 = 8.0;
    pub const NAMED_ANOTHER_LANGUAGE: f32 = 7.0;
    pub const UNNAMED: f32 = 4.0;
    pub const NAMED_EXAMPLE: f32 = 3.0;
    pub const NAMED_CATEGORY: f32 = 2.5;
    pub const IN_THE_WORDS_LANGUAGE: f32 = -1.0;
    pub const COMMON_WORDS: f32 = 0.5;
    pub const REPETITION: f32 = -2.0;
    /// It shows the word, as a plural does. A column that is named as examples is expected to.
    pub const SHOWS_THE_WORD: f32 = -3.0;
    /// Its cells are numbers, codes, pronunciation or grammatical labels.
    pub const SAYS_NOTHING: f32 = -6.0;
    pub const EACH_STEP_AWAY: f32 = -0.05;
    pub const BEFORE_THE_WORDS: f32 = -0.1;
    /// Columns differ less as clues than as words, and a wrong choice does less harm.
    pub const CLOSE: f32 = 1.0;
}

/// How well a word fits a language, from -1 to 1, and how well a list must.
pub mod language {
    pub const COMMON_IN_ANOTHER: f32 = -0.8;
    /// The language has no list of common words, and related languages often share a word.
    pub const COMMON_IN_A_NEIGHBOUR: f32 = -0.2;
    pub const LEAST: f32 = -0.35;
    /// How much better than the assumed language another must fit.
    pub const MARGIN: f32 = 0.1;
    /// How well it must fit where one of the two has no bundled words, which makes the fit rough.
    pub const CONVINCING: f32 = 0.5;
}

/// Distances on a printed page, as multiples of the font's size.
pub mod print {
    /// The least gap that is a space, and the least that parts two cells.
    pub const SPACE: f32 = 0.15;
    pub const CELL_GAP: f32 = 0.9;
    /// Where spaces are drawn as letters, a smaller gap with no space in it parts two cells too.
    pub const BARE_CELL_GAP: f32 = 0.45;
    pub const LETTER_WIDTH: f32 = 0.6;
    /// How far a raised or lowered letter may be from its line.
    pub const SAME_LINE: f32 = 0.55;
    /// The most from one line to the next within a paragraph, and within a later cell.
    pub const LINE_PITCH: f32 = 1.6;
    pub const CELL_LINE_PITCH: f32 = 2.0;
    /// How far above a row's top, or below its bottom, its next cell may start.
    pub const CELL_REACH: f32 = 5.0;
    pub const CELL_DROP: f32 = 0.8;
    pub const SHORTEST_FULL_LINE: f32 = 14.0;
    /// The gaps of a justified line differ by less than this.
    pub const EVEN_GAPS: f32 = 0.03;
    /// A heading is this many times the usual size.
    pub const HEADING_SIZE: f32 = 1.12;
    /// A step between lines that is this many times the usual one leaves an empty line.
    pub const PARAGRAPH_GAP: f32 = 1.3;
    /// These three are numbers of lines.
    pub const MOST_CELL_LINES: usize = 3;
    pub const LINES_AROUND: usize = 10;
    pub const MARGIN_ROWS: usize = 2;
}

/// Adds up the points of the signs that hold.
pub fn points(signs: &[(bool, f32)]) -> f32 {
    signs.iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum()
}
