//! The loop around the core's `App`. Each of the front end's frames is one tick.
//!
//! All that decides the coming frames is in a [`State`], so that a front end can go back and forth.

#[cfg(test)]
mod tests;

use crate::pads::{self, Held, PORTS};
use crate::shelf::Shelf;
use crate::state::State;
use crate::store::Store;
use anyhow::{Result, anyhow, bail};
use brick_core::display::View;
use brick_core::settings::Settings;
use brick_core::sound::{Beeper, RATE};
use brick_core::storage::Storage;
use brick_core::{App, Config, Effect, Event, Role, Screen};
use brick_sdk::SECOND;
use brick_sdk::host::Setup;
use std::sync::Arc;

pub const SAMPLES_A_FRAME: usize = (RATE / SECOND) as usize;

/// Where a session begins.
#[derive(Clone, Copy)]
pub enum Opening {
    /// As the player left it, which may be in a game.
    AsLeft,
    HomeScreen,
}

pub struct Session {
    shelf: Arc<Shelf>,
    pub store: Store,
    app: App,
    beeper: Beeper,
    held: Held,
    /// How many it has run.
    frame: u64,
}

impl Session {
    pub fn start(shelf: Arc<Shelf>, mut store: Store, seed: u64, opening: Opening) -> Self {
        // The shell would leave the field too small. And cells that fade depend on the frames that
        // were painted before, which are in no state.
        let settings = Settings { field_only: true, fade: false, ..store.settings() };
        let beeper = Beeper::new(settings.volume);
        let entries = shelf.entries();
        let last = store.last_played();
        let last = last.filter(|last| entries.iter().any(|entry| entry.id == last.cartridge));
        let mut app = App::new(Config {
            role: Role::Play,
            shelf: entries,
            first: last.as_ref().map(|last| last.cartridge.clone()),
            loader: shelf.clone(),
            storage: Storage::hosted(store.scores(), seed as u32),
            setup: Setup { seed, repeat: settings.repeat(), ..Setup::default() },
            settings,
        });
        app.set_screen(Screen::Libretro);
        for port in 0..PORTS {
            app.add_built_in_pad(port, pads::model(port));
        }
        match opening {
            Opening::AsLeft => app.reopen(last),
            Opening::HomeScreen => app.choose_featured(),
        }
        let mut session = Self { shelf, store, app, beeper, held: Held::default(), frame: 0 };
        // A front end may want a state before the first frame.
        session.update();
        session
    }

    /// Runs one frame, and returns its sound.
    pub fn run(&mut self, held: Held) -> [i16; SAMPLES_A_FRAME] {
        self.frame += 1;
        self.store.begin_frame(self.frame);
        self.app.advance(1);
        self.serve();
        let before = std::mem::replace(&mut self.held, held);
        for port in 0..PORTS {
            if let Some(change) = pads::change(before[port], held[port]) {
                self.app.input(Event::Pad(port, change));
                self.serve();
            }
        }
        self.update();
        std::array::from_fn(|_| self.beeper.sample())
    }

    /// Of the last frame that was run.
    pub fn view(&self) -> &View {
        self.app.view()
    }

    fn update(&mut self) {
        self.serve();
        self.app.update();
        while self.serve() {
            self.app.update();
        }
    }

    /// Does all that the app asks for. True if that may have changed its view.
    fn serve(&mut self) -> bool {
        let mut replies = Vec::new();
        for effect in self.app.take_effects() {
            match effect {
                Effect::Play(tune) => self.beeper.play(tune),
                Effect::Music(notes) => self.beeper.set_music(notes),
                Effect::Volume(volume) => self.beeper.set_volume(volume),
                Effect::Store(request) => replies.extend(self.store.serve(request)),
                // The screen shows these.
                Effect::Warn(_) | Effect::Fault(_) => {}
                // Select with Start is how many handhelds open the front end's menu.
                Effect::Quit => {}
                // These are the front end's business, and no menu offers them.
                Effect::Net(_)
                | Effect::Invite(_)
                | Effect::Recorded(_)
                | Effect::Screenshot(_)
                | Effect::SaveGif(_)
                | Effect::KeepAwake
                | Effect::ToggleFullscreen => {}
            }
        }
        let is_stale = !replies.is_empty();
        for reply in replies {
            self.app.input(Event::Stored(reply));
            self.serve();
        }
        is_stale
    }

    pub fn save_state(&mut self, room: &mut [u8]) -> Result<()> {
        let mut state = State {
            content: self.shelf.content().map(String::from),
            frame: self.frame,
            held: self.held,
            beeper: self.beeper.clone(),
            app: self.app.save_state(),
        };
        state.write(room).or_else(|_| {
            state.app.drop_saved_games();
            state.write(room)
        })
    }

    /// After an error, all is as it was.
    pub fn load_state(&mut self, bytes: &[u8]) -> Result<()> {
        let state = State::read(bytes)?;
        if state.content.as_deref() != self.shelf.content() {
            match state.content {
                Some(name) => bail!("it is of the cartridge {name}; load that first"),
                None => bail!("it is of the bundled games; start the core with no content"),
            }
        }
        self.app = self.app.with_state(state.app).map_err(|why| anyhow!(why))?;
        self.beeper = state.beeper;
        self.held = state.held;
        self.frame = state.frame;
        self.store.jump_to(state.frame);
        Ok(())
    }

    /// Stores everything, and returns the warnings that have not been taken.
    pub fn close(mut self) -> Vec<String> {
        self.app.close();
        self.serve();
        self.store.close(self.app.scores())
    }
}
