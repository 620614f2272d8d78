//! Rebuilds the crate when a file is added to `generated/site/`, which the embedding macro cannot notice.

fn main() {
    println!("cargo::rerun-if-changed=generated/site");
}
