//! The thread that feeds the audio device. It sleeps whenever nothing sounds.

use crate::platform::audio::{LATENCY_MS, Output};
use brick_core::sound::{Beeper, RATE, Tune};
use brick_sdk::host::notation::Note;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

const CHUNK_MS: u32 = 10;
/// A device that fails sooner than this has never worked.
const SHORTEST_USE: Duration = Duration::from_secs(1);
/// The pause after finding no device, so that not every sound looks for one.
const RETRY_TIME: Duration = Duration::from_secs(1);

/// With no audio device it is silent, and otherwise the same.
pub struct Speaker(Sender<Cue>);

enum Cue {
    Tune(Tune),
    Music(Vec<Note>),
    Volume(u32),
}

impl Cue {
    fn give_to(self, beeper: &mut Beeper) {
        match self {
            Self::Tune(tune) => beeper.play(tune),
            Self::Music(notes) => beeper.set_music(notes),
            Self::Volume(volume) => beeper.set_volume(volume),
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

    pub fn set_volume(&self, volume: u32) {
        let _ = self.0.send(Cue::Volume(volume));
    }

    pub fn set_music(&self, notes: Vec<Note>) {
        let _ = self.0.send(Cue::Music(notes));
    }
}

/// A real device makes us wait as it plays. One that plays nothing takes samples as fast as they
/// come, and then music, which never ends, would keep a processor busy.
struct Pace {
    since: Instant,
    written_ms: u32,
}

impl Pace {
    fn new() -> Self {
        Self { since: Instant::now(), written_ms: 0 }
    }

    /// Holds each second of sound to half a second at least, which no real device notices.
    fn wait_after_chunk(&mut self) {
        self.written_ms += CHUNK_MS;
        if self.written_ms >= 1000 {
            std::thread::sleep(Duration::from_millis(500).saturating_sub(self.since.elapsed()));
            *self = Self::new();
        }
    }
}

fn feed(cues: &Receiver<Cue>, mut beeper: Beeper) {
    let mut output = None;
    for cue in cues {
        cue.give_to(&mut beeper);
        // A device that went away while all was quiet fails at once, and the sound gets a new one.
        let old = output.take().and_then(|output| play(output, cues, &mut beeper));
        output = old.or_else(|| play_on_default_device(cues, &mut beeper));
        if output.is_none() {
            // Or else a tune that nobody heard would keep the next ones from being played.
            beeper.play(Tune::SILENCE);
        }
    }
}

/// As [`play`]. Music goes on for long, so it follows the default device from one to the next. A
/// device that fails as soon as it is opened is left alone until the next sound.
fn play_on_default_device(cues: &Receiver<Cue>, beeper: &mut Beeper) -> Option<Output> {
    loop {
        let Some(output) = Output::open(RATE) else {
            std::thread::sleep(RETRY_TIME);
            for cue in cues.try_iter() {
                cue.give_to(beeper);
            }
            return None;
        };
        let opened = Instant::now();
        let kept = play(output, cues, beeper);
        if kept.is_some() || beeper.is_quiet() || opened.elapsed() < SHORTEST_USE {
            return kept;
        }
    }
}

/// Plays until all is quiet. Returns the device, if it can be used again.
fn play(mut output: Output, cues: &Receiver<Cue>, beeper: &mut Beeper) -> Option<Output> {
    // If the device is gone, this costs none of the sound.
    output.write(&[0])?;
    // Silence pushes the end of the tune through the device's buffer.
    let mut quiet_ms = 0;
    let mut pace = Pace::new();
    while quiet_ms <= 2 * LATENCY_MS {
        for cue in cues.try_iter() {
            cue.give_to(beeper);
        }
        quiet_ms = if beeper.is_quiet() { quiet_ms + CHUNK_MS } else { 0 };
        let chunk = [(); (RATE * CHUNK_MS / 1000) as usize].map(|()| beeper.sample());
        output.write(&chunk)?;
        pace.wait_after_chunk();
    }
    output.rest().then_some(output)
}
