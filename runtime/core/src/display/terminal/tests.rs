use super::*;
use crate::display::{RowKind, View, samples};
use crate::frame::Mode;
use crate::input::{Control, Target};
use crate::settings::Theme;
use brick_sdk::Point;

const SIZES: [(u16, u16); 6] = [(80, 24), (80, 23), (80, 21), (60, 22), (40, 30), (33, 20)];

/// The target under the first letter of some text.
#[track_caller]
fn target_of(page: &Page, wanted: &str) -> Option<Target> {
    let text = page.text();
    let place = |(row, line): (u16, &str)| Some((line[..line.find(wanted)?].chars().count(), row));
    let found = (0..).zip(text.lines()).find_map(place);
    let (column, row) = found.unwrap_or_else(|| panic!("no {wanted} in\n{text}"));
    page.target(column as u16, row)
}

fn targets(page: &Page) -> Vec<Target> {
    (0..30).flat_map(|row| (0..80).filter_map(move |column| page.target(column, row))).collect()
}

#[test]
fn five_pieces_and_four_statistics_fit_beside_the_panel() {
    let text = Page::of(&samples::home(), (80, 23)).text();
    assert!(text.contains(&["[] . .[]"; 5].join(" ")), "{text}");
    assert!(text.contains("COMBO           12"), "{text}");
}

#[test]
fn a_long_caption_takes_the_place_of_the_queue() {
    let view = View { caption: "1\n2\n3\n4\n5\n6\nseven".into(), ..samples::game() };
    let text = Page::of(&view, (80, 24)).text();
    assert_eq!(["seven", "QUEUE", "ROWS"].map(|it| text.contains(it)), [true, false, true]);
}

#[test]
fn a_game_has_its_whole_field_and_its_score_at_every_size() {
    for size in SIZES {
        let page = Page::of(&View { hints: samples::home().hints, ..samples::game() }, size);
        let cells = targets(&page).into_iter().filter(|it| matches!(it, Target::Cell(_)));
        assert_eq!(cells.count(), 2 * 200, "{size:?}");
        assert!(page.text().contains("123456"), "{size:?}");
    }
}

#[test]
fn every_row_of_a_menu_can_be_clicked_at_every_size_and_the_heading_and_hints_stay() {
    for size in SIZES {
        for menu in samples::menus() {
            for (number, row) in menu.rows.iter().enumerate() {
                let mut view = samples::with_menu(menu.clone());
                view.menu.as_mut().unwrap().selected = Some(number);
                let page = Page::of(&view, size);
                let found = targets(&page);
                let has =
                    [Target::Row, Target::Less, Target::More].map(|it| found.contains(&it(number)));
                let is_choice = row.kind == RowKind::Choice;
                let text = page.text();
                assert_eq!(has, [row.kind != RowKind::Fact, is_choice, is_choice], "{text}");
                assert!(!found.iter().any(|it| matches!(it, Target::Cell(_))), "{text}");
                assert!(text.contains(&menu.title) && text.contains(&view.heading), "{text}");
                assert_eq!(target_of(&page, "[↑↓] Level"), Some(Target::Shell(Control::UP)));
            }
        }
    }
}

#[test]
fn fourteen_lines_or_facts_show_at_every_size() {
    for size in SIZES {
        let text = |menu| Page::of(&samples::with_menu(menu), size).text();
        assert!(text(samples::help()).contains("Line 14 has all of its columns.."), "{size:?}");
        assert!(text(samples::facts()).contains("Fact 14"), "{size:?}");
    }
}

#[test]
fn the_arrows_of_a_value_and_of_the_pages_are_where_they_are_drawn() {
    let page = Page::of(&samples::with_menu(samples::settings()), (80, 23));
    assert_eq!(target_of(&page, "<    Classic"), Some(Target::Less(0)));
    assert_eq!(target_of(&page, "> │"), Some(Target::More(0)));
    let mut view = samples::with_menu(samples::controls());
    assert_eq!(target_of(&Page::of(&view, (80, 23)), "[↓]"), Some(Target::Page(20)));
    view.menu.as_mut().unwrap().selected = Some(20);
    assert_eq!(target_of(&Page::of(&view, (80, 23)), "[↑]"), Some(Target::Page(0)));
}

#[test]
fn a_long_notice_or_fault_shows_whole_with_the_heading_and_the_hints() {
    let notice = View { notice: Some(samples::LONG_PATH.into()), ..samples::home() };
    let mut fault = View { caption: samples::LONG_PATH.into(), ..samples::home() };
    fault.frame.mode = Mode::Fault;
    let over_menu = View { menu: Some(samples::games()), ..notice.clone() };
    for size in SIZES {
        for view in [&notice, &fault, &over_menu] {
            let text = Page::of(view, size).text();
            for part in ["TETRIS", "3 of 16", "[Enter] Play", "Saved", " is\n"] {
                assert!(text.contains(part), "no {part} in\n{text}");
            }
        }
    }
}

#[test]
fn no_size_and_no_length_of_text_is_too_much() {
    let long = samples::LONG_PATH.repeat(9);
    for mut menu in samples::menus() {
        menu.title = long.clone();
        menu.text = long.clone();
        let mut view = View { menu: Some(menu), ..samples::home() };
        view.notice = Some(long.clone());
        view.status = long.clone();
        view.hints[0].does = long.clone();
        for columns in [0, 1, 32, 33, 38, 58, 59, 79, 80, 300] {
            for rows in [0, 19, 20, 22, 26, 99] {
                let text = Page::of(&view, (columns, rows)).text();
                let is_within = |line: &str| line.chars().count() < columns.max(1).into();
                assert!(text.lines().count() <= rows.into() && text.lines().all(is_within));
            }
        }
    }
}

#[test]
fn arrows_have_stand_ins_and_a_new_theme_shows_at_once() {
    let mut view = samples::home();
    let mut renderer = Renderer::new(Abilities { colour: true, utf8: false }, view.clone());
    let classic = renderer.redraw((80, 23));
    assert!(classic.contains("[<>]") && classic.contains("[^v]") && !classic.contains('?'));
    assert!(classic.contains("38;5;124m"), "red bricks");
    view.appearance.theme = Theme::Mono;
    let mono = renderer.show(&view);
    assert!(mono.contains("TETRIS"));
    assert_eq!(mono.matches("38;5;").count(), mono.matches("38;5;16m").count());
}

#[test]
fn a_move_writes_just_what_differs_between_the_two_pages() {
    let abilities = Abilities { colour: true, utf8: true };
    let mut short = samples::game();
    short.frame.screen.set_height(10);
    short.frame.screen.set_cursor((4, 9));
    let notice = View { notice: Some(samples::LONG_PATH.into()), ..samples::game() };
    let mut views = vec![samples::game(), samples::home(), short, notice];
    views.extend(samples::menus().into_iter().map(samples::with_menu));
    for size in SIZES {
        for mut view in views.clone() {
            let [mut by_cells, mut by_pages] =
                [(); 2].map(|()| Renderer::new(abilities, view.clone()));
            assert_eq!(by_cells.redraw(size), by_pages.redraw(size));
            for seed in 1..4 {
                let stack = samples::stack(seed);
                for at in Point::all() {
                    view.frame.screen.set(at, stack.get(at));
                }
                // No page shows the name of the state, but a new one has the whole page made again.
                let mut renamed = view.clone();
                renamed.frame.state = seed.to_string();
                assert_eq!(by_cells.show(&view), by_pages.show(&renamed), "{size:?}");
                assert!(*by_cells.page() == Page::of(&view, size), "{size:?}");
            }
        }
    }
}

#[test]
fn a_short_field_ends_in_a_line() {
    let mut view = samples::game();
    view.frame.screen.set_height(10);
    let text = Page::of(&view, (80, 24)).text();
    let rows: Vec<&str> = text.lines().collect();
    assert!(rows[11].starts_with(&format!("│{}│", "─".repeat(20))), "{text}");
    assert!(rows[12].starts_with(&format!("│{}│", " ".repeat(20))), "{text}");
}
