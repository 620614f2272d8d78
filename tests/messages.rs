//! The catalogues agree with each other and with the code that uses them.

use icu_locale_core::Locale;
use icu_plurals::PluralRules;
use letrado_words::Folder;
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

type Catalogue = BTreeMap<String, String>;

fn english() -> &'static Folder {
    Folder::of(letrado_rules::Language::ENGLISH).unwrap()
}

fn page(folder: &Folder) -> Catalogue {
    serde_json::from_str(folder.messages().unwrap()).unwrap()
}

/// The sentences of the page and of the full-screen app.
fn screens(folder: &Folder) -> Catalogue {
    let mut catalogue: Catalogue =
        serde_json::from_str(folder.terminal_messages().unwrap()).unwrap();
    catalogue.extend(page(folder));
    catalogue
}

fn all(folder: &Folder) -> Catalogue {
    let mut catalogue: Catalogue =
        serde_json::from_str(folder.command_messages().unwrap()).unwrap();
    catalogue.extend(screens(folder));
    catalogue
}

fn interfaces() -> impl Iterator<Item = &'static Folder> {
    Folder::all().filter(|folder| folder.messages().or(folder.terminal_messages()).is_some())
}

/// A key as `group.name`, and its plural form if it has one.
fn split(key: &str) -> (&str, Option<&str>) {
    match key.match_indices('.').nth(1) {
        Some((at, _)) => (&key[..at], Some(&key[at + 1..])),
        None => (key, None),
    }
}

/// The names of a sentence's values. `n` may be spelled out.
fn names(sentence: &str) -> BTreeSet<&str> {
    let names = sentence.split('{').filter_map(|piece| Some(piece.split_once('}')?.0));
    names.filter(|&name| name != "n").collect()
}

fn sources(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| sources(&entry.unwrap().path())).collect();
    }
    let code = path.extension().is_some_and(|ending| ending == "rs" || ending == "js");
    if code { fs::read_to_string(path).unwrap() } else { String::new() }
}

/// Every quoted `group.name` in the code whose group is one of the catalogue's.
fn keys_used(folder: &str, catalogue: &Catalogue) -> BTreeSet<String> {
    let groups: BTreeSet<_> = catalogue.keys().filter_map(|key| key.split('.').next()).collect();
    let is_key = |text: &&str| {
        text.split_once('.').is_some_and(|(group, name)| {
            let plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
            let file = ["json", "jsonl", "txt", "csv", "html", "js"].contains(&name);
            groups.contains(group) && plain && !name.is_empty() && !file
        })
    };
    sources(Path::new(folder)).split('"').filter(is_key).map(str::to_owned).collect()
}

#[test]
fn every_language_has_the_keys_and_values_of_english() {
    let english = all(english());
    for folder in interfaces() {
        let catalogue = all(folder);
        let general = english.keys().filter(|key| split(key).1.is_none());
        let missing: Vec<_> = general.filter(|&key| !catalogue.contains_key(key)).collect();
        assert!(missing.is_empty(), "{} lacks {missing:?}", folder.language());
        for (key, sentence) in &catalogue {
            let model = english.get(split(key).0).map(|sentence| names(sentence));
            assert_eq!(Some(names(sentence)), model, "{} {key}", folder.language());
        }
    }
}

#[test]
fn plural_forms_are_those_of_cldr() {
    let english = all(english());
    for folder in interfaces() {
        let locale: Locale = folder.locale().parse().unwrap();
        let rules = PluralRules::try_new_cardinal(locale.into()).unwrap();
        let categories =
            Vec::from_iter(rules.categories().map(|c| format!("{c:?}").to_lowercase()));
        let catalogue = all(folder);
        for (key, form) in catalogue.keys().filter_map(|key| Some((key, split(key).1?))) {
            let is_known = form.parse::<u32>().is_ok() || categories.iter().any(|c| c == form);
            assert!(is_known, "{} {key}: its forms are {categories:?}", folder.language());
        }
        for key in english.keys().filter(|key| split(key).1 == Some("one")) {
            let needs_it = categories.iter().any(|category| category == "one");
            assert!(catalogue.contains_key(key) || !needs_it, "{} {key}", folder.language());
        }
    }
}

#[test]
fn every_key_in_the_code_has_a_sentence() {
    for (code, catalogue) in [("web/js", page(english())), ("src", all(english()))] {
        let used = keys_used(code, &catalogue);
        assert!(used.len() > 10, "{code}");
        let missing: Vec<_> = used.iter().filter(|&key| !catalogue.contains_key(key)).collect();
        assert_eq!(missing, Vec::<&String>::new(), "{code}");
    }
}

#[test]
fn every_outcome_of_the_rules_has_a_sentence() {
    let catalogue = all(english());
    let source = sources(Path::new("crates"));
    for (name, group) in [
        ("Refusal", "refusal"),
        ("SetupError", "setup"),
        ("SolveError", "coach"),
        ("Conflict", "coach"),
        ("HintError", "pattern"),
        ("Notice", "notice"),
        ("Step", "step"),
        ("Title", "title"),
        ("HintKind", "hint"),
        ("Grade", "hint"),
        ("Verdict", "review"),
        ("LetterVerdict", "letter"),
        ("Ignored", "ignored"),
        ("CarryError", "carry"),
        ("ApiError", "api"),
        ("RoomError", "api"),
        ("Fault", "database"),
        ("ReadError", "file"),
        ("Reason", "skip"),
        ("Doubt", "doubt"),
        ("Doubt", "unsure"),
        ("Limit", "limit"),
        ("ListError", "unplayable"),
        ("LinkError", "sent"),
        ("News", "news"),
        ("Stage", "practice"),
        ("Spelled", "practice"),
    ] {
        let body = source.split_once(&format!("pub enum {name} {{")).unwrap().1;
        let lines = body.lines().take_while(|&line| line != "}").map(str::trim);
        let is_own = |line: &&str| {
            line.starts_with(char::is_uppercase) && !line.contains("(#[from] RoomError")
        };
        for variant in lines.filter(is_own) {
            let kebab = |c: char| if c.is_uppercase() { format!("-{c}") } else { c.into() };
            let kind: String =
                variant.chars().take_while(|c| c.is_alphabetic()).map(kebab).collect();
            let key = format!("{group}.{}", kind[1..].to_lowercase());
            assert!(catalogue.contains_key(&key), "{key}");
        }
    }
}

#[test]
fn no_screen_tells_anyone_to_type_a_command() {
    for folder in interfaces() {
        // Only the commands say this one.
        for (key, sentence) in screens(folder).iter().filter(|(key, _)| *key != "coach.lengths") {
            let has_flag =
                sentence.split("--").skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
            assert!(!has_flag && !sentence.contains("letrado "), "{key}: {sentence}");
        }
    }
}
