//! Serves the web app, and class rooms.

mod api;
mod assets;
mod error;
mod hub;
mod limits;
mod listen;
#[cfg(test)]
mod page_types;
mod room;
mod site;
mod storage;
mod token;

pub use listen::{Config, Listener, serve};
pub use site::Site;
pub use storage::Database;
