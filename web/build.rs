//! Cargo sees edits to embedded files by itself, but not files that were added or removed.

fn main() {
    println!("cargo::rerun-if-changed=site");
}
