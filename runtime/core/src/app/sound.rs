//! When the console is to be heard.

use super::App;
use crate::effect::Effect;
use crate::sound::Tune;
use brick_sdk::host::notation;

impl App {
    pub(super) fn is_audible(&self) -> bool {
        !self.settings.muted && self.settings.volume > 0
    }

    pub(super) fn play(&mut self, tune: Tune) {
        // A fast replay would be all noise.
        let is_fast = self.replay.as_ref().is_some_and(|replay| replay.is_fast());
        if self.is_audible() && !is_fast {
            self.effects.push(Effect::Play(tune));
        }
    }

    /// Music plays only while a game runs forwards at its own speed.
    pub(super) fn update_music(&mut self) {
        // An author hears the music whatever the setting.
        let is_wanted = self.is_audible() && (self.settings.music || self.dev.is_some());
        let is_running = match &self.replay {
            Some(replay) => replay.is_running_normally(),
            None => !self.phase.is_rewinding() && !self.is_frozen(),
        };
        let music = if is_wanted && is_running { self.shown_console().music() } else { "" };
        if music != self.music {
            let notes = notation::parse(music).unwrap_or_default();
            self.music = music.into();
            self.effects.push(Effect::Music(notes));
        }
    }
}
