//! The parts that many games share.

use crate::probe::{assert_panics, game};
use brick_sdk::parts::big_number;
use brick_sdk::prelude::*;
use brick_sdk::testing::Play;

fn painted(cells: impl Iterator<Item = Point>, rows: usize) -> Vec<String> {
    let mut screen = Screen::default();
    screen.paint(cells, Cell::ON);
    screen.rows()[..rows].to_vec()
}

#[test]
fn a_sprite_turns_within_its_box() {
    let hook = Sprite::new(&["##", "#", "#"]);
    assert_eq!((hook.width(), hook.height()), (2, 3));
    assert_eq!(hook.facing(Direction::Up), hook);
    assert_eq!(hook.facing(Direction::Right), Sprite::new(&["###", "..#"]));
    assert_eq!(hook.facing(Direction::Down), Sprite::new(&[".#", ".#", "##"]));
    assert_eq!(hook.facing(Direction::Left), Sprite::new(&["#..", "###"]));
}

#[test]
fn a_sprite_is_eight_cells_square_at_most() {
    let full = Sprite::new(&["########"; 8]);
    assert_eq!(full.at((1, 1)).last(), Some(Point::new(8, 8)));
    assert_panics("8×8 at most", || Sprite::new(&["#########"]));
    assert_panics("8×8 at most", || Sprite::new(&["#"; 9]));
}

#[test]
fn sprites_overlap_by_their_cells_and_not_their_boxes() {
    let slash = Sprite::new(&[".#", "#."]);
    assert!(!overlap(slash.at((0, 0)), slash.at((1, 0))));
    assert!(overlap(slash.at((0, 0)), slash.at((1, -1))));
}

#[test]
fn a_big_number_shows_its_last_two_digits() {
    assert_eq!(
        painted(big_number(127, 1), 6),
        ["..........", ".###..###.", "...#....#.", ".###....#.", ".#......#.", ".###....#."]
    );
}

#[test]
fn lives_show_in_the_box_and_stop_at_none() {
    let (mut lives, mut screen) = (Lives::default(), Screen::default());
    lives.lose();
    lives.draw(&mut screen);
    assert_eq!(screen.next()[0], [Cell::ON, Cell::ON, Cell::ON, Cell::OFF]);
    assert!(!lives.are_gone());
    (0..9).for_each(|_| lives.lose());
    assert!(lives.are_gone() && lives.left() == 0);
}

#[test]
fn an_explosion_stays_on_the_field_and_is_over_in_54_ticks() {
    states! { Burning => [Over], Over => lost }
    game!(
        { blast: Explosion },
        |game, state, event, cx| match (state, event) {
            (Burning, Enter) => {
                game.blast = Explosion::start(Point::new(0, 0), cx);
                state
            }
            (Burning, Tick) if game.blast.burn(cx) => Over,
            _ => cx.idle(state),
        },
        |game, screen| {
            screen.paint((0..WIDTH).map(|x| (x, 1)), Cell::DIM);
            game.blast.draw(screen);
        }
    );
    let mut play = Play::<Game>::tape("");
    assert_eq!(play.take_sounds(), [Sound::Crash]);
    assert_eq!(play.screen().rows()[1], "..#..+++++");
    assert_eq!(play.wait(6).screen().rows()[1], ".#.#.+++++");
    assert_eq!(play.wait_until(99, |play| play.state() == Over), 48);
    assert_eq!(play.screen().rows()[1], "++++++++++");
}

#[test]
fn each_life_ends_in_an_explosion_and_the_last_ends_the_game() {
    states! { Spawn => [Burning], Burning => [Spawn, Over], Over => lost }
    game!(
        { lives: Lives },
        |game, state, event, cx| match (state, event) {
            (Spawn, Press(Action)) => {
                game.lives.explode((2, 2), cx);
                Burning
            }
            (Burning, Tick) if game.lives.burn(cx) => game.lives.if_any(Spawn, Over),
            _ => cx.idle(state),
        },
        |game, screen| {
            game.lives.draw(screen);
        }
    );
    let mut play = Play::<Game>::tape("");
    for next in [Spawn, Spawn, Spawn, Over] {
        assert_eq!(play.tap(Action).screen().rows()[2], ".###......");
        assert_eq!(play.wait(54).state(), next);
    }
}
