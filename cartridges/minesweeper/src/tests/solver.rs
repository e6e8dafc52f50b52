//! A player who sees only the screen and never guesses.
//!
//! It shares nothing with the game's own logic: it proves a cell safe by supposing a mine there,
//! and finding no way to satisfy the numbers.

use super::*;

/// A number on the screen, and the covered cells around it.
type Number = (usize, Vec<usize>);
/// Whether each of the 100 cells is a mine, where that is known or supposed.
type Beliefs = [Option<bool>; 100];

fn numbers(screen: &Screen) -> Vec<Number> {
    let marks = screen.rows().concat().into_bytes();
    let covered_around = |cell: usize| {
        let (x, y) = (cell % 10, cell / 10);
        let rows = y.saturating_sub(1)..(y + 2).min(10);
        let near =
            rows.flat_map(|y| (x.saturating_sub(1)..(x + 2).min(10)).map(move |x| y * 10 + x));
        near.filter(|&near| matches!(marks[near], b'#' | b'F')).collect()
    };
    let digits = (0..100).filter(|&cell| marks[cell].is_ascii_digit());
    digits.map(|cell| (usize::from(marks[cell] - b'0'), covered_around(cell))).collect()
}

/// Fills in what each number forces. False if one can't be satisfied.
fn propagate(numbers: &[Number], beliefs: &mut Beliefs) -> bool {
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (number, cells) in numbers {
            let count = |belief| cells.iter().filter(|&&cell| beliefs[cell] == belief).count();
            let (least, unknown) = (count(Some(true)), count(None));
            if !(least..=least + unknown).contains(number) {
                return false;
            }
            if unknown > 0 && (*number == least || *number == least + unknown) {
                cells.iter().for_each(|&cell| _ = beliefs[cell].get_or_insert(*number > least));
                changed = true;
            }
        }
    }
    true
}

fn is_possible(numbers: &[Number], mut beliefs: Beliefs, cell: usize, mine: bool) -> bool {
    beliefs[cell] = Some(mine);
    if !propagate(numbers, &mut beliefs) {
        return false;
    }
    let next = numbers.iter().flat_map(|(_, cells)| cells).find(|&&cell| beliefs[cell].is_none());
    next.is_none_or(|&next| [false, true].iter().any(|&to| is_possible(numbers, beliefs, next, to)))
}

/// Covered cells that are certainly safe, and some that are certainly mines.
fn deduce(screen: &Screen) -> [Vec<Point>; 2] {
    let (numbers, mut beliefs) = (numbers(screen), [None; 100]);
    assert!(propagate(&numbers, &mut beliefs));
    if !beliefs.contains(&Some(false)) {
        for &cell in numbers.iter().flat_map(|(_, cells)| cells) {
            if beliefs[cell].is_none() && !is_possible(&numbers, beliefs, cell, true) {
                beliefs[cell] = Some(false);
            }
        }
    }
    [false, true].map(|mine| {
        let cells = Point::all().zip(beliefs).filter(|&(_, belief)| belief == Some(mine));
        cells.map(|(at, _)| at).collect()
    })
}

/// The state that a game is in when nothing more can be proved.
fn solved(seed: u64, variant: u32) -> State {
    let mut play = begun(seed, variant, some_cell(seed));
    while play.state() == Sweeping {
        let [safe, _] = deduce(&play.screen());
        if safe.is_empty() {
            break;
        }
        safe.into_iter().for_each(|at| _ = open(&mut play, at));
    }
    play.state()
}

#[test]
fn logic_alone_clears_1000_no_guessing_fields() {
    for seed in 0..1000 {
        assert_eq!(solved(seed, 3), Won, "seed {seed}");
    }
}

#[test]
fn logic_alone_is_stuck_on_some_classic_fields_but_never_wrong() {
    let states: Vec<State> = (0..60).map(|seed| solved(seed, 1)).collect();
    assert!(states.contains(&Sweeping) && !states.contains(&GameOver));
}

#[test]
fn the_dealer_accepts_a_field_that_takes_two_numbers_together_but_not_a_toss_up() {
    let clears = |picture: &str| {
        let mines: Vec<Point> = Grid::from_picture(picture).bricks().collect();
        logic::clears(&mines, Point::new(5, 9))
    };
    // The row under these reads 1 1 2 1 2 1 1 1 1 1, and no one number settles anything.
    assert!(clears(".#.#.#..#."));
    assert!(!clears("#.........\n..#.......\n##........"));
}

/// Classic at a person's pace: walks to the nearest proved cell, and opens or flags it.
fn walked(seed: u64) -> Game {
    let mut play = Game::start(seed, 1, 1);
    play.wait(40).tap(Action);
    while play.state() == Sweeping {
        let screen = play.screen();
        let ([safe, mines], cursor) = (deduce(&screen), screen.cursor().unwrap());
        let covered = safe.iter().chain(&mines).filter(|&&at| screen.get(at) == Cell::ON);
        let Some(&goal) = covered.min_by_key(|at| at.distance(cursor)) else { break };
        match Direction::ALL
            .into_iter()
            .find(|&way| goal.distance(cursor + way) < goal.distance(cursor))
        {
            Some(way) => play.wait(10).tap(way.into()),
            None => play.wait(16).tap(if safe.contains(&goal) { Action } else { Alt }).wait(8),
        };
    }
    play
}

#[test]
fn the_demo_clears_its_field() {
    assert_eq!(Game::tape(include_str!("../../demo.tape")).state(), Won);
}

#[test]
fn the_demo_is_a_game_of_the_bots() {
    walked(5).wait(2 * SECOND).assert_is_demo();
}
