//! The rules, the boards and the captions.

use super::*;
use brick_sdk::testing::mash;
use std::collections::BTreeSet;

/// Two players, after player 1 opened with the first stone and the others were chosen in turn.
fn played(moves: &[Stone]) -> Game {
    let mut play = Game::start(1, TWO_PLAYERS, 1);
    play.tap(Action).set_score(0);
    *play.game_mut() = Stones { choice: moves[0], ..Stones::default() };
    play.tap(Action);
    for &stone in &moves[1..] {
        assert_eq!(play.point_at((0, stone.row())).tap(Action).game().position.given, Some(stone));
    }
    play
}

fn caption(moves: &[Stone]) -> String {
    played(moves).screen().caption().to_owned()
}

fn wrapped_lines(caption: &str) -> usize {
    let lines = |paragraph: &str| {
        let add = |(lines, width), word: &str| match width + word.len() {
            ..=40 => (lines, width + word.len() + 1),
            _ => (lines + 1, word.len() + 1),
        };
        paragraph.split(' ').fold((1, 0), add).0
    };
    caption.lines().map(lines).sum()
}

#[test]
fn both_boards_are_full_before_the_first_move() {
    let play = Game::start(1, WATCH, 1);
    let rows: Vec<String> = (1..=20).map(|number| format!("#.#.{number:02}#.#.")).collect();
    assert_eq!((play.screen().rows(), play.score()), (rows, 0));
    let tints = [0, 2, 6, 8].map(|x| play.screen().get((x, 0)).tint().unwrap());
    assert_eq!(tints, [Tint::Blue, Tint::Red, Tint::Blue, Tint::Red]);
}

#[test]
fn either_player_opens_with_either_colour_and_a_number_that_suits_the_variant() {
    for (variant, numbers) in
        [(1, (1..=9).collect()), (2, vec![1, 2, 4, 5, 9]), (3, vec![1, 2, 4, 5, 9])]
    {
        let opening = |seed| {
            let position = Game::start(seed, variant, 1).tap(Action).game().position;
            position.given.map(|it| (it.number, it.colour as u8, position.turn as u8)).unwrap()
        };
        let all = numbers.iter().flat_map(|&number| (0..4).map(move |i| (number, i / 2, i % 2)));
        assert_eq!((0..300).map(opening).collect::<BTreeSet<_>>(), all.collect());
    }
}

#[test]
fn the_answers_are_double_in_the_same_colour_or_four_less_in_the_other() {
    let answers = |stone| after(&[stone]).answers().collect::<Vec<_>>();
    assert_eq!(answers(blue(7)), [blue(14), red(3)]);
    assert_eq!(answers(red(10)), [red(20), blue(6)]);
    assert_eq!(answers(red(4)), [red(8)]);
    assert_eq!(answers(blue(11)), [red(7)]);
}

#[test]
fn a_stone_is_kept_and_can_be_handed_on() {
    let row_8 = |moves: &[Stone]| played(moves).screen().rows()[7].replace('o', "#");
    assert_eq!(row_8(&[blue(8)]), "..#.08###.");
    assert_eq!(row_8(&[blue(8), blue(16), red(12), blue(8)]), "#.#.08#.#.");
}

#[test]
fn the_number_of_the_given_stone_has_its_colour() {
    let screen = played(&[red(12)]).screen();
    assert_eq!([10, 11].map(|row| screen.get((5, row)).tint()), [None, Some(Tint::Red)]);
}

#[test]
fn the_caption_tells_what_became_of_the_other_answer() {
    let told = |moves: &[Stone]| caption(moves).lines().next().unwrap().to_owned();
    assert_eq!(told(&[red(5)]), "Player 1 gave red 5 to open.");
    assert_eq!(told(&[red(5), blue(1)]), "Player 2 gave blue 1 (red 10: not chosen).");
    assert_eq!(told(&[red(4), red(8)]), "Player 2 gave red 8 (blue 0: no such stone).");
    let moves = [blue(4), blue(8), red(4), red(8), red(16)];
    assert_eq!(told(&moves), "Player 1 gave red 16 (blue 4: not held).");
}

#[test]
fn a_player_who_holds_neither_answer_loses_and_is_told_why() {
    let moves = [blue(8), red(4), red(8), blue(4)];
    assert_eq!(played(&moves).state(), GameOver);
    assert_eq!(
        caption(&moves),
        "Player 2 gave blue 4 (red 16: not chosen). Player 2 wins in 4 moves: \
         player 1 can't give blue 8 (not held) or red 0 (no such stone)."
    );
    assert_eq!(played(&[red(12), blue(8), red(4), red(8), blue(4)]).state(), Won);
}

#[test]
fn watch_moves_on_a_timer_or_at_once_on_action() {
    for (level, ticks) in [(1, 90), (10, 12)] {
        let mut play = Game::start(1, WATCH, level);
        assert_eq!(play.wait(2 * ticks - 1).score(), 1);
        assert_eq!(play.wait(1).score(), 2);
        assert_eq!(play.tap(Action).score(), 3);
        assert_eq!(play.take_notes().len(), 3);
    }
}

#[test]
fn a_person_chooses_with_the_arrows_and_is_never_hurried() {
    let mut play = played(&[blue(5)]);
    assert_eq!(play.wait(600).screen().cursor(), Some(Point::new(6, 9)));
    assert_eq!(play.tap(Alt).screen().cursor(), Some(Point::new(6, 9)));
    assert_eq!(play.tap(Up).screen().cursor(), Some(Point::new(8, 0)));
    assert_eq!(play.tap(Action).game().position.given, Some(red(1)));
    assert_eq!(play.tap(Left).take_sounds().last(), Some(&Sound::Refuse));
}

#[test]
fn the_third_time_that_a_position_comes_up_is_a_draw() {
    let mut moves = vec![blue(4)];
    moves.extend([blue(8), blue(16), red(12)].repeat(4));
    let mut play = played(&moves);
    assert_eq!(play.state(), Choosing);
    assert_eq!((play.tap(Action).state(), play.score()), (Drawn, 14));
    insta::assert_snapshot!("drawn", play);
}

#[test]
fn every_ending_fits_four_lines_even_after_a_long_game() {
    for seed in 0..200 {
        let mut play = Game::start(seed, WATCH, 1);
        let Stones { position, history, .. } = finish(&mut play).game().clone();
        let text =
            story::last_move(history[history.len() - 1], position) + &story::win(position, 9999);
        assert!(wrapped_lines(&text) <= 4, "{text}");
    }
}

#[test]
fn the_states_look_like_this() {
    let mut play = Game::start(1, WATCH, 1);
    insta::assert_snapshot!("opening", play);
    insta::assert_snapshot!("thinking", play.wait(270));
    insta::assert_snapshot!("choosing", played(&[red(9)]));
    insta::assert_snapshot!("game_over", played(&[blue(8), red(4), red(8), blue(4)]));
    insta::assert_snapshot!("won", played(&[red(12), blue(8), red(4), red(8), blue(4)]));
}

#[test]
fn random_buttons_lose_no_stone_and_make_only_proper_answers() {
    mash::<Stones>(10, |play| {
        let (screen, game) = (play.screen(), play.game());
        for (y, x) in (0..HEIGHT).flat_map(|y| [(y, 0), (y, 2)]) {
            let pairs = [x, x + 1, x + 6, x + 7].map(|x| screen.get((x, y)));
            assert_eq!(pairs.iter().filter(|&&cell| cell != Cell::OFF).count(), 2);
        }
        if let Some(asked) = game.history.last().and_then(|before| before.given) {
            assert!(asked.answers().contains(&game.position.given.unwrap()));
        }
        assert_eq!((play.score_of(1) + play.score_of(2)) as usize, game.history.len());
        assert!(wrapped_lines(screen.caption()) <= 4, "{play}");
    });
}

#[test]
fn the_demo_is_a_whole_game() {
    let play = Game::tape(include_str!("../../demo.tape"));
    assert!(play.state() == Won && play.score() >= 30, "{play}");
}

#[test]
fn the_demo_is_a_watched_game() {
    Game::start(89, WATCH, 7).wait(30 * SECOND).assert_is_demo();
}

#[test]
fn a_higher_stone_has_a_higher_note() {
    let note = |number| played(&[blue(number)]).take_notes().pop();
    assert_eq!([1, 2, 6, 20].map(note), [131, 147, 262, 1760].map(Some));
}

#[test]
fn with_a_controller_each_only_the_player_to_move_is_heard_and_the_winner_is_named() {
    let mut winners = BTreeSet::new();
    for seed in 0..20 {
        let mut play = Game::start(seed, A_CONTROLLER_EACH, 1);
        play.wait(SECOND);
        while play.state() == Choosing {
            let (turn, before) = (play.game().position.turn, play.screen());
            assert_eq!(play.player(turn.other().number()).tap(Up).tap(Action).screen(), before);
            play.player(turn.number()).play(["tap up", ""][seed as usize % 2]).tap(Action);
        }
        if play.state() != Drawn {
            assert_eq!(play.winner(), Some(play.game().position.turn.other().number()));
            winners.extend(play.winner());
        }
    }
    assert_eq!(winners, BTreeSet::from([1, 2]));
}
