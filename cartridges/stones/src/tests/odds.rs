//! Random play against the exact figures: the opener wins 38.19 %, in 66.33 moves on average.

use super::*;
use std::collections::BTreeMap;

#[test]
fn the_rules_give_the_exact_figures() {
    let openings = (1..=9).map(|number| after(&[blue(number)]));
    let mut chances: BTreeMap<_, _> = openings.map(|at| (at.key(), (at, 1.0 / 9.0))).collect();
    let (mut opener_wins, mut moves) = (0.0, 0.0);
    while chances.values().any(|&(_, chance)| chance > 1e-8) {
        for (position, chance) in std::mem::take(&mut chances).into_values() {
            moves += chance;
            let answers = position.answers().count();
            if answers == 0 && position.turn == Player::Two {
                opener_wins += chance;
            }
            for next in position.answers().map(|stone| position.after(stone)) {
                chances.entry(next.key()).or_insert((next, 0.0)).1 += chance / answers as f64;
            }
        }
    }
    assert_eq!(format!("{:.2} {moves:.2}", 100.0 * opener_wins), "38.19 66.33");
}

#[test]
fn watched_games_agree_with_them() {
    const GAMES: u32 = 4000;
    let (mut opener_wins, mut lengths) = (Vec::new(), Vec::new());
    for seed in 0..GAMES {
        let mut play = Game::start(seed.into(), WATCH, 1);
        let player_1_won = finish(&mut play).state() == Won;
        opener_wins.push(f64::from(player_1_won == (play.game().history[0].turn == Player::One)));
        lengths.push(f64::from(play.score()));
    }
    for (sample, exact) in [(opener_wins, 0.3819), (lengths, 66.33)] {
        let mean = sample.iter().sum::<f64>() / f64::from(GAMES);
        let error =
            sample.iter().map(|x| (x - mean).powi(2)).sum::<f64>().sqrt() / f64::from(GAMES);
        println!("{mean:.4} ± {error:.4}, exactly {exact}");
        assert!((mean - exact).abs() < 3.0 * error);
    }
}
