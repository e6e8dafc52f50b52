//! What one player's buttons tell their tank.

use brick_sdk::prelude::*;

/// The ticks between two moves, and two shots, of a held button. The console repeats too quickly
/// for a tank.
const DRIVE_TICKS: u32 = 6;
const RELOAD_TICKS: u32 = 20;

pub enum Command {
    Drive(Direction),
    Fire,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Controls {
    pub drives_at: u32,
    pub fires_at: u32,
}

impl Controls {
    pub fn read(&mut self, event: Event, cx: &Context) -> Option<Command> {
        let is_early = |due| matches!(event, Repeat(_)) && !cx.reached(due);
        if matches!(event, Press(Action) | Repeat(Action)) && !is_early(self.fires_at) {
            self.fires_at = cx.time() + RELOAD_TICKS;
            return Some(Command::Fire);
        }
        let way = event.arrow().filter(|_| !is_early(self.drives_at))?;
        self.drives_at = cx.time() + DRIVE_TICKS;
        Some(Command::Drive(way))
    }
}
