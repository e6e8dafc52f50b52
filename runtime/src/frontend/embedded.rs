//! A console inside another program's front end, for the `brickgame` library. It has no loop: each
//! call first catches up with the real clock.

use crate::backends::{Isolation, Loader, Rom};
use crate::console::{Console, News};
use crate::frame::Mode;
use crate::messages;
use crate::store::home::expand;
use crate::store::roms::Shelf;
use crate::store::{Home, Records};
use crate::students::Students;
use anyhow::{Context, Result, anyhow};
use brick_sdk::host::tape::{MAX_TICKS, Step};
use brick_sdk::host::{Input, Setup};
use brick_sdk::{Button, SECOND, Screen};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::Instant;
use std::{env, str::FromStr};

/// One cartridge, chosen by the environment.
pub struct Embedded {
    console: Console,
    began: Instant,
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
        let id = if Rom::is_path(&cart) { Rom::at(&expand(Path::new(&cart))).id() } else { cart };
        let seed = setting("BRICKGAME_SEED")?.unwrap_or_else(|| RandomState::new().hash_one(()));
        let mut console = Console::new(
            Shelf::read(&home, None, &Students)?.menu(),
            Box::new(move |rom: &Rom| loader.load(rom)),
            Box::new(Records::open(&home)),
            Setup { seed, ..Setup::default() },
        );
        let variant = setting("BRICKGAME_VARIANT")?.unwrap_or(1);
        for step in [Step::Cartridge(id), Step::Variant(variant)] {
            console.step(&step).map_err(anyhow::Error::msg)?;
        }
        console.info().map_err(|fault| anyhow!("{} {fault}", console.rom().name))?;
        Ok(Self { console, began: Instant::now(), ticks: 0 })
    }

    fn catch_up(&mut self) -> Mode {
        let now = self.began.elapsed().as_millis() as u64 * u64::from(SECOND) / 1000;
        let due = now - std::mem::replace(&mut self.ticks, now);
        if self.console.mode() != Mode::Menu {
            self.console.input(Input::Wait(due.min(MAX_TICKS.into()) as u32));
        }
        let mode = self.console.mode();
        for news in self.console.take_news() {
            if let News::Fault(fault) = news {
                messages::warn(fault);
            }
        }
        mode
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
        let _ = self.console.step(&Step::Tap(button));
        self.catch_up();
    }

    /// The game as it stands now.
    pub fn glimpse(&mut self) -> EmbeddedFrame {
        let mode = self.catch_up();
        let frame = self.console.frame();
        EmbeddedFrame {
            screen: if mode == Mode::Menu { Screen::default() } else { frame.screen },
            ticks: self.ticks,
            score: frame.score,
            high_score: frame.high_score,
            level: frame.level.get(),
            speed: frame.speed,
            paused: mode == Mode::Paused,
            over: !matches!(mode, Mode::Menu | Mode::Playing | Mode::Paused),
        }
    }
}
