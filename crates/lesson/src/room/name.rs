//! Checks and compares nicknames, using Unicode's character properties.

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

/// The blank Braille pattern draws nothing, although Unicode classes it as a visible symbol.
const BRAILLE_BLANK: char = '\u{2800}';

fn has<P: BinaryProperty>(c: char) -> bool {
    CodePointSetData::new::<P>().contains(c)
}

/// Normalises a nickname for storing. Refuses one that is too long, shows nothing, or has invisible
/// characters that serve no purpose.
pub fn tidy(typed: &str) -> Result<String, RoomError> {
    let name = Vec::from_iter(typed.split_whitespace()).join(" ");
    let name = Normalizer::new_nfc().normalize(&name).into_owned();
    // Joiners and selectors are invisible, but are allowed because emoji and many scripts need
    // them.
    let shapes_others =
        |c| has::<JoinControl>(c) || has::<VariationSelector>(c) || has::<EmojiComponent>(c);
    let is_seen = |c| has::<Graph>(c) && !has::<DefaultIgnorableCodePoint>(c) && c != BRAILLE_BLANK;
    let is_sound = name.chars().count() <= limits::MAX_NICKNAME
        && name.chars().all(|c| c == ' ' || is_seen(c) || shapes_others(c))
        && name.chars().any(|c| is_seen(c) && !has::<GraphemeExtend>(c));
    is_sound.then_some(name).ok_or(RoomError::BadName { most: limits::MAX_NICKNAME })
}

/// What a nickname looks like, for finding names in a room that could be confused.
pub struct Look {
    /// The name in lower case, without invisible characters.
    plain: String,
    /// The name's skeletons (UTS 39), which are equal for texts that look alike: as typed, in lower
    /// case and in capitals. Each is compared only with the same form of another name, because a
    /// capital I looks like a small l, and yet Iara and Lara should both be allowed.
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

    /// Whether the two names are the same, ignoring case.
    pub fn is_same(&self, other: &Self) -> bool {
        self.plain == other.plain
    }

    /// Whether one name could be mistaken for the other.
    pub fn resembles(&self, other: &Self) -> bool {
        self.skeletons.iter().zip(&other.skeletons).any(|(ours, theirs)| ours == theirs)
    }
}
