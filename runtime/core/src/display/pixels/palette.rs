//! The colours of each theme.

use crate::settings::Theme;
use brick_sdk::Tint;

/// `0xRRGGBB`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

impl Rgb {
    pub(super) const BLACK: Self = Self(0);
    pub(super) const WHITE: Self = Self(0xff_ffff);

    /// The colour that lies `share` of the way to another.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = (share.clamp(0.0, 1.0) * 256.0) as u32;
        let lanes =
            |mask: u32| (((self.0 & mask) * (256 - share) + (other.0 & mask) * share) >> 8) & mask;
        Self(lanes(0xff_00ff) | lanes(0x00_ff00))
    }

    pub fn bytes(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub(super) desk: Rgb,
    /// The colours at the top and at the bottom. `glass` has the same two.
    pub(super) shell: [Rgb; 2],
    pub(super) print: Rgb,
    pub(super) accent: Rgb,
    pub glass: [Rgb; 2],
    pub ink: Rgb,
    pub cursor: Rgb,
    /// How much lighter than the glass a cell is under the cursor.
    pub(super) glow: f32,
    pub tints: [Rgb; 7],
    /// How much ink shows in an unlit cell or segment, in a dim cell, and in a shadow.
    pub(super) ghost: f32,
    pub(super) dim: f32,
    pub(super) shadow: f32,
}

const CLASSIC: Palette = Palette {
    desk: Rgb(0x15_1619),
    shell: [Rgb(0x3d_414b), Rgb(0x25_272e)],
    print: Rgb(0xd0_d4dc),
    accent: Rgb(0xf5_c518),
    glass: [Rgb(0xb1_bd9a), Rgb(0x9f_ac88)],
    ink: Rgb(0x17_1c14),
    cursor: Rgb(0x9c_2c08),
    glow: 0.3,
    tints: colours([0x8c_1410, 0x0e_521c, 0x12_2c86, 0x5e_4c00, 0x54_1678, 0x04_4e5a, 0x86_3802]),
    ghost: 0.07,
    dim: 0.33,
    shadow: 0.2,
};

const MONO: Palette =
    Palette { cursor: CLASSIC.ink, glow: 0.0, tints: [CLASSIC.ink; 7], ..CLASSIC };

const BACKLIT: Palette = Palette {
    desk: Rgb(0x08_090b),
    shell: [Rgb(0x23_262d), Rgb(0x14_161a)],
    accent: Rgb(0x3f_b8c9),
    glass: [Rgb(0x0d_1e28), Rgb(0x08_131b)],
    ink: Rgb(0xb4_f0f4),
    cursor: Rgb(0xff_b454),
    tints: colours([0xff_7a70, 0x7c_e68c, 0x7c_a8ff, 0xf4_e270, 0xd0_94ff, 0x4c_dcec, 0xff_aa58]),
    ghost: 0.05,
    shadow: 0.0,
    ..CLASSIC
};

const CONTRAST: Palette = Palette {
    desk: Rgb(0x38_3838),
    shell: [Rgb::BLACK; 2],
    print: Rgb::WHITE,
    accent: Rgb(0xff_e000),
    glass: [Rgb::WHITE; 2],
    ink: Rgb::BLACK,
    ghost: 0.04,
    dim: 0.4,
    shadow: 0.0,
    ..CLASSIC
};

const fn colours([a, b, c, d, e, f, g]: [u32; 7]) -> [Rgb; 7] {
    [Rgb(a), Rgb(b), Rgb(c), Rgb(d), Rgb(e), Rgb(f), Rgb(g)]
}

impl Palette {
    pub fn of(theme: Theme) -> Self {
        match theme {
            Theme::Classic => CLASSIC,
            Theme::Mono => MONO,
            Theme::Backlit => BACKLIT,
            Theme::Contrast => CONTRAST,
        }
    }

    /// With glass of one colour, on which every pixel is a shade of one ink.
    pub fn flat(self) -> Self {
        Self { glass: [self.glass[0].mix(self.glass[1], 0.5); 2], ..self }
    }

    pub(super) fn ink_of(&self, tint: Option<Tint>) -> Rgb {
        *tint.and_then(|tint| self.tints.get(tint as usize - 1)).unwrap_or(&self.ink)
    }
}
