//! `brick.h` says the same as the Rust definitions.

use crate::rig::{Ran, Rig, has, repository};
use brick_sdk::abi::{self, RawCartridge, RawContext, RawDetails, RawEvent, RawOption};
use brick_sdk::abi::{RawScreen, RawStat, RawState, RawVariant};
use brick_sdk::parts::{Camera, big_text, big_text_width, scrolling_text};
use brick_sdk::{Button, Cell, Ending, Event, Level, Point, Rank, Screen, Sound, Tint};
use std::collections::BTreeSet;
use std::mem::offset_of;

/// C expressions, each with the value that Rust gives it.
type Facts = Vec<(String, usize)>;

fn size_of_field<S, F>(_: fn(&S) -> &F) -> usize {
    size_of::<F>()
}

macro_rules! layout {
    ($facts:ident, $c:literal, $rust:ident: $($field:ident)+) => {
        // Doesn't compile if a field is left out of the list.
        let _ = |$rust { $($field: _),+ }: $rust| ();
        $facts.push((format!("sizeof({})", $c), size_of::<$rust>()));
        $(
            let field = stringify!($field);
            $facts.push((format!("offsetof({}, {field})", $c), offset_of!($rust, $field)));
            let size = size_of_field(|raw: &$rust| &raw.$field);
            $facts.push((format!("sizeof((({}*)0)->{field})", $c), size));
        )+
    };
}

fn layouts() -> Facts {
    let mut facts = Facts::new();
    layout!(facts, "BrickEvent", RawEvent: kind button x y);
    layout!(facts, "BrickState", RawState: name next ending);
    layout!(facts, "BrickVariant", RawVariant: name help rank);
    layout!(facts, "BrickScreen", RawScreen:
        size field next hold shows_hold cursor_x cursor_y caption queue stats player
        unused_rows);
    layout!(facts, "BrickStat", RawStat: name value);
    layout!(facts, "BrickContext", RawContext: size variant start_level player held time entered
        score level speed wake idle host random sound tone play music option memory remember
        level_count players held_by score_2);
    layout!(facts, "BrickCartridge", RawCartridge: size abi name title help demo states variants
        state_count variant_count flags save_version create destroy step draw save load copy error
        author version licence details options option_count featured notes);
    layout!(facts, "BrickDetails", RawDetails: size levels flags options);
    layout!(facts, "BrickOption", RawOption: name help choices flags);
    facts
}

fn constants() -> Facts {
    let kind = |event: Event| RawEvent::from(event).kind;
    let cell = |cell: Cell| u32::from(u16::from(cell));
    let listed = [
        ("Abi", abi::VERSION),
        ("Width", brick_sdk::WIDTH as u32),
        ("Height", brick_sdk::HEIGHT as u32),
        ("Second", brick_sdk::SECOND),
        ("CaptionSize", abi::CAPTION_SIZE as u32),
        ("QueueLength", abi::QUEUE_LENGTH as u32),
        ("StatCount", abi::STAT_COUNT as u32),
        ("StatSize", abi::STAT_SIZE as u32),
        ("KeepsPicture", abi::KEEPS_PICTURE),
        ("Unrepeatable", abi::UNREPEATABLE),
        ("TakesExtra", abi::TAKES_EXTRA),
        ("Puzzle", abi::PUZZLE),
        ("TwoPlayers", abi::TWO_PLAYERS),
        ("TwoScreens", abi::TWO_SCREENS),
        ("WonBy_1", abi::WON_BY_1),
        ("WonBy_2", abi::WON_BY_2),
        ("ChangesRules", abi::CHANGES_RULES),
        ("Enter", kind(Event::Enter)),
        ("Tick", kind(Event::Tick)),
        ("Press", kind(Event::Press(Button::Up))),
        ("Repeat", kind(Event::Repeat(Button::Up))),
        ("Release", kind(Event::Release(Button::Up))),
        ("PointAt", kind(Event::PointAt(Point::default()))),
        ("Off", cell(Cell::OFF)),
        ("Dim", cell(Cell::DIM)),
        ("On", cell(Cell::ON)),
        ("Blink", cell(Cell::BLINK)),
        ("GoesOn", 0),
        ("Won", Ending::Won as u32),
        ("Lost", Ending::Lost as u32),
        ("Drawn", Ending::Drawn as u32),
        ("RankScore", Rank::Score as u32),
        ("RankTime", Rank::Time as u32),
        ("RankNone", Rank::Unranked as u32),
        ("RankMoves", Rank::Moves as u32),
    ];
    let all = (listed.into_iter().map(|(name, value)| (name.to_owned(), value)))
        .chain(Button::ALL.iter().map(|&button| (format!("{button:?}"), button as u32)))
        .chain(Sound::ALL.iter().map(|&sound| (format!("Sound{sound:?}"), sound as u32)))
        .chain(Tint::ALL.iter().map(|&tint| (format!("{tint:?}"), cell(Cell::OFF.tinted(tint)))));
    let shout =
        |c: char| if c.is_uppercase() { format!("_{c}") } else { c.to_uppercase().collect() };
    all.map(|(name, n)| {
        (format!("BRICK{}", name.chars().map(shout).collect::<String>()), n as usize)
    })
    .collect()
}

/// Compiles and runs a program that prints each expression after `prepare`.
fn assert_c_agrees(compiler: &[&str], prepare: &str, facts: &Facts) {
    let print =
        |(what, _): &(String, _)| format!("printf(\"{what} = %zu\\n\", (size_t)({what}));\n");
    let prints: String = facts.iter().map(print).collect();
    let rig = Rig::new();
    let head = "#include \"brick.h\"\n#include <stdio.h>\n";
    rig.write("facts.c", format!("{head}int main(void) {{\n{prepare}\n{prints}}}\n"));
    let mut cc = rig.program(compiler[0]);
    cc.args(&compiler[1..]).args(["-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror"]);
    Ran::of(cc.args(["facts.c", "-o", "facts", "-I"]).arg(repository("sdk/include")), "").passed();
    let printed = Ran::of(&mut rig.program(rig.path("facts")), "").passed().out;
    assert_eq!(printed.lines().count(), facts.len());
    for (line, (what, value)) in printed.lines().zip(facts) {
        assert_eq!(line, format!("{what} = {value}"));
    }
}

#[test]
fn every_size_offset_and_constant_is_the_same_in_c() {
    assert_c_agrees(&["cc", "-std=c11"], "", &[layouts(), constants()].concat());
}

#[test]
fn every_size_offset_and_constant_is_the_same_in_cpp() {
    if has(&["c++"]) {
        assert_c_agrees(&["c++", "-std=c++11", "-xc++"], "", &[layouts(), constants()].concat());
    }
}

#[test]
fn the_header_has_no_constant_that_rust_lacks() {
    let header = std::fs::read_to_string(repository("sdk/include/brick.h")).unwrap();
    let words: Vec<&str> = header.split_whitespace().collect();
    let defined = words.windows(2).filter(|pair| pair[0].starts_with("BRICK_") && pair[1] == "=");
    let defined: BTreeSet<String> = defined.map(|pair| pair[0].to_owned()).collect();
    assert_eq!(defined, constants().into_iter().map(|(name, _)| name).collect());
}

#[test]
fn the_helpers_keep_time_and_pace_as_the_sdk_does() {
    let at = |time: u32, ask: &str| format!("cx.time = {time}, cx.wake = UINT32_MAX, {ask}");
    let mut facts: Facts = vec![
        (at(40, "brick_every(event, &cx, 20)"), 1),
        (at(40, "brick_every(event, &cx, 20), cx.wake"), 60),
        (at(41, "brick_every(event, &cx, 20)"), 0),
        (at(41, "brick_every(event, &cx, 7), brick_every(event, &cx, 20), cx.wake"), 42),
        (at(41, "brick_every(event, &cx, 0), cx.wake"), 42),
        (at(39, "brick_after(event, &cx, 10)"), 0),
        (at(39, "brick_after(event, &cx, 10), cx.wake"), 40),
        (at(40, "brick_after(event, &cx, 10)"), 1),
        (at(40, "brick_after(event, &cx, UINT32_MAX)"), 0),
    ];
    for timer in ["every", "after", "reached"] {
        facts.push((at(40, &format!("brick_{timer}(press, &cx, 10)")), 0));
    }
    let prepare = "BrickContext cx = {.entered = 30};
        BrickEvent event = {.kind = BRICK_TICK}, press = {.kind = BRICK_PRESS};";
    facts.extend((0..12).map(|level| {
        let pace = Level::new(level).pace(25, 4);
        (format!("cx.level = {level}, brick_pace(&cx, 25, 4)"), pace as usize)
    }));
    assert_c_agrees(&["cc", "-std=c11"], prepare, &facts);
}

#[test]
fn the_helpers_write_text_as_the_sdk_does() {
    let mut facts = Facts::new();
    for code in 1..=127 {
        let text = char::from(code).to_string();
        let bricks: usize = big_text(&text, (0, 0)).map(|at| 1 << (5 * at.y + at.x)).sum();
        let width = big_text_width(&text) as usize;
        facts.push((format!("brick_private_shape({code})"), width << 28 | bricks));
    }
    let mut screen = Screen::default();
    screen.paint(scrolling_text("Hi, 5", 1, 117), Cell::ON);
    screen.paint(big_text("4!x", (-1, 7)), Cell::DIM);
    screen.write_glyphs((-1, 19), "-a.b \t~{0123");
    for at in Point::all() {
        let cell = u16::from(screen.get(at));
        facts.push((format!("screen.field[{}][{}]", at.y, at.x), cell.into()));
    }
    let prepare = r#"static BrickScreen screen;
        brick_scrolling_text(&screen, 1, 117, "Hi, 5", BRICK_ON);
        brick_big_text(&screen, -1, 7, "4!x", BRICK_DIM);
        brick_write_glyphs(&screen, -1, 19, "-a.b \t~{0123");"#;
    assert_c_agrees(&["cc", "-std=c11"], prepare, &facts);
}

#[test]
fn the_helpers_read_maps_and_follow_as_the_sdk_does() {
    let mut facts = Facts::new();
    for (x, y, mark) in [(2, 0, b'c'), (0, 1, b'd'), (2, 1, 0), (-1, 0, 0), (0, -1, 0), (0, 2, 0)] {
        facts.push((format!("brick_map_at(rows, 2, {x}, {y})"), mark.into()));
    }
    for (margin, size) in [(-1, 30), (2, 30), (9, 30), (2, 7)] {
        for target in 0..size {
            let mut camera = Camera::at((8, 0));
            camera.follow((target, 0), margin, (size, 1));
            let column = camera.to_field((target, 0)).x;
            let asked = format!("{target} - brick_follow(8, {target}, {margin}, {size}, 10)");
            facts.push((asked, column as usize));
        }
    }
    assert_c_agrees(&["cc", "-std=c11"], r#"const char* rows[] = {"abc", "d"};"#, &facts);
}

#[test]
fn the_helpers_add_four_statistics_and_cut_long_ones() {
    let prepare = r#"static BrickScreen screen;
        static const BrickStat wanted[] = {
            {"A", "0"}, {"B", "4294967295"}, {"0123456789abcde", "0123456789ABCDE"}, {"D", "10"}};
        brick_stat(&screen, "A", 0);
        brick_stat(&screen, "", 123456);
        brick_stat(&screen, "B", UINT32_MAX);
        brick_stat_text(&screen, "0123456789abcdefg", "0123456789ABCDEFG");
        brick_stat(&screen, "D", 10);
        brick_stat(&screen, "E", 5);"#;
    let same = ("memcmp(screen.stats, wanted, sizeof(wanted))".to_owned(), 0);
    assert_c_agrees(&["cc", "-std=c11"], prepare, &vec![same]);
}

#[test]
#[cfg(target_pointer_width = "64")]
fn the_manual_gives_every_size_and_offset() {
    let manual = std::fs::read_to_string(repository("docs/abi.md")).unwrap();
    let (mut given, mut name) = (BTreeSet::new(), "");
    for line in manual.lines() {
        match line.split([' ', ':', '`', '|']).filter(|w| !w.is_empty()).collect::<Vec<_>>()[..] {
            ["###", heading, size, "bytes"] => {
                name = heading;
                given.insert((format!("sizeof({name})"), size.parse::<usize>().unwrap()));
            }
            [offset, field, ..] if line.starts_with(&format!("| {offset} | `")) => {
                given.insert((format!("offsetof({name}, {field})"), offset.parse().unwrap()));
            }
            _ => {}
        }
    }
    assert_eq!(given, layouts().into_iter().filter(|(what, _)| !what.contains("->")).collect());
}
