//! Messages on standard error. While the terminal is the screen, they wait until it is given back.

use brick_sdk::host::text;
use std::fmt::Display;
use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};

static HELD: Mutex<Option<Vec<String>>> = Mutex::new(None);

fn held() -> MutexGuard<'static, Option<Vec<String>>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whatever is in the message, it reaches the terminal as plain text.
pub fn warn(message: impl Display) {
    pass_on(&format!("brickconsole: {message}"));
}

/// As [`warn`], for a line that another program printed.
pub fn pass_on(line: &str) {
    let line = text::clean(line) + "\n";
    match &mut *held() {
        Some(lines) => lines.push(line),
        None => std::io::stderr().write_all(line.as_bytes()).unwrap_or_default(),
    }
}

pub fn hold() {
    held().get_or_insert_default();
}

pub fn release() {
    let lines = held().take().unwrap_or_default();
    let _ = std::io::stderr().write_all(lines.concat().as_bytes());
}

/// A path as it can be pasted into a shell.
pub fn shell_word(path: &std::path::Path) -> String {
    let text = path.display().to_string();
    let plain =
        |c: char| c.is_alphanumeric() || "/._-@:+".contains(c) || c == std::path::MAIN_SEPARATOR;
    match text.chars().all(plain) {
        true => text,
        false if cfg!(windows) => format!("\"{text}\""),
        false => format!("'{}'", text.replace('\'', "'\\''")),
    }
}

/// The command that was run, with one more option, as it can be pasted into a shell.
pub fn command_with(option: &str) -> String {
    let mut words: Vec<String> =
        std::env::args_os().skip(1).map(|word| shell_word(word.as_ref())).collect();
    // After `--` nothing is an option.
    let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    words.insert(end, option.into());
    format!("brickconsole {}", words.join(" "))
}
