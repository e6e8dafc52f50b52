//! A frame as a picture in plain text.

use crate::frame::{Frame, score_text};
use brick_sdk::host;

pub fn picture(tick: u64, frame: &Frame) -> String {
    let practice = if frame.practice { " (practice)" } else { "" };
    let mut values = vec![
        ("GAME", format!("{} {} {}", frame.cartridge, frame.variant, frame.variant_name)),
        ("MODE", format!("{:?}{practice}", frame.mode).to_lowercase()),
        ("STATE", frame.state.clone()),
        ("TICK", tick.to_string()),
        ("SCORE", score_text(frame.score, frame.rank)),
        ("HI-SCORE", score_text(frame.high_score, frame.rank)),
        ("LEVEL", frame.level.to_string()),
        ("SPEED", frame.speed.to_string()),
    ];
    let mut right = String::new();
    if let Some(two) = &frame.two_players {
        values.extend(two.winner.map(|player| ("WINNER", format!("player {player}"))));
        let score = score_text(two.score, frame.rank);
        match &two.screen {
            Some(screen) => {
                let values = [("SCORE", score), ("LEVEL", two.level.to_string())];
                right = host::picture(screen, &values);
            }
            None => values.insert(5, ("SCORE 2", score)),
        }
    }
    host::side_by_side(&host::picture(&frame.screen, &values), &right) + "\n"
}
