//! The catalogues agree with each other and with the code that uses them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

type Catalogue = BTreeMap<String, String>;

fn catalogue(lang: &str, folders: &[&str]) -> Catalogue {
    let read = |folder| fs::read_to_string(format!("{folder}/messages/{lang}.json")).unwrap();
    folders.iter().flat_map(|f| serde_json::from_str::<Catalogue>(&read(f)).unwrap()).collect()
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
fn both_languages_have_the_same_keys_and_values() {
    let shape = |lang| -> BTreeMap<String, BTreeSet<String>> {
        let names = |sentence: &str| {
            let names = sentence.split('{').filter_map(|piece| Some(piece.split_once('}')?.0));
            names.filter(|&name| name != "n").map(str::to_owned).collect()
        };
        let sentences = catalogue(lang, &["web/site", "src/wording"]);
        sentences.into_iter().map(|(key, sentence)| (key, names(&sentence))).collect()
    };
    let (pt, en) = (shape("pt"), shape("en"));
    let differing: Vec<_> =
        pt.keys().chain(en.keys()).filter(|&k| pt.get(k) != en.get(k)).collect();
    assert_eq!(differing, Vec::<&String>::new());
}

#[test]
fn every_key_in_the_code_has_a_sentence() {
    for (code, folders) in [("web/js", &["web/site"][..]), ("src", &["web/site", "src/wording"])] {
        let catalogue = catalogue("pt", folders);
        let used = keys_used(code, &catalogue);
        assert!(used.len() > 10, "{code}");
        let missing: Vec<_> = used.iter().filter(|&key| !catalogue.contains_key(key)).collect();
        assert_eq!(missing, Vec::<&String>::new(), "{code}");
    }
}

#[test]
fn every_outcome_of_the_rules_has_a_sentence() {
    let catalogue = catalogue("pt", &["web/site", "src/wording"]);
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
        ("ApiError", "api"),
        ("ReadError", "file"),
        ("Reason", "skip"),
    ] {
        let body = source.split_once(&format!("pub enum {name} {{")).unwrap().1;
        let lines = body.lines().take_while(|&line| line != "}").map(str::trim);
        for variant in lines.filter(|line| line.starts_with(char::is_uppercase)) {
            let kebab = |c: char| if c.is_uppercase() { format!("-{c}") } else { c.into() };
            let kind: String =
                variant.chars().take_while(|c| c.is_alphabetic()).map(kebab).collect();
            let key = format!("{group}.{}", kind[1..].to_lowercase());
            assert!(catalogue.contains_key(&key), "{key}");
        }
    }
}
