//! What the user says about a file, and what she could say to settle a doubt.

use super::sheets;
use crate::{Doubt, Vocabulary};
use letrado_rules::Language;
use serde::{Deserialize, Serialize};

/// What the user said about a file. Whatever is left out is worked out from the content.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// The words' language, which hints at their column and at an old encoding.
    pub lang: Option<Language>,
    /// The column of the words: a header, or a number from 1.
    pub column: Option<String>,
    /// The column of the clues: a header, a number from 1, or `none`.
    pub clue_column: Option<String>,
    /// The sheet of a workbook: a name, a number from 1, or `all`.
    pub sheet: Option<String>,
    /// The label of a text file's encoding, such as `windows-1251`.
    pub encoding: Option<String>,
    /// Whether the first row is a header.
    pub header: Option<bool>,
    /// How the entries are laid out.
    pub layout: Option<Layout>,
}

/// How a file lays out its entries.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Layout {
    /// Each row or line is one entry.
    #[default]
    Rows,
    /// Each word has its clue on the line below.
    Pairs,
    /// Every cell is a word, and so is every item between commas.
    Words,
    /// Words stand under or after the name of their category, which is their clue.
    Groups,
    /// Several lists stand side by side.
    SideBySide,
}

impl Layout {
    /// The name of each layout, as a flag takes it.
    pub const NAMES: &[&str] = <Self as strum::VariantNames>::VARIANTS;
}

impl Options {
    /// The layout that the user asked for. Naming a column asks for rows or, where there is only one
    /// column, naming the second for the clues asks for pairs.
    pub(super) fn wanted_layout(&self, is_one_column: bool) -> Option<Layout> {
        let implied = match self.clue_column.as_deref() {
            Some("2") if is_one_column => Some(Layout::Pairs),
            Some(_) if is_one_column => Some(Layout::Rows),
            _ => self.column.as_ref().filter(|_| !is_one_column).map(|_| Layout::Rows),
        };
        self.layout.or(implied)
    }
}

impl Vocabulary {
    /// For the doubt that matters most, the options that keep this reading and those that give the
    /// next likeliest. `options` are the ones that it was read with.
    pub fn two_readings(&self, options: &Options) -> Option<[Options; 2]> {
        let mut doubts = Vec::from_iter(&self.doubts);
        // Another sheet or layout has other columns, so those questions come first.
        doubts.sort_by_key(|doubt| match doubt {
            Doubt::Sheet { .. } => 0,
            Doubt::Layout { .. } => 1,
            Doubt::Column { .. } => 2,
            _ => 3,
        });
        doubts.into_iter().find_map(|doubt| self.settle(doubt, options))
    }

    fn settle(&self, doubt: &Doubt, options: &Options) -> Option<[Options; 2]> {
        let reading = &self.reading;
        let with = |change: &dyn Fn(&mut Options, bool)| {
            [true, false].map(|is_taken| {
                let mut options = Options { layout: Some(reading.layout), ..options.clone() };
                change(&mut options, is_taken);
                options
            })
        };
        let either = |is_taken, taken: Option<usize>, other: usize| {
            Some(taken.filter(|_| is_taken).unwrap_or(other).to_string())
        };
        Some(match doubt {
            Doubt::Sheet { taken, .. } => [taken, sheets::ALL]
                .map(|sheet| Options { sheet: Some(sheet.into()), ..options.clone() }),
            Doubt::Layout { taken, other } => {
                [taken, other].map(|&layout| Options { layout: Some(layout), ..options.clone() })
            }
            Doubt::Column { second, .. } => {
                with(&|o, is_taken| o.column = either(is_taken, Some(reading.word_column), *second))
            }
            Doubt::ClueColumn { second, .. } => {
                with(&|o, is_taken| o.clue_column = either(is_taken, reading.clue_column, *second))
            }
            Doubt::Header { .. } => with(&|o, is_taken| o.header = Some(is_taken)),
            Doubt::FirstRow { .. } => with(&|o, is_taken| o.header = Some(!is_taken)),
            _ => return None,
        })
    }
}
