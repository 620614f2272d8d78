//! Where words come from: the bundled lists, and a user's own files.

mod bundled;
mod vocabulary;

pub use bundled::{LANGUAGES, bundled, notices, shelf};
pub use vocabulary::{ReadError, Vocabulary};
