//! One line of SDL's database, which says which button or axis of a pad is which part.
//!
//! It reads `GUID,name,a:b0,dpup:h0.1,leftx:a0,lefty:a1~,dpleft:-a2,…`. Buttons (`b`), hats (`h`)
//! and axes (`a`) go by their number. A sign takes half of an axis, and `~` inverts one.

use crate::platform::PadCodes;
use brick_core::input::Control;
use brick_core::input::pad::{Part, Signal};
use brick_sdk::host::text;

const BUTTONS: &[(&str, Part)] = &[
    ("a", Part::South),
    ("b", Part::East),
    ("x", Part::West),
    ("y", Part::North),
    ("leftshoulder", Part::LeftShoulder),
    ("rightshoulder", Part::RightShoulder),
    ("lefttrigger", Part::LeftTrigger),
    ("righttrigger", Part::RightTrigger),
    ("back", Part::Select),
    ("start", Part::Start),
    ("leftstick", Part::LeftClick),
    ("rightstick", Part::RightClick),
    ("dpleft", Part::DPad(Control::LEFT)),
    ("dpright", Part::DPad(Control::RIGHT)),
    ("dpup", Part::DPad(Control::UP)),
    ("dpdown", Part::DPad(Control::DOWN)),
    ("-leftx", Part::Stick(Control::LEFT)),
    ("+leftx", Part::Stick(Control::RIGHT)),
    ("-lefty", Part::Stick(Control::UP)),
    ("+lefty", Part::Stick(Control::DOWN)),
];

/// Each with its low and its high way.
const STICK: [(&str, [Control; 2]); 2] =
    [("leftx", [Control::LEFT, Control::RIGHT]), ("lefty", [Control::UP, Control::DOWN])];

#[derive(Clone)]
pub struct Mapping {
    /// With no CRC in it.
    pub guid: [u8; 16],
    /// That of the pad's name. It tells apart pads that have the same GUID.
    pub crc: Option<u16>,
    pub name: String,
    parts: Vec<(Part, Source)>,
}

#[derive(Clone, Copy)]
enum Source {
    Button(usize),
    /// Its `axis` is 0 for sideways, and 1 for up and down.
    Hat {
        number: usize,
        axis: usize,
        low: bool,
    },
    HalfAxis {
        number: usize,
        low: bool,
    },
    Axis {
        number: usize,
        inverted: bool,
    },
}

/// A part of one pad.
pub struct Located {
    pub part: Part,
    /// As the kernel reports it.
    pub signal: Signal,
    /// It is on an axis that has to be read from -1 to 1, not from 0 to 1 as a trigger is.
    pub is_two_way: bool,
}

impl Mapping {
    /// `None` for a line that is about no Linux pad, such as a comment.
    pub fn parse(line: &str) -> Result<Option<Self>, String> {
        let mut fields = line.split(',').map(str::trim);
        let id = fields.next().unwrap_or_default();
        let platform = fields.clone().find_map(|field| field.strip_prefix("platform:"));
        let is_foreign = platform.is_some_and(|name| !name.eq_ignore_ascii_case("Linux"));
        let is_driver = ["xinput", "hidapi", "default"].contains(&id);
        if line.trim().is_empty() || id.starts_with('#') || is_foreign || is_driver {
            return Ok(None);
        }
        let mut guid = [0; 16];
        hex::decode_to_slice(id.replace('-', ""), &mut guid)
            .map_err(|_| format!("{} is not a GUID of 32 hexadecimal digits", quoted(id)))?;
        let crc = Some(u16::from_le_bytes([guid[2], guid[3]])).filter(|&crc| crc != 0);
        guid[2..4].fill(0);
        let name = fields.next().unwrap_or_default().into();
        let mut mapping = Self { guid, crc, name, parts: Vec::new() };
        for field in fields.filter(|field| !field.is_empty()) {
            mapping.add(field).map_err(|wanted| format!("{} needs {wanted}", quoted(field)))?;
        }
        if mapping.parts.is_empty() {
            return Err("it names no button; write GUID,name,a:b0,start:b1,…".into());
        }
        Ok(Some(mapping))
    }

    /// Takes in a field, or says what it lacks. As in SDL, one with an unknown key is passed over.
    fn add(&mut self, field: &str) -> Result<(), &'static str> {
        let (key, value) = field.split_once(':').ok_or("a colon, as in a:b0")?;
        if value.is_empty() {
            return Ok(());
        }
        if key == "crc" {
            let crc = u16::from_str_radix(value, 16).map_err(|_| "four hexadecimal digits")?;
            self.crc = Some(crc).filter(|&crc| crc != 0);
        } else if let Some(&(_, part)) = BUTTONS.iter().find(|(name, _)| *name == key) {
            let source = Source::parse(value).ok_or("a value such as b0, h0.4, a2, +a2 or a2~")?;
            let part = match (part, source) {
                // Whatever the line calls it, it has no positions in between.
                (Part::Stick(way), Source::Button(_) | Source::Hat { .. }) => Part::DPad(way),
                _ => part,
            };
            self.parts.push((part, source));
        } else if let Some(&(_, ways)) = STICK.iter().find(|(name, _)| *name == key) {
            let Some(Source::Axis { number, inverted }) = Source::parse(value) else {
                return Err("a whole axis, such as a0 or a0~");
            };
            for (way, low) in ways.into_iter().zip([!inverted, inverted]) {
                self.parts.push((Part::Stick(way), Source::HalfAxis { number, low }));
            }
        }
        Ok(())
    }

    /// Its parts on a pad that has these codes, less any that the pad lacks.
    pub fn locate(&self, codes: &PadCodes) -> Vec<Located> {
        let hats_named = self.parts.iter().filter_map(|(_, source)| match source {
            Source::Hat { number, .. } => Some(number + 1),
            _ => None,
        });
        let (hats, axes) = codes.hats_and_axes(hats_named.max().unwrap_or(0));
        let buttons = codes.buttons();
        let locate = |&(part, source): &(Part, Source)| {
            let (code, low, is_two_way) = match source {
                Source::Button(number) => (*buttons.get(number)?, false, false),
                Source::Hat { number: 0, axis, low } if hats.is_empty() => {
                    (codes.d_pad_button(axis, low)?, false, false)
                }
                Source::Hat { number, axis, low } => (hats.get(number)?[axis], low, true),
                Source::HalfAxis { number, low } => (*axes.get(number)?, low, true),
                Source::Axis { number, inverted } => (*axes.get(number)?, inverted, inverted),
            };
            Some(Located { part, signal: Signal { code, low }, is_two_way })
        };
        self.parts.iter().filter_map(locate).collect()
    }
}

impl Source {
    fn parse(text: &str) -> Option<Self> {
        let number = |digits: &str| digits.parse::<u16>().ok().map(usize::from);
        Some(match text.split_at_checked(1)? {
            ("b", rest) => Self::Button(number(rest)?),
            ("a", rest) => {
                let digits = rest.strip_suffix('~').unwrap_or(rest);
                Self::Axis { number: number(digits)?, inverted: digits != rest }
            }
            (sign @ ("+" | "-"), rest) => {
                Self::HalfAxis { number: number(rest.strip_prefix('a')?)?, low: sign == "-" }
            }
            ("h", rest) => {
                let (hat, way) = rest.split_once('.')?;
                let (axis, low) = match way {
                    "8" => (0, true),
                    "2" => (0, false),
                    "1" => (1, true),
                    "4" => (1, false),
                    _ => return None,
                };
                Self::Hat { number: number(hat)?, axis, low }
            }
            _ => return None,
        })
    }
}

fn quoted(field: &str) -> String {
    format!("`{}`", text::cut(field, 40))
}
