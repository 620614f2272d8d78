#![doc = include_str!("../README.md")]

mod bundled;
mod embedded;
mod folder;
mod limit;
mod reader;
mod rows;
mod vocabulary;

pub use bundled::{blocked, bundled, emoji, familiar, meaning, meanings, notices, shelf, themes};
pub use folder::Folder;
pub use limit::Limit;
pub use reader::{MAX_BYTES, MAX_ENTRIES, Options, ReadError, first_form, looks_like};
pub use rows::Row;
pub use vocabulary::{Doubt, Entry, Reading, Reason, Skipped, Trimmed, Vocabulary};
