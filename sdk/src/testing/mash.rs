//! The property test that every game should have.

use super::Play;
use crate::Cartridge;
use crate::host::Monkey;

const INPUTS: u32 = 1500;

/// Plays `games` seeded games of random buttons in each variant, over all levels, and calls
/// `invariants` after every input.
///
/// A game runs to its end or for 1,500 inputs. Now and then it is saved and resumed, and the copy
/// must go on as the original does, though it never sleeps through a tick. If anything panics, the
/// tape that repeats it is printed.
pub fn mash<C: Cartridge>(games: u64, mut invariants: impl FnMut(&Play<C>)) {
    for variant in 1..=C::LABEL.variants.len() as u32 {
        for seed in 0..games {
            let mut witness = Witness(Play::<C>::start(seed, variant, (seed * 3 % 10) as u32 + 1));
            let (play, mut monkey) = (&mut witness.0, Monkey::new(seed));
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
