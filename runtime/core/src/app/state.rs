//! Save states: the whole app as data, from which another goes on exactly as this one would.
//!
//! A host stores these types by the names of their fields, so a new field needs
//! `#[serde(default)]`.

use super::ghost::{Ghost, GhostState};
use super::menus::{OpenMenu, Previews, PreviewsState};
use super::navigation::HeldArrow;
use super::notices::Notices;
use super::phase::Phase;
use super::prompts::Device;
use super::replay::{Replay, ReplayState};
use super::slips::SlipGuard;
use super::{App, Role};
use crate::console::ConsoleState;
use crate::frame::Mode;
use crate::input::pad::Pads;
use crate::input::{HeldControls, Seats};
use crate::settings;
use crate::text::LenientToml;
use serde::{Deserialize, Serialize};

/// Over 500 years. A clock that is further on might overflow.
const LATEST_TICK: u64 = 1 << 40;

/// An app in [`Role::Play`] that is worked by pads alone, and is not online.
#[derive(Serialize, Deserialize)]
pub struct AppState {
    console: ConsoleState,
    replay: Option<ReplayState>,
    ghost: Option<GhostState>,
    /// As `settings.toml`.
    settings: String,
    held: HeldControls,
    seats: Seats,
    pads: Pads,
    slips: SlipGuard,
    mode: Mode,
    game_id: Option<String>,
    menus: Vec<OpenMenu>,
    is_menu_hidden: bool,
    previews: PreviewsState,
    held_arrow: Option<HeldArrow>,
    phase: Phase,
    notices: Notices,
    music: String,
    now: u64,
    saved_at: u64,
}

impl AppState {
    /// Makes it smaller. A saved game is then resumed as the host has it.
    pub fn drop_saved_games(&mut self) {
        self.console.storage.drop_copies();
    }
}

impl App {
    /// Call it after an [`update`](Self::update), once all effects have been carried out. It
    /// changes nothing that the app does later.
    pub fn save_state(&mut self) -> AppState {
        AppState {
            console: self.console.save_state(),
            replay: self.replay.as_mut().map(Replay::save_state),
            ghost: self.ghost.as_mut().map(Ghost::save_state),
            settings: settings::text(&self.settings),
            held: self.held.clone(),
            seats: self.seats.clone(),
            pads: self.pads.clone(),
            slips: self.slips.clone(),
            mode: self.mode,
            game_id: self.game_id.clone(),
            menus: self.menus.stack.clone(),
            is_menu_hidden: self.menus.is_hidden,
            previews: self.menus.previews.save_state(),
            held_arrow: self.held_arrow,
            phase: self.phase,
            notices: self.notices.clone(),
            music: self.music.clone(),
            now: self.now,
            saved_at: self.saved_at,
        }
    }

    /// Another app with the same shelf and screen, in that state. It has no view until it is
    /// updated. The error is why it, or a cartridge, can't go on from there.
    pub fn with_state(&self, state: AppState) -> Result<Self, String> {
        let console = self.console.with_state(state.console)?;
        if state.saved_at > state.now || state.now > LATEST_TICK || console.tick > LATEST_TICK {
            return Err("its clock is wrong; load another".into());
        }
        let replay = state.replay.map(|replay| Replay::from_state(replay, &console)).transpose()?;
        let ghost = state.ghost.map(|ghost| Ghost::from_state(ghost, &console)).transpose()?;
        // Running ahead loads a state at every frame, and parsing these would be most of the work.
        let settings = if state.settings == settings::text(&self.settings) {
            self.settings.clone()
        } else {
            settings::read(&LenientToml::of_text(String::new(), &state.settings)).0
        };
        let mut app = Self {
            replay,
            ghost,
            screen: self.screen,
            held: state.held,
            seats: state.seats,
            pads: state.pads,
            slips: state.slips,
            mode: state.mode,
            game_id: state.game_id,
            held_arrow: state.held_arrow,
            phase: state.phase,
            notices: state.notices,
            opening_tune: None,
            music: state.music,
            now: state.now,
            saved_at: state.saved_at,
            ..Self::around(console, settings, Role::Play)
        };
        app.menus.stack = state.menus;
        app.menus.is_hidden = state.is_menu_hidden;
        app.menus.previews = Previews::from_state(state.previews, &app.console);
        app.bindings.use_device(Device::Pad);
        app.catch_up();
        Ok(app)
    }
}
