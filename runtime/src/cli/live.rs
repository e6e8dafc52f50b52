//! What the commands that show the console on a screen have in common.

use super::catalog::Catalog;
use super::game_options::GameOptions;
use super::options::{Outcome, random};
use super::serve;
use crate::backends::{Prints, Rom};
use crate::frontend::event_loop::Parts;
use crate::frontend::{Frontend, Mailbox, Services, Wanted};
use crate::messages;
use crate::store;
use anyhow::{Context, Result};
use brick_core::settings::Settings;
use brick_core::{App, Config, Event, Role, Screen};
use rand::TryRng;
use rand::rngs::SysRng;
use std::fs::{self, File};
use std::io::IsTerminal;
use std::sync::Arc;

#[derive(clap::Args, Clone, Default, PartialEq, Eq)]
pub struct ScreenOptions {
    /// Show the console in the terminal, not in a window
    #[arg(long)]
    pub terminal: bool,
    /// Open the window in full screen
    #[arg(long, conflicts_with = "terminal")]
    pub fullscreen: bool,
}

impl ScreenOptions {
    fn wanted(&self) -> Wanted {
        match self {
            Self { terminal: true, .. } => Wanted::Terminal,
            Self { fullscreen: true, .. } => Wanted::Fullscreen,
            _ => Wanted::Window,
        }
    }
}

/// An open window or terminal that waits for its app.
pub struct LiveSetup {
    pub settings: Settings,
    pub services: Services,
    pub mailbox: Mailbox,
    frontend: Frontend,
}

impl LiveSetup {
    pub fn open(catalog: &mut Catalog, options: &ScreenOptions) -> Result<Self> {
        let home = &catalog.home;
        let (settings, mistakes) = store::settings::read(home);
        mistakes.iter().for_each(messages::warn);
        let mailbox = Mailbox::open()?;
        let frontend = Frontend::open(options.wanted(), home, &settings)?;
        // Whoever starts it from a desktop's menu sees no standard error.
        let mistakes = [&mistakes[..], &catalog.shelf.mistakes].concat();
        if let [first, others @ ..] = &mistakes[..] {
            let more =
                if others.is_empty() { "".into() } else { format!(" (and {} more)", others.len()) };
            let _ = mailbox.sender().send(Event::Notice(format!("{first}{more}")));
        }
        if frontend.is_terminal() && std::io::stderr().is_terminal() {
            let log = fs::create_dir_all(&home.cache).and_then(|()| File::create(home.prints()));
            catalog.loader.prints = log.map_or(Prints::Nowhere, |log| Prints::File(Arc::new(log)));
        }
        let mut services = Services::new(home, &settings, Some(mailbox.sender()));
        services.prints_link = !frontend.is_terminal();
        let menu = catalog.shelf.menu();
        // A guest who finds no page is told so there, and the player here needs no word of it.
        services.network.hosting.page = Arc::new(move || serve::page(menu.clone(), drop).ok());
        Ok(Self { settings, services, mailbox, frontend })
    }

    /// A console for a player, with the home's records and settings.
    pub fn player(
        &mut self,
        catalog: &Catalog,
        chosen: Option<&Rom>,
        game: &GameOptions,
    ) -> Result<App> {
        let mut app = App::new(Config {
            storage: self.services.open_storage(random()),
            settings: self.settings.clone(),
            setup: game.setup(self.settings.repeat()),
            ..catalog.config(Role::Play, chosen)?
        });
        let mut key = [0; 16];
        SysRng.try_fill_bytes(&mut key).context("the system gives no random numbers")?;
        app.allow_online(key);
        Ok(app)
    }

    pub fn run(self, app: App) -> Result<Outcome> {
        let screen = if self.frontend.is_terminal() { Screen::Terminal } else { Screen::Window };
        let parts = Parts { app, services: self.services, mailbox: self.mailbox, screen };
        Ok(self.frontend.run(parts)?.into())
    }
}
