#![doc = include_str!("../README.md")]

pub mod cldr;
mod embedded;
mod folder;
mod headings;
mod language;
mod words;

pub use folder::{Folder, Grammar};
pub use headings::Headings;
pub use language::{Language, LanguageError};
pub use words::{
    blocked, emoji, everyday, familiar, has_words, list, meanings, notices, with_words,
};
