//! A tape as pictures, with nothing of a replay's own around them.

use super::config::Config;
use super::tape_player::TapePlayer;
use crate::console::Console;
use crate::display::export::Gif;
use crate::display::{Appearance, View, blink};
use crate::effect::Clip;
use crate::settings::Settings;
use crate::storage::Storage;
use crate::tape::Playback;
use anyhow::Result;
use brick_sdk::SECOND;
use std::io::Write;

/// A GIF that is saved from a menu shows at most this much of a game's end, to be fit for sending.
const LONGEST_CLIP: u64 = 60 * SECOND as u64;

pub struct Film {
    player: TapePlayer,
    appearance: Appearance,
    muted: bool,
    /// The tick at which its GIF begins.
    start: u64,
}

/// A film on its way into a GIF. That takes long, so the host does it frame by frame.
pub struct GifExport<W: Write> {
    film: Film,
    gif: Gif<W>,
    /// The tick of the next frame.
    next: Option<u64>,
}

impl Film {
    /// Of a whole tape. The config's role makes no difference.
    pub fn new(config: Config, playback: Playback) -> Self {
        let (console, settings, _) = config.into_parts();
        Self::on(console, playback, &settings)
    }

    /// Of the end of a game.
    pub fn of_clip(Clip { cartridge, loader, playback, settings }: Clip) -> Self {
        let start = playback.length.saturating_sub(LONGEST_CLIP);
        let console =
            Console::new(vec![cartridge], 0, loader, Storage::default(), playback.setup());
        Self { start, ..Self::on(console, playback, &settings) }
    }

    fn on(console: Console, playback: Playback, settings: &Settings) -> Self {
        Self {
            start: 0,
            player: TapePlayer::new(console, playback),
            appearance: Appearance { field_only: false, ..Appearance::of(settings) },
            muted: settings.muted,
        }
    }

    /// In ticks.
    pub fn length(&self) -> u64 {
        self.player.length()
    }

    pub fn view_at(&mut self, tick: u64) -> View {
        self.player.seek(tick);
        self.player.console.update();
        let view = View::of(self.player.console.frame());
        View { appearance: self.appearance.clone(), muted: self.muted, ..view }
    }

    pub fn export_gif<W: Write>(mut self, out: W) -> Result<GifExport<W>> {
        // A GIF has one size. A recording may begin and end in the menu, so its middle counts too.
        let ticks = [self.start, self.start.midpoint(self.length()), self.length()];
        let is_wide = ticks.into_iter().any(|tick| self.view_at(tick).frame.has_two_screens());
        Ok(GifExport {
            gif: Gif::new(out, self.appearance.theme, is_wide)?,
            next: Some(self.start),
            film: self,
        })
    }
}

impl<W: Write> GifExport<W> {
    /// Returns the frame's tick, or `None` once all are added.
    pub fn add_frame(&mut self) -> Result<Option<u64>> {
        let Some(tick) = self.next else { return Ok(None) };
        let mut view = self.film.view_at(tick);
        let blink = blink(&view.frame, tick);
        view.dark = blink.is_some_and(|(dark, _)| dark);
        self.gif.show(tick, view)?;
        let due = self.film.player.next_change();
        let due = due.map(|due| blink.map_or(due, |(_, blink)| due.min(blink)));
        self.next = due.map(|due| tick + u64::from(due));
        Ok(Some(tick))
    }

    pub fn finish(self) -> Result<W> {
        self.gif.finish(self.film.length())
    }
}
