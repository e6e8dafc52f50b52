//! A frame, and all that a live console shows around it.

use crate::frame::{Frame, Mode, score_text};
use crate::input::Control;
use brick_sdk::{Cell, Look, Rank};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub frame: Frame,
    /// Whether blinking cells are in their dark phase.
    pub dark: bool,
    pub pressed: BTreeSet<Control>,
    pub muted: bool,
    pub overlay: Option<Overlay>,
    /// Replaces the caption for a few seconds.
    pub notice: Option<String>,
    /// Up to two lines above the glass, from whatever is not the game: a replay, or `dev`.
    pub status: String,
}

/// A page of text over the field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overlay {
    pub title: String,
    pub text: String,
    /// Two columns, under the text.
    pub table: Vec<(String, String)>,
    /// Whether it may cover the panel too.
    pub whole: bool,
}

impl Overlay {
    /// The text and the table, in lines of at most `columns`.
    pub fn lines(&self, columns: usize) -> Vec<String> {
        let width = self.table.iter().map(|(name, _)| name.len() + 1).max().unwrap_or(0);
        let mut lines = wrap(&self.text, columns);
        lines.extend((!self.table.is_empty()).then(String::new));
        for (name, value) in &self.table {
            let values = wrap(value, columns.saturating_sub(width));
            let names = std::iter::once(name.as_str()).chain(std::iter::repeat(""));
            lines.extend(names.zip(values).map(|(name, value)| format!("{name:width$}{value}")));
        }
        lines
    }
}

impl View {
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

    /// The game and its variant. The menu's caption says so itself.
    pub fn heading(&self) -> String {
        let Frame { title, variant_name, mode, .. } = &self.frame;
        match mode {
            Mode::Menu | Mode::Fault => String::new(),
            _ => format!("{} - {variant_name}", title.to_uppercase()),
        }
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
