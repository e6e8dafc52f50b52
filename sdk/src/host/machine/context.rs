//! The context that a cartridge is lent for one step, and what the console takes back from it.
#![allow(unsafe_code)]

use super::{Machine, NEVER};
use crate::abi::RawContext;
use crate::host::Fault;
use crate::{Event, Generator, Random, Sound};
use std::ffi::c_void;

const MAX_SOUNDS: usize = 16;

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
    /// Has the cartridge take one step, and returns the state that it asks for.
    pub(super) fn call(&mut self, event: Event) -> Result<u32, Fault> {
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
}
