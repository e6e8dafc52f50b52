//! Prompts name the buttons of the device that was used last.

use crate::host::{Host, XBOX};
use brick_core::Event;
use brick_core::input::pad::Change;
use brick_core::input::{Control, Pointer, Target};

#[test]
fn the_hints_follow_the_device() {
    let mut host = Host::tetris(1);
    host.plug_in(XBOX);
    assert!(host.hints().starts_with("Start Play"));
    host.type_keys("up");
    let with_keys = "Enter Play, Esc Menu, ←→ Game, Space Variant, ↑↓ Level, C Options";
    assert_eq!(host.hints(), with_keys);
    host.tap_pad("up");
    assert_eq!(host.hints(), "Start Play, B Menu, ←→ Game, A Variant, ↑↓ Level, X Options");
    host.input(Event::Pad(0, Change::Disconnected));
    assert_eq!(host.hints(), with_keys);
    host.input(Event::PointerDown(Pointer::Finger(0), Target::Shell(Control::UP)));
    assert_eq!(host.hints(), "Start Play, B Menu, ←→ Game, A Variant, ↑↓ Level, C Options");
}

#[test]
fn a_pads_buttons_go_by_what_its_maker_prints_on_them() {
    let paused = |vendor| {
        let mut host = Host::tetris(1);
        host.plug_in(vendor);
        host.tap_pad("start start");
        host.hints()
    };
    assert_eq!(paused(XBOX), "A Select, Start Resume, ←→ Show field");
    assert_eq!(paused(0x054c), "Cross Select, Options Resume, ←→ Show field");
    assert_eq!(paused(0x057e), "B Select, Plus Resume, ←→ Show field");
}

#[test]
fn a_games_rules_name_the_keys_as_they_are_bound_in_it() {
    let mut host = Host::tetris(2);
    host.type_keys("f1");
    assert_eq!(host.menu().text, "Fill rows. Space rotates, and Up\nis hard drop.");
    host.type_keys("f1 escape");
    host.choose(&["Controls", "Modern layout"]);
    host.type_keys("f1");
    assert_eq!(host.menu().text, "Fill rows. Up rotates, and Space\nis hard drop.");
}

#[test]
fn the_help_gives_a_pads_chords() {
    let mut host = Host::tetris(1);
    host.plug_in(XBOX);
    host.tap_pad("rb right");
    assert_eq!([host.row("Restart").value, host.row("Rewind").value], ["Select+A", "LB"]);
    assert!(host.menu().rows.iter().all(|row| row.label != "Screenshot"));
}
