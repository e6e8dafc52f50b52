use super::*;
use brick_sdk::testing::Play;

#[test]
fn a_brick_in_the_basket_scores() {
    let game = Play::<Game>::tape("tap start\nhold right 30\nwait 260");
    assert_eq!(game.score(), 1);
    insta::assert_snapshot!("caught", game);
}

#[test]
fn a_brick_beside_the_basket_ends_the_game() {
    let game = Play::<Game>::tape("tap start\nwait 260");
    assert_eq!(game.state(), GameOver);
}
