//! A game for two in which every event, and its time, makes a difference.

use brick_sdk::host::{Fault, Loaded};
use brick_sdk::parts::PerPlayer;
use brick_sdk::prelude::*;
use std::sync::Arc;

states! {
    Start => [Pulling],
    Pulling => [Won, Lost, FirstWon, SecondWon],
    Won => won,
    Lost => lost,
    FirstWon => won_by_1,
    SecondWon => won_by_2,
}

pub const SHARED: u32 = 1;
pub const SPLIT: u32 = 2;
pub const SOLO: u32 = 3;
pub const RACE: u32 = 4;
pub const PUZZLE: u32 = 5;

pub fn load() -> Result<Arc<Loaded>, Fault> {
    Loaded::of::<Tug<1>>()
}

/// It has the same label, and other rules.
pub fn load_crooked() -> Result<Arc<Loaded>, Fault> {
    Loaded::of::<Tug<2>>()
}

/// Stands for its `.wasm` file, which takes several messages.
pub fn module() -> Vec<u8> {
    (0..100_000u32).map(|place| (place % 251) as u8).collect()
}

/// Action scores, Aux wins and Alt loses. At level N above 1 it also ends after 15 × N ticks. The
/// caption has the time, how many buttons each player has pressed, and a mix of all events.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Tug<const POINTS: u32> {
    time: u32,
    presses: PerPlayer<u32>,
    mix: u32,
}

impl<const POINTS: u32> Cartridge for Tug<POINTS> {
    type State = State;
    const LABEL: Label = Label::new("tug", "Tug").keeps_picture().variants(&[
        Variant::new("Shared").two_players(),
        Variant::new("Split").two_players().two_screens(),
        Variant::new("Solo"),
        Variant::new("Race").rank(Rank::Time),
        Variant::new("Puzzle").rank(Rank::Moves),
    ]);

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        let player = cx.player();
        let code = match event {
            Enter | Release(Button::Start) => return state,
            Press(Button::Start) => return Pulling,
            Press(button) => 10 + button as u32,
            Release(button) => 30 + button as u32,
            _ => 1,
        };
        self.time = cx.time();
        self.presses[player] += u32::from(matches!(event, Press(_)));
        self.mix = self.mix.wrapping_mul(31).wrapping_add(code * player + cx.below(5));
        match event {
            Press(Action) => {
                cx.add_score_for(player, POINTS);
                cx.sound(Sound::Hit);
                Pulling
            }
            Press(Aux) if cx.players() == 2 => PerPlayer::new(FirstWon, SecondWon)[player],
            Press(Aux) => {
                if cx.variant() == RACE {
                    cx.score_time(self.time);
                }
                Won
            }
            Press(Alt) => Lost,
            Tick if cx.level_number() > 1 && self.time == 15 * cx.level_number() => Lost,
            _ => Pulling,
        }
    }

    fn draw(&self, _: State, screen: &mut Screen) {
        let Self { time, presses, mix } = self;
        screen.set((screen.player() as i32, 19), Cell::ON);
        screen.set_caption(format!("{time} {} {} {mix}", presses[1], presses[2]));
    }
}
