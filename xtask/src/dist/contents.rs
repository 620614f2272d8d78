//! What goes beside the program in a download.

use anyhow::Result;
use serde::Deserialize;
use std::{collections::BTreeMap, path::Path, path::PathBuf};
use xshell::{Shell, cmd};

/// Writes the README, the changelog, and the licences of all that is in a program built for
/// `target`.
pub fn documents(shell: &Shell, program: &Path, target: &str, folder: &Path) -> Result<()> {
    let licences = cmd!(shell, "{program} licenses").read()? + &libraries(shell, target)?;
    shell.write_file(folder.join("LICENSES.txt"), licences)?;
    shell.copy_file("xtask/packaging/README.txt", folder)?;
    Ok(shell.copy_file("CHANGELOG.md", folder)?)
}

pub fn man_pages(shell: &Shell, program: &Path, folder: &Path) -> Result<()> {
    Ok(cmd!(shell, "{program} man {folder}").run()?)
}

pub fn completions(shell: &Shell, program: &Path, name: &str, file: &Path) -> Result<()> {
    Ok(shell.write_file(file, cmd!(shell, "{program} completions {name}").read()? + "\n")?)
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    manifest_path: PathBuf,
    /// None for the workspace's own crates.
    source: Option<String>,
}

/// The text that lists each linked library with its licence, and then each distinct notice once.
/// The libraries of the page's WebAssembly count too, since the program embeds it.
fn libraries(shell: &Shell, target: &str) -> Result<String> {
    let wasm = "wasm32-unknown-unknown";
    let page = [wasm, "--package", "letrado-wasm", "--all-features"];
    let tree = "tree --locked --edges normal,no-proc-macro --prefix none --target";
    let linked = crate::cargo(shell, tree).arg(target).read()?
        + "\n"
        + &crate::cargo(shell, tree).args(page).read()?;
    let metadata = crate::cargo(shell, "metadata --locked --format-version 1 --all-features")
        .args(["--filter-platform", target, "--filter-platform", wasm]);
    let Metadata { packages } = serde_json::from_str(&metadata.read()?)?;
    let is_linked = |package: &&Package| {
        let name = format!("{} v{}", package.name, package.version);
        package.source.is_some() && linked.lines().any(|line| line.starts_with(&name))
    };

    let mut text = "\n\n===== Libraries =====\n\n".to_owned();
    let mut notices: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for package in packages.iter().filter(is_linked) {
        let licence = package.license.as_deref().unwrap_or("see its notice");
        text += &format!("{} {}: {licence}\n", package.name, package.version);
        let files = shell.read_dir(package.manifest_path.with_file_name(""))?;
        for file in files.iter().filter(|file| is_notice(file)) {
            notices.entry(shell.read_file(file)?).or_default().push(&package.name);
        }
    }
    for (notice, names) in notices {
        text += &format!("\n===== {} =====\n\n{}\n", names.join(", "), notice.trim());
    }
    Ok(text)
}

fn is_notice(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    file.is_file() && ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start))
}
