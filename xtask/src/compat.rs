//! Checks the public Rust items of the released libraries against the release.

use crate::{cargo, root};
use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const RELEASE: &str = "97c00b6";

/// The libraries of the release. `letrado-wasm` is left out, as no Rust code can depend on it.
const LIBRARIES: [&str; 5] =
    ["letrado-rules", "letrado-server", "letrado-solver", "letrado-web", "letrado-words"];

pub fn run(shell: &Shell) -> Result<()> {
    cmd!(shell, "git cat-file -e {RELEASE}")
        .quiet()
        .run()
        .context("this clone lacks the released commit: run `git fetch --unshallow`")?;
    install_checker(shell)?;
    // Whatever the version numbers say, things may be added and nothing may break.
    let check = cargo(shell, "semver-checks --release-type minor");
    let packages = LIBRARIES.map(|name| format!("--package={name}"));
    // Or else each side of each library would build its dependencies again.
    let check = check.env("CARGO_BUILD_BUILD_DIR", root().join("target/compat"));
    Ok(check.args(["--baseline-rev", RELEASE]).args(packages).run()?)
}

fn install_checker(shell: &Shell) -> Result<()> {
    if cargo(shell, "semver-checks --version").quiet().ignore_stderr().run().is_err() {
        cargo(shell, "install --locked cargo-semver-checks").run()?;
    }
    Ok(())
}
