//! The web app as a set of files: the page, the word lists and the host's choices.

mod folder;

use letrado_rules::Language;
use letrado_words::Vocabulary;
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};
use std::{borrow::Cow, collections::BTreeMap, io, path::Path};

/// What only a server has a use for.
const ROOM_FILES: [&str; 3] = ["class.html", "room.html", "bundle/rooms"];
const HOME: &str = "index.html";
const CONFIG: &str = "config.json";
const WORKER: &str = "offline.js";
/// The place in the home page for its preloads.
const PRELOADS: &str = "<!-- The program lists here what the first game fetches. -->";

type Files = BTreeMap<String, Cow<'static, [u8]>>;

/// The first line of the service worker, which names every other file of its site.
#[derive(Deserialize, Serialize)]
struct Manifest {
    release: String,
    files: Vec<String>,
}

impl Manifest {
    fn line(&self) -> String {
        format!("const SITE = {};\n", json!(self))
    }

    fn of_worker(script: &str) -> Option<Self> {
        let line = script.lines().next()?;
        serde_json::from_str(line.strip_prefix("const SITE = ")?.strip_suffix(';')?).ok()
    }
}

/// Every file of the web app, by its path from the site's root.
#[derive(Debug)]
pub struct Site {
    pub(crate) files: Files,
    lang: Language,
    own: bool,
}

impl Site {
    /// The app for players of `language`, with `own` words in place of the bundled secrets.
    pub fn new(language: Language, own: Option<&Vocabulary>) -> Self {
        let page = letrado_web::paths().filter_map(|path| {
            let content = letrado_web::file(&path)?;
            Some((path.into_owned(), content))
        });
        let mut site = Self { files: page.collect(), lang: language, own: own.is_some() };
        for lang in letrado_words::LANGUAGES {
            for &(list, text) in letrado_words::bundled(lang) {
                site.add(format!("words/{lang}/{}.txt", list.name()), front_coded(text));
            }
            site.add(format!("words/{lang}/meanings.tsv"), letrado_words::meanings(lang));
        }
        if let Some(own) = own {
            site.add(format!("words/{language}/own.txt"), front_coded(&own.list()));
            site.add(format!("words/{language}/clues.tsv"), own.clues());
        }
        site.add("notices.txt", letrado_words::notices());
        site.preload();
        site
    }

    /// The files as a server has them.
    pub(crate) fn with_rooms(self) -> Self {
        self.sealed(true)
    }

    /// Names this release after its content, and tells the service worker its files. Any change
    /// to any file thus changes the worker, which is how a browser learns of it.
    fn sealed(mut self, rooms: bool) -> Self {
        let (lang, own) = (self.lang, self.own);
        self.files
            .retain(|path, _| rooms || !ROOM_FILES.iter().any(|start| path.starts_with(start)));
        let contents = self.files.iter().flat_map(|(path, content)| [path.as_bytes(), content]);
        let release = fingerprint(contents.chain([lang.code().as_bytes()]));
        let words: Vec<_> = self.files.keys().filter(|path| path.starts_with("words/")).collect();
        let config =
            json!({ "release": release, "lang": lang, "own": own, "rooms": rooms, "words": words });
        self.add(CONFIG, config.to_string());

        let worker = self.files.remove(WORKER).unwrap_or_default();
        let manifest = Manifest { release, files: self.files.keys().cloned().collect() };
        self.add(WORKER, manifest.line() + &String::from_utf8_lossy(&worker));
        self
    }

    fn add(&mut self, path: impl Into<String>, text: impl Into<String>) {
        self.files.insert(path.into(), text.into().into_bytes().into());
    }

    /// Writes the files into `folder`, which must be new, empty, or an earlier site.
    pub fn write(self, folder: &Path) -> io::Result<()> {
        folder::replace(folder, &self.sealed(false).files)
    }

    /// Has the page ask at once for all that its first game needs, which its script would ask for
    /// one round trip after another.
    fn preload(&mut self) {
        let lang = self.lang;
        let catalogue = format!("messages/{lang}.json");
        let translated = self.files.contains_key(&catalogue);
        let secrets = if self.own { "own" } else { "answers" };
        let paths = [
            "engine/engine_bg.wasm".to_owned(),
            if translated { catalogue } else { "messages/en.json".to_owned() },
            format!("words/{lang}/accepted.txt"),
            format!("words/{lang}/{secrets}.txt"),
        ];
        let present =
            paths.iter().map(String::as_str).filter(|&path| self.files.contains_key(path));
        let link = |path| format!(r#"<link rel="preload" as="fetch" href="{path}" />"#);
        let links: String = [CONFIG].into_iter().chain(present).map(link).collect();
        let page = String::from_utf8_lossy(&self.files[HOME]).replace(PRELOADS, &links);
        self.add(HOME, page);
    }
}

/// A list with each line's start replaced by one digit: how many UTF-16 units it shares with the
/// line before. A sorted list then compresses to well under half, which keeps the first game
/// within its download budget.
fn front_coded(list: &str) -> String {
    let mut coded = String::with_capacity(list.len());
    let mut previous = "";
    for line in list.lines() {
        let pairs = line.chars().zip(previous.chars()).take(9);
        let shared = pairs.take_while(|&(a, b)| a == b && a.len_utf16() == 1);
        let (count, bytes) =
            shared.fold((0, 0), |(count, bytes), (c, _)| (count + 1, bytes + c.len_utf8()));
        coded.push(char::from(b'0' + count));
        coded.extend([&line[bytes..], "\n"]);
        previous = line;
    }
    coded
}

/// A short name for some content, which changes when the content does.
pub(crate) fn fingerprint<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let hasher = parts.into_iter().fold(Sha256::new(), Sha256::chain_update);
    format!("{:.16x}", hasher.finalize())
}
