//! `cargo install --git URL` refuses a repository with programs in two packages. It searches every
//! folder but the hidden ones, whether in the workspace or not.

use serde_json::Value;
use std::{collections::BTreeSet, path::Path};
use xshell::Shell;

/// Whether a path lies in one of the checkout's hidden folders.
fn is_hidden(path: &Path) -> bool {
    path.strip_prefix(crate::root()).unwrap().to_string_lossy().starts_with('.')
}

#[test]
fn an_install_from_git_finds_one_program() {
    let shell = Shell::new().unwrap();
    let mut folders = shell.read_dir(crate::root()).unwrap();
    folders.retain(|folder| !is_hidden(folder));
    let mut programs = BTreeSet::new();
    for folder in folders.iter().filter(|folder| folder.join("Cargo.toml").exists()) {
        shell.change_dir(folder);
        let json = crate::cargo(&shell, "metadata --no-deps --format-version 1").read().unwrap();
        let metadata: Value = serde_json::from_str(&json).unwrap();
        let packages = metadata["packages"].as_array().unwrap();
        let targets = packages.iter().flat_map(|package| package["targets"].as_array().unwrap());
        let binaries = targets
            .filter(|target| target["kind"][0] == "bin")
            .filter(|target| !is_hidden(Path::new(target["src_path"].as_str().unwrap())));
        programs.extend(binaries.map(|target| target["name"].as_str().unwrap().to_owned()));
    }
    assert_eq!(Vec::from_iter(programs), ["letrado"]);
}
