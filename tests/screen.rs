//! The window's size and full screen under a real window manager, and small terminals.

use crate::rig::running::Running;
use crate::rig::terminal::Terminal;
use crate::rig::window::Desk;
use crate::rig::{Rig, eventually};

const LAPTOP: (usize, usize) = (1366, 768);
const USUAL: (usize, usize) = (400, 700);
const INK: [u8; 3] = [0x17, 0x1c, 0x14];

/// Starts the console, and waits until the window manager has given it the keys.
fn open(desk: &Desk, arguments: &str) -> (Running, String) {
    let (console, id) = desk.launch(&[], arguments);
    eventually("the focus", || (desk.xdo("getwindowfocus -f").trim() == id).then_some(()));
    (console, id)
}

#[test]
fn the_window_opens_at_a_size_that_suits_the_screen_and_its_scale() {
    let cases =
        [((1024, 600), 96, (300, 525)), (LAPTOP, 96, USUAL), ((3840, 2160), 192, (800, 1400))];
    for (screen, dpi, size) in cases {
        let rig = Rig::new();
        let Some(desk) = Desk::with_size(&rig, screen) else { return };
        let Some(_manager) = desk.manage() else { return };
        let name = "RESOURCE_MANAGER";
        desk.xprop(&["-root", "-f", name, "8s", "-set", name, &format!("Xft.dpi:\t{dpi}\n")]);
        let (mut console, id) = open(&desk, "");
        desk.until_size(&id, size);
        desk.xdo("key F10");
        assert!(console.ended().success());
        assert!(!rig.path("home/window.toml").exists(), "nobody chose that size");
    }
}

#[test]
fn the_window_manager_knows_the_class_the_icon_and_the_minimum_size_from_the_start() {
    let rig = Rig::new();
    let Some(desk) = Desk::with_size(&rig, LAPTOP) else { return };
    let Some(_manager) = desk.manage() else { return };
    // A class that is set too late is missed only in some starts.
    for _ in 0..5 {
        let (mut console, id) = open(&desk, "");
        // Openbox notes what it has read as it took the window on.
        assert!(desk.xprop(&["-id", &id, "_OB_APP_CLASS"]).contains("\"brickconsole\""));
        let icon = desk.xprop(&["-id", &id, "-notype", "32c", "_NET_WM_ICON"]);
        assert!(icon.starts_with("_NET_WM_ICON = 64, 64, "));
        desk.xdo(&format!("windowsize {id} 20 20"));
        desk.until_size(&id, (200, 350));
        desk.xdo("key F10");
        assert!(console.ended().success());
        std::fs::remove_file(rig.path("home/window.toml")).ok();
    }
}

#[test]
fn f11_and_alt_enter_go_in_and_out_of_full_screen_with_a_window_manager_or_without() {
    for is_managed in [true, false] {
        let rig = Rig::new();
        let Some(desk) = Desk::with_size(&rig, LAPTOP) else { return };
        let manager = if is_managed { desk.manage() } else { None };
        rig.tally(&[]);
        let (mut console, id) = desk.launch(&[], "--roms roms.toml --record game.tape");
        desk.xdo(&format!("windowfocus --sync {id} key Return"));
        for (key, size) in [("F11", LAPTOP), ("F11", USUAL), ("alt+Return", LAPTOP)] {
            desk.xdo(&format!("key {key}"));
            desk.until_size(&id, size);
        }
        if manager.is_some() {
            assert!(desk.xprop(&["-id", &id, "_NET_WM_STATE"]).contains("FULLSCREEN"));
        }
        desk.xdo("key Left F10");
        assert!(console.ended().success());
        assert_eq!(rig.edges("game.tape"), "+start -start +left -left", "the game went on");
        assert!(!rig.path("home/window.toml").exists(), "full screen is not a chosen size");
    }
}

#[test]
fn the_large_field_fills_most_of_a_full_screen_and_leaves_it_at_its_own_size() {
    let rig = Rig::new();
    let Some(desk) = Desk::with_size(&rig, LAPTOP) else { return };
    let Some(_manager) = desk.manage() else { return };
    rig.write("home/settings.toml", "view = 'field'");
    let (_console, id) = open(&desk, "--fullscreen");
    desk.until_size(&id, LAPTOP);
    desk.until("the field's border is 85 % of the height", |picture| {
        let height = |x| (0..LAPTOP.1).filter(|&y| picture.rgb(x, y) == INK).count();
        (0..LAPTOP.0).any(|x| height(x) * 100 >= LAPTOP.1 * 85)
    });
    desk.xdo("key F11");
    desk.until_size(&id, (1050, 700));
}

#[test]
fn each_view_opens_at_the_size_that_it_was_last_given() {
    let rig = Rig::new();
    let Some(desk) = Desk::with_size(&rig, LAPTOP) else { return };
    let Some(_manager) = desk.manage() else { return };
    // From the home screen: the menu, its Settings, and their View.
    let change_view = "key Escape Up Up Return Down Right";
    let (mut console, id) = open(&desk, "");
    desk.xdo(&format!("windowsize --sync {id} 330 600 {change_view}"));
    desk.until_size(&id, (1050, 700));
    desk.xdo(&format!("windowsize --sync {id} 900 500 key F11"));
    desk.until_size(&id, LAPTOP);
    desk.xdo("key F10");
    assert!(console.ended().success());
    let file = "version = 1\nshell = [330, 600]\nfield_only = [900, 500]\n";
    assert_eq!(rig.read("home/window.toml"), file);

    let (_console, id) = open(&desk, "");
    desk.until_size(&id, (900, 500));
    desk.xdo(change_view);
    desk.until_size(&id, (330, 600));
}

#[test]
fn a_damaged_file_of_sizes_is_set_aside_and_a_newer_one_is_left_alone() {
    for (text, is_replaced) in
        [("shell = 'wide'", true), ("version = 9\nshell = [300, 500]", false)]
    {
        let rig = Rig::new();
        let Some(desk) = Desk::new(&rig) else { return };
        rig.write("home/window.toml", text);
        let (mut console, id) = desk.open("");
        desk.until_size(&id, USUAL);
        desk.xdo(&format!("windowsize --sync {id} 500 600 key F10"));
        assert!(console.ended().success());
        let wanted = if is_replaced { "version = 1\nshell = [500, 600]\n" } else { text };
        assert_eq!(rig.read("home/window.toml"), wanted);
        let is_set_aside = rig.list("home").iter().any(|name| name.contains(".damaged-"));
        assert_eq!(is_set_aside, is_replaced);
    }
}

#[test]
fn the_mouse_selects_a_row_by_moving_onto_it_and_a_new_theme_shows_at_once() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    let _console = desk.open("");
    // The shell's Menu button, and then the seventh row, which is Settings.
    desk.xdo("mousemove 356 546 click 1");
    desk.until("the first row is selected", |picture| picture.rgb(38, 98) == INK);
    desk.xdo("mousemove 200 306");
    desk.until("the seventh row is selected", |picture| picture.rgb(38, 306) == INK);
    desk.xdo("click 1");
    desk.until("the settings", |picture| picture.rgb(38, 98) == INK && picture.rgb(38, 306) != INK);
    // The arrow to the left of the theme, twice.
    desk.xdo("mousemove 196 98 click 1 click 1");
    desk.until("the backlit theme", |picture| picture.rgb(0, 0) == [0x08, 0x09, 0x0b]);
}

#[test]
fn a_game_and_its_menus_work_in_80_by_23_and_in_33_by_20() {
    for (columns, rows) in [(80, 23), (33, 20)] {
        let rig = Rig::new();
        let terminal = Terminal::console(&rig, "minesweeper --seed 2");
        terminal.shows("MINESWEEPER");
        terminal.resize(columns, rows);
        terminal.hides("[START] Enter");
        let click = |wanted: &str| {
            let screen = terminal.shows(wanted);
            let (row, line) = (1..).zip(screen.lines()).find(|it| it.1.contains(wanted)).unwrap();
            let column = line[..line.find(wanted).unwrap()].chars().count() + 1;
            terminal.send(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"));
        };
        click("[Enter] Play");
        terminal.hides("[Enter] Play");
        eventually("all ten rows of the board", || {
            let screen = terminal.shows("SCORE");
            (screen.lines().filter(|line| line.contains("[][][]")).count() == 10).then_some(())
        });
        terminal.send("p");
        click("Settings");
        click("<    Classic");
        terminal.shows("High contrast");
    }
}
