//! Memory, tunes, options and levels, as an author uses them.

use brick_sdk::host::{Loaded, Machine, Setup, notation};
use brick_sdk::prelude::*;
use brick_sdk::testing::Play;

states! { Start => [Playing], Playing => [] }

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Progress {
    notes: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Game;

impl Cartridge for Game {
    type State = State;
    const LABEL: Label = Label::new("services", "Services")
        .levels(40)
        .options(&[GameOption::rules("tune", &["c4", "h4"])]);

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        let mut progress: Progress = cx.memory();
        match event {
            Press(Action) => cx.play(cx.option("tune")),
            Press(Alt) => cx.tone(50_000, 1),
            Press(Aux) => cx.music("a4 b4"),
            Press(Button::Extra) => cx.set_level_number(cx.level_number() + 7),
            Press(Left) => progress.notes += "l",
            Press(Right) => progress.notes += &"r".repeat(16 * 1024),
            Press(Down) => _ = cx.option("tone"),
            Enter => return state,
            _ => {}
        }
        cx.remember(&progress);
        Playing
    }

    fn draw(&self, _: State, _: &mut Screen) {}
}

fn play(steps: &str) -> Play<Game> {
    Play::tape(&steps.replace(',', "\n"))
}

#[test]
fn a_game_begins_with_what_it_remembers_and_its_tape_carries_that() {
    let earlier = Progress { notes: "ab".into() };
    let game = Play::<Game>::tape_with_memory("tap start\nwait 1\ntap left", &earlier);
    assert_eq!(game.memory::<Progress>().notes, "abl");
    let again = Play::<Game>::tape(&game.recording());
    assert_eq!(again.memory::<Progress>().notes, "abl");
    assert!(game.recording().starts_with("tape 2\n"));
}

#[test]
#[should_panic(expected = "tried to remember more than 16384 bytes")]
fn too_much_memory_is_a_fault() {
    play("tap start, tap right");
}

#[test]
#[should_panic(expected = "give a new field #[serde(default)]")]
fn a_memory_of_another_shape_says_what_to_do() {
    Play::<Game>::tape_with_memory("tap start", &3);
}

#[test]
fn tones_and_tunes_are_heard_once_and_music_lasts() {
    let mut game = play("tap start, tap action, tap alt, tap aux, wait 500");
    assert_eq!(game.take_notes(), [262, 8000]);
    assert!(game.take_notes().is_empty());
    assert_eq!(game.music(), "a4 b4");
}

#[test]
#[should_panic(expected = "played a bad tune: `h4` (word 1) is not a note")]
fn a_bad_note_is_named() {
    play("option tune h4, tap start, tap action");
}

#[test]
#[should_panic(expected = "the label has no option `tone`")]
fn an_undeclared_option_is_named() {
    play("tap start, tap down");
}

#[test]
fn the_level_goes_as_high_as_the_label_says() {
    let mut game = play("level 27, tap start, tap extra");
    assert_eq!((game.level_number(), game.level()), (34, Level::LAST));
    assert_eq!(game.tap(Button::Extra).level_number(), 40);
}

#[test]
fn a_saved_game_has_its_level_options_memory_and_music() {
    let cartridge = Loaded::of::<Game>().unwrap();
    let options = [("tune".into(), "h4".into())].into();
    let mut game =
        Machine::new(&cartridge, Setup { level: 33, options, ..Setup::default() }).unwrap();
    for button in [Button::Start, Left, Aux] {
        game.input(brick_sdk::host::Input::Press(button)).unwrap();
    }
    let mut resumed = Machine::restore(&cartridge, &game.save().unwrap()).unwrap();
    assert_eq!((resumed.status().level, resumed.music()), (33, "a4 b4"));
    assert_eq!(resumed.memory(), game.memory());
    assert!(resumed.input(brick_sdk::host::Input::Press(Action)).unwrap_err().contains("`h4`"));
}

#[test]
fn the_notation_gives_pitches_and_lengths() {
    let notes = notation::parse("a4 | t60 C#5/8 bb3 r/2. a1/32 a1").unwrap();
    let expected = [(440, 500), (554, 500), (233, 500), (0, 3000), (55, 113), (0, 12), (55, 125)];
    assert_eq!(notes, expected);
}

#[test]
fn no_word_that_is_not_a_note_passes_or_panics() {
    for word in
        ["c", "c9", "c0", "h4", "c4/3", "c4/", "c4/64", "t29", "t481", "t", "r4", "é4", ".4"]
    {
        let error = notation::parse(&format!("c4 {word}")).unwrap_err();
        assert!(error.starts_with(&format!("`{word}` (word 2) is not a note")), "{error}");
    }
    assert!(notation::parse("t480 c8/32 c8 r r t30 c1/1.").is_ok());
    assert!(notation::parse(&"c4 ".repeat(2000)).unwrap_err().contains("4096 bytes"));
}
