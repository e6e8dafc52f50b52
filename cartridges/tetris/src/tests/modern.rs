//! Bags, hold, drops and the lock delay.

use super::*;

fn shape(play: &Game) -> Shape {
    play.game().piece.shape
}

fn pieces_attached(play: &Game) -> usize {
    Point::all().filter(|&at| !play.game().well.is_free(at)).count() / 4
}

/// A piece that has landed on this very tick.
fn landed(shape: Shape, stack: &str) -> Game {
    let mut play = position(MODERN, shape, stack);
    play.press(Down).wait_until(60, |play| play.state() == Landed);
    play.release(Down);
    play
}

fn ticks_to_attach(play: &mut Game) -> u32 {
    let before = pieces_attached(play);
    play.wait_until(200, |play| pieces_attached(play) > before)
}

#[test]
fn each_seven_pieces_are_a_bag_of_all_shapes_and_come_as_promised() {
    let mut play = Game::start(5, MODERN, 1);
    let (mut dealt, mut promised) = (Vec::new(), Vec::new());
    for _ in 0..70 {
        dealt.push(shape(&play));
        promised.push(play.screen());
        play.tap(Up).game_mut().well = Well::default();
    }
    for (screen, came) in promised.iter().zip(dealt[1..].windows(5)) {
        assert_eq!(outline(lit_in_box(screen.next())), outline(Piece::new(came[0]).cells()));
        let pictured = screen.queue().iter().map(|piece| outline(lit_in_box(piece)));
        assert!(pictured.eq(came.iter().map(|&shape| outline(shape.preview()))));
        let later = format!("NEXT: {:?} {:?} {:?} {:?}", came[1], came[2], came[3], came[4]);
        assert!(screen.caption().ends_with(&later));
    }
    assert_ne!(dealt[..7], dealt[7..14]);
    for bag in dealt.chunks_mut(7) {
        bag.sort();
        assert_eq!(bag, Shape::ALL);
    }
}

#[test]
fn aux_holds_once_a_piece_and_gives_the_held_one_back_at_the_top() {
    let mut play = Game::start(1, MODERN, 1);
    let (first, second) = (shape(&play), play.game().modern.queue.coming().next().unwrap());
    assert_eq!(lit_in_box(play.screen().hold().unwrap()), []);
    assert_eq!(shape(play.play("tap action\nwait 200\ntap aux")), second);
    assert_eq!(lit_in_box(play.screen().hold().unwrap()), Vec::from_iter(first.preview()));
    assert_eq!(shape(play.tap(Aux)), second);
    let next = *play.tap(Up).screen().next();
    assert_eq!(play.tap(Aux).game().piece, Piece::new(first));
    assert_eq!(*play.screen().next(), next);
}

#[test]
fn up_drops_the_piece_onto_its_ghost_once_for_two_points_a_row() {
    let mut play = position(MODERN, Shape::T, "...#......");
    assert_rows(&play, 17, "....+..... ...+++.... ...#......");
    assert_rows(play.press(Up), 17, "....#..... ...###.... ...#......");
    assert_eq!((pieces_attached(play.wait(50)), play.score()), (1, 34));
}

#[test]
fn down_lowers_the_piece_while_it_is_held_for_a_point_a_row() {
    let mut play = position(MODERN, Shape::I, "");
    assert_rows(play.press(Down), 1, "...####...");
    assert_rows(play.wait(10).release(Down).wait(59), 6, "...####...");
    assert_rows(play.wait(1), 7, "...####...");
    assert_eq!(play.score(), 6);
}

#[test]
fn a_soft_drop_held_over_does_nothing_to_the_new_piece() {
    let mut play = position(MODERN, Shape::I, "");
    ticks_to_attach(play.press(Down));
    let fresh = Piece::new(shape(&play));
    assert_eq!(play.wait(59).game().piece, fresh);
    let lowered = fresh.moved((0, 3));
    assert_eq!(play.release(Down).press(Down).wait(4).game().piece, lowered);
}

#[test]
fn a_piece_attaches_500_ms_after_it_lands() {
    assert_eq!(ticks_to_attach(&mut landed(Shape::T, "")), 30);
    assert_eq!(ticks_to_attach(landed(Shape::T, "").press(Down)), 30);
}

#[test]
fn a_shift_or_a_turn_resets_the_delay_but_a_blocked_one_does_not() {
    assert_eq!(ticks_to_attach(landed(Shape::T, "").wait(20).tap(Left)), 30);
    assert_eq!(ticks_to_attach(landed(Shape::T, "").wait(20).tap(Alt)), 30);
    assert_eq!(ticks_to_attach(landed(Shape::O, "...#......").wait(20).tap(Left)), 10);
}

/// Moves a landed piece to and fro, each time just before it would attach.
fn dither(play: &mut Game, moves: usize) -> &mut Game {
    for button in [Left, Right].into_iter().cycle().take(moves) {
        assert_eq!(play.wait(29).tap(button).state(), Landed);
    }
    play
}

#[test]
fn there_are_15_resets() {
    assert_eq!(ticks_to_attach(dither(&mut landed(Shape::T, ""), 15)), 30);
    assert_eq!(ticks_to_attach(dither(&mut landed(Shape::T, ""), 16)), 1);
}

#[test]
fn a_new_lowest_row_gives_the_resets_back() {
    let mut play = landed(Shape::O, "....#.....");
    assert_eq!(dither(&mut play, 14).tap(Right).state(), Moving);
    play.tap(Down).tap(Right);
    assert_eq!(ticks_to_attach(dither(&mut play, 14)), 30);
}

#[test]
fn spinning_cannot_keep_a_piece_alive_for_ever() {
    for shape in Shape::ALL {
        let mut play = landed(shape, "");
        play.play(&"tap action\nhold down 10\n".repeat(25));
        assert!(pieces_attached(&play) > 0, "{shape:?}");
    }
}

#[test]
fn the_top_row_is_safe_but_a_piece_that_attaches_wholly_above_it_loses() {
    let mut play = position(MODERN, Shape::I, &"...####...\n".repeat(19));
    assert_eq!(play.tap(Up).state(), Landed);
    assert!(play.tap(Up).trail().ends_with(&[Attaching, GameOver]));
}

#[test]
fn the_states_look_like_this() {
    let mut play = Game::start(2, MODERN, 1);
    insta::assert_snapshot!("moving", play.play("hold left 20\ntap up\ntap aux\nwait 200"));
    insta::assert_snapshot!("landed", play.play("hold down 40"));
}

#[test]
fn a_clear_sounds_unlike_a_landing() {
    for (stack, sound) in [("", Sound::Land), ("###....###", Sound::Clear)] {
        assert_eq!(position(MODERN, Shape::I, stack).tap(Up).take_sounds().last(), Some(&sound));
    }
}

#[test]
fn the_square_is_in_the_middle_of_the_box_and_the_others_touch_its_left() {
    let left = |shape: Shape| shape.preview().map(|at| (at.x, at.y)).min();
    assert_eq!([Shape::O, Shape::J, Shape::I].map(left), [(1, 1), (0, 1), (0, 1)].map(Some));
}
