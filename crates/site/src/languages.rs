//! The language folders, as the page fetches them.

use letrado_languages::Folder;
use letrado_locales::{Messages, msg};
use letrado_rules::{Language, Shelf};
use serde::Serialize;

/// One language, in the site's `config.json`.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LanguageInfo {
    code: Language,
    /// The language's name in that language.
    name: &'static str,
    /// The rows of its keyboard, which the page draws while the engine is on its way.
    keyboard: Vec<String>,
    /// The id and name of each theme, if the language has bundled words.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    themes: Option<Vec<(&'static str, &'static str)>>,
    /// Details of the page's translation into this language, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    interface: Option<InterfaceInfo>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct InterfaceInfo {
    locale: &'static str,
    /// The label of the button that switches to this language. The page needs it before the
    /// language's messages are loaded.
    offer: String,
}

pub(super) fn described() -> Vec<LanguageInfo> {
    let describe = |folder: &'static Folder| {
        let themes = letrado_words::themes(folder.language).map(|theme| (theme.id, theme.name));
        let is_spoken = letrado_locales::spoken(folder.language) == folder.language;
        LanguageInfo {
            code: folder.language,
            name: &folder.name,
            keyboard: Shelf::new(folder.language).keyboard(&[]),
            themes: letrado_languages::has_words(folder.language).then(|| themes.collect()),
            interface: is_spoken.then(|| InterfaceInfo {
                locale: folder.locale(),
                offer: Messages::new(folder.language).get(msg::LanguageOffer),
            }),
        }
    };
    Folder::all().map(describe).collect()
}

/// The path and text of each of a language's files.
pub(super) fn files(folder: &Folder) -> Vec<(String, String)> {
    let lang = folder.language;
    let lists = letrado_words::lists(lang);
    let mut files: Vec<_> = lists.map(|(list, text)| list_file(lang, list.name(), text)).collect();
    files.push(list_file(lang, "familiar", letrado_languages::familiar(lang)));
    files.push(list_file(lang, "blocked", letrado_languages::blocked(lang)));
    files.push((format!("words/{lang}/meanings.tsv"), letrado_languages::meanings(lang).into()));
    files.push((format!("words/{lang}/pictures.tsv"), letrado_languages::pictures(lang).into()));
    files.retain(|(_, text)| !text.is_empty());
    files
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

/// Measures the start that two lines share, in characters and in bytes. It stops after 9
/// characters, or at one that takes two UTF-16 units. Every start of the server runs this on a
/// million lines, so it is a plain loop over bytes.
fn shared_start(line: &str, other: &str) -> (u8, usize) {
    let (line, other) = (line.as_bytes(), other.as_bytes());
    let (mut count, mut start, mut at) = (0, 0, 0);
    let shortest = line.len().min(other.len());
    // A byte of 0xf0 or more starts a character that takes two UTF-16 units.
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
