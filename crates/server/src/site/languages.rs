//! The language folders, as the page fetches them.

use letrado_rules::Language;
use letrado_words::Folder;
use serde::Serialize;
use serde_json::json;
use std::collections::BTreeMap;

/// One language, in the site's `config.json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LanguageInfo {
    code: Language,
    /// Its name for itself.
    name: &'static str,
    /// If it has bundled words: the id and name of each theme.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    themes: Option<Vec<(&'static str, &'static str)>>,
    /// If the page speaks it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    interface: Option<InterfaceInfo>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct InterfaceInfo {
    locale: &'static str,
    /// What the button that switches to it says, before its catalogue is loaded.
    offer: String,
}

pub(super) fn described() -> Vec<LanguageInfo> {
    let describe = |folder: &'static Folder| {
        let themes = letrado_words::themes(folder.language()).map(|theme| (theme.id, theme.name));
        LanguageInfo {
            code: folder.language(),
            name: folder.name(),
            themes: folder.has_words().then(|| themes.collect()),
            interface: folder.messages().map(|_| InterfaceInfo {
                locale: folder.locale(),
                offer: crate::Sentences::of(Some(folder.language())).get("language.offer"),
            }),
        }
    };
    Folder::all().map(describe).collect()
}

/// The path and text of each of a language's files.
pub(super) fn files(folder: &Folder) -> Vec<(String, String)> {
    let lang = folder.language();
    let lists = letrado_words::bundled(lang).iter();
    let mut files: Vec<_> = lists.map(|&(list, text)| list_file(lang, list.name(), text)).collect();
    files.push(list_file(lang, "familiar", letrado_words::familiar(lang)));
    files.push(list_file(lang, "blocked", letrado_words::blocked(lang)));
    files.push((format!("words/{lang}/meanings.tsv"), letrado_words::meanings(lang).into()));
    files.push((format!("words/{lang}/emoji.tsv"), letrado_words::emoji(lang).into()));
    files.extend(folder.messages().into_iter().flat_map(|json| catalogues(lang, json)));
    files.retain(|(_, text)| !text.is_empty());
    files
}

/// The sentences of solo play, which the first game waits for, and apart from them the rest.
fn catalogues(lang: Language, json: &str) -> [(String, String); 2] {
    const LATER: &str = "api carry class coach create database desk doubt elsewhere file forget guide ignored import invite letter \
        limit lists news pace paper past practice report restart results review room run sent skip source \
        trend unplayable";
    // These name the buttons that lead there.
    const TITLES: [&str; 4] = ["elsewhere.title", "guide.title", "past.title", "review.title"];
    let is_later = |key: &str| {
        !TITLES.contains(&key) && LATER.split(' ').any(|group| key.split('.').next() == Some(group))
    };
    let sentences: BTreeMap<String, String> =
        serde_json::from_str(json).expect("the catalogues are tested");
    let (later, first): (BTreeMap<_, _>, BTreeMap<_, _>) =
        sentences.into_iter().partition(|(key, _)| is_later(key));
    [
        (format!("messages/{lang}.json"), json!(first).to_string()),
        (format!("messages/{lang}-pages.json"), json!(later).to_string()),
    ]
}

pub(super) fn list_file(lang: Language, name: &str, text: &str) -> (String, String) {
    (format!("words/{lang}/{name}.txt"), front_coded(text))
}

/// A list with each line's start replaced by one digit: how many UTF-16 units it shares with the
/// line before. A sorted list then compresses to well under half, which keeps the first game
/// within its download budget.
fn front_coded(list: &str) -> String {
    let mut coded = String::with_capacity(list.len());
    let mut previous = "";
    for line in list.lines() {
        let (count, bytes) = shared_start(line, previous);
        coded.push(char::from(b'0' + count));
        coded.push_str(&line[bytes..]);
        coded.push('\n');
        previous = line;
    }
    coded
}

/// The characters, up to 9 and each one UTF-16 unit, that two lines start with; and their bytes.
/// Every start of the server runs this on a million lines, so it is a plain loop over bytes.
fn shared_start(line: &str, other: &str) -> (u8, usize) {
    let (line, other) = (line.as_bytes(), other.as_bytes());
    let (mut count, mut start, mut at) = (0, 0, 0);
    let shortest = line.len().min(other.len());
    // From 0xf0 on, a byte starts a character of two units.
    while count < 9 && at < shortest && line[at] == other[at] && line[at] < 0xf0 {
        at += 1;
        let is_within_a_character = at < line.len() && line[at] & 0xc0 == 0x80;
        if !is_within_a_character {
            count += 1;
            start = at;
        }
    }
    (count, start)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_share_only_whole_characters_of_one_unit() {
        let list = "maçã\nmaçãs\nmaé\nabcdefghijk\nabcdefghijl\na𠀀b\na𠀀c";
        assert_eq!(front_coded(list), "0maçã\n4s\n2é\n0abcdefghijk\n9jl\n1𠀀b\n1𠀀c\n");
    }
}
