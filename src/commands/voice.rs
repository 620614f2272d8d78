//! The one language in which a run of the program words its results, notes and errors.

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

/// Takes the value of `--interface`, before anything is said.
pub fn choose(language: Language) {
    _ = CHOSEN.set(language);
}

/// The value of `--interface`, if it was given.
pub fn chosen() -> Option<Language> {
    CHOSEN.get().copied()
}

/// That of `--interface`, or else of the app's menus, which is the locale's until it is set.
pub fn language() -> Language {
    *LANGUAGE
}

/// The sentences of that language.
pub fn voice() -> &'static Messages {
    &MESSAGES
}

/// The text of a message in that language.
pub fn phrase(message: impl Message) -> String {
    voice().get(message)
}
