//! What the commands that show the console live have in common.

use super::Outcome;
use super::cabinet::Cabinet;
use crate::backends::Prints;
use crate::frontend::Frontend;
use crate::frontend::live::{Deck, Mailbox, Program};
use crate::input::Event;
use crate::messages;
use crate::settings::Settings;
use crate::store::{self, Home, Writer};
use anyhow::Result;
use std::fs::{self, File};
use std::io::IsTerminal;
use std::sync::Arc;

#[derive(clap::Args, Default, PartialEq, Eq)]
pub struct StageOptions {
    /// Show the console in the terminal, not in a window
    #[arg(long)]
    pub terminal: bool,
}

/// An open window or terminal that waits for its program.
pub struct Stage {
    pub settings: Settings,
    pub writer: Writer,
    pub mailbox: Mailbox,
    pub frontend: Frontend,
    home: Home,
}

impl Stage {
    pub fn open(cabinet: &mut Cabinet, options: &StageOptions) -> Result<Self> {
        let (home, mailbox) = (cabinet.home.clone(), Mailbox::open()?);
        let (settings, mistakes) = store::settings::read(&home);
        mistakes.iter().for_each(messages::warn);
        let frontend = Frontend::open(options.terminal, &settings)?;
        // Whoever starts it from a desktop's menu sees no standard error.
        let mistakes = [&mistakes[..], &cabinet.shelf.mistakes].concat();
        if let [first, others @ ..] = &mistakes[..] {
            let more =
                if others.is_empty() { "".into() } else { format!(" (and {} more)", others.len()) };
            let _ = mailbox.sender().send(Event::Notice(format!("{first}{more}")));
        }
        if frontend.is_terminal() && std::io::stderr().is_terminal() {
            let log = fs::create_dir_all(&home.cache).and_then(|()| File::create(home.prints()));
            cabinet.loader.prints = log.map_or(Prints::Nowhere, |log| Prints::File(Arc::new(log)));
        }
        let writer = Writer::start(home.data.clone(), mailbox.warner());
        Ok(Self { settings, writer, mailbox, frontend, home })
    }

    pub fn run(self, program: impl Program + 'static) -> Result<Outcome> {
        let deck = Deck::new(program, self.settings, self.home, self.writer, self.mailbox);
        Ok(self.frontend.run(deck)?.into())
    }
}
