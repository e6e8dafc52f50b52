//! What a key, a click or a pad's button does.

use super::App;
use super::play::{self, PlayTools};
use crate::display::View;
use crate::effect::Effect;
use crate::frame::Mode;
use crate::input::pad::{PadAction, PadSetup};
use crate::input::{Control, Pointer, Source};
use crate::storage::StorageRequest;
use brick_sdk::Point;

impl App {
    pub(super) fn press(&mut self, source: Source, control: Control) {
        if !self.held.press(source, control) {
            return;
        }
        match control {
            Control::Quit => self.effects.push(Effect::Quit),
            Control::Fullscreen => self.effects.push(Effect::ToggleFullscreen),
            Control::Mute => self.toggle_mute(),
            Control::Screenshot => {
                self.update();
                let view = View { dark: false, notice: None, ..self.view.clone() };
                self.effects.push(Effect::Screenshot(Box::new(view)));
            }
            _ if self.pads.setup.is_some() => {
                self.pads.setup = None;
                self.notify("The pad is as it was.".into());
            }
            Control::PadSetup => self.set_up_pad(),
            Control::Help => {
                self.shows_help = !self.shows_help;
                self.pause();
            }
            // A press that closes the help does no more, unless it means "play".
            _ if self.shows_help && control != Control::START => self.shows_help = false,
            _ => {
                self.shows_help = false;
                self.pass_on(control, true);
            }
        }
    }

    pub(super) fn release(&mut self, which: impl Fn(Source) -> bool) {
        for control in self.held.release(which) {
            self.pass_on(control, false);
        }
    }

    /// Gives a control that went down or up to the console, or to the replay.
    fn pass_on(&mut self, control: Control, down: bool) {
        if let Some(replay) = &mut self.replay {
            if down && let Some(tick) = replay.press(control, self.console.tick) {
                self.seek(tick);
            }
            return;
        }
        if let Some(dev) = &mut self.dev
            && dev.intercept(control, down, self.console.sync())
        {
            return;
        }
        if let Some(dev) = &mut self.dev
            && down
            && dev.wants_opening(control, self.console.sync())
        {
            dev.restart(&mut self.console);
            return;
        }
        match &mut self.play {
            Some(play) => play.control(control, down, &mut self.console),
            None => play::pass_to_console(control, down, &mut self.console),
        }
    }

    pub(super) fn click_cell(&mut self, pointer: Pointer, at: Point) {
        // A finger can't hover, so its first tap only moves the cursor.
        let only_points =
            matches!(pointer, Pointer::Finger(_)) && play::cursor(&mut self.console) != Some(at);
        if self.point(at) && !only_points {
            let control = if pointer == Pointer::Right { Control::ALT } else { Control::ACTION };
            self.press(Source::Pointer(pointer), control);
        }
    }

    /// The mouse is over a cell. Returns whether a click there means anything.
    pub(super) fn point(&mut self, at: Point) -> bool {
        self.play.is_some() && play::point(at, &mut self.console)
    }

    /// The player's attention is elsewhere.
    fn pause(&mut self) {
        match (&mut self.replay, &mut self.dev) {
            (Some(replay), _) => replay.stopped = true,
            (_, Some(dev)) => dev.frozen = true,
            _ => self.console.pause(),
        }
    }

    pub(super) fn release_all_and_pause(&mut self) {
        self.release(|_| true);
        self.pause();
    }

    /// Whether an author has stopped time in a game in play.
    pub(super) fn is_frozen(&mut self) -> bool {
        self.dev.as_ref().is_some_and(|dev| dev.frozen)
            && !self.play.as_ref().is_some_and(PlayTools::is_rewinding)
            && self.console.sync() == Mode::Playing
    }

    fn set_up_pad(&mut self) {
        if self.pads.any() {
            self.release_all_and_pause();
            self.pads.setup = Some(PadSetup::default());
        } else {
            self.notify("There is no pad to set up: plug one in.".into());
        }
    }

    pub(super) fn follow_pads(&mut self) {
        // One report of a pad can have several presses. If one asks something of the host, as
        // Resume does, the rest must wait for the answer.
        while !self.console.is_waiting()
            && let Some(action) = self.pad_actions.pop_front()
        {
            match action {
                PadAction::Press { pad, part, control } => {
                    // A pad has no Pause. Start pauses a game, and Select resumes one in the menu.
                    let mode = if self.replay.is_some() { Mode::Playing } else { self.sync() };
                    let control = match (control, mode) {
                        (Control::START, Mode::Playing) | (Control::TERMINATE, Mode::Menu) => {
                            Control::PAUSE
                        }
                        _ => control,
                    };
                    self.press(Source::Pad(pad, part), control);
                }
                PadAction::Release { pad, part } => {
                    self.release(|source| source == Source::Pad(pad, part))
                }
                PadAction::Unplugged { pad, was_in_use } => {
                    self.release(|source| matches!(source, Source::Pad(id, _) if id == pad));
                    if was_in_use {
                        self.pause();
                    }
                }
                PadAction::WantsSetup => self.set_up_pad(),
                PadAction::NewLayout(model) => {
                    self.effects.push(Effect::Store(StorageRequest::PadLayout(model)))
                }
                PadAction::Notice(notice) => self.notify(notice),
            }
        }
    }
}
