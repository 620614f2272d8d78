//! The committed WebAssembly runs on the oldest browser that the page supports.

use std::fs;
use wasmparser::{Validator, WasmFeatures};

/// All of WebAssembly 2.0 but SIMD, which came with Safari 16.4.
const SAFARI_16: WasmFeatures = WasmFeatures::WASM2.difference(WasmFeatures::SIMD);

#[test]
fn the_modules_use_nothing_that_safari_16_lacks() {
    let mut faults = Vec::new();
    for entry in fs::read_dir(crate::root().join("web/site/engine")).unwrap() {
        let path = entry.unwrap().path();
        let mut validator = Validator::new_with_features(SAFARI_16);
        if let Err(error) = validator.validate_all(&fs::read(&path).unwrap()) {
            faults.push(format!("{}: {error}", path.display()));
        }
    }
    assert_eq!(faults, Vec::<String>::new());
}
