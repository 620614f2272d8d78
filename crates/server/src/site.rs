//! The web app as a set of files: the page, the word lists and the host's choices.

use letrado_rules::Language;
use letrado_words::Vocabulary;
use serde_json::json;
use sha2::{Digest, Sha256};
use std::{borrow::Cow, collections::BTreeMap};

/// Every file of the web app, by its path from the site's root.
#[derive(Debug)]
pub struct Site {
    pub(crate) files: BTreeMap<String, Cow<'static, [u8]>>,
}

impl Site {
    /// The app for players of `language`, with `own` words in place of the bundled secrets.
    pub fn new(language: Language, own: Option<&Vocabulary>) -> Self {
        let page = letrado_web::paths().filter_map(|path| {
            let content = letrado_web::file(&path)?;
            Some((path.into_owned(), content))
        });
        let mut site = Self { files: page.collect() };
        for language in letrado_words::LANGUAGES {
            for &(list, text) in letrado_words::bundled(language) {
                site.add(format!("words/{language}/{}.txt", list.name()), text.as_bytes());
            }
            site.add(
                format!("words/{language}/meanings.tsv"),
                letrado_words::meanings(language).as_bytes(),
            );
        }
        if let Some(own) = own {
            site.add(format!("words/{language}/own.txt"), own.list().into_bytes());
            site.add(format!("words/{language}/clues.tsv"), own.clues().into_bytes());
        }
        site.add("notices.txt", letrado_words::notices().into_bytes());
        let words: Vec<_> = site.files.keys().filter(|path| path.starts_with("words/")).collect();
        let own = own.map(|own| fingerprint([own.list().as_bytes()]));
        let config = json!({ "lang": language, "own": own, "words": words });
        site.add("config.json", config.to_string().into_bytes());
        site
    }

    fn add(&mut self, path: impl Into<String>, content: impl Into<Cow<'static, [u8]>>) {
        self.files.insert(path.into(), content.into());
    }
}

/// A short name for some content, which changes when the content does.
pub(crate) fn fingerprint<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let hasher = parts.into_iter().fold(Sha256::new(), Sha256::chain_update);
    format!("{:.16x}", hasher.finalize())
}
