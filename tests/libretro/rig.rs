//! What the tests stand on: `front_end.c`, with a scratch folder.

use brick_core::storage::Scores;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use tempfile::TempDir;

/// Where Debian's `retroarch-dev` puts `libretro.h`.
const HEADERS: &str = "/usr/include/libretro-common";

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The library that Cargo has built beside this test.
pub fn core() -> PathBuf {
    let name = format!("{DLL_PREFIX}brickconsole_libretro{DLL_SUFFIX}");
    std::env::current_exe().unwrap().with_file_name(name)
}

/// `None` unless it is `present`. Then the test says that it is skipped; and where
/// `BRICK_NO_SKIP` is set, as in CI, it fails.
pub fn need(what: &str, present: bool) -> Option<()> {
    if !present {
        assert!(std::env::var_os("BRICK_NO_SKIP").is_none(), "this test needs {what}");
        let test = std::thread::current().name().unwrap_or("a test").to_owned();
        // Written past the harness, which hides what a passing test prints.
        let line = format!("SKIPPED {test}: it needs {what}\n");
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
    present.then_some(())
}

fn build_front_end() -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("libretro-front-end");
    let mut cc = Command::new("cc");
    cc.args(["-O2", "-Wall", "-Wextra", "-Werror", "-isystem", HEADERS]);
    cc.arg(repository("tests/libretro/front_end.c")).arg("-ldl").arg("-o").arg(&program);
    assert!(cc.status().unwrap().success());
    program
}

/// The lines of a script that tap these buttons of the first pad, one after another.
pub fn tap(buttons: &str) -> String {
    let tap = |button: &str| format!("hold 0 {button}; run 1; hold 0 none; run 3;");
    buttons.split(' ').map(tap).collect()
}

pub struct Rig {
    front_end: &'static Path,
    folder: TempDir,
    /// As the front end gives it. Empty for none.
    pub save_folder: &'static str,
}

impl Rig {
    pub fn new() -> Option<Self> {
        static FRONT_END: OnceLock<PathBuf> = OnceLock::new();
        need("libretro.h", Path::new(HEADERS).join("libretro.h").exists())?;
        let front_end = FRONT_END.get_or_init(build_front_end);
        Some(Self { front_end, folder: TempDir::new().unwrap(), save_folder: "saves" })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// The names in a folder, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
        let mut names: Vec<String> = entries.flatten().map(name).collect();
        names.sort();
        names
    }

    /// The score of each record in a home.
    pub fn scores(&self, home: &str) -> Vec<u32> {
        let scores = Scores::decode(&self.read(&format!("{home}/scores.toml")));
        assert!(!scores.damaged);
        scores.records.iter().map(|record| record.score).collect()
    }

    pub fn write_tower(&self) {
        self.write("tower.wasm", wat::parse_file(repository("sdk/examples/tower.wat")).unwrap());
    }

    /// Runs the core with no content, in a process of its own. A `;` ends a line of the script.
    pub fn run(&self, script: &str) -> Output {
        self.run_with(None, script)
    }

    pub fn run_with(&self, content: Option<&str>, script: &str) -> Output {
        self.write("script", script.replace(';', "\n"));
        let mut command = Command::new(self.front_end);
        command.arg(core()).arg(self.save_folder).args(content).current_dir(self.path(""));
        let output = command.stdin(File::open(self.path("script")).unwrap()).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert!(output.status.success(), "{}", output.status);
        Output(String::from_utf8(output.stdout).unwrap())
    }
}

pub struct Output(String);

impl Output {
    /// The rest of each line that begins with this word.
    pub fn lines(&self, word: &str) -> Vec<&str> {
        self.0.lines().filter_map(|line| line.strip_prefix(word)?.strip_prefix(' ')).collect()
    }

    /// A hash of each frame's picture.
    pub fn pictures(&self) -> Vec<&str> {
        self.lines("frame").iter().map(|frame| frame.split(' ').next().unwrap()).collect()
    }

    /// Whether each frame had any sound.
    pub fn sounds(&self) -> Vec<bool> {
        self.lines("frame").iter().map(|frame| !frame.ends_with(" 0")).collect()
    }
}
