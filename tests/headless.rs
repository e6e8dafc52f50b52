//! Tapes in, frames out.

use crate::rig::Rig;

#[test]
fn a_bad_line_is_reported_with_its_number_and_a_way_out() {
    let ran = Rig::new().run("headless --json", "show\n\n# fine\ntap lefft\nshow");
    let ran = ran.ended_with(1).said(&["standard input, line 4", "`lefft`", "`left`?"]);
    assert_eq!(ran.frames().len(), 1);
}
