#![doc = include_str!("../README.md")]

pub mod cldr;
mod embedded;
mod folder;
mod glossary;
mod headings;
mod homophones;
mod language;
mod words;

pub use folder::{Folder, Grammar};
pub use glossary::{Term, Thing, theme_names, theme_picture, with_a_glossary};
pub use headings::Headings;
pub use homophones::homophones;
pub use language::{Language, LanguageError};
pub use words::{
    blocked, everyday, familiar, has_words, list, meanings, notices, pictures, with_words,
};
