//! From tunes to samples: square waves that come in and go out without a click.

use super::tunes::Tune;
use brick_sdk::host::notation::Note;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// Samples a second.
pub const RATE: u32 = 48_000;
/// A note fades in and out over this many samples, 2 ms.
const RAMP: f32 = 96.0;
/// The peak of an effect at full volume. A square wave is loud.
const PEAK: f32 = 8000.0;
/// How loud music is beside the effects.
const MUSIC_GAIN: f32 = 0.4;

/// Two voices: one for effects, and one for music.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Beeper {
    peak: f32,
    effect: Voice,
    /// Of the effect.
    weight: u8,
    music: Voice,
    music_plays: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Voice {
    notes: Cow<'static, [Note]>,
    /// Of the sounding note.
    place: usize,
    /// The samples that it has sounded for.
    age: u32,
    pitch: f32,
    phase: f32,
    gain: f32,
}

impl Voice {
    fn start(&mut self, notes: Cow<'static, [Note]>) {
        self.notes = notes;
        self.place = 0;
        self.age = 0;
    }

    fn is_finished(&self) -> bool {
        self.place >= self.notes.len()
    }

    /// Moves on by one sample, and returns the pitch of that.
    fn advance(&mut self) -> u16 {
        let Some(&(pitch, millis)) = self.notes.get(self.place) else { return 0 };
        self.age += 1;
        if self.age >= u32::from(millis) * RATE / 1000 {
            self.place += 1;
            self.age = 0;
        }
        pitch
    }

    /// From −1 to 1. A pitch of 0 fades the last one out.
    fn sample(&mut self, pitch: u16) -> f32 {
        if pitch > 0 {
            self.pitch = pitch.into();
        }
        let fade = if pitch > 0 { 1.0 } else { -1.0 } / RAMP;
        self.gain = (self.gain + fade).clamp(0.0, 1.0);
        self.phase = (self.phase + self.pitch / RATE as f32).fract();
        if self.phase < 0.5 { self.gain } else { -self.gain }
    }
}

impl Beeper {
    pub fn new(volume: u32) -> Self {
        let mut beeper = Self::default();
        beeper.set_volume(volume);
        beeper
    }

    /// The volume runs from 0 to 100, and is squared so that its steps sound even.
    pub fn set_volume(&mut self, volume: u32) {
        self.peak = PEAK * (volume as f32 / 100.0).powi(2);
    }

    pub fn play(&mut self, tune: Tune) {
        if self.effect.is_finished() || tune.weight >= self.weight {
            self.effect.start(tune.notes);
            self.weight = tune.weight;
        }
    }

    /// Loops these notes. With none the music stops, and the same notes later go on from there.
    pub fn set_music(&mut self, notes: Vec<Note>) {
        self.music_plays = !notes.is_empty();
        if self.music_plays && *self.music.notes != notes {
            self.music.start(notes.into());
        }
    }

    pub fn is_quiet(&self) -> bool {
        let has_faded = self.effect.gain == 0.0 && self.music.gain == 0.0;
        self.effect.is_finished() && !self.music_plays && has_faded
    }

    pub fn sample(&mut self) -> i16 {
        if self.music.is_finished() {
            self.music.place = 0;
        }
        let effect_pitch = self.effect.advance();
        let music_pitch = if self.music_plays { self.music.advance() } else { 0 };
        let mix = self.effect.sample(effect_pitch) + MUSIC_GAIN * self.music.sample(music_pitch);
        (self.peak * mix) as i16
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
        let samples = samples(Tune::own(vec![(440, 1000)]), 100);
        assert!((48_000..48_100).contains(&samples.len()), "{}", samples.len());
        let cycles = samples[..48_000].windows(2).filter(|pair| pair[0] > 0 && pair[1] < 0).count();
        assert_eq!(cycles, 440);
    }

    #[test]
    fn every_tune_differs_from_the_others_and_has_no_click() {
        let endings = [Mode::Won, Mode::Lost, Mode::Drawn].map(Tune::ending);
        let effects = Sound::ALL.iter().map(|&sound| Tune::effect(sound));
        let tunes: Vec<Tune> = effects.chain(endings).chain([Tune::SWITCH_ON]).collect();
        for (place, tune) in tunes.iter().enumerate() {
            assert!(tunes[..place].iter().all(|other| other.notes != tune.notes));
            let samples = samples(tune.clone(), 100);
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

    /// How often the wave goes from high to low in the next tenth of a second.
    fn cycles(beeper: &mut Beeper) -> usize {
        let samples: Vec<i16> = (0..RATE / 10).map(|_| beeper.sample()).collect();
        samples.windows(2).filter(|pair| pair[0] > 0 && pair[1] < 0).count()
    }

    #[test]
    fn music_loops_and_goes_on_from_where_it_was_stopped() {
        let tune = vec![(200, 100), (400, 100), (800, 100)];
        let mut beeper = Beeper::new(100);
        beeper.set_music(tune.clone());
        assert_eq!([(); 4].map(|()| cycles(&mut beeper)), [20, 40, 80, 20]);
        beeper.set_music(Vec::new());
        let fading = rest_of(&mut beeper);
        assert!(fading.len() < 100 && fading.last() == Some(&0));
        beeper.set_music(tune);
        assert_eq!(cycles(&mut beeper), 40);
    }

    #[test]
    fn an_effect_sounds_over_the_music() {
        let mut beeper = Beeper::new(100);
        beeper.set_music(vec![(200, 1000)]);
        beeper.play(Tune::own(vec![(1000, 100)]));
        assert_eq!(cycles(&mut beeper), 100);
        cycles(&mut beeper);
        assert_eq!(cycles(&mut beeper), 20);
    }

    #[test]
    fn the_volume_sets_the_peak() {
        let peak = |volume| samples(Tune::SWITCH_ON, volume).into_iter().max().unwrap();
        assert_eq!([peak(0), peak(50), peak(100)], [0, 2000, 8000]);
    }
}
