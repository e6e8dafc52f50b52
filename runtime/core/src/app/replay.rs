//! Watching a tape, with pause, speed and seeking.

use super::prompts::Prompts;
use super::tape_player::{TapePlayer, TapePlayerState};
use crate::console::Console;
use crate::display::{Hint, Menu, Row};
use crate::input::Control;
use brick_sdk::SECOND;
use serde::{Deserialize, Serialize};

/// Speeds are in quarters, each twice the last.
const NORMAL: u32 = 4;
const FASTEST: u32 = 64 * NORMAL;
const LEAP: u64 = 5 * SECOND as u64;

const CONTROLS: [(Control, &str); 8] = [
    (Control::ACTION, "Play or pause"),
    (Control::LEFT, "Skip back"),
    (Control::RIGHT, "Skip forward"),
    (Control::UP, "Faster"),
    (Control::DOWN, "Slower"),
    (Control::ALT, "Previous frame"),
    (Control::AUX, "Next frame"),
    (Control::Restart, "From the start"),
];

pub(super) struct Replay {
    pub(super) player: TapePlayer,
    /// It was opened from a menu, to which the player can go back.
    pub(super) is_from_menu: bool,
    pub(super) paused: bool,
    shows_help: bool,
    speed: u32,
    /// The quarters of a tick that are owed to the tape.
    owed: u64,
}

/// A replay that was opened from a menu, in a save state.
#[derive(Serialize, Deserialize)]
pub(super) struct ReplayState {
    player: TapePlayerState,
    paused: bool,
    shows_help: bool,
    speed: u32,
    owed: u64,
}

impl Replay {
    pub(super) fn new(mut player: TapePlayer, is_from_menu: bool) -> Self {
        player.seek(0);
        Self { player, is_from_menu, paused: false, shows_help: false, speed: NORMAL, owed: 0 }
    }

    pub(super) fn save_state(&mut self) -> ReplayState {
        let Self { paused, shows_help, speed, owed, .. } = *self;
        ReplayState { player: self.player.save_state(), paused, shows_help, speed, owed }
    }

    pub(super) fn from_state(state: ReplayState, beside: &Console) -> Result<Self, String> {
        let ReplayState { player, paused, shows_help, speed, owed } = state;
        let player = TapePlayer::from_state(player, beside)?;
        Ok(Self { player, is_from_menu: true, paused, shows_help, speed, owed })
    }

    /// Whether the control goes back to the menu.
    pub(super) fn is_way_back(&self, control: Control) -> bool {
        self.is_from_menu
            && !self.shows_help
            && matches!(control, Control::ALT | Control::TERMINATE)
    }

    pub(super) fn press(&mut self, control: Control) {
        let now = self.player.now();
        // Twenty presses cross any tape.
        let leap = LEAP.max(self.player.length() / 20);
        let had_help = std::mem::take(&mut self.shows_help);
        match control {
            _ if had_help && control != Control::START => {}
            Control::Help => {
                self.shows_help = true;
                self.paused = true;
            }
            Control::ACTION | Control::START | Control::PAUSE if !self.has_ended() => {
                self.paused = !self.paused;
            }
            Control::ACTION | Control::START | Control::PAUSE | Control::Restart => {
                self.paused = false;
                self.player.seek(0);
            }
            Control::LEFT | Control::Rewind => self.player.seek(now.saturating_sub(leap)),
            Control::RIGHT => self.player.seek(now + leap),
            Control::ALT => self.pause_at(now.saturating_sub(1)),
            Control::AUX => self.pause_at(now + 1),
            Control::UP => self.speed = (self.speed * 2).min(FASTEST),
            Control::DOWN => self.speed = (self.speed / 2).max(1),
            _ => {}
        }
    }

    fn pause_at(&mut self, tick: u64) {
        self.paused = true;
        self.player.seek(tick);
    }

    /// So many real ticks have passed.
    pub(super) fn advance(&mut self, ticks: u32) {
        if !self.paused {
            self.owed += u64::from(ticks) * u64::from(self.speed);
        }
        self.player.play_to(self.player.now() + self.owed / u64::from(NORMAL));
        self.owed %= u64::from(NORMAL);
    }

    fn has_ended(&self) -> bool {
        self.player.now() == self.player.length()
    }

    pub(super) fn is_running_normally(&self) -> bool {
        !self.paused && self.speed == NORMAL && !self.has_ended()
    }

    pub(super) fn is_fast(&self) -> bool {
        self.speed > NORMAL
    }

    /// The real ticks until the frame may change, or the clock on show moves.
    pub(super) fn due(&self) -> Option<u32> {
        let next_second = SECOND - (self.player.now() % u64::from(SECOND)) as u32;
        let ticks = self.player.next_change()?.min(next_second);
        let quarters = (ticks * NORMAL).saturating_sub(self.owed as u32);
        (!self.paused).then(|| quarters.div_ceil(self.speed))
    }

    pub(super) fn status(&self) -> String {
        let now = self.player.now();
        let pace = match self.speed {
            _ if self.has_ended() => "ended".into(),
            _ if self.paused => format!("paused at frame {now}"),
            1 => "speed 0.25".into(),
            2 => "speed 0.5".into(),
            speed => format!("speed {}", speed / NORMAL),
        };
        format!("REPLAY {} / {}, {pace}", clock_text(now), clock_text(self.player.length()))
    }

    /// `back` is the device's usual way back.
    pub(super) fn hints(&self, prompts: &Prompts, back: Control) -> Vec<Hint> {
        if self.shows_help {
            return prompts.hint(Control::Help, "Close").into_iter().collect();
        }
        let runs = !self.paused && !self.has_ended();
        let (way_out, word) =
            if self.is_from_menu { (back, "Back") } else { (Control::Quit, "Quit") };
        let hints = [
            prompts.hint(Control::ACTION, if runs { "Pause" } else { "Play" }),
            prompts.hint(way_out, word),
            prompts.left_and_right("Skip"),
            prompts.up_and_down("Speed"),
            prompts.hint(Control::Help, "Help"),
        ];
        hints.into_iter().flatten().collect()
    }

    /// Its help, while that shows.
    pub(super) fn menu(&self, prompts: &Prompts) -> Option<Menu> {
        let controls = CONTROLS.into_iter();
        let offered =
            controls.filter(|&(control, _)| !self.is_from_menu || control != Control::ALT);
        let row = |(control, does): (Control, &str)| Row {
            label: does.into(),
            value: prompts.button(control),
            ..Row::default()
        };
        self.shows_help.then(|| Menu {
            title: "REPLAY".into(),
            text: "This is a recording. Watching it changes no score.".into(),
            rows: offered.map(row).collect(),
            ..Menu::default()
        })
    }
}

/// As in `1:05`.
pub(super) fn clock_text(ticks: u64) -> String {
    let seconds = ticks / u64::from(SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
