//! The options that change how the controls feel.

use super::Gravity;
use brick_sdk::prelude::*;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Handling {
    /// At a repeat rate of 0: the arrow that repeats, and so keeps the piece against a wall.
    pub pushed: Option<Direction>,
    /// The time before which a hard drop is ignored.
    guarded_until: u32,
}

impl Handling {
    pub fn soft_drop(cx: &Context) -> Gravity {
        match cx.option("soft-drop") {
            "instant" => Gravity::INSTANT,
            "fast" => Gravity { ticks: 1, rows: 1 },
            _ => Gravity { ticks: 2, rows: 1 },
        }
    }

    /// Keeps `pushed` up to date.
    pub fn watch_arrows(&mut self, event: Event, cx: &Context) {
        match event {
            Repeat(Left | Right) if cx.option("repeat-rate") == "0" => self.pushed = event.arrow(),
            Press(Left | Right) => self.pushed = None,
            Release(button) if button.direction() == self.pushed => self.pushed = None,
            _ => {}
        }
    }

    /// A hard drop just after a piece has locked by itself was meant for that piece, not the next.
    pub fn start_guard(&mut self, cx: &Context) {
        let ticks = match cx.option("drop-guard") {
            "100ms" => SECOND / 10,
            "200ms" => SECOND / 5,
            _ => 0,
        };
        self.guarded_until = cx.time() + ticks;
    }

    pub fn allows_hard_drop(&self, cx: &Context) -> bool {
        cx.reached(self.guarded_until)
    }
}
