//! All that a menu is built from.

use crate::app::config::Screen;
use crate::app::prompts::Prompts;
use crate::console::Console;
use crate::display::Invitation;
use crate::frame::TwoPlayers;
use crate::input::pad::Model;
use crate::settings::Settings;
use std::sync::Arc;

pub(in crate::app) struct Context<'a> {
    pub(in crate::app) console: &'a Console,
    /// Of the frame on show.
    pub(in crate::app) two_players: Option<Box<TwoPlayers>>,
    /// While the console is online.
    pub(in crate::app) lobby: Option<Lobby>,
    pub(in crate::app) can_go_online: bool,
    pub(in crate::app) settings: &'a Settings,
    pub(in crate::app) screen: Screen,
    pub(in crate::app) pad: Option<&'a Model>,
    /// The buttons in the chosen game.
    pub(in crate::app) game_prompts: &'a Prompts,
    pub(in crate::app) is_dev: bool,
    /// Restart has been chosen once.
    pub(in crate::app) asks_to_restart: bool,
}

/// How things stand online.
pub(in crate::app) struct Lobby {
    /// What is happening, between games.
    pub(in crate::app) text: String,
    pub(in crate::app) is_host: bool,
    pub(in crate::app) has_friend: bool,
    /// While there is room for a guest.
    pub(in crate::app) invitation: Option<Arc<Invitation>>,
    pub(in crate::app) wants_again: bool,
    pub(in crate::app) friend_wants_again: bool,
}
