//! Reading the files that are embedded in the program.

use crate::Language;
use rust_embed::Embed;
use serde::de::DeserializeOwned;
use std::borrow::Cow;

/// The text of one of the `Files`, by its path in `data/`.
pub fn text<Files: Embed>(path: &str) -> Option<&'static str> {
    let Cow::Borrowed(bytes) = Files::get(path)?.data else {
        unreachable!("the files are embedded in every profile, and are not compressed");
    };
    Some(str::from_utf8(bytes).unwrap_or_else(|error| panic!("{path}: {error}")))
}

/// Parses a JSON file that each language's folder may have, in the order of the languages' codes.
pub fn of_each_language<Files: Embed, T: DeserializeOwned>() -> impl Iterator<Item = (Language, T)>
{
    Files::iter().filter_map(|path| {
        let language = path.split('/').next()?.parse().ok()?;
        let parsed = serde_json::from_str(text::<Files>(&path)?);
        Some((language, parsed.unwrap_or_else(|error| panic!("{path}: {error}"))))
    })
}
