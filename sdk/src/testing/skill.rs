//! Whether an action game rewards skill: blind play against a bot that looks.

use super::{Hands, Play};
use crate::Button::{Action, Alt, Aux, Down, Left, Right, Up};
use crate::{Cartridge, Ending, Generator, Random, SECOND, Screen};
use std::fmt;

const BLIND_GAMES: u64 = 10;
const BOT_GAMES: u64 = 3;
const HIGHEST_BLIND_LEVEL: u32 = 3;
/// How many times the best blind score the bot must reach.
const BOT_LEAD: u32 = 5;

/// How blind play and a [bot](Play::bot) fare in the variant that the menu offers first.
///
/// It displays as a row of a Markdown table: the game; the mean score and highest level of standing
/// still, sweeping, spinning and mashing; and the bot's mean score and time from levels 1 and 10.
///
/// ```no_run
/// # use brick_sdk::{prelude::*, testing::{Hands, Skill}};
/// # fn test<Game: Cartridge>(think: fn(&Screen, &mut Hands)) {
/// Skill::measure::<Game, _>(120 * SECOND, || think).assert_is_rewarded();
/// # }
/// ```
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Skill {
    game: String,
    blind: [Results; 4],
    bot_from_1: Results,
    bot_from_10: Results,
}

impl Skill {
    /// Plays seeded games of up to `most` ticks: ten from level 1 in each blind way, with Action
    /// held, and three from level 1 and from level 10 with a bot. `new_bot` makes one for each game.
    #[track_caller]
    pub fn measure<C, Bot>(most: u32, mut new_bot: impl FnMut() -> Bot) -> Self
    where
        C: Cartridge,
        Bot: FnMut(&Screen, &mut Hands),
    {
        let variant = C::LABEL.featured;
        let blind = Blind::ALL.map(|way| {
            Results::of(BLIND_GAMES, most, |seed| {
                way.play(Play::<C>::start(seed, variant, 1), seed, most)
            })
        });
        let [bot_from_1, bot_from_10] = [1, 10].map(|level| {
            Results::of(BOT_GAMES, most, |seed| {
                let mut play = Play::<C>::start(seed, variant, level);
                play.bot(most, new_bot());
                play
            })
        });
        let game = format!("{}, {}", C::LABEL.title, C::LABEL.variants[variant as usize - 1].name);
        Self { game, blind, bot_from_1, bot_from_10 }
    }

    /// Prints the row, and asserts that no blind game passes level 3, that the bot scores at least
    /// five times as much as any blind way, and that it loses sooner from level 10 than from 1.
    ///
    /// The levels are compared by time, as a higher level may well pay more points.
    #[track_caller]
    pub fn assert_is_rewarded(&self) {
        println!("{self}");
        let (easy, hard) = (self.bot_from_1, self.bot_from_10);
        for (way, blind) in Blind::ALL.into_iter().zip(self.blind) {
            assert!(blind.level <= HIGHEST_BLIND_LEVEL, "{way:?} reaches level {}", blind.level);
            assert!(
                easy.score >= BOT_LEAD * blind.score.max(1),
                "{way:?} scores {}, and the bot only {}",
                blind.score,
                easy.score
            );
        }
        assert!(hard.ticks < easy.ticks, "the bot loses no sooner from level 10 than from level 1");
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "| {} |", self.game)?;
        for Results { score, level, .. } in self.blind {
            write!(f, " {score}, level {level} |")?;
        }
        for Results { score, ticks, .. } in [self.bot_from_1, self.bot_from_10] {
            write!(f, " {score}, {} s |", ticks / SECOND)?;
        }
        Ok(())
    }
}

/// Some games that were played in the same way.
#[derive(Clone, Copy, Debug)]
struct Results {
    /// The mean.
    score: u32,
    /// The highest.
    level: u32,
    /// The mean time to a loss. A game that wasn't lost counts as having lasted all the time.
    ticks: u32,
}

impl Results {
    fn of<C: Cartridge>(games: u64, most: u32, mut play: impl FnMut(u64) -> Play<C>) -> Self {
        let (mut score, mut level, mut ticks) = (0, 0, 0);
        for seed in 1..=games {
            let game = play(seed);
            let is_lost = game.ending() == Some(Ending::Lost);
            score += u64::from(game.score());
            level = level.max(game.level_number());
            ticks += u64::from(if is_lost { game.time() } else { most });
        }
        Self { score: (score / games) as u32, level, ticks: (ticks / games) as u32 }
    }
}

/// A way to play without looking.
#[derive(Clone, Copy, Debug)]
enum Blind {
    StandingStill,
    Sweeping,
    Spinning,
    Mashing,
}

impl Blind {
    const ALL: [Self; 4] = [Self::StandingStill, Self::Sweeping, Self::Spinning, Self::Mashing];

    fn play<C: Cartridge>(self, mut play: Play<C>, seed: u64, most: u32) -> Play<C> {
        let mut dice = Generator::new(seed);
        // Each game has its own rhythm, so that one of them may suit the game's.
        let stroke = 4 * seed as u32;
        let mut strokes = 0;
        play.press(Action);
        while play.time() < most && play.ending().is_none() {
            let (button, ticks) = match self {
                Self::StandingStill => (None, most),
                Self::Sweeping => (Some([Left, Right][strokes % 2]), 2 * stroke),
                Self::Spinning => (Some([Up, Right, Down, Left][strokes % 4]), stroke),
                Self::Mashing => (dice.pick([Up, Right, Down, Left, Alt, Aux]), 1 + dice.below(12)),
            };
            let ticks = ticks.min(most - play.time());
            match button {
                Some(button) => play.press(button).wait(ticks).release(button),
                None => play.wait(ticks),
            };
            strokes += 1;
        }
        play
    }
}
