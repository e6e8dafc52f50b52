//! What Linux knows of pads and gilrs doesn't tell: their buttons and axes, and why one that can't
//! be opened doesn't show up.

use brick_sdk::host::text;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::ops::RangeInclusive;
use std::path::Path;

// A code, as gilrs gives it, is the kernel's kind of event and then its number.
const KEY: u32 = 1 << 16;
const AXIS: u32 = 3 << 16;

const FIRST_JOYSTICK_BUTTON: u32 = KEY + 0x120;
/// `BTN_1` to `BTN_9`, those of joysticks and gamepads, and `BTN_TRIGGER_HAPPY`. Many keyboards
/// claim `BTN_0`.
const PAD_BUTTONS: [RangeInclusive<u32>; 3] =
    [KEY + 0x101..=KEY + 0x109, FIRST_JOYSTICK_BUTTON..=KEY + 0x13f, KEY + 0x2c0..=KEY + 0x2e7];
/// Left and right, then up and down.
const D_PAD_BUTTONS: [[u32; 2]; 2] = [[KEY + 0x222, KEY + 0x223], [KEY + 0x220, KEY + 0x221]];
/// Four hats of two axes each.
const HAT_AXES: RangeInclusive<u32> = AXIS + 0x10..=AXIS + 0x17;

/// A message for each pad that Linux has found and that we can't open. Elsewhere there are none.
pub fn unusable_pads() -> Vec<String> {
    let devices = fs::read_dir("/sys/class/input").into_iter().flatten().flatten();
    let events = devices.filter(|device| device.file_name().to_string_lossy().starts_with("event"));
    let complaint = |device: fs::DirEntry| {
        let about = |name: &str| fs::read_to_string(device.path().join("device").join(name)).ok();
        PadCodes::read(&device.path())?.has_pad_buttons().then_some(())?;
        let node = Path::new("/dev/input").join(device.file_name());
        // As gilrs opens it.
        let error = File::options().read(true).write(true).open(&node).err()?;
        let advice = match error.kind() {
            ErrorKind::PermissionDenied => {
                "log in at the machine itself, or run `sudo usermod -aG input $USER` and log in again"
            }
            ErrorKind::NotFound => "in a container, pass the device in",
            _ => "plug it in again",
        };
        let name = text::clean_line(about("name").unwrap_or_default().trim());
        Some(format!("can't open {name} at {}: {error}; {advice}", node.display()))
    };
    events.filter_map(complaint).collect()
}

/// Whether it is a key for the volume or for a music player, which are the desktop's.
pub fn is_media_key(code: u32) -> bool {
    cfg!(target_os = "linux") && matches!(code.checked_sub(KEY), Some(113..=115 | 163..=166))
}

/// The codes of all of a device's keys and axes, in rising order.
pub struct PadCodes {
    keys: Vec<u32>,
    axes: Vec<u32>,
}

impl PadCodes {
    #[cfg(target_os = "linux")]
    pub fn of(pad: &gilrs::Gamepad) -> Option<Self> {
        let node = gilrs::LinuxGamepadExt::devpath(pad).file_name()?;
        Self::read(&Path::new("/sys/class/input").join(node))
    }

    #[cfg(not(target_os = "linux"))]
    pub fn of(_: &gilrs::Gamepad) -> Option<Self> {
        None
    }

    fn read(folder: &Path) -> Option<Self> {
        let codes = |name: &str, kind: u32| {
            let words = fs::read_to_string(folder.join("device/capabilities").join(name)).ok()?;
            Some(set_bits(&words).into_iter().map(|bit| kind + bit).collect())
        };
        Some(Self { keys: codes("key", KEY)?, axes: codes("abs", AXIS)? })
    }

    pub fn has_pad_buttons(&self) -> bool {
        self.keys.iter().any(|key| PAD_BUTTONS.iter().any(|range| range.contains(key)))
    }

    /// As SDL numbers them.
    pub fn buttons(&self) -> Vec<u32> {
        let mut buttons = self.keys.clone();
        buttons.sort_by_key(|&key| key < FIRST_JOYSTICK_BUTTON);
        buttons
    }

    /// As SDL numbers them, where there are so many hats. Any more that the kernel lists are axes,
    /// as the Steam Deck's triggers are.
    pub fn hats_and_axes(&self, hat_count: usize) -> (Vec<[u32; 2]>, Vec<u32>) {
        let all_hats = HAT_AXES.step_by(2).map(|across| [across, across + 1]);
        let is_there = |hat: &[u32; 2]| hat.iter().any(|axis| self.axes.contains(axis));
        let hats: Vec<[u32; 2]> = all_hats.filter(is_there).take(hat_count).collect();
        let mut axes = self.axes.clone();
        axes.retain(|axis| !hats.as_flattened().contains(axis));
        (hats, axes)
    }

    /// The button that some drivers have in place of a way of the first hat.
    pub fn d_pad_button(&self, axis: usize, low: bool) -> Option<u32> {
        Some(D_PAD_BUTTONS[axis][usize::from(!low)]).filter(|key| self.keys.contains(key))
    }
}

/// The kernel writes a set as hexadecimal words of bits, the highest word first.
fn set_bits(words: &str) -> Vec<u32> {
    let mut bits = Vec::new();
    for (place, word) in (0..).zip(words.split_whitespace().rev()) {
        let word = usize::from_str_radix(word, 16).unwrap_or(0);
        let set = (0..usize::BITS).filter(|bit| word >> bit & 1 == 1);
        bits.extend(set.map(|bit| place * usize::BITS + bit));
    }
    bits
}
