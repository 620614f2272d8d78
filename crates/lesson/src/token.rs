//! Text packed for the fragment of a link: a version, then zlib in URL-safe Base64, then an `x`.
//!
//! zlib's checksum detects a link that was cut short. The `x` is there because chat apps leave a
//! final `-` or `_` out of a link.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};
use serde::Serialize;

/// The latest version. A token's first character is its version.
const NEWEST: u32 = 2;
const END: char = 'x';
/// The most bytes that a token may unpack to.
pub const MAX_BYTES: usize = 1_000_000;

/// Why a link cannot be opened.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LinkError {
    /// The link was cut short or changed.
    #[error("the link is cut short or damaged")]
    Damaged,
    /// A later release made the link.
    #[error("the link is from a newer version")]
    Newer,
    /// The link unpacks to more than a megabyte.
    #[error("the link unpacks to more than 1 MB")]
    TooLarge,
}

pub fn pack(version: u32, content: &str) -> String {
    format!("{version}{}{END}", BASE64.encode(compress_to_vec_zlib(content.as_bytes(), 9)))
}

/// Unpacks the token at the start of `text`. Whatever follows it, such as a full stop, is ignored.
pub fn unpack(text: &str) -> Result<String, LinkError> {
    let token = at_start_of(text);
    let rest = match token.chars().next().and_then(|first| first.to_digit(10)) {
        Some(1..=NEWEST) => &token[1..],
        Some(0) | None => return Err(LinkError::Damaged),
        Some(_) => return Err(LinkError::Newer),
    };
    let packed = rest.strip_suffix(END).and_then(|encoded| BASE64.decode(encoded).ok());
    let unpacked = decompress_to_vec_zlib_with_limit(&packed.ok_or(LinkError::Damaged)?, MAX_BYTES);
    let bytes = unpacked.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::TooLarge,
        _ => LinkError::Damaged,
    })?;
    String::from_utf8(bytes).or(Err(LinkError::Damaged))
}

fn at_start_of(text: &str) -> &str {
    let mut pieces = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
    pieces.next().unwrap_or_default().trim_end_matches(['-', '_'])
}

/// The address `site`, with `fragment` in place of any fragment that it had.
pub fn link(site: &str, fragment: &str) -> String {
    format!("{}#{fragment}", site.split('#').next().unwrap_or_default())
}
