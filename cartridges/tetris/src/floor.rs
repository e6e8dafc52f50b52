//! The rising floor.

use crate::well::Well;
use brick_sdk::prelude::*;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Floor {
    rose_at: u32,
}

impl Floor {
    pub fn is_unused(&self) -> bool {
        self.rose_at == 0
    }

    /// Ask only between two pieces, so that the floor never pushes into a falling one.
    pub fn is_due(&self, cx: &Context) -> bool {
        cx.reached(self.rose_at + cx.level().pace(20 * SECOND, 8 * SECOND))
    }

    /// Pushes in a row with one or two gaps.
    pub fn rise(&mut self, well: &mut Well, cx: &mut Context) {
        let mut columns: Vec<i32> = (0..WIDTH).collect();
        cx.shuffle(&mut columns);
        well.push_from_below(&columns[..1 + cx.below(2) as usize]);
        cx.sound(Sound::Hit);
        self.rose_at = cx.time();
    }
}
