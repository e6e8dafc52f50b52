//! Choosing between the window and the terminal.

use super::event_loop::Parts;
use super::{terminal, window};
use crate::messages;
use crate::store::Home;
use anyhow::{Result, bail};
use brick_core::display::{Appearance, View};
use brick_core::settings::Settings;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Window,
    Fullscreen,
    Terminal,
}

pub enum Frontend {
    Window(Box<window::Window>),
    /// With what it shows until the app has a view.
    Terminal(Box<View>),
}

impl Frontend {
    /// The window; or the terminal, if that is asked for or there is no display.
    pub fn open(wanted: Wanted, home: &Home, settings: &Settings) -> Result<Self> {
        const HEADLESS: &str = "to run a tape with no screen, use `brickconsole headless`";
        let appearance = Appearance::of(settings);
        let blank = View { muted: settings.muted, appearance, ..View::default() };
        let open = || window::Window::open(home, blank.clone(), wanted == Wanted::Fullscreen);
        let window = (wanted != Wanted::Terminal).then(open);
        match (window, terminal::is_there()) {
            (Some(Ok(window)), _) => Ok(Self::Window(Box::new(window))),
            (Some(Err(why)), true) => {
                messages::warn(format!("no window ({why}); using the terminal"));
                Ok(Self::Terminal(Box::new(blank)))
            }
            (None, true) => Ok(Self::Terminal(Box::new(blank))),
            (Some(Err(why)), false) => {
                bail!("there is no display ({why}) and no terminal; {HEADLESS}")
            }
            (None, false) => bail!("standard input and output are not a terminal; {HEADLESS}"),
        }
    }

    /// Whether the picture is where prints would go.
    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Terminal(_))
    }

    /// Runs until the player quits. False if the recording is not whole.
    pub fn run(self, parts: Parts) -> Result<bool> {
        match self {
            Self::Window(window) => window.run(parts),
            Self::Terminal(blank) => terminal::run(parts, *blank),
        }
    }
}
