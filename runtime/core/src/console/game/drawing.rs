//! What the console shows of a game.

use super::Game;
use crate::console::{card, curtain};
use crate::frame::Frame;

impl Game {
    fn has_curtain(&self) -> bool {
        let wanted = self.backend.as_ref().is_ok_and(|backend| !backend.info().keeps_picture);
        wanted && self.end().is_some()
    }

    /// Its part of the console's frame.
    pub(in crate::console) fn frame(&self) -> Frame {
        let mut screen = match self.fault() {
            None => self.report.screen.clone(),
            Some(fault) => card::fault(format!("{} {fault}", self.entry.name)),
        };
        if self.has_curtain() {
            curtain::draw(self.state.ticks_since_end, &mut screen);
        }
        let status = self.report.status;
        Frame {
            mode: self.mode(),
            screen,
            score: status.score,
            level: status.level,
            speed: status.speed,
            practice: self.state.practice,
            ..Frame::default()
        }
    }

    /// The ticks until its frame may change with no input.
    pub(in crate::console) fn due(&self) -> Option<u32> {
        if self.has_curtain() {
            return curtain::due(self.state.ticks_since_end);
        }
        self.cartridge_due().filter(|_| !self.state.paused)
    }
}
