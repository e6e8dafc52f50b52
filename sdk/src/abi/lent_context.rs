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
