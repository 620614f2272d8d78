//! The named styles of a Word or OpenDocument file.

use crate::reader::blocks::Style;
use std::collections::HashMap;

/// How many parents of a style are looked at, since a damaged file may have them in a circle.
const MOST_PARENTS: usize = 10;

/// Word allows 253 characters. Without a limit, one long id would be looked up for every paragraph.
const LONGEST_ID: usize = 1_000;

#[derive(Default)]
pub struct TextStyle {
    /// The style's name. Word translates a style's id, but stores its name in English.
    pub name: String,
    /// The id of the style that this one is based on.
    pub parent: Option<String>,
    pub is_bold: Option<bool>,
}

/// The styles by their ids.
#[derive(Default)]
pub struct Styles(HashMap<String, TextStyle>);

impl Styles {
    pub fn add(&mut self, id: &str, mut style: TextStyle) {
        style.parent.take_if(|parent| parent.len() > LONGEST_ID);
        self.0.insert(id.into(), style);
    }

    /// The kind of paragraph that a style makes, and whether its text is bold. A style that the file
    /// does not define goes by its id.
    pub fn look_of(&self, id: &str) -> (Style, bool) {
        let parent = |style: &&TextStyle| self.0.get(style.parent.as_ref()?);
        let mut family = std::iter::successors(self.0.get(id), parent).take(MOST_PARENTS);
        let style = family.clone().find_map(|style| named(&style.name)).or_else(|| named(id));
        (style.unwrap_or_default(), family.find_map(|style| style.is_bold).unwrap_or(false))
    }
}

fn named(name: &str) -> Option<Style> {
    // OpenDocument writes a space in a name as `_20_`.
    let name = name.get(..name.len().min(40))?.replace("_20_", "").replace(' ', "").to_lowercase();
    match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
        "title" | "subtitle" => Some(Style::TITLE),
        // These are the ids that Word makes of the names in Portuguese, Spanish, French and German.
        "ttulo" | "subttulo" | "titre" | "sous-titre" | "berschrift" => Some(Style::TITLE),
        "heading" => Some(Style::Heading(name["heading".len()..].parse().unwrap_or(1))),
        "listbullet" | "listnumber" => Some(Style::Item),
        "quote" | "intensequote" | "quotations" => Some(Style::Quotation),
        _ => None,
    }
}
