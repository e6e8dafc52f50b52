//! The BrickGame interface, both ways. The libraries are `brickgame/squares.c` with a macro or two.

mod building;
mod declarations;
mod front_ends;
mod habits;
mod report;
mod vices;

use crate::rig::{Ran, Rig, repository};
use serde_json::Value;

const SQUARES: &str = "tests/brickgame/squares.c";
const LIBRARY: &str = "./libsquares.so";

/// A rig with the squares built as [`LIBRARY`], with these macros.
#[track_caller]
fn squares(macros: &[&str]) -> Rig {
    let rig = Rig::new();
    rebuild(&rig, macros);
    rig
}

#[track_caller]
fn rebuild(rig: &Rig, macros: &[&str]) {
    let flags: Vec<String> = macros.iter().map(|text| format!("-D{text}")).collect();
    let flags: Vec<&str> = flags.iter().map(String::as_str).chain(["-g", "-pthread"]).collect();
    rig.compile(SQUARES, "squares", &flags);
}

/// Compiles a file of the repository as C++, into [`LIBRARY`].
#[track_caller]
fn cpp(source: &str, flags: &[&str]) -> Rig {
    let rig = Rig::new();
    let mut cpp = rig.program("c++");
    cpp.args(["-xc++", "-std=c++17", "-Wall", "-Werror", "-fPIC", "-shared", "-o", LIBRARY]);
    Ran::of(cpp.args(flags).arg(repository(source)), "").passed();
    rig
}

/// Puts the squares on the shelf as `mine`, with these lines in its entry.
fn shelve(rig: &Rig, lines: &str) {
    rig.write("home/roms.toml", format!("[[rom]]\nname = 'mine'\npath = '../{LIBRARY}'\n{lines}"));
}

/// The column and row of the first lit cell.
#[track_caller]
fn corner(frame: &Value) -> (usize, usize) {
    let mut rows = frame["field"].as_array().unwrap().iter().enumerate();
    let lit = rows.find_map(|(y, row)| Some((row.as_str()?.find(['#', '1'])?, y)));
    lit.unwrap_or_else(|| panic!("nothing is lit in {frame}"))
}

/// Down, until the squares reach the top.
fn losing() -> String {
    "tap down\nwait 3\n".repeat(110)
}
