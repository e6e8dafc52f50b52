//! The event, the context and the screen, as bytes in a module's memory.

use super::Memory;
use brick_sdk::Event;
use brick_sdk::abi::{RawEvent, RawScreen};
use brick_sdk::host::{StepContext, screen};
use std::mem::offset_of;

/// Where each is in the console's buffer.
pub(super) const EVENT: usize = 0;
pub(super) const CONTEXT: usize = 16;
pub(super) const SCREEN: usize = CONTEXT + CONTEXT_SIZE;
pub(super) const BUFFER_SIZE: usize = SCREEN + SCREEN_SIZE;

const CONTEXT_SIZE: usize = 104;
/// The first of the five fields that a step may change.
const SCORE: usize = 28;
/// The first field after `host` and the functions, which are the module's to fill in.
const LEVEL_COUNT: usize = 84;
const SCORE_2: usize = 100;
/// A screen has no pointers, so it is laid out the same everywhere.
const SCREEN_SIZE: usize = size_of::<RawScreen>();

#[inline]
pub(super) fn write_step(memory: &mut impl Memory, buffer: usize, event: Event, cx: &StepContext) {
    let RawEvent { kind, button, x, y } = event.into();
    let event_and_context = [
        kind,
        button,
        x as u32,
        y as u32,
        CONTEXT_SIZE as u32,
        cx.variant,
        cx.start_level,
        cx.player,
        cx.held[cx.player],
        cx.time,
        cx.entered,
        cx.score,
        cx.level,
        cx.speed,
        cx.wake,
        cx.idle.into(),
    ];
    memory.write(buffer + EVENT, event_and_context.map(u32::to_le_bytes).as_flattened());
    let rest = [cx.level_count, cx.players, cx.held[1], cx.held[2], cx.score_2];
    memory.write(buffer + CONTEXT + LEVEL_COUNT, rest.map(u32::to_le_bytes).as_flattened());
}

#[inline]
pub(super) fn read_step(memory: &impl Memory, buffer: usize, cx: &mut StepContext) {
    let mut fields = [[0; 4]; 5];
    memory.read(buffer + CONTEXT + SCORE, fields.as_flattened_mut());
    let [score, level, speed, wake, idle] = fields.map(u32::from_le_bytes);
    cx.score = score;
    cx.level = level;
    cx.speed = speed;
    cx.wake = wake;
    cx.idle = idle != 0;
    let mut score_2 = [0; 4];
    memory.read(buffer + CONTEXT + SCORE_2, &mut score_2);
    cx.score_2 = u32::from_le_bytes(score_2);
}

pub(super) fn write_blank_screen(memory: &mut impl Memory, buffer: usize, player: u32) {
    let blank = screen::blank();
    let mut bytes = [0; SCREEN_SIZE];
    for (offset, field) in [
        (offset_of!(RawScreen, size), blank.size.to_le_bytes()),
        (offset_of!(RawScreen, cursor_x), blank.cursor_x.to_le_bytes()),
        (offset_of!(RawScreen, cursor_y), blank.cursor_y.to_le_bytes()),
        (offset_of!(RawScreen, player), player.to_le_bytes()),
    ] {
        bytes[offset..][..4].copy_from_slice(&field);
    }
    memory.write(buffer + SCREEN, &bytes);
}

pub(super) fn read_screen(memory: &impl Memory, buffer: usize) -> RawScreen {
    let mut bytes = [0; SCREEN_SIZE];
    memory.read(buffer + SCREEN, &mut bytes);
    let cells = |offset: usize, cells: &mut [u16]| {
        for (cell, &code) in cells.iter_mut().zip(bytes[offset..].as_chunks().0) {
            *cell = u16::from_le_bytes(code);
        }
    };
    let mut raw = screen::blank();
    cells(offset_of!(RawScreen, field), raw.field.as_flattened_mut());
    cells(offset_of!(RawScreen, next), raw.next.as_flattened_mut());
    cells(offset_of!(RawScreen, hold), raw.hold.as_flattened_mut());
    cells(offset_of!(RawScreen, queue), raw.queue.as_flattened_mut().as_flattened_mut());
    raw.shows_hold = u32::from_le_bytes(array(&bytes, offset_of!(RawScreen, shows_hold)));
    raw.cursor_x = i32::from_le_bytes(array(&bytes, offset_of!(RawScreen, cursor_x)));
    raw.cursor_y = i32::from_le_bytes(array(&bytes, offset_of!(RawScreen, cursor_y)));
    raw.unused_rows = u32::from_le_bytes(array(&bytes, offset_of!(RawScreen, unused_rows)));
    raw.caption = array(&bytes, offset_of!(RawScreen, caption));
    let mut offset = offset_of!(RawScreen, stats);
    for text in raw.stats.iter_mut().flat_map(|stat| [&mut stat.name, &mut stat.value]) {
        *text = array(&bytes, offset);
        offset += text.len();
    }
    raw
}

fn array<const N: usize>(bytes: &[u8], offset: usize) -> [u8; N] {
    let mut array = [0; N];
    array.copy_from_slice(&bytes[offset..][..N]);
    array
}
