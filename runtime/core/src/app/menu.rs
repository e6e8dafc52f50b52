//! What a player gets in the menu beyond the console proper: the featured variant, and a way to
//! choose options. Each choice becomes a step, so a tape needs none of this.

use crate::console::Console;
use crate::input::{Bindings, Control};
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Info, Input, OptionInfo};
use brick_sdk::{Button, Screen};

/// The lines of a caption that every display shows.
const CAPTION_LINES: usize = 4;

#[derive(Default)]
pub(super) struct OptionPicker {
    /// How often the player has asked for the next option.
    turns: usize,
}

/// The option that the menu shows.
struct Shown<'a> {
    option: &'a OptionInfo,
    /// The place of its current choice.
    choice: usize,
    has_others: bool,
}

impl OptionPicker {
    /// Alt goes to the next option, and Aux to its next choice.
    pub(super) fn press(&mut self, button: Button, console: &mut Console) {
        let Ok(info) = console.load_label() else { return };
        let Some(Shown { option, choice, .. }) = self.shown(&info, console) else { return };
        if button == Button::Alt {
            self.turns += 1;
        } else {
            let choice = option.choices[(choice + 1) % option.choices.len()].clone();
            console.choose_offered(&Step::Option { name: option.name.clone(), choice });
        }
    }

    fn shown<'a>(&self, info: &'a Info, console: &Console) -> Option<Shown<'a>> {
        let setup = console.setup();
        let options: Vec<&OptionInfo> = info.options_of(setup.variant).collect();
        let option = options[self.turns.checked_rem(options.len())?];
        let chosen = setup.options.get(&option.name);
        let choice = option.choices.iter().position(|choice| Some(choice) == chosen).unwrap_or(0);
        Some(Shown { option, choice, has_others: options.len() > 1 })
    }

    /// Adds a line for the option to the menu's caption, if the variant has any.
    pub(super) fn add_to(&self, screen: &mut Screen, console: &Console, keys: &Bindings) {
        let Some(shown) = console.label().and_then(|info| self.shown(info, console)) else {
            return;
        };
        let [change, next] = [Control::AUX, Control::ALT].map(|control| keys.label(control));
        let choice = &shown.option.choices[shown.choice];
        let mut line = format!("{change}: {} = {choice}", shown.option.name);
        if shown.has_others {
            line += &format!("   {next}: more");
        }
        let mut lines: Vec<&str> = screen.caption().lines().collect();
        if lines.len() >= CAPTION_LINES {
            // The hint about the arrows is the easiest to do without.
            lines.remove(1);
        }
        lines.push(&line);
        screen.set_caption(lines.join("\n"));
    }
}

/// Left or Right goes to another cartridge, at the variant that it features.
pub(super) fn change_cartridge(button: Button, console: &mut Console) {
    let before = console.entry().clone();
    let variant = console.label().and_then(|info| info.variant(console.setup().variant));
    let was_puzzle = variant.is_some_and(|variant| variant.puzzle);
    console.input(Input::Press(button));
    if *console.entry() == before {
        return;
    }
    choose_featured(console);
    // Elsewhere a level is a speed, which the number of a puzzle says nothing about.
    if was_puzzle {
        console.choose_offered(&Step::Level(1));
    }
}

pub(super) fn choose_featured(console: &mut Console) {
    if let Ok(info) = console.load_label()
        && info.featured != console.setup().variant
    {
        console.choose_offered(&Step::Variant(info.featured));
    }
}
