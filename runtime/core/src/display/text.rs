//! A frame as a picture in plain text.

use crate::frame::{Frame, score_text};

pub fn picture(tick: u64, frame: &Frame) -> String {
    let practice = if frame.practice { " (practice)" } else { "" };
    let values = [
        ("GAME", format!("{} {} {}", frame.cartridge, frame.variant, frame.variant_name)),
        ("MODE", format!("{:?}{practice}", frame.mode).to_lowercase()),
        ("STATE", frame.state.clone()),
        ("TICK", tick.to_string()),
        ("SCORE", score_text(frame.score, frame.rank)),
        ("HI-SCORE", score_text(frame.high_score, frame.rank)),
        ("LEVEL", frame.level.to_string()),
        ("SPEED", frame.speed.to_string()),
    ];
    brick_sdk::host::picture(&frame.screen, &values) + "\n"
}
