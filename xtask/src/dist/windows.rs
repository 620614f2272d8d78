//! The zip for Windows, cross-built with MinGW and tried under Wine.

use super::{VERSION, contents, try_program, zip_and_unzip};
use anyhow::{Context, Result, ensure};
use std::{
    env,
    path::{Path, PathBuf},
};
use xshell::{Cmd, Shell, cmd};

const TARGET: &str = "x86_64-pc-windows-gnu";
const MINGW: &str = "x86_64-w64-mingw32";
const NAME: &str = "letrado-windows-x86_64";

/// The libraries that the program may ask for. Each comes with Windows 10.
const SYSTEM_LIBRARIES: &str = "advapi32 api-ms-win-core-synch-l1-2-0 bcrypt bcryptprimitives \
    combase iphlpapi kernel32 msvcrt ntdll ole32 secur32 shell32 user32 userenv ws2_32";

pub fn build_and_try(shell: &Shell, scratch: &Path) -> Result<()> {
    let built = build(shell)?;
    check_imports_and_icon(shell, &built)?;
    let wine = Wine::new(shell, scratch)?;
    let folder = shell.create_dir(scratch.join(NAME))?;
    shell.copy_file(&built, &folder)?;
    let program = wine.launcher(&built)?;
    contents::documents(shell, &program, TARGET, &folder)?;
    contents::completions(shell, &program, "powershell", &folder.join("completions/letrado.ps1"))?;
    let unpacked = zip_and_unzip(shell, &folder, &format!("{NAME}.zip"))?;
    try_program(shell, &wine.launcher(&unpacked.join(NAME).join("letrado.exe"))?)
}

fn build(shell: &Shell) -> Result<PathBuf> {
    let folder = shell.create_dir(format!("target/{TARGET}"))?;
    // Cargo does not notice a change in this file, only in the linker's arguments. The version is
    // in the file's name so that a new version is linked again.
    let resources = folder.join(format!("resources-{VERSION}.o"));
    let numbers = VERSION.split('-').next().unwrap_or(VERSION).replace('.', ",");
    cmd!(shell, "{MINGW}-windres -DNUMBERS={numbers} -I xtask/packaging xtask/packaging/letrado.rc {resources}")
        .run()?;
    let options =
        ["--profile=dist", "--locked", "--bin=letrado", "--target-dir=target", "--target", TARGET];
    cargo_for_windows(shell)?
        .args(options)
        .arg("--")
        .arg(format!("-Clink-arg={}", resources.display()))
        .run()?;
    Ok(folder.join("dist/letrado.exe"))
}

/// `cargo rustc`, with a standard library for Windows: rustup's, or else one that conda-forge's
/// toolchain builds from source.
fn cargo_for_windows(shell: &Shell) -> Result<Cmd<'_>> {
    if cmd!(shell, "rustup target add {TARGET}").quiet().ignore_stderr().run().is_ok() {
        return Ok(crate::cargo(shell, "rustc"));
    }
    let toolchain = crate::root().join("target/toolchain");
    if !toolchain.join("bin/cargo").exists() {
        cmd!(
            shell,
            "micromamba create -y -q -p {toolchain} -c conda-forge rust=1.96.0 rust-src=1.96.0"
        )
        .run()
        .with_context(|| format!("neither rustup nor micromamba could install {TARGET}"))?;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([toolchain.join("bin")].into_iter().chain(env::split_paths(&path)))?;
    let cargo = crate::cargo(shell, "rustc -Zbuild-std=std,panic_unwind");
    Ok(cargo.env("PATH", path).env("RUSTC_BOOTSTRAP", "1"))
}

fn check_imports_and_icon(shell: &Shell, program: &Path) -> Result<()> {
    let headers = cmd!(shell, "{MINGW}-objdump -p {program}").read()?.to_lowercase();
    let imports = headers.lines().filter_map(|line| line.trim().strip_prefix("dll name: "));
    let imports = Vec::from_iter(imports.map(|name| name.trim_end_matches(".dll")));
    let is_system = |name: &&str| SYSTEM_LIBRARIES.split(' ').any(|known| known == *name);
    ensure!(!imports.is_empty() && imports.iter().all(is_system), "it imports {imports:?}");
    // Resources of type 14 are icons.
    ensure!(headers.contains("entry: id: 0x00000e"), "it has no icon");
    Ok(())
}

/// A private Wine installation, whose server is shut down when this is dropped.
struct Wine<'a> {
    shell: &'a Shell,
    prefix: PathBuf,
}

impl<'a> Wine<'a> {
    fn new(shell: &'a Shell, scratch: &Path) -> Result<Self> {
        let wine = Self { shell, prefix: shell.create_dir(scratch.join("wine"))? };
        wine.command("wineserver").arg("--persistent").run()?;
        wine.command("wine").args(["wineboot", "--init"]).ignore_stderr().run()?;
        let random = wine.prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
        if !random.exists() {
            cmd!(shell, "{MINGW}-gcc -shared xtask/packaging/wine-random.c -o {random}").run()?;
        }
        Ok(wine)
    }

    fn command(&self, name: &str) -> Cmd<'a> {
        // Without `WINEDLLOVERRIDES`, Wine would offer to download .NET and a browser.
        let variables = [("WINEDEBUG", "-all"), ("WINEDLLOVERRIDES", "mscoree,mshtml=")];
        self.shell.cmd(name).env("WINEPREFIX", &self.prefix).envs(variables)
    }

    /// Writes a shell script that runs `program` under Wine, and so can be called as a native
    /// program.
    fn launcher(&self, program: &Path) -> Result<PathBuf> {
        let (script, prefix) = (self.prefix.with_file_name("letrado"), self.prefix.display());
        let run = format!("exec wine '{}' \"$@\"", program.display());
        let variables = format!("export WINEPREFIX='{prefix}' WINEDEBUG=-all LC_ALL=C.UTF-8");
        self.shell.write_file(&script, format!("#!/bin/sh\n{variables}\n{run}\n"))?;
        cmd!(self.shell, "chmod +x {script}").quiet().run()?;
        Ok(script)
    }
}

impl Drop for Wine<'_> {
    fn drop(&mut self) {
        _ = self.command("wineserver").arg("--kill").quiet().run();
    }
}
