//! Writes a WebAssembly module and its JavaScript bindings into a folder, and with `--gzip` a packed copy too.
//!
//! It uses the library behind the `wasm-bindgen` command. As a dependency that is locked to the version that the
//! module was compiled with, and it builds in a fraction of the command's time.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, bail};
use libdeflater::{CompressionLvl, Compressor};
use wasm_bindgen_cli_support::Bindgen;

/// About 4% smaller than zlib's best.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args_os().map(PathBuf::from));
    let [_, module, folder, flags @ ..] = &arguments[..] else {
        bail!("usage: mazeway-bind MODULE FOLDER [--gzip]");
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .out_name("native")
        .typescript(true)
        .omit_default_module_path(true)
        // The package starts the module anew after a trap.
        .reset_state_function(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    if flags == [PathBuf::from("--gzip")] {
        let bound = folder.join("native_bg.wasm");
        fs::write(bound.with_extension("wasm.gz"), gzip(&fs::read(&bound)?)?)?;
    }
    Ok(())
}
