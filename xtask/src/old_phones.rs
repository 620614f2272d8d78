//! The committed WebAssembly runs on the oldest browser that the page supports.

use std::fs;
use wasmparser::{Validator, WasmFeatures};

/// All of WebAssembly 2.0 but SIMD, which came with Safari 16.4.
const SAFARI_16: WasmFeatures = WasmFeatures::WASM2.difference(WasmFeatures::SIMD);

fn runs_on_safari_16(module: &str) -> bool {
    let bytes = fs::read(crate::root().join("web/site/engine").join(module)).unwrap();
    Validator::new_with_features(SAFARI_16).validate_all(&bytes).is_ok()
}

#[test]
fn only_the_fast_coach_uses_something_that_safari_16_lacks() {
    let modules = ["engine_bg.wasm", "coach-plain_bg.wasm", "coach_bg.wasm"];
    assert_eq!(modules.map(runs_on_safari_16), [true, true, false]);
}
