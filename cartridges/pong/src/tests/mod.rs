mod bot;
mod rules;

use crate::*;
use brick_sdk::testing::Play;

type Game = Play<Pong>;

const AGAINST_THE_CONSOLE: u32 = 1;
const TWO_PLAYERS: u32 = 2;
