//! The pads that are plugged in: setting them up, and what Select and Start do.

use super::layout::{PadLayout, Signal};
use super::report::{Change, Id, Model, Reading};
use super::setup::PadSetup;
use super::state::Pad;
use crate::Map;
use crate::input::control::Control;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const SELECT: Control = Control::TERMINATE;

/// What these do while Select is held, so that the smallest pad can do everything.
pub const CHORDS: [(Control, Control); 4] = [
    (Control::ACTION, Control::Restart),
    (Control::ALT, Control::Help),
    (Control::AUX, Control::Mute),
    (Control::START, Control::Quit),
];

/// What a change in the pads means to the rest of the console. A `part` is a button or a way of a
/// stick, by the control that it is bound to.
pub enum PadAction {
    Press {
        pad: Id,
        part: Control,
        control: Control,
    },
    Release {
        pad: Id,
        part: Control,
    },
    Unplugged {
        pad: Id,
        was_in_use: bool,
    },
    /// A button was pressed on a pad that has no layout.
    WantsSetup,
    /// A pad of this model has been set up.
    NewLayout {
        model: String,
        layout: PadLayout,
    },
    /// A part of a pad of this model went down while [`Pads::is_capturing`].
    Captured {
        model: Model,
        signal: Signal,
    },
    Notice(String),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Pads {
    #[serde(with = "crate::map::as_pairs")]
    connected: Map<Id, Connected>,
    /// The one that last pressed something.
    in_use: Option<Id>,
    pub setup: Option<PadSetup>,
    /// A button is being rebound, so a press does nothing but say which part it is.
    pub is_capturing: bool,
    /// Whatever goes down now is meant for another program.
    pub is_ignored: bool,
}

#[derive(Clone, Serialize, Deserialize)]
struct Connected {
    pad: Pad,
    /// The controls that the console has been told are down.
    down: BTreeSet<Control>,
    /// Select was part of a chord, and so does nothing itself.
    chorded: bool,
}

impl Connected {
    fn lay_out(&mut self, id: Id, layout: PadLayout) -> Vec<PadAction> {
        let release = |part: Control| PadAction::Release { pad: id, part };
        let releases = std::mem::take(&mut self.down).into_iter().map(release).collect();
        self.pad.lay_out(layout);
        self.chorded = false;
        releases
    }

    /// What is down now has been an answer, and must not work its control too.
    fn forget_presses(&mut self, id: Id) -> Vec<PadAction> {
        self.lay_out(id, self.pad.layout().clone())
    }
}

impl Pads {
    /// Gives each pad its layout. What a changed pad holds is let go.
    pub fn lay_out(&mut self, layout_of: &dyn Fn(&Model) -> PadLayout) -> Vec<PadAction> {
        let mut actions = Vec::new();
        for (&id, one) in &mut self.connected {
            let layout = layout_of(&one.pad.model);
            if *one.pad.layout() != layout {
                actions.extend(one.lay_out(id, layout));
            }
        }
        actions
    }

    /// The one that last pressed something, or else any.
    pub fn current(&self) -> Option<&Model> {
        let in_use = self.in_use.and_then(|id| self.connected.get(&id));
        in_use.or_else(|| self.connected.values().next()).map(|one| &one.pad.model)
    }

    /// The id of the one that last pressed something.
    pub fn in_use(&self) -> Option<Id> {
        self.in_use
    }

    pub fn model(&self, id: Id) -> Option<&Model> {
        self.connected.get(&id).map(|one| &one.pad.model)
    }

    pub fn any(&self) -> bool {
        !self.connected.is_empty()
    }

    /// The tick at which to [`update`](Self::update), if no change comes first.
    pub fn due(&self) -> Option<u64> {
        match &self.setup {
            Some(setup) => Some(setup.cancelled_at),
            None => self.connected.values().filter_map(|one| one.pad.due()).min(),
        }
    }

    pub fn change(
        &mut self,
        id: Id,
        change: Change,
        layout_of: &dyn Fn(&Model) -> PadLayout,
        now: u64,
    ) -> Vec<PadAction> {
        match change {
            Change::Connected(model) => {
                self.connect(id, layout_of(&model), model).into_iter().collect()
            }
            Change::Moved(readings) => self.read(id, &readings, now),
            Change::Disconnected => self.disconnect(id),
        }
    }

    fn connect(&mut self, id: Id, layout: PadLayout, model: Model) -> Option<PadAction> {
        if self.connected.contains_key(&id) {
            return None;
        }
        let advice = if layout.is_empty() { ": press a button on it to set it up." } else { "." };
        let notice = format!("{} is connected{advice}", model.name);
        self.connected.insert(
            id,
            Connected { pad: Pad::new(model, layout), down: BTreeSet::new(), chorded: false },
        );
        Some(PadAction::Notice(notice))
    }

    fn disconnect(&mut self, id: Id) -> Vec<PadAction> {
        let Some(gone) = self.connected.remove(&id) else { return Vec::new() };
        self.setup.take_if(|setup| setup.pad == Some(id));
        let was_in_use = self.in_use.take_if(|pad| *pad == id).is_some();
        let notice = format!("{} is unplugged.", gone.pad.model.name);
        vec![PadAction::Notice(notice), PadAction::Unplugged { pad: id, was_in_use }]
    }

    fn read(&mut self, id: Id, readings: &[Reading], now: u64) -> Vec<PadAction> {
        let Some(one) = self.connected.get_mut(&id) else { return Vec::new() };
        let pushed = one.pad.read(readings, now);
        if self.is_ignored {
            return one.forget_presses(id);
        }
        let model = &one.pad.model;
        if let Some(setup) = &mut self.setup {
            let Some(layout) = pushed.into_iter().find_map(|signal| setup.answer(id, signal, now))
            else {
                return Vec::new();
            };
            self.setup = None;
            let ready = PadAction::Notice(format!("{} is ready.", model.name));
            let mut actions = vec![ready, PadAction::NewLayout { model: model.id.clone(), layout }];
            actions.extend(one.forget_presses(id));
            return actions;
        }
        // An analogue trigger rests at the low end of its axis, which is no press.
        let is_press = |signal: &Signal| {
            !signal.low
                || model.label(*signal).is_some()
                || one.pad.layout().control(*signal).is_some()
        };
        if let Some(signal) = pushed.into_iter().find(is_press).filter(|_| self.is_capturing) {
            let mut actions = vec![PadAction::Captured { model: model.clone(), signal }];
            actions.extend(one.forget_presses(id));
            return actions;
        }
        // An axis doesn't count: that of a wheel or a throttle may rest anywhere.
        let pressed = readings.iter().any(|reading| !reading.slants && reading.value >= 1.0);
        if pressed && one.pad.layout().is_empty() {
            return vec![PadAction::WantsSetup];
        }
        self.update(now)
    }

    pub fn cancel_setup(&mut self) -> Vec<PadAction> {
        self.setup = None;
        let mut actions = vec![PadAction::Notice("Gamepad setup was cancelled.".into())];
        for (&id, one) in &mut self.connected {
            actions.extend(one.forget_presses(id));
        }
        actions
    }

    /// The presses and releases that the readings have brought about by the tick `now`.
    pub fn update(&mut self, now: u64) -> Vec<PadAction> {
        if let Some(setup) = &self.setup {
            return if setup.cancelled_at <= now { self.cancel_setup() } else { Vec::new() };
        }
        let mut actions = Vec::new();
        for (&pad, one) in &mut self.connected {
            one.pad.update(now);
            let after = one.pad.controls();
            let before = std::mem::replace(&mut one.down, after.clone());
            let mut press = |actions: &mut Vec<PadAction>, part: Control, control: Control| {
                self.in_use = Some(pad);
                actions.push(PadAction::Press { pad, part, control });
            };
            for &part in before.difference(&after) {
                // Select acts as it comes up, as until then it may become part of a chord.
                if part == SELECT {
                    if !one.chorded {
                        press(&mut actions, SELECT, SELECT);
                    }
                    one.chorded = false;
                }
                actions.push(PadAction::Release { pad, part });
            }
            for &part in after.difference(&before).filter(|&&part| part != SELECT) {
                let chord = CHORDS.iter().find(|chord| chord.0 == part && after.contains(&SELECT));
                one.chorded |= chord.is_some();
                press(&mut actions, part, chord.map_or(part, |&(_, control)| control));
            }
        }
        actions
    }
}
