#![doc = include_str!("../README.md")]

mod messages;
mod rules;
mod source;
mod value;

pub use messages::{Message, Messages};
pub use source::{excerpt, languages, spoken};
pub use value::{TwoPlaces, Value};

/// A typed key for each message. `game-won` is `msg::GameWon`.
pub mod msg {
    use crate::{Message, Messages};
    pub use Plain::*;

    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// The TypeScript that gives the page the same keys.
#[cfg(feature = "typescript")]
pub const TYPESCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/messages.d.ts"));
