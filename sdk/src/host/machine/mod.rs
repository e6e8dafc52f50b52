//! One game in progress: it turns presses and time into events, and holds the cartridge to its
//! declared transitions.

mod checkpoint;

use super::buttons::Buttons;
use super::instance::{Instance, Module, StepContext};
use super::notation::Note;
use super::services::{Extras, Output, Services};
use super::{Fault, HeldButtons, Info, Input, Loaded, RepeatRate, Setup, owner};
use crate::parts::PerPlayer;
use crate::{Button, Ending, Event, Generator, Screen, Sound};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::sync::Arc;

const MAX_CHAIN: u32 = 1000;
const TRAIL: usize = 8;
const NEVER: u32 = u32::MAX;

/// The numbers of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub state: u32,
    pub time: u32,
    pub score: u32,
    pub level: u32,
    pub speed: u32,
}

/// All that the console holds of a game. Checkpoints store it by these field names.
#[derive(Clone, Serialize, Deserialize)]
struct Progress {
    setup: Basics,
    time: u32,
    entered: u32,
    /// When the cartridge next wants a tick.
    #[serde(skip)]
    wake: u32,
    score: u32,
    level: u32,
    speed: u32,
    generator: Generator,
    buttons: Buttons,
    #[serde(default, skip_serializing_if = "is_unused")]
    extras: Extras,
    #[serde(default, skip_serializing_if = "is_unused")]
    second: Second,
}

/// What player 2 has.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Second {
    /// The inputs that come next are theirs.
    is_speaking: bool,
    score: u32,
    buttons: Buttons,
}

impl Progress {
    #[inline]
    fn buttons_of(&mut self, player: u32) -> &mut Buttons {
        if player == 2 { &mut self.second.buttons } else { &mut self.buttons }
    }
}

/// A setup without what is in [`Extras`].
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Basics {
    seed: u64,
    variant: u32,
    level: u32,
    repeat: RepeatRate,
}

fn is_unused<T: Default + PartialEq>(part: &T) -> bool {
    *part == T::default()
}

/// A game of a native cartridge, or of any other kind of [`Module`].
pub struct Machine<M: Module = Loaded> {
    instance: M::Instance,
    cartridge: Arc<M>,
    state: u32,
    progress: Progress,
    /// Of its variant, as is the next.
    level_count: u32,
    players: u32,
    output: Output,
    trail: VecDeque<(u32, u32)>,
    visited: u64,
}

impl<M: Module> Machine<M> {
    /// A new game, in its first state and waiting for Start.
    pub fn new(cartridge: &Arc<M>, setup: Setup) -> Result<Self, Fault> {
        let info = cartridge.info();
        if info.variant(setup.variant).is_none() {
            return Err(format!("has no variant {}", setup.variant));
        }
        for (name, choice) in &setup.options {
            info.check_choice(setup.variant, name, choice)?;
        }
        let Setup { seed, variant, level, repeat, options, memory, .. } = info.fit(setup);
        let progress = Progress {
            setup: Basics { seed, variant, level, repeat },
            time: 0,
            entered: 0,
            wake: 1,
            score: 0,
            level,
            speed: 0,
            generator: Generator::new(seed),
            buttons: Buttons::default(),
            extras: Extras { options, memory, music: String::new() },
            second: Second::default(),
        };
        let mut machine = Self::assemble(cartridge, cartridge.instantiate()?, 0, progress);
        machine.send(Event::Enter, 1)?;
        Ok(machine)
    }

    fn assemble(cartridge: &Arc<M>, instance: M::Instance, state: u32, progress: Progress) -> Self {
        let trail = VecDeque::from([(progress.entered, state)]);
        let variant = &cartridge.info().variants[progress.setup.variant as usize - 1];
        Self {
            instance,
            cartridge: cartridge.clone(),
            state,
            level_count: variant.levels,
            players: variant.players,
            progress,
            output: Output::default(),
            trail,
            visited: 1 << state,
        }
    }

    pub fn info(&self) -> &Info {
        self.cartridge.info()
    }

    pub fn variant(&self) -> u32 {
        self.progress.setup.variant
    }

    pub fn status(&self) -> Status {
        let Progress { time, score, level, speed, .. } = self.progress;
        let speed = if speed == 0 { level } else { speed.min(99) };
        Status { state: self.state, time, score, level, speed }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.info().states[self.state as usize].ending
    }

    pub fn draw(&self) -> Result<Screen, Fault> {
        self.instance.draw(self.state, 1)
    }

    /// Player 2's score, and their screen if they have one. `None` if the variant has no player 2.
    pub fn second(&self) -> Result<Option<(u32, Option<Screen>)>, Fault> {
        let score = self.progress.second.score;
        if self.info().variants[self.variant() as usize - 1].two_screens {
            return Ok(Some((score, Some(self.instance.draw(self.state, 2)?))));
        }
        Ok((self.players == 2).then_some((score, None)))
    }

    pub fn second_score(&self) -> u32 {
        self.progress.second.score
    }

    /// The player whose inputs come next.
    pub fn player(&self) -> u32 {
        1 + u32::from(self.progress.second.is_speaking)
    }

    /// The ticks until something can happen with no input, at least 1; `None` if nothing can.
    pub fn due(&self) -> Option<u32> {
        let Progress { wake, buttons, second, .. } = &self.progress;
        let at = buttons.next_repeat().min(second.buttons.next_repeat()).min(*wake);
        let running = at != NEVER && self.ending().is_none();
        running.then(|| at.saturating_sub(self.progress.time).max(1))
    }

    pub fn held(&self) -> HeldButtons {
        let mut held = HeldButtons::default();
        for (player, buttons) in [(1, &self.progress.buttons), (2, &self.progress.second.buttons)] {
            held.follow(Input::Player(player));
            for button in buttons.iter() {
                held.follow(Input::Press(button));
            }
        }
        held.follow(Input::Player(self.player()));
        held
    }

    /// The effects since the last call.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.output.sounds)
    }

    /// The tones and tunes since the last call.
    pub fn take_tunes(&mut self) -> Vec<Vec<Note>> {
        std::mem::take(&mut self.output.tunes)
    }

    /// The text of the tune that loops. It is empty if none does.
    pub fn music(&self) -> &str {
        &self.progress.extras.music
    }

    /// What the cartridge remembers.
    pub fn memory(&self) -> &[u8] {
        &self.progress.extras.memory
    }

    /// The [`memory`](Self::memory), if it has changed since the last call.
    pub fn take_memory(&mut self) -> Option<Vec<u8>> {
        std::mem::take(&mut self.output.memory_changed).then(|| self.memory().into())
    }

    /// Replaces the memory with what other games have made of it.
    pub fn recall(&mut self, memory: Vec<u8>) {
        if memory != self.memory() {
            self.progress.extras.memory = memory;
            self.output.memory_changed = true;
            self.force_tick();
        }
    }

    /// The last few states entered, each as the time and the state.
    pub fn trail(&self) -> impl Iterator<Item = (u32, u32)> {
        self.trail.iter().copied()
    }

    /// A bit for each state that has been entered.
    pub fn visited(&self) -> u64 {
        self.visited
    }

    /// Does nothing once the game has ended, or if it is from a player that the variant lacks.
    pub fn input(&mut self, input: Input) -> Result<(), Fault> {
        let player = match input {
            Input::Press(button) | Input::Release(button) => owner(self.player(), button),
            _ => self.player(),
        };
        let Progress { time, setup: Basics { repeat, .. }, .. } = self.progress;
        let buttons = self.progress.buttons_of(player);
        let event = match input {
            Input::Wait(ticks) => return self.wait(ticks),
            Input::Player(player) => {
                self.progress.second.is_speaking = player == 2;
                None
            }
            _ if player > self.players => None,
            Input::Press(Button::Pause | Button::Terminate) => None,
            // An older C game may use a button as an index into a table that ends before this one.
            Input::Press(Button::Extra) if !self.cartridge.info().takes_extra => None,
            Input::Press(b) => buttons.press(b, time, repeat).then_some(Event::Press(b)),
            Input::Release(b) => buttons.release(b, time, repeat).then_some(Event::Release(b)),
            Input::PointAt(at) => at.on_field().then_some(Event::PointAt(at)),
        };
        event.map_or(Ok(()), |event| self.send(event, player))
    }

    fn wait(&mut self, mut ticks: u32) -> Result<(), Fault> {
        while ticks > 0 && self.ending().is_none() {
            let leap = self.due().map_or(ticks, |due| due.min(ticks));
            ticks -= leap;
            let now = self.progress.time.saturating_add(leap);
            if now == NEVER {
                return Err("has run out of time: a game can last two years".into());
            }
            self.progress.time = now;
            let repeat = self.progress.setup.repeat;
            for player in 1..self.players + 1 {
                while let Some(button) = self.progress.buttons_of(player).take_repeat(now, repeat) {
                    self.send(Event::Repeat(button), player)?;
                    // The repeat may have changed what the game waits for, so it gets this tick.
                    self.progress.wake = now;
                }
            }
            if self.progress.wake <= now {
                self.send(Event::Tick, 1)?;
            }
        }
        Ok(())
    }

    /// Sends an event, and then `Enter` to each state that it leads to.
    fn send(&mut self, mut event: Event, player: u32) -> Result<(), Fault> {
        if self.ending().is_some() && event != Event::Enter {
            return Ok(());
        }
        for _ in 0..=MAX_CHAIN {
            let next = self.call(event, player)?;
            if next == self.state {
                return Ok(());
            }
            self.enter(next, event)?;
            event = Event::Enter;
        }
        let name = &self.info().states[self.state as usize].name;
        Err(format!("made {MAX_CHAIN} transitions in a row without resting, the last to {name}"))
    }

    /// Has the cartridge take one step, and returns the state that it asks for.
    fn call(&mut self, event: Event, player: u32) -> Result<u32, Fault> {
        let progress = &mut self.progress;
        let mut cx = StepContext {
            variant: progress.setup.variant,
            start_level: progress.setup.level,
            level_count: self.level_count,
            players: self.players,
            player,
            held: PerPlayer::new(progress.buttons.mask(), progress.second.buttons.mask()),
            time: progress.time,
            entered: progress.entered,
            score: progress.score,
            score_2: progress.second.score,
            level: progress.level,
            speed: progress.speed,
            wake: NEVER,
            idle: false,
            services: Services {
                info: self.cartridge.info(),
                generator: &mut progress.generator,
                extras: &mut progress.extras,
                output: &mut self.output,
                used_random: false,
            },
        };
        let next = self.instance.step(self.state, event, &mut cx)?;
        if let Some(fault) = &cx.services.output.fault {
            return Err(fault.clone());
        }
        // A tick that drew a random number can't be skipped, as that would shift the generator.
        let sleeps = event == Event::Tick && cx.idle && !cx.services.used_random;
        let next_tick = progress.time + 1;
        progress.wake = if sleeps { cx.wake.max(next_tick) } else { next_tick };
        progress.score = cx.score;
        progress.second.score = cx.score_2;
        progress.level = cx.level.clamp(1, self.level_count);
        progress.speed = cx.speed;
        Ok(next)
    }

    fn enter(&mut self, next: u32, cause: Event) -> Result<(), Fault> {
        let states = &self.info().states;
        let from = &states[self.state as usize];
        let Some(to) = states.get(next as usize) else {
            return Err(format!("went from {} to state {next}, which it doesn't have", from.name));
        };
        if from.next >> next & 1 == 0 {
            let from = &from.name;
            let to = &to.name;
            return Err(format!(
                "made the undeclared transition {from} -> {to} on {cause:?}; \
                 if it is meant, add {to} to the list after {from}"
            ));
        }
        self.state = next;
        self.progress.entered = self.progress.time;
        self.visited |= 1 << next;
        if self.trail.len() == TRAIL {
            self.trail.pop_front();
        }
        self.trail.push_back((self.progress.time, next));
        Ok(())
    }

    /// An independent game that goes on exactly as this one would.
    pub fn copy(&self) -> Result<Self, Fault> {
        Ok(Self::assemble(
            &self.cartridge,
            self.instance.copy()?,
            self.state,
            self.progress.clone(),
        ))
    }

    /// Makes the next tick arrive, even if the game is idle.
    pub fn force_tick(&mut self) {
        self.progress.wake = self.progress.time + 1;
    }

    /// For the test kit: sets the score.
    pub(crate) fn set_score(&mut self, score: u32) {
        self.progress.score = score;
    }
}

impl Machine {
    /// For the test kit: the game's data.
    pub(crate) fn data(&self) -> std::ptr::NonNull<std::ffi::c_void> {
        self.instance.data
    }
}
