//! The spiral that the handheld draws when it is switched on.

use brick_sdk::{Cell, Direction, Point, Screen};

const FILLING: u32 = 50;
const CLEARING: u32 = 25;
pub(super) const TICKS: u32 = FILLING + CLEARING;

/// Every cell, from the top left corner inwards.
fn path() -> impl Iterator<Item = Point> {
    let mut at = Point::new(-1, 0);
    let mut way = Direction::Right;
    let mut passed = brick_sdk::Grid::<bool>::default();
    Point::all().map(move |_| {
        if passed.get(at + way) != Some(&false) {
            way = way.clockwise();
        }
        at += way;
        passed.set(at, true);
        at
    })
}

/// It winds in over a blank field, and then unwinds from what is on the screen.
pub(super) fn draw(tick: u32, screen: &mut Screen) {
    let cells = Point::all().count() as u32;
    let lit = if tick < FILLING {
        screen.paint(Point::all(), Cell::OFF);
        (tick + 1) * cells / FILLING
    } else {
        TICKS.saturating_sub(tick) * cells / CLEARING
    };
    screen.paint(path().take(lit as usize), Cell::ON);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spiral_covers_the_field_step_by_step() {
        let path: Vec<Point> = path().collect();
        assert!(path.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
        assert!(Point::all().all(|at| path.contains(&at)));
    }
}
