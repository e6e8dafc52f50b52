//! What tests of portable cartridges need. Each check skips the test as [`has`](super::has) does.

use super::{Ran, Rig, has, skip};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;
use std::path::Path;
use std::process::Command;

/// Whether Rust can build for WebAssembly. If so, the binary carries the page and the portable games.
pub fn has_wasm_rust() -> bool {
    let is_named = std::env::var_os("BRICKCONSOLE_WASM_TOOLCHAIN").is_some_and(|it| !it.is_empty());
    let question = ["--print", "target-libdir", "--target", "wasm32-unknown-unknown"];
    let libraries = Ran::of(Command::new("rustc").args(question), "").out;
    is_named || Path::new(libraries.trim()).is_dir() || skip("Rust's WebAssembly target")
}

/// Whether clang can link a program for WebAssembly with these libraries.
pub fn has_wasm_clang(libraries: &[&str]) -> bool {
    let rig = Rig::new();
    rig.write("empty.c", "int main(void) { return 0; }");
    let mut clang = rig.program("clang");
    clang.args(["--target=wasm32-wasi", "empty.c"]).args(libraries);
    has(&["make", "clang"])
        && (Ran::of(&mut clang, "").status == Some(0) || skip("lld and WASI's libraries"))
}

/// The name and the module of each game in a page.
pub fn games_in(page: &str) -> Vec<(String, Vec<u8>)> {
    let start = page.find("{\"games\":").unwrap();
    let mut values = serde_json::Deserializer::from_str(&page[start..]).into_iter::<Value>();
    let data = values.next().unwrap().unwrap();
    let packed = BASE64_STANDARD.decode(data["modules"].as_str().unwrap()).unwrap();
    let mut split = Vec::new();
    let mut reader = lzma_rust2::LzmaReader::new_mem_limit(&packed[..], u32::MAX, None).unwrap();
    std::io::copy(&mut reader, &mut split).unwrap();

    let size = |size: &Value| size.as_u64().unwrap() as usize;
    let games = data["games"].as_array().unwrap().iter();
    let games_size: usize = games.clone().map(|game| size(&game["size"])).sum();
    let mut modules = vec![0; size(&data["runtimeSize"]) + games_size];
    brick_streams::join(&split, &mut modules).unwrap();
    let mut rest = &modules[size(&data["runtimeSize"])..];
    let mut take = |length| rest.split_off(..length).unwrap().to_vec();
    games.map(|game| (game["name"].as_str().unwrap().into(), take(size(&game["size"])))).collect()
}
