//! Checking each row: it becomes a word, or is skipped for a stated reason.

use super::{
    Findings, MAX_ENTRIES, Options, ReadError,
    cell_rows::{Flag, Row},
    choice::Layout,
    notation, syllables, tidy,
};
use crate::{FileWord, Reason, Skipped, Trimmed, Vocabulary};
use letrado_rules::{Language, Word, WordError, unguard_cell};
use std::collections::{HashMap, hash_map::Entry};

pub fn collect(
    layouts: &[Layout],
    options: &Options,
    findings: Findings,
) -> Result<Vocabulary, ReadError> {
    if layouts.iter().map(|layout| layout.table.rows().len() - layout.body).sum::<usize>()
        > MAX_ENTRIES
    {
        return Err(ReadError::TooMany);
    }
    let mut rows = Vec::new();
    for layout in layouts {
        rows.extend(
            layout.table.rows().enumerate().map(|(index, row)| (row, index < layout.body, layout)),
        );
    }
    rows.sort_by_key(|(row, ..)| row.line());

    let Findings { reading, doubts } = findings;
    let mut collector = Collector {
        lang: options.lang.unwrap_or(Language::ENGLISH),
        hyphenation: options.lang.unwrap_or(Language::PORTUGUESE),
        words: HashMap::new(),
        meanings: HashMap::new(),
        list: Vocabulary {
            words: Vec::new(),
            skipped: Vec::new(),
            trimmed: Vec::new(),
            reading,
            doubts,
        },
    };
    for (row, is_at_the_top, layout) in rows {
        if layout.header.is_some_and(|header| repeats(header, row)) {
            continue;
        } else if is_at_the_top || layout.titles.include(row) {
            collector.skip(row, layout, row.excerpt(), Reason::Title);
        } else {
            collector.take(row, layout);
        }
    }
    match collector.list.words.is_empty() {
        true => Err(no_words(collector.list.skipped, layouts)),
        false => Ok(collector.list),
    }
}

/// Whether `row` is the header or a repeat of it. A header is repeated on each printed page, and
/// above each of a document's tables.
fn repeats(header: Row, row: Row) -> bool {
    let is_same = header.cells().len() == row.cells().len() && header.cells().eq(row.cells());
    is_same && (row.cells().len() > 1 || row.line() == header.line())
}

fn no_words(mut skipped: Vec<Skipped>, layouts: &[Layout]) -> ReadError {
    skipped.sort_by_key(|row| row.reason == Reason::Title);
    let first = skipped.into_iter().next();
    let header = layouts.iter().find_map(|layout| layout.header);
    match (first, header) {
        (Some(Skipped { line, text, reason, .. }), _)
            if reason != Reason::Title || header.is_none() =>
        {
            ReadError::NoWords { line, text, reason }
        }
        (_, Some(header)) => ReadError::NoWords {
            line: header.line(),
            text: header.excerpt(),
            reason: Reason::Header,
        },
        _ => ReadError::Empty,
    }
}

struct Collector {
    lang: Language,
    /// The language whose hyphens a word gets back, once its syllables are put together.
    hyphenation: Language,
    /// The line and the spelling of each word taken so far. Words are compared by their capitals and
    /// not by their keys, because avó and avô are two words.
    words: HashMap<String, (usize, String)>,
    /// The line of each word with each clue that it has had.
    meanings: HashMap<(String, String), usize>,
    list: Vocabulary,
}

impl Collector {
    fn take(&mut self, row: Row, layout: &Layout) {
        let Some(cell) = row.get(layout.word) else {
            return self.skip(row, layout, row.excerpt(), Reason::NoWord);
        };
        if layout.titles.is_label(cell) {
            return self.skip(row, layout, row.excerpt(), Reason::Remark);
        }
        let whole = tidy::word(cell);
        let form = syllables::joined(notation::first_form(&whole), self.hyphenation);
        let clue = clue(row, layout);
        let word = match self.check(row, &whole, &form, clue.as_deref()) {
            Ok(word) => word.spelling().to_owned(),
            Err(reason) => return self.skip(row, layout, tidy::excerpt(cell), reason),
        };
        if !form.split_whitespace().eq(whole.split_whitespace()) {
            self.list.trimmed.push(Trimmed {
                line: row.line(),
                text: tidy::excerpt(cell),
                word: word.clone(),
            });
        }
        self.list.words.push(FileWord { word, clue });
    }

    fn check(
        &mut self,
        row: Row,
        whole: &str,
        form: &str,
        clue: Option<&str>,
    ) -> Result<Word, Reason> {
        if row.is(Flag::Inactive) {
            return Err(Reason::Inactive);
        }
        // If trimming left no letters, the whole cell is checked, so that the reason names what is
        // wrong with the part that was removed.
        let text = if form.contains(char::is_alphabetic) { form } else { whole };
        let word = Word::new(text, self.lang).map_err(|error| match error {
            WordError::NotALetter(c) => {
                Reason::NotALetter { character: tidy::excerpt(&c.to_string()) }
            }
            WordError::TooLong => Reason::TooLong,
            _ => Reason::NoWord,
        })?;
        match self.earlier_line(&word, clue, row.line()) {
            Some(line) => Err(Reason::Duplicate { line }),
            None => Ok(word),
        }
    }

    /// Notes an entry, and returns the line that it repeats, if any. A word that is written just as
    /// before, but with another clue, has another meaning and is no repeat.
    fn earlier_line(&mut self, word: &Word, clue: Option<&str>, line: usize) -> Option<usize> {
        let clue = clue.unwrap_or_default().trim_end_matches('.').to_lowercase();
        match self.words.entry(word.capitals()) {
            Entry::Occupied(first) if clue.is_empty() || first.get().1 != word.spelling() => {
                return Some(first.get().0);
            }
            Entry::Occupied(_) => {}
            Entry::Vacant(place) => _ = place.insert((line, word.spelling().into())),
        }
        match self.meanings.entry((word.spelling().into(), clue)) {
            Entry::Occupied(earlier) => return Some(*earlier.get()),
            Entry::Vacant(place) => place.insert(line),
        };
        None
    }

    fn skip(&mut self, row: Row, layout: &Layout, text: String, reason: Reason) {
        let lone = || (row.cells().len() == 1 && reason == Reason::Title).then(|| row.first());
        let cell = lone().or(row.get(layout.word)).map(|cell| tidy::clue(tidy::start(cell, 300)));
        let clue = clue(row, layout).filter(|_| lone().is_none()).unwrap_or_default();
        let words_before = self.list.words.len();
        self.list.skipped.push(Skipped {
            line: row.line(),
            text,
            reason,
            cell: cell.unwrap_or_default(),
            clue,
            words_before,
        });
    }
}

fn clue(row: Row, layout: &Layout) -> Option<String> {
    let column = layout.clue?;
    let mut text = row.get(column)?.to_owned();
    // Cells past the last column are the rest of a clue that was typed without quotes.
    let is_last = column + 1 >= layout.width && column > layout.word;
    if let Some(delimiter) = layout.table.delimiter.filter(|_| is_last) {
        for (_, rest) in row.cells().filter(|&(at, _)| at > column) {
            text.push(delimiter);
            text.extend([" ", rest]);
        }
    }
    // Letrado's own CSV puts an apostrophe before whatever a spreadsheet would not keep as text, so
    // such an apostrophe is removed.
    let text = if text.contains('\'') { unguard_cell(&text) } else { text };
    Some(tidy::clue(&text)).filter(|clue| !clue.is_empty())
}
