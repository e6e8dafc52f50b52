//! Telling what a file is, when it is not the library that was expected.

use crate::messages::shell_word;
use brick_sdk::host::tape::Step;
use object::{Architecture, BinaryFormat, FileKind, Object, ObjectKind};
use std::env::consts::ARCH;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Enough for a tape's first step, after any comments.
const TEXT_HEAD: u64 = 4096;
const MAX_BINARY: u64 = 64 << 20;

/// The start of a regular file. Reading a pipe would take the bytes from whoever needs them.
fn head(path: &Path, most: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    file.take(most).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// The start of a file, if that is text.
fn text_head(path: &Path) -> Option<String> {
    let bytes = head(path, TEXT_HEAD)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    (!text.chars().any(|c| c.is_control() && !c.is_whitespace())).then(|| text.into())
}

/// Whether the file is text that begins with a step, or that is named as a tape.
pub fn is_tape(path: &Path) -> bool {
    let Some(text) = text_head(path) else { return false };
    let first = text.split(['\n', '\r']).find_map(|line| Step::parse(line).transpose());
    first.is_some_and(|step| step.is_ok()) || path.extension().is_some_and(|it| it == "tape")
}

/// What the file is, and what to do, as the end of a sentence that begins with its path. `None`
/// if it looks like a library for this machine, or like nothing known.
pub fn describe(path: &Path) -> Option<String> {
    let bytes = head(path, MAX_BINARY)?;
    if bytes.is_empty() {
        Some("is empty".into())
    } else if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\x1f\x8b") {
        Some("is a compressed archive; unpack it".into())
    } else if is_tape(path) {
        Some(format!("is a tape; to watch it: brickconsole replay {}", shell_word(path)))
    } else if text_head(path).is_some() {
        Some("is a text file; name a built library, or a project's folder".into())
    } else {
        describe_binary(&bytes)
    }
}

fn describe_binary(bytes: &[u8]) -> Option<String> {
    const REBUILD: &str = "get a build for this machine, or build its project here";
    let format = match FileKind::parse(bytes).ok()? {
        FileKind::Elf32 | FileKind::Elf64 => BinaryFormat::Elf,
        FileKind::Pe32 | FileKind::Pe64 => BinaryFormat::Pe,
        FileKind::MachO32 | FileKind::MachO64 => BinaryFormat::MachO,
        FileKind::MachOFat32 | FileKind::MachOFat64 => BinaryFormat::MachO,
        _ => return None,
    };
    let (what, is_ours) = match format {
        BinaryFormat::Pe => ("a DLL or a program for Windows", cfg!(windows)),
        BinaryFormat::MachO => ("a dylib or a program for macOS", cfg!(target_vendor = "apple")),
        _ => ("a library or a program for Linux", cfg!(all(unix, not(target_vendor = "apple")))),
    };
    if !is_ours {
        return Some(format!("is {what}; {REBUILD}"));
    }
    let file = object::File::parse(bytes).ok()?;
    match processor(file.architecture()) {
        Some(theirs) if theirs != ARCH => {
            Some(format!("is for another processor: {theirs}, and this is {ARCH}; {REBUILD}"))
        }
        None if matches!(ARCH, "x86_64" | "aarch64") => {
            Some(format!("is for another processor than this {ARCH}; {REBUILD}"))
        }
        _ if file.kind() == ObjectKind::Relocatable => {
            Some("is an object file; link it with -shared".into())
        }
        _ => None,
    }
}

/// Its name, as [`ARCH`] has it.
fn processor(architecture: Architecture) -> Option<&'static str> {
    Some(match architecture {
        Architecture::X86_64 => "x86_64",
        Architecture::I386 => "x86",
        Architecture::Aarch64 => "aarch64",
        Architecture::Arm => "arm",
        Architecture::Riscv64 => "riscv64",
        Architecture::PowerPc64 => "powerpc64",
        Architecture::LoongArch64 => "loongarch64",
        Architecture::S390x => "s390x",
        _ => return None,
    })
}
