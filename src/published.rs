//! The published site that this build belongs to.
//!
//! A download runs at an address that no pupil can reach, so its links must point somewhere else.
//! The release workflow names that place by setting `LETRADO_SITE` while it builds.

use letrado_rules::Language;
use letrado_site::Site;
use letrado_words::Vocabulary;

/// The published site's address, if this build was given one.
pub fn address() -> Option<&'static str> {
    option_env!("LETRADO_SITE").filter(|address| !address.is_empty())
}

/// The web app, whose links point to the published site when its own address is of no use.
pub fn site(language: Language, own: Option<&Vocabulary>) -> Site {
    let site = Site::new(language, own);
    match address() {
        Some(address) => site.linking_to(address),
        None => site,
    }
}
