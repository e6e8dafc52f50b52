//! A bot that tries each place and order for a new stack, and then taps five times a second.

use super::*;
use brick_sdk::testing::{Hands, Skill};

/// Cleared gems count most, then neighbours of a kind, and a low place.
fn worth(mut well: Well, mut stack: Stack) -> i32 {
    while stack.shift(Direction::Down, &well) {}
    let around = Sprite::new(&["###", "#.#", "###"]);
    let alike = |(at, gem): (Point, Cell)| {
        around.at(at - (1, 1)).filter(|&near| well.gems.get(near) == Some(&gem)).count()
    };
    let neighbours: usize = stack.cells().map(alike).sum();
    well.attach(stack.cells());
    10 * well.lined_up().len() as i32 + 2 * neighbours as i32 + stack.foot.y
}

/// The taps for the stack that has just appeared, the last one first.
fn plan(screen: &Screen) -> Vec<Button> {
    let mut well = Well::default();
    for at in COLUMNS.flat_map(|x| (ENTRY.y + 1..FLOOR).map(move |y| Point::new(x, y))) {
        well.gems[at] = screen.get(at);
    }
    let choices = COLUMNS.flat_map(|x| (0..3).map(move |cycles| (x, cycles)));
    let best = choices.max_by_key(|&(x, cycles)| {
        let mut gems = [0, 1, 2].map(|y| screen.get((ENTRY.x, y)));
        gems.rotate_right(cycles);
        worth(well.clone(), Stack { gems, foot: Point::new(x, ENTRY.y) })
    });
    let (x, cycles) = best.unwrap();
    let slides = vec![if x < ENTRY.x { Left } else { Right }; x.abs_diff(ENTRY.x) as usize];
    [vec![Action; cycles], slides].concat()
}

fn player() -> impl FnMut(&Screen, &mut Hands) {
    let (mut taps, mut is_dropped) = (Vec::new(), false);
    let mut next = None;
    move |screen, hands| {
        if next.replace(*screen.next()) != Some(*screen.next()) {
            (taps, is_dropped) = (plan(screen), false);
        }
        if hands.are_busy() {
            return;
        }
        // A stack that is nearly down might land first, and the drop would hit the next one.
        let is_high = COLUMNS.into_iter().any(|x| KINDS.contains(&screen.get((x, 4))));
        if let Some(button) = taps.pop() {
            hands.tap(button);
        } else if is_high && !is_dropped {
            hands.tap(Up);
            is_dropped = true;
        }
    }
}

#[test]
fn it_rewards_skill() {
    Skill::measure::<Columns, _>(180 * SECOND, player).assert_is_rewarded();
}

#[test]
fn the_demo_is_a_game_of_the_bots() {
    Game::start(1, 1, 4).bot(35 * SECOND, player()).assert_is_demo();
}
