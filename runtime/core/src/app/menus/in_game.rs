//! The menus that come over a game: in a pause, and at its end.

use super::content::{Command, Content, TapeUse};
use super::context::Context;
use super::game::score_name;
use super::id::MenuId;
use super::online;
use crate::app::config::Screen;
use crate::app::replay::clock_text;
use crate::console::Game;
use crate::display::MenuStyle;
use crate::frame::{Frame, Mode, Opponent, TwoPlayers, score_text};
use crate::storage::Scores;
use brick_sdk::Rank;

pub(super) fn pause(cx: &Context) -> Content {
    let mut content = Content::new(MenuStyle::Popup, "Paused");
    content.button("Resume", Command::Resume);
    if cx.lobby.is_none() {
        let label = if cx.asks_to_restart { "Really restart?" } else { "Restart" };
        content.button(label, Command::Restart);
    }
    content.link("How to play", MenuId::Help { page: 0, by_button: false });
    content.link_to_controls(cx.screen);
    content.link("Settings", MenuId::Settings);
    match &cx.lobby {
        Some(lobby) => online::add_ways_out(&mut content, lobby),
        None => _ = content.button("Quit to menu", Command::QuitToMenu),
    }
    content
}

pub(super) fn quit(cx: &Context) -> Content {
    let mut content = Content::new(MenuStyle::Popup, "Quit?");
    if cx.console.game().is_some_and(|game| game.mode() == Mode::Paused) {
        content.button("Keep playing", Command::Resume);
        content.button("Save and quit", Command::Quit);
    } else {
        content.button("Cancel", Command::Back);
        content.button("Quit", Command::Quit);
    }
    content
}

pub(super) fn game_over(cx: &Context) -> Content {
    let Some(game) = cx.console.game() else { return Content::default() };
    let two = cx.two_players.as_deref();
    let title = match (two.map_or(game.mode(), TwoPlayers::own_mode), two) {
        (_, Some(TwoPlayers { opponent: Opponent::Here, winner: Some(1), .. })) => "Player 1 wins",
        (_, Some(TwoPlayers { opponent: Opponent::Here, winner: Some(_), .. })) => "Player 2 wins",
        (Mode::Won, _) => "You win",
        (Mode::Drawn, _) => "Draw",
        (_, Some(TwoPlayers { winner: Some(_), .. })) => "You lose",
        _ => "Game over",
    };
    let mut content = Content::new(MenuStyle::Popup, title);
    if game.state.holds_record {
        content.menu.text = "New record!".into();
    } else if game.state.practice {
        content.menu.text = "Practice: no record".into();
    }

    let frame = cx.console.frame();
    let is_ranked = frame.rank != Rank::Unranked && game.players() == 1;
    match two {
        Some(two) => {
            for (name, score) in two.names().into_iter().zip([frame.score, two.score]) {
                content.fact(name, score_text(score, frame.rank));
            }
        }
        None if is_ranked => {
            content.fact(score_name(frame.rank), score_text(frame.score, frame.rank));
        }
        None => {}
    }
    if is_ranked {
        add_standing(&mut content, game, cx.console.storage.scores());
    }
    if two.is_none() {
        add_statistics(&mut content, game, &frame);
    }

    if let Some(lobby) = &cx.lobby {
        online::add_rematch(&mut content, lobby);
        return content;
    }
    if cx.console.has_next_level() {
        content.button("Next level", Command::NewGame);
    }
    content.button("Play again", Command::Restart);
    if game.is_repeatable() {
        content.button("Watch replay", Command::UseGame(TapeUse::Watch));
        if cx.screen != Screen::Libretro {
            content.button("Save a GIF", Command::UseGame(TapeUse::SaveGif));
        }
    }
    if is_ranked {
        content.button("Records", Command::OpenRecords);
    }
    content.button("Quit to menu", Command::QuitToMenu);
    content
}

fn add_statistics(content: &mut Content, game: &Game, frame: &Frame) {
    for (name, value) in frame.screen.stats() {
        content.fact(name, value.into());
    }
    if frame.screen.stats().len() == 0 && frame.rank != Rank::Time {
        content.fact("Level", frame.level.to_string());
        content.fact("Time", clock_text(game.time().into()));
    }
}

/// How the game compares with the others in its table.
fn add_standing(content: &mut Content, game: &Game, scores: &Scores) {
    let Some(key) = game.record_key() else { return };
    let own = game.record();
    let mut table = scores.table(&key);
    let place =
        table.iter().position(|held| own.as_ref().is_some_and(|own| own.is_same_game(held)));
    let count = table.len();
    if let Some(place) = place {
        table.remove(place);
    }
    if let Some(best) = table.first() {
        content.fact("Previous best", score_text(best.score, best.rank));
    }
    if let Some(place) = place {
        content.fact("Place", format!("{} of {count}", place + 1));
    }
}
