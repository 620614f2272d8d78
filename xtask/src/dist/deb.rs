//! The package for Debian and Ubuntu.

use super::{VERSION, contents, output, program, try_program};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// The maintainer when `LETRADO_MAINTAINER` is not set. Debian's changelog needs the brackets.
const AUTHORS: &str = "The Letrado authors <>";
/// What lintian says of a maintainer who has no address.
const NO_ADDRESS_TAGS: &str = "malformed-contact,bogus-mail-host-in-debian-changelog";
const DESKTOP_ENTRY: &str = "usr/share/applications/letrado.desktop";
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "usr/share/bash-completion/completions/letrado"),
    ("fish", "usr/share/fish/vendor_completions.d/letrado.fish"),
    ("zsh", "usr/share/zsh/vendor-completions/_letrado"),
];

pub fn build_and_try(shell: &Shell, scratch: &Path) -> Result<()> {
    let (program, root) = (program(shell)?, scratch.join("package"));
    lay_out(shell, &program, &root)?;
    write_documents(shell, &program, &shell.create_dir(root.join("usr/share/doc/letrado"))?)?;
    let package = pack(shell, &program, &root)?;
    lint(shell, &package)?;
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
    let manual = folder("usr/share/man/man1")?;
    contents::man_pages(shell, program, &manual)?;
    Ok(cmd!(shell, "gzip -9 -n -r {manual}").run()?)
}

/// Writes the documents of every download, and the two that Debian asks for in its own formats.
fn write_documents(shell: &Shell, program: &Path, folder: &Path) -> Result<()> {
    contents::documents(shell, program, "host-tuple", folder)?;
    shell.copy_file("xtask/packaging/copyright", folder)?;
    let date = cmd!(shell, "date --rfc-email").read()?;
    let changelog = format!(
        "letrado ({VERSION}) unstable; urgency=medium\n\n  \
         * CHANGELOG.md.gz, in this folder, says what is new.\n\n -- {}  {date}\n",
        maintainer().as_deref().unwrap_or(AUTHORS)
    );
    shell.write_file(folder.join("changelog"), changelog)?;
    let _inside = shell.push_dir(folder);
    Ok(cmd!(shell, "gzip -9 -n changelog CHANGELOG.md LICENSES.txt").run()?)
}

/// Who answers for the package, as `Name <address>`. Only the project's owner can say.
fn maintainer() -> Option<String> {
    std::env::var("LETRADO_MAINTAINER").ok().filter(|maintainer| !maintainer.is_empty())
}

fn pack(shell: &Shell, program: &Path, root: &Path) -> Result<PathBuf> {
    let architecture = cmd!(shell, "dpkg --print-architecture").read()?;
    let usage = cmd!(shell, "du -sk {root}").read()?;
    let kilobytes = usage.split_whitespace().next().context("du gave no size")?;
    let depends = libraries_needed(shell, program, &root.with_file_name("source"))?;
    let control = format!(
        "Package: letrado\nVersion: {VERSION}\nArchitecture: {architecture}\n\
         Maintainer: {}\nInstalled-Size: {kilobytes}\nDepends: {depends}\n{}",
        maintainer().as_deref().unwrap_or(AUTHORS),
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

/// Fails on any of lintian's errors and warnings, except those of a maintainer who was not given.
fn lint(shell: &Shell, package: &Path) -> Result<()> {
    let mut lintian = cmd!(shell, "lintian --allow-root --fail-on error,warning {package}");
    if maintainer().is_none() {
        println!("LETRADO_MAINTAINER is not set, so the package has no maintainer's address.");
        lintian = lintian.args(["--suppress-tags", NO_ADDRESS_TAGS]);
    }
    Ok(lintian.run()?)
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
