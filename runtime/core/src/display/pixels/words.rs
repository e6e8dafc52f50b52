//! Where the heading, the caption, a notice and the hints go: under the field, or beside it.

use super::Rect;
use super::font::Align;
use super::layer::{Ink, Layer, Type};
use super::layout::{FOOTER, STAGE};
use crate::display::fitting::{self, cut, lines, share};
use crate::display::{Hint, View};
use crate::frame::Mode;
use crate::input::Target;

const HEADING: Type = Type::new(12.4, 13);
const HINT: Type = Type::new(11.0, 14);
/// For hints that are too many for one line of that.
const SMALL_HINT: Type = Type::new(10.0, 12);
const HINT_LINES: usize = 2;
/// Text is set in the first of these in which it fits.
const TEXT: [Type; 5] = [
    Type::new(12.4, 14),
    Type::new(11.0, 12),
    Type::new(10.0, 11),
    Type::new(10.0, 10),
    Type::new(8.3, 9),
];
/// Between the edge of an area and its words.
const PADDING: i32 = 4;

const SIDE_HEADING: Type = Type::new(16.4, 22);
const SIDE_HINT: Type = Type::new(13.7, 23);
const SIDE_TEXT: [Type; 4] = [Type::new(13.7, 18), TEXT[0], TEXT[2], TEXT[4]];

#[derive(Default)]
pub(super) struct Words {
    pub(super) main: Layer,
    /// Over the foot of the field, for a text that is too long for its own place.
    pub(super) banner: Layer,
}

/// Whether two views have the same words.
pub(super) fn are_same(a: &View, b: &View) -> bool {
    let same_text = a.caption == b.caption && a.notice == b.notice && a.status == b.status;
    let same_state = a.frame.mode == b.frame.mode && a.menu.is_some() == b.menu.is_some();
    a.heading == b.heading
        && a.position == b.position
        && a.hints == b.hints
        && same_text
        && same_state
}

struct Paragraph {
    kind: Type,
    lines: Vec<String>,
    is_whole: bool,
}

impl Paragraph {
    /// In the first type in which it fits the room, or else cut short in the last.
    fn fit(text: &str, room: Rect, types: &[Type]) -> Self {
        let mut kind = types[0];
        let columns = |kind: Type| kind.columns(room.w - 2 * PADDING);
        let most = |kind: Type| (room.h / kind.line).max(0) as usize;
        for &smaller in types {
            kind = smaller;
            let lines = lines(text, columns(kind), usize::MAX);
            if lines.len() <= most(kind) {
                return Self { kind, lines, is_whole: true };
            }
        }
        Self { kind, lines: lines(text, columns(kind), most(kind)), is_whole: false }
    }

    fn height(&self) -> i32 {
        self.lines.len() as i32 * self.kind.line
    }

    /// As a part of its own, with at most `margin` above it and below it.
    fn put(&self, layer: &mut Layer, room: Rect, margin: i32, is_notice: bool) -> Rect {
        let area = Rect { h: (self.height() + 2 * margin).min(room.h), ..room };
        layer.part(area);
        let mut ink = Ink::Full;
        if is_notice {
            layer.block(area, 3, Ink::Full);
            ink = Ink::Clear;
        }
        let inner = area.narrowed(PADDING).moved(0, (area.h - self.height()) / 2);
        layer.lines(inner, &self.lines, self.kind, ink);
        area
    }
}

pub(super) fn under_field(view: &View) -> Words {
    let text = view.notice.as_ref().unwrap_or(&view.caption);
    let is_notice = view.notice.is_some();
    let is_in_play = fitting::is_in_play(view);
    // Neither a game nor a menu is covered for a caption, unless that tells of a fault.
    let may_cover =
        is_notice || view.frame.mode == Mode::Fault || (!is_in_play && view.menu.is_none());
    // What may cover the field does so before it gets hard to read, as it does sooner in reverse.
    let types = match (may_cover && !is_in_play, is_notice) {
        (true, true) => &TEXT[..3],
        (true, false) => &TEXT[..4],
        (false, _) => &TEXT[..],
    };

    let mut room = FOOTER;
    let mut main = Layer::new(FOOTER);
    if !view.heading.is_empty() || !view.position.is_empty() {
        heading(&mut main, room.take_top(HEADING.line), view);
    }
    let width = room.w - 2 * PADDING;
    let kind = if hint_lines(&view.hints, width, HINT).len() > 1 { SMALL_HINT } else { HINT };
    let mut hints = hint_lines(&view.hints, width, kind);
    let text_room = |hints: usize| Rect { h: room.h - hints as i32 * kind.line, ..room };
    // A game's caption is part of the game, and so comes before the hints.
    while is_in_play
        && !is_notice
        && !hints.is_empty()
        && !Paragraph::fit(text, text_room(hints.len()), types).is_whole
    {
        hints.pop();
    }
    for line in hints.iter().rev() {
        let mut area = room.take_bottom(kind.line);
        main.part(area);
        area = area.narrowed(PADDING);
        for it in *line {
            hint(&mut main, area.take_left(hint_width(it, kind)), it, kind);
            area.take_left(HINT_GAP);
        }
    }
    let paragraph = Paragraph::fit(text, room, types);
    if paragraph.is_whole || !may_cover {
        paragraph.put(&mut main, room, 1, is_notice);
        return Words { main, banner: Layer::default() };
    }
    Words { main, banner: banner(text) }
}

fn heading(layer: &mut Layer, area: Rect, view: &View) {
    let inner = area.narrowed(PADDING);
    let (heading, position) = share(&view.heading, &view.position, HEADING.columns(inner.w));
    layer.part(area);
    layer.text(inner, &heading, HEADING, Align::Left, Ink::Full);
    layer.text(inner, &position, HEADING, Align::Right, Ink::Full);
}

fn banner(text: &str) -> Layer {
    let mut stage = STAGE;
    let paragraph = Paragraph::fit(text, Rect { h: stage.h - 2 * PADDING, ..stage }, &TEXT);
    let area = stage.take_bottom(paragraph.height() + 2 * PADDING);
    let mut layer = Layer::new(area);
    paragraph.put(&mut layer, area, PADDING, true);
    layer
}

const HINT_GAP: i32 = 10;
/// Around the letters of a key-cap, and between it and its word.
const CAP_MARGIN: i32 = 3;

fn hint_width(hint: &Hint, kind: Type) -> i32 {
    kind.width(&hint.button) + kind.width(&hint.does) + 3 * CAP_MARGIN + 1
}

/// The hints on each line. The last ones are left out if there is no room.
fn hint_lines(mut hints: &[Hint], width: i32, kind: Type) -> Vec<&[Hint]> {
    let mut lines = Vec::new();
    while !hints.is_empty() && lines.len() < HINT_LINES {
        let mut used = hint_width(&hints[0], kind);
        let mut count = 1;
        while count < hints.len() && used + HINT_GAP + hint_width(&hints[count], kind) <= width {
            used += HINT_GAP + hint_width(&hints[count], kind);
            count += 1;
        }
        let (line, rest) = hints.split_at(count);
        lines.push(line);
        hints = rest;
    }
    lines
}

/// The button as a key-cap, and then what it does.
fn hint(layer: &mut Layer, mut area: Rect, hint: &Hint, kind: Type) {
    layer.targets.push((area.narrowed(-HINT_GAP / 2), Target::Shell(hint.control)));
    if !hint.button.is_empty() {
        // The font's own arrows are too thin to read at this size.
        let solid = |letter: char| match letter {
            '←' => '◀',
            '→' => '▶',
            '↑' => '▲',
            '↓' => '▼',
            _ => letter,
        };
        let button: String = hint.button.chars().map(solid).collect();
        let button = cut(&button, kind.columns(area.w - 2 * CAP_MARGIN));
        let cap = area.take_left(kind.width(&button) + 2 * CAP_MARGIN);
        let margin = (kind.line - kind.size as i32 - 1) / 3;
        let cap = Rect { y: cap.y + margin.max(1), h: cap.h - margin.max(1) - margin, ..cap };
        layer.block(cap, 3, Ink::Full);
        layer.text(cap, &button, kind, Align::Centre, Ink::Clear);
        area = Rect { y: cap.y, h: cap.h, ..area };
        area.take_left(CAP_MARGIN + margin);
    }
    let does = cut(&hint.does, kind.columns(area.w));
    layer.text(area, &does, kind, Align::Left, Ink::Full);
}

/// In a column, which has the status too.
pub(super) fn beside_field(view: &View, column: Rect) -> Words {
    const GAP: i32 = 6;
    const MAX_HINTS: usize = 8;
    let mut room = column;
    let mut main = Layer::new(column);
    let put = |layer: &mut Layer, room: &mut Rect, text: &str, most: i32, types: &[Type]| {
        if !text.is_empty() {
            let paragraph = Paragraph::fit(text, Rect { h: most.min(room.h), ..*room }, types);
            room.take_top(paragraph.put(layer, *room, 2, false).h);
        }
    };
    put(&mut main, &mut room, &view.heading, 3 * SIDE_HEADING.line, &[SIDE_HEADING]);
    put(&mut main, &mut room, &view.position, SIDE_TEXT[0].line, &SIDE_TEXT[..1]);
    if room != column {
        let rule = room.take_top(2 * GAP);
        main.part(rule);
        main.block(Rect { y: rule.y + GAP - 2, h: 2, ..rule.narrowed(PADDING) }, 0, Ink::Full);
    }
    for it in view.hints.iter().take(MAX_HINTS).rev() {
        let area = room.take_bottom(SIDE_HINT.line);
        main.part(area);
        hint(&mut main, area.narrowed(PADDING), it, SIDE_HINT);
    }
    room.take_bottom(GAP);
    put(&mut main, &mut room, &view.status, 5 * TEXT[0].line, &TEXT);
    let text = view.notice.as_ref().unwrap_or(&view.caption);
    let paragraph = Paragraph::fit(text, room, &SIDE_TEXT);
    if !paragraph.is_whole && (view.notice.is_some() || view.frame.mode == Mode::Fault) {
        return Words { main, banner: banner(text) };
    }
    paragraph.put(&mut main, room, PADDING, view.notice.is_some());
    Words { main, banner: Layer::default() }
}
