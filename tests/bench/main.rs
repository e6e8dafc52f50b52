//! The benchmarks: `cargo bench --package brickconsole-bench -- [SECTION...]`, on Linux.
//! `docs/benchmarks.md` has the method and the figures.

mod batch;
mod bench;
mod display;
mod floor;
mod large;
mod page;
mod relay;
mod reload;
mod rollback;
mod terminal;
mod window;

use anyhow::Result;
use bench::Bench;

type Section = fn(&Bench) -> Result<()>;

const SECTIONS: &[(&str, Section)] = &[
    ("latency", window::latency),
    ("terminal", terminal::latency),
    ("taps", window::taps),
    ("cost", window::cost),
    ("start", window::start),
    ("menu", window::menu),
    ("large", large::measure),
    ("page", page::measure),
    ("pace", window::pace),
    ("library", batch::library),
    ("portable", batch::portable),
    ("tapes", batch::tapes),
    ("pipes", batch::pipes),
    ("relay", relay::measure),
    ("rollback", rollback::measure),
    ("reload", reload::measure),
    ("build", batch::build),
    ("test", batch::test),
];

fn main() -> Result<()> {
    let asked: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    // The floors and a cartridge's process are this program again.
    let child = asked.get(1).map(String::as_str);
    match asked.first().map(String::as_str) {
        Some(floor::IN_WINDOW) => return floor::run_in_window(child),
        Some(floor::IN_TERMINAL) => return floor::run_in_terminal(child),
        Some(brickconsole::CHILD_COMMAND) => {
            brickconsole::main();
            return Ok(());
        }
        _ => {}
    }
    let names: Vec<&str> = SECTIONS.iter().map(|section| section.0).collect();
    if let Some(unknown) = asked.iter().find(|name| !names.contains(&name.as_str())) {
        anyhow::bail!("there is no section {unknown}; use any of {}", names.join(", "));
    }
    let bench = Bench::new()?;
    for (name, measure) in SECTIONS {
        if asked.is_empty() || asked.iter().any(|wanted| wanted == name) {
            println!("\n{name}");
            measure(&bench)?;
        }
    }
    Ok(())
}
