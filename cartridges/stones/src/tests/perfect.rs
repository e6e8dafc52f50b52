//! The console's play, held against a solver with its own rules and its own positions.

use super::*;
use brick_sdk::Generator;
use std::collections::HashMap;
use std::time::Instant;

/// A position as the player to move sees it: how many of each colour and number that player
/// holds, and the stone to answer.
type View = ([[u8; 21]; 2], (usize, usize));

fn view(position: Position) -> View {
    let row = |name: fn(i32) -> Stone| {
        std::array::from_fn(|n| {
            if n == 0 { 1 } else { position.held(position.turn, name(n as i32)) as u8 }
        })
    };
    let given = position.given.unwrap();
    ([row(blue), row(red)], (given.colour as usize, given.number as usize))
}

fn replies(&(held, (colour, n)): &View) -> Vec<View> {
    let answers = [(colour, 2 * n), (1 - colour, n.saturating_sub(4))].into_iter();
    let give = |(colour, n): (usize, usize)| {
        let mut theirs = held.map(|row| row.map(|count| 2 - count));
        theirs[colour][n] += 1;
        (theirs, (colour, n))
    };
    answers.filter(|&(colour, n)| (1..=20).contains(&n) && held[colour][n] > 0).map(give).collect()
}

/// 1 where the player to move wins, -1 where that player loses, and 0 in a draw.
fn values() -> HashMap<View, i32> {
    let mut waiting: Vec<View> = openings().map(view).collect();
    let (mut values, mut moves) = (HashMap::new(), Vec::new());
    while let Some(view) = waiting.pop() {
        if values.insert(view, 0).is_none() {
            waiting.extend(replies(&view));
            moves.push((view, replies(&view)));
        }
    }
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (view, replies) in &moves {
            let value = replies.iter().map(|reply| -values[reply]).max().unwrap_or(-1);
            changed |= values.insert(*view, value) != Some(value);
        }
    }
    values
}

fn openings() -> impl Iterator<Item = Position> {
    (1..=9).flat_map(|number| [after(&[blue(number)]), after(&[red(number)])])
}

/// Every position that can come up, once.
fn positions() -> Vec<Position> {
    let (mut waiting, mut found): (Vec<_>, _) = (openings().collect(), HashMap::new());
    while let Some(position) = waiting.pop() {
        if found.insert(view(position), position).is_none() {
            waiting.extend(position.answers().map(|stone| position.after(stone)));
        }
    }
    found.into_values().collect()
}

#[test]
fn the_openings_that_are_dealt_are_exactly_the_drawn_ones() {
    let values = values();
    let drawn: Vec<i32> = (1..=9).filter(|&n| values[&view(after(&[red(n)]))] == 0).collect();
    assert_eq!(drawn, strategy::EVEN_OPENINGS);
}

#[test]
fn in_every_position_the_best_answers_keep_a_win_or_a_draw() {
    let (values, positions) = (values(), positions());
    assert_eq!(positions.len(), values.len());
    println!("{} positions", positions.len());
    for position in positions.into_iter().filter(|position| position.answers().count() == 2) {
        let best = strategy::best_answers(position);
        assert!(!best.is_empty());
        for stone in best {
            assert_eq!(-values[&view(position.after(stone))], values[&view(position)]);
        }
    }
}

/// How a game against the console ends for a person who errs now and then, and the best value
/// that the console had on the way.
fn duel(seed: u64, level: u32, values: &HashMap<View, i32>) -> (State, i32) {
    let (mut play, mut dice) =
        (Game::start(seed, AGAINST_THE_CONSOLE, level), Generator::new(seed));
    let mut best = 0;
    while play.tap(Action).ending().is_none() {
        let position = play.game().position;
        if play.state() == Thinking {
            best = best.max(values[&view(position)]);
            continue;
        }
        let mut answers: Vec<Stone> = position.answers().collect();
        dice.shuffle(&mut answers);
        if !dice.chance(1, 4) {
            answers.sort_by_key(|&stone| values[&view(position.after(stone))]);
        }
        play.point_at((0, answers[0].row()));
    }
    (play.state(), best)
}

#[test]
fn at_level_10_the_console_never_loses_and_takes_every_win_but_at_level_1_it_can_be_beaten() {
    let values = values();
    let duels = |level| (0..50).map(|seed| duel(seed, level, &values)).collect::<Vec<_>>();
    let (easy, hard) = (duels(1), duels(10));
    assert!(hard.iter().all(|end| [(Drawn, 0), (GameOver, 1)].contains(end)), "{hard:?}");
    assert!(hard.contains(&(Drawn, 0)) && hard.contains(&(GameOver, 1)));
    let wins = easy.iter().filter(|end| end.0 == Won).count();
    println!("{wins} of 50 won at level 1");
    assert!(wins >= 10);
}

#[test]
#[ignore = "a benchmark: run it with --nocapture"]
fn benchmark_the_consoles_move_in_every_position() {
    let time = |position| {
        let began = Instant::now();
        std::hint::black_box(strategy::best_answers(position));
        began.elapsed()
    };
    let mut times: Vec<_> = positions().into_iter().map(time).collect();
    times.sort();
    println!("median {:?}, slowest {:?}", times[times.len() / 2], times[times.len() - 1]);
}

#[test]
fn positions_share_a_key_only_if_they_differ_in_stones_that_are_out_of_play() {
    let mut seen = std::collections::BTreeMap::new();
    for first in Stone::all().filter(|stone| stone.number % 4 == 0) {
        for position in Stone::all().flat_map(|last| [after(&[last]), after(&[first, last])]) {
            assert_eq!(*seen.entry(position.key()).or_insert(position), position);
        }
    }
    let key = |past: [Stone; 2]| after(&[past[0], past[1], blue(8)]).key();
    assert_eq!(key([blue(1), blue(2)]), key([red(3), red(6)]));
}
