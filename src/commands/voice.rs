//! The language of the commands' results, notes and errors. It is fixed for a run of the program.

use crate::store::{self, Store};
use letrado_locales::{Message, Messages};
use letrado_rules::Language;
use std::sync::{LazyLock, OnceLock};

static CHOSEN: OnceLock<Language> = OnceLock::new();
static LANGUAGE: LazyLock<Language> = LazyLock::new(|| {
    let usual = || Store::new(store::folder()).load_settings().interface();
    chosen().map_or_else(usual, letrado_locales::spoken)
});
static MESSAGES: LazyLock<Messages> = LazyLock::new(|| Messages::new(language()));

/// Records the value of `--interface`. This must be called before any message is formatted.
pub fn choose(language: Language) {
    _ = CHOSEN.set(language);
}

/// The value of `--interface`, if it was given.
pub fn chosen() -> Option<Language> {
    CHOSEN.get().copied()
}

/// The interface language: that of `--interface`, or else the one chosen for the app's menus, or
/// else the locale's.
pub fn language() -> Language {
    *LANGUAGE
}

/// The messages of the interface language.
pub fn voice() -> &'static Messages {
    &MESSAGES
}

/// The text of a message in the interface language.
pub fn phrase(message: impl Message) -> String {
    voice().get(message)
}
