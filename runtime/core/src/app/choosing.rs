//! Choosing a game as a player does, with the featured variant and the options that were last set.
//! Each choice becomes a step, so a tape needs none of this.

use crate::console::Console;
use crate::settings::Settings;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{OptionInfo, Setup};

/// Goes to the cartridge at this place on the shelf, and to the variant that it offers first.
pub(super) fn choose_cartridge(place: usize, console: &mut Console, settings: &Settings) {
    if place == console.place() {
        return;
    }
    let is_puzzle = |console: &Console| console.variant().is_some_and(|variant| variant.puzzle);
    let was_puzzle = is_puzzle(console);
    console.choose_offered(&Step::Cartridge(console.shelf()[place].id.clone()));
    choose_featured(console, settings);
    // Elsewhere a level is a speed, which has nothing to do with the number of a puzzle.
    if was_puzzle || is_puzzle(console) {
        console.choose_offered(&Step::Level(1));
    }
}

pub(super) fn choose_featured(console: &mut Console, settings: &Settings) {
    if let Ok(info) = console.load_label() {
        choose_variant(info.featured, console, settings);
    }
}

/// Goes to the cartridge's first variant for two players, or else to the one that it offers first.
pub(super) fn choose_variant_for_two(console: &mut Console, settings: &Settings) {
    let Ok(info) = console.load_label() else { return };
    let place = info.variants.iter().position(|variant| variant.players == 2);
    choose_variant(place.map_or(info.featured, |place| place as u32 + 1), console, settings);
}

pub(super) fn choose_variant(number: u32, console: &mut Console, settings: &Settings) {
    if number != console.setup().variant {
        console.choose_offered(&Step::Variant(number));
    }
    restore_options(console, settings);
}

/// Sets the variant's options as the player last had them, unless they are set already.
pub(super) fn restore_options(console: &mut Console, settings: &Settings) {
    let Ok(info) = console.load_label() else { return };
    let Some(game) = settings.games.get(&info.name) else { return };
    for (name, choice) in &game.options {
        if !console.setup().options.contains_key(name) {
            // One that this variant doesn't offer is refused.
            console.choose_offered(&Step::Option { name: name.clone(), choice: choice.clone() });
        }
    }
}

/// The place of an option's current choice.
pub(super) fn choice_of(option: &OptionInfo, setup: &Setup) -> usize {
    let chosen = setup.options.get(&option.name);
    option.choices.iter().position(|choice| Some(choice) == chosen).unwrap_or(0)
}

/// Sets up the next game with another's seed, level and rules. The handling stays the player's.
pub(super) fn choose_same_game(setup: &Setup, console: &mut Console) {
    let Ok(info) = console.load_label() else { return };
    let mut steps =
        vec![Step::Variant(setup.variant), Step::Level(setup.level), Step::Seed(setup.seed)];
    steps.extend((console.setup().players != 1).then_some(Step::Players(1)));
    for option in info.options_of(setup.variant).filter(|option| option.changes_rules) {
        let choice = option.choices[choice_of(option, setup)].clone();
        steps.push(Step::Option { name: option.name.clone(), choice });
    }
    for step in steps {
        console.choose_offered(&step);
    }
}

/// The place that lies `by` further on among `count`, round the end.
pub(super) fn cycle(place: usize, by: i32, count: usize) -> usize {
    (place as i32 + by).rem_euclid(count.max(1) as i32) as usize
}
