//! A game is held to the transitions that it declares.

use crate::probe::{assert_panics, game};
use brick_sdk::Ending;
use brick_sdk::prelude::*;
use brick_sdk::testing::Play;

states! {
    Start => [Ping, Won, Lost, Drawn],
    Ping => [Pong],
    Pong => [Ping],
    Won => won,
    Lost => lost,
    Drawn => drawn,
}

game!({ bounces: u32, events: u32 }, |game, state, event, _| {
    game.events += 1;
    match (state, event) {
        (Start, Press(Action)) => Ping,
        (Start, Press(Alt)) => Pong,
        (Start, Press(Up)) => Won,
        (Start, Press(Down)) => Lost,
        (Start, Press(Left)) => Drawn,
        (Ping | Pong, Enter) if game.bounces > 0 => {
            game.bounces -= 1;
            if state == Ping { Pong } else { Ping }
        }
        _ => state,
    }
});

fn bounced(times: u32) -> Play<Game> {
    let mut play = Play::<Game>::tape("");
    play.game_mut().bounces = times;
    play.tap(Action);
    play
}

#[test]
fn an_undeclared_transition_is_a_fault_that_says_how_to_declare_it() {
    assert_panics(
        "undeclared transition Start -> Pong on Press(Alt); if it is meant, add Pong to the list",
        || Play::<Game>::tape("tap alt"),
    );
}

#[test]
fn entering_a_state_may_pass_straight_on() {
    assert_eq!(bounced(2).trail(), [Start, Ping, Pong, Ping]);
    assert_eq!(bounced(20).trail().len(), 8);
}

#[test]
fn a_chain_may_have_a_thousand_transitions_and_no_more() {
    assert_eq!(bounced(999).state(), Pong);
    assert_panics("1000 transitions in a row", || bounced(1000));
}

#[test]
fn a_final_state_has_its_ending_and_gets_nothing_after_its_enter() {
    for (button, ending) in [(Up, Ending::Won), (Down, Ending::Lost), (Left, Ending::Drawn)] {
        let mut play = Play::<Game>::tape("");
        assert_eq!(play.ending(), None);
        play.tap(button).wait(9).tap(Action);
        assert_eq!((play.ending(), play.due(), play.time()), (Some(ending), None, 0));
        assert_eq!(play.game().events, 3, "the first Enter, the press and the last Enter");
    }
}
