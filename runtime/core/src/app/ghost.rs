//! A duel against a tape. The player's own game is an ordinary one, which sets records and is saved.
//! The ghost plays beside it on a console of its own.

use super::steps::{self, PlayedGame};
use super::tape_player::{TapePlayer, TapePlayerState};
use super::{App, choosing};
use crate::cartridge::outcome;
use crate::console::{Console, Game};
use crate::frame::{Frame, Mode, Opponent, TwoPlayers};
use crate::tape::Playback;
use brick_sdk::Button;
use brick_sdk::host::tape::{self, Step};
use brick_sdk::host::{Info, Setup, Status};
use serde::{Deserialize, Serialize};

pub(super) struct Ghost {
    player: TapePlayer,
    setup: Setup,
    /// Where its game stands at the end of the tape.
    result: Status,
}

/// A ghost in a save state.
#[derive(Serialize, Deserialize)]
pub(super) struct GhostState {
    player: TapePlayerState,
    setup: Setup,
    result: Status,
}

impl Ghost {
    pub(super) fn save_state(&mut self) -> GhostState {
        let player = self.player.save_state();
        GhostState { player, setup: self.setup.clone(), result: self.result }
    }

    pub(super) fn from_state(state: GhostState, beside: &Console) -> Result<Self, String> {
        let GhostState { player, setup, result } = state;
        Ok(Self { player: TapePlayer::from_state(player, beside)?, setup, result })
    }

    /// Whether this is a game that it can be compared with.
    fn is_rival_of(&self, game: &Game) -> bool {
        let start = |setup: &Setup| (setup.seed, setup.variant, setup.level, setup.players);
        start(game.setup()) == start(&self.setup)
    }

    /// Puts itself beside the player's game.
    pub(super) fn add_to(&self, frame: &mut Frame, game: &Game, info: &Info) {
        let own = self.player.console.frame();
        let is_over = matches!(frame.mode, Mode::Won | Mode::Lost | Mode::Drawn);
        let outcome =
            is_over.then(|| outcome::compare(info, frame.rank, [game.status(), self.result]));
        let mut two = TwoPlayers {
            opponent: Opponent::Ghost,
            screen: Some(own.screen),
            score: own.score,
            level: own.level,
            speed: own.speed,
            modes: [frame.mode, if own.mode == Mode::Playing { frame.mode } else { own.mode }],
            winner: None,
        };
        if let Some(outcome) = outcome {
            two.decide(outcome);
        }
        frame.two_players = Some(Box::new(two));
    }

    /// The ticks until its picture may change.
    pub(super) fn due(&self) -> Option<u32> {
        self.player.next_change()
    }
}

impl App {
    /// Begins a game against the last one on a tape, with its seed, level and rules. The tape is
    /// played on the chosen cartridge.
    pub fn race_ghost(&mut self, lines: &[Option<Step>]) -> Result<(), String> {
        if self.online.is_some() {
            return Err("leave the online game first".into());
        }
        let info = self.console.load_label()?;
        if !info.repeatable {
            return Err(format!(
                "{} doesn't play the same way twice, so it has no ghost",
                info.name
            ));
        }
        let mut games = steps::games(lines, self.console.scratch(Setup::default()))?;
        let Some(PlayedGame { setup, steps }) = games.pop() else { return Ok(()) };
        if setup.players > 1 {
            return Err("it is a game for two; a ghost needs the tape of one player's game".into());
        }
        let cartridge = self.console.entry().id.clone();
        let playback = Playback::of([tape::header(&cartridge, &setup), steps].concat());
        let mut player = TapePlayer::new(self.console.scratch(setup.clone()), playback);
        player.seek(player.length());
        let result = player.console.game().map(Game::status).unwrap_or_default();
        choosing::choose_same_game(&setup, &mut self.console);
        self.ghost = Some(Ghost { player, setup, result });
        self.skip_spiral();
        self.tap(Button::Start);
        Ok(())
    }

    /// Before a new game: it is against the same ghost.
    pub(super) fn keep_ghosts_seed(&mut self) {
        if let Some(ghost) = &self.ghost {
            self.console.choose_offered(&Step::Seed(ghost.setup.seed));
        }
    }

    /// Brings the ghost to the game's time, or at the game's end to its own. It leaves with the game.
    pub(super) fn follow_ghost(&mut self) {
        let Some(ghost) = &mut self.ghost else { return };
        let Some(game) = self.console.game().filter(|game| ghost.is_rival_of(game)) else {
            self.ghost = None;
            return;
        };
        let length = ghost.player.length();
        let is_running = matches!(game.mode(), Mode::Playing | Mode::Paused);
        ghost.player.seek(if is_running { length.min(game.time().into()) } else { length });
    }
}
