//! The console itself: its menu, its modes and what each button does in them.
//!
//! It touches no clock, file or device. Steps of a tape go in; frames and [`News`] come out.
//! Cartridges and storage are lent to it, as a [`Load`] and a [`Memory`].

mod card;
mod choosing;
mod curtain;
mod demo;
mod game;
mod history;
mod keeping;
mod memory;
mod menu;
mod play;
mod recording;
mod reel;
mod showing;

pub use memory::{Kept, Memory, Occasion, beats};
pub use menu::Load;

use crate::backends::Rom;
use crate::frame::Mode;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Input, Setup, next_seed};
use brick_sdk::{Button, Sound};
use game::Game;
use menu::Menu;
use play::Play;
use reel::Reel;
use std::collections::BTreeSet;

/// Something for the player to hear or read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Sound(Sound),
    Ended(Mode),
    Notice(String),
    Fault(String),
}

pub struct Console {
    menu: Menu,
    /// `None` in the menu.
    play: Option<Play>,
    memory: Box<dyn Memory>,
    down: BTreeSet<Button>,
    tick: u64,
    news: Vec<News>,
    /// Everything since [`start_recording`](Self::start_recording), as a tape.
    recording: Option<Reel>,
}

impl Console {
    /// A console in its menu, at the first cartridge of a shelf that is not empty.
    pub fn new(shelf: Vec<Rom>, load: Load, memory: Box<dyn Memory>, setup: Setup) -> Self {
        let menu = Menu::new(shelf, load, setup);
        let (down, news) = (BTreeSet::new(), Vec::new());
        Self { menu, play: None, memory, down, tick: 0, news, recording: None }
    }

    /// Does what one line of a tape says. `show` and `check` are for whoever reads the tape.
    pub fn step(&mut self, step: &Step) -> Result<(), String> {
        match *step {
            Step::Version(_) | Step::Show | Step::Check { .. } => return Ok(()),
            Step::Input(_) | Step::Tap(_) | Step::Hold(..) => {
                step.inputs().for_each(|input| self.input(input));
                return Ok(());
            }
            Step::Restart => self.restart(),
            Step::Rewind(ticks) => self.rewind(ticks),
            Step::Cartridge(ref id) => self.choose(id)?,
            Step::Variant(number) => self.choose_variant(number)?,
            Step::Level(level) => {
                self.leave();
                self.menu.setup.level = level;
            }
            Step::Seed(_) | Step::Repeat(_) => drop(step.configure(&mut self.menu.setup)),
        }
        self.record_step(step.clone());
        Ok(())
    }

    pub fn input(&mut self, input: Input) {
        match input {
            Input::Press(button) if !self.down.insert(button) => return,
            Input::Release(button) if !self.down.remove(&button) => return,
            Input::Press(button) if self.play.is_none() => return self.press_in_menu(button),
            Input::Press(button @ (Button::Start | Button::Pause | Button::Terminate)) => {
                self.press_mode_button(button);
            }
            Input::Wait(ticks) => {
                self.tick += u64::from(ticks);
                self.menu.ticks += u64::from(ticks);
                self.pass_on(input);
            }
            _ => self.pass_on(input),
        }
        self.record_step(Step::Input(input));
        if self.play.as_ref().is_some_and(|play| play.game.is_backed_up()) {
            self.settle();
        }
    }

    fn pass_on(&mut self, input: Input) {
        if let Some(play) = self.play.as_mut().filter(|play| !play.paused) {
            play.game.input(input);
        }
    }

    fn press_mode_button(&mut self, button: Button) {
        match (self.mode(), button) {
            (_, Button::Terminate) => self.leave(),
            (Mode::Playing, Button::Pause) => self.set_paused(true),
            (Mode::Playing, _) => self.pass_on(Input::Press(button)),
            (Mode::Paused, _) => self.set_paused(false),
            (_, Button::Start) => self.begin(),
            _ => {}
        }
    }

    fn set_paused(&mut self, paused: bool) {
        if let Some(play) = &mut self.play {
            play.game.release_all();
            play.paused = paused;
        }
    }

    /// Pauses a game in play, as the Pause button would, whether or not that is down.
    pub fn pause(&mut self) {
        if self.mode() == Mode::Playing {
            let _ = self.step(&Step::Tap(Button::Pause));
        }
    }

    /// Begins a game and passes Start on to it.
    fn begin(&mut self) {
        let slot = self.abandon().map_or_else(|| self.menu.take_slot(), Ok);
        let setup = self.menu.setup;
        self.menu.setup.seed = next_seed(setup.seed);
        let mut game = Game::new(slot, setup);
        game.input(Input::Press(Button::Start));
        if self.recording.is_some() && !game.is_repeatable() {
            self.tell_unrepeatable("its recording won't repeat");
        }
        self.memory.begun(self.menu.rom(), setup);
        self.play = Some(Play::new(game));
    }

    fn restart(&mut self) {
        self.begin();
        self.pass_on(Input::Release(Button::Start));
    }

    fn rewind(&mut self, ticks: u32) {
        self.settle();
        match &self.play {
            None => return,
            Some(play) if !play.game.is_repeatable() => {
                return self.tell_unrepeatable("it can't be rewound");
            }
            Some(_) => self.file_record(),
        }
        if let Some(Play { game, paused, mut anchor, closed, .. }) = self.play.take() {
            let game = game.rewound(ticks, &mut anchor, || self.menu.take_slot());
            let closed = closed && game.end().is_some();
            self.play = Some(Play { paused, anchor, closed, ..Play::new(game) });
        }
    }

    /// Loads the chosen cartridge again, and brings a game in play to the same moment on it.
    pub fn reload(&mut self) {
        self.menu.unload();
        if let Some(Play { game, paused, .. }) = self.play.take() {
            let game = game.replayed_on(self.menu.take_slot());
            self.play = Some(Play { paused, ..Play::new(game) });
        }
    }

    fn tell_unrepeatable(&mut self, consequence: &str) {
        let name = &self.rom().name;
        let notice =
            News::Notice(format!("{name} doesn't play the same way twice, so {consequence}"));
        if !self.news.contains(&notice) {
            self.news.push(notice);
        }
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// The chosen cartridge.
    pub fn rom(&self) -> &Rom {
        self.menu.rom()
    }

    /// The ticks since the console was switched on.
    pub fn tick(&self) -> u64 {
        self.tick
    }
}
