//! The built console, a scratch home, and what can be learnt of a process from outside.

use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

pub struct Bench {
    pub console: PathBuf,
    folder: TempDir,
}

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn cargo(arguments: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(repository()).args(arguments.split(' '));
    // Cargo has set these for this program. Some crates are built again whenever they change.
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(name);
        }
    }
    cargo
}

impl Bench {
    pub fn new() -> Result<Self> {
        ensure!(cargo("build --quiet --release --package brickconsole").status()?.success());
        let console = std::env::current_exe()?.with_file_name("..").join("brickconsole");
        let bench = Self { console, folder: TempDir::with_prefix("brick-bench-")? };
        // The cartridges are unpacked once, as on any start but the first.
        ensure!(bench.command("list").output()?.status.success());
        // The display is just as large, so by itself the window would open smaller.
        std::fs::write(bench.path("home/window.toml"), "version = 1\nshell = [400, 700]\n")?;
        Ok(bench)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// No program has a sound device, as the machine may have none.
    pub fn program(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.path("")).env("HOME", self.path("")).stderr(Stdio::null());
        command.env("BRICKCONSOLE_HOME", self.path("home")).env("ALSA_CONFIG_PATH", "/dev/null");
        command.env("SDL_AUDIODRIVER", "dummy");
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(&self.console);
        command.args(arguments.split_whitespace());
        command
    }

    /// A peer from Debian's package of that name, or a word that it is left out.
    pub fn peer(&self, name: &str) -> Option<Command> {
        let path = Path::new("/usr/games").join(name);
        if !path.exists() {
            println!("  {name}: not installed");
        }
        path.exists().then(|| self.program(path))
    }

    /// The library of a bundled game.
    pub fn unpacked(&self, name: &str) -> Result<PathBuf> {
        let mut files = fs::read_dir(self.path("home/cache/cartridges"))?.flatten();
        let file = files.find(|file| file.file_name().to_string_lossy().starts_with(name));
        Ok(file.context("it is not unpacked")?.path())
    }

    /// Writes a shelf of so many copies of the bundled Tetris, and returns the option for it.
    pub fn shelf(&self, count: usize) -> Result<String> {
        let tetris = self.unpacked("tetris")?;
        let mut text = String::new();
        for number in 0..count {
            fs::copy(&tetris, self.path(&format!("{number}.so")))?;
            text += &format!("[[rom]]\nname = 'game-{number}'\npath = '{number}.so'\n");
        }
        fs::write(self.path(&format!("{count}.toml")), text)?;
        Ok(format!("--roms {count}.toml"))
    }
}

/// A process, which is killed when this is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

impl Process {
    /// The folders in /proc of it and its children.
    fn family(&self) -> Vec<PathBuf> {
        let id = self.0.id().to_string();
        let is_ours = |folder: &PathBuf| {
            let stat = fs::read_to_string(folder.join("stat")).unwrap_or_default();
            let parent = stat.rsplit_once(") ").and_then(|(_, rest)| rest.split(' ').nth(1));
            folder.ends_with(&id) || parent == Some(&id)
        };
        let all = fs::read_dir("/proc").into_iter().flatten().flatten();
        all.map(|entry| entry.path()).filter(is_ours).collect()
    }

    /// The processor time of all their threads.
    pub fn time(&self) -> Duration {
        let threads = self.family().into_iter().flat_map(|at| fs::read_dir(at.join("task")));
        let nanos = |thread: fs::DirEntry| {
            fs::read_to_string(thread.path().join("schedstat"))
                .ok()?
                .split(' ')
                .next()?
                .parse::<u64>()
                .ok()
        };
        Duration::from_nanos(threads.flatten().flatten().filter_map(nanos).sum())
    }

    /// Their proportional set size, in megabytes.
    pub fn memory(&self) -> f64 {
        let kibibytes = |folder: PathBuf| {
            let text = fs::read_to_string(folder.join("smaps_rollup")).ok()?;
            text.split_once("Pss:")?.1.split_whitespace().next()?.parse::<f64>().ok()
        };
        self.family().into_iter().filter_map(kibibytes).sum::<f64>() * 1024.0 / 1e6
    }
}

/// The median and the 99th percentile.
pub fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |share: usize| {
        times.get(times.len() * share / 100).map_or(f64::NAN, |time| time.as_secs_f64() * 1e3)
    };
    format!("median {:.2} ms, 99th percentile {:.2} ms, of {}", at(50), at(99), times.len())
}
