//! One game in progress: it turns presses and time into events, and holds the cartridge to its
//! declared transitions.
#![allow(unsafe_code)]

use super::buttons::Buttons;
use super::instance::Instance;
use super::{Fault, Info, Loaded, RepeatRate};
use crate::abi::RawContext;
use crate::{Button, Ending, Event, Generator, Level, Point, Random, Screen, Sound};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::ffi::c_void;
use std::sync::Arc;

const MAX_CHAIN: u32 = 1000;
const MAX_SOUNDS: usize = 16;
const TRAIL: usize = 8;
const NEVER: u32 = u32::MAX;
const CHECKPOINT_VERSION: u32 = 1;

/// With the inputs, this fixes every frame of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// From 1.
    pub variant: u32,
    pub level: Level,
    pub repeat: RepeatRate,
}

impl Default for Setup {
    fn default() -> Self {
        Self { seed: 1, variant: 1, level: Level::FIRST, repeat: RepeatRate::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Press(Button),
    Release(Button),
    Wait(u32),
    PointAt(Point),
}

/// The numbers of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub state: u32,
    pub time: u32,
    pub score: u32,
    pub level: Level,
    pub speed: u32,
}

/// All that the console holds of a game. Checkpoints store it by these field names.
#[derive(Clone, Serialize, Deserialize)]
struct Progress {
    setup: Setup,
    time: u32,
    entered: u32,
    /// When the cartridge next wants a tick.
    #[serde(skip)]
    wake: u32,
    score: u32,
    level: Level,
    speed: u32,
    generator: Generator,
    buttons: Buttons,
}

/// States and variants go by name, so that a newer cartridge may reorder them.
#[derive(Serialize, Deserialize)]
struct Checkpoint<'a> {
    version: u32,
    save_version: u32,
    state: String,
    variant: String,
    progress: Progress,
    #[serde(serialize_with = "as_bytes")]
    game: &'a [u8],
}

fn as_bytes<S: serde::Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

/// What every version of a checkpoint has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

pub struct Machine {
    instance: Instance,
    state: u32,
    progress: Progress,
    sounds: Vec<Sound>,
    trail: VecDeque<(u32, u32)>,
    visited: u64,
}

/// What a cartridge can reach through its context's functions.
struct Services<'a> {
    generator: &'a mut Generator,
    sounds: &'a mut Vec<Sound>,
    drew: bool,
}

unsafe extern "C" fn random(host: *mut c_void, bound: u32) -> u32 {
    // SAFETY: the pointer that `Machine::call` lent for this step.
    let services = unsafe { &mut *host.cast::<Services>() };
    services.drew = true;
    services.generator.below(bound)
}

unsafe extern "C" fn sound(host: *mut c_void, code: u32) {
    // SAFETY: as in `random`.
    let sounds = &mut unsafe { &mut *host.cast::<Services>() }.sounds;
    if sounds.len() < MAX_SOUNDS {
        sounds.extend(Sound::ALL.get(code as usize));
    }
}

impl Machine {
    /// A new game, in its first state and waiting for Start.
    pub fn new(cartridge: &Arc<Loaded>, setup: Setup) -> Result<Self, Fault> {
        let progress = Progress {
            setup,
            time: 0,
            entered: 0,
            wake: 1,
            score: 0,
            level: setup.level,
            speed: 0,
            generator: Generator::new(setup.seed),
            buttons: Buttons::default(),
        };
        if cartridge.info().variant(setup.variant).is_none() {
            return Err(format!("has no variant {}", setup.variant));
        }
        let mut machine = Self::assemble(Instance::create(cartridge)?, 0, progress);
        machine.send(Event::Enter).map(|()| machine)
    }

    fn assemble(instance: Instance, state: u32, progress: Progress) -> Self {
        let trail = VecDeque::from([(progress.entered, state)]);
        Self { instance, state, progress, sounds: Vec::new(), trail, visited: 1 << state }
    }

    pub fn info(&self) -> &Info {
        self.instance.cartridge.info()
    }

    pub fn setup(&self) -> Setup {
        self.progress.setup
    }

    pub fn status(&self) -> Status {
        let Progress { time, score, level, speed, .. } = self.progress;
        let speed = if speed == 0 { level.get() } else { speed.min(99) };
        Status { state: self.state, time, score, level, speed }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.info().states[self.state as usize].ending
    }

    pub fn draw(&self) -> Result<Screen, Fault> {
        self.instance.draw(self.state)
    }

    /// The ticks until something can happen with no input, at least 1; `None` if nothing can.
    pub fn due(&self) -> Option<u32> {
        let at = self.progress.wake.min(self.progress.buttons.next_repeat());
        let running = at != NEVER && self.ending().is_none();
        running.then(|| at.saturating_sub(self.progress.time).max(1))
    }

    /// The effects since the last call.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    /// The last few states entered, each after its time.
    pub fn trail(&self) -> impl Iterator<Item = (u32, u32)> {
        self.trail.iter().copied()
    }

    /// A bit for each state that has been entered.
    pub fn visited(&self) -> u64 {
        self.visited
    }

    /// Does nothing once the game has ended.
    pub fn input(&mut self, input: Input) -> Result<(), Fault> {
        let Progress { time, setup, buttons, .. } = &mut self.progress;
        let event = match input {
            Input::Wait(ticks) => return self.wait(ticks),
            Input::Press(Button::Pause | Button::Terminate) => None,
            Input::Press(b) => buttons.press(b, *time, setup.repeat).then_some(Event::Press(b)),
            Input::Release(b) => {
                buttons.release(b, *time, setup.repeat).then_some(Event::Release(b))
            }
            Input::PointAt(at) => at.on_field().then_some(Event::PointAt(at)),
        };
        event.map_or(Ok(()), |event| self.send(event))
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
            while let Some(button) = self.progress.buttons.take_repeat(now, repeat) {
                self.send(Event::Repeat(button))?;
                self.progress.wake = now;
            }
            if self.progress.wake <= now {
                self.send(Event::Tick)?;
            }
        }
        Ok(())
    }

    /// Sends an event, and then `Enter` to each state that it leads to.
    fn send(&mut self, mut event: Event) -> Result<(), Fault> {
        if self.ending().is_some() && event != Event::Enter {
            return Ok(());
        }
        for _ in 0..=MAX_CHAIN {
            let next = self.call(event)?;
            if next == self.state {
                return Ok(());
            }
            self.enter(next, event)?;
            event = Event::Enter;
        }
        let name = &self.info().states[self.state as usize].name;
        Err(format!("made {MAX_CHAIN} transitions in a row without resting, the last to {name}"))
    }

    fn enter(&mut self, next: u32, cause: Event) -> Result<(), Fault> {
        let states = &self.info().states;
        let from = &states[self.state as usize];
        let Some(to) = states.get(next as usize) else {
            return Err(format!("went from {} to state {next}, which it doesn't have", from.name));
        };
        if from.next >> next & 1 == 0 {
            let (from, to) = (&from.name, &to.name);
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

    fn call(&mut self, event: Event) -> Result<u32, Fault> {
        let progress = &mut self.progress;
        let mut services =
            Services { generator: &mut progress.generator, sounds: &mut self.sounds, drew: false };
        let mut cx = RawContext {
            size: size_of::<RawContext>() as u32,
            variant: progress.setup.variant,
            start_level: progress.setup.level.get(),
            player: 1,
            held: progress.buttons.mask(),
            time: progress.time,
            entered: progress.entered,
            score: progress.score,
            level: progress.level.get(),
            speed: progress.speed,
            wake: NEVER.into(),
            idle: 0,
            host: (&raw mut services).cast(),
            random,
            sound,
        };
        let next = self.instance.step(self.state, event, &mut cx)?;
        // A guard that throws dice must be asked on every tick.
        let sleeps = event == Event::Tick && cx.idle != 0 && !services.drew;
        progress.wake = if sleeps { cx.wake.get() } else { 0 }.max(progress.time + 1);
        (progress.score, progress.level, progress.speed) = (cx.score, cx.level.into(), cx.speed);
        Ok(next)
    }

    /// An independent game that goes on exactly as this one would.
    pub fn copy(&self) -> Result<Self, Fault> {
        Ok(Self::assemble(self.instance.copy()?, self.state, self.progress.clone()))
    }

    /// The whole game, as CBOR.
    pub fn save(&self) -> Result<Vec<u8>, Fault> {
        let info = self.info();
        let checkpoint = Checkpoint {
            version: CHECKPOINT_VERSION,
            save_version: info.save_version,
            state: info.states[self.state as usize].name.clone(),
            variant: info.variants[self.progress.setup.variant as usize - 1].name.clone(),
            progress: self.progress.clone(),
            game: &self.instance.save()?,
        };
        cbor4ii::serde::to_vec(Vec::new(), &checkpoint).map_err(|error| error.to_string())
    }

    /// The game that [`save`](Self::save) wrote, perhaps with an older build of the cartridge.
    pub fn restore(cartridge: &Arc<Loaded>, bytes: &[u8]) -> Result<Self, Fault> {
        const DAMAGED: &str = "was given a damaged saved game";
        let Versioned { version } = cbor4ii::serde::from_slice(bytes).map_err(|_| DAMAGED)?;
        if version > CHECKPOINT_VERSION {
            return Err("was given a game that a newer console saved".into());
        }
        let Checkpoint { save_version, state, variant, mut progress, game, .. } =
            cbor4ii::serde::from_slice(bytes).map_err(|_| DAMAGED)?;
        let info = cartridge.info();
        if save_version != info.save_version {
            let now = info.save_version;
            return Err(format!("now saves in version {now}, and that game is in {save_version}"));
        }
        let missing = |what: &str, name: &str| {
            format!("no longer has the {what} {}", super::text::quoted(name))
        };
        let place = info.states.iter().position(|known| known.name == state);
        let state = place.ok_or_else(|| missing("state", &state))?;
        let place = info.variants.iter().position(|known| known.name == variant);
        progress.setup.variant = place.ok_or_else(|| missing("variant", &variant))? as u32 + 1;
        if progress.time == NEVER || progress.buttons.len() > Button::ALL.len() {
            return Err(DAMAGED.into());
        }
        // A newer build may have timers that the one which fell asleep had not.
        progress.wake = progress.time + 1;
        let mut instance = Instance::create(cartridge)?;
        instance.load(game)?;
        Ok(Self::assemble(instance, state as u32, progress))
    }

    /// For the test kit: the game's data.
    pub(crate) fn data(&self) -> std::ptr::NonNull<c_void> {
        self.instance.data
    }

    /// Makes the next tick arrive, even if the game is idle.
    pub fn rouse(&mut self) {
        self.progress.wake = self.progress.time + 1;
    }

    /// For the test kit: sets the score.
    pub(crate) fn set_score(&mut self, score: u32) {
        self.progress.score = score;
    }
}
