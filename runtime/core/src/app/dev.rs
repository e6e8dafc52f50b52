//! What an author gets beside the game: new code is loaded in mid-game, and time can be stepped.

use super::opening::Opening;
use crate::console::Console;
use crate::event::BuildEvent;
use crate::frame::Mode;
use crate::input::{Bindings, Control, Key};
use brick_sdk::Button;
use brick_sdk::host::{Input, text};

/// The characters in a line of the status.
const COLUMNS: usize = 41;
const PRINTED_LINES: usize = 8;

/// More rows for the help.
pub(super) const KEYS: [(&str, &str); 2] =
    [("Previous tick", "F5, comma"), ("Next tick", "F6, full stop")];

#[derive(Default)]
pub(super) struct DevTools {
    /// Each build begins a new game.
    restarts: bool,
    /// No time passes. Unlike a pause, this hides nothing and lets buttons through.
    pub(super) frozen: bool,
    pub(super) opening: Option<Opening>,
    building: bool,
    rebuilds: u32,
    pub(super) error: Option<String>,
    printed: String,
}

impl DevTools {
    pub(super) fn new(restarts: bool) -> Self {
        Self { restarts, ..Self::default() }
    }

    /// Pause and Start freeze and unfreeze. True if the control is to go no further.
    pub(super) fn intercept(&mut self, control: Control, mode: Mode) -> bool {
        let was_frozen = self.frozen && mode == Mode::Playing;
        match control {
            Control::PAUSE if mode == Mode::Playing => self.frozen = !self.frozen,
            Control::START | Control::Restart => self.frozen = false,
            _ => {}
        }
        control == Control::PAUSE || control == Control::START && was_frozen
    }

    /// Whether the control begins a new game that the opening is to be played in. One that is
    /// chosen in the menu has none.
    pub(super) fn wants_opening(&self, control: Control, mode: Mode) -> bool {
        let has_ended = !matches!(mode, Mode::Menu | Mode::Playing | Mode::Paused);
        self.opening.is_some()
            && (control == Control::Restart || control == Control::START && has_ended)
    }

    pub(super) fn restart(&mut self, console: &mut Console) {
        let Some(opening) = &self.opening else { return console.restart() };
        if let Err(mistake) = opening.play(console) {
            self.error = Some(format!("The tape can't be played: {mistake}"));
            console.restart();
        }
    }

    /// Takes a key that is bound to nothing.
    pub(super) fn key(&mut self, key: Key, console: &mut Console) {
        match (key.name(), console.sync()) {
            ("." | "f6", Mode::Playing) => console.input(Input::Wait(1)),
            ("," | "f5", mode) if mode != Mode::Menu => console.rewind(1),
            _ => return,
        }
        self.frozen = true;
    }

    pub(super) fn follow(&mut self, event: BuildEvent, console: &mut Console) {
        match event {
            BuildEvent::Started => self.building = true,
            BuildEvent::Failed(error) => self.finish_build(Some(error)),
            BuildEvent::Unchanged => self.finish_build(None),
            BuildEvent::Built => {
                self.finish_build(None);
                self.rebuilds += 1;
                self.reload(console);
            }
            BuildEvent::Warned(warning) => self.error = Some(warning),
            BuildEvent::Printed(text) => {
                self.printed += &text::clean(&text);
                let lines: Vec<&str> = self.printed.split_inclusive('\n').collect();
                let last = &lines[lines.len().saturating_sub(PRINTED_LINES)..];
                self.printed = last.iter().map(|line| shortened(line)).collect();
            }
        }
    }

    fn finish_build(&mut self, error: Option<String>) {
        self.building = false;
        self.error = error;
    }

    fn reload(&mut self, console: &mut Console) {
        let before = console.sync();
        // With such a cartridge the same input would lead somewhere else.
        let is_unrepeatable = console.label().is_some_and(|info| !info.repeatable);
        if before != Mode::Menu && (self.restarts || is_unrepeatable) {
            console.tap(Button::Terminate);
            console.reload();
            self.restart(console);
        } else {
            console.reload();
            // A game that the new code has brought back to life waits for its author.
            self.frozen |= before != Mode::Playing;
        }
    }

    pub(super) fn status(&self, mode: Mode, console: &Console, keys: &Bindings<Key>) -> String {
        let [freeze, restart] = [Control::PAUSE, Control::Restart].map(|key| keys.label(key));
        let build = self.rebuilds + 1;
        let doing = match console.game().filter(|_| mode == Mode::Playing) {
            _ if self.building => "Building…".into(),
            Some(game) if self.frozen => {
                format!("Build {build}  tick {}  {freeze}: run  F5/F6: step", game.time())
            }
            Some(_) => format!("Build {build}  {freeze}: freeze  {restart}: restart"),
            None => format!("Build {build}  {restart}: restart"),
        };
        let states = match console.game() {
            // A fault brings no word of the states that led to it.
            _ if mode == Mode::Fault => "Fault".into(),
            Some(game) => trail(&game.trail()),
            None => String::new(),
        };
        format!("{states}\n{doing}\n{}", self.printed).trim_end().into()
    }
}

fn shortened(line: &str) -> String {
    let start = text::cut(line.trim_end_matches('\n'), COLUMNS);
    if line.ends_with('\n') { format!("{start}\n") } else { start.into() }
}

/// As many of the last states as fit on a line, the current one last.
fn trail(names: &[&str]) -> String {
    let mut lines = (0..names.len()).map(|first| names[first..].join(" > "));
    let fitting = lines.find(|line| line.chars().count() <= COLUMNS);
    fitting.unwrap_or_else(|| names.last().copied().unwrap_or_default().into())
}
