//! JSON, as apps keep vocabulary: lists of words, rows or records, or words with their clues, at
//! any depth.

use crate::{
    Reason,
    reader::{
        MAX_ENTRIES, ReadError,
        blocks::{Blocks, Style},
        document::{Document, Format},
        headings::{self, Heading, Role},
        profile::MAX_COLUMNS,
        tidy::{self, LineCounter},
    },
};
use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, SeqAccess, Visitor},
};
use serde_json::value::RawValue;

/// Each level parses its text again, so the depth bounds the time.
const MAX_DEPTH: usize = 8;
/// How many of a collection's members are examined to decide what kind of collection it is.
const SAMPLE: usize = 50;

/// Whether `text` starts as JSON does. A bracket alone is not enough, since a plain list may start
/// with `[Unit 1]`.
pub fn is_json(text: &str) -> bool {
    text.strip_prefix(['[', '{']).is_some_and(|rest| {
        rest.trim_start().starts_with(['"', '[', '{', ']', '}']) && !text.starts_with("{{")
    })
}

pub fn read(text: &str) -> Result<Document, ReadError> {
    let mut rows = Rows {
        lines: LineCounter::new(text),
        table: Blocks::default(),
        document: Document::new(Format::Json),
    };
    let values = serde_json::Deserializer::from_str(tidy::trim(text)).into_iter();
    let values: Vec<&RawValue> = values.collect::<Result<_, _>>().map_err(ReadError::damaged)?;
    match values[..] {
        [whole] => rows.add_collection(whole, "", 0)?,
        // Several top-level values are JSON Lines, with one value on each line.
        _ => values.iter().try_for_each(|value| rows.add_member("", value, "", 0))?,
    }
    Ok(Document { tables: vec![rows.table], ..rows.document })
}

struct Rows<'a> {
    lines: LineCounter<'a>,
    table: Blocks,
    document: Document,
}

impl Rows<'_> {
    /// Adds the entries of an array or an object. `name` is the key whose value it is.
    fn add_collection(
        &mut self,
        value: &RawValue,
        name: &str,
        depth: usize,
    ) -> Result<(), ReadError> {
        if depth > MAX_DEPTH {
            return Err(ReadError::damaged("its words are more than 8 levels deep"));
        }
        let members = members(value)?;
        let only_wraps = is_object(value) && is_wrapper(&members);
        let has_named_words =
            only_wraps && members.iter().any(|(key, value)| names_words(key) && !is_scalar(value));
        for (key, member) in &members {
            if !only_wraps {
                self.add_member(key, member, name, depth)?;
            } else if !is_scalar(member) && (names_words(key) || !has_named_words) {
                self.add_group(member, key, depth)?;
            } else {
                let text = format!("{key}: {}", text_of(member));
                self.document.leave_out(
                    self.lines.line_of(member.get()),
                    &text,
                    Reason::Metadata,
                )?;
            }
        }
        Ok(())
    }

    /// Adds a collection that stands within another, and notes its key.
    fn add_group(&mut self, value: &RawValue, key: &str, depth: usize) -> Result<(), ReadError> {
        self.document.leave_out(self.lines.line_of(value.get()), key, Reason::Title)?;
        self.add_collection(value, key, depth + 1)
    }

    /// Adds one member of the collection named `group`. For a member of an array, `key` is empty.
    fn add_member(
        &mut self,
        key: &str,
        value: &RawValue,
        group: &str,
        depth: usize,
    ) -> Result<(), ReadError> {
        let line = self.lines.line_of(value.get());
        if is_scalar(value) {
            let category = if key.is_empty() && !headings::is_known(group) { group } else { "" };
            let text = text_of(value);
            let cells = if key.is_empty() { [&text, category] } else { [key, &text] };
            return self.table.push_row(line, &cells, Style::Plain);
        }
        let members = members(value)?;
        let is_flat = members.iter().all(|(_, member)| is_scalar(member));
        match is_object(value) {
            true if is_record(&members, key) => self.add_record(line, key, &members),
            false if is_flat && key.is_empty() => {
                let cells = Vec::from_iter(members.iter().map(|(_, cell)| text_of(cell)));
                self.table.push_row(line, &cells, Style::Plain)
            }
            // Up to three texts under a key are that word's translations. More are the words of a
            // category.
            false if is_flat && members.len() < 4 && !headings::is_known(key) => {
                self.table.push_row(line, &[key, &text_of(value)], Style::Plain)
            }
            _ => self.add_group(value, key, depth),
        }
    }

    fn add_record(&mut self, line: usize, key: &str, fields: &Members) -> Result<(), ReadError> {
        let mut cells = Vec::new();
        if !key.is_empty() {
            self.set(&mut cells, "", key.into());
        }
        for (name, value) in fields {
            match is_object(value) {
                true => members(value)?.iter().for_each(|(inner, value)| {
                    self.set(&mut cells, &format!("{name} {inner}"), text_of(value));
                }),
                false => self.set(&mut cells, name, text_of(value)),
            }
        }
        self.table.push_row(line, &cells, Style::Plain)
    }

    /// Puts `text` in the column of this name, which is added if it is new.
    fn set(&mut self, cells: &mut Vec<String>, name: &str, text: String) {
        let names = self.table.names.get_or_insert_default();
        let column = names.iter().position(|other| other == name).unwrap_or(names.len());
        names.extend((column == names.len() && column < MAX_COLUMNS).then(|| name.to_owned()));
        cells.resize(cells.len().max(column + 1), String::new());
        // A key may come twice, and all the fields past the last column share one cell.
        let cell = &mut cells[column];
        cell.extend([if cell.is_empty() { "" } else { ", " }, &text]);
    }
}

fn names_words(key: &str) -> bool {
    Heading::of(key).is_whole_name_of(Role::Words)
}

/// Whether an object's own texts, such as a title, only describe a list that it holds.
fn is_wrapper(fields: &Members) -> bool {
    let holds_list = |(name, value): &(String, &RawValue)| {
        let is_nested = value.get()[1..].trim_start().starts_with(['[', '{']);
        !is_scalar(value) && (is_nested || names_words(name))
    };
    fields.len() < SAMPLE && fields.iter().any(holds_list)
}

/// Whether an object is one entry, and not a group of them.
fn is_record(fields: &Members, key: &str) -> bool {
    let names_a_side = |(name, value): &(String, &RawValue)| {
        let heading = Heading::of(name);
        let is_side = heading.role == Some(Role::Words) || heading.language.is_some();
        is_side && heading.is_whole && is_scalar(value)
    };
    let known = fields.iter().take(SAMPLE).filter(|(name, _)| headings::is_known(name)).count();
    let has_field_names = key.is_empty() || known * 2 >= fields.len();
    has_field_names && (fields.iter().take(SAMPLE).any(names_a_side) || !is_wrapper(fields))
}

fn is_object(value: &RawValue) -> bool {
    value.get().starts_with('{')
}

fn is_scalar(value: &RawValue) -> bool {
    !value.get().starts_with(['{', '['])
}

/// The text of a scalar, or the texts of a collection's members joined by commas. A collection within
/// that stays as it is written.
fn text_of(value: &RawValue) -> String {
    let scalar = |value: &RawValue| match value.get() {
        "null" | "true" | "false" => String::new(),
        raw => serde_json::from_str(raw).unwrap_or_else(|_| raw.to_owned()),
    };
    if is_scalar(value) {
        return scalar(value);
    }
    let items = members(value).unwrap_or_default();
    Vec::from_iter(items.iter().map(|(_, item)| scalar(item))).join(", ")
}

/// An object's keys and values in their order, or an array's values under empty keys.
type Members<'a> = Vec<(String, &'a RawValue)>;

fn members(value: &RawValue) -> Result<Members<'_>, ReadError> {
    let members = serde_json::Deserializer::from_str(value.get()).deserialize_any(MembersVisitor);
    members.map_err(ReadError::damaged)?.ok_or(ReadError::TooMany)
}

/// Collects [`Members`], or gives `None` if there are more than [`MAX_ENTRIES`].
struct MembersVisitor;

impl<'de> Visitor<'de> for MembersVisitor {
    type Value = Option<Members<'de>>;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("an object or an array")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        within_limit(|| map.next_entry())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        within_limit(|| Ok(items.next_element()?.map(|item| (String::new(), item))))
    }
}

fn within_limit<'de, T: Deserialize<'de>, E>(
    mut next: impl FnMut() -> Result<Option<T>, E>,
) -> Result<Option<Vec<T>>, E> {
    let mut all = Some(Vec::new());
    while let Some(member) = next()? {
        all = all.filter(|all| all.len() < MAX_ENTRIES);
        if let Some(all) = &mut all {
            all.push(member);
        }
    }
    Ok(all)
}
