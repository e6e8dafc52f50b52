//! The variants and the options, and what the player is told of them.

use brick_sdk::prelude::*;

pub const MODERN: u32 = 2;
pub const SPRINT: u32 = 3;
pub const RISING_FLOOR: u32 = 4;
pub const MARATHON: u32 = 5;
pub const ULTRA: u32 = 6;
pub const DIG: u32 = 7;
pub const HANDHELD: u32 = 8;
pub const VERSUS: u32 = 9;
pub const TWO_PLAYERS: u32 = 10;

const WITH_MODERN_CONTROLS: &[u32] = &[MODERN, SPRINT, MARATHON, ULTRA, DIG, VERSUS, TWO_PLAYERS];

/// The modern controls, after a variant's own words.
macro_rules! modern {
    ($goal:literal) => {
        concat!(
            $goal,
            " Left and Right move the piece. Action rotates it clockwise, Alt the other way, and \
             Extra by 180°. Down is soft drop, Up is hard drop, and Aux is hold."
        )
    };
}

const VARIANTS: &[Variant] = &[
    Variant::new("Classic"),
    Variant::new("Modern").help(modern!(
        "Today's rules, with hold, a ghost piece and T-spins. Fill rows to clear them; T-spins, \
         four rows at once and combos score most."
    )),
    Variant::new("Sprint").rank(Rank::Time).help(modern!("Clear 40 rows as fast as you can.")),
    Variant::new("Rising floor").help(
        "Clear rows while broken ones push in from below. Left and Right move the piece, Action \
         rotates it, and Down is hard drop. Keep the stack out of the top row.",
    ),
    Variant::new("Marathon")
        .levels(20)
        .help(modern!("Clear 150 rows while the pieces fall ever faster.")),
    Variant::new("Ultra").help(modern!("Score as much as you can in two minutes.")),
    Variant::new("Dig")
        .rank(Rank::Time)
        .levels(1)
        .help(modern!("Clear the rows of garbage as fast as you can.")),
    Variant::new("9999 in 1").help(
        "The handheld's own game, with variations that you can combine. Left and Right move the \
         piece, and Action rotates it. Hold Down to make it fall faster. The level is the speed.",
    ),
    Variant::new("Versus").two_screens().help(modern!(
        "Bury the console in garbage. Clear two or more rows at once to send it some, or to \
         cancel what the meter on the left warns of. The level is its strength."
    )),
    Variant::new("Versus for two").two_players().two_screens().levels(1).help(modern!(
        "Bury a friend in garbage. Clear two or more rows at once to send them some, or to \
         cancel what the meter on the left warns of."
    )),
];

const fn handling(name: &'static str, choices: &'static [&'static str]) -> GameOption {
    GameOption::handling(name, choices).in_variants(WITH_MODERN_CONTROLS)
}

const fn variation(name: &'static str, choices: &'static [&'static str]) -> GameOption {
    GameOption::rules(name, choices).in_variants(&[HANDHELD])
}

const SWITCH: &[&str] = &["off", "on"];

const OPTIONS: &[GameOption] = &[
    GameOption::rules("goal", &["150", "endless"])
        .in_variants(&[MARATHON])
        .help("Stop at 150 rows, or go on up to instant gravity."),
    GameOption::rules("rows", &["10", "18", "100"])
        .in_variants(&[DIG])
        .help("The rows of garbage to clear."),
    handling("soft-drop", &["normal", "fast", "instant"]).help("How fast a soft drop is."),
    handling("repeat-rate", &["settings", "0"])
        .help("At 0, a held arrow moves the piece to the wall at once."),
    handling("drop-guard", &["off", "100ms", "200ms"])
        .help("Ignores a hard drop just after a piece locks by itself."),
    variation("garbage", &["0", "2", "4", "6", "8", "10", "12"])
        .help("The broken rows at the start."),
    variation("small-pieces", SWITCH).help("Adds pieces of one to three cells."),
    variation("large-pieces", SWITCH).help("Adds pieces of five cells."),
    variation("specials", SWITCH).help("Adds a dot, two guns and a bomb."),
    variation("rising-floor", SWITCH).help("Broken rows push in from below."),
    variation("shift", &["off", "left", "right"]).help("The stack moves after each piece."),
    variation("button", &["rotate", "change"]).help("Rotate the piece, or change its shape."),
    variation("upside-down", SWITCH).help("The pieces fall upwards."),
];

pub const LABEL: Label = Label::new("tetris", "Tetris")
    .help(
        "Clear rows with falling pieces, as on the handheld. The more rows at once, the more \
         points. Left and Right move the piece, Action rotates it, and Down is hard drop. Keep \
         the stack out of the top row.",
    )
    .variants(VARIANTS)
    .options(OPTIONS)
    .demo(include_str!("../demo.tape"));
