//! The terminal, beside `vitetris`, `bastet`, `tint` and the floor.

use crate::bench::{Bench, Process, spread};
use crate::floor;
use anyhow::Result;
use pty_process::Size;
use pty_process::blocking::{self, Pty};
use rustix::event::{PollFd, PollFlags, poll};
use std::io::{Read, Write};
use std::process::Command;
use std::time::{Duration, Instant};

const QUIET: Duration = Duration::from_millis(30);

/// When output began, and how many bytes came before it fell quiet.
fn output(mut pty: &Pty) -> Result<(Option<Instant>, usize)> {
    let (mut began, mut bytes) = (None, 0);
    while poll(&mut [PollFd::new(&pty, PollFlags::IN)], Some(&QUIET.try_into()?))? > 0 {
        began.get_or_insert_with(Instant::now);
        bytes += pty.read(&mut [0; 4096])?;
    }
    Ok((began, bytes))
}

fn start(command: &Command) -> Result<(Pty, Process)> {
    let (pty, pts) = blocking::open()?;
    pty.resize(Size::new(24, 80))?;
    let set = command.get_envs().filter_map(|(name, value)| Some((name, value?)));
    let inside = blocking::Command::new(command.get_program()).args(command.get_args()).envs(set);
    Ok((pty, Process(inside.env("TERM", "xterm-256color").env("LC_ALL", "C.UTF-8").spawn(pts)?)))
}

pub fn latency(bench: &Bench) -> Result<()> {
    // Each with the keys that begin a game, and its keys for left and right.
    let (arrows, keypad) = (["\x1b[D", "\x1b[C"], ["\x1bOD", "\x1bOC"]);
    let mut tint = bench.peer("tint");
    tint.iter_mut().for_each(|tint| _ = tint.args(["-l", "1"]));
    let mut games = vec![
        ("brickconsole", Some(bench.command("tetris --terminal --seed 1")), "r", arrows),
        ("vitetris", bench.peer("vitetris"), "\r\r", arrows),
        ("bastet", bench.peer("bastet"), "\r\r", keypad),
        ("tint", tint, "", ["j", "l"]),
    ];
    for (name, command) in floor::programs(bench, floor::IN_TERMINAL)? {
        games.push((name, Some(command), "", arrows));
    }
    for (name, command, opening, keys) in games {
        let Some(command) = command else { continue };
        let (mut times, mut sizes) = (Vec::new(), Vec::new());
        for _ in 0..4 {
            let (mut pty, _process) = start(&command)?;
            for place in 0..opening.len() + 8 {
                std::thread::sleep(10 * QUIET);
                pty.write_all(opening.get(place..=place).unwrap_or_default().as_bytes())?;
                output(&pty)?;
            }
            for key in keys.into_iter().cycle().take(80) {
                output(&pty)?;
                let sent = Instant::now();
                pty.write_all(key.as_bytes())?;
                if let (Some(began), bytes) = output(&pty)? {
                    times.push(began - sent);
                    sizes.push(bytes);
                }
            }
        }
        sizes.sort();
        let bytes = sizes.get(sizes.len() / 2).unwrap_or(&0);
        println!("  key to output, {name}: {}; median {bytes} bytes", spread(times));
    }
    Ok(())
}
