//! A screen as text that a person can read.

use super::text;
use crate::Screen;
use crate::cell::row_text;

/// The field, with the named values and the boxes to its right. Below it are the queue, the
/// statistics and the caption, where there are any.
pub fn picture(screen: &Screen, values: &[(&str, String)]) -> String {
    let mut side: Vec<String> =
        values.iter().map(|(name, value)| format!("{name:<8} {value}")).collect();
    side.extend(screen.cursor().map(|at| format!("{:<8} {} {}", "CURSOR", at.x, at.y)));
    for (name, cells) in [("NEXT", Some(screen.next())), ("HOLD", screen.hold())] {
        for (name, row) in [name, "", "", ""].into_iter().zip(cells.into_iter().flatten()) {
            side.push(format!("{name:<8} {}", row_text(row)));
        }
    }
    let mut side = side.into_iter();
    let mut picture = String::from("+----------+\n");
    for row in screen.rows() {
        picture += format!("|{row}| {}", side.next().unwrap_or_default()).trim_end();
        picture += "\n";
    }
    picture += "+----------+\n";
    if !screen.queue().is_empty() {
        for (y, name) in ["QUEUE", "", "", ""].into_iter().enumerate() {
            let rows: Vec<String> =
                screen.queue().iter().map(|piece| row_text(&piece[y])).collect();
            picture += &format!("{name:<8} {}\n", rows.join(" "));
        }
    }
    for (name, value) in screen.stats() {
        picture += text::clean_line(&format!("{name:<8} {value}")).trim_end();
        picture += "\n";
    }
    for line in text::clean(screen.caption()).lines() {
        picture += line.trim_end();
        picture += "\n";
    }
    picture
}

/// Two pictures, with the second to the right of the first.
pub fn side_by_side(left: &str, right: &str) -> String {
    let width = left.lines().map(|line| line.chars().count()).max().unwrap_or(0);
    let rows = left.lines().count().max(right.lines().count());
    let (mut left, mut right) = (left.lines(), right.lines());
    let mut both = String::new();
    for _ in 0..rows {
        let (left, right) = (left.next().unwrap_or_default(), right.next().unwrap_or_default());
        both += format!("{left:width$}   {right}").trim_end();
        both += "\n";
    }
    both
}
