//! What the tests stand on: a console with an empty home of its own, and its output.

pub mod pads;
pub mod piped;
pub mod portable;
pub mod proxy;
pub mod running;
pub mod terminal;
pub mod window;
pub mod wine;

use serde_json::Value;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_brickconsole");

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Where the tests' Rust projects are built: all in one place, so that serde is built once.
const PROJECTS: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/projects");

/// The library that a test's Rust project has built.
pub fn built_library(name: &str) -> PathBuf {
    use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
    Path::new(PROJECTS).join(format!("debug/{DLL_PREFIX}{name}{DLL_SUFFIX}"))
}

/// Whether the programs are installed. If not, the test says that it is skipped; and where
/// `BRICK_NO_SKIP` is set, as in CI, it fails.
pub fn has(programs: &[&str]) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let found = |program: &&str| std::env::split_paths(&path).any(|at| at.join(program).exists());
    let missing: Vec<&str> = programs.iter().copied().filter(|program| !found(program)).collect();
    missing.is_empty() || skip(&missing.join(" and "))
}

/// Says that the test is skipped for lack of something, and returns false.
pub fn skip(lacking: &str) -> bool {
    assert!(std::env::var_os("BRICK_NO_SKIP").is_none(), "this test needs {lacking}");
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    // Written past the harness, which hides what a passing test prints.
    std::io::stderr()
        .write_all(format!("SKIPPED {test}: it needs {lacking}\n").as_bytes())
        .unwrap();
    false
}

/// Waits until `look` finds something. The deadline only keeps a broken build from hanging.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < Duration::from_secs(30), "never happened: {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A scratch folder that is the working directory, with the console's home in `home/`.
pub struct Rig(TempDir);

impl Rig {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("brick-test-").unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().canonicalize().unwrap().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    /// Empty if there is no such file.
    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&std::fs::read(self.path(name)).unwrap_or_default()).into_owned()
    }

    /// Replaces a text that the file must have once.
    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert_eq!(text.matches(old).count(), 1, "{old:?} in {name}:\n{text}");
        self.write(name, text.replace(old, new));
    }

    /// Runs Cargo in a project's folder.
    pub fn cargo(&self, folder: &str, arguments: &str) -> Ran {
        let mut cargo = self.program(env!("CARGO"));
        Ran::of(cargo.current_dir(self.path(folder)).args(arguments.split_whitespace()), "")
    }

    /// A program that can't reach the user's own files, display or speaker.
    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).env("BRICKCONSOLE_HOME", self.path("home"));
        for name in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"] {
            command.env(name, self.path("xdg").join(name));
        }
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "NO_COLOR", "RUST_BACKTRACE"] {
            command.env_remove(name);
        }
        command.env("CARGO_TARGET_DIR", PROJECTS).env("CARGO_NET_OFFLINE", "true");
        // Under coverage, a killed process leaves a file that trips the next one with its id.
        if let Ok(pattern) = std::env::var("LLVM_PROFILE_FILE") {
            let own = self.0.path().file_name().unwrap().display();
            command.env("LLVM_PROFILE_FILE", pattern.replace("%p", &format!("%p-{own}")));
        }
        command.env("PULSE_SERVER", "unix:/nonexistent").env("ALSA_CONFIG_PATH", "/dev/null");
        command
    }

    /// The console, with arguments that are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        Ran::of(&mut self.command(arguments), input)
    }

    /// The frames that a tape shows, when it runs without a fault.
    #[track_caller]
    pub fn frames(&self, arguments: &str, tape: &str) -> Vec<Value> {
        self.run(&format!("headless --json {arguments}"), tape).passed().frames()
    }

    /// The frame at the end of a tape.
    #[track_caller]
    pub fn frame(&self, arguments: &str, tape: &str) -> Value {
        self.frames(arguments, &format!("{tape}\nshow")).pop().unwrap()
    }

    /// The presses and releases in a tape here, as `+left` and `-left`.
    pub fn edges(&self, tape: &str) -> String {
        use brick_sdk::host::{Input, tape};
        let steps = tape::parse(&self.read(tape)).unwrap();
        // `tap` and `hold` begin by letting go of a button, which in a recording is up already.
        let inputs = |step: &tape::Step| {
            step.inputs().skip(matches!(step, tape::Step::Tap(_) | tape::Step::Hold(..)).into())
        };
        let edges = steps.iter().flat_map(inputs).filter_map(|input| match input {
            Input::Press(button) => Some(format!("+{button}")),
            Input::Release(button) => Some(format!("-{button}")),
            _ => None,
        });
        edges.collect::<Vec<_>>().join(" ")
    }

    /// The names in a folder, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The files of the saved games, as paths here.
    pub fn saves(&self) -> Vec<String> {
        let names = self.list("home/games").into_iter().filter(|name| name.ends_with(".toml"));
        names.map(|name| format!("home/games/{name}")).collect()
    }

    /// The text of all those files.
    pub fn saved_text(&self) -> String {
        self.saves().iter().map(|path| self.read(path)).collect()
    }

    /// Compiles `tests/cartridges/tally.c` with these flags, as the only cartridge of `roms.toml`.
    pub fn tally(&self, flags: &[&str]) {
        self.compile("tests/cartridges/tally.c", "tally", flags);
        self.write(
            "roms.toml",
            "[[rom]]\nname = 'tally'\npath = 'libtally.so'\n[[rom]]\nname = 'snake'\n",
        );
    }

    /// Compiles a C file of the repository into `lib{name}.so` here.
    #[track_caller]
    pub fn compile(&self, source: &str, name: &str, flags: &[&str]) -> PathBuf {
        let library = self.path(&format!("lib{name}.so"));
        let mut cc = Command::new("cc");
        cc.args(["-std=c11", "-Wall", "-Wextra", "-Werror", "-fPIC", "-shared", "-I"]);
        cc.arg(repository("sdk/include")).arg(repository(source)).args(flags);
        Ran::of(cc.arg("-o").arg(&library), "").passed();
        library
    }
}

/// A program that has ended.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { status: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
    }

    #[track_caller]
    pub fn passed(self) -> Self {
        self.ended_with(0)
    }

    #[track_caller]
    pub fn ended_with(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "out:\n{}\nerr:\n{}", self.out, self.err);
        self
    }

    /// Asserts that standard error has each of these.
    #[track_caller]
    pub fn said(self, parts: &[&str]) -> Self {
        for part in parts {
            assert!(self.err.contains(part), "no {part:?} in:\n{}", self.err);
        }
        self
    }

    pub fn frames(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}
