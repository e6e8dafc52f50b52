//! The thread that feeds the audio device. It sleeps whenever nothing sounds.

use crate::platform::audio::{LATENCY_MS, Output};
use brick_core::sound::{Beeper, RATE, Tune};
use brick_sdk::host::notation::Note;
use std::sync::mpsc::{self, Receiver, Sender};

const CHUNK_MS: u32 = 10;

/// With no audio device it is silent, and otherwise the same.
pub struct Speaker(Sender<Cue>);

enum Cue {
    Tune(Tune),
    Music(Vec<Note>),
}

impl Cue {
    fn give_to(self, beeper: &mut Beeper) {
        match self {
            Self::Tune(tune) => beeper.play(tune),
            Self::Music(notes) => beeper.set_music(notes),
        }
    }
}

impl Speaker {
    /// The device is opened at the first tune, so a muted console never touches it.
    pub fn new(volume: u32) -> Self {
        let (sender, cues) = mpsc::channel();
        let feed = move || feed(&cues, Beeper::new(volume));
        let _ = std::thread::Builder::new().name("speaker".into()).spawn(feed);
        Self(sender)
    }

    pub fn play(&self, tune: Tune) {
        let _ = self.0.send(Cue::Tune(tune));
    }

    pub fn set_music(&self, notes: Vec<Note>) {
        let _ = self.0.send(Cue::Music(notes));
    }
}

fn feed(cues: &Receiver<Cue>, mut beeper: Beeper) -> Option<()> {
    cues.recv().ok()?.give_to(&mut beeper);
    let mut output = Output::open(RATE)?;
    loop {
        // Silence pushes the end of the tune through the device's buffer.
        let mut quiet_ms = 0;
        while quiet_ms <= 2 * LATENCY_MS {
            for cue in cues.try_iter() {
                cue.give_to(&mut beeper);
            }
            quiet_ms = if beeper.is_quiet() { quiet_ms + CHUNK_MS } else { 0 };
            let chunk = [(); (RATE * CHUNK_MS / 1000) as usize].map(|()| beeper.sample());
            output.write(&chunk)?;
        }
        output.rest();
        cues.recv().ok()?.give_to(&mut beeper);
    }
}
