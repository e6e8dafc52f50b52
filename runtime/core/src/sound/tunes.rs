//! What the beeper plays.

use crate::cartridge::Report;
use crate::frame::Mode;
use brick_sdk::Sound;
use brick_sdk::host::notation::Note;
use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tune {
    pub notes: Cow<'static, [Note]>,
    /// Its priority. Only a tune of this weight or more cuts it off.
    pub weight: u8,
}

const G4: u16 = 392;
const A4: u16 = 440;
const C5: u16 = 523;
const D5: u16 = 587;
const E5: u16 = 659;
const F5: u16 = 698;
const G5: u16 = 784;
const A5: u16 = 880;
const C6: u16 = 1047;
const D6: u16 = 1175;
const E6: u16 = 1319;
const G6: u16 = 1568;

impl Tune {
    /// It has the lowest weight, so that the sound of the first press cuts it off.
    #[rustfmt::skip]
    pub const SWITCH_ON: Self = Self::new(0, &[
        (D5, 90), (A5, 90), (F5, 90), (0, 30), (G5, 90), (D6, 90), (A5, 90), (0, 30),
        (C6, 90), (A5, 90), (E6, 90), (D6, 260),
    ]);

    /// Cuts off whatever is playing.
    pub const SILENCE: Self = Self::new(u8::MAX, &[]);

    const fn new(weight: u8, notes: &'static [Note]) -> Self {
        Self { notes: Cow::Borrowed(notes), weight }
    }

    /// A cartridge's own. It cuts off any effect but the loudest, and the tune of an ending cuts
    /// it off.
    pub fn own(notes: Vec<Note>) -> Self {
        Self { notes: notes.into(), weight: 3 }
    }

    /// Takes a report's effects, and then its own tunes.
    pub(crate) fn take_from(report: &mut Report) -> Vec<Self> {
        let effects = report.sounds.drain(..).map(Self::effect);
        effects.chain(report.tunes.drain(..).map(Self::own)).collect()
    }

    pub fn effect(sound: Sound) -> Self {
        match sound {
            Sound::Turn => Self::new(0, &[(C6, 14), (G6, 18)]),
            Sound::Land => Self::new(1, &[(196, 25), (131, 40)]),
            Sound::Score => Self::new(2, &[(C6, 45), (G6, 80)]),
            Sound::Clear => Self::new(3, &[(C5, 40), (E5, 40), (G5, 40), (C6, 40), (E6, 90)]),
            Sound::Shoot => Self::new(1, &[(G6, 14), (D6, 14), (A5, 14), (E5, 18)]),
            Sound::Hit => Self::new(1, &[(A4, 18), (294, 30)]),
            Sound::Crash => {
                Self::new(4, &[(147, 50), (92, 60), (123, 50), (73, 70), (98, 60), (58, 140)])
            }
            Sound::LevelUp => Self::new(4, &[(G5, 70), (C6, 70), (D6, 70), (0, 30), (G6, 180)]),
            Sound::Refuse => Self::new(1, &[(110, 50), (0, 20), (110, 60)]),
            _ => Self::new(0, &[(A5, 16)]),
        }
    }

    pub fn ending(mode: Mode) -> Self {
        let notes: &[Note] = match mode {
            Mode::Won => &[(C5, 100), (G5, 100), (E5, 100), (C6, 100), (A5, 100), (E6, 340)],
            Mode::Drawn => &[(E5, 140), (0, 40), (D5, 140), (0, 40), (E5, 240)],
            _ => &[(E5, 140), (C5, 140), (D5, 140), (A4, 140), (0, 40), (G4, 380)],
        };
        Self::new(5, notes)
    }
}
