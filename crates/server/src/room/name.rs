//! Nicknames, by Unicode's properties.

use super::RoomError;
use crate::limits;
use icu_properties::{
    CodePointSetData,
    props::{
        BinaryProperty, DefaultIgnorableCodePoint, EmojiComponent, Graph, GraphemeExtend,
        JoinControl, VariationSelector,
    },
};
use unicode_normalization::UnicodeNormalization;

/// Unicode calls it a symbol, though it draws nothing.
const BRAILLE_BLANK: char = '\u{2800}';

fn has<P: BinaryProperty>(c: char) -> bool {
    CodePointSetData::new::<P>().contains(c)
}

/// A nickname as it is kept.
pub fn tidy(typed: &str) -> Result<String, RoomError> {
    let name: String = Vec::from_iter(typed.split_whitespace()).join(" ").nfc().collect();
    // Joiners and selectors belong in emoji and in many scripts.
    let shapes_others =
        |c| has::<JoinControl>(c) || has::<VariationSelector>(c) || has::<EmojiComponent>(c);
    let is_seen = |c| has::<Graph>(c) && !has::<DefaultIgnorableCodePoint>(c) && c != BRAILLE_BLANK;
    let is_sound = name.chars().count() <= limits::NAME
        && name.chars().all(|c| c == ' ' || is_seen(c) || shapes_others(c))
        && name.chars().any(|c| is_seen(c) && !has::<GraphemeExtend>(c));
    is_sound.then_some(name).ok_or(RoomError::BadName { most: limits::NAME })
}

/// The same for two nicknames that look the same, capitals aside.
pub fn look(name: &str) -> String {
    let seen: String =
        name.chars().filter(|&c| !has::<DefaultIgnorableCodePoint>(c)).nfkc().collect();
    Vec::from_iter(seen.split_whitespace()).join(" ").to_lowercase()
}
