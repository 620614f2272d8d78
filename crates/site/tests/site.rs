//! A site replaces Letrado's earlier ones, and touches nothing else.

use letrado_rules::Language;
use letrado_site::Site;
use std::{collections::BTreeMap, fs, io, path::Path};
use tempfile::{TempDir, tempdir};

/// The first line of the service worker that the first release wrote.
const RELEASED_WORKER: &str = include_str!("released-worker.txt");

fn write(folder: &Path) -> io::Result<()> {
    Site::new(Language::PORTUGUESE, None).write(folder)
}

fn put(folder: &Path, path: &str, text: &str) {
    fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
    fs::write(folder.join(path), text).unwrap();
}

/// Every file's size, and every folder, by path.
fn listing(folder: &Path) -> BTreeMap<String, Option<u64>> {
    let mut all = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        let about = entry.metadata().unwrap();
        if about.is_dir() {
            let inner = listing(&entry.path()).into_iter();
            all.extend(inner.map(|(path, size)| (format!("{name}/{path}"), size)));
        }
        all.insert(name, about.is_file().then_some(about.len()));
    }
    all
}

fn released_site() -> TempDir {
    let folder = tempdir().unwrap();
    let files = RELEASED_WORKER.split(['[', ']']).nth(1).unwrap();
    for path in files.split(',') {
        put(folder.path(), path.trim_matches('"'), "old");
    }
    put(folder.path(), "offline.js", RELEASED_WORKER);
    folder
}

fn assert_refused(folder: &Path, reason: &str) {
    let before = listing(folder);
    let error = write(folder).unwrap_err().to_string();
    assert!(error.contains(reason), "{error}");
    assert_eq!(listing(folder), before);
}

#[test]
fn someone_elses_site_is_refused_whatever_its_worker_says() {
    for worker in [
        "",
        "self.addEventListener('fetch', () => {});",
        r#"const SITE = {"release":"1","files":["index.html"]};"#,
        r#"const SITE = {"release":"1","files":["index.html","engine/engine_bg.wasm","../a"]};"#,
    ] {
        let parent = tempdir().unwrap();
        let folder = parent.path().join("site");
        put(&folder, "index.html", "mine");
        put(&folder, "offline.js", worker);
        assert_refused(&folder, "other files");
    }
}

#[test]
fn a_released_site_leaves_only_what_its_owner_added() {
    let (earlier, fresh) = (released_site(), tempdir().unwrap());
    write(fresh.path()).unwrap();
    for path in ["CNAME", ".git/HEAD", "js/mine.js", "words/pt/own.txt"] {
        put(earlier.path(), path, "mine");
        put(fresh.path(), path, "mine");
    }
    fs::remove_file(earlier.path().join("css/base.css")).unwrap();
    for _ in 0..2 {
        write(earlier.path()).unwrap();
        assert_eq!(listing(earlier.path()), listing(fresh.path()));
    }
}

#[test]
fn an_earlier_list_is_removed() {
    let folder = released_site();
    let worker = RELEASED_WORKER.replace('[', r#"["words/xx/own.txt","#);
    put(folder.path(), "offline.js", &worker);
    put(folder.path(), "words/xx/own.txt", "0secreto");
    write(folder.path()).unwrap();
    assert!(!folder.path().join("words/xx").exists());
}

#[test]
fn an_added_file_is_not_overwritten() {
    let folder = released_site();
    put(folder.path(), "bundle/main.js", "mine");
    assert_refused(folder.path(), "bundle/main.js");
}

#[test]
fn a_static_site_has_no_rooms() {
    let folder = tempdir().unwrap();
    write(folder.path()).unwrap();
    let paths = listing(folder.path()).into_keys();
    let pages: Vec<_> =
        paths.filter(|p| p.ends_with(".html") && !p.starts_with("guide/")).collect();
    assert_eq!(pages, ["index.html"]);
}
