//! Menus and views like those that the app makes, for the tests of the displays.

use super::{Appearance, Hint, Menu, MenuStyle, Row, RowKind, View};
use crate::frame::Mode;
use crate::input::Control;
use crate::settings::Settings;
use brick_sdk::{Cell, Screen, Tint};
use std::sync::Arc;

pub(super) const LONG_PATH: &str = "Saved /home/somebody/.local/share/brickconsole/screenshots/\
    minesweeper-2026-12-25T10-20-30.123Z.png, which is a long way to say where a picture is";

fn row(kind: RowKind, label: &str, value: &str, note: &str) -> Row {
    Row { kind, label: label.into(), value: value.into(), note: note.into(), picture: None }
}

fn menu(style: MenuStyle, title: &str, rows: Vec<Row>) -> Menu {
    let selected = rows.iter().position(|row| row.kind != RowKind::Fact);
    Menu { style, title: title.into(), rows, selected, ..Menu::default() }
}

fn buttons(labels: &str) -> Vec<Row> {
    labels.split(", ").map(|label| row(RowKind::Button, label, "", "")).collect()
}

pub(super) fn stack(seed: i32) -> Screen {
    let mut screen = Screen::default();
    for x in 0..10 {
        for y in 20 - (x * seed + 3) % 7..20 {
            screen.set((x, y), Cell::ON.tinted([Tint::Red, Tint::Blue][(x / 2 % 2) as usize]));
        }
    }
    screen.set((seed % 10, 2), Cell::ON);
    screen
}

/// A game in play, with a full panel.
pub(super) fn game() -> View {
    let mut view = View { appearance: Appearance::of(&Settings::default()), ..View::default() };
    view.heading = "TETRIS - Marathon".into();
    view.caption = "Rows 12".into();
    view.frame.mode = Mode::Playing;
    view.frame.score = 123_456;
    view.frame.screen = stack(3);
    for place in 0..5 {
        view.frame.screen.paint_queue(place, [(0, 0), (3, 0)], Cell::ON);
    }
    for name in ["ROWS", "TIME", "PPS", "COMBO"] {
        view.frame.screen.add_stat(name, 12);
    }
    view
}

/// Choosing a game, with six hints.
pub(super) fn home() -> View {
    let hints = [
        (Control::START, "Enter", "Play"),
        (Control::RIGHT, "←→", "Game"),
        (Control::UP, "↑↓", "Level"),
        (Control::ACTION, "Space", "Variant"),
        (Control::AUX, "C", "Options"),
        (Control::ALT, "Z", "Menu"),
    ];
    let hint = |(control, button, does): (_, &str, &str)| Hint {
        control,
        button: button.into(),
        does: does.into(),
    };
    let mut view = View { position: "3 of 16".into(), hints: hints.map(hint).into(), ..game() };
    view.frame.mode = Mode::Menu;
    view.caption = "Clear rows until the top.".into();
    view
}

pub(super) fn with_menu(menu: Menu) -> View {
    let mut view = View { menu: Some(menu), position: String::new(), ..home() };
    view.frame.mode = Mode::Paused;
    view.hints.truncate(3);
    view
}

pub(super) fn paused() -> Menu {
    let rows = buttons("Resume, Restart, How to play, Controls, Settings, Quit to menu");
    menu(MenuStyle::Popup, "PAUSED", rows)
}

fn game_over() -> Menu {
    let facts = ["Score", "Previous best", "Place", "Rows", "Time", "Pieces", "Combo"];
    let mut rows = facts.map(|label| row(RowKind::Fact, label, "123456", "")).to_vec();
    rows.extend(buttons("Play again, Watch, Save a GIF, Records, Quit to menu"));
    menu(MenuStyle::Popup, "GAME OVER", rows)
}

pub(super) fn settings() -> Menu {
    let note = "How long a direction is held before it begins to repeat. Shorter is faster.";
    let choice = |number| row(RowKind::Choice, &format!("Setting {number}"), "Classic", note);
    let mut rows: Vec<Row> = (1..=10).map(choice).collect();
    rows.push(row(RowKind::Choice, "A label that is far too long", "and such a long value", ""));
    rows.extend(buttons("Controls"));
    menu(MenuStyle::List, "SETTINGS", rows)
}

pub(super) fn controls() -> Menu {
    let control = |number| row(RowKind::Button, &format!("Control {number}"), "X, Page down", "");
    menu(MenuStyle::List, "CONTROLS", (1..=23).map(control).collect())
}

fn variants() -> Menu {
    let note = "Clear forty rows as fast as you can. Ranked by time.";
    let variant = |number| row(RowKind::Button, &format!("Sprint {number}"), "1:05.25", note);
    menu(MenuStyle::Described, "VARIANTS", (1..=8).map(variant).collect())
}

pub(super) fn games() -> Menu {
    let tile = |number: i32| {
        let label = ["Minesweeper", "Tetris", "A very long title"][number as usize % 3];
        let picture = Some(Arc::new(stack(number)));
        Row { picture, ..row(RowKind::Button, label, "1:05.25", "2 saved") }
    };
    menu(MenuStyle::Grid, "GAMES", (0..16).map(tile).collect())
}

/// As much text as a menu may have.
pub(super) fn help() -> Menu {
    let line = |number| format!("Line {number:2} has all of its columns.\n");
    let text: String = (1..=super::TEXT_LINES).map(line).collect();
    Menu {
        text: text.trim_end().replace('.', ".."),
        ..menu(MenuStyle::List, "HOW TO PLAY", vec![])
    }
}

pub(super) fn facts() -> Menu {
    let fact = |number| row(RowKind::Fact, &format!("Fact {number}"), "Space", "");
    menu(MenuStyle::List, "HOW TO PLAY", (1..=14).map(fact).collect())
}

pub(super) fn invitation(link: &str) -> Menu {
    let invitation = Some(Arc::new(super::Invitation::new(link.into())));
    Menu { invitation, ..menu(MenuStyle::List, "PLAY ONLINE", buttons("Change game, Leave")) }
}

fn question() -> Menu {
    let text = "You have a saved game from 2026-12-25, with 1200 points.".into();
    Menu { text, ..menu(MenuStyle::Popup, "SAVED GAME", buttons("Resume, New game")) }
}

pub(super) fn menus() -> Vec<Menu> {
    let all = [paused, game_over, question, settings, controls, variants, games, help, facts];
    all.map(|make| make()).into()
}
