//! Rebuilds the crate when a file is added to `site/`, which the embedding macro cannot notice.

fn main() {
    println!("cargo::rerun-if-changed=site");
}
