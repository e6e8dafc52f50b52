//! The console's play, and the demo.

use super::*;
use brick_sdk::Generator;
use brick_sdk::testing::Hands;
use strategy::choose;

/// What a level plays for `X`, with each of a few seeds.
fn answers(level: u32, picture: &str) -> Vec<i32> {
    let answer = |seed| choose(board(picture), 2, Level::new(level), &mut Generator::new(seed));
    let mut answers: Vec<i32> = (0..6).map(answer).collect();
    answers.sort();
    answers.dedup();
    answers
}

#[test]
fn a_careful_console_takes_a_win_before_it_blocks() {
    assert_eq!(answers(8, "#.....X #.....X #.....X"), [6]);
    assert_eq!(answers(8, "#...... #.....X #.....X"), [0]);
}

#[test]
fn it_stops_a_line_that_would_be_open_at_both_ends() {
    assert!(answers(8, "...X... ..##...").iter().all(|x| [1, 4].contains(x)));
}

#[test]
fn it_does_not_play_under_a_threat() {
    assert!(!answers(8, "###.... X#X...X").contains(&3));
}

#[test]
fn even_the_strongest_opens_in_more_than_one_way() {
    assert!(answers(10, "...#...").len() > 1);
}

#[test]
fn level_1_sometimes_overlooks_a_threat() {
    assert!(answers(1, "#...... #.....X #.....X").len() > 1);
}

/// Which of two levels wins a game, if either does. It opens at random, as the strongest would
/// otherwise play only a few different games.
fn winner(levels: PerPlayer<u32>, seed: u64) -> Option<u32> {
    let (mut board, mut dice) = (Board::default(), Generator::new(seed));
    for player in [1, 2].into_iter().cycle().skip(seed as usize % 2).take(42) {
        let x = match board.empty().count_ones() {
            39.. => dice.random(0..COLUMNS),
            _ => choose(board, player, Level::new(levels[player]), &mut dice),
        };
        board = board.with(player, board.playable() & column(x));
        if board.fours(player) != 0 {
            return Some(player);
        }
    }
    None
}

fn assert_beats(strong: u32, weak: u32, games: u64) {
    let winners: Vec<_> =
        (0..games).map(|seed| winner(PerPlayer::new(strong, weak), seed)).collect();
    let [wins, losses] = [1, 2].map(|side| winners.iter().filter(|&&it| it == Some(side)).count());
    println!("level {strong} against {weak}: {wins} wins, {losses} losses");
    assert!(wins > losses);
}

#[test]
fn a_level_beats_the_one_three_below_it() {
    for (strong, games) in [(4, 20), (7, 10), (10, 6)] {
        assert_beats(strong, strong - 3, games);
    }
}

#[test]
#[ignore = "slow"]
fn each_level_beats_the_one_below_it() {
    for strong in 2..=10 {
        assert_beats(strong, strong - 1, 200);
    }
}

/// Reads the board from the screen, and moves as level 8 would.
fn player() -> impl FnMut(&Screen, &mut Hands) {
    let (mut dice, mut chosen) = (Generator::new(1), None);
    move |screen, hands| {
        let Some(cursor) = screen.cursor().filter(|_| !hands.are_busy()) else { return };
        let rows = &screen.rows()[CORNER.y as usize..][..ROWS as usize];
        let picture = Vec::from_iter(rows.iter().map(|row| &row[CORNER.x as usize..])).join(" ");
        let x = *chosen.get_or_insert_with(|| choose(board(&picture), 1, Level::new(8), &mut dice));
        let button = [Left, Action, Right][(1 + (CORNER.x + x - cursor.x).signum()) as usize];
        hands.tap(button);
        chosen = chosen.filter(|_| button != Action);
    }
}

#[test]
fn the_demo_is_a_game_that_a_bot_wins() {
    let mut play = Game::start(2, AGAINST_THE_CONSOLE, 4);
    assert_eq!(play.bot(90 * SECOND, player()).state(), WonBy1);
    play.assert_is_demo();
}
