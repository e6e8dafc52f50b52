//! The console proper: what each step of a tape does in the menu, in play, in a pause and after a
//! game. Tapes last for good, so that must never change.

mod bookkeeping;
mod card;
mod curtain;
mod demo;
mod game;
mod menu;
mod online;
mod preview;
mod recording;
mod resuming;
mod state;
mod timeline;

pub use card::letter;
pub use game::Game;
pub use preview::Preview;
pub use state::ConsoleState;

use crate::cartridge::{Backend, CartridgeLoader, Entry};
use crate::effect::Effect;
use crate::frame::{Frame, Mode};
use crate::sound::Tune;
use crate::storage::{RecordKey, SaveInfo, Storage, resume_order};
use crate::tape::Tape;
use bookkeeping::Leaving;
use brick_sdk::host::tape::{self, Step};
use brick_sdk::host::{Fault, Info, Input, Setup, VariantInfo, next_seed};
use brick_sdk::{Button, Sound};
use game::GameState;
use menu::{Choice, Menu};
use std::sync::Arc;
use timeline::Timeline;

pub struct Console {
    menu: Menu,
    /// `None` in the menu.
    game: Option<Game>,
    /// Whose inputs come next.
    player: u32,
    pub storage: Storage,
    /// The ticks since the console was switched on.
    pub tick: u64,
    /// What has been recorded since the host was last given any. `None` if it wants none.
    pub recording: Option<Tape>,
    is_recording_suspended: bool,
    /// The setup and the tape of each game that has been put down. `None` if nobody wants them.
    pub left_games: Option<Vec<(Setup, Tape)>>,
    /// The menu marks only games that were left in this run.
    pub hides_earlier_games: bool,
    /// When the host has listed the saved games, resume the one that was in play.
    reopening: bool,
    /// The saved games of which the host has been asked to open one.
    opening: Vec<SaveInfo>,
    /// That game is only to be marked as given up.
    is_abandoning: bool,
    effects: Vec<Effect>,
}

#[derive(Clone)]
pub struct ConsoleSnapshot {
    choice: Choice,
    game: Option<GameState>,
    player: u32,
    storage: Storage,
    pub tick: u64,
}

impl Console {
    /// A console in its menu, at this place on the shelf.
    pub fn new(
        shelf: Vec<Entry>,
        place: usize,
        loader: Arc<dyn CartridgeLoader>,
        storage: Storage,
        setup: Setup,
    ) -> Self {
        Self {
            menu: Menu::new(shelf, place, loader, setup),
            game: None,
            player: 1,
            storage,
            tick: 0,
            recording: None,
            is_recording_suspended: false,
            left_games: None,
            hides_earlier_games: false,
            reopening: false,
            opening: Vec::new(),
            is_abandoning: false,
            effects: Vec::new(),
        }
    }

    /// Another console with only the chosen cartridge, which stores nothing.
    pub fn scratch(&self, setup: Setup) -> Self {
        let shelf = vec![self.entry().clone()];
        Self::new(shelf, 0, self.menu.loader.clone(), Storage::default(), setup)
    }

    /// Another console with the same shelf and choice, which stores nothing.
    pub fn twin(&self) -> Self {
        let loader = self.menu.loader.clone();
        Self::new(
            self.shelf().into(),
            self.place(),
            loader,
            Storage::default(),
            self.setup().clone(),
        )
    }

    /// Takes a real change of a button, the pointer, or the passing of time.
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Press(button) if self.game.is_none() => {
                self.press_in_menu(button);
                return;
            }
            Input::Press(button @ (Button::Start | Button::Pause | Button::Terminate)) => {
                self.press_mode_button(button);
            }
            Input::Wait(ticks) => {
                self.tick += u64::from(ticks);
                self.menu.choice.ticks += u64::from(ticks);
                self.pass_to_game(input);
            }
            Input::Player(player) => self.player = player,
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
            game.input(self.player, input);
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
            self.choose_offered(&step);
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

    /// Takes a choice from a menu. That offers only what is there, so it can't fail.
    pub fn choose_offered(&mut self, step: &Step) {
        let _ = self.choose(step);
    }

    /// Takes a line that sets up the next game. Any other does nothing.
    pub fn choose(&mut self, step: &Step) -> Result<(), String> {
        match *step {
            Step::Cartridge(ref id) => {
                let place = self.menu.find(id)?;
                self.leave();
                self.menu.choose(place);
                self.menu.choice.setup.options.clear();
            }
            Step::Variant(number) => {
                self.menu.check_variant(number)?;
                self.leave();
                self.menu.choice.ticks = 0;
            }
            Step::Level(level) => {
                self.menu.check_level(level)?;
                self.leave();
            }
            Step::Option { ref name, ref choice } => self.menu.check_option(name, choice)?,
            Step::Players(players) => self.menu.check_players(players)?,
            Step::Seed(_) | Step::Repeat(_) => {}
            _ => return Ok(()),
        }
        step.configure(&mut self.menu.choice.setup);
        self.record(step.clone());
        Ok(())
    }

    /// Takes a line that says what a cartridge remembers. Any other does nothing.
    pub fn follow_memory(&mut self, step: &Step) {
        self.sync();
        let cartridge = &self.menu.entry().id;
        match step {
            Step::Version(_) => self.storage.memories.begin_tape(),
            Step::Memory(memory) => self.storage.memories.set_from_tape(cartridge, memory.clone()),
            Step::Recall(memory) => {
                self.storage.memories.set_from_tape(cartridge, memory.clone());
                if let Some(game) = &mut self.game {
                    game.recall(memory);
                }
                self.record(step.clone());
            }
            _ => {}
        }
    }

    /// Begins a game, and passes Start on to it.
    fn begin(&mut self) {
        self.resume_recording();
        let old = self.put_game_down(Leaving::Restart).and_then(|game| game.into_parts().1);
        let backend = self.backend(old);
        let setup = self.next_setup(backend.as_ref().ok().map(|backend| &**backend.info()));
        if self.storage.memories.is_in_use() {
            self.record(Step::Memory(setup.memory.clone()));
        }
        let game = self.start_new_game(setup, backend);
        if self.recording.is_some() && !game.is_repeatable() {
            self.warn_unrepeatable("its recording won't repeat");
        }
        bookkeeping::opened(&game, &mut self.storage);
        self.game = Some(game);
    }

    /// Takes the setup for a new game of the chosen cartridge. The one after it has another seed.
    pub fn next_setup(&mut self, info: Option<&Info>) -> Setup {
        let memory = self.storage.memories.get(&self.entry().id);
        let setup = Setup { memory, ..self.menu.choice.setup.clone() };
        self.menu.choice.setup.seed = next_seed(setup.seed);
        match info {
            Some(info) => info.fit(setup),
            None => setup,
        }
    }

    fn start_new_game(&mut self, setup: Setup, backend: Result<Box<dyn Backend>, Fault>) -> Game {
        let state = GameState::new(self.storage.new_id(), Timeline::new(&self.entry().id, setup));
        let mut game = self.start_game(state, backend);
        game.input(1, Input::Press(Button::Start));
        game
    }

    /// Brings a game to life on the `old` cartridge, or if there is none on a fresh one.
    fn load_game(&mut self, state: GameState, old: Option<Box<dyn Backend>>) -> Game {
        let backend = self.backend(old);
        self.start_game(state, backend)
    }

    fn backend(&mut self, old: Option<Box<dyn Backend>>) -> Result<Box<dyn Backend>, Fault> {
        self.menu.stop_demo();
        old.map_or_else(|| self.menu.loader.load(&self.entry().id), Ok)
    }

    fn start_game(&mut self, state: GameState, backend: Result<Box<dyn Backend>, Fault>) -> Game {
        let game = Game::new(state, self.entry().clone(), self.menu.loader.clone(), backend);
        self.menu.label = game.label();
        game
    }

    /// Begins a new game at once. In a puzzle that is the same level again, even after a win.
    pub fn restart(&mut self) {
        self.sync();
        if let Some(level) = self.game.as_ref().and_then(Game::puzzle_level) {
            self.menu.choice.setup.level = level;
        }
        self.begin();
        self.pass_to_game(Input::Release(Button::Start));
        self.record(Step::Restart);
    }

    /// The game goes back so many ticks, has no button down, and is practice from then on.
    pub fn rewind(&mut self, ticks: u32) {
        self.sync();
        if let Some(mut old) = self.game.take_if(|game| game.is_repeatable()) {
            bookkeeping::file_record(&mut old, &mut self.storage, true);
            let (mut state, backend) = old.into_parts();
            state.timeline.rewind(&self.entry().id, ticks);
            state.practice = true;
            state.holds_record = false;
            state.ticks_since_end = 0;
            let mut game = self.load_game(state, backend);
            if game.end().is_none() {
                // It is back before its end, so it can end again.
                game.state.end_handled = false;
            }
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
            state.timeline.forget_outcomes();
            state.end_handled = false;
            state.ticks_since_end = 0;
            self.game = Some(self.load_game(state, None));
        }
    }

    /// Returns to the menu, and saves an unfinished game.
    pub fn leave(&mut self) {
        if self.put_game_down(Leaving::Menu).is_some() {
            self.menu.choice.ticks = 0;
        }
    }

    /// Stores all that there is to store. The next start opens on an unfinished game.
    pub fn switch_off(&mut self) {
        self.put_game_down(Leaving::SwitchOff);
    }

    fn put_game_down(&mut self, leaving: Leaving) -> Option<Game> {
        self.sync();
        let game = self.game.as_mut()?;
        game.state.abandoned = leaving == Leaving::Restart;
        if bookkeeping::is_worth_saving(game, &self.storage, leaving) {
            self.save(leaving == Leaving::SwitchOff);
        } else if game.fault().is_none() {
            self.storage.delete(&game.entry.id, &game.state.id);
        }
        let mut game = self.game.take()?;
        if let Some(games) = &mut self.left_games {
            games.push((game.state.timeline.setup.clone(), game.tape()));
        }
        if !game.state.end_handled {
            bookkeeping::put_down(&mut game, &mut self.storage);
            self.record_check(&game);
        }
        Some(game)
    }

    /// Whether the game has changed since it was last saved.
    pub fn is_unsaved(&self) -> bool {
        let game = self.game.as_ref().filter(|game| game.online_player.is_none());
        game.is_some_and(|game| game.unsaved && !game.state.end_handled)
    }

    /// Saves an unfinished game. `in_play` says that the next start should open on it.
    pub fn save(&mut self, in_play: bool) {
        self.sync();
        if let Some(game) = &mut self.game {
            bookkeeping::save(game, &mut self.storage, in_play);
        }
        // The cartridge may have had a fault in saving.
        self.sync();
    }

    /// Lets the cartridge catch up with the input, acts on what comes of it, and gives the mode.
    pub fn sync(&mut self) -> Mode {
        let Some(game) = &mut self.game else { return Mode::Menu };
        let moved = game.sync();
        let ended = game.end().filter(|_| !game.state.end_handled);
        if moved || ended.is_some() {
            bookkeeping::remember(game, &mut self.storage);
            bookkeeping::raise_record(game, &mut self.storage);
            if let Some(tape) = &mut self.recording
                && (tape.wants_check() || ended.is_some())
            {
                tape.extend(game.check());
            }
        }
        if let Some(mode) = ended {
            bookkeeping::ended(game, &mut self.storage, mode);
            if let Some(level) = game.puzzle_level() {
                self.menu.choice.setup.level = level + u32::from(game.is_solved());
                bookkeeping::set_last_played(game, &self.menu.choice.setup, &mut self.storage);
            }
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
        }
        let setup = self.game.as_ref().map_or(self.setup(), |game| &game.state.timeline.setup);
        let key = RecordKey::new(&entry.id, info, setup, frame.level);
        frame.high_score = key.and_then(|key| self.storage.best(&key)).unwrap_or(0);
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

    pub fn loader(&self) -> Arc<dyn CartridgeLoader> {
        self.menu.loader.clone()
    }

    pub fn shelf(&self) -> &[Entry] {
        &self.menu.shelf
    }

    /// Of the chosen cartridge, on the shelf.
    pub fn place(&self) -> usize {
        self.menu.choice.place
    }

    /// Loads a cartridge for a moment, and asks the host for its saved games.
    pub fn preview(&mut self, place: usize) -> Preview {
        let id = &self.menu.shelf[place].id;
        self.storage.list_saves(id);
        Preview::new(self.menu.loader.load(id), place)
    }

    /// The chosen variant, if its label has been loaded.
    pub fn variant(&self) -> Option<&VariantInfo> {
        self.label()?.variant(self.setup().variant)
    }

    /// The names by which the settings know the chosen game and variant.
    pub fn game_names(&self) -> Option<(&str, &str)> {
        Some((&self.label()?.name, &self.variant()?.name))
    }

    /// Of the game on show, if playing it would give that game.
    pub fn game_tape(&mut self) -> Option<Tape> {
        self.game.as_mut()?.repeatable_tape()
    }

    /// What has been chosen for the next game.
    pub fn setup(&self) -> &Setup {
        &self.menu.choice.setup
    }

    /// Whether the game on show is a solved puzzle, and Start begins a further level.
    pub fn has_next_level(&self) -> bool {
        let Some(game) = &self.game else { return false };
        let levels = game.variant().map_or(0, |variant| variant.levels);
        game.is_solved() && game.puzzle_level().is_some_and(|level| level < levels)
    }

    /// The text of the tune that a game in play loops. Otherwise it is empty.
    pub fn music(&self) -> &str {
        let game = self.game.as_ref().filter(|game| game.mode() == Mode::Playing);
        game.map_or("", |game| &game.report.music)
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
        // The players that a variant needs are no choice, and must not carry over to the next.
        let players = self.setup().players;
        self.menu.choice.setup = Setup { players, ..self.menu.fitted_setup() };
        let mut tape = Tape::default();
        tape.extend(tape::header(&self.entry().id, &self.menu.choice.setup));
        tape.extend((self.player == 2).then_some(Step::Input(Input::Player(2))));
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

    /// The sounds of all the input so far, which then are no longer among the effects.
    pub fn take_sounds(&mut self) -> Vec<Tune> {
        self.sync();
        let mut tunes = Vec::new();
        for effect in self.effects.extract_if(.., |effect| matches!(effect, Effect::Play(_))) {
            if let Effect::Play(tune) = effect {
                tunes.push(tune);
            }
        }
        tunes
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
        let player = self.player;
        ConsoleSnapshot { choice, game, player, storage: self.storage.clone(), tick: self.tick }
    }

    pub fn restore(&mut self, snapshot: ConsoleSnapshot) {
        let old = self.game.take();
        self.menu.restore(snapshot.choice);
        let old = old.filter(|game| game.entry == *self.entry());
        let backend = old.and_then(|game| game.into_parts().1);
        self.game = snapshot.game.map(|state| self.load_game(state, backend));
        self.player = snapshot.player;
        self.storage = snapshot.storage;
        self.tick = snapshot.tick;
    }
}
