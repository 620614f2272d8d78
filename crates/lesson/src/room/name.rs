//! Nicknames, by Unicode's properties.

use super::RoomError;
use super::limits;
use icu_normalizer::ComposingNormalizerBorrowed as Normalizer;
use icu_properties::{
    CodePointSetData,
    props::{
        BinaryProperty, DefaultIgnorableCodePoint, EmojiComponent, Graph, GraphemeExtend,
        JoinControl, VariationSelector,
    },
};

/// Unicode calls it a symbol, though it draws nothing.
const BRAILLE_BLANK: char = '\u{2800}';

fn has<P: BinaryProperty>(c: char) -> bool {
    CodePointSetData::new::<P>().contains(c)
}

/// A nickname as it is kept.
pub fn tidy(typed: &str) -> Result<String, RoomError> {
    let name = Vec::from_iter(typed.split_whitespace()).join(" ");
    let name = Normalizer::new_nfc().normalize(&name).into_owned();
    // Joiners and selectors belong in emoji and in many scripts.
    let shapes_others =
        |c| has::<JoinControl>(c) || has::<VariationSelector>(c) || has::<EmojiComponent>(c);
    let is_seen = |c| has::<Graph>(c) && !has::<DefaultIgnorableCodePoint>(c) && c != BRAILLE_BLANK;
    let is_sound = name.chars().count() <= limits::NAME
        && name.chars().all(|c| c == ' ' || is_seen(c) || shapes_others(c))
        && name.chars().any(|c| is_seen(c) && !has::<GraphemeExtend>(c));
    is_sound.then_some(name).ok_or(RoomError::BadName { most: limits::NAME })
}

/// What a nickname looks like, for telling it from the others in a room.
pub struct Look {
    /// The name without capitals or anything unseen.
    plain: String,
    /// The skeletons of Unicode's confusables (UTS 39), as typed, in small letters and in
    /// capitals. They are kept apart because a capital I looks like a small l, and yet Iara is
    /// not Lara.
    skeletons: [String; 3],
}

impl Look {
    pub fn of(name: &str) -> Self {
        let seen = name.chars().filter(|&c| !has::<DefaultIgnorableCodePoint>(c));
        let seen: String = Normalizer::new_nfkc().normalize_iter(seen).collect();
        let seen = Vec::from_iter(seen.split_whitespace()).join(" ");
        let plain = seen.to_lowercase();
        let skeletons = [&seen, &plain, &seen.to_uppercase()]
            .map(|text| unicode_security::skeleton(text).collect());
        Self { plain, skeletons }
    }

    /// Whether the two are one name, capitals aside.
    pub fn is_same(&self, other: &Self) -> bool {
        self.plain == other.plain
    }

    /// Whether one could pass for the other.
    pub fn resembles(&self, other: &Self) -> bool {
        self.skeletons.iter().zip(&other.skeletons).any(|(ours, theirs)| ours == theirs)
    }
}
