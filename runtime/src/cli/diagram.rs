//! `brickconsole diagram`

use super::catalog::Catalog;
use super::options::{Outcome, Places};
use anyhow::Result;
use brick_sdk::host::Info;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// A cartridge's name, or the path of a library, a .wasm file or a project to build first
    cart: String,
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    let catalog = Catalog::open(places)?;
    let backend = catalog.load(&catalog.find_or_build(&args.cart)?.rom)?;
    writeln!(std::io::stdout(), "{}", mermaid(backend.info()).join("\n    "))?;
    Ok(Outcome::Passed)
}

/// Whether Mermaid takes this as a state's id.
fn is_plain(name: &str) -> bool {
    const KEYWORDS: &str = "state note class classdef style direction default scale click href \
                            statediagram acctitle";
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !KEYWORDS.split(' ').any(|keyword| name.eq_ignore_ascii_case(keyword))
}

fn mermaid(info: &Info) -> Vec<String> {
    let mut lines = vec!["stateDiagram-v2".to_owned()];
    let mut ids = Vec::new();
    for (place, state) in info.states.iter().enumerate() {
        ids.push(if is_plain(&state.name) { state.name.clone() } else { format!("_{place}") });
        if !is_plain(&state.name) {
            let escape = |c: char| match c {
                _ if c.is_alphanumeric() || c == ' ' => c.to_string(),
                _ => format!("#{};", u32::from(c)),
            };
            let label: String = state.name.chars().map(escape).collect();
            lines.push(format!("state \"{label}\" as _{place}"));
        }
    }
    lines.push(format!("[*] --> {}", ids[0]));
    for (id, state) in ids.iter().zip(&info.states) {
        lines.extend(info.successors(state).map(|(next, _)| format!("{id} --> {}", ids[next])));
        let ending = match state.winner {
            Some(player) => Some(format!("won by player {player}")),
            None => state.ending.map(|ending| format!("{ending:?}").to_lowercase()),
        };
        lines.extend(ending.map(|ending| format!("{id} --> [*]: {ending}")));
    }
    lines
}
