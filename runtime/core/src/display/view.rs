//! A frame, and all that a live console shows around it.

use super::menu::Menu;
use crate::frame::{Frame, Mode, score_text};
use crate::input::{Control, Key};
use crate::settings::{Settings, Theme};
use brick_sdk::{Cell, Look, Rank};
use std::collections::BTreeSet;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub frame: Frame,
    pub appearance: Appearance,
    /// Whether blinking cells are in their dark phase.
    pub dark: bool,
    pub pressed: BTreeSet<Control>,
    /// In a terminal, the keys that are Left or Right now. Each of their repeats is to be a press.
    pub sideways_keys: Vec<Key>,
    pub muted: bool,
    /// The game and its variant.
    pub heading: String,
    /// Beside the heading while a game is being chosen, as in "3 of 16".
    pub position: String,
    /// Shown in place of the frame's caption.
    pub caption: String,
    /// What the buttons do now, the most useful first.
    pub hints: Vec<Hint>,
    pub menu: Option<Menu>,
    /// It shows for a few seconds. It may hide the caption, but never the heading or the hints.
    pub notice: Option<String>,
    /// Up to two lines above the glass, from whatever is not the game: a replay, or `dev`.
    pub status: String,
}

/// How the player wants the console to look.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
    pub theme: Theme,
    /// Whether cells take a moment to go off.
    pub fade: bool,
    /// No shell: the field is as large as it can be, with all else beside it.
    pub field_only: bool,
    /// For the shell to print: what presses each of its buttons on the device last used.
    pub labels: Arc<[(Control, String)]>,
}

/// A button, and what it does now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// A click on the hint presses this.
    pub control: Control,
    /// As it is named on the device last used: "Enter", "A", "←→".
    pub button: String,
    pub does: String,
}

impl Appearance {
    /// With the keyboard as the device.
    pub fn of(settings: &Settings) -> Self {
        let labels = Control::ALL.map(|control| (control, settings.keys.label(control)));
        let &Settings { theme, fade, field_only, .. } = settings;
        Self { theme, fade, field_only, labels: labels.into() }
    }

    /// It is empty if the device has nothing for the control, or is the shell itself.
    pub fn label(&self, control: Control) -> &str {
        self.labels.iter().find(|(bound, _)| *bound == control).map_or("", |(_, label)| label)
    }
}

impl View {
    /// A frame with nothing around it but its own words.
    pub fn of(frame: Frame) -> Self {
        let heading = match frame.mode {
            // Their captions name the game.
            Mode::Menu | Mode::Fault => String::new(),
            _ => frame.heading(),
        };
        Self { heading, caption: frame.screen.caption().into(), frame, ..Self::default() }
    }

    /// The words of the lit marks on the panel.
    pub fn marks(&self) -> Vec<&'static str> {
        let mode = match self.frame.mode {
            Mode::Paused => Some("PAUSE"),
            Mode::Won => Some("YOU WIN"),
            Mode::Lost => Some("GAME OVER"),
            Mode::Drawn => Some("DRAW"),
            Mode::Fault => Some("FAULT"),
            Mode::Menu | Mode::Playing => None,
        };
        mode.into_iter().chain(self.frame.practice.then_some("PRACTICE")).collect()
    }

    /// What the panel calls the score and the record.
    pub fn score_names(&self) -> [&'static str; 2] {
        if self.frame.rank == Rank::Moves { ["MOVES", "BEST"] } else { ["SCORE", "HI-SCORE"] }
    }

    /// The score and the record. A time of zero, or a record of no moves, is left blank.
    pub fn scores(&self) -> [String; 2] {
        let Frame { score, high_score, rank, .. } = self.frame;
        let text = |n: u32, may_be_zero: bool| {
            if n > 0 || may_be_zero { score_text(n, rank) } else { String::new() }
        };
        let lower_is_better = matches!(rank, Rank::Time | Rank::Moves);
        [text(score, rank != Rank::Time), text(high_score, !lower_is_better)]
    }

    /// What a cell shows at this moment: in its dark phase a blinking one is dim.
    pub fn look(&self, cell: Cell) -> Look {
        if self.dark && cell.look() == Look::Blink { Look::Dim } else { cell.look() }
    }
}

/// Whether a frame's blinking cells are dark at this tick, and the ticks until that changes.
/// `None` if nothing blinks: a paused game stands still.
pub fn blink(frame: &Frame, tick: u64) -> Option<(bool, u32)> {
    const LIT: u32 = 11;
    const PERIOD: u32 = 18;
    let screen = &frame.screen;
    let boxes = [Some(screen.next()), screen.hold()].into_iter().flatten().chain(screen.queue());
    let mut cells = screen.field().rows().iter().flatten().chain(boxes.flatten().flatten());
    let phase = (tick % u64::from(PERIOD)) as u32;
    (frame.mode != Mode::Paused && cells.any(|cell| cell.look() == Look::Blink))
        .then(|| if phase < LIT { (false, LIT - phase) } else { (true, PERIOD - phase) })
}

/// The text in lines of at most `columns`.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let options = textwrap::Options::new(columns.max(1));
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}
