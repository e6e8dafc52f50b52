//! When the console is to be heard.

use super::App;
use crate::effect::Effect;
use crate::sound::Tune;
use crate::storage::StorageRequest;
use brick_sdk::Sound;
use brick_sdk::host::notation;

impl App {
    pub(super) fn is_audible(&self) -> bool {
        !self.settings.muted && self.settings.volume > 0
    }

    pub(super) fn toggle_mute(&mut self) {
        let was_audible = self.is_audible();
        self.settings.muted = !self.settings.muted;
        if self.is_audible() {
            self.effects.push(Effect::Play(Tune::effect(Sound::Score)));
        } else if was_audible {
            self.effects.push(Effect::Play(Tune::SILENCE));
        }
        self.effects.push(Effect::Store(StorageRequest::Mute(self.settings.muted)));
    }

    /// Music plays only while a game runs forwards at its own speed.
    pub(super) fn update_music(&mut self) {
        // An author hears the music whatever the setting.
        let is_wanted = self.is_audible() && (self.settings.music || self.dev.is_some());
        let is_rewinding = self.play.as_ref().is_some_and(|play| play.is_rewinding());
        let now = self.console.tick;
        let is_running = self.replay.as_ref().is_none_or(|replay| replay.is_running_normally(now));
        let is_heard = is_wanted && is_running && !is_rewinding && !self.is_frozen();
        let music = if is_heard { self.console.music() } else { "" };
        if music != self.music {
            self.music = music.into();
            self.effects.push(Effect::Music(notation::parse(music).unwrap_or_default()));
        }
    }
}
