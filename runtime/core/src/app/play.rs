//! What a player gets beyond the console proper: the opening spiral, the menu's options, holding
//! Rewind, and hints.

use super::menu::{self, OptionPicker};
use super::{help, spiral};
use crate::console::Console;
use crate::display::View;
use crate::frame::Mode;
use crate::input::{Bindings, Control};
use brick_sdk::host::Input;
use brick_sdk::{Button, Point, SECOND};

/// What the shortest press of Rewind takes back.
const FIRST_REWIND: u32 = SECOND / 4;

pub(super) struct PlayTools {
    /// How far the spiral has got, while it shows.
    spiral: Option<u32>,
    /// The ticks that Rewind has been down.
    rewinding: Option<u32>,
    /// Whether the help of this pause has been put away, to see the field.
    peeking: bool,
    options: OptionPicker,
    /// The last fault in full, with where its tape is.
    pub(super) fault: Option<String>,
}

impl PlayTools {
    pub(super) fn new() -> Self {
        Self {
            spiral: Some(0),
            rewinding: None,
            peeking: false,
            options: OptionPicker::default(),
            fault: None,
        }
    }

    pub(super) fn is_rewinding(&self) -> bool {
        self.rewinding.is_some()
    }

    /// Gives the console a control that went down or up.
    pub(super) fn control(&mut self, control: Control, down: bool, console: &mut Console) {
        self.spiral = None;
        let is_arrow = matches!(control, Control::Button(button) if button.direction().is_some());
        self.peeking |= down && is_arrow && console.game().is_some_and(|game| game.state.paused);
        let in_menu = console.game().is_none();
        match (control, down) {
            (Control::Button(button @ (Button::Left | Button::Right)), true) if in_menu => {
                menu::change_cartridge(button, console);
            }
            (Control::Button(button @ (Button::Alt | Button::Aux)), true) if in_menu => {
                self.options.press(button, console);
            }
            (Control::Rewind, true) if !in_menu => {
                console.rewind(FIRST_REWIND);
                self.rewinding = console.game().filter(|game| game.state.practice).map(|_| 0);
            }
            (Control::Rewind, _) => self.rewinding = None,
            _ => pass_to_console(control, down, console),
        }
    }

    /// Time goes to the spiral, or to rewinding, or else to the console.
    pub(super) fn advance(&mut self, ticks: u32, console: &mut Console) {
        if let Some(tick) = self.spiral {
            self.spiral = Some(tick + ticks).filter(|&tick| tick < spiral::TICKS);
        } else if let Some(held) = self.rewinding {
            // It gathers speed, so that the start of a long game is within reach.
            let speed = 2 + (held / SECOND).min(30).pow(2);
            self.rewinding = Some(held.saturating_add(ticks));
            console.rewind(ticks * speed);
        } else {
            console.input(Input::Wait(ticks));
        }
    }

    /// Adds its part to a view of the console. Returns the ticks until that may change.
    pub(super) fn update(
        &mut self,
        view: &mut View,
        console: &Console,
        keys: &Bindings,
    ) -> Option<u32> {
        let frame = &mut view.frame;
        self.peeking &= frame.mode == Mode::Paused;
        self.spiral.take_if(|_| frame.mode != Mode::Menu);
        if let Some(tick) = self.spiral {
            spiral::draw(tick, &mut frame.screen);
            return Some(1);
        }
        match (frame.mode, &self.fault) {
            (Mode::Menu, _) => self.options.add_to(&mut frame.screen, console, keys),
            (Mode::Fault, Some(fault)) => frame.screen.set_caption(fault),
            (Mode::Paused, _) if !self.is_rewinding() && !self.peeking => {
                view.menu = Some(help::game(console.label(), frame.variant, keys, false).menu());
            }
            (Mode::Won | Mode::Lost | Mode::Drawn, _) => {
                let is_record = console.game().is_some_and(|game| game.state.holds_record);
                let advice = help::next_keys(console.has_next_level(), keys);
                frame.screen.set_caption(help::game_over(
                    frame.screen.caption(),
                    is_record,
                    &advice,
                ));
            }
            _ => {}
        }
        if self.is_rewinding() { Some(2) } else { console.due() }
    }
}

/// Of the controls, the console proper knows the buttons and Restart.
pub(super) fn pass_to_console(control: Control, down: bool, console: &mut Console) {
    match control {
        Control::Button(button) if down => console.input(Input::Press(button)),
        Control::Button(button) => console.input(Input::Release(button)),
        Control::Restart if down => console.restart(),
        _ => {}
    }
}

pub(super) fn cursor(console: &mut Console) -> Option<Point> {
    console.sync();
    console.frame().screen.cursor()
}

/// Puts the game's cursor under the mouse. Returns whether a click there means anything.
pub(super) fn point(at: Point, console: &mut Console) -> bool {
    let Some(before) = cursor(console).filter(|_| console.sync() == Mode::Playing) else {
        return false;
    };
    if before != at {
        console.input(Input::PointAt(at));
    }
    // Beside the board the cursor stays behind, and a click must not act on it there.
    cursor(console).is_some_and(|after| after.y == at.y)
}
