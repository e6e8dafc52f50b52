use super::font::{Align, Pen};
use super::*;
use crate::display::{Menu, RowKind, View, samples};
use crate::frame::{Mode, Opponent, TwoPlayers};
use crate::input::{Control, Target};
use crate::settings::Theme;
use brick_sdk::{Cell, Point, Tint};
use std::time::Duration;

fn painted(size: (i32, i32), view: &View) -> Painter {
    let mut painter = Painter::new(size, Shape::Upright);
    painter.paint(view, Duration::ZERO);
    painter
}

fn pixels(view: &View, rect: Rect) -> Vec<Rgb> {
    painted(SIZE, view).canvas().part(rect).collect()
}

/// Every target, with the rectangle around its pixels.
fn targets(painter: &Painter) -> Vec<(Target, Rect)> {
    let mut found: Vec<(Target, Rect)> = Vec::new();
    let (width, height) = painter.size();
    for y in (0..height).step_by(2) {
        for x in (0..width).step_by(2) {
            let Some(target) = painter.target(x, y) else { continue };
            let pixel = Rect::new(x, y, 2, 2);
            match found.iter_mut().rfind(|it| it.0 == target) {
                Some((_, rect)) => *rect = rect.join(pixel),
                None => found.push((target, pixel)),
            }
        }
    }
    found
}

fn select(view: &mut View, row: usize) {
    view.menu.as_mut().unwrap().selected = Some(row);
}

/// It changes the score too, for the view that has no buttons.
fn press(view: &mut View, controls: &[Control]) {
    view.pressed = controls.iter().copied().collect();
    view.frame.score += 1;
}

/// Each changes one more thing of the view.
const CHANGES: &[fn(&mut View)] = &[
    |view| view.frame.screen.set((0, 0), Cell::BLINK.tinted(Tint::Red)),
    |view| view.dark = true,
    |view| view.frame.screen.set((9, 19), Cell::glyph('W')),
    |view| view.frame.screen.set_cursor((9, 19)),
    |view| view.frame.screen.paint_hold([(3, 3)], Cell::ON),
    |view| view.frame.screen.paint_queue(4, [(0, 0), (3, 3)], Cell::BLINK),
    |view| view.frame.screen.paint_queue(0, [(0, 1), (3, 1)], Cell::glyph('W')),
    |view| view.frame.screen.add_stat("ROWS", 12),
    |view| view.frame.screen.add_stat("A very long name", "and a long value"),
    |view| view.frame.screen.set_height(10),
    |view| view.frame.screen.set_height(20),
    |view| view.dark = false,
    |view| view.frame.practice = true,
    |view| view.muted = true,
    |view| view.frame.screen = brick_sdk::Screen::default(),
    |view| view.muted = false,
    |view| view.frame.score = u32::MAX,
    |view| view.frame.score = 6525,
    |view| view.frame.rank = brick_sdk::Rank::Time,
    |view| view.frame.rank = brick_sdk::Rank::Moves,
    |view| view.frame.speed = 99,
    |view| view.frame.mode = Mode::Drawn,
    |view| view.caption = "long ".repeat(200),
    |view| view.notice = Some("A notice".into()),
    |view| press(view, &[Control::UP, Control::ALT, Control::EXTRA, Control::Rewind]),
    |view| press(view, &[Control::LEFT]),
    |view| view.notice = Some(samples::LONG_PATH.repeat(3)),
    |view| view.frame.screen.set((0, 0), Cell::ON),
    |view| view.notice = Some(samples::LONG_PATH.repeat(3).replace('a', "o")),
    |view| *view = View { appearance: view.appearance.clone(), ..samples::home() },
    |view| view.position = "4 of 16".into(),
    |view| view.hints[1].does = "Other".into(),
    |view| view.hints.truncate(2),
    |view| view.menu = Some(samples::paused()),
    |view| select(view, 5),
    |view| view.frame.screen = samples::stack(4),
    |view| view.muted = true,
    |view| view.menu = Some(samples::settings()),
    |view| select(view, 11),
    |view| view.notice = Some(samples::LONG_PATH.repeat(3)),
    |view| select(view, 0),
    |view| view.notice = None,
    |view| view.appearance.theme = Theme::Backlit,
    |view| view.menu = Some(samples::controls()),
    |view| select(view, 22),
    |view| view.menu = Some(samples::games()),
    |view| select(view, 5),
    |view| view.menu = Some(samples::help()),
    |view| view.status = "one\ntwo".into(),
    |view| *view = View::default(),
];

fn second(view: &mut View) -> &mut TwoPlayers {
    view.frame.two_players.get_or_insert_with(|| {
        let (opponent, modes) = (Opponent::Here, [Mode::Playing; 2]);
        TwoPlayers { opponent, screen: None, score: 0, level: 1, speed: 1, modes, winner: None }
            .into()
    })
}

const CHANGES_FOR_TWO: &[fn(&mut View)] = &[
    |view| second(view).score = 12,
    |view| second(view).screen = Some(samples::stack(3)),
    |view| second(view).screen = Some(samples::stack(5)),
    |view| second(view).score = 700,
    |view| second(view).opponent = Opponent::Ghost,
    |view| view.status = "one".into(),
    |view| view.menu = Some(samples::paused()),
    |view| second(view).modes = [Mode::Lost, Mode::Won],
    |view| view.menu = Some(samples::invitation("http://192.0.2.1/#join=one")),
    |view| view.menu = Some(samples::invitation("http://192.0.2.1/#join=two")),
    |view| view.menu = None,
    |view| second(view).screen = None,
    |view| view.frame.two_players = None,
];

#[test]
fn the_same_holds_for_two_screens_side_by_side_and_as_an_inset() {
    for size in [PAIR_SIZE, (431, 400)] {
        let painter = || Painter::new(size, Shape::Upright);
        follow(CHANGES_FOR_TWO, &painter, View::default());
        follow(CHANGES_FOR_TWO, &|| painter().keeping_shell(), View::default());
    }
}

#[test]
fn a_move_can_be_drawn_ahead_of_its_button() {
    let mut view = samples::game();
    let mut painter = painted((400, 700), &view);
    view.frame.screen.set((0, 0), Cell::BLINK);
    view.pressed.insert(Control::LEFT);
    let mut drawn = |paint: fn(&mut Painter, &View, Duration) -> Vec<Rect>| {
        let areas = paint(&mut painter, &view, Duration::ZERO);
        let middle = |area: &Rect| painter.target(area.x + area.w / 2, area.y + area.h / 2);
        areas.iter().filter_map(middle).collect::<Vec<_>>()
    };
    assert_eq!(drawn(Painter::paint_move), [Target::Cell(Point::new(0, 0))]);
    assert_eq!(drawn(Painter::paint), [Target::Shell(Control::LEFT)]);
}

#[test]
fn painting_only_what_fades_gives_the_same_pictures() {
    let scenes: [fn(&mut View); 3] = [
        |_| {},
        |view| view.notice = Some(samples::LONG_PATH.repeat(3)),
        |view| second(view).screen = Some(samples::stack(3)),
    ];
    for (number, scene) in scenes.into_iter().enumerate() {
        let mut view = View::default();
        view.appearance.fade = true;
        view.frame.screen = samples::stack(4);
        scene(&mut view);
        let [mut whole, mut fading] = [(); 2].map(|()| painted(SIZE, &view));
        view.frame.screen = brick_sdk::Screen::default();
        whole.paint(&view, Duration::ZERO);
        fading.paint(&view, Duration::ZERO);
        assert!(whole.due().is_some(), "scene {number}");
        while let Some(now) = whole.due() {
            assert_eq!(fading.paint_fading(&view, now), whole.paint(&view, now), "scene {number}");
            assert!(fading.canvas().pixels == whole.canvas().pixels, "scene {number}");
        }
        assert_eq!(fading.due(), None, "scene {number}");
    }
}

#[test]
fn of_two_screens_only_the_players_own_takes_clicks() {
    let mut view = View::default();
    second(&mut view).screen = Some(samples::stack(3));
    let corners = |view: &View| [50, 392].map(|x| painted(PAIR_SIZE, view).target(x, 60));
    let corner = Some(Target::Cell(Point::new(0, 0)));
    assert_eq!(corners(&view), [corner, None]);
    view.is_second_own = true;
    assert_eq!(corners(&view), [None, corner]);
}

fn follow_changes(size: (i32, i32), shape: Shape, field_only: bool) {
    let mut view = View::default();
    view.appearance.field_only = field_only;
    follow(CHANGES, &|| Painter::new(size, shape), view);
}

fn follow(changes: &[fn(&mut View)], painter: &dyn Fn() -> Painter, mut view: View) {
    let mut running = painter();
    let size = running.size();
    running.paint(&view, Duration::ZERO);
    let mut hurried = painter();
    hurried.paint(&view, Duration::ZERO);
    let is_cropped = size.1 < 140;
    for (number, change) in changes.iter().enumerate() {
        let before = running.canvas().pixels.clone();
        change(&mut view);
        let areas = running.paint(&view, Duration::ZERO);
        let mut hurried_areas = hurried.paint_move(&view, Duration::ZERO);
        hurried_areas.extend(hurried.paint(&view, Duration::ZERO));
        let mut fresh = painter();
        fresh.paint(&view, Duration::ZERO);
        let wanted = &fresh.canvas().pixels;
        assert!(running.canvas().pixels == *wanted, "{size:?}, change {number}");
        assert!(hurried.canvas().pixels == *wanted, "{size:?}, change {number}");
        assert!(is_cropped || before != *wanted, "{size:?}: change {number} doesn't show");
        for (i, pixel) in (0..).zip(wanted) {
            let has =
                |areas: &[Rect]| areas.iter().any(|area| area.contains(i % size.0, i / size.0));
            let is_told = || has(&areas) && has(&hurried_areas);
            assert!(before[i as usize] == *pixel || is_told(), "{size:?}, change {number}");
        }
    }
}

#[test]
fn drawing_only_the_changes_gives_the_same_picture_as_drawing_it_all() {
    for size in [(400, 700), (263, 391), (1, 1), (900, 40), (61, 105)] {
        follow_changes(size, Shape::Upright, false);
    }
    follow_changes((640, 360), Shape::Sideways, false);
}

#[test]
fn the_same_holds_with_no_shell() {
    for size in [(640, 360), (263, 391), (1, 1), (900, 40)] {
        follow_changes(size, Shape::Upright, true);
    }
}

#[test]
fn moving_the_selection_draws_two_rows_or_tiles() {
    for (menu, most) in [(samples::paused(), 2 * 188 * 32), (samples::games(), 2 * 83 * 92)] {
        let mut view = samples::with_menu(menu);
        let mut painter = painted(SIZE, &view);
        select(&mut view, 5);
        let areas = painter.paint(&view, Duration::ZERO);
        assert_eq!(areas.iter().map(|area| area.w * area.h).sum::<i32>(), most);
        assert_eq!(painter.paint(&view, Duration::ZERO), []);
    }
}

#[test]
fn every_row_of_a_menu_can_be_reached_with_a_finger_and_no_cell_can() {
    for menu in samples::menus() {
        let Menu { title, rows, .. } = menu.clone();
        let mut view = samples::with_menu(menu);
        let mut reached = Vec::new();
        let mut next_page = true;
        while next_page {
            let first_row = view.menu.as_ref().unwrap().selected.unwrap_or(0);
            next_page = false;
            for (target, rect) in targets(&painted(SIZE, &view)) {
                assert!(!matches!(target, Target::Cell(_)), "{title}");
                let is_large = rect.w >= 36 && rect.h >= 24;
                assert!(is_large || matches!(target, Target::Shell(_)), "{title}: {target:?}");
                if let Target::Page(row) = target
                    && row > first_row
                {
                    select(&mut view, row);
                    next_page = true;
                }
                reached.push(target);
            }
        }
        for (number, row) in rows.iter().enumerate() {
            let has =
                [Target::Row, Target::Less, Target::More].map(|it| reached.contains(&it(number)));
            let is_choice = row.kind == RowKind::Choice;
            assert_eq!(has, [row.kind != RowKind::Fact, is_choice, is_choice], "{title} {number}");
        }
    }
}

#[test]
fn selecting_another_row_of_the_page_moves_no_target() {
    for menu in [samples::settings(), samples::controls()] {
        let mut view = samples::with_menu(menu);
        let before = targets(&painted(SIZE, &view));
        select(&mut view, 11);
        view.menu.as_mut().unwrap().rows[0].value = "Mono".into();
        assert_eq!(targets(&painted(SIZE, &view)), before);
    }
}

#[test]
fn the_last_of_fourteen_lines_or_facts_shows() {
    type Change = fn(&mut Menu);
    let changes: [(Menu, Change); 2] = [
        (samples::help(), |menu| menu.text.replace_range(menu.text.len() - 1.., "!")),
        (samples::facts(), |menu| menu.rows[13].value = "Enter".into()),
    ];
    for (mut menu, change) in changes {
        let before = pixels(&samples::with_menu(menu.clone()), layout::STAGE);
        change(&mut menu);
        assert!(pixels(&samples::with_menu(menu), layout::STAGE) != before);
    }
}

#[test]
fn a_notice_leaves_the_heading_and_the_hints_and_shows_to_its_last_letter() {
    let heading = Rect { h: 13, ..layout::FOOTER };
    let hints = Rect { y: layout::FOOTER.bottom() - 24, h: 24, ..layout::FOOTER };
    let with = |notice: &str| View { notice: Some(notice.into()), ..samples::home() };
    for notice in ["Saved.".into(), samples::LONG_PATH.into(), samples::LONG_PATH.repeat(6)] {
        let view = with(&notice);
        for part in [heading, hints] {
            assert!(pixels(&view, part) == pixels(&samples::home(), part), "{notice}");
        }
        let all = layout::STAGE.join(layout::FOOTER);
        assert!(pixels(&with(&(notice + "!")), all) != pixels(&view, all));
    }
}

#[test]
fn four_lines_of_forty_letters_show_under_a_game_and_leave_its_field_alone() {
    let mut view = View { hints: samples::home().hints, ..samples::game() };
    view.caption = vec!["x".repeat(40); 4].join("\n");
    assert!(pixels(&view, layout::STAGE) == pixels(&samples::game(), layout::STAGE));
    let before = pixels(&view, layout::FOOTER);
    view.caption.pop();
    assert!(pixels(&view, layout::FOOTER) != before);
}

#[test]
fn two_lines_about_a_game_fit_between_its_name_and_six_hints() {
    let caption = "Push every crate onto an X, in as few moves as you can. ".repeat(2);
    let view = View { caption: caption[..90].into(), ..samples::home() };
    assert!(pixels(&view, layout::STAGE) == pixels(&samples::home(), layout::STAGE));
    let found = targets(&painted(SIZE, &view));
    for hint in &view.hints {
        let is_hint = |it: &(Target, Rect)| it.1.y < layout::FOOTER.bottom();
        assert!(found.iter().any(|it| it.0 == Target::Shell(hint.control) && is_hint(it)));
    }
}

#[test]
fn with_no_shell_the_field_is_most_of_the_height_and_the_hints_are_beside_it() {
    let mut view = samples::home();
    view.appearance.field_only = true;
    for size in [(1366, 768), (1920, 1080), (3840, 2160), (1024, 768), FIELD_ONLY_SIZE] {
        let painter = painted(size, &view);
        let is_cell = |x, y| matches!(painter.target(x, y), Some(Target::Cell(_)));
        let left = (0..size.0).find(|&x| is_cell(x, size.1 / 2)).unwrap();
        let height = (0..size.1).filter(|&y| is_cell(left, y)).count() as i32;
        assert!(height * 100 >= size.1 * 85, "{size:?}: {height}");
        let x = (0..left).find(|&x| painter.target(x, size.1 * 9 / 10).is_some()).unwrap();
        let mut hints: Vec<Target> = (0..size.1).filter_map(|y| painter.target(x, y)).collect();
        hints.dedup();
        assert_eq!(hints, Vec::from_iter(view.hints.iter().map(|it| Target::Shell(it.control))));
    }
}

#[test]
fn both_shapes_have_rewind_and_extra_and_a_touch_screen_keeps_them() {
    let mut view = View::default();
    view.appearance.field_only = true;
    for (size, shape) in [(SIZE, Shape::Upright), ((640, 360), Shape::Sideways)] {
        let mut painter = Painter::new(size, shape).keeping_shell();
        painter.paint(&view, Duration::ZERO);
        let found = targets(&painter);
        for control in [Control::Rewind, Control::EXTRA, Control::ACTION] {
            assert!(found.iter().any(|it| it.0 == Target::Shell(control)), "{control:?}");
        }
    }
}

#[test]
fn the_mono_theme_has_no_tints_and_its_cursor_is_ink() {
    let mut plain = View::default();
    plain.appearance.theme = Theme::Mono;
    plain.frame.screen.set_cursor((1, 0));
    let mut tinted = plain.clone();
    plain.frame.screen.set((0, 0), Cell::ON);
    tinted.frame.screen.set((0, 0), Cell::ON.tinted(Tint::Blue));
    assert!(pixels(&plain, layout::FIELD) == pixels(&tinted, layout::FIELD));
    assert_eq!(pixels(&plain, Rect::new(70, 64, 1, 1)), [Palette::of(Theme::Mono).ink]);
}

#[test]
fn no_glyph_is_clipped_by_its_cell() {
    let ink = |pixels: &mut dyn Iterator<Item = Rgb>| -> u32 {
        pixels.map(|pixel| 255 - (pixel.0 & 0xff)).sum()
    };
    let glyphs = ('!'..='~').filter(|letter| !letter.is_ascii_lowercase());
    let letters: Vec<(Point, char)> = Point::all().zip(glyphs).collect();
    let mut view = View::default();
    view.appearance.theme = Theme::Contrast;
    for &(at, letter) in &letters {
        view.frame.screen.set(at, Cell::glyph(letter));
    }
    let painter = painted(SIZE, &view);
    for (at, letter) in letters.into_iter().filter(|it| it.1 != '*') {
        let square = Rect::new(40 + 20 * at.x, 54 + 20 * at.y, 20, 20);
        let mut free = Canvas::new(40, 40, Rgb::WHITE);
        Pen::new(19.0, Rgb::BLACK, Align::Centre).write(&mut free, &letter.to_string(), 20.0, 12);
        let whole = ink(&mut free.part(free.bounds));
        assert!(ink(&mut painter.canvas().part(square)) * 100 >= whole * 97, "{letter}");
    }
}

#[test]
fn a_cell_comes_on_at_once_and_goes_off_in_three_steps() {
    let mut painter = Painter::new(SIZE, Shape::Upright);
    let mut unlit = View::default();
    unlit.appearance.fade = true;
    let mut lit = unlit.clone();
    lit.frame.screen.set((0, 0), Cell::ON);
    let mut dues = Vec::new();
    let mut green = |view: &View, millis| {
        painter.paint(view, Duration::from_millis(millis));
        dues.extend(painter.due().map(|due| due.as_millis()));
        painter.canvas().pixels[64 * 400 + 50] >> 8 & 0xff
    };
    let off = green(&unlit, 0);
    assert_eq!(green(&lit, 1), 0x1c);
    let fade = [100, 130, 160, 190].map(|millis| green(&unlit, millis));
    assert!(fade[0] > 0x1c && fade.is_sorted_by(|a, b| a < b));
    assert_eq!(fade[3], off);
    assert_eq!(dues, [130, 160, 190]);
}
