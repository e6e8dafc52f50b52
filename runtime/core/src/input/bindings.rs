//! Which key, or which part of a pad, works which control.

use super::control::Control;
use serde::{Deserialize, Serialize};

/// Each key does one thing. A control's first key is the one that prompts name.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bindings<T>(Vec<(T, Control)>);

impl<T> Default for Bindings<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// Only the order of each control's own keys matters.
impl<T: Copy + PartialEq> PartialEq for Bindings<T> {
    fn eq(&self, other: &Self) -> bool {
        Control::ALL.into_iter().all(|control| self.keys(control).eq(other.keys(control)))
    }
}

impl<T: Copy + Eq> Eq for Bindings<T> {}

impl<T> FromIterator<(T, Control)> for Bindings<T> {
    fn from_iter<I: IntoIterator<Item = (T, Control)>>(pairs: I) -> Self {
        Self(pairs.into_iter().collect())
    }
}

impl<T: Copy + PartialEq> Bindings<T> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn pairs(&self) -> impl Iterator<Item = (T, Control)> {
        self.0.iter().copied()
    }

    pub fn control(&self, key: T) -> Option<Control> {
        self.pairs().find(|&(bound, _)| bound == key).map(|(_, control)| control)
    }

    pub fn keys(&self, control: Control) -> impl Iterator<Item = T> {
        self.pairs().filter(move |&(_, bound)| bound == control).map(|(key, _)| key)
    }

    /// These keys, and no others, now work the control. They lose whatever they did before.
    pub fn bind(&mut self, control: Control, keys: &[T]) {
        self.0.retain(|(key, bound)| *bound != control && !keys.contains(key));
        self.0.extend(keys.iter().map(|&key| (key, control)));
    }

    /// These bindings, but for the controls that `changes` has keys for.
    pub fn with(&self, changes: &Self) -> Self {
        let is_kept = |&(key, control): &(T, Control)| {
            changes.control(key).is_none() && changes.keys(control).next().is_none()
        };
        self.pairs().filter(is_kept).chain(changes.pairs()).collect()
    }

    /// The fewest changes that make these bindings of `base`.
    pub fn changes_from(&self, base: &Self) -> Self {
        let has_changed = |control: Control| !self.keys(control).eq(base.keys(control));
        self.pairs().filter(|&(_, control)| has_changed(control)).collect()
    }

    /// The key takes the place of the control's first. Returns the control that had the key, which
    /// gets that first one in return if it is for play or has no other. Fails with that control if
    /// it would be left with no key.
    pub fn rebind(&mut self, control: Control, key: T) -> Result<Option<Control>, Control> {
        let first = self.0.iter().position(|&(_, bound)| bound == control);
        let Some(in_use) = self.0.iter().position(|&(bound, _)| bound == key) else {
            match first {
                Some(first) => self.0[first].0 = key,
                None => self.0.push((key, control)),
            }
            return Ok(None);
        };
        let owner = self.0[in_use].1;
        let is_only_key = self.keys(owner).count() == 1;
        match first {
            Some(first) if owner == control || owner.is_for_play() || is_only_key => {
                self.0[in_use].0 = self.0[first].0;
                self.0[first].0 = key;
            }
            // Or else an arrow could come to quit the console.
            Some(first) => {
                self.0[first].0 = key;
                self.0.remove(in_use);
            }
            None if is_only_key => return Err(owner),
            None => self.0[in_use].1 = control,
        }
        Ok((owner != control).then_some(owner))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bindings() -> Bindings<char> {
        [('a', Control::LEFT), ('b', Control::LEFT), ('c', Control::UP)].into_iter().collect()
    }

    fn keys(bindings: &Bindings<char>) -> [String; 3] {
        [Control::LEFT, Control::UP, Control::DOWN].map(|control| bindings.keys(control).collect())
    }

    #[test]
    fn rebinding_never_leaves_a_control_without_a_key() {
        let after = |control, key| {
            let mut bindings = bindings();
            bindings.rebind(control, key).map(|_| keys(&bindings).join(","))
        };
        assert_eq!(after(Control::LEFT, 'x'), Ok("xb,c,".into()));
        assert_eq!(after(Control::LEFT, 'b'), Ok("ba,c,".into()));
        assert_eq!(after(Control::LEFT, 'c'), Ok("cb,a,".into()));
        assert_eq!(after(Control::DOWN, 'a'), Ok("b,c,a".into()));
        assert_eq!(after(Control::DOWN, 'c'), Err(Control::UP));
    }

    #[test]
    fn the_changes_from_a_base_give_the_same_bindings_again() {
        for control in [Control::LEFT, Control::UP, Control::DOWN] {
            for key in "abcx".chars() {
                let mut changed = bindings();
                let _ = changed.rebind(control, key);
                let changes = changed.changes_from(&bindings());
                assert_eq!(keys(&bindings().with(&changes)), keys(&changed));
            }
        }
    }
}
