//! Serves the web app.

mod assets;
mod listen;
mod site;

pub use listen::{Listener, serve};
pub use site::Site;
