//! `replay --gif` and `--png`

use crate::display::export::{self, Gif};
use crate::display::{View, blink};
use crate::playback::Playback;
use crate::settings::Settings;
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

fn view(playback: &mut Playback, settings: &Settings) -> View {
    View { frame: playback.console.frame(), muted: settings.muted, ..View::default() }
}

pub(super) fn png(
    playback: &mut Playback,
    settings: &Settings,
    shell: bool,
    path: &Path,
) -> Result<()> {
    playback.seek(playback.length)?;
    let bytes = export::png(&view(playback, settings), settings, shell, 1)?;
    std::fs::write(path, bytes).with_context(|| format!("can't write {}", path.display()))
}

pub(super) fn gif(playback: &mut Playback, settings: &Settings, path: &Path) -> Result<()> {
    let mut film = || -> Result<()> {
        let mut gif = Gif::new(BufWriter::new(File::create(path)?), settings)?;
        let (mut next, mut progress) = (Some(0), Progress::new());
        while let Some(tick) = next {
            playback.seek(tick)?;
            let mut view = view(playback, settings);
            playback.console.take_news();
            let blink = blink(&view.frame, tick);
            view.dark = blink.is_some_and(|(dark, _)| dark);
            gif.show(tick, view)?;
            let due = playback.due().map(|due| blink.map_or(due, |(_, blink)| due.min(blink)));
            next = due.map(|due| tick + u64::from(due));
            progress.show(tick, playback.length);
        }
        Ok(gif.finish(playback.length)?.flush()?)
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
        self.shown.iter().for_each(|_| Self::write("\n"));
    }
}
