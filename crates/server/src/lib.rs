#![doc = include_str!("../README.md")]

mod api;
mod assets;
mod error;
mod hub;
mod limits;
mod listen;
#[cfg(test)]
mod page_types;
mod port;
mod room;
mod sentences;
mod site;
mod storage;
mod token;

pub use listen::{Background, Config, serve};
pub use port::Listener;
use sentences::Sentences;
pub use site::{Occupied, Site};
pub use storage::Database;
