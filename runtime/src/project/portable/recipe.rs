//! What a Makefile compiles, and how, read from the commands that `make` would run.
//!
//! Running them with another compiler would overwrite the native build.

use anyhow::{Context, Result, bail};
use std::path::Path;
use std::process::Command;

const COMPILERS: [&str; 6] = ["cc", "c++", "gcc", "g++", "clang", "clang++"];
const CPP_EXTENSIONS: [&str; 3] = [".cc", ".cpp", ".cxx"];
/// The flags that change what the source means. The others are about the native library.
const KEPT_FLAGS: [&str; 4] = ["-std=", "-fwrapv", "-funsigned-char", "-fno-strict-aliasing"];
/// More of them, whose value may be the next word.
const KEPT_OPTIONS: [&str; 6] = ["-D", "-U", "-I", "-include", "-iquote", "-isystem"];

#[derive(Debug, PartialEq, Eq)]
pub struct Source {
    /// From the project's folder.
    pub file: String,
    pub flags: Vec<String>,
}

impl Source {
    pub fn is_cpp(&self) -> bool {
        is_cpp(&self.file)
    }
}

fn is_cpp(file: &str) -> bool {
    CPP_EXTENSIONS.iter().any(|extension| file.ends_with(extension))
}

pub fn sources(folder: &Path) -> Result<Vec<Source>> {
    let mut make = Command::new("make");
    make.current_dir(folder).args(["--dry-run", "--always-make", "CC=cc", "CXX=c++"]);
    let output = make.output().context("can't run `make`; install Make")?;
    if !output.status.success() {
        bail!("the project doesn't build: {}", String::from_utf8_lossy(&output.stderr).trim());
    }
    let sources = parse(&String::from_utf8_lossy(&output.stdout));
    if sources.is_empty() {
        bail!(
            "the Makefile in {} compiles no C or C++ file with $(CC) or $(CXX); build the module \
             yourself, as docs/portable.md describes, and give `export` its path",
            folder.display()
        );
    }
    Ok(sources)
}

fn parse(commands: &str) -> Vec<Source> {
    let mut sources: Vec<Source> = Vec::new();
    for line in commands.replace("\\\n", " ").lines() {
        let words = shlex::split(line).unwrap_or_default();
        for command in words.split(|word| word == "&&" || word == ";") {
            for source in compiled_by(command) {
                if sources.iter().all(|known| known.file != source.file) {
                    sources.push(source);
                }
            }
        }
    }
    sources
}

fn compiled_by(command: &[String]) -> Vec<Source> {
    let mut words = command.iter().cloned();
    if !words.next().is_some_and(|program| COMPILERS.contains(&program.as_str())) {
        return Vec::new();
    }
    let (mut files, mut flags) = (Vec::new(), Vec::new());
    while let Some(word) = words.next() {
        if KEPT_OPTIONS.contains(&word.as_str()) {
            flags.push(word);
            flags.extend(words.next());
        } else if KEPT_OPTIONS.iter().chain(&KEPT_FLAGS).any(|start| word.starts_with(start)) {
            flags.push(word);
        } else if !word.starts_with('-') && (word.ends_with(".c") || is_cpp(&word)) {
            files.push(word);
        }
    }
    files.into_iter().map(|file| Source { file, flags: flags.clone() }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_source_keeps_the_flags_that_change_its_meaning() {
        let commands = "echo cc x.c\n\
            mkdir -p build && cc -c -fPIC -I .brick \\\n -D'NAME=\"a b\"' -o a.o 'my game.c'\n\
            c++ -std=c++17 -shared -o lib.so a.o b.cc -lm\n\
            cc -o test 'my game.c'\n";
        let source = |file: &str, flags: &[&str]| Source {
            file: file.into(),
            flags: flags.iter().map(|&flag| flag.into()).collect(),
        };
        let in_c = source("my game.c", &["-I", ".brick", "-DNAME=\"a b\""]);
        assert_eq!(parse(commands), [in_c, source("b.cc", &["-std=c++17"])]);
    }
}
