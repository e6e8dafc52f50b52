//! From tunes to samples: a square wave that comes in and goes out without a click.

use super::tunes::{Note, Tune};

/// Samples a second.
pub const RATE: u32 = 48_000;
/// A note fades in and out over this many samples, 2 ms.
const RAMP: f32 = 96.0;
/// The peak at full volume. A square wave is loud.
const PEAK: f32 = 8000.0;

#[derive(Default)]
pub struct Beeper {
    peak: f32,
    /// What is left of the tune, the sounding note first.
    notes: &'static [Note],
    weight: u8,
    /// The samples that the note has sounded for.
    age: u32,
    pitch: f32,
    phase: f32,
    gain: f32,
}

impl Beeper {
    /// The volume runs from 0 to 100, and is squared so that its steps sound even.
    pub fn new(volume: u32) -> Self {
        Self { peak: PEAK * (volume as f32 / 100.0).powi(2), ..Self::default() }
    }

    pub fn play(&mut self, tune: Tune) {
        if self.notes.is_empty() || tune.weight >= self.weight {
            self.notes = tune.notes;
            self.weight = tune.weight;
            self.age = 0;
        }
    }

    pub fn is_quiet(&self) -> bool {
        self.notes.is_empty() && self.gain == 0.0
    }

    pub fn sample(&mut self) -> i16 {
        let (pitch, millis) = self.notes.first().copied().unwrap_or_default();
        self.age += 1;
        if self.age >= u32::from(millis) * RATE / 1000 {
            self.notes = self.notes.get(1..).unwrap_or_default();
            self.age = 0;
        }
        if pitch > 0 {
            self.pitch = pitch.into();
        }
        self.gain = (self.gain + if pitch > 0 { 1.0 } else { -1.0 } / RAMP).clamp(0.0, 1.0);
        self.phase = (self.phase + self.pitch / RATE as f32).fract();
        (self.peak * self.gain * if self.phase < 0.5 { 1.0 } else { -1.0 }) as i16
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::Mode;
    use brick_sdk::Sound;

    fn rest_of(beeper: &mut Beeper) -> Vec<i16> {
        std::iter::from_fn(|| (!beeper.is_quiet()).then(|| beeper.sample())).collect()
    }

    fn samples(tune: Tune, volume: u32) -> Vec<i16> {
        let mut beeper = Beeper::new(volume);
        beeper.play(tune);
        rest_of(&mut beeper)
    }

    /// The largest step in loudness, counting from the silence before to the silence after.
    fn worst_step(samples: &[i16]) -> i16 {
        let all = [&[0], samples, &[0]].concat();
        all.windows(2).map(|pair| (pair[0].abs() - pair[1].abs()).abs()).max().unwrap()
    }

    #[test]
    fn a_note_has_its_pitch_and_length() {
        let samples = samples(Tune { notes: &[(440, 1000)], weight: 0 }, 100);
        assert!((48_000..48_100).contains(&samples.len()), "{}", samples.len());
        let cycles = samples[..48_000].windows(2).filter(|pair| pair[0] > 0 && pair[1] < 0).count();
        assert_eq!(cycles, 440);
    }

    #[test]
    fn every_tune_differs_from_the_others_and_has_no_click() {
        let endings = [Mode::Won, Mode::Lost, Mode::Drawn].map(Tune::ending);
        let effects = Sound::ALL.iter().map(|&sound| Tune::effect(sound));
        let tunes: Vec<Tune> = effects.chain(endings).chain([Tune::SWITCH_ON]).collect();
        for (place, &tune) in tunes.iter().enumerate() {
            assert!(tunes[..place].iter().all(|other| other.notes != tune.notes));
            let samples = samples(tune, 100);
            assert_eq!(samples.iter().max(), Some(&8000));
            assert!(worst_step(&samples) <= 85, "{tune:?}");
        }
    }

    #[test]
    fn a_tune_gives_way_without_a_click_but_not_to_a_lighter_one() {
        let interrupted = |by: Tune| {
            let mut beeper = Beeper::new(100);
            beeper.play(Tune::effect(Sound::Clear));
            let start: Vec<i16> = (0..500).map(|_| beeper.sample()).collect();
            beeper.play(by);
            [start, rest_of(&mut beeper)].concat()
        };
        let whole = samples(Tune::effect(Sound::Clear), 100);
        assert_eq!(interrupted(Tune::effect(Sound::Move)), whole);
        let cut = interrupted(Tune::SILENCE);
        assert!(cut.len() < 600 && worst_step(&cut) <= 85);
    }

    #[test]
    fn the_volume_sets_the_peak() {
        let peak = |volume| samples(Tune::SWITCH_ON, volume).into_iter().max().unwrap();
        assert_eq!([peak(0), peak(50), peak(100)], [0, 2000, 8000]);
    }
}
