#![doc = include_str!("../README.md")]

mod folder;
mod languages;
mod messages;
mod paper;
mod single;

pub use folder::Occupied;
#[cfg(feature = "typescript")]
pub use languages::LanguageInfo;
pub use paper::{outline, worksheet_fonts};

use letrado_languages::Folder;
use letrado_rules::{Language, List, Mode, Setup};
use letrado_words::Vocabulary;
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};
use std::{borrow::Cow, collections::BTreeMap, io, path::Path};

/// The pages of a room's host and pupils. Each is the home page's shell under another name.
const ROOM_PAGES: [&str; 2] = ["class.html", "room.html"];
/// The page's script and styles in one piece each, for the site as one file.
const SINGLE_SCRIPT: &str = "bundle/single.js";
const SINGLE_STYLES: &str = "bundle/single.css";
const LIBRARY_NOTICES: &str = "bundle/notices.txt";
const HOME: &str = "index.html";
const CONFIG: &str = "config.json";
const WORKER: &str = "offline.js";
/// The marker in the home page that is replaced with preload links.
const PRELOADS: &str = "<!-- The program lists here what the first screen fetches. -->";

/// The content of each file, by its path from the site's root.
pub type Files = BTreeMap<String, Cow<'static, [u8]>>;

/// Where a site is played from.
#[derive(Clone, Copy, PartialEq)]
enum Home {
    Server,
    Folder,
    File,
}

/// The first line of the service worker, which names every other file of its site.
#[derive(Deserialize, Serialize)]
struct Manifest {
    release: String,
    files: Vec<String>,
    /// The files that the first game fetches. Any other language's files are cached only once they
    /// have been used.
    #[serde(default)]
    first: Vec<String>,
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
    files: Files,
    lang: Language,
    own: bool,
    /// Where links point while the page is open at an address that nobody else can reach.
    links_to: Option<String>,
}

impl Site {
    /// The app for players of `language`, with `own` words in place of the bundled secrets.
    pub fn new(language: Language, own: Option<&Vocabulary>) -> Self {
        let page = letrado_web::files().map(|(path, content)| (path, content.into()));
        let mut site =
            Self { files: page.collect(), lang: language, own: own.is_some(), links_to: None };
        let own_list = own.map(|own| languages::list_file(language, "own", &own.list()));
        for (path, text) in Folder::all().flat_map(languages::files).chain(own_list) {
            site.add(path, text);
        }
        let ids = site.files.remove(messages::IDS).unwrap_or_default();
        for (path, text) in messages::files(&ids) {
            site.add(path, text);
        }
        if let Some(own) = own {
            site.add(format!("words/{language}/clues.tsv"), own.clues());
        }
        site.files.remove(LIBRARY_NOTICES);
        site.add("notices.txt", notices());
        site.preload();
        site
    }

    /// The files for a server to serve, which include the pages for rooms.
    pub fn into_served_files(self) -> Files {
        self.sealed(Home::Server).files
    }

    /// Finishes the site for `home`: names the release after its content, and writes that name and
    /// the list of files into the service worker. A change to any file thus changes the worker,
    /// which is how a browser learns of a new release.
    fn sealed(mut self, home: Home) -> Self {
        let rooms = home == Home::Server;
        let is_for_one_file = |path: &str| [SINGLE_SCRIPT, SINGLE_STYLES].contains(&path);
        self.files.retain(|path, _| home == Home::File || !is_for_one_file(path));
        if rooms {
            self.files.extend(ROOM_PAGES.map(|page| (page.into(), self.files[HOME].clone())));
        }
        let (lang, own) = (self.lang, self.own);
        let contents = self.files.iter().flat_map(|(path, content)| [path.as_bytes(), content]);
        let release = fingerprint(contents.chain([lang.code().as_bytes()]));
        let words: Vec<_> = self.files.keys().filter(|path| path.starts_with("words/")).collect();
        let config = json!({ "release": release, "lang": lang, "own": own, "rooms": rooms, "linksTo": self.links_to, "words": words, "languages": languages::described() });
        self.add(CONFIG, config.to_string());

        let worker = self.files.remove(WORKER).unwrap_or_default();
        let manifest = Manifest {
            release,
            files: self.files.keys().cloned().collect(),
            first: self.first_game(),
        };
        self.add(WORKER, manifest.line() + &String::from_utf8_lossy(&worker));
        self
    }

    fn add(&mut self, path: impl Into<String>, text: impl Into<String>) {
        self.files.insert(path.into(), text.into().into_bytes().into());
    }

    /// Writes the files into `folder`, which must be new, empty, or an earlier site. Any other
    /// is refused as [`Occupied`].
    pub fn write(self, folder: &Path) -> io::Result<()> {
        let files = self.sealed(Home::Folder).files;
        folder::check(folder, &files).map_err(io::Error::other)?;
        folder::replace(folder, &files)
    }

    /// Writes the files into any folder, over those of the same names.
    pub fn overwrite(self, folder: &Path) -> io::Result<()> {
        folder::replace(folder, &self.sealed(Home::Folder).files)
    }

    /// The whole app as one HTML file, which needs no server and no network.
    pub fn into_single_file(self) -> io::Result<String> {
        single::page(self.sealed(Home::File).files)
    }

    /// Sets the site's public address. Without it, some chat apps show the site's links with no
    /// picture.
    pub fn at(mut self, address: &str) -> Self {
        let folder = without_fragment(address).trim_end_matches(HOME);
        let escaped = folder.trim_end_matches('/').replace('&', "&amp;").replace('"', "&quot;");
        let page = String::from_utf8_lossy(&self.files[HOME]);
        self.add(HOME, page.replace("\"preview.png\"", &format!("\"{escaped}/preview.png\"")));
        self.linking_to(address)
    }

    /// Names the site that links point to when this one is opened as a file or on a loopback
    /// address. Without it, the page asks its user for one.
    pub fn linking_to(self, address: &str) -> Self {
        Self { links_to: Some(without_fragment(address).to_owned()), ..self }
    }

    /// Adds preload links to the home page, so that the browser fetches all that the first screen
    /// needs at once. The engine and the words are left to the script: on a slow link they would
    /// take the bandwidth that the grid and the keyboard are waiting for.
    fn preload(&mut self) {
        let link = |path| format!(r#"<link rel="preload" as="fetch" href="{path}" />"#);
        let links = [CONFIG.to_owned(), messages::first_path(self.lang)].map(link).concat();
        let page = String::from_utf8_lossy(&self.files[HOME]).replace(PRELOADS, &links);
        self.add(HOME, page);
    }

    /// The files that the page's script fetches for its first game.
    fn first_game(&self) -> Vec<String> {
        let lang = self.lang;
        let setup = Setup {
            list: Some(if self.own { List::Own } else { List::Answers }),
            ..Setup::new(Mode::Termo, lang)
        };
        let mut paths = vec!["engine/engine_bg.wasm".to_owned(), messages::first_path(lang)];
        paths.extend(setup.lists().iter().map(|list| format!("words/{lang}/{}.txt", list.name())));
        paths.retain(|path| self.files.contains_key(path));
        paths
    }
}

/// A site's address, with any query and fragment left off.
fn without_fragment(address: &str) -> &str {
    address.split(['#', '?']).next().unwrap_or_default()
}

/// The credits and licences of the word data, and of the libraries in the page's scripts.
pub fn notices() -> String {
    let libraries = letrado_web::file(LIBRARY_NOTICES).unwrap_or_default();
    format!("{}\n{}", letrado_languages::notices(), String::from_utf8_lossy(libraries))
}

/// A short name for some content, which changes when the content does.
pub fn fingerprint<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let hasher = parts.into_iter().fold(Sha256::new(), Sha256::chain_update);
    hex::encode(&hasher.finalize()[..8])
}
