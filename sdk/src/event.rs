//! Buttons, and the events that a game is told of.

use crate::{Direction, Point};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A button of the console.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Button {
    /// Begins the game.
    Start,
    /// Pauses. The console handles it, so no game sees it.
    Pause,
    /// Returns to the menu. The console handles it, so no game sees it.
    Terminate,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The big button, or a left click.
    Action,
    /// The second button, or a right click.
    Alt,
    /// The third button.
    Aux,
    /// The fourth button. The smallest gamepads lack it, so a game should be playable without.
    Extra,
}

impl Button {
    /// Every button.
    pub const ALL: &'static [Self] = {
        use Button::*;
        &[Start, Pause, Terminate, Left, Right, Up, Down, Action, Alt, Aux, Extra]
    };

    /// The name that tapes and settings use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Pause => "pause",
            Self::Terminate => "terminate",
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
            Self::Action => "action",
            Self::Alt => "alt",
            Self::Aux => "aux",
            Self::Extra => "extra",
        }
    }

    /// Where the button points, if it is an arrow.
    pub const fn direction(self) -> Option<Direction> {
        match self {
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            Self::Up => Some(Direction::Up),
            Self::Down => Some(Direction::Down),
            _ => None,
        }
    }
}

impl From<Direction> for Button {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
        }
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Something that happens to a game.
///
/// ```
/// # use brick_sdk::prelude::*;
/// fn steer(cursor: Point, event: Event) -> Point {
///     match (event, event.arrow()) {
///         (PointAt(at), _) => at,
///         (_, Some(way)) => (cursor + way).clamped(),
///         _ => cursor,
///     }
/// }
/// assert_eq!(steer(Point::new(0, 0), Repeat(Right)), Point::new(1, 0));
/// assert_eq!(steer(Point::new(0, 0), Press(Up)), Point::new(0, 0));
/// assert_eq!(steer(Point::new(0, 0), Release(Down)), Point::new(0, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The state has just been entered. Returning another state from here passes straight on, up
    /// to 1,000 times in a row.
    Enter,
    /// A sixtieth of a second has passed.
    Tick,
    /// A button went down. It arrives when it happens, between ticks.
    Press(Button),
    /// A button is still down, and repeats at the player's chosen rate.
    Repeat(Button),
    /// A button went up, or the game was paused while it was down.
    Release(Button),
    /// The mouse points at this cell of the field.
    PointAt(Point),
}

impl Event {
    /// The direction of an arrow that was pressed or repeats.
    pub const fn arrow(self) -> Option<Direction> {
        match self {
            Self::Press(button) | Self::Repeat(button) => button.direction(),
            _ => None,
        }
    }
}
