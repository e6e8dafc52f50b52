//! The console as a player has it: it rewinds, saves by itself, and explains a pause.

use super::{Program, help, spiral};
use crate::console::News;
use crate::display::{Overlay, View};
use crate::frame::Mode;
use crate::input::{Bindings, Control};
use crate::session::Session;
use brick_sdk::host::Input;
use brick_sdk::host::tape::Step;
use brick_sdk::{Point, SECOND};

/// The most play that a kill or a power cut can cost.
const AUTOSAVE: u32 = 2 * SECOND;
/// What the shortest press of Rewind takes back.
const FIRST_REWIND: u32 = SECOND / 4;

pub struct Player {
    pub session: Session,
    keys: Bindings,
    /// How far the spiral has got, while it shows.
    spiral: Option<u32>,
    /// The ticks that Rewind has been down.
    rewinding: Option<u32>,
    /// Whether the overlay of this pause has been put away, to see the field.
    peeking: bool,
    since_saved: u32,
    /// The last fault in full, with its tape.
    fault: String,
    news: Vec<News>,
}

impl Player {
    pub fn new(mut session: Session, keys: Bindings) -> Self {
        let spiral = (session.console.mode() == Mode::Menu).then_some(0);
        let (fault, news) = Default::default();
        Self { session, keys, spiral, rewinding: None, peeking: false, since_saved: 0, fault, news }
    }

    pub(super) fn is_rewinding(&self) -> bool {
        self.rewinding.is_some()
    }

    fn step(&mut self, step: Step) {
        // Only the steps that choose a game can fail.
        let _ = self.session.console.step(&step);
    }

    fn overlay(&mut self, variant: u32, whole: bool) -> Overlay {
        help::game(self.session.console.info().ok().as_deref(), variant, &self.keys, whole)
    }
}

impl Program for Player {
    fn control(&mut self, control: Control, down: bool) {
        self.spiral = None;
        let is_arrow = matches!(control, Control::Button(button) if button.direction().is_some());
        self.peeking |= down && is_arrow && self.session.console.is_paused();
        match (control, down) {
            (Control::Button(button), true) => self.step(Step::Input(Input::Press(button))),
            (Control::Button(button), false) => self.step(Step::Input(Input::Release(button))),
            (Control::Restart, true) => self.step(Step::Restart),
            (Control::Rewind, true) if self.mode() != Mode::Menu => {
                self.step(Step::Rewind(FIRST_REWIND));
                self.rewinding = self.session.console.frame().practice.then_some(0);
            }
            (Control::Rewind, false) => self.rewinding = None,
            _ => {}
        }
    }

    fn point(&mut self, at: Point) -> bool {
        let console = &mut self.session.console;
        let frame = console.frame();
        let Some(cursor) = frame.screen.cursor().filter(|_| frame.mode == Mode::Playing) else {
            return false;
        };
        if cursor != at {
            console.input(Input::PointAt(at));
        }
        // Beside the board the cursor stays behind, and a click must not act on it there.
        console.frame().screen.cursor().is_some_and(|cursor| cursor.y == at.y)
    }

    fn pause(&mut self) {
        self.session.console.pause();
    }

    fn wait(&mut self, ticks: u32) {
        self.since_saved = self.since_saved.saturating_add(ticks);
        if let Some(tick) = self.spiral {
            self.spiral = Some(tick + ticks).filter(|&tick| tick < spiral::TICKS);
        } else if let Some(held) = self.rewinding {
            // It gathers speed, so that the start of a long game is within reach.
            let speed = 2 + (held / SECOND).min(30).pow(2);
            self.rewinding = Some(held.saturating_add(ticks));
            self.step(Step::Rewind(ticks * speed));
        } else {
            self.step(Step::Input(Input::Wait(ticks)));
        }
    }

    fn mode(&mut self) -> Mode {
        self.session.console.mode()
    }

    fn view(&mut self) -> View {
        let mut view = View { frame: self.session.console.frame(), ..View::default() };
        if self.since_saved >= AUTOSAVE {
            self.session.save();
            self.since_saved = 0;
        }
        for news in self.session.console.take_news() {
            if let News::Fault(fault) = &news {
                self.fault.clone_from(fault);
            }
            self.news.push(news);
        }
        let frame = &mut view.frame;
        self.peeking &= frame.mode == Mode::Paused;
        match (frame.mode, self.spiral) {
            (Mode::Menu, Some(tick)) => spiral::draw(tick, &mut frame.screen),
            (Mode::Fault, _) if !self.fault.is_empty() => frame.screen.set_caption(&self.fault),
            (Mode::Paused, _) if self.rewinding.is_none() && !self.peeking => {
                view.overlay = Some(self.overlay(frame.variant, false));
            }
            (Mode::Won | Mode::Lost | Mode::Drawn, _) => {
                let is_record = self.session.console.holds_record();
                let caption = help::game_over(frame.screen.caption(), is_record, &self.keys);
                frame.screen.set_caption(caption);
            }
            _ => {}
        }
        view
    }

    fn due(&self) -> Option<u32> {
        let saving = self.session.is_unsaved().then(|| AUTOSAVE.saturating_sub(self.since_saved));
        let moving = self.spiral.map(|_| 1).or(self.rewinding.map(|_| 2));
        [saving, moving.or(self.session.console.due())].into_iter().flatten().min()
    }

    fn help(&mut self) -> Overlay {
        let variant = self.session.console.frame().variant;
        self.overlay(variant, true)
    }

    fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    fn close(&mut self) -> bool {
        self.session.close();
        !self.session.recording_failed
    }
}
