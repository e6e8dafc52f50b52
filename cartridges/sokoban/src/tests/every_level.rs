//! What holds for all the levels.

use super::*;

#[test]
fn every_level_is_won_in_par_and_is_harder_than_the_one_before() {
    let mut easier = 0;
    for level in 1..=levels::COUNT {
        let (par, text) = levels::level(level);
        let puzzle = Puzzle::parse(text);
        let moves = puzzle.solve(SEARCH_LIMIT).unwrap_or_else(|| panic!("{level} is unsolvable"));
        let mut play = Game::start(1, 1, level);
        for step in &moves {
            assert_eq!(play.state(), Playing, "level {level}");
            play.tap(step.way.into());
        }
        assert_eq!((play.state(), play.score()), (Cheering, par), "level {level}");
        let difficulty = puzzle.difficulty(&moves);
        assert!(difficulty > easier, "level {level} has a difficulty of only {difficulty}");
        easier = difficulty;
    }
}

#[test]
fn every_level_leaves_room_for_the_words_and_seven_are_wider_than_the_field() {
    let size = |level| Warehouse::parse(levels::level(level).1).map.size();
    let sizes: Vec<Point> = (1..=levels::COUNT).map(size).collect();
    assert!(sizes.iter().all(|size| size.y <= 8));
    assert_eq!(sizes.iter().filter(|size| size.x > WIDTH).count(), 7);
}

#[test]
fn the_solver_takes_the_shortest_way_and_finds_none_where_there_is_none() {
    let length = |text| Puzzle::parse(text).solve(SEARCH_LIMIT).map(|moves| moves.len());
    let round_the_crate = "######
                           #----#
                           #.@$-#
                           ######";
    assert_eq!(length(round_the_crate), Some(6));
    let two_in_a_row = "#######
                        #@$$..#
                        #######";
    assert_eq!(length(two_in_a_row), None);
}
