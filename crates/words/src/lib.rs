//! Where words come from: the bundled lists, and a user's own files.

mod bundled;
mod reader;
mod vocabulary;

pub use bundled::{LANGUAGES, bundled, meaning, meanings, notices, shelf};
pub use reader::{MAX_BYTES, MAX_ENTRIES, Options, ReadError};
pub use vocabulary::{Doubt, Entry, Reading, Reason, Skipped, Vocabulary};
