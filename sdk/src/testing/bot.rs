//! Bots that play as a person does: by eye, and late.

use super::Play;
use crate::host::Input;
use crate::{Button, Cartridge, SECOND, Screen};
use std::collections::VecDeque;

/// A bot's hands. What they do reaches the game [`DELAY`](Self::DELAY) ticks later.
#[derive(Debug)]
pub struct Hands {
    now: u32,
    under_way: VecDeque<(u32, Input)>,
}

impl Hands {
    /// A person's reaction time: 200 ms.
    pub const DELAY: u32 = 12;

    /// The ticks since the bot began.
    pub fn now(&self) -> u32 {
        self.now
    }

    /// Whether something that the bot did has yet to reach the game.
    pub fn are_busy(&self) -> bool {
        !self.under_way.is_empty()
    }

    /// Presses a button and keeps it down.
    pub fn press(&mut self, button: Button) {
        self.under_way.push_back((self.now + Self::DELAY, Input::Press(button)));
    }

    /// Lets a button go.
    pub fn release(&mut self, button: Button) {
        self.under_way.push_back((self.now + Self::DELAY, Input::Release(button)));
    }

    /// Presses and releases a button. One that is down is let go first.
    pub fn tap(&mut self, button: Button) {
        self.release(button);
        self.press(button);
        self.release(button);
    }
}

impl<C: Cartridge> Play<C> {
    /// Lets a bot play until the game ends, for `most` ticks at most. On each tick it sees the
    /// screen and nothing else, and what it does takes effect 200 ms later. A game that such a bot
    /// plays well is fair to people.
    #[track_caller]
    pub fn bot(&mut self, most: u32, mut think: impl FnMut(&Screen, &mut Hands)) -> &mut Self {
        let mut hands = Hands { now: 0, under_way: VecDeque::new() };
        while hands.now < most && self.ending().is_none() {
            while let Some(&(_, input)) = hands.under_way.front().filter(|(at, _)| *at <= hands.now)
            {
                hands.under_way.pop_front();
                self.input(input);
            }
            think(&self.screen(), &mut hands);
            self.wait(1);
            hands.now += 1;
        }
        self
    }

    /// This game, after a [`bot`](Self::bot) has played it for up to `seconds`.
    #[doc(hidden)]
    #[track_caller]
    pub fn played_by(mut self, think: impl FnMut(&Screen, &mut Hands), seconds: u32) -> Self {
        self.bot(seconds * SECOND, think);
        self
    }
}

/// A bot that holds Action down. Whenever its last tap has landed, it taps what `steer` chooses.
#[doc(hidden)]
pub fn gunner(steer: fn(&Screen) -> Option<Button>) -> impl FnMut(&Screen, &mut Hands) {
    move |screen, hands| {
        if hands.now() == 0 {
            hands.press(Button::Action);
        } else if hands.now().is_multiple_of(Hands::DELAY)
            && let Some(button) = steer(screen)
        {
            hands.tap(button);
        }
    }
}
