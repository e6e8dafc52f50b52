//! Stones: answer the stone that you were given, or lose.
#![forbid(unsafe_code)]

mod boards;
mod position;
mod sounds;
mod stone;
mod story;
mod strategy;

use brick_sdk::prelude::*;
use position::{Player, Position};
use stone::{Colour, Stone};

states! {
    Start => [Opening],
    /// Both boards are full, and the first stone is about to be dealt.
    Opening => [Giving],
    /// A stone changes hands.
    Giving => [Thinking, Choosing, Won, GameOver, Drawn, WonBy1, WonBy2],
    /// The console is to answer.
    Thinking => [Giving],
    /// A person is to answer.
    Choosing => [Giving],
    /// Player 1 has won.
    Won => won,
    /// Player 2 has won.
    GameOver => lost,
    Drawn => drawn,
    /// With a controller each, the console names the winner.
    WonBy1 => won_by_1,
    WonBy2 => won_by_2,
}

const WATCH: u32 = 1;
const AGAINST_THE_CONSOLE: u32 = 2;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Stones {
    position: Position,
    /// The position before each move so far.
    history: Vec<Position>,
    /// The stone that is about to be given.
    choice: Stone,
}

/// The rules, after a variant's own first sentence.
macro_rules! help {
    ($summary:literal) => {
        concat!(
            $summary,
            " Answer stone n with 2n of its colour, or n-4 of the other. Who holds neither loses. \
             Player 1 is on the left, and blue is left of red. The arrows choose an answer, and \
             Action gives it. The same position three times is a draw."
        )
    };
}

impl Cartridge for Stones {
    type State = State;
    const LABEL: Label = Label::new("stones", "Stones")
        .help(help!("Outlast the console in a duel of numbered stones."))
        .variants(&[
            Variant::new("Watch").rank(Rank::Unranked).help(
                "The console plays both sides. The answer to stone n is 2n of its colour, or n-4 \
                 of the other. Who holds neither loses. Player 1 is on the left, and blue is \
                 left of red. Action plays the next move at once.",
            ),
            Variant::new("Against the console").rank(Rank::Unranked),
            Variant::new("Two players")
                .rank(Rank::Unranked)
                .help(help!("Take turns with a friend.")),
            Variant::new("A controller each")
                .rank(Rank::Unranked)
                .two_players()
                .help(help!("Play a friend, each with your own buttons.")),
        ])
        .featured(AGAINST_THE_CONSOLE)
        .keeps_picture()
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => Opening,
            (Opening | Thinking, Tick) if cx.after(ticks_a_move(cx)) => self.play_console(cx),
            (Opening | Thinking, Press(Action)) => self.play_console(cx),
            (Choosing, _) if self.is_out_of_turn(cx) => cx.idle(state),
            (Choosing, Press(Action)) => Giving,
            (Choosing, Press(button)) if button.direction().is_some() => {
                let other = self.position.answers().find(|&stone| stone != self.choice);
                cx.sound(if other.is_some() { Sound::Turn } else { Sound::Refuse });
                self.choice = other.unwrap_or(self.choice);
                Choosing
            }
            (Choosing, PointAt(at)) => {
                let pointed = self.position.answers().find(|stone| stone.row() == at.y);
                self.choice = pointed.unwrap_or(self.choice);
                Choosing
            }
            (Giving, Enter) => {
                let giver = if cx.players() == 2 { self.position.turn.number() } else { 1 };
                self.history.push(self.position);
                self.position = self.position.after(self.choice);
                cx.add_score_for(giver, 1);
                sounds::give(self.choice, cx);
                self.next_turn(cx)
            }
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        boards::draw(self.position, screen);
        boards::label(screen);
        if state == Choosing {
            boards::offer_answers(self.position, self.choice, screen);
        }
        let Some(&before) = self.history.last() else { return };
        let (now, moves) = (self.position, self.history.len());
        let sequel = match state {
            Choosing => story::offer(now, self.choice),
            Won | GameOver | WonBy1 | WonBy2 => story::win(now, moves),
            Drawn => story::draw(moves),
            _ => String::new(),
        };
        screen.set_caption(story::last_move(before, now) + &sequel);
    }
}

impl Stones {
    fn is_out_of_turn(&self, cx: &Context) -> bool {
        cx.players() == 2 && cx.player() != self.position.turn.number()
    }

    /// Deals the opening, or picks the console's answer.
    fn play_console(&mut self, cx: &mut Context) -> State {
        let watching = cx.variant() == WATCH;
        let choice = if self.history.is_empty() {
            self.position.turn = if cx.chance(1, 2) { Player::One } else { Player::Two };
            let colour = if cx.chance(1, 2) { Colour::Blue } else { Colour::Red };
            let number = if watching { cx.pick(1..=9) } else { cx.pick(strategy::EVEN_OPENINGS) };
            number.map(|number| Stone { colour, number })
        } else if !watching && cx.chance(cx.level().get(), 10) {
            cx.pick(strategy::best_answers(self.position))
        } else {
            cx.pick(self.position.answers())
        };
        self.choice = choice.expect("a player with no answer has already lost");
        Giving
    }

    fn next_turn(&mut self, cx: &Context) -> State {
        let turn = self.position.turn;
        let Some(answer) = self.position.answers().next() else {
            return match (cx.players(), turn) {
                (1, Player::Two) => Won,
                (1, Player::One) => GameOver,
                (_, Player::Two) => WonBy1,
                (_, Player::One) => WonBy2,
            };
        };
        self.choice = answer;
        let times_before = || self.history.iter().filter(|&&past| past == self.position).count();
        match (cx.variant(), turn) {
            (WATCH, _) => Thinking,
            _ if times_before() >= 2 => Drawn,
            (AGAINST_THE_CONSOLE, Player::Two) => Thinking,
            _ => Choosing,
        }
    }
}

fn ticks_a_move(cx: &Context) -> u32 {
    if cx.variant() == WATCH { cx.level().pace(90, 12) } else { SECOND }
}

export!(Stones);

#[cfg(test)]
mod tests;
