#![doc = include_str!("../README.md")]

mod bundled;
mod limit;
mod reader;
mod rows;
mod vocabulary;

pub use bundled::{list, lists, meaning, shelf, themes};
pub use limit::Limit;
pub use reader::{
    Document, FileKind, Layout, MAX_BYTES, Options, ReadError, first_form, likely_language,
};
pub use rows::FileRow;
pub use vocabulary::{Doubt, FileWord, Reading, Reason, Skipped, Trimmed, Unused, Vocabulary};
