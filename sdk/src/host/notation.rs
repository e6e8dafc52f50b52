//! The text in which a cartridge writes its tunes. `Context::play` describes it.

use super::text::quoted;

/// The most bytes in a tune's text.
pub const MAX_TUNE: usize = 4096;

/// A pitch in hertz (0 for a rest) and a length in milliseconds.
pub type Note = (u16, u16);

/// The silence between two notes of one pitch, which would otherwise sound as one.
const GAP_MS: u16 = 12;

const FORM: &str = "write a note as in c4, f#5/8 or bb3/2. (a to g, an octave from 1 to 8, and a \
                    length of 1, 2, 4, 8, 16 or 32, which a dot may follow), a rest as r/4, and the tempo as t30 to t480";

/// The notes of a tune. An error names the word that is wrong.
pub fn parse(tune: &str) -> Result<Vec<Note>, String> {
    if tune.len() > MAX_TUNE {
        return Err(format!("it is longer than {MAX_TUNE} bytes"));
    }
    let mut notes: Vec<Note> = Vec::new();
    let mut quarters_a_minute = 120.0;
    let mut quarters = 1.0;
    let words = tune.split(|c: char| c.is_whitespace() || c == '|').filter(|word| !word.is_empty());
    for (number, written) in (1..).zip(words) {
        let bad = || format!("{} (word {number}) is not a note; {FORM}", quoted(written));
        let word = written.to_lowercase();
        if let Some(tempo) = word.strip_prefix('t') {
            let tempo = tempo.parse::<u16>().ok().filter(|tempo| (30..=480).contains(tempo));
            quarters_a_minute = tempo.ok_or_else(bad)?.into();
            continue;
        }
        let mut name = word.as_str();
        if let Some((before, after)) = word.split_once('/') {
            name = before;
            quarters = length(after).ok_or_else(bad)?;
        }
        let hertz = pitch(name).ok_or_else(bad)?;
        if let Some((last, millis)) = notes.last_mut()
            && *last == hertz
        {
            *millis -= GAP_MS;
            notes.push((0, GAP_MS));
        }
        notes.push((hertz, (quarters * 60_000.0 / quarters_a_minute).round() as u16));
    }
    Ok(notes)
}

/// In quarter notes.
fn length(text: &str) -> Option<f64> {
    let (number, dot) = text.strip_suffix('.').map_or((text, 1.0), |number| (number, 1.5));
    let in_a_whole = number.parse::<u8>().ok().filter(|n| n.is_power_of_two() && *n <= 32)?;
    Some(4.0 / f64::from(in_a_whole) * dot)
}

/// In hertz, by equal temperament from a4 at 440.
fn pitch(name: &str) -> Option<u16> {
    let (letter, shift, octave) = match name.as_bytes() {
        b"r" => return Some(0),
        &[letter, octave] => (letter, 0, octave),
        &[letter, b'#', octave] => (letter, 1, octave),
        &[letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    if !letter.is_ascii_lowercase() || !(b'1'..=b'8').contains(&octave) {
        return None;
    }
    let from_c = b"c.d.ef.g.a.b".iter().position(|&known| known == letter)? as i32;
    let from_a4 = 12 * (i32::from(octave) - i32::from(b'4')) + from_c + shift - 9;
    Some((440.0 * (f64::from(from_a4) / 12.0).exp2()).round() as u16)
}
