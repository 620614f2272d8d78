//! What a user's file turned out to hold.

use crate::Layout;
use letrado_rules::{Language, Word};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};

/// The words of a user's file, and a report on everything else in it. Each piece of the file's text
/// is in `words`, `skipped`, `trimmed` or `unused`. No text in here holds a control character.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Vocabulary {
    /// The words, in the file's order. There is at least one. A word comes again only with another
    /// clue.
    pub words: Vec<FileWord>,
    /// Every row that is neither empty, nor the header, nor one of the words.
    pub skipped: Vec<Skipped>,
    /// The words that were cut down to their first form.
    pub trimmed: Vec<Trimmed>,
    /// The text that is in no row's word or clue, such as the header and the other columns.
    pub unused: Vec<Unused>,
    /// How the file was understood.
    pub reading: Reading,
    /// The reader's choices that could have gone another way.
    pub doubts: Vec<Doubt>,
}

/// A word and its clue.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FileWord {
    /// The word, as [`Word::spelling`] gives it.
    pub word: String,
    /// The word's clue, as one line of text.
    pub clue: Option<String>,
}

/// A row that gave no word.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Skipped {
    /// The row's line, or its number in a workbook, from 1.
    pub line: usize,
    /// The start of the row's text.
    pub text: String,
    /// Why the row was skipped.
    pub reason: Reason,
    /// The whole of the text in the word's place.
    pub cell: String,
    /// The whole of the text in the clue's place.
    pub clue: String,
    /// The number of words before the row, which [`Vocabulary::rows`] needs to show it in its place.
    #[serde(skip)]
    pub(crate) words_before: usize,
}

/// Text that is neither a word nor a clue, nor in the place of one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Unused {
    /// The text's line, or its row in a workbook, from 1.
    pub line: usize,
    /// The whole text, on one line.
    pub text: String,
    /// Why it is not used.
    pub reason: Reason,
}

impl Unused {
    /// The texts that have each reason.
    pub fn by_reason(unused: &[Self]) -> BTreeMap<&Reason, Vec<&Self>> {
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for text in unused {
            groups.entry(&text.reason).or_default().push(text);
        }
        groups
    }
}

/// A word that stood amid notation, as `whisk` does in `whisk (verb)`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Trimmed {
    /// The word's line, or its row in a workbook, from 1.
    pub line: usize,
    /// The cell, as it was written.
    pub text: String,
    /// The word that is played.
    pub word: String,
}

/// Why a row gave no word, or why some other text is not used.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Reason {
    /// The row is a title or a comment, above the list or above a part of it.
    Title,
    /// The row's word cell is empty, or has no letter.
    NoWord,
    /// The row's word cell holds a character that cannot be guessed, such as `@`.
    NotALetter {
        /// The first such character.
        character: String,
    },
    /// The row's word is longer than [`Word::MAX_SIZE`].
    TooLong,
    /// An earlier row has the same word, ignoring upper and lower case. A row that writes the word
    /// just as before, with a clue of its own, is not a duplicate.
    Duplicate {
        /// The line of that earlier row.
        line: usize,
    },
    /// The file marks the entry as switched off, as kvtml can.
    Inactive,
    /// The row is the header.
    Header,
    /// The row is a remark on an entry, such as an example.
    Remark,
    /// The row is text around the list, such as an instruction or a greeting.
    Prose,
    /// The text is in a column other than those of the words and the clues.
    OtherColumn,
    /// The text is on a sheet that was not read.
    OtherSheet {
        /// The sheet's name.
        name: String,
    },
    /// The text is outside the main text: a page's head or foot, a menu, a note or a comment.
    Margin,
    /// The text describes the file, as Anki's headers and Markdown's front matter do.
    Metadata,
    /// The text is what a chat app adds to a message: its time and its sender.
    Stamp,
    /// The text is the numbers that count the lines, with no dot or bracket to show it.
    Numbering,
}

/// How a file was understood. Columns count from 1.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    /// `list`, `csv`, `anki`, `kvtml`, `markdown`, `json`, `html`, `xlsx`, `xls`, `ods`, `docx`, `odt`,
    /// `pptx`, `odp`, `rtf` or `pdf`.
    pub format: &'static str,
    /// How the entries are laid out.
    pub layout: Layout,
    /// The encoding, if the file is text.
    pub encoding: Option<&'static str>,
    /// The separator, if the file is CSV.
    pub separator: Option<char>,
    /// The name of the sheet that was read, if the file is a workbook.
    pub sheet: Option<String>,
    /// The line of the header, if there is one.
    pub header: Option<usize>,
    /// Each column's header, or else its first cell.
    pub columns: Vec<String>,
    /// The column of the words.
    pub word_column: usize,
    /// The column of the clues.
    pub clue_column: Option<usize>,
}

/// A choice of the reader's that could have gone another way. Most can be settled by one of the
/// [`Options`](crate::Options).
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Doubt {
    /// Several columns could hold the words, and the likeliest was read.
    Column {
        /// The column that was read.
        taken: String,
        /// All the columns that could hold the words, including `taken`.
        others: Vec<String>,
        /// The number of the next likeliest column.
        second: usize,
    },
    /// A row at the top was taken for the header, but could be an entry.
    Header {
        /// The row's line.
        line: usize,
        /// The start of the row's text.
        text: String,
    },
    /// Several sheets have content, and only one was read.
    Sheet {
        /// The sheet that was read.
        taken: String,
        /// Up to ten of the other sheets that have content.
        others: Vec<String>,
    },
    /// The text is not Unicode, so its encoding was guessed. Old encodings are easily confused.
    Encoding {
        /// The encoding that was used.
        taken: &'static str,
    },
    /// Several columns could hold the clues, and the likeliest was read.
    ClueColumn {
        /// The column that was read.
        taken: String,
        /// All the columns that could hold the clues, including `taken`.
        others: Vec<String>,
        /// The number of the next likeliest column.
        second: usize,
    },
    /// A row at the top was taken for the first entry, but could be a header or a title.
    FirstRow {
        /// The row's line.
        line: usize,
        /// The start of the row's text.
        text: String,
    },
    /// The entries were read in one layout, but could be in another.
    Layout {
        /// The layout that they were read in.
        taken: Layout,
        /// The next likeliest.
        other: Layout,
    },
    /// Many entries are unlike the rest: they lack a clue, or are sentences among words. They may be
    /// titles, examples or instructions.
    OddEntries {
        /// How many there are.
        n: usize,
        /// The word of the first.
        text: String,
    },
    /// A spreadsheet stored a typed word as true or false, so its language had to be guessed.
    Boolean {
        /// The first such cell's row.
        line: usize,
        /// The word that it was read as.
        text: String,
    },
    /// Some pages of a PDF have a picture and no text, or are damaged, so words on them may be missing.
    UnreadPages {
        /// The first such page.
        page: usize,
        /// How many there are.
        n: usize,
    },
    /// A quote in CSV is not closed where it should be, so that one cell holds the rows below it.
    OpenQuote {
        /// The cell's row.
        line: usize,
    },
    /// A line with no separator was taken for a word, but could be the rest of the clue above it.
    LoneLine {
        /// The first such line.
        line: usize,
        /// The start of that line's text.
        text: String,
    },
    /// A line with no separator was joined to the clue above it, but could be a word.
    JoinedLine {
        /// The first such line.
        line: usize,
        /// The start of that line's text.
        text: String,
    },
    /// The words do not seem to be in the language that was asked for: they have letters that it
    /// lacks, or are common words of another language.
    Language {
        /// The language that was asked for.
        lang: Language,
    },
}

impl Vocabulary {
    /// Each word once, on a line of its own, as a shelf takes them.
    pub fn list(&self) -> String {
        let mut seen = HashSet::new();
        let words = self.words.iter().filter(|entry| seen.insert(&entry.word));
        words.flat_map(|entry| [&entry.word, "\n"]).collect()
    }

    /// A line of word, tab and clue for each word that has one, like the bundled meanings. Each
    /// clue is cut to [`Word::MAX_CLUE`].
    pub fn clues(&self) -> String {
        let clued = self.words.iter().filter_map(|entry| Some((&entry.word, entry.clue.as_ref()?)));
        let line = |(word, clue): (&String, &String)| {
            format!("{word}\t{}\n", letrado_rules::one_line(clue, Word::MAX_CLUE))
        };
        clued.map(line).collect()
    }

    /// The clue of one of its words.
    pub fn clue(&self, word: &Word) -> Option<&str> {
        let entries = self.words.iter().map(|entry| (&*entry.word, entry.clue.as_deref()));
        look_up(entries, word)?
    }
}

/// The value for `word`'s own spelling or, failing that, for one with the same key.
pub(crate) fn look_up<'a, T>(
    mut entries: impl Iterator<Item = (&'a str, T)> + Clone,
    word: &Word,
) -> Option<T> {
    let same_key = |text| Word::new(text, word.language()).is_ok_and(|w| w.key() == word.key());
    let exact = entries.clone().find(|&(spelling, _)| spelling == word.spelling());
    exact.or_else(|| entries.find(|&(spelling, _)| same_key(spelling))).map(|(_, value)| value)
}
