//! The portable games and the web page, where Rust has the WebAssembly target.

use crate::toolchain::{INSTALL_TARGET, TARGET, Toolchain, VARIABLE};
use crate::{Result, include_deflated, nested, watch};
use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Builds them, and returns the expression for `export::carried::WEB`.
pub fn web(root: &Path, out: &Path, names: &[&str]) -> Result<String> {
    println!("cargo:rerun-if-env-changed={VARIABLE}");
    let toolchain = Toolchain::find(root, env::var("CARGO")?.into(), env::var("RUSTC")?.into())?;
    if !toolchain.has_target() {
        // Installing the target changes this folder, so the next build finds it.
        watch(&toolchain.targets());
        if env::var("PROFILE")? == "release" {
            println!("cargo:warning=no web page is bundled; for one, first run: {INSTALL_TARGET}");
        }
        return Ok("None".into());
    }
    for source in ["runtime/portable.toml", "runtime/core", "runtime/web"] {
        watch(&root.join(source));
    }
    // OUT_DIR is <target>/<profile>/build/<package>/out. The modules are the same for every
    // profile, and for check, build and test, so one folder in <target> serves them all.
    let folder = out.join("../../../../brickconsole-web");
    let include = |profile: &str, package: &str| -> Result<String> {
        let file = format!("{}.wasm", package.replace('-', "_"));
        let module = fs::read(folder.join(TARGET).join(profile).join(&file))?;
        include_deflated(&module, &out.join(file))
    };

    let mut cargo = toolchain.build_cartridges(&root.join("runtime/portable.toml"));
    nested::select(&mut cargo, root, TARGET, names)?;
    run(cargo, &folder)?;
    let mut games = String::new();
    for name in names {
        writeln!(games, "({name:?}, {}),", include("portable", name)?)?;
    }

    let mut cargo = toolchain.build("page");
    nested::select(&mut cargo, root, TARGET, &["brick-web", "brick-unpack"])?;
    // Otherwise every call and address is padded to five bytes.
    let flag = "-Clink-arg=--compress-relocations";
    cargo.arg("--config").arg(format!("target.{TARGET}.rustflags=[{flag:?}]"));
    run(cargo, &folder)?;
    let unpacker = include("page", "brick-unpack")?;
    let runtime = include("page", "brick-web")?;

    let page = root.join("runtime/web/page");
    let index = fs::read_to_string(page.join("index.html"))?;
    let style = compact(&fs::read_to_string(page.join("style.css"))?)?;
    let (main, worker) = (scripts(&page.join("main"))?, scripts(&page.join("worker"))?);
    Ok(format!(
        "Some(Web {{ games: &[{games}], runtime: {runtime}, unpacker: {unpacker}, \
         index: {index:?}, style: {style:?}, main: {main:?}, worker: {worker:?} }})"
    ))
}

fn run(mut cargo: Command, folder: &Path) -> Result<()> {
    if !cargo.arg("--target-dir").arg(folder).status()?.success() {
        return Err("the build for WebAssembly failed; see above".into());
    }
    Ok(())
}

/// A folder's scripts as one, in the order of their names.
fn scripts(folder: &Path) -> Result<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        files.push(entry?.path());
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "js"));
    files.sort();
    let texts = files.iter().map(fs::read_to_string).collect::<std::io::Result<Vec<String>>>()?;
    compact(&texts.join("\n"))
}

/// Drops the indentation of a script or a style sheet, and the comments that begin a line.
fn compact(mut source: &str) -> Result<String> {
    let mut lines = Vec::new();
    while let Some((line, rest)) = source.trim_start().split_once('\n') {
        if line.starts_with("/*") {
            source = source.split_once("*/").ok_or("a comment of the page has no end")?.1;
            continue;
        }
        source = rest;
        if line.starts_with("//") {
            continue;
        }
        if line.matches('`').count() % 2 == 1 {
            return Err(format!(
                "keep this template literal on one line, as the page drops indentation: {line}"
            )
            .into());
        }
        lines.push(line);
    }
    lines.push(source.trim());
    Ok(lines.join("\n"))
}
