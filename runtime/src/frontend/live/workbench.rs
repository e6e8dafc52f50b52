//! The console as an author has it: new code is loaded in mid-game, and time can be stepped.

use super::{Player, Program};
use crate::console::{Console, News};
use crate::display::{Overlay, View};
use crate::frame::Mode;
use crate::input::{Bindings, Control, Key};
use brick_sdk::host::tape::Step;
use brick_sdk::host::text;
use brick_sdk::{Button, Point};
use std::sync::mpsc::Receiver;

/// The characters in a line of the status.
const COLUMNS: usize = 41;
const PRINTED_LINES: usize = 8;

/// What happens beside the game.
pub enum Bulletin {
    Building,
    /// The first error. The last good build goes on.
    Broken(String),
    Unchanged,
    /// The console now loads a new build.
    Built,
    /// What the cartridge printed, when the picture is where that would go.
    Printed(String),
}

pub struct Workbench {
    /// Each build begins a new game.
    pub restarts: bool,
    player: Player,
    keys: Bindings,
    bulletins: Receiver<Bulletin>,
    /// Unlike a pause, this hides nothing and lets buttons through.
    frozen: bool,
    /// Whether the last view was of a game in which no time passes.
    still: bool,
    building: bool,
    builds: u32,
    error: Option<String>,
    printed: String,
}

impl Workbench {
    pub fn new(player: Player, keys: Bindings, bulletins: Receiver<Bulletin>) -> Self {
        let (frozen, still, building, error, printed) = Default::default();
        Self {
            restarts: false,
            player,
            keys,
            bulletins,
            frozen,
            still,
            building,
            builds: 1,
            error,
            printed,
        }
    }

    fn console(&mut self) -> &mut Console {
        &mut self.player.session.console
    }

    fn take(&mut self, bulletin: Bulletin) {
        match bulletin {
            Bulletin::Building => self.building = true,
            Bulletin::Broken(error) => (self.building, self.error) = (false, Some(error)),
            Bulletin::Unchanged => (self.building, self.error) = (false, None),
            Bulletin::Built => {
                (self.building, self.error, self.builds) = (false, None, self.builds + 1);
                self.reload();
            }
            Bulletin::Printed(text) => {
                self.printed += &text::clean(&text);
                let lines: Vec<&str> = self.printed.split_inclusive('\n').collect();
                let last = lines[lines.len().saturating_sub(PRINTED_LINES)..].iter();
                self.printed = last.map(|line| shortened(line)).collect();
            }
        }
    }

    fn reload(&mut self) {
        let before = self.mode();
        // With such a cartridge the same input would lead somewhere else.
        let strays = self.console().info().is_ok_and(|info| !info.repeatable);
        if before != Mode::Menu && (self.restarts || strays) {
            let _ = self.console().step(&Step::Tap(Button::Terminate));
            self.console().reload();
            let _ = self.console().step(&Step::Restart);
            return;
        }
        self.console().reload();
        // A game that the new code has brought back to life waits for its author.
        self.frozen |= before != Mode::Playing;
    }

    fn status(&mut self, mode: Mode) -> String {
        let [freeze, afresh] = [Control::PAUSE, Control::Restart].map(|key| self.keys.label(key));
        let builds = self.builds;
        let doing = match self.frozen.then(|| self.console().time()).flatten() {
            _ if self.building => "Building…".into(),
            Some(tick) if mode == Mode::Playing => {
                format!("Build {builds}  tick {tick}  {freeze}: go  F5/F6: step")
            }
            _ if mode == Mode::Playing => {
                format!("Build {builds}  {freeze}: freeze  {afresh}: afresh")
            }
            _ => format!("Build {builds}  {afresh}: afresh"),
        };
        // A fault brings no word of the states that led to it.
        let states =
            if mode == Mode::Fault { "Fault".into() } else { trail(&self.console().trail()) };
        format!("{states}\n{doing}\n{}", self.printed).trim_end().into()
    }
}

fn shortened(line: &str) -> String {
    let start = text::cut(line.trim_end_matches('\n'), COLUMNS);
    if line.ends_with('\n') { format!("{start}\n") } else { start.into() }
}

/// As many of the last states as fit on a line, the current one last.
fn trail(states: &[(u32, String)]) -> String {
    let names: Vec<&str> = states.iter().map(|(_, name)| name.as_str()).collect();
    let mut lines = (0..names.len()).map(|first| names[first..].join(" > "));
    let fitting = lines.find(|line| line.chars().count() <= COLUMNS);
    fitting.unwrap_or_else(|| names.last().copied().unwrap_or_default().into())
}

impl Program for Workbench {
    fn control(&mut self, control: Control, down: bool) {
        let playing = self.mode() == Mode::Playing;
        match (control, down) {
            (Control::PAUSE, true) if playing => self.frozen = !self.frozen,
            (Control::PAUSE, _) => {}
            (Control::START, true) if playing && self.frozen => self.frozen = false,
            (Control::START | Control::Restart, true) => {
                self.frozen = false;
                self.player.control(control, down);
            }
            _ => self.player.control(control, down),
        }
    }

    fn key(&mut self, key: Key) {
        match (key.name(), self.mode()) {
            ("." | "f6", Mode::Playing) => self.player.wait(1),
            ("," | "f5", mode) if mode != Mode::Menu => _ = self.console().step(&Step::Rewind(1)),
            _ => return,
        }
        self.frozen = true;
    }

    fn point(&mut self, at: Point) -> bool {
        self.player.point(at)
    }

    fn pause(&mut self) {
        self.frozen = true;
    }

    fn wait(&mut self, ticks: u32) {
        if !self.frozen || self.player.is_rewinding() || self.mode() != Mode::Playing {
            self.player.wait(ticks);
        }
    }

    fn mode(&mut self) -> Mode {
        self.player.mode()
    }

    fn view(&mut self) -> View {
        while let Ok(bulletin) = self.bulletins.try_recv() {
            self.take(bulletin);
        }
        let mut view = self.player.view();
        let mode = view.frame.mode;
        self.still = self.frozen && mode == Mode::Playing && !self.player.is_rewinding();
        if self.still {
            view.frame.mode = Mode::Paused;
        }
        View { status: self.status(mode), notice: self.error.clone(), ..view }
    }

    fn due(&self) -> Option<u32> {
        self.player.due().filter(|_| !self.still)
    }

    fn help(&mut self) -> Overlay {
        let mut overlay = self.player.help();
        let rows = [("Tick back", "F5, comma"), ("Tick on", "F6, full stop")];
        overlay.table.extend(rows.map(|(does, keys)| (does.into(), keys.into())));
        overlay
    }

    fn take_news(&mut self) -> Vec<News> {
        self.player.take_news()
    }

    fn close(&mut self) -> bool {
        self.player.close()
    }
}
