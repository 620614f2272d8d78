//! Checks that the committed WebAssembly runs on the oldest browser that the page supports.

use std::fs;
use wasmparser::{Validator, WasmFeatures};

/// All of WebAssembly 2.0 but SIMD, which came with Safari 16.4.
const SAFARI_16: WasmFeatures = WasmFeatures::WASM2.difference(WasmFeatures::SIMD);

#[test]
fn of_all_the_modules_only_the_fast_coach_uses_something_that_safari_16_lacks() {
    let mut too_new = Vec::new();
    for module in
        fs::read_dir(crate::root().join("web/generated/site/engine")).unwrap().map(Result::unwrap)
    {
        let bytes = fs::read(module.path()).unwrap();
        if Validator::new_with_features(SAFARI_16).validate_all(&bytes).is_err() {
            too_new.push(module.file_name());
        }
    }
    assert_eq!(too_new, ["coach_bg.wasm"]);
}
