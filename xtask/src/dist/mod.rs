//! Builds the downloads of a release, and tries each as a user would.

mod contents;
mod deb;
mod windows;

use anyhow::Result;
use sha2::{Digest, Sha256};
use std::{
    env::consts::{ARCH, OS},
    path::{Path, PathBuf},
};
use tempfile::TempDir;
use xshell::{Shell, cmd};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const CHECKSUMS: &str = "SHA256SUMS";

#[derive(clap::Args)]
pub struct Args {
    /// What to build [default: everything]
    #[arg(value_enum)]
    parts: Vec<Part>,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
enum Part {
    /// An archive for this system, Linux or macOS
    Archive,
    /// A package for Debian and Ubuntu
    Deb,
    /// A zip for Windows, cross-built and tried under Wine
    Windows,
    /// The static site, and the app as one HTML file
    Web,
}

pub fn run(shell: &Shell, args: &Args) -> Result<()> {
    crate::install_page_tools(shell)?;
    shell.remove_path(output(""))?;
    shell.create_dir(output(""))?;
    let all = [Part::Archive, Part::Deb, Part::Windows, Part::Web];
    for part in if args.parts.is_empty() { &all[..] } else { &args.parts } {
        // Work outside the checkout, so that a download cannot depend on any file in it.
        let scratch = TempDir::new()?;
        match part {
            Part::Archive => archive(shell, scratch.path())?,
            Part::Deb => deb::build_and_try(shell, scratch.path())?,
            Part::Windows => windows::build_and_try(shell, scratch.path())?,
            Part::Web => web(shell, scratch.path())?,
        }
    }
    write_checksums(shell)
}

fn output(name: &str) -> PathBuf {
    crate::root().join("target/downloads").join(name)
}

/// Builds the program for this system.
fn program(shell: &Shell) -> Result<PathBuf> {
    crate::cargo(shell, "build --profile dist --locked --target-dir target").run()?;
    Ok(crate::root().join("target/dist/letrado"))
}

fn archive(shell: &Shell, scratch: &Path) -> Result<()> {
    let name = format!("letrado-{OS}-{ARCH}");
    let (program, folder) = (program(shell)?, shell.create_dir(scratch.join(&name))?);
    shell.copy_file(&program, &folder)?;
    contents::documents(shell, &program, "host-tuple", &folder)?;
    contents::man_pages(shell, &program, &folder.join("man"))?;
    for (name, file) in [("bash", "letrado.bash"), ("fish", "letrado.fish"), ("zsh", "_letrado")] {
        contents::completions(shell, &program, name, &folder.join("completions").join(file))?;
    }
    let archive = output(&format!("{name}.tar.gz"));
    cmd!(shell, "tar -czf {archive} -C {scratch} {name}").run()?;

    let unpacked = shell.create_dir(scratch.join("unpacked"))?;
    cmd!(shell, "tar -xzf {archive} -C {unpacked}").run()?;
    try_program(shell, &unpacked.join(name).join("letrado"))
}

fn web(shell: &Shell, scratch: &Path) -> Result<()> {
    let (program, site, file) = (program(shell)?, scratch.join("letrado"), output("letrado.html"));
    cmd!(shell, "{program} site {site}").run()?;
    cmd!(shell, "{program} site {file} --single-file").run()?;
    let unpacked = zip_and_unzip(shell, &site, "letrado-site.zip")?;
    shell.copy_file(file, &unpacked)?;
    run_trials(shell, "web.spec.js", "DOWNLOADS", &unpacked)
}

/// Zips `folder` into the download called `name`, unzips that into a new folder, and returns the
/// new folder.
fn zip_and_unzip(shell: &Shell, folder: &Path, name: &str) -> Result<PathBuf> {
    let (zip, unpacked) = (output(name), folder.with_file_name("unpacked"));
    let _beside = shell.push_dir(folder.join(".."));
    cmd!(shell, "zip -q -r -X -9 {zip}").args(folder.file_name()).run()?;
    cmd!(shell, "unzip -q {zip} -d {unpacked}").run()?;
    Ok(unpacked)
}

fn try_program(shell: &Shell, program: &Path) -> Result<()> {
    run_trials(shell, "program.spec.js", "LETRADO", program)
}

/// Runs one file of `web/trials`, which finds its download through `variable`.
fn run_trials(shell: &Shell, file: &str, variable: &str, path: &Path) -> Result<()> {
    Ok(cmd!(shell, "npm --prefix web run trials -- {file}").env(variable, path).run()?)
}

/// Writes the checksum of every download, in the format of `sha256sum`.
fn write_checksums(shell: &Shell) -> Result<()> {
    let mut lines = String::new();
    for path in shell.read_dir(output(""))? {
        let hash = hex::encode(Sha256::digest(shell.read_binary_file(&path)?));
        lines += &format!("{hash}  {}\n", path.file_name().unwrap_or_default().display());
    }
    print!("{lines}");
    Ok(shell.write_file(output(CHECKSUMS), lines)?)
}
