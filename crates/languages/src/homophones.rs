//! Words that sound alike, which dictation cannot tell apart.

use crate::{Language, embedded};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "data"]
#[include = "*/homophones.tsv"]
struct Files;

/// The other spellings that sound like `spelling`, in lower case.
///
/// ```
/// # use letrado_languages::{Language, homophones};
/// assert_eq!(homophones("Flour", Language::ENGLISH), ["flower"]);
/// ```
pub fn homophones(spelling: &str, language: Language) -> Vec<&'static str> {
    let spelling = spelling.to_lowercase();
    let text = embedded::text::<Files>(&format!("{language}/homophones.tsv")).unwrap_or_default();
    let group = text.lines().find(|line| line.split('\t').any(|word| word == spelling));
    group.into_iter().flat_map(|line| line.split('\t')).filter(|&word| word != spelling).collect()
}
