//! The list of controls, and binding each one anew.

use super::content::{Command, Content, Dial};
use super::context::Context;
use super::id::MenuId;
use crate::app::prompts::{Prompts, pad_labels};
use crate::console::Console;
use crate::display::MenuStyle;
use crate::input::pad::{Model, Signal};
use crate::input::{Bindings, Control, Key};
use crate::settings::{Preset, Settings};

/// The new settings, with a notice if another control has changed too; or why they are refused.
pub(in crate::app) type Rebound = Result<(Settings, Option<String>), String>;

/// Whose controls the list shows.
#[derive(Clone, Copy, Default)]
pub(in crate::app) struct ControlsChoice {
    /// A pad's, and not the keyboard's.
    pub(in crate::app) for_pad: bool,
    /// The chosen game's alone.
    pub(in crate::app) for_game: bool,
}

impl ControlsChoice {
    /// The names of the game and the variant, unless it is for all games.
    fn game(self, console: &Console) -> Option<(&str, &str)> {
        console.game_names().filter(|_| self.for_game)
    }

    /// With this key for a control.
    pub(in crate::app) fn with_key(self, cx: &Context, control: Control, key: Key) -> Rebound {
        let mut settings = cx.settings.clone();
        let game = self.game(cx.console);
        let mut keys =
            game.map_or(settings.keys.clone(), |(game, variant)| settings.game_keys(game, variant));
        let owner = rebind(&mut keys, control, key, game.is_some())?;
        let notice = owner.map(|owner| moved(owner, &keys.label(owner)));
        if let Some((game, variant)) = game {
            let changes = keys.changes_from(&settings.preset_keys(game, variant));
            settings.games.entry(game.into()).or_default().keys = changes;
        } else {
            settings.keys = keys;
        }
        Ok((settings, notice))
    }

    /// The same for a part of a pad.
    pub(in crate::app) fn with_part(
        self,
        cx: &Context,
        control: Control,
        model: &Model,
        signal: Signal,
    ) -> Rebound {
        let mut settings = cx.settings.clone();
        let game = self.game(cx.console).map(|(game, _)| game);
        let mut layout = settings.pad_layout(model, game);
        let owner = rebind(&mut layout, control, signal, game.is_some())?;
        let notice =
            owner.map(|owner| moved(owner, &Prompts::of_pad(model, &layout).button(owner)));
        if let Some(game) = game {
            let changes = layout.changes_from(&settings.pad_layout(model, None));
            settings.games.entry(game.into()).or_default().pads.insert(model.id.clone(), changes);
        } else {
            settings.pads.insert(model.id.clone(), layout);
        }
        Ok((settings, notice))
    }

    /// The settings with these controls as they were at first.
    pub(in crate::app) fn reset(self, cx: &Context) -> Settings {
        let mut settings = cx.settings.clone();
        let game = self.game(cx.console).map(|(game, _)| game.to_owned());
        match (game, cx.pad.filter(|_| self.for_pad)) {
            (None, None) => settings.keys = Bindings::standard(),
            (None, Some(model)) => _ = settings.pads.remove(&model.id),
            (Some(game), None) => {
                settings.games.entry(game).or_default().keys = Bindings::default()
            }
            (Some(game), Some(model)) => {
                _ = settings.games.entry(game).or_default().pads.remove(&model.id)
            }
        }
        settings
    }
}

/// Returns the control that had the key. One game can't take a key of the console's own controls,
/// as the menus would go on using it.
fn rebind<T: Copy + PartialEq>(
    bindings: &mut Bindings<T>,
    control: Control,
    key: T,
    is_for_game: bool,
) -> Result<Option<Control>, String> {
    let rebound = match bindings.control(key) {
        Some(owner) if is_for_game && !owner.is_for_play() => Err(owner),
        _ => bindings.rebind(control, key),
    };
    rebound.map_err(|owner| format!("That one is needed for {}. Choose another.", name(owner)))
}

fn moved(control: Control, button: &str) -> String {
    format!("{} is now on {button}.", name(control))
}

/// A letter alone would be taken for the key of that name.
fn name(control: Control) -> String {
    match control {
        Control::ACTION | Control::ALT | Control::AUX => format!("Button {}", control.label()),
        _ => control.label(),
    }
}

fn note(control: Control) -> &'static str {
    match control {
        Control::ACTION => "The main button. In menus, it selects.",
        Control::ALT => "The second button. In menus, it goes back.",
        Control::AUX => "The third button.",
        Control::EXTRA => "A fourth button, which few games use.",
        Control::TERMINATE => "Saves the game, and goes to the menu.",
        Control::Rewind => "Hold it to go back in time. That makes a game practice.",
        _ => "",
    }
}

pub(super) fn list(cx: &Context, choice: ControlsChoice) -> Content {
    let mut content = Content::new(MenuStyle::List, "Controls");
    let pad = cx.pad.filter(|_| choice.for_pad);
    let game = choice.game(cx.console);
    if cx.pad.is_some() {
        let (device, note) = pad.map_or(("Keyboard", ""), |model| ("Gamepad", &model.name));
        content.dial("Device", device, note, Dial::Device);
    }
    if let Some(info) = cx.console.label() {
        let scope = if game.is_some() { &info.title } else { "All games" };
        content.dial("For", scope, "A game can have controls of its own.", Dial::Scope);
    }
    if pad.is_none() {
        add_preset(&mut content, cx);
    }

    let layout =
        pad.map(|model| (model, cx.settings.pad_layout(model, game.map(|(game, _)| game))));
    let keys = match game {
        Some((game, variant)) => cx.settings.game_keys(game, variant),
        None => cx.settings.keys.clone(),
    };
    for control in
        Control::ALL.into_iter().filter(|control| game.is_none() || control.is_for_play())
    {
        let labels: Vec<String> = match &layout {
            // A control with no button of its own may have a chord.
            Some((model, layout)) if layout.keys(control).next().is_none() => {
                vec![Prompts::of_pad(model, layout).button(control)]
            }
            Some((model, layout)) => pad_labels(model, layout, control).collect(),
            None => keys.keys(control).map(Key::label).collect(),
        };
        let row = content.button(&name(control), Command::Rebind(control));
        row.value = if labels.concat().is_empty() { "-".into() } else { labels.join(", ") };
        // A game's own controls don't hold in the menus.
        row.note = if game.is_some() { String::new() } else { note(control).into() };
    }

    if pad.is_some() && game.is_none() {
        content.button("Set up all buttons", Command::SetUpPad);
    }
    // A pad that is not known has no defaults, and would be left with nothing.
    if game.is_some() || pad.is_none_or(|model| !model.parts.is_empty()) {
        content.link("Reset to defaults", MenuId::ResetControls);
    }
    content
}

fn add_preset(content: &mut Content, cx: &Context) {
    let Some((game, variant)) = cx.console.game_names() else { return };
    let Some(preset) = Preset::offered(game, variant) else { return };
    let is_chosen = cx.settings.games.get(game).is_some_and(|game| game.preset == Some(preset));
    let note = format!("In {}: {}", preset.variants.join(" and "), preset.about);
    content.dial(preset.label, if is_chosen { "On" } else { "Off" }, &note, Dial::Preset);
}

pub(super) fn rebinding(control: Control, choice: ControlsChoice) -> Content {
    let mut content = Content::new(MenuStyle::List, "Controls");
    let wanted = if choice.for_pad { "a button on the gamepad" } else { "a key" };
    content.menu.text =
        format!("Press {wanted} for {}.\n\nTo cancel, wait five seconds.", name(control));
    content
}

pub(super) fn reset() -> Content {
    let mut content = Content::new(MenuStyle::List, "Reset these controls?");
    content.button("Cancel", Command::Back);
    content.button("Reset", Command::ResetControls);
    content
}
