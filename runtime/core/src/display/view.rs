//! A frame, and all that a live console shows around it.

use super::menu::Menu;
use crate::frame::{Frame, Mode, Opponent, TwoPlayers, score_text};
use crate::input::{Control, Key};
use crate::settings::{Settings, Theme};
use brick_sdk::{Cell, Look, Rank, Screen};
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
    /// The same for player 2's screen.
    pub second_caption: String,
    /// Of two screens, the second is the one for the mouse, and the one to show if only one fits.
    pub is_second_own: bool,
    /// In a view of [one side](Self::sides), whose it is.
    pub side_name: Option<&'static str>,
    /// In a view of [the own side](Self::own_side), the other.
    pub inset: Option<Inset>,
    /// What the buttons do now, the most useful first.
    pub hints: Vec<Hint>,
    pub menu: Option<Menu>,
    /// It shows for a few seconds. It may hide the caption, but never the heading or the hints.
    pub notice: Option<String>,
    /// Up to two lines above the glass, from whatever is not the game: a replay, or `dev`.
    pub status: String,
}

/// The other player's game, in small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inset {
    pub name: &'static str,
    pub score: String,
    pub screen: Screen,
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
        let caption = frame.screen.caption().into();
        let second_caption = frame.screens().nth(1).map_or("", Screen::caption).into();
        Self { heading, caption, second_caption, frame, ..Self::default() }
    }

    /// With two screens, a view of each. The menu and the console's own words go with the first.
    pub fn sides(&self) -> Option<[Self; 2]> {
        let two = self.frame.two_players.as_ref().filter(|two| two.screen.is_some())?;
        let [first_name, second_name] = two.names().map(Some);
        let first = Self { frame: self.frame.of_player(1), side_name: first_name, ..self.clone() };
        let second = Self {
            frame: self.frame.of_player(2),
            side_name: second_name,
            caption: self.second_caption.clone(),
            appearance: self.appearance.clone(),
            dark: self.dark,
            muted: self.muted,
            ..Self::default()
        };
        Some([first, second])
    }

    /// With two screens and room for one, the player's own with the other as an inset.
    pub fn own_side(&self) -> Option<Self> {
        let [mut own, mut other] = self.sides()?;
        if self.is_second_own {
            std::mem::swap(&mut own, &mut other);
        }
        let [score, _] = other.scores();
        let inset = Some(Inset { name: other.side_name?, score, screen: other.frame.screen });
        let Self { frame, side_name, caption, .. } = own;
        Some(Self { frame, side_name, caption, inset, ..self.clone() })
    }

    /// The words of the lit marks on the panel.
    pub fn marks(&self) -> Vec<&'static str> {
        let two = self.frame.two_players.as_deref();
        let winner_here = two.filter(|two| two.opponent == Opponent::Here).and_then(|it| it.winner);
        let is_over = matches!(self.frame.mode, Mode::Won | Mode::Lost);
        let mode = match two.filter(|_| is_over).map_or(self.frame.mode, TwoPlayers::own_mode) {
            _ if winner_here == Some(1) => Some("1P WINS"),
            _ if winner_here == Some(2) => Some("2P WINS"),
            Mode::Won if matches!(self.side_name, Some(name) if name != "YOU") => Some("WINNER"),
            Mode::Paused => Some("PAUSE"),
            Mode::Won => Some("YOU WIN"),
            Mode::Lost => Some("GAME OVER"),
            Mode::Drawn => Some("DRAW"),
            Mode::Fault => Some("FAULT"),
            Mode::Menu | Mode::Playing => None,
        };
        mode.into_iter().chain(self.frame.practice.then_some("PRACTICE")).collect()
    }

    /// What the panel calls the score and the record. Two who share a screen have a score each
    /// there.
    pub fn score_names(&self) -> [&'static str; 2] {
        let [score, record] = match &self.frame.two_players {
            Some(two) => two.names(),
            None if self.frame.rank == Rank::Moves => ["MOVES", "BEST"],
            None => ["SCORE", "HI-SCORE"],
        };
        [self.side_name.unwrap_or(score), record]
    }

    /// The score and the record. A time of zero, or a record of no moves, is left blank.
    pub fn scores(&self) -> [String; 2] {
        let Frame { score, high_score, rank, .. } = self.frame;
        let text = |n: u32, may_be_zero: bool| {
            if n > 0 || may_be_zero { score_text(n, rank) } else { String::new() }
        };
        let lower_is_better = matches!(rank, Rank::Time | Rank::Moves);
        let second = match &self.frame.two_players {
            Some(two) => text(two.score, rank != Rank::Time),
            None => text(high_score, !lower_is_better && self.side_name.is_none()),
        };
        [text(score, rank != Rank::Time), second]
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
    let phase = (tick % u64::from(PERIOD)) as u32;
    (frame.mode != Mode::Paused && frame.screens().any(blinks))
        .then(|| if phase < LIT { (false, LIT - phase) } else { (true, PERIOD - phase) })
}

fn blinks(screen: &Screen) -> bool {
    let boxes = [Some(screen.next()), screen.hold()].into_iter().flatten().chain(screen.queue());
    let mut cells = screen.field().rows().iter().flatten().chain(boxes.flatten().flatten());
    cells.any(|cell| cell.look() == Look::Blink)
}

/// The text in lines of at most `columns`.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let options = textwrap::Options::new(columns.max(1));
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}
