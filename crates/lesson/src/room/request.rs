//! What the host asks for.

use crate::Picture;
use letrado_rules::Language;
use serde::{Deserialize, Serialize};

/// What a room does with its words.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum RoomMode {
    Hangman,
    /// Termo's grid.
    Termo,
    /// Players spell each word from its clue.
    Spelling,
}

/// A request for a room.
#[derive(Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewRoom {
    /// The room's name. A name longer than 80 characters is cut.
    #[serde(default)]
    pub name: String,
    #[cfg_attr(feature = "openapi", schema(inline))]
    pub(super) mode: RoomMode,
    /// The language of the words, such as `pt`.
    #[cfg_attr(feature = "openapi", schema(value_type = String, pattern = "^[A-Za-z]{2,3}([-_][\\s\\S]*)?$", examples("pt")))]
    pub lang: Language,
    /// The host's own words. If there are none, the bundled lists are used.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(max_items = 2000))]
    pub words: Vec<RoomWord>,
    /// Whether the host's words come in their order, and not at random.
    #[serde(default)]
    pub in_order: bool,
    /// How many words to play. No word comes twice, so a short list gives fewer.
    #[cfg_attr(feature = "openapi", schema(maximum = 100))]
    pub rounds: usize,
    /// Hangman's lives, 7 by default.
    #[cfg_attr(feature = "openapi", schema(maximum = 10))]
    pub lives: Option<u8>,
    /// Hangman's picture: `balloons`, the default, or `gallows`.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(value_type = String, pattern = "^(balloons|gallows)$"))]
    pub picture: Picture,
    /// Whether players see each word's clue. In spelling they always do.
    #[serde(default)]
    pub clues: bool,
    /// Whether a grid accepts guesses that are in no word list.
    #[serde(default)]
    pub any_word: bool,
    /// The seconds allowed for each round.
    #[cfg_attr(feature = "openapi", schema(maximum = 3600))]
    pub seconds: Option<usize>,
    /// Whether the host starts each round; if not, players go at their own pace.
    pub live: bool,
    /// When homework closes, in milliseconds since 1970.
    pub due: Option<i64>,
}

/// A word or phrase, and its clue.
#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Entry))]
pub struct RoomWord {
    pub word: String,
    pub clue: Option<String>,
}
