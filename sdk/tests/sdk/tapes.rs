//! Reading and writing tapes.

use brick_sdk::host::tape::{self, Step};
use brick_sdk::host::{Input, text};
use brick_sdk::prelude::*;

const EVERY_STEP: &str = "tape 1\ncartridge snake\ncartridge \"/a #1/lib.so\"\n\
    seed 18446744073709551615\nvariant 2\nlevel 10\nrepeat 8 3\npress left\nrelease left\n\
    tap action\nhold down 30\nwait 0\npoint 9 19\nrestart\nrewind 60\nshow\ncheck 12 00c0ffee\n";

#[test]
fn every_step_is_written_as_it_is_read() {
    let steps = tape::parse(EVERY_STEP).unwrap();
    assert_eq!(tape::write(&steps), EVERY_STEP);
    assert_eq!(steps[2], Step::Cartridge("/a #1/lib.so".into()));
    let hold: Vec<Input> = steps[10].inputs().collect();
    let up = Input::Release(Down);
    assert_eq!(hold, [up, Input::Press(Down), Input::Wait(30), up]);
    assert_eq!(steps.iter().map(Step::ticks).sum::<u32>(), 30);
}

#[test]
fn case_spacing_comments_and_line_endings_do_not_count() {
    let typed =
        "\u{feff}TAP\tStart  # go\r\n\r\n# nothing\r\n  wait 5#soon\r\ncartridge snake # mine";
    assert_eq!(tape::parse(typed), tape::parse("tap start\nwait 5\ncartridge snake\n"));
}

#[test]
fn a_mistake_has_its_line_and_the_way_out() {
    for (line, words) in [
        ("wiat 5", "did you mean `wait`?"),
        ("left", "did you mean `tap left`?"),
        ("jump", "use one of: tap, press"),
        ("tap lfet", "did you mean `left`?"),
        ("tap left right", "should have the form `tap BUTTON`"),
        ("hold left", "should have the form `hold BUTTON TICKS`"),
        ("wait -1", "from 0 to 5184000"),
        ("wait 5184001", "from 0 to 5184000"),
        ("point 10 0", "not a column"),
        ("point 0 20", "not a row"),
        ("level 100", "from 1 to 99"),
        ("option size", "should have the form `option NAME CHOICE`"),
        ("memory 123", "pairs of hex digits"),
        (&format!("memory {}", "00".repeat(16385)), "up to 16384 pairs"),
        ("repeat 0 1", "from 1 to 600"),
        ("check 1 xyz", "hex digits"),
        ("tape 3", "update it"),
        ("cartridge \"open", "closing"),
        ("\u{1b}[2J", "` [2J` is not a step"),
        (&"x".repeat(9000), "longer than 8192 bytes"),
    ] {
        let mistake = tape::parse(&format!("show\n\n{line}")).unwrap_err();
        assert!(mistake.starts_with("line 3: ") && mistake.contains(words), "{mistake}");
    }
}

#[test]
fn a_recording_joins_the_steps_that_one_line_can_say() {
    let raw = "press up\nwait 0\nrelease up\npress left\nwait 2\nwait 3\nrelease left\n\
        press up\nrelease down\nrewind 1\nrewind 2\nwait 5184000\nwait 1";
    let mut joined = Vec::new();
    tape::parse(raw).unwrap().into_iter().for_each(|step| tape::push(&mut joined, step));
    assert_eq!(
        tape::write(&joined),
        "tap up\nhold left 5\npress up\nrelease down\nrewind 3\nwait 5184000\nwait 1\n"
    );
}

#[test]
fn the_digest_of_a_picture_never_changes() {
    let mut screen = Screen::default();
    screen.set((0, 0), Cell::ON.tinted(Tint::Red));
    screen.set_cursor((3, 4));
    screen.set_caption("Hi");
    assert_eq!(tape::check(5, &screen, None).to_string(), "check 5 6aa582e0");
}

#[test]
fn a_stranger_s_text_is_made_safe_and_short() {
    assert_eq!(text::clean("a\u{1b}\u{202e}\nb"), "a  \nb");
    assert_eq!(text::cut("яя", 3), "я");
    assert_eq!(text::quoted(&"x".repeat(61)), format!("`{}…`", "x".repeat(60)));
}
