//! A whole evening with an emulated USB pad, through real gilrs, and no key.

use crate::rig::Rig;
use crate::rig::pads::Bed;
use crate::rig::terminal::Terminal;

// The Xbox pad's buttons, and its hat.
const A: u32 = 0x130;
const B: u32 = 0x131;
const Y: u32 = 0x134;
const START: u32 = 0x13b;
const HAT_X: u32 = 16;
const HAT_Y: u32 = 17;

struct Couch {
    bed: Bed,
    terminal: Terminal,
}

impl Couch {
    fn tap(&mut self, code: u32) {
        self.bed.tap(1, code);
    }

    /// The line of the menu that has the selection's mark.
    fn selection(text: &str) -> &str {
        text.lines().find(|line| line.starts_with("│> ") || line.starts_with("│ > ")).unwrap_or("")
    }

    /// Goes down the menu to a row, once that shows, and presses A.
    #[track_caller]
    fn choose(&mut self, label: &str) {
        self.terminal.shows(label);
        let mut text =
            self.terminal.until("a row is selected", |text| !Self::selection(text).is_empty());
        while !Self::selection(&text).contains(&format!("> {label}")) {
            let row = |text: &str| Self::selection(text).chars().take(14).collect::<String>();
            let before = row(&text);
            self.bed.axis(1, HAT_Y, &[1, 0]);
            text = self
                .terminal
                .until("the selection moves", |now| ![before.as_str(), ""].contains(&&*row(now)));
        }
        self.tap(A);
    }
}

#[test]
fn a_pad_alone_chooses_plays_changes_settings_watches_the_replay_and_quits() {
    let rig = Rig::new();
    let Some(mut bed) = Bed::new(&rig) else { return };
    rig.compile("tests/cartridges/vault.c", "vault", &[]);
    rig.write(
        "roms.toml",
        "[[rom]]\nname = 'snake'\n[[rom]]\nname = 'vault'\npath = 'libvault.so'",
    );
    rig.write("home/settings.toml", "# Mine.\ntheme = 'classic' # Green.\n");
    bed.tell("plug 1 xbox");
    let terminal = Terminal::run(&bed.command(&rig, "--terminal --roms roms.toml"));
    terminal.shows("is connected");
    let mut couch = Couch { bed, terminal };

    couch.tap(B);
    couch.choose("All games");
    couch.terminal.shows("Vault");
    couch.bed.axis(1, HAT_X, &[1, 0]);
    couch.tap(A);
    couch.choose("Variant");
    couch.choose("Puzzle");
    couch.choose("Lock");
    couch.terminal.shows("Hard");
    couch.choose("Play");
    couch.terminal.shows("lock 1");
    couch.bed.axis(1, HAT_X, &[-1, 0, -1, 0]);

    couch.tap(START);
    couch.terminal.shows("[Start] Resume");
    let glass = couch.terminal.screen().cell(0, 0).unwrap().bgcolor();
    couch.choose("Settings");
    couch.choose("Theme");
    couch.tap(A);
    couch.terminal.shows("Backlit");
    assert_ne!(couch.terminal.screen().cell(0, 0).unwrap().bgcolor(), glass);
    couch.choose("Controls");
    couch.choose("Button A");
    couch.terminal.shows("Press a button on the gamepad");
    couch.tap(Y);
    couch.terminal.shows("[Y] Select");
    couch.tap(START);

    // In this game the main button wins, and that is Y now.
    couch.terminal.shows("[Start] Pause");
    couch.tap(Y);
    couch.terminal.shows("New record!");
    couch.bed.axis(1, HAT_Y, &[1, 0, 1, 0]);
    couch.terminal.shows("> Watch replay");
    couch.tap(Y);
    couch.terminal.shows(", ended");
    couch.tap(B);
    couch.terminal.shows("New record!");
    couch.tap(B);
    couch.terminal.shows("2 of 2");
    couch.tap(B);
    couch.bed.axis(1, HAT_Y, &[-1, 0]);
    couch.terminal.shows("> Quit");
    couch.tap(Y);
    assert!(couch.terminal.program.ended().success());

    let record = &rig.run("scores --json", "").passed().json()[0];
    assert_eq!((&record["score"], &record["options"]), (&2.into(), &"lock=hard".into()));
    let settings = rig.read("home/settings.toml");
    assert!(settings.starts_with("# Mine.\ntheme = \"backlit\" # Green.\n"), "{settings}");
    assert!(settings.contains("[games.vault.options]\nlock = \"hard\"\n"), "{settings}");
    assert!(settings.contains("action = \"65844\"\n"), "{settings}");
    assert_eq!(rig.run("settings", "").passed().err, "");
}

#[test]
fn a_control_that_changes_places_with_an_arrow_gets_a_part_that_the_pad_has() {
    let rig = Rig::new();
    let Some(mut bed) = Bed::new(&rig) else { return };
    bed.tell("plug 1 xbox");
    let terminal = Terminal::run(&bed.command(&rig, "--terminal"));
    terminal.shows("is connected");
    let mut couch = Couch { bed, terminal };
    couch.tap(B);
    couch.choose("Controls");
    couch.choose("Down");
    couch.tap(A);
    assert!(!couch.terminal.shows("Button A is now on Down.").contains("Left, Left"));
    couch.bed.axis(1, HAT_Y, &[1, 0]);
    couch.terminal.shows("Press a button on the gamepad");
}
