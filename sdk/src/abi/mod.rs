//! The C interface between a cartridge and the console, as Rust types.
//!
//! `include/brick.h` is the specification, and a test holds the two together. Games don't use this
//! module: it is public only for [`export!`](crate::export) and the console.
#![allow(unsafe_code, missing_docs)]

mod lent_context;

pub(crate) use lent_context::LentContext;

use crate::{Button, Event, Point};
use std::cell::Cell;
use std::ffi::{CStr, c_char, c_void};

/// The newest version of the interface. The console loads this one and all before it.
pub const VERSION: u32 = 2;
/// The size of a [`RawCartridge`] in version 1, which ends with `error`. Fields are only appended.
pub const CARTRIDGE_SIZE_1: usize = std::mem::offset_of!(RawCartridge, error) + size_of::<usize>();
/// The size of a [`RawDetails`] in version 2, which is the least that one can have.
pub const DETAILS_SIZE_2: usize = 16;
/// The one symbol that a cartridge exports, an [`Entry`].
pub const ENTRY: &CStr = c"brick_cartridge";
/// In [`RawCartridge::flags`]: no curtain at the end.
pub const KEEPS_PICTURE: u32 = 1;
/// In [`RawCartridge::flags`]: the same tape may give other frames.
pub const UNREPEATABLE: u32 = 2;
/// In [`RawCartridge::flags`]: it is told of the Extra button.
pub const TAKES_EXTRA: u32 = 4;
/// In [`RawDetails::flags`]: each level has a record.
pub const PUZZLE: u32 = 1;
/// In [`RawDetails::flags`]: two people play it.
pub const TWO_PLAYERS: u32 = 2;
/// In [`RawDetails::flags`]: it draws a screen for each player.
pub const TWO_SCREENS: u32 = 4;
/// In [`RawState::ending`], after the values of [`Ending`](crate::Ending).
pub const WON_BY_1: u32 = 4;
pub const WON_BY_2: u32 = 5;
/// In [`RawOption::flags`]: each choice has records of its own.
pub const CHANGES_RULES: u32 = 1;
/// The room for a caption, with its final zero.
pub const CAPTION_SIZE: usize = 256;
/// The most pieces in the queue.
pub const QUEUE_LENGTH: usize = 5;
/// The most statistics.
pub const STAT_COUNT: usize = 4;
/// The room for a statistic's name, and for its value, with the final zero.
pub const STAT_SIZE: usize = 16;

pub type Entry = unsafe extern "C" fn() -> *const RawCartridge;
pub type Step = unsafe extern "C" fn(*mut c_void, u32, RawEvent, *mut RawContext) -> u32;
pub type Write = unsafe extern "C" fn(*mut c_void, *const c_void, usize);

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct RawCartridge {
    pub size: u32,
    pub abi: u32,
    pub name: *const c_char,
    pub title: *const c_char,
    pub help: *const c_char,
    pub demo: *const c_char,
    pub states: *const RawState,
    pub variants: *const RawVariant,
    pub state_count: u32,
    pub variant_count: u32,
    pub flags: u32,
    pub save_version: u32,
    pub create: Option<unsafe extern "C" fn() -> *mut c_void>,
    pub destroy: Option<unsafe extern "C" fn(*mut c_void)>,
    pub step: Option<Step>,
    pub draw: Option<unsafe extern "C" fn(*const c_void, u32, *mut RawScreen)>,
    pub save: Option<unsafe extern "C" fn(*const c_void, Write, *mut c_void)>,
    pub load: Option<unsafe extern "C" fn(*mut c_void, *const c_void, usize) -> bool>,
    pub copy: Option<unsafe extern "C" fn(*const c_void) -> *mut c_void>,
    pub error: Option<unsafe extern "C" fn() -> *const c_char>,
    pub author: *const c_char,
    pub version: *const c_char,
    pub licence: *const c_char,
    pub details: *const RawDetails,
    pub options: *const RawOption,
    pub option_count: u32,
    pub featured: u32,
    pub notes: Option<unsafe extern "C" fn(Write, *mut c_void)>,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct RawDetails {
    pub size: u32,
    pub levels: u32,
    pub flags: u32,
    pub options: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct RawOption {
    pub name: *const c_char,
    pub help: *const c_char,
    pub choices: *const c_char,
    pub flags: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct RawState {
    pub name: *const c_char,
    pub next: u64,
    pub ending: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct RawVariant {
    pub name: *const c_char,
    pub help: *const c_char,
    pub rank: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct RawEvent {
    pub kind: u32,
    pub button: u32,
    pub x: i32,
    pub y: i32,
}

#[repr(C)]
#[derive(Debug)]
pub struct RawContext {
    pub size: u32,
    pub variant: u32,
    pub start_level: u32,
    pub player: u32,
    pub held: u32,
    pub time: u32,
    pub entered: u32,
    pub score: u32,
    pub level: u32,
    pub speed: u32,
    pub wake: Cell<u32>,
    pub idle: u32,
    pub host: *mut c_void,
    pub random: unsafe extern "C" fn(*mut c_void, u32) -> u32,
    pub sound: unsafe extern "C" fn(*mut c_void, u32),
    pub tone: unsafe extern "C" fn(*mut c_void, u32, u32),
    pub play: Write,
    pub music: Write,
    pub option: unsafe extern "C" fn(*mut c_void, u32) -> u32,
    pub memory: unsafe extern "C" fn(*mut c_void, *mut c_void, usize) -> usize,
    pub remember: Write,
    pub level_count: u32,
    pub players: u32,
    pub held_by: [u32; 2],
    pub score_2: u32,
}

#[repr(C)]
#[derive(Debug)]
pub struct RawScreen {
    pub size: u32,
    pub field: [[u16; 10]; 20],
    pub next: [[u16; 4]; 4],
    pub hold: [[u16; 4]; 4],
    pub shows_hold: u32,
    pub cursor_x: i32,
    pub cursor_y: i32,
    pub caption: [u8; CAPTION_SIZE],
    pub queue: [[[u16; 4]; 4]; QUEUE_LENGTH],
    pub stats: [RawStat; STAT_COUNT],
    pub player: u32,
    pub unused_rows: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct RawStat {
    pub name: [u8; STAT_SIZE],
    pub value: [u8; STAT_SIZE],
}

impl From<Event> for RawEvent {
    #[inline]
    fn from(event: Event) -> Self {
        let plain = |kind: u32| Self { kind, ..Self::default() };
        let with = |kind: u32, button: Button| Self { button: button as u32, ..plain(kind) };
        match event {
            Event::Enter => plain(0),
            Event::Tick => plain(1),
            Event::Press(button) => with(2, button),
            Event::Repeat(button) => with(3, button),
            Event::Release(button) => with(4, button),
            Event::PointAt(Point { x, y }) => Self { x, y, ..plain(5) },
        }
    }
}

impl RawEvent {
    /// `None` for an event or a button that a later console has added.
    pub fn known(self) -> Option<Event> {
        let button = Button::ALL.get(self.button as usize).copied();
        match self.kind {
            0 => Some(Event::Enter),
            1 => Some(Event::Tick),
            2 => button.map(Event::Press),
            3 => button.map(Event::Repeat),
            4 => button.map(Event::Release),
            5 => Some(Event::PointAt(Point::new(self.x, self.y))),
            _ => None,
        }
    }
}
