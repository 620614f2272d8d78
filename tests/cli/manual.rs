//! The manual says what is true: its links lead somewhere, and its recipes and lists hold.

use crate::{Desk, ok};
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn read(page: impl AsRef<Path>) -> String {
    fs::read_to_string(root().join(page)).unwrap()
}

fn pages_in(folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "md")).collect()
}

/// Every piece of `text` that lies between `open` and the next `close`.
fn between<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).filter_map(move |rest| Some(rest.split_once(close)?.0))
}

/// The anchors that GitHub gives a page's headings.
fn anchors(page: &str) -> Vec<String> {
    let headings = page.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let title = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        title.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    headings.map(anchor).collect()
}

#[test]
fn every_link_and_picture_leads_somewhere() {
    let mut broken = Vec::new();
    for page in [pages_in(""), pages_in("docs")].concat() {
        let text = read(&page);
        let links = between(&text, "](", ")").chain(between(&text, "src=\"", "\""));
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor =
                || anchor.is_empty() || anchors(&read(&target)).contains(&anchor.into());
            if !target.exists() || !has_anchor() {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn the_readme_leads_to_every_page() {
    let readme = read("README.md");
    for page in pages_in("docs") {
        let name = page.file_name().unwrap().display();
        assert!(readme.contains(&format!("](docs/{name})")), "{name}");
    }
}

#[test]
fn the_commands_that_are_said_to_take_a_word_file_are_those_that_do() {
    let page = read("docs/word-files.md");
    let paragraph = between(&page, "These commands take `--words FILE`", "\n\n").next().unwrap();
    let in_code = paragraph.split('`').skip(1).step_by(2);
    let said = BTreeSet::from_iter(in_code.filter(|name| !name.starts_with("--")));

    let help = ok("--help", "");
    let lines =
        help.lines().skip_while(|line| *line != "Play:").take_while(|line| *line != "Options:");
    let commands = lines.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let takes_words = |name: &&str| ok(&format!("{name} --help"), "").contains("--words <FILE>");
    assert_eq!(said, commands.filter(takes_words).collect());
}

#[cfg(unix)]
#[test]
fn completions_and_man_pages_install_in_a_fresh_home() {
    let page = read("docs/terminal.md");
    let (_, section) = page.split_once("## Set up completions").unwrap();
    let recipe = between(section, "```sh\n", "```").next().unwrap();
    let (desk, program) = (Desk::new(), env!("CARGO_BIN_EXE_letrado"));
    let script = format!("letrado() {{ '{program}' \"$@\"; }}\n{recipe}");
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-ec", &script]).env("HOME", desk.path("")).assert().success();
    for file in ["bash-completion/completions/letrado", "man/man1/letrado-hint.1"] {
        crate::has(&fs::read_to_string(desk.path(".local/share").join(file)).unwrap(), "hint");
    }
}
