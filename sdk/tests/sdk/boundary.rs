//! What crosses the C interface: labels, panics and pictures.

use crate::probe::{assert_panics, game};
use brick_sdk::host::{Info, Loaded};
use brick_sdk::prelude::*;
use brick_sdk::testing::Play;

states! { Start => [Over], Over => lost }

#[derive(Clone, Default, Serialize, Deserialize)]
struct Labelled;

impl Cartridge for Labelled {
    type State = State;
    const LABEL: Label = Label::new("a-1", " A\u{1b}1 ")
        .help("Go\0on.")
        .demo("tap start")
        .variants(&[Variant::new("Race").rank(Rank::Time).help("Hurry.")])
        .keeps_picture()
        .save_version(3);

    fn step(&mut self, state: State, _: Event, _: &mut Context) -> State {
        state
    }

    fn draw(&self, _: State, _: &mut Screen) {}
}

fn info() -> Info {
    Loaded::of::<Labelled>().unwrap().info().clone()
}

#[test]
fn a_label_arrives_whole_and_clean() {
    let info = info();
    assert_eq!([&info.name, &info.title, &info.help], ["a-1", "A 1", "Go on."]);
    assert_eq!((&*info.demo, info.keeps_picture, info.save_version), ("tap start", true, 3));
    let race = info.variant(1).unwrap();
    assert_eq!((&*race.name, race.rank, &*race.help), ("Race", Rank::Time, "Hurry."));
    assert!(info.variant(0).is_none() && info.variant(2).is_none());
    assert!(info.successors(&info.states[0]).map(|(_, state)| &state.name).eq(["Over"]));
}

#[test]
fn a_label_that_makes_no_sense_is_refused() {
    let refused = |words: &str, spoil: fn(&mut Info)| {
        let mut info = info();
        spoil(&mut info);
        let refusal = info.checked().unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    };
    refused("is named `../a`", |info| info.name = "../a".into());
    refused("an empty title", |info| info.title = "\n".into());
    refused("help text of over 4096 bytes", |info| info.help = "a".repeat(4097));
    refused("has 0 variants", |info| info.variants.clear());
    refused("two states named Start", |info| info.states[1].name = "Start".into());
    refused("a state that it doesn't have", |info| info.states[0].next = 4);
    refused("out of the final state Over", |info| info.states[1].next = 1);
}

#[test]
fn a_panic_becomes_a_fault_with_its_message_file_and_line() {
    const LINE: u32 = line!() + 1;
    game!({}, |_, state, event, _| if event == Tick { panic!("tick {}", 1) } else { state });
    let words = format!("probe panicked at {}:{LINE}: tick 1", file!());
    assert_panics(&words, || Play::<Game>::tape("wait 1"));
    assert_eq!(Play::<Game>::tape("tap up").state(), Start);
}

#[test]
fn a_game_that_cannot_be_saved_says_why() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    enum Mood {
        #[default]
        #[serde(skip)]
        Secret,
    }
    game!({ mood: Mood }, |_, state, _, _| state);
    assert_panics("could not be saved", || Play::<Game>::tape("").resumed());
}

#[test]
fn a_saved_game_has_a_megabyte_at_most() {
    game!({ diary: String }, |_, state, _, _| state);
    let mut play = Play::<Game>::tape("");
    play.game_mut().diary = "a".repeat(1 << 20);
    assert_panics("saves more than 1048576 bytes", || play.resumed());
}

#[test]
fn a_long_caption_is_cut_between_characters() {
    game!({}, |_, state, _, _| state, |_, screen| screen.set_caption("я".repeat(200)));
    assert_eq!(Play::<Game>::tape("").screen().caption(), "я".repeat(127));
}
