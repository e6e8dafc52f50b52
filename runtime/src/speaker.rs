//! The thread that feeds the audio device. It sleeps whenever nothing sounds.

use crate::platform::audio::{LATENCY_MS, Output};
use brick_core::sound::{Beeper, RATE, Tune};
use std::sync::mpsc::{self, Receiver, Sender};

const CHUNK_MS: u32 = 10;

/// With no audio device it is silent, and otherwise the same.
pub struct Speaker(Sender<Tune>);

impl Speaker {
    /// The device is opened at the first tune, so a muted console never touches it.
    pub fn new(volume: u32) -> Self {
        let (sender, tunes) = mpsc::channel();
        let feed = move || feed(&tunes, Beeper::new(volume));
        let _ = std::thread::Builder::new().name("speaker".into()).spawn(feed);
        Self(sender)
    }

    pub fn play(&self, tune: Tune) {
        let _ = self.0.send(tune);
    }
}

fn feed(tunes: &Receiver<Tune>, mut beeper: Beeper) -> Option<()> {
    beeper.play(tunes.recv().ok()?);
    let mut output = Output::open(RATE)?;
    loop {
        // Silence pushes the end of the tune through the device's buffer.
        let mut quiet_ms = 0;
        while quiet_ms <= 2 * LATENCY_MS {
            tunes.try_iter().for_each(|tune| beeper.play(tune));
            quiet_ms = if beeper.is_quiet() { quiet_ms + CHUNK_MS } else { 0 };
            let chunk = [(); (RATE * CHUNK_MS / 1000) as usize].map(|()| beeper.sample());
            output.write(&chunk)?;
        }
        output.rest();
        beeper.play(tunes.recv().ok()?);
    }
}
