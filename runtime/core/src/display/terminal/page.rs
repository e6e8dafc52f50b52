//! A view as rows of styled characters, and what a click on each would hit.

use crate::display::fitting::lines;
use crate::display::{MenuStyle, View};
use crate::input::Target;
use crate::settings::Theme;
use brick_sdk::{HEIGHT, Tint};
use unicode_width::UnicodeWidthChar;

/// All that a page ever uses, and the least that it needs. Beyond these columns there must be one
/// more, which stays empty, as writing there makes some terminals wrap.
const LARGEST: (usize, usize) = (79, 28);
const SMALLEST: (usize, usize) = (32, HEIGHT as usize);
/// The field with its border.
pub(super) const FIELD: Area = Area { left: 0, top: 0, width: 22, height: HEIGHT as usize + 2 };
/// The field and the panel, which is what a menu covers.
const STAGE: Area = Area { width: 37, ..FIELD };
/// The words are beside the panel if they have this many columns there.
const NARROWEST_SIDE: usize = 20;
/// With the words under the field, its border is left out until they have this many rows.
const WORD_ROWS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) tint: Option<Tint>,
    pub(super) reverse: bool,
}

pub(super) const PLAIN: Style = Style { tint: None, reverse: false };
pub(super) const REVERSE: Style = Style { tint: None, reverse: true };

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Area {
    pub(super) left: usize,
    pub(super) top: usize,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Area {
    pub(super) fn bottom(self) -> usize {
        self.top + self.height
    }

    /// Splits off some rows, or as many as there are.
    pub(super) fn take_top(&mut self, rows: usize) -> Self {
        let strip = Self { height: rows.min(self.height), ..*self };
        self.top += strip.height;
        self.height -= strip.height;
        strip
    }

    pub(super) fn take_bottom(&mut self, rows: usize) -> Self {
        let height = rows.min(self.height);
        self.height -= height;
        Self { top: self.bottom(), height, ..*self }
    }

    fn contains(self, column: usize, row: usize) -> bool {
        (self.left..self.left + self.width).contains(&column)
            && (self.top..self.bottom()).contains(&row)
    }
}

/// Every character is one column wide.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Page {
    pub(super) theme: Theme,
    pub(super) rows: Vec<Vec<(char, Style)>>,
    /// Where two overlap, the later one counts. `None` hides what is under it.
    targets: Vec<(Area, Option<Target>)>,
    /// The column and the row of the field's first cell, if it has one field and nothing over it.
    pub(super) open_field: Option<(usize, usize)>,
}

impl Page {
    /// Whether the console can be played in a terminal of so many columns and rows.
    pub fn fits((columns, rows): (u16, u16)) -> bool {
        usize::from(columns) > SMALLEST.0 && usize::from(rows) >= SMALLEST.1
    }

    /// For a terminal of so many columns and rows.
    pub fn of(view: &View, size: (u16, u16)) -> Self {
        let half = (size.0.min(LARGEST.0 as u16 + 1) / 2, size.1);
        if let Some([first, second]) = view.sides().filter(|_| Self::fits(half)) {
            return Self::of(&first, half).beside(Self::of(&second, half), view.is_second_own);
        }
        if let Some(mut own) = view.own_side() {
            let other = own.inset.iter().map(|inset| format!("{} {}", inset.name, inset.score));
            own.heading = other.collect();
            return Self { open_field: None, ..Self::of(&own, size) };
        }
        let width = usize::from(size.0).saturating_sub(1).min(LARGEST.0);
        let height = usize::from(size.1).min(LARGEST.1);
        let whole = Area { left: 0, top: 0, width, height };
        let rows = vec![vec![(' ', PLAIN); width]; height];
        let mut page = Self { theme: view.appearance.theme, rows, ..Self::default() };
        if !Self::fits(size) {
            let (columns, rows) = size;
            let needed = format!("{}x{}", SMALLEST.0 + 1, SMALLEST.1);
            let text = format!("The terminal is too small: {columns}x{rows}. Make it {needed}.");
            page.put_lines(whole, &lines(&text, width, height), PLAIN);
        } else if width > STAGE.width + NARROWEST_SIDE {
            page.wide(view, whole);
        } else {
            page.narrow(view, whole);
        }
        page
    }

    /// Two players' pages as one. Only one player's field is for the mouse.
    fn beside(mut self, mut right: Self, is_right_own: bool) -> Self {
        let shift = self.rows.first().map_or(0, Vec::len) + 1;
        for (row, more) in self.rows.iter_mut().zip(right.rows) {
            row.push((' ', PLAIN));
            row.extend(more);
        }
        self.open_field = None;
        if is_right_own {
            self.targets.retain(|(_, target)| !matches!(target, Some(Target::Cell(_))));
            for (area, _) in &mut right.targets {
                area.left += shift;
            }
            self.targets.append(&mut right.targets);
        }
        self
    }

    /// With the words beside the panel, and the shell's buttons in any rows that are left.
    fn wide(&mut self, view: &View, mut room: Area) {
        let has_border = room.height >= FIELD.height;
        let top = room.take_top(if has_border { FIELD.height } else { SMALLEST.1 });
        let invitation = view.menu.as_ref().and_then(|menu| menu.invitation.as_ref());
        match invitation {
            // On one line, it can be copied.
            Some(invitation) => self.put_lines(room, &invitation.lines(room.width), PLAIN),
            None => self.buttons(view, room),
        }
        if let Some(menu) = view.menu.as_ref().filter(|menu| menu.style == MenuStyle::Grid) {
            // The tiles have no room for pictures, so the field shows the selected one's.
            let selected = menu.selected.and_then(|row| menu.rows.get(row));
            let picture = selected.and_then(|row| row.picture.as_ref());
            let left = if top.width == LARGEST.0 { FIELD.width + 1 } else { 0 };
            if left > 0 {
                self.field(view, picture.map_or(&view.frame.screen, |it| it), has_border);
            }
            let area = Area { left, width: top.width - left, ..top };
            let above = self.words_below(view, area, area.top);
            return self.menu(menu, above, has_border);
        }
        self.field_and_panel(view, has_border);
        let left = STAGE.width + 1;
        let side = Area { left, width: top.width - left, ..top };
        let free = self.words_beside(view, side);
        self.queue_and_stats(view, free, has_border);
        if let Some(invitation) = invitation {
            self.qr_code(&invitation.code, side);
        }
        match &view.menu {
            Some(menu) => self.menu(menu, Area { width: STAGE.width, ..top }, has_border),
            None => self.open_field = Some((has_border.into(), has_border.into())),
        }
    }

    /// With the words under the field, or over its foot.
    fn narrow(&mut self, view: &View, whole: Area) {
        let has_border = whole.width >= STAGE.width && whole.height >= FIELD.height + WORD_ROWS;
        let field_end = if has_border { FIELD.height } else { SMALLEST.1 };
        self.field_and_panel(view, has_border);
        let above = self.words_below(view, whole, field_end);
        if let Some(menu) = &view.menu {
            self.menu(menu, above, has_border);
        }
    }

    /// What lies at a place of the page.
    pub fn target(&self, column: u16, row: u16) -> Option<Target> {
        let mut targets = self.targets.iter().rev();
        targets.find(|(area, _)| area.contains(column.into(), row.into()))?.1
    }

    pub(super) fn add_target(&mut self, area: Area, target: Target) {
        self.targets.push((area, Some(target)));
    }

    /// Covers an area with spaces, and hides its targets.
    pub(super) fn clear(&mut self, area: Area, style: Style) {
        for row in area.top..area.bottom() {
            self.put(area.left, row, &" ".repeat(area.width), style);
        }
        self.targets.push((area, None));
    }

    pub(super) fn put(&mut self, column: usize, row: usize, text: &str, style: Style) {
        let visible = text.chars().filter(|letter| letter.width().is_some_and(|width| width > 0));
        let places = self.rows.get_mut(row).into_iter().flatten().skip(column);
        for (place, letter) in places.zip(visible) {
            *place = (if letter.width() == Some(1) { letter } else { '?' }, style);
        }
    }

    /// As many as the area has rows for.
    pub(super) fn put_lines(&mut self, area: Area, lines: &[String], style: Style) {
        for (row, line) in (area.top..area.bottom()).zip(lines) {
            self.put(area.left, row, line, style);
        }
    }

    /// A line along the inside of the area's edge, with these corners.
    pub(super) fn frame(&mut self, area: Area, corners: [char; 4]) {
        let line = "─".repeat(area.width - 2);
        for row in area.top..area.bottom() {
            self.put(area.left, row, "│", PLAIN);
            self.put(area.left + area.width - 1, row, "│", PLAIN);
        }
        let [a, b, c, d] = corners;
        self.put(area.left, area.top, &format!("{a}{line}{b}"), PLAIN);
        self.put(area.left, area.bottom() - 1, &format!("{c}{line}{d}"), PLAIN);
    }

    /// Its characters, with no styles.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for row in &self.rows {
            let line: String = row.iter().map(|&(letter, _)| letter).collect();
            text += line.trim_end();
            text.push('\n');
        }
        text
    }
}

pub(super) const CORNERS: [char; 4] = ['┌', '┐', '└', '┘'];
