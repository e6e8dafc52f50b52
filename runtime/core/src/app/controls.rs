//! From a key, a click or a pad's button to a control, and on to whatever is on the screen.

use super::App;
use super::menus::MenuId;
use super::prompts::Device;
use crate::display::View;
use crate::effect::Effect;
use crate::frame::Mode;
use crate::input::pad::{self, PadAction, PadSetup};
use crate::input::{Control, Key, Pointer, Source, Target};
use crate::settings::Settings;

impl App {
    pub(super) fn key_down(&mut self, key: Key) {
        let is_auto_repeat = !self.held.press_key(key);
        self.bindings.device = Device::Keyboard;
        let mut control = self.bindings.control(key);
        if key.name() == "enter" && self.holds_free_alt() {
            control = Some(Control::Fullscreen);
        }
        match (self.rebinding(), control, &mut self.dev) {
            (None, None, Some(dev)) => dev.key(key, &mut self.console),
            _ if is_auto_repeat => {}
            (Some(rebound), ..) => self.rebind_key(rebound, key),
            (None, Some(control), _) => self.press(Source::Key(key), control),
            (None, None, None) => {}
        }
    }

    pub(super) fn key_up(&mut self, key: Key) {
        self.release(|source| source == Source::Key(key));
    }

    /// Whether the Alt key is down, and bound to nothing.
    fn holds_free_alt(&self) -> bool {
        self.held.keys().any(|key| key.name() == "alt" && self.bindings.control(key).is_none())
    }

    fn rebind_key(&mut self, control: Control, key: Key) {
        let choice = self.menus.controls;
        let cancels = key.name() == "escape" && control != Control::TERMINATE;
        if cancels || choice.for_pad && self.pads.any() {
            self.menus.close();
        } else {
            self.finish_rebinding(choice.with_key(&self.menu_context(), control, key));
        }
    }

    pub(super) fn hover(&mut self, target: Target) {
        match target {
            _ if self.replay.is_some() => {}
            _ if self.menus.top().is_some() => self.hover_in_menu(target),
            Target::Cell(at) => _ = self.point(at),
            _ => {}
        }
    }

    pub(super) fn pointer_down(&mut self, pointer: Pointer, target: Target) {
        let is_finger = matches!(pointer, Pointer::Finger(_));
        self.bindings.device = if is_finger { Device::Touch } else { Device::Keyboard };
        match target {
            Target::Shell(control) => self.press(Source::Pointer(pointer), control),
            _ if self.replay.is_some() || self.pads.setup.is_some() => {}
            _ if self.menus.top().is_some() => self.click_in_menu(target),
            Target::Cell(at) => self.click_cell(pointer, at),
            _ => {}
        }
    }

    pub(super) fn pointer_up(&mut self, pointer: Pointer) {
        self.release(|source| source == Source::Pointer(pointer));
    }

    /// Takes what works the same on every screen. Returns whether the control was such.
    fn press_system_control(&mut self, control: Control) -> bool {
        match control {
            Control::Quit => self.effects.push(Effect::Quit),
            Control::Fullscreen => self.effects.push(Effect::ToggleFullscreen),
            Control::Mute => {
                self.change_settings(Settings {
                    muted: !self.settings.muted,
                    ..self.settings.clone()
                });
            }
            Control::Screenshot => {
                self.update();
                let view = View { dark: false, notice: None, ..self.view.clone() };
                self.effects.push(Effect::Screenshot(Box::new(view)));
            }
            _ if self.pads.setup.is_some() => self.pad_actions.extend(self.pads.cancel_setup()),
            Control::PadSetup => self.set_up_pad(),
            _ => return false,
        }
        true
    }

    pub(super) fn press(&mut self, source: Source, control: Control) {
        if !self.held.press(source, control) || self.press_system_control(control) {
            return;
        }
        self.spiral = None;
        self.held_arrow = None;
        if let Some(replay) = &mut self.replay {
            if replay.is_way_back(control) {
                self.replay = None;
            } else {
                replay.press(control);
            }
        } else if control == Control::Help {
            self.toggle_help();
        } else if self.menus.top().is_some() {
            self.press_in_menu(control, source);
        } else {
            self.press_in_console(control, source);
        }
    }

    pub(super) fn release(&mut self, which: impl Fn(Source) -> bool) {
        for control in self.held.release(&which) {
            self.held_arrow.take_if(|held| held.arrow == control);
            self.release_in_console(control);
        }
    }

    fn toggle_help(&mut self) {
        if matches!(self.menus.top(), Some(MenuId::Help { .. } | MenuId::Rebinding { .. })) {
            self.menus.close();
        } else {
            self.pause();
            self.follow_mode();
            self.show_game_over();
            self.menus.open(MenuId::Help { page: 0, by_button: true });
        }
    }

    pub(super) fn set_up_pad(&mut self) {
        if self.pads.any() {
            self.release(|source| !matches!(source, Source::Key(_)));
            self.pause();
            self.pads.setup = Some(PadSetup::new(self.now));
        } else {
            self.notify("No gamepad is connected.".into());
        }
    }

    pub(super) fn pad_change(&mut self, id: pad::Id, change: pad::Change) {
        self.pads.is_capturing = self.rebinding().is_some() && self.menus.controls.for_pad;
        let layout_of = |model: &pad::Model| self.bindings.pad_layout(model, &self.settings);
        let actions = self.pads.change(id, change, &layout_of, self.now);
        self.pad_actions.extend(actions);
    }

    pub(super) fn follow_pad(&mut self, action: PadAction) {
        match action {
            PadAction::Press { pad, part, control } => {
                self.bindings.device = Device::Pad;
                self.press(Source::Pad(pad, part), self.pad_meaning(control));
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
            PadAction::NewLayout { model, layout } => {
                let mut settings = self.settings.clone();
                settings.pads.insert(model, layout);
                self.change_settings(settings);
            }
            PadAction::Captured { model, signal } => {
                let Some(control) = self.rebinding() else { return };
                let cx = self.menu_context();
                self.finish_rebinding(self.menus.controls.with_part(&cx, control, &model, signal));
            }
            PadAction::Notice(notice) => self.notify(notice),
        }
    }

    /// A pad has no Pause. Start pauses and resumes a game, and Select resumes a saved one.
    fn pad_meaning(&self, control: Control) -> Control {
        let is_home =
            self.mode == Mode::Menu && self.menus.top().is_none() && self.replay.is_none();
        let has_saves = self.console.storage.has_saves(&self.console.entry().id, false);
        match control {
            Control::START if matches!(self.mode, Mode::Playing | Mode::Paused) => Control::PAUSE,
            Control::TERMINATE if is_home && has_saves => Control::PAUSE,
            _ => control,
        }
    }
}
