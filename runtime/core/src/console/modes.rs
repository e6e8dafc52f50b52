//! What each step of a tape does: in the menu, in play, in a pause and after a game.

use super::game::{Game, GameState};
use super::history::History;
use super::menu::{Choice, Menu};
use super::{filing, recording};
use crate::cartridge::{Backend, Entry, Loader};
use crate::effect::Effect;
use crate::frame::{Frame, Mode};
use crate::sound::Tune;
use crate::storage::{LastPlayed, Reply, Request, SaveInfo, SavedGame, Storage, resume_order};
use crate::tape::Tape;
use brick_sdk::host::tape::{self, Step};
use brick_sdk::host::{Fault, Info, Input, MAX_LEVELS, Setup, next_seed};
use brick_sdk::{Button, Sound};
use std::sync::Arc;

pub struct Console {
    menu: Menu,
    /// `None` in the menu.
    game: Option<Game>,
    pub storage: Storage,
    /// The ticks since the console was switched on.
    pub tick: u64,
    /// What has been recorded since the host was last given any. `None` if it wants none.
    pub recording: Option<Tape>,
    /// The menu marks only games that were left in this run.
    pub hides_earlier_games: bool,
    /// When the host has listed the saved games, resume the one that was in play.
    reopening: bool,
    /// The saved games of which the host has been asked to open one.
    opening: Vec<SaveInfo>,
    effects: Vec<Effect>,
}

#[derive(Clone)]
pub struct ConsoleSnapshot {
    choice: Choice,
    game: Option<GameState>,
    storage: Storage,
    pub tick: u64,
}

impl Console {
    /// A console in its menu, at this place on the shelf.
    pub fn new(
        shelf: Vec<Entry>,
        place: usize,
        loader: Arc<dyn Loader>,
        storage: Storage,
        setup: Setup,
    ) -> Self {
        Self {
            menu: Menu::new(shelf, place, loader, setup),
            game: None,
            storage,
            tick: 0,
            recording: None,
            hides_earlier_games: false,
            reopening: false,
            opening: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// Takes a real change of a button, the pointer, or the passing of time.
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Press(button) if self.game.is_none() => return self.press_in_menu(button),
            Input::Press(button @ (Button::Start | Button::Pause | Button::Terminate)) => {
                self.press_mode_button(button);
            }
            Input::Wait(ticks) => {
                self.tick += u64::from(ticks);
                self.menu.choice.ticks += u64::from(ticks);
                self.pass_to_game(input);
            }
            _ => self.pass_to_game(input),
        }
        self.record(Step::Input(input));
        if self.game.as_ref().is_some_and(Game::is_queue_full) {
            self.sync();
        }
    }

    /// Presses a button, and lets it go.
    pub fn tap(&mut self, button: Button) {
        self.input(Input::Press(button));
        self.input(Input::Release(button));
    }

    fn pass_to_game(&mut self, input: Input) {
        if let Some(game) = self.game.as_mut().filter(|game| !game.state.paused) {
            game.input(input);
        }
    }

    /// A press is recorded as the choice that it makes, so that a tape needs no particular shelf.
    fn press_in_menu(&mut self, button: Button) {
        if button == Button::Start {
            self.begin();
            self.record(Step::Input(Input::Press(button)));
        } else if button == Button::Pause {
            let mut saves = self.storage.saves(&self.entry().id).to_vec();
            resume_order(&mut saves, Some(self.menu.choice.setup.variant));
            self.open(saves);
        } else if let Some(step) = self.menu.step_for(button) {
            self.effects.push(Effect::Play(Tune::effect(Sound::Move)));
            // The menu offers only what is there.
            let _ = self.choose(&step);
        }
    }

    fn press_mode_button(&mut self, button: Button) {
        match (self.sync(), button) {
            (_, Button::Terminate) => self.leave(),
            (Mode::Playing, Button::Pause) => self.set_paused(true),
            (Mode::Playing, _) => self.pass_to_game(Input::Press(button)),
            (Mode::Paused, _) => self.set_paused(false),
            (_, Button::Start) => self.begin(),
            _ => {}
        }
    }

    fn set_paused(&mut self, paused: bool) {
        if let Some(game) = &mut self.game {
            game.release_all();
            game.state.paused = paused;
        }
    }

    /// Pauses a game in play, as the Pause button would.
    pub fn pause(&mut self) {
        if self.sync() == Mode::Playing {
            self.tap(Button::Pause);
        }
    }

    /// Takes a line that sets up the next game. Any other does nothing.
    pub fn choose(&mut self, step: &Step) -> Result<(), String> {
        match *step {
            Step::Cartridge(ref id) => {
                let place = self.menu.find(id)?;
                self.leave();
                self.menu.choose(place);
            }
            Step::Variant(number) => {
                self.menu.check_variant(number)?;
                self.leave();
                self.menu.choice.ticks = 0;
            }
            Step::Level(_) => self.leave(),
            Step::Seed(_) | Step::Repeat(_) => {}
            _ => return Ok(()),
        }
        step.configure(&mut self.menu.choice.setup);
        self.record(step.clone());
        Ok(())
    }

    /// Begins a game, and passes Start on to it.
    fn begin(&mut self) {
        let spare = self.put_game_down(false).and_then(|game| game.into_parts().1);
        let setup = self.menu.choice.setup.clone();
        self.menu.choice.setup.seed = next_seed(setup.seed);
        let state = GameState::new(self.storage.new_id(), History::new(&self.entry().id, setup));
        let mut game = self.load_game(state, spare);
        game.input(Input::Press(Button::Start));
        if self.recording.is_some() && !game.is_repeatable() {
            self.warn_unrepeatable("its recording won't repeat");
        }
        filing::opened(&game, &mut self.storage);
        self.game = Some(game);
    }

    fn load_game(&mut self, state: GameState, spare: Option<Box<dyn Backend>>) -> Game {
        self.menu.stop_demo();
        let game = Game::new(state, self.entry().clone(), self.menu.loader.clone(), spare);
        self.menu.label = game.info.clone().map(Ok).or_else(|| game.fault().cloned().map(Err));
        game
    }

    pub fn restart(&mut self) {
        self.begin();
        self.pass_to_game(Input::Release(Button::Start));
        self.record(Step::Restart);
    }

    /// The game goes back so many ticks, has no button down, and is practice from then on.
    pub fn rewind(&mut self, ticks: u32) {
        self.sync();
        if let Some(mut old) = self.game.take_if(|game| game.is_repeatable()) {
            filing::file_record(&mut old, &mut self.storage, true);
            let (mut state, spare) = old.into_parts();
            state.history.rewind(&self.entry().id, ticks);
            state.practice = true;
            state.holds_record = false;
            state.ticks_since_end = 0;
            let mut game = self.load_game(state, spare);
            game.state.closed &= game.end().is_some();
            game.release_all();
            self.game = Some(game);
        } else if self.game.is_some() {
            self.warn_unrepeatable("it can't be rewound");
        }
        self.record(Step::Rewind(ticks));
    }

    /// Loads the chosen cartridge again, and brings the game to the same moment on the new build.
    pub fn reload(&mut self) {
        self.menu.unload();
        if let Some(old) = self.game.take() {
            let (mut state, _) = old.into_parts();
            state.history.forget_outcomes();
            state.closed = false;
            state.ticks_since_end = 0;
            self.game = Some(self.load_game(state, None));
        }
    }

    /// Returns to the menu, and saves an unfinished game.
    fn leave(&mut self) {
        if self.put_game_down(false).is_some() {
            self.menu.choice.ticks = 0;
        }
    }

    /// Stores all that there is to store. The next start opens on an unfinished game.
    pub fn switch_off(&mut self) {
        self.put_game_down(true);
    }

    fn put_game_down(&mut self, in_play: bool) -> Option<Game> {
        self.save(in_play);
        let mut game = self.game.take()?;
        if !game.state.closed {
            filing::put_down(&mut game, &mut self.storage);
            self.record_check(&game);
        }
        Some(game)
    }

    /// Whether the game has changed since it was last saved.
    pub fn is_unsaved(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.unsaved && !game.state.closed)
    }

    /// Saves an unfinished game. `in_play` says that the next start should open on it.
    pub fn save(&mut self, in_play: bool) {
        self.sync();
        if let Some(game) = &mut self.game {
            filing::save(game, &mut self.storage, in_play);
        }
        // The cartridge may have had a fault in saving.
        self.sync();
    }

    /// Opens the menu where it last was, and then the game that was in play there, if one was.
    pub fn reopen(&mut self, last: Option<LastPlayed>) {
        if let Some(last) = last {
            let Ok(place) = self.menu.find(&last.cartridge) else { return };
            self.menu.choose(place);
            self.menu.choice.setup.variant = last.variant.max(1);
            self.menu.choice.setup.level = last.level.clamp(1, MAX_LEVELS);
        }
        self.reopening = true;
    }

    /// From the menu, resumes the first of the chosen cartridge's games that can be opened.
    pub fn open(&mut self, saves: Vec<SaveInfo>) {
        if saves.is_empty() {
            return;
        }
        self.opening = saves.clone();
        if self.storage.has_host() {
            self.storage.request(Request::OpenSave(saves));
        } else {
            self.opened(&[], None);
        }
    }

    /// Whether the host has yet to answer [`open`](Self::open).
    pub fn is_opening(&self) -> bool {
        !self.opening.is_empty()
    }

    pub fn take_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Saves { cartridge, saves } => {
                let latest = saves.iter().max_by_key(|save| save.revision);
                let in_play = latest.filter(|save| save.in_play && self.reopening).cloned();
                self.reopening = false;
                self.storage.set_saves(cartridge, saves);
                self.open(in_play.into_iter().collect());
            }
            Reply::Opened { claimed, game } => {
                if !claimed.is_empty() {
                    let name = &self.entry().name;
                    self.warn(format!("Another console is playing the saved game of {name}."));
                }
                self.opened(&claimed, game);
            }
        }
    }

    fn opened(&mut self, claimed: &[String], stored: Option<(Box<SavedGame>, String)>) {
        let asked = std::mem::take(&mut self.opening);
        let Some((saved, place)) = self.storage.pick(&asked, claimed, stored) else { return };
        let info = saved.info.clone();
        if let Err(fault) = self.resume(saved) {
            let mut warning =
                format!("The saved game can't be resumed: {} {fault}.", self.entry().name);
            warning.extend(place.map(|place| format!(" It stays in {place}")));
            self.warn(warning);
            self.storage.request(Request::CloseSave(info));
        }
    }

    /// Puts a saved game in play, paused and with no button down.
    fn resume(&mut self, saved: SavedGame) -> Result<(), Fault> {
        let SavedGame { info, tape, checkpoint } = saved;
        // With no checkpoint the tape is played again, and must come to the same end.
        let expected = tape.last_step().filter(|_| checkpoint.is_none());
        let mut state = GameState::new(info.id, History::resumed(tape, checkpoint));
        state.paused = true;
        state.practice = info.practice;
        state.played = info.played;
        let mut game = self.load_game(state, None);
        if let Some(fault) = game.fault() {
            return Err(fault.clone());
        }
        if expected.is_some() && expected != game.check() {
            return Err("has changed, and no longer plays that game the same way".into());
        }
        // An updated cartridge may have put its variants in another order.
        game.state.history.setup.variant = game.report.variant;
        let next = &mut self.menu.choice.setup;
        let Setup { seed, variant, level, .. } = game.state.history.setup;
        *next = Setup { seed: next_seed(seed), variant, level, ..next.clone() };
        if let Some(tape) = &mut self.recording {
            recording::add_resumed_game(tape, &game.tape(), info.practice, next.repeat);
        }
        let record = filing::best(&game, &self.storage);
        game.state.holds_record = record.is_some() && record == game.result();
        game.release_all();
        filing::opened(&game, &mut self.storage);
        self.game = Some(game);
        Ok(())
    }

    /// Lets the cartridge catch up with the input, acts on what comes of it, and gives the mode.
    pub fn sync(&mut self) -> Mode {
        let Some(game) = &mut self.game else { return Mode::Menu };
        let moved = game.sync();
        let ended = game.end().filter(|_| !game.state.closed);
        if moved || ended.is_some() {
            filing::raise_record(game, &mut self.storage);
            if let Some(tape) = &mut self.recording
                && (tape.wants_check() || ended.is_some())
            {
                tape.extend(game.check());
            }
        }
        if let Some(mode) = ended {
            filing::ended(game, &mut self.storage, mode);
        }
        self.effects.append(&mut game.effects);
        game.mode()
    }

    /// As [`sync`](Self::sync), and brings the menu's picture up to date too.
    pub fn update(&mut self) {
        if self.sync() == Mode::Menu {
            self.menu.update();
        }
    }

    /// What it shows, as of the last [`update`](Self::update).
    pub fn frame(&self) -> Frame {
        let entry = self.entry();
        let mut frame = match &self.game {
            Some(game) => game.frame(),
            None => self.menu.frame(self.storage.has_saves(&entry.id, self.hides_earlier_games)),
        };
        frame.variant = self.menu.choice.setup.variant;
        frame.cartridge = entry.name.clone();
        frame.title = entry.name.clone();
        let Some(info) = self.label() else { return frame };
        if !entry.is_shelved() {
            frame.cartridge = info.name.clone();
        }
        frame.title = info.title.clone();
        let state = self.game.as_ref().map_or(0, |game| game.report.status.state);
        frame.state = info.states[state as usize].name.clone();
        if let Some(variant) = info.variant(frame.variant) {
            frame.variant_name = variant.name.clone();
            frame.rank = variant.rank;
            frame.high_score = self.storage.best(&entry.id, variant).unwrap_or(0);
        }
        frame
    }

    /// The ticks until the [`frame`](Self::frame) may change with no input.
    pub fn due(&self) -> Option<u32> {
        self.game.as_ref().map_or_else(|| self.menu.due(), Game::due)
    }

    /// The chosen cartridge.
    pub fn entry(&self) -> &Entry {
        self.menu.entry()
    }

    /// Its label, if it has been loaded.
    pub fn label(&self) -> Option<&Info> {
        self.menu.label.as_ref()?.as_deref().ok()
    }

    /// Its label, or why it can't be loaded.
    pub fn load_label(&mut self) -> Result<Arc<Info>, Fault> {
        self.menu.load_label()
    }

    /// The game on show, for those who only look at it.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// From now on, everything is recorded. The console is in its menu.
    pub fn start_recording(&mut self) {
        let mut tape = Tape::default();
        tape.extend(tape::header(&self.entry().id, &self.menu.choice.setup));
        self.recording = Some(tape);
    }

    fn record(&mut self, step: Step) {
        if let Some(tape) = &mut self.recording {
            tape.push(step);
        }
    }

    fn record_check(&mut self, game: &Game) {
        if let Some(tape) = &mut self.recording {
            tape.extend(game.check());
        }
    }

    fn warn_unrepeatable(&mut self, consequence: &str) {
        let name = &self.entry().name;
        self.warn(format!("{name} doesn't play the same way twice, so {consequence}"));
    }

    fn warn(&mut self, warning: String) {
        self.effects.push(Effect::Warn(warning));
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        let requests = self.storage.take_requests(&self.menu.entry().id);
        let mut effects = std::mem::take(&mut self.effects);
        effects.extend(requests.into_iter().map(Effect::Store));
        effects
    }

    pub fn snapshot(&mut self) -> ConsoleSnapshot {
        self.sync();
        let game = self.game.as_mut().map(Game::snapshot);
        let choice = self.menu.choice.clone();
        ConsoleSnapshot { choice, game, storage: self.storage.clone(), tick: self.tick }
    }

    pub fn restore(&mut self, snapshot: ConsoleSnapshot) {
        let old = self.game.take();
        self.menu.restore(snapshot.choice);
        let old = old.filter(|game| game.entry == *self.entry());
        let spare = old.and_then(|game| game.into_parts().1);
        self.game = snapshot.game.map(|state| self.load_game(state, spare));
        self.storage = snapshot.storage;
        self.tick = snapshot.tick;
    }
}
