//! A search for the way across, and the proof by it that every course has one.

use super::*;
use std::collections::BTreeMap;

/// A hop, or a rest.
pub type Move = Option<Direction>;

/// Lets the ticks after `now` pass on the course, and keeps the frogs that live.
pub fn drift(course: &mut Course, frogs: &mut Vec<(Point, Vec<Move>)>, now: u32, ticks: u32) {
    for time in now + 1..=now + ticks {
        let due = |beat| time.is_multiple_of(beat);
        if course.beats().any(due) {
            course.shift(due);
            frogs.retain_mut(|(frog, _)| {
                *frog = course.carry(*frog, due);
                course.peril(*frog).is_none()
            });
        }
    }
}

/// Where a frog can be after `moves` moves, `pause` ticks apart, and how it gets there. The search
/// stops early at the top bank.
pub fn explore(
    mut course: Course,
    frog: Point,
    now: u32,
    pause: u32,
    moves: u32,
) -> Vec<(Point, Vec<Move>)> {
    use Direction::*;
    let mut frogs = vec![(frog, Vec::new())];
    for done in 0..moves {
        let mut next = BTreeMap::new();
        for (frog, route) in &frogs {
            for hop in [Some(Up), None, Some(Left), Some(Right), Some(Down)] {
                let to = hop.map_or(*frog, |way| *frog + way);
                if course.peril(to).is_none() && !next.contains_key(&to) {
                    next.insert(to, (next.len(), [route.as_slice(), &[hop]].concat()));
                }
            }
        }
        // The order of discovery keeps the routes that go up soonest.
        let mut next: Vec<_> = next.into_iter().collect();
        next.sort_by_key(|(_, (found, _))| *found);
        frogs = next.into_iter().map(|(at, (_, route))| (at, route)).collect();
        if frogs.iter().any(|(frog, _)| frog.y == 0) {
            break;
        }
        drift(&mut course, &mut frogs, now + done * pause, pause);
    }
    frogs
}

/// Takes the frog to the top bank at five hops a second.
pub fn cross(play: &mut Game) {
    let game = play.game();
    let frogs = explore(game.course.clone(), game.frog, play.time(), 12, 300);
    let Some((_, route)) = frogs.into_iter().find(|(frog, _)| frog.y == 0) else {
        panic!("there is no way across:\n{play}");
    };
    for hop in route {
        if let Some(way) = hop {
            play.tap(way.into());
        }
        play.wait(12);
    }
}

#[test]
fn every_river_can_be_crossed_at_five_hops_a_second() {
    for seed in 0..100 {
        let mut play = Game::start(seed, RIVER, seed as u32 % 10 + 1);
        cross(&mut play);
        assert_eq!((play.state(), play.game().lives.left()), (Reached, 4), "seed {seed}");
    }
}

#[test]
fn every_endless_course_can_be_crossed_at_five_hops_a_second() {
    for seed in 0..4 {
        let mut play = Game::start(seed, ENDLESS, 1);
        (0..25).for_each(|_| cross(&mut play));
        assert_eq!((play.game().crossings, play.game().lives.left()), (25, 4), "seed {seed}");
    }
}
