//! Variants for two.

use crate::probe::assert_panics;
use brick_sdk::Ending;
use brick_sdk::parts::{PerPlayer, opponent};
use brick_sdk::prelude::*;
use brick_sdk::testing::{Play, mash};

states! {
    Start => [Pulling],
    Pulling => [LeftWon, RightWon],
    LeftWon => won_by_1,
    RightWon => won_by_2,
}

const SHARED: u32 = 1;
const SPLIT: u32 = 2;
const ALONE: u32 = 3;

/// Whoever is three pulls ahead wins.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Tug {
    pulls: PerPlayer<u32>,
    holds_left: PerPlayer<bool>,
    heard: Vec<String>,
}

impl Cartridge for Tug {
    type State = State;
    const LABEL: Label = Label::new("tug", "Tug").variants(&[
        Variant::new("Shared").two_players(),
        Variant::new("Split").two_players().two_screens(),
        Variant::new("Alone"),
    ]);

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        let player = cx.player();
        self.holds_left = PerPlayer::new(cx.held_by(1, Left), cx.held_by(2, Left));
        assert_eq!(cx.held(Left), self.holds_left[player]);
        if event != Tick && self.heard.len() < 20 {
            self.heard.push(format!("{player} {event:?}"));
        }
        match (state, event) {
            (Start, Press(Button::Start)) => Pulling,
            (Pulling, Press(Action)) => {
                self.pulls[player] += 1;
                cx.add_score_for(player, 10);
                let has_won = self.pulls[player] == self.pulls[opponent(player)] + 3;
                if has_won { PerPlayer::new(LeftWon, RightWon)[player] } else { Pulling }
            }
            _ => cx.idle(state),
        }
    }

    fn draw(&self, _: State, screen: &mut Screen) {
        screen.set_caption(format!("{} has {}", screen.player(), self.pulls[screen.player()]));
    }
}

fn heard_since_start(game: &Play<Tug>) -> &[String] {
    &game.game().heard[4..]
}

#[test]
fn each_event_says_whose_it_is_and_start_is_player_1s() {
    let game =
        Play::<Tug>::tape("tap start\npress up\nplayer 2\npress up\npoint 1 2\nwait 10\ntap start");
    let expected = [
        "1 Press(Up)",
        "2 Press(Up)",
        "2 PointAt(Point { x: 1, y: 2 })",
        "1 Repeat(Up)",
        "2 Repeat(Up)",
        "1 Press(Start)",
        "1 Release(Start)",
    ];
    assert_eq!(heard_since_start(&game), expected);
}

#[test]
fn one_players_arrow_does_not_cancel_the_others() {
    let mut game = Play::<Tug>::start(1, SHARED, 1);
    game.press(Left).player(2).press(Right);
    assert_eq!(game.game().holds_left, PerPlayer::new(true, false));
    game.press(Left).player(1).release(Left);
    assert_eq!(game.game().holds_left, PerPlayer::new(false, true));
}

#[test]
fn a_final_state_names_the_winner_and_each_has_a_score() {
    let mut game = Play::<Tug>::start(1, SHARED, 1);
    game.tap(Action).player(2).tap(Action).tap(Action).tap(Action);
    assert_eq!(game.winner(), None);
    game.tap(Action);
    assert_eq!((game.winner(), game.ending()), (Some(2), Some(Ending::Lost)));
    assert_eq!((game.score_of(1), game.score_of(2)), (10, 40));
    assert_eq!(game.game().heard.last().unwrap(), "2 Enter");
}

#[test]
fn a_game_draws_one_screen_or_one_each() {
    let captions = |variant| {
        let mut game = Play::<Tug>::start(1, variant, 1);
        game.player(2).tap(Action);
        [1, 2].map(|player| game.screen_of(player).caption().to_owned())
    };
    assert_eq!(captions(SHARED), ["1 has 0", "1 has 0"]);
    assert_eq!(captions(SPLIT), ["1 has 0", "2 has 1"]);
}

#[test]
fn a_resumed_game_and_a_recording_have_both_players() {
    let mut game = Play::<Tug>::start(1, SPLIT, 1);
    game.player(2).press(Left).tap(Action);
    let recording = game.recording();
    assert!(
        recording.starts_with("tape 2\n") && recording.contains("\nplayers 2\n"),
        "{recording}"
    );
    for mut copy in [game.resumed(), Play::<Tug>::tape(&recording)] {
        copy.tap(Action);
        assert_eq!(copy.score_of(2), 20);
        assert_eq!(copy.game().holds_left, PerPlayer::new(false, true));
    }
}

#[test]
fn a_one_player_variant_hears_nothing_of_player_2() {
    let game = Play::<Tug>::tape("variant 3\ntap start\nplayer 2\ntap action\nplayer 1\npress up");
    assert_eq!(heard_since_start(&game), ["1 Press(Up)"]);
    assert_panics("has no player 2", || Play::<Tug>::start(1, ALONE, 1).player(2).score());
    assert_panics("a duel is for the console", || Play::<Tug>::tape("variant 3\nplayers 2"));
    assert_panics("there is no player 0", || opponent(0));
}

#[test]
fn random_play_uses_both_players() {
    let mut winners = Vec::new();
    mash::<Tug>(10, |game| winners.extend(game.winner()));
    assert!(winners.contains(&1) && winners.contains(&2));
}
