//! 9999 in 1: the handheld's own game. Each of its variations is an option, and acts in one place.

pub mod specials;

use crate::odd_shapes;
use crate::piece::{Piece, Shape};
use crate::{FALL, POINTS, State, State::*, Tetris, sounds};
use brick_sdk::prelude::*;
use specials::{BOMB, BUILDER, GUN};

/// The ticks that a piece takes to fall one row while Down is held.
const HURRIED_FALL: u32 = 2;
const ROWS_A_LEVEL: u32 = 10;
/// One piece in so many is special, where any are.
const SPECIAL_ODDS: u32 = 8;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Handheld {
    has_begun: bool,
    is_upside_down: bool,
    /// Whether Down was pressed for this piece. One held over from the last piece doesn't count.
    is_hurried: bool,
    rows: u32,
}

impl Handheld {
    pub fn is_unused(&self) -> bool {
        !self.has_begun
    }
}

impl Tetris {
    pub fn step_handheld(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        // Upside down, a player may reach for either arrow.
        let hurries = |button| button == Down || button == Up && self.handheld.is_upside_down;
        match (state, event) {
            (Start, Press(Button::Start)) => self.begin(cx),
            (Spawn, Enter) if is_on("rising-floor", cx) && self.floor.is_due(cx) => Rising,
            (Spawn, Enter) => {
                self.piece = Piece::new(self.next);
                self.next = deal(cx);
                self.handheld.is_hurried = false;
                if self.well.fits(self.piece) { Moving } else { GameOver }
            }
            (Moving, Press(Left) | Repeat(Left)) => {
                self.try_place(self.piece.moved(Direction::Left), Sound::Move, cx)
            }
            (Moving, Press(Right) | Repeat(Right)) => {
                self.try_place(self.piece.moved(Direction::Right), Sound::Move, cx)
            }
            (Moving, Press(Action)) => self.act(cx),
            (Moving, Press(button)) if hurries(button) => {
                self.handheld.is_hurried = true;
                Shifting
            }
            (Moving, Release(button)) if hurries(button) => {
                self.handheld.is_hurried = false;
                Moving
            }
            (Moving, Tick) if self.handheld.is_hurried && cx.after(HURRIED_FALL) => Shifting,
            (Moving, Tick) if cx.after(cx.level().pick(FALL)) => Shifting,
            (Shifting, Enter) if self.has_room_for(self.piece.moved(Direction::Down)) => {
                self.piece = self.piece.moved(Direction::Down);
                Moving
            }
            (Shifting, Enter) => Attaching,
            (Attaching, Enter) => self.land(cx),
            (Rising, Enter) => self.raise_floor(cx),
            _ => cx.idle(state),
        }
    }

    fn begin(&mut self, cx: &mut Context) -> State {
        self.handheld.has_begun = true;
        self.handheld.is_upside_down = is_on("upside-down", cx);
        for _ in 0..cx.option("garbage").parse().unwrap_or(0u32) {
            let mut columns: Vec<i32> = (0..WIDTH).collect();
            cx.shuffle(&mut columns);
            self.well.push_from_below(&columns[..cx.random(2..=4) as usize]);
        }
        self.next = deal(cx);
        cx.music(sounds::MUSIC);
        Spawn
    }

    fn try_place(&mut self, to: Piece, sound: Sound, cx: &mut Context) -> State {
        if self.has_room_for(to) {
            self.piece = to;
            cx.sound(sound);
        }
        Moving
    }

    /// What Action does.
    fn act(&mut self, cx: &mut Context) -> State {
        match self.piece.shape {
            GUN => self.shoot(cx),
            BUILDER => {
                let rows = self.build(cx);
                self.count_rows(rows, cx);
            }
            shape if specials::hint(shape).is_some() => {}
            _ if cx.option("button") == "change" => self.change_shape(cx),
            _ => {
                // The picture is a mirror image when upside down, and so is a turn.
                let facing = self.piece.facing;
                let is_mirrored = self.handheld.is_upside_down;
                let facing = if is_mirrored { facing.anticlockwise() } else { facing.clockwise() };
                self.try_place(Piece { facing, ..self.piece }.pushed_inside(), Sound::Turn, cx);
            }
        }
        Moving
    }

    /// Makes the piece the next of the game's shapes that has room.
    fn change_shape(&mut self, cx: &mut Context) {
        let shapes = ordinary_shapes(cx);
        let place = shapes.iter().position(|&shape| shape == self.piece.shape).unwrap_or(0);
        for ahead in 1..shapes.len() {
            let shape = shapes[(place + ahead) % shapes.len()];
            let changed = Piece { shape, ..self.piece }.pushed_inside();
            if self.well.fits(changed) {
                self.piece = changed;
                return cx.sound(Sound::Turn);
            }
        }
    }

    fn land(&mut self, cx: &mut Context) -> State {
        match self.piece.shape {
            GUN | BUILDER => cx.sound(Sound::Land),
            BOMB => self.explode(cx),
            _ => {
                let rows = self.well.attach(self.piece, Cell::ON);
                sounds::attached(rows, cx);
                self.count_rows(rows, cx);
            }
        }
        match cx.option("shift") {
            "left" => self.well.shift(-1),
            "right" => self.well.shift(1),
            _ => {}
        }
        if self.well.reaches_the_top() { GameOver } else { Spawn }
    }

    fn count_rows(&mut self, rows: usize, cx: &mut Context) {
        cx.add_score(POINTS[rows] * cx.level().get());
        self.handheld.rows += rows as u32;
        cx.set_level(cx.start_level().plus(self.handheld.rows / ROWS_A_LEVEL));
    }

    pub fn draw_handheld(&self, state: State, screen: &mut Screen) {
        let brick = |shape| if specials::hint(shape).is_some() { Cell::BLINK } else { Cell::ON };
        let mirrored = |at: Point, height: i32| match self.handheld.is_upside_down {
            true => Point::new(at.x, height - 1 - at.y),
            false => at,
        };
        for at in Point::all() {
            let cell = if self.well.is_free(at) { Cell::OFF } else { Cell::ON };
            screen.set(mirrored(at, HEIGHT), cell);
        }
        screen.paint_next(self.next.preview().map(|at| mirrored(at, 4)), brick(self.next));
        if state == Moving {
            let shape = self.piece.shape;
            screen.paint(self.piece.cells().map(|at| mirrored(at, HEIGHT)), brick(shape));
            screen.set_caption(specials::hint(shape).unwrap_or_default());
        }
        screen.add_stat("ROWS", format_args!("{}", self.handheld.rows));
    }
}

fn is_on(option: &str, cx: &Context) -> bool {
    cx.option(option) == "on"
}

/// The shapes of this game, but for the special ones.
fn ordinary_shapes(cx: &Context) -> Vec<Shape> {
    let mut all = Shape::ALL.to_vec();
    for (option, places) in
        [("small-pieces", odd_shapes::SMALL), ("large-pieces", odd_shapes::LARGE)]
    {
        if is_on(option, cx) {
            all.extend(places.map(Shape::Odd));
        }
    }
    all
}

fn deal(cx: &mut Context) -> Shape {
    let places = if is_on("specials", cx) && cx.chance(1, SPECIAL_ODDS) {
        odd_shapes::SPECIALS
    } else if is_on("large-pieces", cx) && cx.chance(1, 4) {
        odd_shapes::LARGE
    } else if is_on("small-pieces", cx) && cx.chance(1, 3) {
        odd_shapes::SMALL
    } else {
        return Shape::random(cx);
    };
    Shape::Odd(places.start + cx.below(places.len() as u32) as u8)
}
