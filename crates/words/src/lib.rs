#![doc = include_str!("../README.md")]

mod bundled;
mod limit;
mod reader;
mod rows;
mod vocabulary;

pub use bundled::{list, lists, meaning, shelf, themes};
pub use limit::Limit;
pub use reader::{FileKind, MAX_BYTES, MAX_ENTRIES, Options, ReadError, first_form, looks_like};
pub use rows::Row;
pub use vocabulary::{Doubt, Entry, Reading, Reason, Skipped, Trimmed, Vocabulary};
