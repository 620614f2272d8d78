//! What cells and columns look like. These are only facts; `choice` weighs them.

use super::{
    blocks::Block,
    headings::Heading,
    languages::{self, Letters, Script},
    notation, tidy,
    weights::{language, share},
};
use letrado_languages::{Folder, everyday};
use letrado_rules::{Language, Word};
use std::{cell::OnceCell, collections::HashSet};

/// How many columns are looked at.
pub const MAX_COLUMNS: usize = 64;
/// How many rows are sampled from the top of a table.
pub const SAMPLE: usize = 300;
/// From this many cells on, their having no common words of a language shows that they are in another.
const FEWEST_TO_JUDGE: usize = 8;
/// How many bytes of a cell are looked at.
const REACH: usize = 300;

pub const BOOLEANS: [&str; 2] = ["TRUE", "FALSE"];

pub struct Cell<'a> {
    pub text: &'a str,
    /// The word that the cell would play as, without its notation.
    pub form: String,
    /// Whether `form` could be played.
    pub is_word: bool,
    pub script: Option<Script>,
    languages: OnceCell<Vec<Language>>,
}

impl<'a> Cell<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = tidy::start(text, REACH);
        let form = notation::first_form(&tidy::word(text));
        let script = Script::of_text(&form).or(Script::of_text(text));
        let is_word = Word::new(&form, Language::ENGLISH).is_ok_and(|word| {
            word.size() > 1 || matches!(script, Some(Script::Han | Script::Hangul))
        });
        Self {
            text,
            form,
            is_word: is_word && !is_address(text),
            script,
            languages: OnceCell::new(),
        }
    }

    pub fn words(&self) -> usize {
        self.form.split_whitespace().count()
    }

    pub fn is_lower(&self) -> bool {
        tidy::is_lower(&self.form)
    }

    pub fn is_capitalised(&self) -> bool {
        self.form.starts_with(char::is_uppercase)
    }

    /// Whether the cell is a spreadsheet's true or false, as a check box gives.
    pub fn is_boolean(&self) -> bool {
        BOOLEANS.contains(&self.text)
    }

    pub fn is_number(&self) -> bool {
        tidy::is_numeric(self.text)
    }

    /// Whether the cell looks like a pronunciation, such as `/kæt/`, `[kat]` or `ʁə.naʁ`.
    pub fn is_pronunciation(&self) -> bool {
        let is_enclosed = self.text.starts_with(['/', '[']) && self.text.ends_with(['/', ']']);
        is_enclosed || self.form.chars().any(|c| Script::of(c) == Script::Phonetic)
    }

    /// Whether the cell looks like data for a program: a link, a file name, a date or an id.
    pub fn is_code(&self) -> bool {
        is_address(self.text)
            || (!self.text.contains(' ') && self.text.contains(|c: char| c.is_ascii_digit()))
    }

    /// The languages whose common words make up at least half of the cell's `form`.
    pub fn languages(&self) -> &[Language] {
        self.languages.get_or_init(|| languages::knowing(&self.form))
    }
}

fn is_address(text: &str) -> bool {
    let endings = [".mp3", ".ogg", ".wav", ".jpg", ".jpeg", ".png", ".gif", ".svg", ".webp"];
    text.contains("://") || endings.iter().any(|ending| text.ends_with(ending))
}

/// A row near the top of a table.
pub struct SampleRow<'a> {
    pub row: Block<'a>,
    /// The row's cells, each with its column.
    pub cells: Vec<(usize, Cell<'a>)>,
}

impl<'a> SampleRow<'a> {
    pub fn get(&self, column: usize) -> Option<&Cell<'a>> {
        self.cells.iter().find(|(at, _)| *at == column).map(|(_, cell)| cell)
    }

    /// One more than the index of the row's last filled column.
    pub fn end(&self) -> usize {
        self.cells.last().map_or(0, |(column, _)| column + 1)
    }
}

pub fn sample<'a>(rows: impl Iterator<Item = Block<'a>>) -> Vec<SampleRow<'a>> {
    let sample_row = |row| {
        let cells = Block::cells(row).take_while(|&(column, _)| column < MAX_COLUMNS);
        SampleRow { row, cells: cells.map(|(column, text)| (column, Cell::new(text))).collect() }
    };
    rows.take(SAMPLE).map(sample_row).collect()
}

/// One column of some rows.
pub struct Column<'a> {
    pub index: usize,
    pub name: &'a str,
    pub heading: Heading,
    /// Its cells that are not empty.
    pub cells: Vec<&'a Cell<'a>>,
    rows: usize,
}

impl<'a> Column<'a> {
    pub fn new(index: usize, name: &'a str, rows: &'a [SampleRow<'a>]) -> Self {
        let cells = rows.iter().filter_map(|row| row.get(index)).collect();
        Self { index, name, heading: Heading::of(name), cells, rows: rows.len() }
    }

    /// The share of the rows that have a cell here.
    pub fn filled(&self) -> f32 {
        self.cells.len() as f32 / self.rows.max(1) as f32
    }

    /// The share of its cells that pass a test.
    pub fn share(&self, test: impl Fn(&Cell) -> bool) -> f32 {
        tidy::share(&self.cells, |cell| test(cell))
    }

    /// From 0 when its cells all differ to 1 when they are all the same.
    pub fn repetition(&self) -> f32 {
        let distinct: HashSet<&str> = self.cells.iter().map(|cell| cell.text).collect();
        (self.cells.len() - distinct.len()) as f32
            / self.cells.len().saturating_sub(1).max(1) as f32
    }

    /// Its header, or else its first cell.
    pub fn label(&self) -> String {
        let first = self.cells.first().map_or("", |cell| cell.text);
        tidy::excerpt(if self.name.is_empty() { first } else { self.name })
    }
}

/// The columns of some rows that have any cell, without names.
pub fn columns<'a>(rows: &'a [SampleRow<'a>]) -> Vec<Column<'a>> {
    let count = rows.iter().map(SampleRow::end).max().unwrap_or(0);
    let columns = (0..count).map(|index| Column::new(index, "", rows));
    columns.filter(|column| !column.cells.is_empty()).collect()
}

/// Whether most of a column's cells could be forms of the words in another, as a verb's tenses are.
pub fn has_forms_of(column: usize, words: usize, rows: &[SampleRow]) -> bool {
    let pairs = Vec::from_iter(rows.iter().filter_map(|row| row.get(column).zip(row.get(words))));
    let is_form = |(cell, word): &(&Cell, &Cell)| notation::could_be_a_form(cell.text, &word.form);
    pairs.len() > 2 && tidy::share(&pairs, is_form) >= share::MOST
}

/// The share of the cells that are common words of `lang`.
fn known_in(cells: &[&Cell], lang: Language) -> f32 {
    tidy::share(cells, |cell| cell.languages().contains(&lang))
}

/// Whether some of each column's cells are common words of one language.
pub fn share_a_language(columns: &[Column]) -> bool {
    let is_in = |lang| columns.iter().all(|column| known_in(&column.cells, lang) >= share::SOME);
    Folder::all().any(|folder| is_in(folder.language))
}

/// Whether `cells` have many common words of some language, and `others` have few.
pub fn has_own_language(cells: &[&Cell], others: &[&Cell]) -> bool {
    Folder::all().any(|folder| {
        let here = known_in(cells, folder.language);
        here >= share::SOME && known_in(others, folder.language) < here * share::SOME
    })
}

/// Whether two sets of cells are in different scripts, or each has the common words of a language
/// that the other lacks.
pub fn differ_in_language(a: &[&Cell], b: &[&Cell]) -> bool {
    let script = |cells: &[&Cell]| {
        let script = cells.get(cells.len() / 2)?.script;
        script.filter(|_| tidy::most(cells, |cell| cell.script == script))
    };
    let are_many = a.len().min(b.len()) >= FEWEST_TO_JUDGE;
    let (has_one, has_other) = (has_own_language(a, b), has_own_language(b, a));
    script(a).zip(script(b)).is_some_and(|(a, b)| a != b)
        || (has_one && has_other)
        || (are_many && (has_one || has_other))
}

/// How much some cells look like a language, from -1 to 1. With few cells the result is pulled
/// toward 0, since they are weaker evidence.
pub fn fit(cells: &[&Cell], letters: Letters) -> f32 {
    let fits = cells.iter().map(|cell| letters.fit(&cell.form, cell.languages()));
    fits.sum::<f32>() / (cells.len() + 1) as f32
}

/// Whether many of the cells are common words of other languages alone.
pub fn are_partly_foreign(cells: &[&Cell], lang: Language) -> bool {
    let is_foreign =
        |cell: &&Cell| !cell.languages().is_empty() && !cell.languages().contains(&lang);
    everyday(lang).is_some()
        && cells.len() >= FEWEST_TO_JUDGE
        && tidy::share(cells, is_foreign) >= share::SOME
}

pub fn could_be(cells: &[&Cell], lang: Language) -> bool {
    Letters::of(lang).is_none_or(|letters| fit(cells, letters) >= language::LEAST)
}

/// The language that fits `cells` best, if it is clearly likelier than `assumed`.
pub fn likely_language(cells: &[&Cell], assumed: Language) -> Language {
    let fit_of = |lang| Some(fit(cells, Letters::of(lang)?));
    // A language that CLDR lacks cannot be judged, so the user's choice stands.
    let Some(assumed_fit) = fit_of(assumed) else { return assumed };
    let has_words = |lang| everyday(lang).is_some();
    let mut languages = Vec::from_iter(Folder::all().map(|folder| folder.language));
    // Of languages that fit alike, the first is taken, so those with bundled words come first.
    languages.sort_by_key(|&lang| !has_words(lang));
    let mut best = (assumed, (assumed_fit + language::MARGIN).max(0.0));
    for (lang, fit) in languages.into_iter().filter_map(|lang| Some((lang, fit_of(lang)?))) {
        let is_rough = !has_words(lang) || !has_words(assumed);
        if fit > best.1 && (!is_rough || fit >= language::CONVINCING || !could_be(cells, assumed)) {
            best = (lang, fit);
        }
    }
    best.0
}
