//! A released variant keeps its rules, its random draws, its cells and its captions for good.
//!
//! `tests/frozen/tapes/NAME-VARIANT.tape` was recorded by the release that brought the variant.
//! If one fails, mend the game: never record it again.

use crate::rig::{Ran, Rig, repository};
use brick_sdk::host::tape::{self, Step};

/// Each released cartridge, with the number of its released variants.
const RELEASED: [(&str, u32); 16] = [
    ("tetris", 10),
    ("snake", 6),
    ("racing", 3),
    ("tanks", 4),
    ("frogger", 2),
    ("minesweeper", 3),
    ("stones", 4),
    ("breakout", 3),
    ("invaders", 2),
    ("shooter", 2),
    ("fill", 1),
    ("match", 1),
    ("sokoban", 1),
    ("pong", 2),
    ("four", 2),
    ("columns", 1),
];

/// Fewer would leave most of a game unchecked.
const FEWEST_CHECKS: usize = 40;

#[test]
fn every_released_variant_repeats_the_tape_that_its_release_recorded() {
    let rig = Rig::new();
    assert_all_verify(&rig, |arguments| rig.run(arguments, ""));
}

/// `console` runs a console with the arguments that it is given.
pub fn assert_all_verify(rig: &Rig, console: impl Fn(&str) -> Ran) {
    let mut failures = String::new();
    for (name, variants) in RELEASED {
        for variant in 1..=variants {
            let file = format!("{name}-{variant}.tape");
            let text = std::fs::read_to_string(repository("tests/frozen/tapes").join(&file))
                .unwrap_or_else(|error| panic!("a released variant needs {file}: {error}"));
            assert_covers(&text, name, variant);
            rig.write(&file, text);
            let ran = console(&format!("replay --verify {file}"));
            if ran.status != Some(0) {
                failures += &format!("{name} {variant}: {}\n", ran.err.trim_end());
            }
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

/// Asserts that a tape checks this variant often, and no other.
fn assert_covers(text: &str, name: &str, variant: u32) {
    let mut cartridge = String::new();
    let mut chosen = 1;
    let mut checks = 0;
    for step in tape::parse(text).unwrap() {
        match step {
            Step::Cartridge(id) => cartridge = id,
            Step::Variant(number) => chosen = number,
            Step::Check { .. } => {
                assert_eq!((cartridge.as_str(), chosen), (name, variant));
                checks += 1;
            }
            _ => {}
        }
    }
    assert!(checks >= FEWEST_CHECKS, "{name} {variant} has only {checks} checks");
}
