//! The pads that are plugged in: setting them up, and what Select and Start do.

use super::layout::PadLayout;
use super::report::{Change, Id, Model, Reading};
use super::setup::PadSetup;
use super::state::Pad;
use crate::input::control::Control;
use std::collections::BTreeMap;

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
    /// A pad has been set up.
    NewLayout(Model),
    Notice(String),
}

pub struct Pads {
    connected: BTreeMap<Id, Connected>,
    /// The player's own layouts, by the id of the model.
    layouts: BTreeMap<String, PadLayout>,
    /// The one that last pressed something.
    in_use: Option<Id>,
    pub setup: Option<PadSetup>,
}

struct Connected {
    pad: Pad,
    /// Select was part of a chord, and so does nothing itself.
    chorded: bool,
}

impl Pads {
    pub fn new(layouts: BTreeMap<String, PadLayout>) -> Self {
        Self { connected: BTreeMap::new(), layouts, in_use: None, setup: None }
    }

    pub fn any(&self) -> bool {
        !self.connected.is_empty()
    }

    /// The tick at which to [`update`](Self::update), if no change comes first.
    pub fn due(&self) -> Option<u64> {
        self.connected.values().filter_map(|one| one.pad.due()).min()
    }

    pub fn change(&mut self, id: Id, change: Change, now: u64) -> Vec<PadAction> {
        match change {
            Change::Connected(model) => self.connect(id, model).into_iter().collect(),
            Change::Moved(readings) => self.read(id, &readings, now),
            Change::Disconnected => self.disconnect(id),
        }
    }

    fn connect(&mut self, id: Id, mut model: Model) -> Option<PadAction> {
        if self.connected.contains_key(&id) {
            return None;
        }
        model.layout = self.layouts.get(&model.id).cloned().or(model.layout);
        let advice =
            if model.layout.is_some() { "." } else { ": press a button on it to set it up." };
        let notice = format!("{} is connected{advice}", model.name);
        self.connected.insert(id, Connected { pad: Pad::new(model), chorded: false });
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
        let Some(Connected { pad, .. }) = self.connected.get_mut(&id) else { return Vec::new() };
        let pushed = pad.read(readings);
        if let Some(setup) = &mut self.setup {
            let Some(layout) = pushed.into_iter().find_map(|signal| setup.answer(id, signal))
            else {
                return Vec::new();
            };
            let model = pad.model.clone();
            return self.finish_setup(model, layout);
        }
        // An axis doesn't count: that of a wheel or a throttle may rest anywhere.
        let pressed = readings.iter().any(|reading| !reading.slants && reading.value >= 1.0);
        if pressed && pad.model.layout.is_none() {
            return vec![PadAction::WantsSetup];
        }
        self.update(now)
    }

    fn finish_setup(&mut self, model: Model, layout: PadLayout) -> Vec<PadAction> {
        self.setup = None;
        for twin in self.connected.values_mut().filter(|one| one.pad.model.id == model.id) {
            twin.pad.lay_out(layout.clone());
        }
        self.layouts.insert(model.id.clone(), layout.clone());
        let notice = format!("{} is ready.", model.name);
        vec![
            PadAction::Notice(notice),
            PadAction::NewLayout(Model { layout: Some(layout), ..model }),
        ]
    }

    /// The presses and releases that the readings have brought about by the tick `now`.
    pub fn update(&mut self, now: u64) -> Vec<PadAction> {
        let mut actions = Vec::new();
        if self.setup.is_some() {
            return actions;
        }
        for (&pad, one) in &mut self.connected {
            let before = one.pad.controls();
            one.pad.update(now);
            let after = one.pad.controls();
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
