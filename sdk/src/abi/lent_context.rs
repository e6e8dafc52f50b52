//! Safe access to the context that the console lends for one step.

use super::RawContext;
use std::ops::{Deref, DerefMut};

#[derive(Debug)]
pub(crate) struct LentContext<'a>(&'a mut RawContext);

impl<'a> LentContext<'a> {
    /// # Safety
    /// `raw` is the context that the console passed to the `step` call that is under way.
    pub(crate) unsafe fn new(raw: &'a mut RawContext) -> Self {
        Self(raw)
    }

    pub(crate) fn random(&mut self, bound: u32) -> u32 {
        // SAFETY: the console's function with the console's pointer, during the step.
        unsafe { (self.0.random)(self.0.host, bound) }
    }

    pub(crate) fn sound(&mut self, sound: u32) {
        // SAFETY: as in `random`.
        unsafe { (self.0.sound)(self.0.host, sound) }
    }

    pub(crate) fn tone(&mut self, hertz: u32, ticks: u32) {
        // SAFETY: as in `random`.
        unsafe { (self.0.tone)(self.0.host, hertz, ticks) }
    }

    pub(crate) fn play(&mut self, tune: &str) {
        // SAFETY: as in `random`, with bytes that outlive the call.
        unsafe { (self.0.play)(self.0.host, tune.as_ptr().cast(), tune.len()) }
    }

    pub(crate) fn music(&mut self, tune: &str) {
        // SAFETY: as in `play`.
        unsafe { (self.0.music)(self.0.host, tune.as_ptr().cast(), tune.len()) }
    }

    pub(crate) fn option(&self, place: u32) -> u32 {
        // SAFETY: as in `random`.
        unsafe { (self.0.option)(self.0.host, place) }
    }

    pub(crate) fn memory(&self) -> Vec<u8> {
        // SAFETY: as in `random`. With no room, it only gives the length.
        let length = unsafe { (self.0.memory)(self.0.host, std::ptr::null_mut(), 0) };
        let mut bytes = vec![0; length];
        // SAFETY: as in `random`, with room for `length` bytes.
        unsafe { (self.0.memory)(self.0.host, bytes.as_mut_ptr().cast(), length) };
        bytes
    }

    pub(crate) fn remember(&mut self, bytes: &[u8]) {
        // SAFETY: as in `play`.
        unsafe { (self.0.remember)(self.0.host, bytes.as_ptr().cast(), bytes.len()) }
    }
}

impl Deref for LentContext<'_> {
    type Target = RawContext;

    fn deref(&self) -> &RawContext {
        self.0
    }
}

impl DerefMut for LentContext<'_> {
    fn deref_mut(&mut self) -> &mut RawContext {
        self.0
    }
}
