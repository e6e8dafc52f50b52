//! `brickconsole pads`

use super::options::{Outcome, Places};
use crate::gamepads::{self, Database};
use crate::{messages, platform, store};
use anyhow::{Result, anyhow};
use brick_core::Screen;
use brick_core::input::Control;
use brick_core::input::pad::{Change, Id, Pad};
use brick_core::settings::Settings;
use std::collections::BTreeMap;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// List them and end, without showing presses
    #[arg(long)]
    list: bool,
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    let (settings, mistakes) = store::settings::read(&places.home()?);
    mistakes.iter().for_each(messages::warn);
    platform::on_quit_signal(|_| std::process::exit(0))?;
    let mut watcher = gamepads::open(Screen::Terminal, Database::new()).map_err(|why| {
        anyhow!("can't look for pads: {why}; on Linux that takes libudev (Debian's libudev1)")
    })?;
    platform::unusable_pads().into_iter().for_each(messages::warn);
    let (mut out, mut pads) = (std::io::stdout(), BTreeMap::new());
    let mut changes = watcher.connected();
    if changes.is_empty() {
        writeln!(out, "No pad is connected.")?;
    }
    for round in 0u64.. {
        for (id, change) in changes {
            report(&mut pads, id, change, &settings)
                .iter()
                .try_for_each(|line| writeln!(out, "{line}"))?;
        }
        if args.list {
            break;
        } else if round == 0 {
            writeln!(out, "Plug a pad in, or press its buttons. Ctrl-C ends this.")?;
        }
        changes = watcher.next();
    }
    Ok(Outcome::Passed)
}

fn report(
    pads: &mut BTreeMap<Id, Pad>,
    id: Id,
    change: Change,
    settings: &Settings,
) -> Vec<String> {
    let lines = match (change, pads.get_mut(&id)) {
        (Change::Connected(model), None) => {
            let key = settings.keys.label(Control::PadSetup);
            let layout = match (settings.pads.get(&model.id), model.parts.first()) {
                (Some(_), _) => format!("your layout; {key} in the console changes it"),
                (_, Some(_)) => format!("a known layout; {key} in the console changes it"),
                _ => "no layout; press one of its buttons in the console to set it up".into(),
            };
            let line = format!("{} (id {}) has {layout}", model.name, model.id);
            let layout = settings.pad_layout(&model, None);
            pads.insert(id, Pad::new(model, layout));
            vec![line]
        }
        (Change::Moved(readings), Some(pad)) => {
            // Without a clock, an axis that was first seen at its end shows when it comes back.
            let pushed = pad.read(&readings, 0);
            let name = |signal| pad.layout().control(signal).map(Control::name);
            pushed
                .into_iter()
                .map(|at| format!("{} = \"{at}\"", name(at).unwrap_or("unbound")))
                .collect()
        }
        (Change::Disconnected, Some(_)) => {
            pads.remove(&id).map(|_| "unplugged".into()).into_iter().collect()
        }
        _ => Vec::new(),
    };
    lines.into_iter().map(|line: String| format!("pad {}: {line}", id + 1)).collect()
}
