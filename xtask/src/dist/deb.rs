//! The package for Debian and Ubuntu.

use super::{VERSION, contents, output, program, try_program};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const DESKTOP_ENTRY: &str = "usr/share/applications/letrado.desktop";
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "usr/share/bash-completion/completions/letrado"),
    ("fish", "usr/share/fish/vendor_completions.d/letrado.fish"),
    ("zsh", "usr/share/zsh/vendor-completions/_letrado"),
];

pub fn build_and_try(shell: &Shell, scratch: &Path) -> Result<()> {
    let (program, root) = (program(shell)?, scratch.join("package"));
    lay_out(shell, &program, &root)?;
    let package = pack(shell, &program, &root)?;
    install_and_remove(shell, &package, &shell.create_dir(scratch.join("system"))?)
}

fn lay_out(shell: &Shell, program: &Path, root: &Path) -> Result<()> {
    let folder = |path: &str| shell.create_dir(root.join(path));
    shell.copy_file(program, folder("usr/bin")?)?;
    shell.copy_file("xtask/packaging/letrado.desktop", folder("usr/share/applications")?)?;
    let icon = folder("usr/share/icons/hicolor/scalable/apps")?.join("letrado.svg");
    shell.copy_file("web/src/shell/icon.svg", icon)?;
    for (name, file) in COMPLETIONS {
        contents::completions(shell, program, name, &root.join(file))?;
    }
    let (manual, documents) = (folder("usr/share/man/man1")?, folder("usr/share/doc/letrado")?);
    contents::man_pages(shell, program, &manual)?;
    contents::documents(shell, program, "host-tuple", &documents)?;
    // Debian has its own names for these.
    let changelog = documents.join("changelog");
    std::fs::rename(documents.join("LICENSES.txt"), documents.join("copyright"))?;
    std::fs::rename(documents.join("CHANGELOG.md"), &changelog)?;
    Ok(cmd!(shell, "gzip -9 -n -r {manual} {changelog}").run()?)
}

fn pack(shell: &Shell, program: &Path, root: &Path) -> Result<PathBuf> {
    let architecture = cmd!(shell, "dpkg --print-architecture").read()?;
    let usage = cmd!(shell, "du -sk {root}").read()?;
    let kilobytes = usage.split_whitespace().next().context("du gave no size")?;
    let depends = libraries_needed(shell, program, &root.with_file_name("source"))?;
    let control = format!(
        "Package: letrado\nVersion: {VERSION}\nArchitecture: {architecture}\n\
         Installed-Size: {kilobytes}\nDepends: {depends}\n{}",
        shell.read_file("xtask/packaging/control")?
    );
    shell.write_file(root.join("DEBIAN/control"), control)?;
    // Set the permissions, so that they do not depend on the builder's umask.
    cmd!(shell, "chmod -R u=rwX,go=rX {root}").run()?;
    let package = output(&format!("letrado_{VERSION}_{architecture}.deb"));
    cmd!(shell, "dpkg-deb --root-owner-group -Zxz --build {root} {package}").run()?;
    Ok(package)
}

/// The value of the package's `Depends` field. dpkg-shlibdeps works only in what looks like a
/// source package, so this makes an empty one in `source`.
fn libraries_needed(shell: &Shell, program: &Path, source: &Path) -> Result<String> {
    shell.write_file(source.join("debian/control"), "")?;
    let _inside = shell.push_dir(source);
    let variable = cmd!(shell, "dpkg-shlibdeps -O {program}").read()?;
    Ok(variable.trim_start_matches("shlibs:Depends=").into())
}

/// Installs, tries and removes the package. The empty folder `system` is used as the root, so that
/// the real system is left as it is.
fn install_and_remove(shell: &Shell, package: &Path, system: &Path) -> Result<()> {
    shell.create_dir(system.join("var/lib/dpkg"))?;
    let dpkg =
        || cmd!(shell, "dpkg --root={system} --log=/dev/null --force-not-root,depends,bad-path");
    dpkg().arg("--install").arg(package).run()?;
    cmd!(shell, "desktop-file-validate {system}/{DESKTOP_ENTRY}").run()?;
    let page = cmd!(shell, "man -l {system}/usr/share/man/man1/letrado-serve.1.gz").read()?;
    ensure!(page.contains("Serve the games"), "the man page of `serve` reads:\n{page}");
    let completions = system.join(COMPLETIONS[0].1);
    cmd!(shell, "bash -c 'source $0 && complete -p letrado' {completions}").run()?;
    try_program(shell, &system.join("usr/bin/letrado"))?;
    dpkg().args(["--remove", "letrado"]).run()?;
    ensure!(!system.join("usr").exists(), "removing the package left files behind");
    Ok(())
}
