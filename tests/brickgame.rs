//! BrickGame libraries as cartridges.

use crate::rig::Rig;

#[test]
fn a_library_falls_and_steers() {
    let rig = Rig::new();
    rig.compile("tests/brickgame/squares.c", "squares", &[]);
    let frame = rig.frame("./libsquares.so", "tap start\nwait 120\ntap left");
    assert_eq!(frame["field"][4], "...##.....");
}
