//! A file that is given as a cartridge and isn't one is called what it is.

use crate::rig::Rig;
use crate::rig::terminal::Terminal;

/// The headers of a 64-bit Windows library, as far as they tell its kind.
fn dll() -> Vec<u8> {
    let mut bytes = vec![0; 512];
    bytes[..2].copy_from_slice(b"MZ");
    bytes[0x3c] = 0x40;
    bytes[0x40..0x46].copy_from_slice(b"PE\0\0\x64\x86");
    bytes[0x58..0x5a].copy_from_slice(&[0x0b, 0x02]);
    bytes
}

#[test]
#[cfg(target_os = "linux")]
fn what_cannot_be_loaded_here_is_named() {
    const MACHINE: usize = 18;
    const S390: u8 = 22;
    let rig = Rig::new();
    let mut foreign = std::fs::read(rig.compile("tests/cartridges/tally.c", "own", &[])).unwrap();
    foreign[MACHINE] = S390;
    for (bytes, words) in [
        (foreign, "is for another processor: s390x"),
        (dll(), "is a DLL or a program for Windows"),
        ([&b"\xcf\xfa\xed\xfe"[..], &[0; 60]].concat(), "is a dylib or a program for macOS"),
        (b"\0asm\x01\0\0\0".into(), "is WebAssembly, but not a cartridge"),
        (b"PK\x03\x04".into(), "is a compressed archive"),
        (b"# Mine\ntap start\n".into(), "is a tape; to watch it: brickconsole replay"),
        (b"<html>Not found</html>".into(), "is a text file"),
        (Vec::new(), "is empty"),
    ] {
        rig.write("game.so", bytes);
        rig.run("add game.so", "").ended_with(1).said(&[words]);
        let checked = rig.run("check game.so", "").ended_with(1);
        assert!(checked.out.contains(words), "{}", checked.out);
    }
}

#[test]
fn a_tape_in_place_of_a_cartridge_is_replayed() {
    let rig = Rig::new();
    rig.run("headless snake --home theirs --record friend.tape", "tap start\nwait 30").passed();
    let terminal = Terminal::console(&rig, "friend.tape");
    terminal.shows("SNAKE");
    assert_eq!(rig.saves(), [""; 0]);
    rig.run("friend.tape --seed 3", "").ended_with(2).said(&["sets up its own game"]);
    rig.write("typo.tape", "tpa start");
    rig.run("typo.tape", "").ended_with(1).said(&["line 1", "did you mean `tap`?"]);
}
