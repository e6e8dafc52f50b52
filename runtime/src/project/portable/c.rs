//! A C or C++ project, which is linked with `glue.c` and WASI's C library.

use super::compile;
use super::recipe::{self, Source};
use crate::project::Project;
use crate::store::disk;
use anyhow::{Context, Result, bail};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Names the compiler, with any arguments, in place of `clang`.
const VARIABLE: &str = "BRICKCONSOLE_WASM_CC";
const INSTALL: &str = "sudo apt install clang lld wasi-libc libclang-rt-dev-wasm32";
const INSTALL_FOR_CPP: &str = " libc++-dev-wasm32";

const GLUE: &str = include_str!("glue.c");
const HEADER: &str = include_str!("../../../../sdk/include/brick.h");

/// The stack and the memory are those of `portable.toml`.
const LINK: [&str; 5] = [
    "-mexec-model=reactor",
    "-Wl,-z,stack-size=262144",
    "-Wl,--max-memory=16777216",
    "-Wl,--gc-sections",
    "-s",
];
/// With the stack first, its overflow is a trap and overwrites no data. Zig always puts it there,
/// and refuses the flag.
const STACK_FIRST: &str = "-Wl,--stack-first";
const CPP_LIBRARIES: [&str; 2] = ["-lc++", "-lc++abi"];

/// Returns the module's path.
pub fn build(project: &Project, scratch: &Path, say: &mut dyn FnMut(&str)) -> Result<PathBuf> {
    let sources = recipe::sources(&project.folder)?;
    let has_cpp = sources.iter().any(Source::is_cpp);
    let libraries: &[&str] = if has_cpp { &CPP_LIBRARIES } else { &[] };
    let compiler = Compiler::find(&project.folder)?;
    compiler.check(scratch, libraries)?;

    let (glue, module) = (scratch.join("glue.c"), scratch.join("cartridge.wasm"));
    disk::create(&glue, GLUE)?;
    disk::create(&scratch.join("brick.h"), HEADER)?;
    let mut link = compiler.command();
    link.args(LINK).arg("-o").arg(&module).arg(glue);
    link.args((!compiler.is_zig()).then_some(STACK_FIRST));
    for (number, source) in sources.iter().enumerate() {
        let object = scratch.join(format!("{number}.o"));
        let mut command = compiler.command();
        // WASI's C++ library has no exceptions.
        command.args(source.is_cpp().then_some("-fno-exceptions"));
        command.args(&source.flags).args(["-c", &source.file, "-o"]).arg(&object);
        compile(command, say)?;
        link.arg(object);
    }
    link.args(libraries);
    compile(link, say)?;
    Ok(module)
}

struct Compiler<'a> {
    program: String,
    arguments: Vec<String>,
    folder: &'a Path,
}

impl<'a> Compiler<'a> {
    fn find(folder: &'a Path) -> Result<Self> {
        let named = env::var(VARIABLE).unwrap_or_default();
        let words =
            shlex::split(&named).with_context(|| format!("{VARIABLE} has an open quote"))?;
        let mut words = words.into_iter();
        let program = words.next().unwrap_or_else(|| "clang".into());
        Ok(Self { program, arguments: words.collect(), folder })
    }

    fn is_zig(&self) -> bool {
        self.arguments.iter().chain([&self.program]).any(|word| word.contains("zig"))
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(self.folder).args(&self.arguments);
        // Some compilers take -Os to mean NDEBUG, but an `assert` should hold as it does natively.
        command.args(["--target=wasm32-wasi", "-Os", "-UNDEBUG"]);
        command.arg(format!("-ffile-prefix-map={}=.", self.folder.display()));
        command
    }

    /// Builds an empty program, so that a missing tool isn't taken for a mistake in the game.
    fn check(&self, scratch: &Path, libraries: &[&str]) -> Result<()> {
        let empty = scratch.join("empty.c");
        disk::create(&empty, "#include <stdlib.h>\nint main(void) { return 0; }\n")?;
        let mut command = self.command();
        command.arg(empty).args(libraries).arg("-o").arg(scratch.join("empty.wasm"));
        let reason = match command.output() {
            Ok(output) if output.status.success() => return Ok(()),
            Ok(output) => {
                String::from_utf8_lossy(&output.stderr).lines().next().unwrap_or("it failed").into()
            }
            Err(error) => error.to_string(),
        };
        let more = if libraries.is_empty() { "" } else { INSTALL_FOR_CPP };
        bail!(
            "`{}` can't build for WebAssembly: {reason}\n\
             On Debian or Ubuntu, run:\n  {INSTALL}{more}\n\
             Elsewhere, install Zig and set {VARIABLE}=\"zig cc\".",
            self.program
        )
    }
}
