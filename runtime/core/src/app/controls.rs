//! From a key, a click or a pad's button to a control, and on to whatever is on the screen.

use super::App;
use super::menus::MenuId;
use super::phase::Phase;
use super::prompts::Device;
use crate::display::View;
use crate::effect::Effect;
use crate::frame::Mode;
use crate::input::pad::{self, PadAction, PadSetup};
use crate::input::{Control, Key, Pointer, Source, Target};
use crate::settings::Settings;
use brick_sdk::SECOND;

/// The player of a device that has not joined a game for two.
pub(super) const NOBODY: u32 = 0;

impl App {
    pub(super) fn key_down(&mut self, key: Key) {
        let is_auto_repeat = !self.held.press_key(key);
        self.bindings.use_device(Device::Keyboard);
        // With no window manager, keys can come to a window that has no focus.
        self.is_in_background = false;
        let control = match self.free_modifier().filter(|_| !key.is_modifier()) {
            Some("alt") if key.name() == "enter" => Some(Control::Fullscreen),
            Some(_) => return,
            None if self.is_keyboard_split() => self.split_control(key),
            None => self.bindings.control(key),
        };
        if !is_auto_repeat && self.take_seat(Source::Key(key), control) {
            return;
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

    /// A modifier that is down and bound to nothing, and so makes a key the desktop's.
    fn free_modifier(&self) -> Option<&'static str> {
        let mut modifiers = self.held.keys().filter(|key| key.is_modifier());
        modifiers.find(|&key| self.bindings.control(key).is_none()).map(Key::name)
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
        self.bindings.use_device(if is_finger { Device::Touch } else { Device::Keyboard });
        self.is_in_background = false;
        match target {
            Target::Cell(at) if pointer == Pointer::Middle => self.open_around(at),
            _ if pointer == Pointer::Middle => {}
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
    fn press_system_control(&mut self, source: Source, control: Control) -> bool {
        match control {
            Control::Quit => self.quit(source),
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

    /// On some layouts Q is where others have A, so in a game only a function key quits at
    /// once, and any other asks. That key answers only after a moment with no press of it, as a
    /// player who takes it for Left presses on.
    fn quit(&mut self, source: Source) {
        let may_be_slip = matches!(source, Source::Key(key) if !key.is_function_key());
        let is_in_game = self.mode != Mode::Menu && self.dev.is_none() && self.replay.is_none();
        let is_answer = self.menus.asks_to_quit(self.now);
        if is_answer || !(may_be_slip && is_in_game) {
            return self.effects.push(Effect::Quit);
        }
        self.pause();
        self.follow_mode();
        self.show_game_over();
        if !matches!(self.menus.top(), Some(MenuId::Quit { .. })) {
            self.menus.open(MenuId::Quit { ready_at: 0 });
        }
        self.menus.put_off_quitting(self.now);
    }

    pub(super) fn press(&mut self, source: Source, control: Control) {
        let player = self.player_of(source);
        if self.take_seat(source, Some(control))
            || !self.held.press(source, player.unwrap_or(NOBODY), control)
            || self.press_system_control(source, control)
        {
            return;
        }
        self.skip_spiral();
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

    pub(super) fn skip_spiral(&mut self) {
        if let Phase::Spiral(_) = self.phase {
            self.phase = Phase::Running;
        }
    }

    pub(super) fn release(&mut self, which: impl Fn(Source) -> bool) {
        for (player, control) in self.held.release(&which) {
            self.held_arrow.take_if(|held| held.arrow == control);
            self.release_in_console(player, control);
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

    /// Unlike a keyboard, a pad reaches every program that listens to it.
    fn ignores_pads(&self) -> bool {
        self.is_in_background && !self.settings.background_gamepad
    }

    pub(super) fn pad_change(&mut self, id: pad::Id, change: pad::Change) {
        if let pad::Change::Connected(model) = &change {
            if !model.parts.is_empty() {
                self.bindings.expect(Device::Pad);
            }
            self.reseat_pad(id, model);
        }
        self.pads.is_capturing = self.rebinding().is_some() && self.menus.controls.for_pad;
        self.pads.is_ignored = self.ignores_pads();
        let layout_of = |model: &pad::Model| self.bindings.pad_layout(model, &self.settings);
        let actions = self.pads.change(id, change, &layout_of, self.now);
        self.pad_actions.extend(actions);
    }

    /// Connects a pad that is part of the machine, of which the player needs no notice.
    pub fn add_built_in_pad(&mut self, id: pad::Id, model: pad::Model) {
        self.pad_change(id, pad::Change::Connected(model));
        self.pad_actions.retain(|action| !matches!(action, PadAction::Notice(_)));
    }

    pub(super) fn follow_pad(&mut self, action: PadAction) {
        match action {
            // It was made before the focus went, and has waited to be sure.
            PadAction::Press { .. } if self.ignores_pads() => {}
            PadAction::Press { pad, part, control } => {
                self.bindings.use_device(Device::Pad);
                self.keep_awake();
                self.press(Source::Pad(pad, part), self.pad_meaning(control));
            }
            PadAction::Release { pad, part } => {
                self.release(|source| source == Source::Pad(pad, part))
            }
            PadAction::Unplugged { pad, was_in_use } => {
                self.release(|source| matches!(source, Source::Pad(id, _) if id == pad));
                let player = self.seats.unplug(pad);
                if let Some(player) = player.filter(|_| self.has_two_here()) {
                    self.notify(format!("Player {player} has no gamepad."));
                }
                if player.is_some() || was_in_use && !self.has_two_here() {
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

    fn keep_awake(&mut self) {
        if self.kept_awake_at.is_none_or(|tick| self.now - tick >= u64::from(SECOND / 2)) {
            self.kept_awake_at = Some(self.now);
            self.effects.push(Effect::KeepAwake);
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
