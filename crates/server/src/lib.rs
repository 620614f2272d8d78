#![doc = include_str!("../README.md")]

mod api;
mod assets;
mod error;
mod hub;
mod limits;
mod listen;
mod port;
mod storage;
mod token;

#[cfg(feature = "openapi")]
pub use api::openapi;
pub use letrado_site::Site;
pub use listen::{Background, Config, serve};
pub use port::Listener;
pub use storage::{Database, Fault};
#[cfg(feature = "typescript")]
pub use {api::Info, error::ApiError};
