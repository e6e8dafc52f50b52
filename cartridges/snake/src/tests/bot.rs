//! Two players who see only the screen, in one colour: one chases the food, and one keeps to a
//! circuit.

use super::*;
use brick_sdk::testing::{Hands, Skill};
use std::collections::VecDeque;

/// Finds the head: the cell that has just lit up.
#[derive(Default)]
struct Eyes(Screen);

impl Eyes {
    fn new_head(&mut self, screen: &Screen) -> Option<Point> {
        if *screen == self.0 {
            return None;
        }
        let before = std::mem::replace(&mut self.0, screen.clone());
        cells(screen, '#').into_iter().find(|&at| before.get(at).to_char() != '#')
    }
}

/// The steps from each free cell to the food.
fn distances(screen: &Screen) -> Grid<Option<u32>> {
    let mut steps = Grid::default();
    let mut queue: VecDeque<_> = cells(screen, 'o').into_iter().map(|at| (at, 0)).collect();
    while let Some((at, far)) = queue.pop_front() {
        if steps.get(at) == Some(&None) && ".o".contains(screen.get(at).to_char()) {
            steps[at] = Some(far);
            queue.extend(Direction::ALL.map(|way| (at + way, far + 1)));
        }
    }
    steps
}

/// Takes the shortest way to the food, deciding after each step that it sees. When steps
/// come quicker than it can react, it decides for the step after next.
fn chaser() -> impl FnMut(&Screen, &mut Hands) {
    let (mut eyes, mut heading) = (Eyes::default(), Direction::Up);
    let mut stepped_at = None;
    move |screen, hands| {
        let Some(head) = eyes.new_head(screen) else { return };
        let is_quick =
            stepped_at.replace(hands.now()).is_some_and(|then| hands.now() - then <= Hands::DELAY);
        let head = if is_quick { head + heading } else { head };
        let steps = distances(screen);
        let free = |&way: &Direction| {
            (head + way).on_field() && ".o".contains(screen.get(head + way).to_char())
        };
        let ways = [heading, heading.clockwise(), heading.anticlockwise()].into_iter().filter(free);
        let best = ways.min_by_key(|&way| steps[head + way].unwrap_or(u32::MAX));
        if let Some(way) = best.filter(|&way| way != heading) {
            heading = way;
            hands.tap(way.into());
        }
    }
}

fn chased(seed: u64, variant: u32, level: u32, seconds: u32) -> Game {
    Game::start(seed, variant, level).played_by(chaser(), seconds)
}

/// The way on from each cell, in a circuit of the whole floor. Each 2×2 block begins as a
/// clockwise ring, and is spliced to the block that it is first reached from.
fn circuit(screen: &Screen) -> Grid<Option<Direction>> {
    fn visit(block: Point, screen: &Screen, ways: &mut Grid<Option<Direction>>) {
        let ring = [(0, 1), (0, 0), (1, 0), (1, 1)];
        (0..4).for_each(|side| ways[block + ring[side]] = Some(Direction::ALL[side]));
        for (side, way) in Direction::ALL.into_iter().enumerate() {
            let next = block + way + way;
            if ways.get(next) == Some(&None) && screen.get(next) != Cell::DIM {
                visit(next, screen, ways);
                ways[block + ring[(side + 1) % 4]] = Some(way);
                ways[next + ring[(side + 3) % 4]] = Some(way.opposite());
            }
        }
    }
    let mut ways = Grid::default();
    visit(Point::new(4, 14), screen, &mut ways);
    ways
}

/// Holds Action, and presses each turn of the circuit three steps ahead: just its delay.
fn go_round(play: &mut Game) {
    let (ways, mut eyes) = (circuit(&play.screen()), Eyes::default());
    let way = |at: Point| ways[at].unwrap();
    play.press(Action).bot(3600 * SECOND, |screen, hands| {
        if let Some(head) = eyes.new_head(screen) {
            hands.tap(way((0..Hands::DELAY / 4).fold(head, |at, _| at + way(at))).into());
        }
    });
}

#[test]
fn a_bot_that_chases_gets_far_from_level_1_in_every_field() {
    for variant in 1..=3 {
        let scores = [1, 2, 3].map(|seed| chased(seed, variant, 1, 180).score());
        assert!(scores.iter().sum::<u32>() >= 60, "variant {variant}: {scores:?}");
    }
}

#[test]
fn a_bot_that_keeps_to_a_circuit_fills_all_200_cells_and_wins() {
    let mut play = Game::start(1, 1, 1);
    go_round(&mut play);
    assert_eq!((play.state(), play.score()), (Won, 196));
    insta::assert_snapshot!("won", play);
}

#[test]
fn a_maze_is_won_by_filling_its_floor() {
    let mut play = Game::start(1, 3, 1);
    go_round(&mut play);
    assert_eq!((play.state(), cells(&play.screen(), '.')), (Won, vec![]));
}

#[test]
fn every_maze_has_a_circuit_of_its_whole_floor() {
    for arena in (0..arena::MAZE_COUNT).map(Arena::maze) {
        let mut screen = Screen::default();
        arena.draw(&mut screen);
        let (ways, start) = (circuit(&screen), Point::new(4, 12));
        let next = |&at: &Point| arena.entered_at(at + ways[at]?).filter(|&to| to != start);
        assert_eq!(std::iter::successors(Some(start), next).count(), arena.floor().count());
    }
}

#[test]
fn the_demo_eats_well() {
    let play = Game::tape(include_str!("../../demo.tape"));
    assert!(play.state() == Moving && play.score() >= 12, "{play}");
}

#[test]
fn the_demo_is_a_game_of_the_bots() {
    chased(2, 1, 4, 35).assert_is_demo();
}

#[test]
fn it_rewards_skill() {
    Skill::measure::<Snake, _>(120 * SECOND, chaser).assert_is_rewarded();
}
