//! The deck's gamepads: plugging them in and out, setting them up, and what Select does.

use super::Deck;
use crate::frame::Mode;
use crate::gamepads::Gamepads;
use crate::input::pad::{CHORDS, Change, Id, Model, Pad, PadLayout, PadSetup, Reading};
use crate::input::{Control, Event, Source};
use crate::store;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::mpsc::Sender;

const SELECT: Control = Control::TERMINATE;

#[derive(Default)]
pub(super) struct Pads {
    connected: BTreeMap<Id, Connected>,
    in_use: Option<Id>,
    pub(super) setup: Option<PadSetup>,
}

struct Connected {
    pad: Pad,
    down: BTreeSet<Control>,
    /// Select was part of a chord, and so does nothing itself.
    chorded: bool,
}

impl Pads {
    pub(super) fn any(&self) -> bool {
        !self.connected.is_empty()
    }

    pub(super) fn due(&self) -> Option<u64> {
        self.connected.values().filter_map(|one| one.pad.due()).min()
    }
}

/// Has all that pads do sent as events. Where there can be no pads, nothing ever comes.
pub(super) fn listen(events: Sender<Event>) {
    let listen = move || {
        let Ok(mut watcher) = Gamepads::new() else { return };
        let mut changes = watcher.connected();
        while changes.into_iter().all(|(id, change)| events.send(Event::Pad(id, change)).is_ok()) {
            changes = watcher.next();
        }
    };
    let _ = std::thread::Builder::new().name("pads".into()).spawn(listen);
}

impl Deck {
    pub(super) fn pad_changed(&mut self, id: Id, change: Change) {
        match change {
            Change::Connected(model) => self.connect(id, model),
            Change::Moved(readings) => self.pad_moved(id, &readings),
            Change::Disconnected => self.disconnect(id),
        }
    }

    fn connect(&mut self, id: Id, mut model: Model) {
        if self.pads.connected.contains_key(&id) {
            return;
        }
        model.layout = self.settings.pads.get(&model.id).cloned().or(model.layout);
        let advice =
            if model.layout.is_some() { "." } else { ": press a button on it to set it up." };
        self.notify(format!("{} is connected{advice}", model.name));
        let connected = Connected { pad: Pad::new(model), down: BTreeSet::new(), chorded: false };
        self.pads.connected.insert(id, connected);
    }

    fn disconnect(&mut self, id: Id) {
        let Some(gone) = self.pads.connected.remove(&id) else { return };
        self.notify(format!("{} is unplugged.", gone.pad.model.name));
        self.pads.setup.take_if(|setup| setup.pad == Some(id));
        self.release(|source| matches!(source, Source::Pad(pad, _) if pad == id));
        if self.pads.in_use.take_if(|pad| *pad == id).is_some() {
            self.program.pause();
        }
    }

    pub(super) fn set_up_pad(&mut self) {
        if self.pads.any() {
            self.let_go();
            self.pads.setup = Some(PadSetup::default());
        } else {
            self.notify("There is no pad to set up: plug one in.".into());
        }
    }

    fn pad_moved(&mut self, id: Id, readings: &[Reading]) {
        let Some(Connected { pad, .. }) = self.pads.connected.get_mut(&id) else { return };
        let (pushed, is_unknown) = (pad.read(readings), pad.model.layout.is_none());
        // Not an axis: that of a wheel or a throttle may rest anywhere.
        let pressed = readings.iter().any(|reading| !reading.slants && reading.value >= 1.0);
        match &mut self.pads.setup {
            Some(setup) => {
                if let Some(layout) = pushed.into_iter().find_map(|signal| setup.answer(id, signal))
                {
                    self.lay_out(id, layout);
                }
            }
            None if is_unknown && pressed => self.set_up_pad(),
            None => self.follow_pads(),
        }
    }

    fn lay_out(&mut self, id: Id, layout: PadLayout) {
        self.pads.setup = None;
        let Some(Connected { pad, .. }) = self.pads.connected.get(&id) else { return };
        let (model, home) =
            (Model { layout: Some(layout.clone()), ..pad.model.clone() }, self.home.clone());
        let twins = self.pads.connected.values_mut().filter(|one| one.pad.model.id == model.id);
        twins.for_each(|twin| twin.pad.lay_out(layout.clone()));
        self.settings.pads.insert(model.id.clone(), layout);
        self.notify(format!("{} is ready.", model.name));
        self.writer.then(move || store::settings::set_pad(&home, &model));
    }

    /// Presses and releases what the pads' readings have changed.
    pub(super) fn follow_pads(&mut self) {
        let listening = self.pads.setup.is_none();
        let mut edges = Vec::new();
        for (&id, one) in self.pads.connected.iter_mut().filter(|_| listening) {
            let before = std::mem::replace(&mut one.down, one.pad.controls(self.tick));
            edges.extend(before.difference(&one.down).map(|&part| (id, part, false)));
            edges.extend(one.down.difference(&before).map(|&part| (id, part, true)));
        }
        edges.into_iter().for_each(|(id, part, down)| self.pad_edge(id, part, down));
    }

    fn pad_edge(&mut self, id: Id, part: Control, down: bool) {
        let Some(one) = self.pads.connected.get_mut(&id) else { return };
        let source = Source::Pad(id, part);
        let chord = CHORDS.iter().find(|chord| chord.0 == part && one.down.contains(&SELECT));
        let control = match (part, down, chord) {
            (SELECT, true, _) => None,
            (SELECT, false, _) if std::mem::take(&mut one.chorded) => None,
            // Select leaves a game, and takes it up again.
            (SELECT, false, _) if self.program.mode() == Mode::Menu => Some(Control::PAUSE),
            (SELECT, false, _) => Some(SELECT),
            (_, false, _) => None,
            (_, true, Some(chord)) => {
                one.chorded = true;
                Some(chord.1)
            }
            (Control::START, ..) if self.program.mode() == Mode::Playing => Some(Control::PAUSE),
            _ => Some(part),
        };
        if let Some(control) = control {
            self.pads.in_use = Some(id);
            self.press(source, control);
        }
        if !down {
            self.release(|held| held == source);
        }
    }
}
