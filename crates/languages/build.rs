//! Rebuilds the crate when a file is added to `data/`, which the embedding macro cannot notice.

fn main() {
    println!("cargo::rerun-if-changed=data");
}
