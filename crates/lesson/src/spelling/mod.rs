//! Typed answers: how one is judged, and the keys that it is typed with.

mod correction;
mod keys;
mod letters;
mod tiles;

pub use correction::{ComparedLetter, Correction, Spelled};
pub(crate) use letters::{capital, is_between_letters, letters_of, written_letters};
pub(crate) use tiles::letter_tiles;
