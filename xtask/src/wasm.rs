//! Builds the page's WebAssembly. The result is committed, so that users need no extra toolchain,
//! beside a hash of its sources that tells when it is stale.

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};
use std::path::Path;
use xshell::{Shell, cmd};

const TARGET: &str = "wasm32-unknown-unknown";
const STAMP: &str = "crates/wasm/sources.sha256";
const SOURCES: [&str; 9] = [
    "crates/rules/Cargo.toml",
    "crates/rules/src",
    "crates/solo/Cargo.toml",
    "crates/solo/src",
    "crates/solver/Cargo.toml",
    "crates/solver/data",
    "crates/solver/src",
    "crates/wasm/Cargo.toml",
    "crates/wasm/src",
];

#[derive(clap::Args)]
pub struct Args {
    /// Only check that the committed module matches its sources
    #[arg(long)]
    check: bool,
}

pub fn run(shell: &Shell, args: &Args) -> Result<()> {
    if args.check {
        return check(shell);
    }
    // A toolchain that rustup does not manage may have the target already.
    _ = cmd!(shell, "rustup target add {TARGET}").quiet().ignore_stderr().run();
    // Panic messages hold source paths, and the builder's own have no place in the module.
    let home = Path::new(env!("CARGO_HOME")).join("registry/src");
    let mut flags = Vec::new();
    for registry in shell.read_dir(home).unwrap_or_default() {
        flags.push(format!("--remap-path-prefix={}=crates", registry.display()));
    }
    // The engine is built small, for the first game, and the coach fast.
    build(shell, "engine", "wasm", &flags)?;
    // Safari has SIMD only from 16.4. Before that it gets a slower coach, with the same bindings.
    build(shell, "coach", "wasm-coach", &flags)?;
    shell.copy_file("web/site/engine/coach_bg.wasm", "web/site/engine/coach-plain_bg.wasm")?;
    let bindings = shell.read_file("web/js/wasm/coach.js")?;
    flags.push("-Ctarget-feature=+simd128".into());
    build(shell, "coach", "wasm-coach", &flags)?;
    ensure!(
        shell.read_file("web/js/wasm/coach.js")? == bindings,
        "the two coaches' bindings differ"
    );
    Ok(shell.write_file(STAMP, fingerprint(shell)?)?)
}

fn build(shell: &Shell, name: &str, profile: &str, flags: &[String]) -> Result<()> {
    let options = ["--target", TARGET, "--profile", profile, "--target-dir", "target"];
    cmd!(shell, "cargo build --package letrado-wasm {options...} --features {name}")
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .run()?;
    let root = shell.current_dir();
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(root.join(format!("target/{TARGET}/{profile}/letrado_wasm.wasm")))
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(root.join("web/js/wasm"))?;
    // The bindings are sources of the page's bundle, and the module is served as it is.
    let module = format!("web/js/wasm/{name}_bg.wasm");
    shell.copy_file(&module, "web/site/engine")?;
    shell.remove_path(format!("{module}.d.ts"))?;
    Ok(shell.remove_path(module)?)
}

pub fn check(shell: &Shell) -> Result<()> {
    let fresh = shell.read_file(STAMP)? == fingerprint(shell)?;
    ensure!(fresh, "the committed WebAssembly is stale: run `cargo xtask wasm`");
    Ok(())
}

/// Hashes the source files, and the versions of the libraries that go into the module.
fn fingerprint(shell: &Shell) -> Result<String> {
    let mut hasher = Sha256::new();
    for path in SOURCES {
        hash_path(shell, Path::new(path), &mut hasher)?;
    }
    let edges = "normal,no-proc-macro";
    let tree = cmd!(
        shell,
        "cargo tree -q -p letrado-wasm -F coach --target {TARGET} -e {edges} --prefix none"
    );
    for line in tree.read()?.lines() {
        line.split(' ').take(2).for_each(|name_or_version| hasher.update(name_or_version));
    }
    Ok(format!("{:x}\n", hasher.finalize()))
}

fn hash_path(shell: &Shell, path: &Path, hasher: &mut Sha256) -> Result<()> {
    if shell.current_dir().join(path).is_dir() {
        return shell.read_dir(path)?.iter().try_for_each(|path| hash_path(shell, path, hasher));
    }
    hasher.update(shell.read_binary_file(path)?);
    Ok(())
}
