//! Why a pad doesn't show up. gilrs passes over a device that it can't open without a word.

use brick_sdk::host::text;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;

/// A message for each pad that Linux has found and that we can't open. Elsewhere there are none.
pub fn unusable_pads() -> Vec<String> {
    let devices = fs::read_dir("/sys/class/input").into_iter().flatten().flatten();
    let events = devices.filter(|device| device.file_name().to_string_lossy().starts_with("event"));
    let complaint = |device: fs::DirEntry| {
        let about = |name: &str| fs::read_to_string(device.path().join("device").join(name)).ok();
        has_pad_buttons(&about("capabilities/key")?).then_some(())?;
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

/// The kernel lists a device's keys as words of bits, the highest word first. Those of joysticks
/// and gamepads are 0x120 to 0x13f.
fn has_pad_buttons(words: &str) -> bool {
    let word = words.split_whitespace().rev().nth(0x120 / usize::BITS as usize);
    let bits = word.and_then(|word| usize::from_str_radix(word, 16).ok()).unwrap_or(0);
    bits >> (0x120 % usize::BITS) != 0
}
