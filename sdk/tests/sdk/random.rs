//! Random numbers never change: every tape and saved game depends on these values.

use crate::probe::{assert_panics, game};
use brick_sdk::Generator;
use brick_sdk::prelude::*;
use brick_sdk::testing::Play;

/// xoshiro256++ seeded through SplitMix64, written from their definitions.
fn reference(mut seed: u64) -> impl Iterator<Item = u64> {
    let mut s = [(); 4].map(|()| {
        seed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (seed ^ seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ z >> 31
    });
    std::iter::repeat_with(move || {
        let [a, b, c, d] = s;
        s = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ b << 17, (d ^ b).rotate_left(45)];
        a.wrapping_add(d).rotate_left(23).wrapping_add(a)
    })
}

#[test]
fn the_generator_is_xoshiro256_plus_plus_scaled_by_multiplying() {
    assert_eq!(reference(1).next(), Some(0xcfc5_d07f_6f03_c29b));
    for seed in [0, 1, 42, u64::MAX] {
        let mut dice = Generator::new(seed);
        let bounds = [0, 1, 2, 7, 1000, u32::MAX].into_iter().cycle().take(600);
        for (bound, output) in bounds.zip(reference(seed)) {
            let expected = (u128::from(output) * u128::from(bound)) >> 64;
            assert_eq!(u128::from(dice.below(bound)), expected, "seed {seed}");
        }
    }
}

#[test]
fn a_game_gets_the_numbers_of_its_seed() {
    states! { Start => [] }
    game!({ drawn: [u32; 8] }, |game, state, event, cx| {
        if event == Enter {
            game.drawn.fill_with(|| cx.below(1000));
        }
        state
    });
    let play = Play::<Game>::tape("seed 1");
    assert_eq!(play.game().drawn, [811, 747, 100, 746, 184, 590, 986, 523]);
}

#[test]
fn each_method_maps_the_numbers_as_it_says() {
    // Seed 1 begins 0.811, 0.747, 0.100, 0.746.
    let dice = || Generator::new(1);
    assert_eq!(dice().random(-5..5), 3);
    assert_eq!(dice().random(i32::MIN..i32::MAX), 0x4fc5_d07e);
    assert!(dice().chance(9, 10) && !dice().chance(8, 10));
    assert_eq!(dice().pick('a'..='j'), Some('i'));
    let mut cards = [0, 1, 2, 3, 4];
    dice().shuffle(&mut cards);
    assert_eq!(cards, [3, 1, 0, 2, 4]);
}

#[test]
fn picking_from_nothing_draws_no_number() {
    let mut dice = Generator::new(1);
    assert_eq!(dice.pick(0..0), None);
    assert_eq!(dice, Generator::new(1));
    assert_panics("no number in 3..3", || dice.random(3..3));
}

#[test]
fn the_next_game_s_seed_follows_from_this_one() {
    assert_eq!(brick_sdk::host::next_seed(1), 5_382_167_086_284_726);
}

#[test]
fn a_range_that_includes_its_end_draws_as_the_one_that_stops_after_it() {
    let mut closed = Generator::new(1);
    let mut open = Generator::new(1);
    for last in -3..40 {
        assert_eq!(closed.random(-3..=last), Random::random(&mut open, -3..last + 1));
    }
    assert_eq!(closed.random(i32::MAX..=i32::MAX), i32::MAX);
}
