//! Running the system's compilers and binary tools.

use anyhow::{Result, anyhow};
use std::process::{Command, Stdio};

/// The words of an environment variable, as Make would pass them on.
pub fn words(variable: &str) -> Vec<String> {
    let value = std::env::var(variable).unwrap_or_default();
    value.split_whitespace().map(String::from).collect()
}

pub fn compiler(cpp: bool) -> Command {
    let (chosen, usual) = if cpp { (words("CXX"), "c++") } else { (words("CC"), "cc") };
    let mut command = Command::new(chosen.first().map_or(usual, String::as_str));
    command.args(chosen.iter().skip(1));
    command
}

/// Its output, or else its complaints. The outer error is a tool that can't be run.
pub fn run(command: &mut Command) -> Result<Result<String, String>> {
    // Its messages are read, so they must be in English.
    let output = command.env("LC_ALL", "C").stdin(Stdio::null()).output().map_err(|error| {
        let tool = command.get_program().to_string_lossy();
        anyhow!("can't run `{tool}`: {error}; install a C and a C++ compiler")
    })?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim_end().to_owned();
    Ok(if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) })
}
