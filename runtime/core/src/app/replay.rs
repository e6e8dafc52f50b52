//! Watching a tape, with pause, speed and seeking.

use super::help;
use super::help::Overlay;
use crate::console::ConsoleSnapshot;
use crate::input::{Bindings, Control};
use crate::tape::Playback;
use brick_sdk::{Button, SECOND};
use std::collections::BTreeSet;

/// Speeds are in quarters, each twice the last.
const NORMAL: u32 = 4;
const FASTEST: u32 = 64 * NORMAL;
const LEAP: u64 = 5 * SECOND as u64;

const CONTROLS: [(Control, &str); 9] = [
    (Control::ACTION, "Stop, go"),
    (Control::LEFT, "Back"),
    (Control::RIGHT, "Forward"),
    (Control::ALT, "Tick back"),
    (Control::AUX, "Tick on"),
    (Control::UP, "Faster"),
    (Control::DOWN, "Slower"),
    (Control::Restart, "From the start"),
    (Control::Quit, "Quit"),
];

/// All that decides what an app does with the next steps of a tape.
#[derive(Clone)]
pub struct Snapshot {
    pub(super) console: ConsoleSnapshot,
    pub(super) held: BTreeSet<Button>,
    /// How far a replay has got.
    pub(super) playback: Option<Playback>,
}

pub(super) struct Replay {
    pub(super) playback: Playback,
    /// To seek back from: the start of the tape, and a moment before the last long seek's end.
    pub(super) bookmarks: Vec<Snapshot>,
    pub(super) stopped: bool,
    speed: u32,
    /// The quarters of a tick that are owed to the tape.
    owed: u64,
}

impl Replay {
    pub(super) fn new(playback: Playback) -> Self {
        Self { playback, bookmarks: Vec::new(), stopped: false, speed: NORMAL, owed: 0 }
    }

    /// Takes a press when the tape is at the tick `now`. Returns the tick to jump to, if any.
    pub(super) fn press(&mut self, control: Control, now: u64) -> Option<u64> {
        // Twenty presses cross any tape.
        let leap = LEAP.max(self.playback.length / 20);
        match control {
            Control::ACTION | Control::START | Control::PAUSE if now < self.playback.length => {
                self.stopped = !self.stopped;
            }
            Control::ACTION | Control::START | Control::Restart => {
                self.stopped = false;
                return Some(0);
            }
            Control::LEFT | Control::Rewind => return Some(now.saturating_sub(leap)),
            Control::RIGHT => return Some(now + leap),
            Control::ALT | Control::AUX => {
                self.stopped = true;
                return Some(if control == Control::AUX { now + 1 } else { now.saturating_sub(1) });
            }
            Control::UP => self.speed = (self.speed * 2).min(FASTEST),
            Control::DOWN => self.speed = (self.speed / 2).max(1),
            _ => {}
        }
        None
    }

    /// The ticks of the tape that pass in so many real ones.
    pub(super) fn advance(&mut self, ticks: u32) -> u64 {
        if !self.stopped {
            self.owed += u64::from(ticks) * u64::from(self.speed);
        }
        let whole = self.owed / u64::from(NORMAL);
        self.owed %= u64::from(NORMAL);
        whole
    }

    pub(super) fn is_running_normally(&self, now: u64) -> bool {
        !self.stopped && self.speed == NORMAL && now < self.playback.length
    }

    pub(super) fn is_fast(&self) -> bool {
        self.speed > NORMAL
    }

    /// The real ticks in which `due` of the tape's pass, or fewer if the clock on show moves first.
    pub(super) fn real_ticks(&self, due: u32, now: u64) -> Option<u32> {
        let next_second = SECOND - (now % u64::from(SECOND)) as u32;
        let quarters = (due.min(next_second) * NORMAL).saturating_sub(self.owed as u32);
        (!self.stopped).then(|| quarters.div_ceil(self.speed))
    }

    pub(super) fn status(&self, now: u64, keys: &Bindings) -> String {
        let pace = if now == self.playback.length {
            "the end".into()
        } else if self.stopped {
            format!("stopped at tick {now}")
        } else {
            format!("speed {}", self.speed as f32 / NORMAL as f32)
        };
        let [stop, help, quit] =
            [Control::ACTION, Control::Help, Control::Quit].map(|control| keys.label(control));
        format!(
            "REPLAY {} / {}, {pace}\n{stop}: stop   {help}: help   {quit}: quit",
            clock_text(now),
            clock_text(self.playback.length),
        )
    }
}

fn clock_text(ticks: u64) -> String {
    let seconds = ticks / u64::from(SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn help(keys: &Bindings) -> Overlay {
    let table = CONTROLS.map(|(control, does)| (does.into(), help::keys_of(control, keys)));
    let text = "This is a recording. Watching it changes no score.".into();
    Overlay { title: "REPLAY".into(), text, table: table.into(), whole: true }
}
