//! What is held down, and by which device. A control is down while anything holds it.

use super::{Control, Key, Side, pad};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(Key),
    Mouse(Side),
    /// A pad, and the part of it by what it is bound to.
    Pad(pad::Id, Control),
}

#[derive(Default)]
pub struct HeldControls(Vec<(Source, Control)>);

impl HeldControls {
    /// Whether the control goes down with this. A desktop's auto-repeat changes nothing.
    pub fn press(&mut self, source: Source, control: Control) -> bool {
        if self.0.iter().any(|held| held.0 == source) {
            return false;
        }
        let fresh = !self.holds(control);
        self.0.push((source, control));
        fresh
    }

    /// The controls that go up when these sources let go.
    pub fn release(&mut self, which: impl Fn(Source) -> bool) -> BTreeSet<Control> {
        let before = self.down();
        self.0.retain(|held| !which(held.0));
        &before - &self.down()
    }

    pub fn down(&self) -> BTreeSet<Control> {
        self.0.iter().map(|held| held.1).collect()
    }

    fn holds(&self, control: Control) -> bool {
        self.0.iter().any(|held| held.1 == control)
    }
}
