//! A cartridge in this process. A child process answers its console with the same code.

use super::backend::Backend;
use super::messages::{Reply, Report, Request};
use brick_sdk::host::{Fault, Info, Input, Loaded, Machine};
use std::sync::Arc;

/// The fastest backend, and the one that a debugger can see into. Nothing protects us from it.
pub struct InProcess {
    cartridge: Arc<Loaded>,
    info: Arc<Info>,
    machine: Option<Machine>,
    score: u32,
}

impl InProcess {
    pub fn boxed(cartridge: Arc<Loaded>) -> Box<dyn Backend> {
        let info = Arc::new(cartridge.info().clone());
        Box::new(Self { cartridge, info, machine: None, score: 0 })
    }
}

impl Backend for InProcess {
    fn info(&self) -> &Arc<Info> {
        &self.info
    }

    fn call(&mut self, request: Request) -> Result<Reply, Fault> {
        answer(&self.cartridge, &mut self.machine, request, |score| self.score = score)
    }

    fn score(&self) -> u32 {
        self.score
    }
}

/// Does what a request asks to the game in `machine`. `on_score` is told the score after each
/// event, so that a crash later in the same request can't lose it.
pub fn answer(
    cartridge: &Arc<Loaded>,
    machine: &mut Option<Machine>,
    request: Request,
    mut on_score: impl FnMut(u32),
) -> Result<Reply, Fault> {
    if matches!(request, Request::Begin(_) | Request::Restore(_)) {
        // The old game goes first, as a C cartridge may keep its game in a global.
        *machine = None;
        on_score(0);
    }
    let game = match &request {
        Request::Begin(setup) => machine.insert(Machine::new(cartridge, *setup)?),
        Request::Restore(bytes) => machine.insert(Machine::restore(cartridge, bytes)?),
        _ => machine.as_mut().ok_or("has no game")?,
    };
    let used = match request {
        Request::Save => return Ok(Reply::Saved(game.save())),
        Request::Run(inputs) => run(game, &inputs, false, &mut on_score)?,
        Request::RunAwake(inputs) => run(game, &inputs, true, &mut on_score)?,
        Request::Begin(_) | Request::Restore(_) => 0,
    };
    on_score(game.status().score);
    Ok(Reply::Report(Box::new(Report {
        status: game.status(),
        variant: game.setup().variant,
        screen: game.draw()?,
        due: game.due(),
        sounds: game.take_sounds(),
        held: game.held().collect(),
        used,
        trail: game.trail().collect(),
        visited: game.visited(),
    })))
}

/// Returns how many of the inputs were played before the game ended.
fn run(
    machine: &mut Machine,
    inputs: &[Input],
    every_tick: bool,
    mut on_score: impl FnMut(u32),
) -> Result<usize, Fault> {
    for (used, &input) in inputs.iter().enumerate() {
        if machine.ending().is_some() {
            return Ok(used);
        }
        let Input::Wait(mut ticks) = input else {
            machine.input(input)?;
            on_score(machine.status().score);
            continue;
        };
        while ticks > 0 {
            if every_tick {
                machine.force_tick();
            }
            let leap = machine.due().map_or(ticks, |due| due.min(ticks));
            machine.input(Input::Wait(leap))?;
            on_score(machine.status().score);
            ticks -= leap;
        }
    }
    Ok(inputs.len())
}
