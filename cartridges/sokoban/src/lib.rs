//! Sokoban: push every crate onto a goal, in as few moves as you can.
#![forbid(unsafe_code)]

mod levels;
mod music;
mod progress;
#[cfg(test)]
mod tests;
mod warehouse;

use brick_sdk::parts::{Camera, big_number, big_text_width, scrolling_text};
use brick_sdk::prelude::*;
use progress::{Progress, level_on_chart, place_on_chart};
use warehouse::{Move, Warehouse};

states! {
    Start => [Loading],
    /// The chosen level is set up afresh.
    Loading => [Playing],
    Playing => [Looking, Choosing, Cheering],
    /// The arrows move the view, and the keeper stands still.
    Looking => [Playing],
    /// The chart of all levels.
    Choosing => [Loading, Playing],
    /// A word scrolls by above the solved level.
    Cheering => [Solved],
    Solved => won,
}

/// The cells that stay in sight on each side of the keeper.
const MARGIN: i32 = 3;
const TICKS_A_COLUMN: u32 = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Sokoban {
    warehouse: Warehouse,
    camera: Camera,
    /// The level in play, or the one under the chart's cursor.
    level: u32,
    /// A copy of the cartridge's memory, only for `draw`. It is read again before it is changed.
    progress: Progress,
    /// How far the word has scrolled.
    scrolled: u32,
}

impl Cartridge for Sokoban {
    type State = State;
    const LABEL: Label = Label::new("sokoban", "Sokoban")
        .help(
            "Push every crate onto an X, in as few moves as you can. You are the @. You can't pull \
             a crate, or push two. Action undoes a move. Alt opens the chart of levels, where you \
             can also restart. In a wide level, Aux lets you look around with Left and Right.",
        )
        .author("The brickconsole project")
        .version(env!("CARGO_PKG_VERSION"))
        .licence("MIT")
        .levels(levels::COUNT)
        .variants(&[Variant::new("Classic").rank(Rank::Moves).puzzle()])
        .keeps_picture()
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event, event.arrow()) {
            (Start, Press(Button::Start), _) => {
                self.level = cx.start_level_number();
                cx.music(music::THEME);
                return Loading;
            }
            (Loading, Enter, _) => {
                self.warehouse = Warehouse::parse(levels::level(self.level).1);
                self.camera = Camera::default();
                cx.set_level_number(self.level);
                return Playing;
            }
            (Playing | Choosing, Enter, _) => {
                self.level = cx.level_number();
                self.progress = cx.memory();
            }
            (Playing, _, Some(way)) => self.walk(way, cx),
            (Playing, Press(Action) | Repeat(Action), _) => self.undo(cx),
            (Playing, Press(Aux), _) if self.is_wide() => return Looking,
            (Playing, Press(Alt), _) => return Choosing,
            (Looking, _, Some(way)) => self.look(way),
            (Looking, Press(Aux | Action | Alt), _) => return Playing,
            (Choosing, _, Some(way)) => self.point_at(place_on_chart(self.level) + way, cx),
            (Choosing, PointAt(at), _) => self.point_at(at, cx),
            (Choosing, Press(Action), _) => return Loading,
            (Choosing, Press(Alt), _) => return Playing,
            (Cheering, Enter, _) => {
                self.progress = cx.memory();
                self.progress.note(self.level, self.warehouse.moves());
                cx.remember(&self.progress);
                cx.music("");
                cx.play(music::SOLVED);
            }
            (Cheering, Press(Button::Start | Action), _) => return Solved,
            (Cheering, Tick, _) if self.has_cheered() => return Solved,
            (Cheering, Tick, _) if cx.every(TICKS_A_COLUMN) => self.scrolled += 1,
            _ => return cx.idle(state),
        }
        if state != Playing {
            return state;
        }
        cx.set_score(self.warehouse.moves());
        self.camera.follow(self.warehouse.keeper, MARGIN, self.warehouse.map.size());
        if self.warehouse.is_solved() { Cheering } else { Playing }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        match state {
            Start => return,
            Choosing => self.draw_chart(screen),
            _ => self.draw_level(state, screen),
        }
        let best = self.progress.best.get(&self.level);
        screen.add_stat("BEST", best.map_or("-".into(), u32::to_string));
        screen.add_stat("PAR", self.par());
    }
}

impl Sokoban {
    fn walk(&mut self, way: Direction, cx: &mut Context) {
        let done = self.warehouse.walk(way);
        let is_stored = self.warehouse.is_goal(self.warehouse.keeper + way);
        match done {
            Some(Move::Push(_)) if is_stored => cx.play(music::STORED),
            Some(Move::Push(_)) => cx.tone(165, 4),
            Some(Move::Step(_)) => cx.sound(Sound::Move),
            None => cx.sound(Sound::Refuse),
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        let undone = self.warehouse.undo();
        cx.sound(if undone.is_some() { Sound::Turn } else { Sound::Refuse });
    }

    /// Moves the view by one column, as far as the level's edge. No level is taller than the field.
    fn look(&mut self, way: Direction) {
        let column = match way {
            Direction::Left => -1,
            Direction::Right => WIDTH,
            _ => return,
        };
        self.camera.follow(self.camera.to_world((column, 0)), 0, self.warehouse.map.size());
    }

    fn point_at(&mut self, at: Point, cx: &mut Context) {
        if let Some(level) = level_on_chart(at).filter(|&level| level != self.level) {
            self.level = level;
            cx.sound(Sound::Move);
        }
    }

    fn is_wide(&self) -> bool {
        self.warehouse.map.size().x > WIDTH
    }

    fn par(&self) -> u32 {
        levels::level(self.level).0
    }

    fn verdict(&self) -> &'static str {
        if self.warehouse.moves() <= self.par() { "PERFECT!" } else { "SOLVED!" }
    }

    fn has_cheered(&self) -> bool {
        self.scrolled as i32 >= big_text_width(self.verdict()) + WIDTH
    }

    fn draw_level(&self, state: State, screen: &mut Screen) {
        let warehouse = &self.warehouse;
        warehouse.draw(self.camera, screen);
        // An arrow under the level shows that it goes on beyond that edge.
        for (x, beyond, arrow) in [(0, -1, "<"), (WIDTH - 1, WIDTH, ">")] {
            if warehouse.map.get(self.camera.to_world((beyond, HEIGHT / 2))).is_some() {
                screen.write_glyphs((x, 15), arrow);
            }
        }
        match state {
            Cheering => screen.paint(scrolling_text(self.verdict(), 0, self.scrolled), Cell::ON),
            Solved => screen.write_glyphs((1, 2), self.verdict()),
            Looking => screen.set_caption("Left, Right: look around   Aux: back"),
            _ if self.is_wide() => {
                screen.set_caption("Action: undo   Alt: levels, restart\nAux: look around");
            }
            _ => screen.set_caption("Action: undo   Alt: levels, restart"),
        }
        let stored = format!("{}/{}", warehouse.crates_on_goals(), warehouse.crates.len());
        screen.add_stat("CRATES", stored);
        screen.add_stat("PUSHES", warehouse.pushes());
    }

    fn draw_chart(&self, screen: &mut Screen) {
        screen.paint(big_number(self.level, 2), Cell::ON);
        self.progress.draw_chart(screen);
        screen.set_cursor(place_on_chart(self.level));
        screen.set_caption(
            "Action: start this level   Alt: back\nDark: solved   Star: solved in par",
        );
        screen.add_stat("SOLVED", format!("{}/{}", self.progress.best.len(), levels::COUNT));
    }
}

export!(Sokoban);
