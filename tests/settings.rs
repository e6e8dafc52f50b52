//! `settings.toml`.

use crate::rig::Rig;
use crate::rig::terminal::Terminal;

fn in_force(rig: &Rig) -> String {
    let ran = rig.run("settings", "").passed();
    assert_eq!(ran.err, "");
    ran.out.split_once("in force:\n\n").unwrap().1.to_owned()
}

#[test]
fn what_the_command_prints_is_a_settings_file_that_changes_nothing() {
    let rig = Rig::new();
    let printed = rig.run("settings", "").passed().out;
    assert!(printed.contains(rig.path("home/settings.toml").to_str().unwrap()));
    let defaults = in_force(&rig);
    insta::assert_snapshot!("defaults", defaults);
    rig.write("home/settings.toml", printed);
    assert_eq!(in_force(&rig), defaults);
}

#[test]
fn each_mistake_is_told_with_its_line_and_costs_only_itself() {
    let rig = Rig::new();
    let lines = [
        ("theme = 'backlitt'", "did you mean `backlit`?"),
        ("fdae = false", "did you mean `fade`?"),
        ("[repeat]", ""),
        ("delay = 'long'", "whole number from 1 to 10000"),
        ("rate = 50", ""),
        ("[sound]", ""),
        ("volume = 101", "from 0 to 100"),
        ("muted = 'yes'", "true or false"),
        ("[keys]", "`action` is left with no key"),
        ("left = ['j', 'lfet']", "did you mean `left`?"),
        ("right = 'j'", "the key for left already"),
        ("up = 'space'", ""),
        ("[pads.mine]", "[pads.ID]"),
        ("left = 'x'", "as `brickconsole pads` shows it"),
    ];
    rig.write("home/settings.toml", lines.map(|line| line.0).join("\n"));
    let ran = rig.run("settings", "").passed();
    for (number, (_, advice)) in (1..).zip(lines) {
        let told =
            ran.err.lines().find(|line| line.contains(&format!("settings.toml, line {number}:")));
        assert!(
            told.map_or(advice.is_empty(), |told| !advice.is_empty() && told.contains(advice)),
            "{number}: {}",
            ran.err
        );
    }
    for kept in ["rate = 50\n", "delay = 167\n", "left = [\"j\"]\n", "right = [\"right\", \"d\"]\n"]
    {
        assert!(ran.out.contains(kept), "{}", ran.out);
    }
    Terminal::console(&rig, "").shows("more)");
}

#[test]
fn keys_and_repeat_are_the_players_to_choose_and_the_menu_shows_them() {
    let rig = Rig::new();
    rig.tally(&[]);
    rig.write(
        "home/settings.toml",
        "[keys]\naction = ['J', 7]\nquit = 'f5'\n[repeat]\ndelay = 100\nrate = 50",
    );
    let mut terminal = Terminal::console(&rig, "--roms roms.toml --record game.tape");
    terminal.send("\r j7qw");
    terminal.shows("U1 D0 A2");
    terminal.send("psss\r");
    terminal.shows("J, 7");
    terminal.send("\x1b[15~");
    terminal.program.ended();
    assert!(rig.read("game.tape").contains("\nrepeat 6 3\n"));
}

#[test]
fn muting_is_remembered_and_the_players_comments_stay() {
    let rig = Rig::new();
    let typed = "# Mine.\n[Sound] # The beeper.\nMuted = false # For now.\nvolume = 30\n";
    rig.write("home/settings.toml", typed);
    let mut terminal = Terminal::console(&rig, "");
    terminal.send("mq");
    terminal.program.ended();
    assert_eq!(rig.read("home/settings.toml"), typed.replace("false", "true"));
    Terminal::console(&rig, "").shows("MUTED");
}

#[test]
fn a_settings_file_that_is_broken_or_newer_is_never_written() {
    for typed in ["[sound\nvolume = 30", "version = 2\n[sound]\nmuted = 0"] {
        let rig = Rig::new();
        rig.write("home/settings.toml", typed);
        let mut terminal = Terminal::console(&rig, "");
        terminal.shows("settings.toml");
        terminal.send("mq");
        assert!(terminal.program.ended().success());
        assert_eq!(rig.read("home/settings.toml"), typed);
    }
}
