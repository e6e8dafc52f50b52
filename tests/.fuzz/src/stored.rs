//! The small files of a home: settings, scores, what was last played, and a cartridge's memory.
#![no_main]

use brick_core::settings;
use brick_core::storage::{LastPlayed, Scores, memory};
use brick_core::text::LenientToml;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (read, _) = settings::read(&LenientToml::new(String::new(), bytes));
    let written = settings::text(&read);
    settings::read(&LenientToml::of_text(String::new(), &written));

    let scores = Scores::decode(bytes).encode().expect("scores can be written");
    assert!(!Scores::decode(scores.as_bytes()).damaged);
    LastPlayed::decode(bytes);
    memory::decode(bytes);
});
