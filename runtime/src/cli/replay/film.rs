//! `replay --gif` and `--png`

use anyhow::{Context, Result};
use brick_core::Film;
use brick_core::display::export;
use std::fs::File;
use std::io::{BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

pub(super) fn png(mut film: Film, shell: bool, path: &Path) -> Result<()> {
    let bytes = export::png(&film.view_at(film.length()), shell, 1)?;
    std::fs::write(path, bytes).with_context(|| format!("can't write {}", path.display()))
}

pub(super) fn gif(film: Film, path: &Path) -> Result<()> {
    let write = || -> Result<()> {
        let length = film.length();
        let mut gif = film.export_gif(BufWriter::new(File::create(path)?))?;
        let mut progress = Progress::new();
        while let Some(tick) = gif.add_frame()? {
            progress.show(tick, length);
        }
        Ok(gif.finish()?.flush()?)
    };
    write().with_context(|| format!("can't write {}", path.display()))
}

/// A bar on the terminal, which appears once the work turns out to be long.
struct Progress {
    began: Instant,
    shown: Option<u64>,
}

impl Progress {
    const WIDTH: u64 = 40;

    fn new() -> Self {
        Self { began: Instant::now(), shown: None }
    }

    fn show(&mut self, done: u64, all: u64) {
        let percent = done * 100 / all.max(1);
        if self.shown != Some(percent) && self.began.elapsed() > Duration::from_millis(300) {
            self.shown = Some(percent);
            let bar = "#".repeat((percent * Self::WIDTH / 100) as usize);
            Self::write(&format!("\r[{bar:0$}] {percent:3}%", Self::WIDTH as usize));
        }
    }

    fn write(text: &str) {
        if std::io::stderr().is_terminal() {
            let _ = std::io::stderr().write_all(text.as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown.is_some() {
            Self::write("\n");
        }
    }
}
