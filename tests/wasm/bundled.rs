//! The bundled games are the same in the portable form as natively.

use super::load;
use crate::rig::portable::has_wasm_rust;
use crate::rig::{Ran, Rig, repository};
use brick_core::cartridge::{Backend, InProcess};
use brick_sdk::host::{Input, Loaded, Machine, Monkey, Setup};
use brick_sdk::{Button, Generator, Point, abi};
use serde_json::Value;

/// Exports to `{name}.wasm`. False if Rust has no WebAssembly target, so that the test is skipped.
fn export(rig: &Rig, name: &str) -> bool {
    if !has_wasm_rust() {
        return false;
    }
    rig.run(&format!("export {name} --wasm {name}.wasm"), "").passed();
    true
}

/// A rig with every bundled game exported, and the shelf's listing.
fn exported() -> Option<(Rig, Vec<Value>)> {
    let rig = Rig::new();
    let games = rig.run("list --json", "").passed().json().as_array().unwrap().clone();
    assert!(games.len() >= 13);
    games.iter().all(|game| export(&rig, name(game))).then_some((rig, games))
}

fn name(game: &Value) -> &str {
    game["name"].as_str().unwrap()
}

#[allow(unsafe_code)]
fn native(path: &str) -> Box<dyn Backend> {
    // SAFETY: it is one of the console's own cartridges, and it is never unloaded.
    let loaded = unsafe {
        let library = Box::leak(Box::new(libloading::Library::new(path).unwrap()));
        Loaded::new(library.get::<abi::Entry>(abi::ENTRY).unwrap()(), Box::new(()))
    };
    InProcess::boxed(loaded.unwrap())
}

#[test]
fn the_released_tapes_verify_in_the_portable_form() {
    let Some((rig, _)) = exported() else { return };
    for file in std::fs::read_dir(repository("tests/frozen/tapes")).unwrap() {
        let tape = file.unwrap().path();
        let (game, _) = tape.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap();
        let mut replay = rig.command(&format!("replay --verify --cartridge {game}.wasm"));
        Ran::of(replay.arg(&tape), "").passed();
    }
}

#[test]
fn every_variant_gives_the_same_frames_and_resumes_in_the_other_form() {
    let Some((rig, games)) = exported() else { return };
    for game in &games {
        let mut native = native(game["path"].as_str().unwrap());
        let mut portable = InProcess::boxed(load(&rig, &format!("{}.wasm", name(game))));
        let info = native.info().clone();
        assert_eq!(portable.info(), &info);
        for (variant, details) in (1..).zip(&info.variants) {
            for seed in 0..4 {
                let level = 1 + seed as u32 * 3 % details.levels;
                let options = info.random_options(variant, seed);
                let setup = Setup { seed, variant, level, options, ..Setup::default() };
                play_side_by_side(&mut native, &mut portable, setup);
            }
        }
    }
}

/// Whole reports are compared, and so sounds, memory and the panel too.
fn play_side_by_side(native: &mut Box<dyn Backend>, portable: &mut Box<dyn Backend>, setup: Setup) {
    let case = format!("{} with {setup:?}", native.info().name);
    let mut monkey = Monkey::new(setup.seed);
    assert_eq!(portable.begin(setup.clone()).unwrap(), native.begin(setup).unwrap(), "{case}");
    let mut inputs = vec![Input::Press(Button::Start)];
    for round in 1..=100 {
        let report = portable.run(inputs.clone()).unwrap();
        assert_eq!(report, native.run(inputs).unwrap(), "{case}, round {round}");
        inputs = (0..4).map(|_| monkey.input()).collect();
        if round % 20 == 5 {
            let from_native = native.save().unwrap().unwrap();
            let from_portable = portable.save().unwrap().unwrap();
            assert!(from_native == from_portable, "{case} is saved differently");
            let resumed = portable.restore(from_native).unwrap();
            assert_eq!(resumed, native.restore(from_portable).unwrap(), "{case}, round {round}");
            assert_eq!((resumed.status, resumed.screen), (report.status, report.screen), "{case}");
        }
    }
}

#[test]
fn a_saved_game_goes_on_when_the_shelf_changes_its_form() {
    let rig = Rig::new();
    if !export(&rig, "tetris") {
        return;
    }
    rig.write("roms.toml", "[[rom]]\nname = 'tetris'\npath = 'tetris.wasm'\n");
    let (play, resume) = ("tap left\ntap down\nwait 50\n", "tap pause\ntap pause\n");
    rig.run("headless tetris --seed 5", format!("tap start\n{play}")).passed();
    rig.run("headless tetris --roms roms.toml", format!("{resume}{play}")).passed();
    let resumed = rig.frame("tetris", &format!("{resume}{play}"));
    let straight = rig.frame("tetris --seed 5 --home=", &format!("tap start\n{}", play.repeat(3)));
    assert_eq!(resumed["field"], straight["field"]);
}

#[test]
fn four_in_a_row_has_the_fuel_to_answer_a_player_who_never_waits() {
    let rig = Rig::new();
    if !export(&rig, "four") {
        return;
    }
    let cartridge = load(&rig, "four.wasm");
    for seed in 0..10 {
        let setup = Setup { seed, level: 10, ..Setup::default() };
        let (mut game, mut dice) = (Machine::new(&cartridge, setup).unwrap(), Generator::new(seed));
        game.input(Input::Press(Button::Start)).unwrap();
        while game.ending().is_none() {
            // A press earns fuel, so there is none but that which drops a disc.
            if game.draw().unwrap().cursor().is_some() {
                game.input(Input::PointAt(Point::new(dice.random(1..8), 0))).unwrap();
                game.input(Input::Press(Button::Action)).unwrap();
                game.input(Input::Release(Button::Action)).unwrap();
            }
            game.input(Input::Wait(1)).unwrap();
        }
    }
}
