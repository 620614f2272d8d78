//! Pupils' names, as a teacher types them or pastes them from a register.

use super::{Class, RosterError};
use letrado_rules::one_line;
use serde::Serialize;

// These words are in the languages of the interface.

/// What a register calls its column of names.
const NAME_HEADINGS: &str = "name names first pupil pupils student students nome nomes aluno \
    alunos estudante estudantes nombre nombres alumno alumnos estudiante nom noms élève élèves";
/// What it calls a column that has the rest of each name.
const SECOND_HEADINGS: &str = "last surname sobrenome apellido apellidos prénom";
/// What a line about the whole register begins with.
const TITLES: &str = "class school total turma escola colégio clase escuela colegio classe école";
/// What stands before the last name of a series.
const ANDS: [&str; 4] = ["and", "e", "y", "et"];

/// The names in a text.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Roster {
    /// The names, in their order.
    pub names: Vec<String>,
    /// The lines that hold no name, such as a heading.
    pub left_out: Vec<String>,
}

impl Roster {
    /// Reads a name from each line, without its number, date or e-mail address. In a table with
    /// headings, only the columns of names are read. Names may also be parted by commas, but one
    /// comma on each line is taken to be within a name, as in `Souza, Ana`.
    pub fn read(text: &str) -> Result<Self, RosterError> {
        let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
        let is_one_line = lines.clone().count() == 1;
        let mut roster = Self::default();
        let mut table = None;
        for line in lines {
            let heading = Table::headed_by(line).filter(|_| roster.names.is_empty());
            let names = match &table {
                _ if heading.is_some() || begins_with(line, TITLES) => Vec::new(),
                Some(table @ Table { separator: Some(_), .. }) => table.name_on(line),
                _ if is_one_line || line.matches(',').count() > 1 => series(line),
                _ => Vec::from_iter(name_in(line.split(['\t', ';']))),
            };
            table = heading.or(table);
            if names.is_empty() {
                roster.left_out.push(one_line(line, Class::MAX_NAME));
            }
            roster.names.extend(names);
            if roster.names.len().max(roster.left_out.len()) > Class::MAX_PUPILS {
                return Err(RosterError::TooMany { most: Class::MAX_PUPILS });
            }
        }
        Ok(roster)
    }
}

/// What a line of headings says of the lines below it.
struct Table {
    /// What parts the cells, if there are several.
    separator: Option<char>,
    /// The columns that make up a name.
    columns: Vec<usize>,
}

impl Table {
    fn headed_by(line: &str) -> Option<Self> {
        let separator = ['\t', ';', ','].into_iter().find(|&sign| line.contains(sign));
        // A cell with a number, as `Aluno 6`, is a name.
        let column = |headings| {
            let is_heading = |cell: &str| begins_with(cell, headings) && !cell.contains(is_digit);
            line.split(|c| Some(c) == separator).position(is_heading)
        };
        let columns = [Some(column(NAME_HEADINGS)?), column(SECOND_HEADINGS)];
        Some(Self { separator, columns: columns.into_iter().flatten().collect() })
    }

    fn name_on(&self, line: &str) -> Vec<String> {
        let cells = || line.split(|c| Some(c) == self.separator);
        Vec::from_iter(name_in(self.columns.iter().filter_map(|&column| cells().nth(column))))
    }
}

/// The names in a line such as `Ana, Bia e Caio`. A longer `Ana Costa e Silva` is one name.
fn series(line: &str) -> Vec<String> {
    let parts = line.split([',', ';']).take(Class::MAX_PUPILS + 1);
    let names = parts.flat_map(|part| match *Vec::from_iter(part.split_whitespace().take(4)) {
        [one, and, other] if ANDS.contains(&and) => vec![one, other],
        _ => vec![part],
    });
    names.filter_map(|name| name_in(name.split('\t'))).collect()
}

/// Joins the cells that are part of a name, without the number or bullet before them, and without
/// a date and all that follows it.
fn name_in<'a>(cells: impl Iterator<Item = &'a str>) -> Option<String> {
    let is_date = |word: &str| word.starts_with(is_digit) && word.contains('/');
    let is_part = |cell: &&str| cell.contains(char::is_alphabetic) && !cell.contains('@');
    let is_before_date = |cell: &&str| !cell.split_whitespace().next().is_some_and(is_date);
    let parts = cells.take_while(is_before_date).filter(is_part);
    let joined = Vec::from_iter(parts.map(|cell| cell.trim().trim_matches('"'))).join(" ");
    let name = joined.trim_start_matches(|c: char| !c.is_alphabetic() || matches!(c, 'º' | 'ª'));
    let name = Vec::from_iter(name.split_whitespace().take_while(|word| !is_date(word))).join(" ");
    Some(one_line(name.trim_end_matches(','), Class::MAX_NAME)).filter(|name| !name.is_empty())
}

/// Whether the first word of `text` is one of `words`, whatever its capitals.
fn begins_with(text: &str, words: &str) -> bool {
    let first = text.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    let first = first.map(str::to_lowercase);
    words.split_whitespace().any(|word| Some(word) == first.as_deref())
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}
