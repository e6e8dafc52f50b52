//! Where the mines are laid.

use super::*;

#[test]
fn the_first_cell_is_blank_and_the_mines_are_all_there() {
    for (variant, mines, rows) in [(1, 15, 10), (2, 30, 20), (3, 15, 10)] {
        for seed in 0..100 {
            let play = begun(seed, variant, some_cell(seed));
            assert_eq!(play.screen().get(some_cell(seed)), Cell::OFF);
            assert_eq!(play.game().field.mines.bricks().filter(|at| at.y < rows).count(), mines);
        }
    }
}

/// How many standard deviations the chi-square of the mines' places is from an even spread's.
fn unevenness(variant: u32, first: Point) -> f64 {
    const FIELDS: u64 = 1500;
    let mut counts = Grid::<u32>::default();
    for seed in 0..FIELDS {
        begun(seed, variant, first).game().field.mines.bricks().for_each(|at| counts[at] += 1);
    }
    let layout = Layout::of_variant(variant);
    let is_near = |at: &Point| at.x.abs_diff(first.x).max(at.y.abs_diff(first.y)) < 2;
    let (near, allowed): (Vec<_>, Vec<_>) = layout.cells().partition(is_near);
    assert!(near.iter().all(|&at| counts[at] == 0));
    let (cells, mines) = (allowed.len() as f64, layout.mines() as f64);
    let expected = FIELDS as f64 * mines / cells;
    let squares = allowed.iter().map(|&at| (f64::from(counts[at]) - expected).powi(2) / expected);
    // A field's mines are on different cells, which narrows the spread by this factor.
    let chi_square = squares.sum::<f64>() * (cells - 1.0) / (cells - mines);
    println!("variant {variant}: chi-square {chi_square:.1}, {} degrees of freedom", cells - 1.0);
    (chi_square - (cells - 1.0)) / (2.0 * (cells - 1.0)).sqrt()
}

#[test]
fn mines_are_equally_likely_on_every_allowed_cell() {
    for (variant, first) in [(1, (4, 4)), (1, (0, 0)), (2, (9, 13))] {
        assert!(unevenness(variant, first.into()).abs() < 3.0);
    }
}
