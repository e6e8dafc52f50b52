//! The property test that every game should have.

use super::Play;
use crate::host::{Loaded, Monkey, Setup};
use crate::{Button, Cartridge};

const INPUTS: u32 = 1500;

/// Plays `games` seeded games of random buttons in each variant, over all levels and options, and
/// calls `invariants` after every input.
///
/// A game runs to its end or for 1,500 inputs. Now and then it is saved and resumed, and the copy
/// must go on as the original does, though it never sleeps through a tick. If anything panics, the
/// tape that repeats it is printed.
pub fn mash<C: Cartridge>(games: u64, mut invariants: impl FnMut(&Play<C>)) {
    let cartridge = Loaded::of::<C>().unwrap_or_else(|fault| panic!("{} {fault}", C::LABEL.name));
    let info = cartridge.info();
    for (variant, about) in (1..).zip(&info.variants) {
        for seed in 0..games {
            // Steps of three tenths of the way, so that even a few games are at levels far apart.
            let tenths = (seed * 3 % 10) as u32;
            let within_tenth = (seed / 10) as u32 % about.levels.div_ceil(10);
            let level = 1 + tenths * about.levels / 10 + within_tenth;
            let options = info.random_options(variant, seed);
            let mut witness = Witness(Play::<C>::new(Setup {
                seed,
                variant,
                level,
                options,
                ..Setup::default()
            }));
            witness.0.tap(Button::Start);
            let (play, mut monkey) = (&mut witness.0, Monkey::new(seed).for_players(about.players));
            let mut copy = play.resumed();
            for count in 1..=INPUTS {
                let input = monkey.input();
                invariants(play.input(input));
                copy.input_awake(input);
                let over = play.ending().is_some();
                if over || count % 100 == 0 {
                    assert_eq!(copy.screen(), play.screen(), "the copy differs:\n{copy}{play}");
                    assert_eq!(
                        copy.to_string(),
                        play.to_string(),
                        "a resumed game went its own way"
                    );
                    copy = play.resumed();
                }
                if over {
                    break;
                }
            }
        }
    }
}

/// Prints the tape if the game is dropped by a panic.
struct Witness<C: Cartridge>(Play<C>);

impl<C: Cartridge> Drop for Witness<C> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("This tape repeats it:\n{}", self.0.recording());
        }
    }
}
