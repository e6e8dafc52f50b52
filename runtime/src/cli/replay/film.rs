//! `replay --gif` and `--png`

use anyhow::{Context, Result};
use brick_core::App;
use brick_core::display::export::{self, Gif};
use brick_core::display::{Appearance, View, blink};
use brick_core::settings::Settings;
use std::fs::File;
use std::io::{BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// The console at a tick of its tape, with nothing of the replay's own around it.
fn view_at(app: &mut App, tick: u64, settings: &Settings) -> View {
    app.seek(tick);
    app.update();
    let appearance = Appearance::of(settings);
    View { muted: settings.muted, appearance, ..View::of(app.view().frame.clone()) }
}

pub(super) fn png(
    app: &mut App,
    length: u64,
    settings: &Settings,
    shell: bool,
    path: &Path,
) -> Result<()> {
    let bytes = export::png(&view_at(app, length, settings), shell, 1)?;
    std::fs::write(path, bytes).with_context(|| format!("can't write {}", path.display()))
}

pub(super) fn gif(app: &mut App, length: u64, settings: &Settings, path: &Path) -> Result<()> {
    let mut film = || -> Result<()> {
        let mut gif = Gif::new(BufWriter::new(File::create(path)?), settings.theme)?;
        let mut progress = Progress::new();
        let mut next = Some(0);
        while let Some(tick) = next {
            let mut view = view_at(app, tick, settings);
            let blink = blink(&view.frame, tick);
            view.dark = blink.is_some_and(|(dark, _)| dark);
            gif.show(tick, view)?;
            let due = app.next_change().map(|due| blink.map_or(due, |(_, blink)| due.min(blink)));
            next = due.map(|due| tick + u64::from(due));
            progress.show(tick, length);
        }
        Ok(gif.finish(length)?.flush()?)
    };
    film().with_context(|| format!("can't write {}", path.display()))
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
