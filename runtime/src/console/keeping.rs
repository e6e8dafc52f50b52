//! Nothing is lost: records, tapes and unfinished games go to the console's [`Memory`].
//!
//! [`Memory`]: super::Memory

use super::game::Game;
use super::{Console, News, Occasion, Play, beats};
use crate::frame::Mode;
use brick_core::cartridge::Backend;
use brick_sdk::host::next_seed;

impl Console {
    /// Lets the cartridge catch up with the input, and acts on what comes of it.
    pub fn settle(&mut self) {
        let Some(play) = &mut self.play else { return };
        let moved = play.game.settle();
        let ended = play.game.end().filter(|_| !play.closed);
        if !moved && ended.is_none() {
            return;
        }
        play.unsaved = true;
        self.news.extend(play.game.take_sounds().into_iter().map(News::Sound));
        if let Some(recording) = self.recording.as_mut().filter(|reel| reel.wants_check()) {
            recording.extend(play.game.check());
        }
        self.raise_record();
        if let Some(mode) = ended {
            self.close_game(mode);
        }
    }

    fn raise_record(&mut self) {
        let (Some(play), rom) = (&mut self.play, self.menu.rom()) else { return };
        let Some(info) = play.game.info.clone() else { return };
        if let Some(variant) = info.variant(play.game.setup.variant)
            && let Some(score) = play.result(variant.rank)
            && beats(variant.rank, score, self.memory.record(rom, variant))
        {
            self.memory.set_record(rom, variant, score);
            play.holds_record = true;
        }
    }

    fn close_game(&mut self, mode: Mode) {
        self.file_tapes();
        let (Some(play), rom) = (&mut self.play, self.menu.rom()) else { return };
        (play.closed, play.unsaved) = (true, false);
        self.memory.ended(rom);
        self.news.push(News::Ended(mode));
        if let Err(fault) = play.game.slot.as_ref().map_err(String::clone) {
            let mut message = format!("{} {fault}", rom.name);
            if play.game.info.is_some() && play.game.is_repeatable() {
                let tape = play.game.recording(&rom.id());
                let path = self.memory.file_tape(rom, Occasion::Fault, &tape);
                message
                    .extend(path.map(|path| format!("\nThis tape repeats it: {}", path.display())));
            }
            self.news.push(News::Fault(message));
        }
    }

    /// Files the game's tape as the last one, and as the record's if it holds that.
    fn file_tapes(&mut self) {
        self.file_record();
        let (Some(play), rom) = (&mut self.play, self.menu.rom()) else { return };
        if let Some(recording) = &mut self.recording {
            recording.extend(play.game.check());
        }
        if play.game.info.is_some() && play.game.is_repeatable() {
            self.memory.file_tape(rom, Occasion::Last, &play.game.recording(&rom.id()));
        }
    }

    pub(super) fn file_record(&mut self) {
        let (Some(play), rom) = (&mut self.play, self.menu.rom()) else { return };
        if let Some(variant) = play.variant().filter(|_| play.holds_record && !play.closed)
            && let Some(score) = play.result(variant.rank).filter(|_| play.game.is_repeatable())
        {
            let tape = play.game.recording(&rom.id());
            self.memory.file_tape(rom, Occasion::Record(&variant, score), &tape);
        }
    }

    /// The game in play, brought up to date, unless it is over.
    fn unfinished(&mut self) -> Option<&mut Play> {
        self.settle();
        self.play.as_mut().filter(|play| !play.closed)
    }

    /// Whether [`save`](Self::save) has something new to store.
    pub fn is_unsaved(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.unsaved)
    }

    /// Stores the game in play, so that the next start can open on it.
    pub fn save(&mut self) {
        let id = self.rom().id();
        let kept = self.unfinished().and_then(|play| play.game.keep(&id));
        self.file_record();
        if let Some(kept) = kept {
            self.memory.progressed(self.menu.rom(), kept);
        }
        self.settle();
        self.play.iter_mut().for_each(|play| play.unsaved = false);
    }

    /// Stores all that there is to store before the console is switched off.
    pub fn switch_off(&mut self) {
        self.save();
        if self.unfinished().is_some() {
            self.file_tapes();
        }
    }

    /// Gives up the game in play for good. Returns its cartridge, if that is fit for another game.
    pub(super) fn abandon(&mut self) -> Option<Box<dyn Backend>> {
        if self.unfinished().is_some() {
            self.file_tapes();
            self.memory.ended(self.menu.rom());
        }
        // One that can save has no state outside its game. Any other needs a fresh process.
        self.play.take()?.game.slot.ok().filter(|slot| slot.info().can_save)
    }

    /// Returns to the menu, and keeps an unfinished game.
    pub(super) fn leave(&mut self) {
        let id = self.rom().id();
        if self.unfinished().is_some() {
            self.file_tapes();
            // Start and then Terminate is a slip, which must not cost the game that was kept.
            let is_slip = self.memory.kept(self.menu.rom()).is_some()
                && self.play.as_mut().is_some_and(|play| !play.game.was_played());
            match self.play.as_mut().filter(|_| !is_slip).and_then(|play| play.game.keep(&id)) {
                Some(kept) => self.memory.left(self.menu.rom(), kept),
                None => self.memory.ended(self.menu.rom()),
            }
        }
        if self.play.take().is_some() {
            self.menu.ticks = 0;
        }
    }

    /// From the menu, takes up the chosen cartridge's kept game, paused. False if it can't.
    pub fn resume(&mut self) -> bool {
        let Some(kept) = self.memory.kept(self.menu.rom()).cloned() else { return false };
        let game = match Game::resume(self.menu.take_slot(), &kept) {
            Ok(game) => game,
            Err(fault) => {
                let rom = self.menu.rom();
                let mut notice = format!("The kept game can't be resumed: {} {fault}.", rom.name);
                let path = self.memory.refused(rom);
                notice.extend(path.map(|path| format!(" It stays in {}", path.display())));
                self.news.push(News::Notice(notice));
                return false;
            }
        };
        self.memory.resumed(self.menu.rom());
        let (setup, next) = (game.setup, &mut self.menu.setup);
        (next.seed, next.variant, next.level) = (next_seed(setup.seed), setup.variant, setup.level);
        let mut play = Play { paused: true, ..Play::new(game) };
        play.holds_record = play.variant().is_some_and(|variant| {
            let record = self.memory.record(self.menu.rom(), &variant);
            record.is_some() && record == play.result(variant.rank)
        });
        self.play = Some(play);
        self.record_resumed_game();
        true
    }
}
