//! What the console shows of a game.

use super::Game;
use crate::cartridge::outcome;
use crate::console::{card, curtain};
use crate::frame::{Frame, Mode, Opponent, TwoPlayers};
use brick_sdk::host::Status;

impl Game {
    fn has_curtain(&self) -> bool {
        let wanted = self.backend.as_ref().is_ok_and(|backend| !backend.info().keeps_picture);
        wanted && self.end().is_some()
    }

    /// Its part of the console's frame.
    pub(in crate::console) fn frame(&self) -> Frame {
        let status = self.report.status;
        let mut frame = Frame {
            mode: self.mode(),
            screen: match self.fault() {
                None => self.report.screen.clone(),
                Some(fault) => card::fault(format!("{} {fault}", self.entry.name)),
            },
            score: status.score,
            level: status.level,
            speed: status.speed,
            practice: self.state.practice,
            two_players: self.two_players().map(Box::new),
            ..Frame::default()
        };
        if self.has_curtain() {
            for screen in frame.screens_mut() {
                curtain::draw(self.state.ticks_since_end, screen);
            }
        }
        frame
    }

    pub(in crate::console) fn two_players(&self) -> Option<TwoPlayers> {
        let info = self.backend.as_ref().ok()?.info();
        let second = self.report.second.as_ref()?;
        let own_mode =
            |status: Status| outcome::ending(info, status).map_or(self.mode(), Mode::from);
        let mut two = TwoPlayers {
            opponent: match self.online_player {
                Some(own_player) => Opponent::Online { own_player },
                None if self.players() == 2 => Opponent::Here,
                None => Opponent::Console,
            },
            screen: second.screen().cloned(),
            score: second.status.score,
            level: second.status.level,
            speed: second.status.speed,
            modes: [self.report.status, second.status].map(own_mode),
            winner: None,
        };
        if let Some(outcome) = self.outcome() {
            two.decide(outcome);
        }
        Some(two)
    }

    /// The ticks until its frame may change with no input.
    pub(in crate::console) fn due(&self) -> Option<u32> {
        if self.has_curtain() {
            return curtain::due(self.state.ticks_since_end);
        }
        self.cartridge_due().filter(|_| !self.state.paused)
    }
}
