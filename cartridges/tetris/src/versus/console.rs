//! The console as an opponent. It sees its own field and piece, and makes one move at a time.

use crate::modern::kicks;
use crate::piece::Piece;
use crate::well::Well;
use crate::{State, State::*, Tetris};
use brick_sdk::prelude::*;

/// The ticks between two moves, at each level. A piece takes four or five.
const TICKS_A_MOVE: [u32; 10] = [40, 30, 24, 19, 15, 12, 9, 7, 5, 4];
/// The most by which it misjudges the cost of a place, at level 1. At level 10 it never does.
const DOUBT: u32 = 24;
/// While its stack is no higher than this, it keeps the right column open for four rows at once.
const SAFE_HEIGHT: usize = 9;

const FULL: u32 = (1 << WIDTH) - 1;
const RIGHT_COLUMN: u32 = 1 << (WIDTH - 1);

/// A bit for each brick of each row, from the top.
type Stack = [u32; HEIGHT as usize];

pub fn is_due(cx: &Context) -> bool {
    cx.every(cx.level().pick(TICKS_A_MOVE))
}

/// Where it wants the piece that has just appeared.
pub fn plan(game: &Tetris, cx: &mut Context) -> Piece {
    let Tetris { well, piece, .. } = game;
    let stack = stack_of(well);
    let doubt = cx.level().pace(DOUBT, 0);
    let (mut best, mut lowest_cost) = (*piece, i32::MAX);
    for facing in Direction::ALL {
        for way in [Direction::Left, Direction::Right] {
            let mut place = Piece { facing, ..*piece };
            while well.fits(place) {
                let cost = cost(stack, well.dropped(place)) + cx.below(doubt + 1) as i32;
                if cost < lowest_cost {
                    (best, lowest_cost) = (place, cost);
                }
                place = place.moved(way);
            }
        }
    }
    best
}

/// Turns the piece, or else shifts it, or else drops it. Unlike a player's, its moves are silent.
pub fn make_move(game: &mut Tetris, goal: Piece) -> State {
    let Tetris { well, piece, .. } = game;
    let way = (goal.corner.x - piece.corner.x).signum();
    let moved = if piece.facing != goal.facing {
        kicks::turn(*piece, goal.facing, well).map(|(_, turned)| turned)
    } else {
        Some(piece.moved((way, 0))).filter(|&shifted| way != 0 && well.fits(shifted))
    };
    *piece = moved.unwrap_or_else(|| well.dropped(*piece));
    if moved.is_some() { Moving } else { Attaching }
}

fn stack_of(well: &Well) -> Stack {
    let mut stack = Stack::default();
    for at in Point::all().filter(|&at| !well.is_free(at)) {
        stack[at.y as usize] |= 1 << at.x;
    }
    stack
}

/// How bad the stack is with the piece on it: high, ragged, and full of holes or shafts is bad.
fn cost(mut stack: Stack, piece: Piece) -> i32 {
    let is_safe = stack[HEIGHT as usize - 1 - SAFE_HEIGHT] == 0;
    let was_clean = holes(&stack) == 0;
    let mut cost = 0;
    for at in piece.cells() {
        cost -= at.y;
        match stack.get_mut(at.y as usize) {
            Some(row) => *row |= 1 << at.x,
            None => cost += 100,
        }
    }
    let saves_up = is_safe && was_clean;
    let cleared = stack.iter().filter(|&&row| row == FULL).count();
    if saves_up && piece.cells().any(|at| at.x == WIDTH - 1) {
        cost += if cleared >= 3 { -50 } else { 30 };
    }
    let mut shafts_above = [0; 2];
    for row in stack.into_iter().filter(|&row| row != FULL) {
        // A column that is kept open counts as wall.
        let row = if saves_up { row | RIGHT_COLUMN } else { row };
        let walled = row << 1 | 1 | 1 << (WIDTH + 1);
        let edges = (walled ^ walled >> 1) & (FULL << 1 | 1);
        cost += 3 * edges.count_ones() as i32;
        // Only an I can fill a shaft that is one column wide and three rows deep.
        let shafts = !row & walled & walled >> 2 & FULL;
        cost += 10 * (shafts & shafts_above[0] & shafts_above[1]).count_ones() as i32;
        shafts_above = [shafts, shafts_above[0]];
    }
    cost + 24 * holes(&stack) as i32
}

/// The gaps that have a brick somewhere above them, once the full rows are gone.
fn holes(stack: &Stack) -> u32 {
    let (mut holes, mut roof) = (0, 0);
    for &row in stack.iter().filter(|&&row| row != FULL) {
        holes += (roof & !row).count_ones();
        roof |= row;
    }
    holes
}
