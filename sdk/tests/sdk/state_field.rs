//! `states!` can have a module of its own, and a `State` can be part of a game's data.

use crate::probe::game;
use brick_sdk::host::{Input, Loaded, Machine, Setup};
use brick_sdk::prelude::*;
use brick_sdk::testing::Play;
use states::*;

mod states {
    brick_sdk::states! { Start => [Walking], Walking => [Resting], Resting => [Walking] }
}

game!({ before: State }, |game, state, event, cx| {
    match (state, event) {
        (Start, Press(_)) => Walking,
        (Walking, Press(_)) => {
            game.before = state;
            Resting
        }
        (Resting, Press(_)) => game.before,
        _ => cx.idle(state),
    }
});

fn saved_while_resting() -> Vec<u8> {
    let mut machine = Machine::new(&Loaded::of::<Game>().unwrap(), Setup::default()).unwrap();
    machine.input(Input::Press(Up)).unwrap();
    machine.input(Input::Press(Down)).unwrap();
    machine.save().unwrap()
}

#[test]
fn a_state_in_a_field_begins_as_the_first() {
    assert_eq!(Play::<Game>::tape("").game().before, Start);
}

#[test]
fn a_state_in_a_field_comes_back_from_a_saved_game() {
    let cartridge = Loaded::of::<Game>().unwrap();
    let mut machine = Machine::restore(&cartridge, &saved_while_resting()).unwrap();
    machine.input(Input::Press(Left)).unwrap();
    assert_eq!(machine.status().state, Walking as u32);
}

#[test]
fn a_saved_state_that_is_no_longer_declared_is_named() {
    let mut saved = saved_while_resting();
    let at = saved.windows(7).position(|bytes| bytes == b"Walking").unwrap();
    saved[at] = b'T';
    let refusal = Machine::restore(&Loaded::of::<Game>().unwrap(), &saved).err().unwrap();
    assert!(refusal.contains("unknown state `Talking`"), "{refusal}");
}
