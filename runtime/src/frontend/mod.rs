//! The front ends. The window and the terminal show the same [`live`] console; `headless` has no
//! clock.

pub mod embedded;
pub mod headless;
pub mod live;
mod terminal;
mod window;

use crate::messages;
use crate::settings::Settings;
use anyhow::{Result, bail};
use live::Deck;

pub enum Frontend {
    Window(Box<window::Window>),
    Terminal,
}

impl Frontend {
    /// The window; or the terminal, if that is asked for or there is no display.
    pub fn open(wants_terminal: bool, settings: &Settings) -> Result<Self> {
        const HEADLESS: &str = "to run a tape with no screen, use `brickconsole headless`";
        let window = (!wants_terminal).then(|| window::Window::open(settings));
        match (window, terminal::is_there()) {
            (Some(Ok(window)), _) => Ok(Self::Window(Box::new(window))),
            (Some(Err(why)), true) => {
                messages::warn(format!("no window ({why}); using the terminal"));
                Ok(Self::Terminal)
            }
            (None, true) => Ok(Self::Terminal),
            (Some(Err(why)), false) => {
                bail!("there is no display ({why}) and no terminal; {HEADLESS}")
            }
            (None, false) => bail!("standard input and output are not a terminal; {HEADLESS}"),
        }
    }

    /// Whether the picture is where prints would go.
    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Terminal)
    }

    /// Runs until the player quits. False if something that was asked for could not be stored.
    pub fn run(self, deck: Deck) -> Result<bool> {
        match self {
            Self::Window(window) => window.run(deck),
            Self::Terminal => terminal::run(deck),
        }
    }
}
