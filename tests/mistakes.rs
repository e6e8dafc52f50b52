//! An author's usual mistakes in Rust are each told in a line that says where, and what to do.

use crate::rig::terminal::Terminal;
use crate::rig::{Ran, Rig};

/// The Rust starter. Its library needs a name that no other test's has.
fn project(name: &str) -> Rig {
    let rig = Rig::new();
    rig.run(&format!("new {name}"), "").passed();
    rig
}

/// The place of the line of a source file that has this text.
fn place(rig: &Rig, file: &str, text: &str) -> String {
    let line = rig.read(file).lines().position(|line| line.contains(text)).unwrap();
    format!("src/lib.rs:{}:", line + 1)
}

fn notes(ran: &Ran) -> Vec<&str> {
    ran.out.lines().filter(|line| line.starts_with("note")).collect()
}

#[test]
fn a_misspelt_state_fails_the_build_and_without_the_lint_is_pointed_out() {
    let (rig, game) = (project("misspelt"), "misspelt/src/lib.rs");
    rig.edit(game, "(Falling, Tick) if cx.every", "(Faling, Tick) if cx.every");
    let place = place(&rig, game, "Faling");
    let advice = "`Faling` is not a state, an event or a button";
    rig.cargo("misspelt", "build").ended_with(101).said(&["Faling"]);
    let failed = rig.run("check misspelt", "").ended_with(1);
    let last = failed.err.lines().last().unwrap();
    assert!(last.contains(&place) && last.contains(advice), "{}", failed.err);

    rig.edit("misspelt/Cargo.toml", "non_snake_case = \"deny\"", "");
    let checked = rig.run("check misspelt", "").passed();
    let is_told = matches!(notes(&checked)[..], [it] if it.contains(&place) && it.contains(advice));
    assert!(is_told, "{}", checked.out);
    let terminal = Terminal::run(&rig.command("dev misspelt --terminal"));
    terminal.shows("HI-SCORE");
    terminal.shows("`Faling` is not a state");
}

#[test]
fn data_that_cannot_be_saved_takes_one_line_for_each_type() {
    let (rig, game) = (project("unsaved"), "unsaved/src/lib.rs");
    rig.edit(game, "basket: i32,", "basket: i32, cells: [u8; 64], foes: Vec<Foe>,");
    rig.edit(game, "export!", "#[derive(Clone)]\nstruct Foe;\nexport!");
    let failed = rig.run("check unsaved", "").ended_with(1);
    let errors: Vec<&str> = failed.err.lines().filter(|it| it.starts_with("src/lib.rs:")).collect();
    let [array, foe] = errors[..] else { panic!("{}", failed.err) };
    assert!(array.contains("`[u8; 64]` is too long") && array.contains("use a Vec"), "{array}");
    assert!(foe.contains("`Foe` can't be saved; put #[derive(Serialize, Deserialize)]"), "{foe}");
    assert!(!failed.err.contains("E0277]") && !failed.err.contains(" | "), "{}", failed.err);
}

#[test]
fn a_timer_that_never_fires_and_drawing_that_never_shows_are_noted_with_their_lines() {
    let (rig, game) = (project("unseen"), "unseen/src/lib.rs");
    let arms = "
        (Falling, Tick) if cx.every(48) => self.brick.y += 1,
        (Falling, Tick) if cx.every(12) => self.brick.y += 1,
        (Falling, Tick) if cx.every(24) => cx.add_score(1),
        (Falling, Tick) if cx.every(18) => cx.add_score(1),";
    rig.edit(
        game,
        "(Falling, Tick) if cx.every(cx.level().pace(12, 2)) => self.brick.y += 1,",
        arms,
    );
    let drawing = "
        screen.set((HEIGHT - 1, self.basket), Cell::ON);
        screen.paint((0..3).map(|x| (x, HEIGHT)), Cell::ON);
        screen.paint_next([(4, 0)], Cell::ON);
        screen.paint((-5..1).map(|x| (x, 0)), Cell::ON);
        screen.set((0, self.brick.y - 18), Cell::ON);
        screen.set(self.brick,";
    rig.edit(game, "screen.set(self.brick,", drawing);
    let checked = rig.run("check unseen", "").passed();
    let expected = [
        ("every(24)", format!("`every` at {}", place(&rig, game, "every(12)"))),
        ("(HEIGHT - 1, self.basket)", "outside the field".into()),
        ("(x, HEIGHT))", "outside the field".into()),
        ("paint_next", "outside the box".into()),
    ];
    assert_eq!(notes(&checked).len(), expected.len(), "{}", checked.out);
    for (note, (source, words)) in notes(&checked).into_iter().zip(expected) {
        let start = format!("note  source     {}", place(&rig, game, source));
        assert!(note.starts_with(&start) && note.contains(&words), "{}", checked.out);
    }
}
