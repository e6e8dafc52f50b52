//! Each test plays two sessions at once. One only runs. The other also runs ahead and goes back to
//! a state, as RetroArch does, and must show and play the same at every frame.
//!
//! At the start, A chooses the modern Tetris, in which Up drops a piece and scores.

use super::*;
use crate::store::Home;
use brick_core::display::Menu;
use brick_core::frame::Mode;
use brick_core::storage::Scores;
use brick_sdk::{Generator, Random};
use std::fs;
use tempfile::TempDir;

/// In the order of their ids.
const BUTTONS: [&str; 14] =
    ["b", "y", "select", "start", "up", "down", "left", "right", "a", "x", "l", "r", "l2", "r2"];
/// Smaller than a real state, which takes long to clear.
const ROOM: usize = 256 << 10;

fn bit(button: &str) -> u16 {
    1 << BUTTONS.iter().position(|known| *known == button).unwrap()
}

fn session(shelf: &Arc<Shelf>, folder: &TempDir, seed: u64) -> Session {
    let store = Store::open(Some(Home::new(folder.path(), shelf.content())));
    Session::start(shelf.clone(), store, seed, Opening::AsLeft)
}

fn state_of(session: &mut Session) -> Vec<u8> {
    let mut room = vec![0; ROOM];
    session.save_state(&mut room).unwrap();
    room
}

fn scores_in(folder: &TempDir) -> Scores {
    let bytes = fs::read(folder.path().join("brickconsole/scores.toml"));
    bytes.map(|bytes| Scores::decode(&bytes)).unwrap_or_default()
}

struct Twins {
    plain: Session,
    jumping: Session,
    folders: [TempDir; 2],
    dice: Generator,
}

impl Twins {
    fn new() -> Self {
        Self::with(Shelf::bundled().unwrap())
    }

    fn with(shelf: Shelf) -> Self {
        Self::in_folders(&Arc::new(shelf), [(); 2].map(|()| TempDir::new().unwrap()), 7)
    }

    fn in_folders(shelf: &Arc<Shelf>, folders: [TempDir; 2], seed: u64) -> Self {
        let [plain, jumping] = folders.each_ref().map(|folder| session(shelf, folder, seed));
        Self { plain, jumping, folders, dice: Generator::new(seed) }
    }

    fn close(self) -> [TempDir; 2] {
        assert_eq!([self.plain.close(), self.jumping.close()], [[""; 0]; 2]);
        self.folders
    }

    fn start_again(self) -> Self {
        let shelf = self.plain.shelf.clone();
        Self::in_folders(&shelf, self.close(), 1000)
    }

    /// It goes back after most presses, and now and then between them.
    fn run(&mut self, held: Held, frames: u32) {
        for _ in 0..frames {
            let odds = if held == self.plain.held { 25 } else { 2 };
            let frame = self.plain.frame;
            assert!(self.plain.run(held) == self.jumping.run(held), "the sound of frame {frame}");
            assert_eq!(self.plain.view(), self.jumping.view(), "frame {frame}");
            if self.dice.below(odds) == 0 {
                let state = state_of(&mut self.jumping);
                for _ in 0..self.dice.below(4) {
                    self.jumping.run([self.dice.below(1 << 14) as u16, 0]);
                }
                self.jumping.load_state(&state).unwrap();
            }
        }
    }

    fn wait(&mut self, frames: u32) {
        self.run([0, 0], frames);
    }

    fn tap(&mut self, buttons: &str) {
        for button in buttons.split(' ') {
            self.run([bit(button), 0], 1);
            self.wait(1);
        }
    }

    fn view(&self) -> &View {
        self.plain.view()
    }

    fn menu(&self) -> &Menu {
        self.view().menu.as_ref().expect("a menu")
    }

    fn labels(&self) -> Vec<&str> {
        self.menu().rows.iter().map(|row| row.label.as_str()).collect()
    }

    /// Goes to the row whose label begins so, and selects it.
    fn choose(&mut self, label: &str) {
        let row = self.labels().iter().position(|it| it.trim().starts_with(label));
        assert!(row.is_some(), "{label} in {:?}", self.labels());
        while self.menu().selected != row {
            self.tap("down");
        }
        self.tap("a");
    }

    /// From the home screen at Tetris, drops pieces up to the menu of the game that is over.
    fn lose_at_tetris(&mut self) -> u32 {
        self.tap("a start");
        while self.view().frame.mode == Mode::Playing {
            self.tap("up");
            self.wait(3);
        }
        self.wait(70);
        self.view().frame.score
    }
}

#[test]
fn every_game_and_its_demo_go_on_exactly_from_a_state() {
    let playing = ["left", "right", "up", "down", "a", "b", "x", "r2"].map(bit);
    let mut twins = Twins::new();
    for entry in twins.plain.shelf.entries() {
        assert_eq!(twins.view().frame.cartridge, entry.name);
        twins.wait(130);
        twins.tap("start");
        for _ in 0..25 {
            let button = playing[twins.dice.below(8) as usize];
            let frames = 1 + twins.dice.below(14);
            twins.run([button, 0], frames);
        }
        twins.wait(1);
        twins.tap("select right");
    }
}

#[test]
fn any_presses_on_both_pads_go_on_exactly_from_a_state() {
    let mut twins = Twins::new();
    for _ in 0..300 {
        let held = [(); 2].map(|()| (1 << twins.dice.below(24) & 0x3fff) as u16);
        let frames = 1 + twins.dice.below(20);
        twins.run(held, frames);
    }
}

#[test]
fn the_grid_of_games_a_duel_and_music_go_on_exactly_from_a_state() {
    let mut twins = Twins::new();
    twins.tap("a b");
    twins.choose("Settings");
    let before = state_of(&mut twins.jumping);
    twins.jumping.run([bit("right"), 0]);
    assert_ne!(twins.jumping.view().appearance.theme, twins.view().appearance.theme);
    twins.jumping.load_state(&before).unwrap();
    assert!(state_of(&mut twins.jumping) == before);
    twins.choose("Music");
    twins.choose("Theme");
    twins.tap("b");
    twins.choose("All games");
    twins.wait(10);
    twins.tap("a");
    twins.choose("Players");
    twins.choose("Play");
    assert_eq!(twins.labels(), ["Player 1", "Player 2"]);
    twins.run([0, bit("a")], 1);
    twins.wait(100);
    twins.run([bit("left"), bit("up")], 60);
    let frame = &twins.view().frame;
    assert_eq!(frame.score, 0);
    assert!(frame.two_players.as_ref().unwrap().score > 0, "the second pad dropped a piece");
}

#[test]
fn a_record_is_entered_once_and_its_replay_and_ghost_go_on_exactly_from_a_state() {
    let mut twins = Twins::new();
    let score = twins.lose_at_tetris();
    let mut twins = twins.start_again();
    for folder in &twins.folders {
        let scores: Vec<u32> = scores_in(folder).records.iter().map(|it| it.score).collect();
        assert_eq!(scores, [score]);
        let games = fs::read_dir(folder.path().join("brickconsole/games"));
        assert_eq!(games.into_iter().flatten().count(), 0);
    }
    let tapes = twins.folders.each_ref().map(|folder| {
        let name = scores_in(folder).records[0].tape.clone().unwrap();
        fs::read_to_string(folder.path().join("brickconsole").join(name)).unwrap()
    });
    assert_eq!(tapes[0], tapes[1]);

    twins.tap("b");
    twins.choose("Records");
    twins.choose("1.");
    twins.choose("Watch replay");
    twins.wait(30);
    twins.tap("right right left up");
    twins.wait(200);
    assert_eq!(twins.view().frame.score, score);
    twins.tap("b");
    twins.choose("Race this ghost");
    twins.wait(130);
    assert!(twins.view().frame.two_players.as_ref().unwrap().score > 0);
}

#[test]
fn a_saved_game_resumes_as_it_was_in_the_state_though_later_frames_have_finished_it() {
    for is_from_a_file in [false, true] {
        let mut twins = Twins::new();
        twins.tap("a start up");
        let score = twins.view().frame.score;
        twins.tap("select");
        if is_from_a_file {
            twins = twins.start_again();
        }
        let state = state_of(&mut twins.jumping);
        for button in [["start", "a"].as_slice(), &["up"; 30]].concat() {
            twins.jumping.run([bit(button), 0]);
            for _ in 0..8 {
                twins.jumping.run([0, 0]);
            }
        }
        assert_eq!(twins.jumping.view().frame.mode, Mode::Lost);
        twins.jumping.load_state(&state).unwrap();
        twins.tap("start a");
        assert_eq!((twins.view().frame.mode, twins.view().frame.score), (Mode::Playing, score));
    }
}

#[test]
fn a_score_from_frames_that_were_only_tried_is_not_stored() {
    let (shelf, folder) = (Arc::new(Shelf::bundled().unwrap()), TempDir::new().unwrap());
    let mut session = session(&shelf, &folder, 1);
    session.run([bit("a"), 0]);
    session.run([bit("start"), 0]);
    for _ in 0..70 {
        session.run([0, 0]);
        let state = state_of(&mut session);
        session.run([bit("up"), 0]);
        assert!(session.view().frame.high_score > 0);
        session.load_state(&state).unwrap();
    }
    session.close();
    assert_eq!(scores_in(&folder).records, []);
}

#[test]
fn a_state_with_no_room_for_the_saved_games_leaves_them_to_the_store() {
    let mut twins = Twins::new();
    twins.tap("a start up select");
    let whole = state_of(&mut twins.jumping);
    let mut small = vec![0; whole.iter().rposition(|&byte| byte != 0).unwrap() - 100];
    twins.jumping.save_state(&mut small).unwrap();
    twins.jumping.load_state(&small).unwrap();
    twins.tap("start a");
    assert!(twins.view().frame.score > 0);
    let error = twins.jumping.save_state(&mut [0; 1024]).unwrap_err().to_string();
    assert!(error.contains("outgrown its 1 KiB"), "{error}");
}

#[test]
fn a_wasm_cartridge_goes_on_exactly_from_a_state_even_if_it_cant_save_or_has_a_fault() {
    let tower = include_str!("../../../../sdk/examples/tower.wat");
    let with_line = |old: &str, new: &str| {
        assert_eq!(tower.matches(old).count(), 1, "{old}");
        tower.replace(old, new)
    };
    let cant_save = with_line(r#"(data (i32.const 0x340) "\01\00\00\00" "\01\00\00\00")"#, "");
    let score = ";; cx->score gains a point for each brick.";
    let traps = with_line(score, "unreachable");
    for (text, mode) in [(tower, Mode::Playing), (&cant_save, Mode::Playing), (&traps, Mode::Fault)]
    {
        let shelf = Shelf::portable(&wat::parse_str(text).unwrap(), Arc::new(|_| ()));
        let mut twins = Twins::with(shelf.unwrap());
        twins.tap("start");
        twins.wait(50);
        twins.tap("a");
        twins.wait(100);
        assert_eq!(twins.view().frame.mode, mode);
    }
}

#[test]
fn no_menu_offers_what_the_front_end_does_or_what_cant_be_done() {
    let mut twins = Twins::new();
    twins.tap("b");
    assert_eq!(twins.labels(), ["All games", "Game options", "Records", "How to play", "Settings"]);
    twins.choose("Settings");
    let settings =
        ["Theme", "Sound", "Volume", "Music", "Repeat delay", "Repeat rate", "Countdown"];
    assert_eq!(twins.labels(), settings);
    twins.tap("b");
    twins.choose("How to play");
    twins.tap("left");
    assert_eq!(twins.labels(), ["Start", "Pause", "Menu", "Restart", "Rewind", "Sound"]);
    assert_eq!(twins.menu().rows[4].value, "L");
    twins.tap("b b start start");
    assert_eq!(twins.labels(), ["Resume", "Restart", "How to play", "Settings", "Quit to menu"]);
    twins.tap("select");
    twins.lose_at_tetris();
    assert!(twins.labels().ends_with(&["Play again", "Watch replay", "Records", "Quit to menu"]));
    twins.choose("Records");
    twins.choose("1.");
    assert!(twins.labels().ends_with(&["Watch replay", "Race this ghost", "Play this seed"]));
}
