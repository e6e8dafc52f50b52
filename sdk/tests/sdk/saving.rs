//! The saved form of a game, which every later version must read.

use crate::probe::game;
use brick_sdk::host::{Input, Loaded, Machine, Setup};
use brick_sdk::prelude::*;

states! {
    Start => [Walking],
    Walking => [],
}

game!(
    { at: Point },
    |game, state, event, cx| {
        game.at += event.arrow().map_or(Point::default(), Point::from);
        cx.set_score(7);
        if event == Press(Button::Start) { Walking } else { state }
    },
    |game, screen| screen.set(game.at, Cell::ON)
);

/// CBOR. A letter before a word gives its length.
const SAVED: &[u8] = b"\xa6gversion\x01lsave_version\x01estategWalkinggvariantcTwo\
    hprogress\xa8\
        esetup\xa4dseed\x01gvariant\x02elevel\x03frepeat\xa2edelay\x0adrate\x02\
        dtime\x05gentered\x00escore\x07elevel\x03espeed\x00\
        igenerator\xa1as\x84\
            \x1b\x91\x0a\x2d\xec\x89\x02\x5c\xc1\x1b\xbe\xeb\x8d\xa1\x65\x8e\xec\x67\
            \x1b\xf8\x93\xa2\xee\xfb\x32\x55\x5e\x1b\x71\xc1\x86\x90\xee\x42\xc9\x0b\
        gbuttons\x81\xa2fbuttonerightjrepeats_at\x0a\
    dgame\x4b\xa1bat\xa2ax\x01ay\x00";

fn restore<C: Cartridge>(bytes: &[u8]) -> Result<Machine, String> {
    Machine::restore(&Loaded::of::<C>().unwrap(), bytes)
}

fn with(old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = SAVED.windows(old.len()).position(|window| window == old).unwrap();
    [&SAVED[..at], new, &SAVED[at + old.len()..]].concat()
}

#[test]
fn a_game_is_saved_as_these_bytes() {
    let setup = Setup { variant: 2, level: 3, ..Setup::default() };
    let mut game = Machine::new(&Loaded::of::<Game>().unwrap(), setup).unwrap();
    let start = [Input::Press(Button::Start), Input::Release(Button::Start)];
    for input in start.into_iter().chain([Input::Press(Right), Input::Wait(5)]) {
        game.input(input).unwrap();
    }
    assert_eq!(game.save().unwrap().escape_ascii().to_string(), SAVED.escape_ascii().to_string());
}

#[test]
fn these_bytes_resume_with_the_button_still_down() {
    let mut game = restore::<Game>(SAVED).unwrap();
    game.input(Input::Wait(5)).unwrap();
    assert_eq!(game.draw().unwrap().rows()[0], "..#.......");
    assert_eq!((game.status().time, game.status().score), (10, 7));
}

mod newer {
    use super::{SAVED, game, restore};
    use brick_sdk::prelude::*;

    states! { Title => [Start], Start => [Walking], Walking => [] }
    game!({ #[serde(default)] coins: u8, at: Point }, |_, state, _, _| state);

    #[test]
    fn a_newer_build_may_reorder_its_states_and_add_a_field() {
        assert_eq!(restore::<Game>(SAVED).unwrap().status().state, Walking as u32);
    }
}

#[test]
fn what_cannot_be_resumed_is_refused_with_the_reason() {
    for (old, new, reason) in [
        (&b"gversion\x01"[..], &b"gversion\x03"[..], "a newer console saved"),
        (b"save_version\x01", b"save_version\x05", "in version 1, and that game is in 5"),
        (b"Walking", b"Running", "no longer has the state `Running`"),
        (b"Two", b"Six", "no longer has the variant `Six`"),
        (b"bat", b"bto", "the saved game: missing field `at`; use #[serde(alias"),
        (b"elevel\x03", b"elevel\x0b", "no longer has the level `11`"),
        (b"dtime\x05", b"dtime\x1a\xff\xff\xff\xff", "damaged"),
    ] {
        let refusal = restore::<Game>(&with(old, new)).err().unwrap();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn a_saved_game_that_is_cut_short_or_nested_without_end_is_damaged() {
    let nested = with(b"\xa6", &[&b"\xa7ax"[..], &[0x81; 100_000]].concat());
    for bytes in (0..SAVED.len()).map(|length| &SAVED[..length]).chain([&nested[..]]) {
        assert!(restore::<Game>(bytes).err().unwrap().contains("damaged"));
    }
}

#[test]
fn every_kind_of_plain_data_comes_back() {
    use std::collections::BTreeMap;
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    enum Thing {
        Bare,
        Pair(i8, char),
        Named { weight: f32, cell: Cell },
    }
    type Data = (Vec<Option<Thing>>, BTreeMap<Point, u128>, Grid, Lives, Explosion, (), i64);
    game!({ data: Data }, |_, state, _, _| state);
    let named = Thing::Named { weight: -0.1, cell: Cell::digit(7).tinted(Tint::Cyan) };
    let things = vec![None, Some(Thing::Bare), Some(Thing::Pair(-128, 'я')), Some(named)];
    let mut play = brick_sdk::testing::Play::<Game>::tape("");
    let data = &mut play.game_mut().data;
    (data.0, data.1, data.6) = (things, [(Point::new(-1, 2), u128::MAX)].into(), i64::MIN);
    data.2.set((9, 19), true);
    assert_eq!(play.resumed().game().data, play.game().data);
}
