//! The measure of skill, which must fail for each way in which a game can be unrewarding.

use crate::probe::assert_panics;
use brick_sdk::prelude::*;
use brick_sdk::testing::{Hands, Skill};

states! {
    Start => [Calling],
    Calling => [Answered, Missed],
    Answered => [Calling],
    Missed => lost,
}

const FAIR: u8 = 0;
const LEVELS_FOR_NOTHING: u8 = 1;
const POINTS_FOR_NOTHING: u8 = 2;
const NEVER_HARDER: u8 = 3;

/// A brick calls for Left or Right, which must come in time.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Reflex<const FLAW: u8> {
    wants_left: bool,
}

impl<const FLAW: u8> Cartridge for Reflex<FLAW> {
    type State = State;
    const LABEL: Label = Label::new("reflex", "Reflex");

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        let patience = if FLAW == NEVER_HARDER { 30 } else { cx.level().pace(30, 5) };
        match (state, event) {
            (Start, Press(Button::Start)) => {
                match FLAW {
                    LEVELS_FOR_NOTHING => cx.set_level(cx.level().plus(3)),
                    POINTS_FOR_NOTHING => cx.add_score(100),
                    _ => {}
                }
                Calling
            }
            (Calling, Press(button @ (Left | Right))) if (button == Left) == self.wants_left => {
                Answered
            }
            (Calling, Press(Left | Right)) => Missed,
            (Calling, Tick) if cx.after(patience) => Missed,
            (Answered, Enter) => {
                cx.add_score(1);
                self.wants_left = cx.chance(1, 2);
                Calling
            }
            _ => cx.idle(state),
        }
    }

    fn draw(&self, _: State, screen: &mut Screen) {
        screen.set((if self.wants_left { 0 } else { 9 }, 0), Cell::ON);
    }
}

fn measure<const FLAW: u8>() -> Skill {
    let think = |screen: &Screen, hands: &mut Hands| {
        if !hands.are_busy() {
            hands.tap(if screen.get((0, 0)) == Cell::ON { Left } else { Right });
        }
    };
    Skill::measure::<Reflex<FLAW>, _>(10 * SECOND, || think)
}

#[test]
fn a_fair_game_passes_and_displays_as_a_row() {
    let skill = measure::<FAIR>();
    skill.assert_is_rewarded();
    let row = skill.to_string();
    assert!(row.starts_with("| Reflex, Classic | 0, level 1 |"), "{row}");
    assert!(row.ends_with("| 49, 10 s | 0, 0 s |"), "{row}");
}

#[test]
fn each_flaw_is_named() {
    assert_panics("reaches level 4", || measure::<LEVELS_FOR_NOTHING>().assert_is_rewarded());
    assert_panics("scores 100, and", || measure::<POINTS_FOR_NOTHING>().assert_is_rewarded());
    assert_panics("loses no sooner", || measure::<NEVER_HARDER>().assert_is_rewarded());
}
