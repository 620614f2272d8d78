//! Development tasks: `cargo xtask --help`.

mod bench;
mod dist;
mod languages;
#[cfg(test)]
mod old_phones;
#[cfg(test)]
mod one_program;
mod openings;
mod postgres;
mod schedule;
mod wasm;
mod words;

use anyhow::Result;
use clap::Parser;
use std::path::Path;
use xshell::{Cmd, Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Letrado's development tasks")]
enum Task {
    /// Run every test: Rust, the rooms again on PostgreSQL, then the page in three browsers
    Test,
    /// Run only the rooms' tests on PostgreSQL
    TestPostgres,
    /// Run rustfmt, clippy, Prettier, ESLint and the type checker
    Lint,
    /// Build the downloads in target/downloads, and try each outside the checkout
    Dist(dist::Args),
    /// Take the manual's pictures, the icons and the link preview again; needs tmux and ImageMagick
    Pictures,
    /// Take the glossary's pictures from the OpenMoji package again
    Openmoji,
    /// Bring the daily schedules in line with the word lists, from a future date
    Schedule(schedule::Args),
    /// Prove the best openers of the bundled lists, for the coach
    Openings(openings::Args),
    /// Write the page's types and the API's description again, from the Rust code
    Generate,
    /// Rebuild the WebAssembly that the page runs
    Wasm(wasm::Args),
    /// Rebuild the page's bundle from web/src
    Page,
    /// Measure speed and size, as ratios from one run
    Bench(bench::Args),
    /// Score the reader of word files on a folder that has an expected.json
    Score {
        #[arg(default_value = "crates/words/tests/corpus")]
        folder: String,
    },
    /// Rebuild the bundled word lists from their packages and the verdict files
    Words(words::Args),
}

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    match Task::parse() {
        Task::Test => test(&shell),
        Task::TestPostgres => postgres::test(&shell),
        Task::Schedule(args) => schedule::run(&shell, &args),
        Task::Openings(args) => openings::run(&shell, &args),
        Task::Generate => generate(&shell, None),
        Task::Lint => lint(&shell),
        Task::Dist(args) => dist::run(&shell, &args),
        Task::Pictures => pictures(&shell),
        Task::Openmoji => npm(&shell, "run openmoji"),
        Task::Wasm(args) => wasm::run(&shell, &args),
        Task::Page => npm(&shell, "run build"),
        Task::Bench(args) => bench::run(&shell, &args),
        Task::Score { folder } => {
            Ok(cargo(&shell, "run --quiet --package letrado-words --example score")
                .arg(folder)
                .run()?)
        }
        Task::Words(args) => words::run(&shell, &args),
    }
}

fn test(shell: &Shell) -> Result<()> {
    if cfg!(target_os = "linux") {
        cmd!(shell, "bash .ci/install").run()?;
    }
    wasm::check(shell)?;
    npm(shell, "run build -- --check")?;
    schedule::run(shell, &schedule::Args::default())?;
    generate(shell, Some("--check"))?;
    cargo(shell, "test --workspace --locked").run()?;
    postgres::test(shell)?;
    npm(shell, "test")
}

fn lint(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    cargo(shell, "clippy --workspace --all-targets --all-features --locked -- --deny warnings")
        .run()?;
    npm(shell, "run lint")
}

/// Builds and runs the generator. It is built together with the tests, so that the libraries that
/// they share are compiled only once.
fn generate(shell: &Shell, flag: Option<&str>) -> Result<()> {
    cargo(shell, "build --workspace --locked --tests --example generate").run()?;
    // xtask is itself built as a Cargo example, so the generator is in the same folder.
    let generator = std::env::current_exe()?.with_file_name("generate");
    Ok(shell.cmd(generator).args(flag).run()?)
}

fn pictures(shell: &Shell) -> Result<()> {
    cargo(shell, "build --workspace --locked").run()?;
    npm(shell, "run pictures")
}

/// Runs one of the page's scripts.
fn npm(shell: &Shell, arguments: &str) -> Result<()> {
    install_page_tools(shell)?;
    Ok(cmd!(shell, "npm --prefix web").args(arguments.split(' ')).run()?)
}

/// Installs the page's development tools, unless they are newer than their lock file.
fn install_page_tools(shell: &Shell) -> Result<()> {
    let modified = |path: &str| root().join(path).metadata().and_then(|file| file.modified()).ok();
    if modified("web/node_modules/.package-lock.json") < modified("web/package-lock.json") {
        cmd!(shell, "npm --prefix web ci").run()?;
    }
    Ok(())
}

/// A Cargo command without the environment variables that describe the xtask package. Some build
/// scripts watch those, and would rebuild half the workspace whenever a developer switched between
/// a task and plain Cargo.
fn cargo<'a>(shell: &'a Shell, arguments: &str) -> Cmd<'a> {
    let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let ours =
        names.filter(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"));
    ours.fold(shell.cmd("cargo").args(arguments.split(' ')), Cmd::env_remove)
}

/// The top of the workspace.
fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}
