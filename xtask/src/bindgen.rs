//! Writes the JavaScript bindings of a WebAssembly module.

use clap::Parser;
use std::path::PathBuf;

#[derive(Parser)]
struct Args {
    module: PathBuf,
    name: String,
    folder: PathBuf,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(args.module)
        .out_name(&args.name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(args.folder)
}
