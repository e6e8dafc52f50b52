//! What the core says of itself, and what it does with pads and content.

use crate::rig::{Rig, repository, tap};

#[test]
fn it_describes_itself_as_its_info_file_does() {
    let Some(rig) = Rig::new() else { return };
    let output = rig.run("");
    let text = std::fs::read_to_string(repository("runtime/libretro/brickconsole_libretro.info"));
    let info: toml::Table = text.unwrap().parse().unwrap();
    let keys = ["corename", "display_version", "supported_extensions"];
    let values = keys.map(|key| info[key].as_str().unwrap()).join(" ");
    assert_eq!(output.lines("core"), [format!("{values} 0")]);
    assert_eq!(output.lines("no-content"), ["1"]);
    assert_eq!(output.lines("screen"), ["640x480 1.333 60 48000"]);
    assert_eq!(output.lines("message"), [""; 0]);
}

#[test]
fn both_pads_have_each_button_described() {
    let Some(rig) = Rig::new() else { return };
    let output = rig.run("");
    let described = [
        "left Left",
        "right Right",
        "up Up",
        "down Down",
        "a Main button / Select",
        "b Second button / Back",
        "x Third button / Options",
        "y Third button / Options",
        "r2 Extra",
        "start Start / Pause",
        "select Menu",
        "l Rewind (practice)",
        "r How to play",
    ];
    assert_eq!([output.lines("button 0"), output.lines("button 1")], [described; 2]);
}

#[test]
fn a_press_on_either_pad_is_seen_and_heard_in_its_own_frame() {
    let Some(rig) = Rig::new() else { return };
    let output = rig.run(&format!("{} run 15; hold 1 down; run 1", tap("b")));
    let (pictures, sounds) = (output.pictures(), output.sounds());
    assert_eq!(pictures[17], pictures[18]);
    assert_ne!(pictures[18], pictures[19]);
    assert_eq!(sounds[17..], [false, false, true]);
}

#[test]
fn a_wasm_cartridge_plays_and_has_records_of_its_own() {
    let Some(rig) = Rig::new() else { return };
    rig.write_tower();
    rig.run_with(Some("tower.wasm"), &tap("start a"));
    assert_eq!(rig.list("saves/brickconsole"), ["portable"]);
    assert!(matches!(rig.scores("saves/brickconsole/portable/tower")[..], [score] if score > 0));
}

#[test]
fn content_that_is_no_cartridge_is_refused_by_its_name() {
    let Some(rig) = Rig::new() else { return };
    for bytes in [&b""[..], b"a letter", b"\0asm\x01\0\0\0"] {
        rig.write("other.wasm", bytes);
        let output = rig.run_with(Some("other.wasm"), "");
        assert_eq!(output.lines("refused"), ["content"]);
        assert!(output.lines("message")[0].starts_with("other.wasm "));
        assert_eq!(output.lines("log warning"), output.lines("message"));
    }
}
