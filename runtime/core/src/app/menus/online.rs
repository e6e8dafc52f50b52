//! The menus of a console that is online.

use super::content::{Command, Content, TapeUse};
use super::context::{Context, Lobby};
use super::id::MenuId;
use crate::app::config::Screen;
use crate::display::MenuStyle;

pub(super) fn lobby(cx: &Context) -> Content {
    let mut content = Content::new(MenuStyle::List, "Play online");
    let Some(lobby) = &cx.lobby else { return content };
    content.menu.text = lobby.text.clone();
    content.menu.invitation = lobby.invitation.clone();
    if lobby.invitation.is_some() && matches!(cx.screen, Screen::Page { .. }) {
        content.button("Copy link", Command::CopyLink);
    }
    if lobby.is_host {
        let title = cx.console.label().map(|info| info.title.clone());
        content.button("Change game", Command::ChangeGame).value = title.unwrap_or_default();
    } else {
        content.link("Controls", MenuId::Controls);
    }
    content.button("Leave", Command::LeaveOnline);
    content
}

/// The last rows of a menu over a game.
pub(super) fn add_ways_out(content: &mut Content, lobby: &Lobby) {
    if lobby.is_host {
        content.button("Change game", Command::QuitToMenu);
    }
    content.button("Leave", Command::LeaveOnline);
}

/// The rows of the menu at a game's end.
pub(super) fn add_rematch(content: &mut Content, lobby: &Lobby) {
    if lobby.wants_again {
        content.menu.text = "Waiting for your friend…".into();
    } else if lobby.friend_wants_again {
        content.menu.text = "Your friend wants a rematch.".into();
    }
    content.button("Rematch", Command::NewGame);
    content.button("Watch replay", Command::UseGame(TapeUse::Watch));
    content.button("Save a GIF", Command::UseGame(TapeUse::SaveGif));
    add_ways_out(content, lobby);
}

pub(super) fn message(text: &str) -> Content {
    let mut content = Content::new(MenuStyle::List, "Play online");
    content.menu.text = text.into();
    content.button("OK", Command::Back);
    content
}
