//! The letters of many languages, from two tables that `cargo xtask words` takes from CLDR,
//! Unicode's database of locales.

use crate::Language;

const ALPHABETS: &str = include_str!("../data/cldr/alphabets.tsv");
const LETTERS_IN_USE: &str = include_str!("../data/cldr/letters.tsv");

/// Each language with the capitals besides A to Z that it counts as letters of their own.
pub fn alphabets() -> impl Iterator<Item = (Language, &'static str)> {
    rows(ALPHABETS)
}

/// The small letters that a language's texts use, where `a` stands for a to z.
pub fn letters_in_use(language: Language) -> Option<&'static str> {
    rows(LETTERS_IN_USE).find(|&(other, _)| other == language).map(|(_, letters)| letters)
}

fn rows(table: &'static str) -> impl Iterator<Item = (Language, &'static str)> {
    table.lines().filter_map(|line| {
        let (code, letters) = line.split_once('\t')?;
        Some((code.parse().ok()?, letters))
    })
}
