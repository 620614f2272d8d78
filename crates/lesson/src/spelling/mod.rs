//! Typed answers: how one is judged, and the keys that it is typed with.

mod correction;
mod keys;
mod letters;
mod tiles;

pub use correction::{ComparedLetter, Correction, Spelled};
pub(crate) use letters::{capital, letters_of, without_ligatures, written_letters};
pub(crate) use tiles::letter_tiles;
