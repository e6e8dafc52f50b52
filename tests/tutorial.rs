//! The code in the README and the tutorial builds, and gives games that pass `check`.

use crate::rig::{Rig, built_library, has, repository};

/// The text before a diff, or after it.
fn side(diff: &str, without: char) -> String {
    let lines = diff.lines().filter(|line| !line.starts_with(without));
    lines.map(|line| format!("{}\n", line.get(1..).unwrap_or_default())).collect()
}

#[test]
fn a_reader_who_follows_the_tutorial_gets_a_game_that_passes() {
    let (rig, tutorial) = (Rig::new(), std::fs::read_to_string(repository("docs/tutorial.md")));
    rig.run("new stack", "").passed();
    let mut files = ["stack/src/lib.rs", "stack/src/tests.rs"].into_iter();
    for section in tutorial.unwrap().split("\n## ").skip(1) {
        for block in section.split("```").skip(1).step_by(2) {
            match block.split_once('\n').unwrap() {
                ("rust", code) => drop(rig.write(files.next().unwrap(), code)),
                ("diff", diff) => rig.edit("stack/src/lib.rs", &side(diff, '+'), &side(diff, '-')),
                (language, _) => assert_eq!(language, "sh"),
            }
        }
        let built = rig.cargo("stack", "build").passed();
        assert!(!built.err.contains("warning"), "{}", built.err);
    }
    assert!(rig.cargo("stack", "test").passed().out.contains("3 passed"));
    rig.run("check ./stack", "").passed();
    if has(&["cargo-fmt"]) {
        rig.cargo("stack", "fmt --check").passed();
    }
}

#[test]
fn the_readmes_cartridge_passes_check_and_can_be_won() {
    let (rig, readme) = (Rig::new(), std::fs::read_to_string(repository("README.md")).unwrap());
    rig.run("new dash", "").passed();
    let (_, code) = readme.split_once("```rust\n").unwrap();
    rig.write("dash/src/lib.rs", code.split_once("```").unwrap().0);
    rig.run("check ./dash", "").passed();
    let tape = format!("tap start\n{}", "tap action\n".repeat(20));
    assert_eq!(rig.frame(built_library("dash").to_str().unwrap(), &tape)["mode"], "won");
}
