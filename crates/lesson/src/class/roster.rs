//! Pupils' names, as a teacher types them or pastes them from a register.

use super::{Class, RosterError};
use letrado_rules::one_line;
use serde::Serialize;

/// What a register calls its column of names, in the languages of the interface.
const HEADINGS: &str = "name names pupil pupils student students nome nomes aluno alunos \
    estudante estudantes nombre nombres alumno alumnos estudiante nom noms prénom élève élèves";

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
    /// Reads a name from each line, without its number or e-mail address. Names may also be parted
    /// by commas, but one comma on each line is taken to be within a name, as in `Souza, Ana`.
    pub fn read(text: &str) -> Result<Self, RosterError> {
        let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
        let is_one_line = lines.clone().count() == 1;
        let mut roster = Self::default();
        for (index, line) in lines.enumerate() {
            let is_a_series = is_one_line || line.matches(',').count() > 1;
            let is_heading = index == 0 && line.split(['\t', ';', ',']).any(is_a_heading);
            let parts = line.split(|c| is_a_series && !is_heading && matches!(c, ',' | ';'));
            let names = parts.filter_map(name_in).filter(|_| !is_heading);
            let before = roster.names.len();
            roster.names.extend(names.take(Class::MAX_PUPILS + 1));
            if roster.names.len() == before {
                roster.left_out.push(one_line(line, Class::MAX_NAME));
            }
            if roster.names.len().max(roster.left_out.len()) > Class::MAX_PUPILS {
                return Err(RosterError::TooMany { most: Class::MAX_PUPILS });
            }
        }
        Ok(roster)
    }
}

/// Whether a cell is a heading such as `Nome do aluno`. One with a number, as `Aluno 6`, is a name.
fn is_a_heading(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    let first_word = cell.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    let is_heading = HEADINGS.split_whitespace().any(|heading| Some(heading) == first_word);
    is_heading && !cell.contains(char::is_numeric)
}

/// The cells of a row that are part of a name, joined, without the number or bullet before them.
fn name_in(row: &str) -> Option<String> {
    let is_part = |cell: &&str| cell.contains(char::is_alphabetic) && !cell.contains('@');
    let cells = row.split(['\t', ';']).filter(is_part).map(|cell| cell.trim().trim_matches('"'));
    let joined = Vec::from_iter(cells).join(" ");
    let name = joined.trim_start_matches(|c: char| !c.is_alphabetic() || matches!(c, 'º' | 'ª'));
    Some(one_line(name.trim_end_matches(','), Class::MAX_NAME)).filter(|name| !name.is_empty())
}
