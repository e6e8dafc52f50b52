//! Columns' tests: the rules, random buttons, and a bot.

mod bot;
mod rules;

use crate::gem::KINDS;
use crate::well::{COLUMNS, ENTRY, FLOOR};
use crate::*;
use brick_sdk::testing::{Play, mash};

type Game = Play<Columns>;

#[test]
fn under_random_buttons_a_stack_falls_in_free_cells_over_a_settled_well() {
    mash::<Columns>(6, |play| {
        let Columns { well, stack, gems_cleared, .. } = play.game();
        if matches!(play.state(), Falling | Landed) {
            assert!(stack.cells().all(|(at, _)| well.is_free(at)));
            assert!(well.lined_up().is_empty() && !well.clone().sink() && !well.overflows());
        }
        let lying = Point::all().filter(|&at| well.gems[at] != Cell::OFF).count() as u32;
        assert_eq!((lying + gems_cleared) % 3, 0, "a gem was lost");
    });
}
