//! The library that bots use.

use crate::rig::Rig;
use brick_sdk::host::{Input, Monkey};
use brickconsole::{Button, Cartridge, Ending};

/// A bundled game by its unpacked library, which keeps the test out of the user's cache.
fn bundled(rig: &Rig, name: &str) -> Cartridge {
    let listed = rig.run("list --json", "").json();
    let entry = listed.as_array().unwrap().iter().find(|entry| entry["name"] == name).unwrap();
    Cartridge::open(entry["path"].as_str().unwrap()).unwrap()
}

#[test]
fn a_game_gives_the_frames_of_the_same_tape_and_a_copy_goes_its_own_way() {
    let rig = Rig::new();
    let tetris = bundled(&rig, "tetris");
    assert_eq!(tetris.variants().nth(1), Some("Modern"));
    let mut game = tetris.start(7, 2, 3).unwrap();
    game.press(Button::Left).unwrap();
    game.wait(40).unwrap();
    game.release(Button::Left).unwrap();
    let mut copy = game.try_clone().unwrap();
    game.tap(Button::Up).unwrap();
    copy.wait(100_000).unwrap();
    assert_eq!((game.ending(), copy.ending()), (None, Some(Ending::Lost)));
    let frame =
        rig.frame("tetris --seed 7 --variant 2 --level 3", "tap start\nhold left 40\ntap up");
    assert_eq!(frame["field"], serde_json::json!(game.screen().unwrap().rows()));
    assert_eq!(
        [&frame["tick"], &frame["score"], &frame["level"]],
        [game.time(), game.score(), game.level()]
    );
    assert_eq!(frame["state"], game.state());
}

#[test]
fn a_bot_can_point_and_is_told_what_is_wrong() {
    let rig = Rig::new();
    let minesweeper = bundled(&rig, "minesweeper");
    let mut game = minesweeper.start(1, 1, 1).unwrap();
    game.point_at((3, 4)).unwrap();
    assert_eq!(game.screen().unwrap().cursor(), Some((3, 4).into()));
    assert_eq!(minesweeper.start(1, 9, 1).unwrap_err().to_string(), "minesweeper has no variant 9");
    assert!(
        Cartridge::bundled("tetros").unwrap_err().to_string().contains("did you mean `tetris`?")
    );
    assert!(Cartridge::open(rig.path("libno.so")).unwrap_err().to_string().contains("is missing"));
}

#[test]
#[ignore = "takes minutes unless it is built with --release"]
fn every_bundled_game_survives_ten_million_random_events() {
    let rig = Rig::new();
    for entry in rig.run("list --json", "").json().as_array().unwrap() {
        let cartridge = Cartridge::open(entry["path"].as_str().unwrap()).unwrap();
        let variants = cartridge.variants().count() as u32;
        let (mut events, mut seed) = (0, 0);
        while events < 10_000_000 {
            seed += 1;
            let (variant, level) = (seed % variants + 1, seed / variants % 10 + 1);
            let (mut game, mut monkey) =
                (cartridge.start(seed.into(), variant, level).unwrap(), Monkey::new(seed.into()));
            while game.ending().is_none() && game.time() < 100_000 {
                events += 1;
                let played = match monkey.input() {
                    Input::Press(button) => game.press(button),
                    Input::Release(button) => game.release(button),
                    Input::Wait(ticks) => game.wait(ticks),
                    Input::PointAt(at) => game.point_at(at),
                    Input::Player(_) => unreachable!("the monkey is one player"),
                };
                if let Err(error) = played.and_then(|()| game.screen()) {
                    panic!("seed {seed}, variant {variant}, level {level}: {error}");
                }
            }
        }
    }
}
