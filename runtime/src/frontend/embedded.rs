//! A console inside another program's front end, for the `brickgame` library. It has no loop: each
//! call first catches up with the real clock.

use crate::backends::{Isolation, Loader, Rom};
use crate::cartridges::{self, Cartridges};
use crate::messages;
use crate::store::home::expand;
use crate::store::roms::Shelf;
use crate::store::{Files, Home, memories, records};
use crate::students::Students;
use anyhow::{Context, Result, anyhow};
use brick_core::frame::Mode;
use brick_core::settings::Settings;
use brick_core::storage::{Storage, StorageReply, StorageRequest};
use brick_core::{App, Clock, Config, Effect, Event, Role};
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Input, Setup};
use brick_sdk::{Button, Screen};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;
use std::{env, str::FromStr};

/// One cartridge, chosen by the environment. It starts no thread. It stores records and memory,
/// and leaves the player's saved games as they are.
pub struct Embedded {
    app: App,
    home: Home,
    /// `None` once storing has failed, so that there is one warning.
    files: Option<Files>,
    began: Instant,
    clock: Clock,
    ticks: u64,
}

/// What there is to show.
#[allow(missing_docs)]
pub struct EmbeddedFrame {
    /// Blank until a game begins.
    pub screen: Screen,
    /// The ticks of real time, to blink by.
    pub ticks: u64,
    pub score: u32,
    pub high_score: u32,
    pub level: u32,
    pub speed: u32,
    pub paused: bool,
    pub over: bool,
}

fn setting<T: FromStr>(name: &str) -> Result<Option<T>> {
    let value = env::var(name).ok().filter(|value| !value.trim().is_empty());
    let parse =
        |value: String| value.trim().parse().ok().context(format!("{name} is not a number"));
    value.map(parse).transpose()
}

fn give_up(error: anyhow::Error) {
    messages::warn(format!("{error:#}; play goes on, but records are not kept"));
}

impl Embedded {
    /// `None` after saying why not on standard error.
    pub fn open() -> Option<Self> {
        Self::try_open().map_err(|error| messages::warn(format!("{error:#}"))).ok()
    }

    fn try_open() -> Result<Self> {
        let home = Home::from_environment()?;
        let mut loader = Loader::new(home.unpacked());
        loader.plugin = Some(&Students);
        // A child process would be the other program over again.
        loader.isolation = Isolation::InProcess;
        let cart = setting::<String>("BRICKGAME_CARTRIDGE")?.unwrap_or_else(|| "tetris".into());
        let mut roms = Shelf::read(&home, None, &Students)?.menu();
        let mut id = cart;
        if Rom::is_path(&id) {
            let library = Rom::at(&expand(Path::new(&id)));
            id = library.id();
            roms.push(library);
        }
        let random = RandomState::new().hash_one(());
        let seed = setting("BRICKGAME_SEED")?.unwrap_or(random);
        let scores = records::read(&home).map_err(give_up).ok();
        let files = scores.is_some().then(|| Files::new(&home));
        let mut app = App::new(Config {
            role: Role::Script,
            first: None,
            shelf: roms.iter().map(cartridges::entry).collect(),
            loader: Arc::new(Cartridges { home: home.clone(), roms, allowed: Vec::new(), loader }),
            storage: Storage::hosted(scores.unwrap_or_default(), random as u32),
            settings: Settings::default(),
            setup: Setup { seed, ..Setup::default() },
        });
        let variant = setting("BRICKGAME_VARIANT")?.unwrap_or(1);
        for step in [Step::Cartridge(id), Step::Variant(variant)] {
            app.step(&step).map_err(anyhow::Error::msg)?;
        }
        app.load_label().map_err(|fault| anyhow!("{} {fault}", app.entry().name))?;
        let mut console =
            Self { app, home, files, began: Instant::now(), clock: Clock::default(), ticks: 0 };
        console.serve();
        Ok(console)
    }

    fn catch_up(&mut self) -> Mode {
        let ticks = self.clock.advance(self.began.elapsed(), None);
        self.ticks += u64::from(ticks);
        if self.app.sync() != Mode::Menu {
            let _ = self.app.step(&Step::Input(Input::Wait(ticks)));
        }
        let mode = self.app.sync();
        self.serve();
        mode
    }

    fn serve(&mut self) {
        for effect in self.app.take_effects() {
            match (effect, &mut self.files) {
                (Effect::Fault(fault), _) => messages::warn(fault.message),
                (Effect::Store(StorageRequest::ListSaves { cartridge }), _) => {
                    let memory = memories::read(&self.home, &cartridge, messages::warn);
                    let reply = StorageReply::Saves { cartridge, saves: Vec::new(), memory };
                    self.app.input(Event::Stored(reply));
                }
                (
                    Effect::Store(
                        request @ (StorageRequest::Record { .. } | StorageRequest::Memory { .. }),
                    ),
                    Some(files),
                ) => {
                    if let Err(error) = files.write(request, messages::warn) {
                        give_up(error);
                        self.files = None;
                    }
                }
                _ => {}
            }
        }
    }

    /// Presses a button and lets it go. The menu is out of reach, and Pause begins a game too.
    pub fn tap(&mut self, button: Button) {
        let mode = self.catch_up();
        let button = match button {
            Button::Start | Button::Pause if !matches!(mode, Mode::Playing | Mode::Paused) => {
                Button::Start
            }
            Button::Start if mode == Mode::Playing => return,
            _ if mode == Mode::Menu => return,
            _ => button,
        };
        let _ = self.app.step(&Step::Tap(button));
        self.catch_up();
    }

    /// The game as it stands now.
    pub fn frame(&mut self) -> EmbeddedFrame {
        let mode = self.catch_up();
        self.app.update();
        let frame = &self.app.view().frame;
        EmbeddedFrame {
            screen: if mode == Mode::Menu { Screen::default() } else { frame.screen.clone() },
            ticks: self.ticks,
            score: frame.score,
            high_score: frame.high_score,
            level: frame.level,
            speed: frame.speed,
            paused: mode == Mode::Paused,
            over: !matches!(mode, Mode::Menu | Mode::Playing | Mode::Paused),
        }
    }
}
