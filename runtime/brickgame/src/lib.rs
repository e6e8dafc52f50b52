//! Any cartridge behind `userInput` and `updateCurrentState`. `include/brickgame.h` is the manual.
// Only for the two unmangled names: there is no unsafe block.
#![allow(unsafe_code)]

mod matrix;

use brick_sdk::{Button, Cell, HEIGHT, Look, Point, SECOND, WIDTH};
use brickconsole::{Embedded, EmbeddedFrame};
use matrix::Matrix;
use std::ffi::c_int;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// `GameInfo_t`.
#[repr(C)]
#[derive(Default)]
pub struct GameInfo {
    field: *mut *mut c_int,
    next: *mut *mut c_int,
    score: c_int,
    high_score: c_int,
    level: c_int,
    speed: c_int,
    pause: c_int,
}

enum Power {
    NeverOn,
    On(Box<Embedded>),
    /// After Terminate, or when the cartridge can't be loaded.
    Off,
}

static POWER: Mutex<Power> = Mutex::new(Power::NeverOn);
static FIELD: Matrix<{ HEIGHT as usize }, { WIDTH as usize }> = Matrix::new();
/// Some front ends read five rows of five.
static NEXT: Matrix<5, 5> = Matrix::new();

fn power(switches_on: bool) -> MutexGuard<'static, Power> {
    let mut power = POWER.lock().unwrap_or_else(PoisonError::into_inner);
    if matches!((&*power, switches_on), (Power::NeverOn, _) | (Power::Off, true)) {
        *power = Embedded::open().map_or(Power::Off, |console| Power::On(console.into()));
    }
    power
}

/// Each call is one tap, as front ends agree on no meaning for `hold`.
#[unsafe(export_name = "userInput")]
pub extern "C" fn user_input(action: c_int, _hold: u8) {
    let keys = &Button::ALL[..=Button::Action as usize];
    let Some(&button) = usize::try_from(action).ok().and_then(|code| keys.get(code)) else {
        return;
    };
    let mut power = power(button == Button::Start);
    if let Power::On(console) = &mut *power {
        console.tap(button);
    }
    if button == Button::Terminate {
        *power = Power::Off;
    }
}

/// The game as it stands now.
#[unsafe(export_name = "updateCurrentState")]
pub extern "C" fn update_current_state() -> GameInfo {
    let Power::On(console) = &mut *power(false) else { return GameInfo::default() };
    let EmbeddedFrame { screen, ticks, score, high_score, level, speed, paused, over } =
        console.frame();
    let blink = ticks % u64::from(SECOND / 2) < u64::from(SECOND / 4);
    let is_lit = |cell: Cell| match cell.look() {
        Look::Off | Look::Dim => false,
        Look::Blink => blink,
        _ => true,
    };
    let int = |number: u32| number.try_into().unwrap_or(c_int::MAX);
    GameInfo {
        field: FIELD.show(|x, y| {
            let at = Point::new(x as i32, y as i32);
            is_lit(screen.get(at)) != (blink && screen.cursor() == Some(at))
        }),
        next: NEXT.show(|x, y| x < 4 && y < 4 && is_lit(screen.next()[y][x])),
        score: int(score),
        high_score: int(high_score),
        level: int(level),
        speed: int(speed),
        pause: if over { 2 } else { paused.into() },
    }
}
