//! Answers requests with a cartridge that is loaded into this process.

use super::Link;
use super::wire::{Reply, Report, Request};
use brick_sdk::host::{Fault, Input, Loaded, Machine};
use std::sync::Arc;

pub(super) struct Server {
    cartridge: Arc<Loaded>,
    machine: Option<Machine>,
}

impl Server {
    pub(super) fn new(cartridge: Arc<Loaded>) -> Self {
        Self { cartridge, machine: None }
    }

    /// `working` is told the score after each event of a run.
    pub(super) fn answer(&mut self, request: Request, working: impl FnMut(u32)) -> Reply {
        self.try_answer(request, working).unwrap_or_else(Reply::Fault)
    }

    fn try_answer(&mut self, request: Request, working: impl FnMut(u32)) -> Result<Reply, Fault> {
        let mut used = 0;
        match request {
            // The old game goes first, as a C cartridge may keep its game in a global.
            Request::Begin(setup) => {
                self.machine = None;
                self.machine = Some(Machine::new(&self.cartridge, setup)?);
            }
            Request::Restore(bytes) => {
                self.machine = None;
                self.machine = Some(Machine::restore(&self.cartridge, &bytes)?);
            }
            Request::Run(inputs) => used = run(self.machine()?, &inputs, false, working)?,
            Request::RunAwake(inputs) => used = run(self.machine()?, &inputs, true, working)?,
            Request::Save => return Ok(Reply::Saved(self.machine()?.save())),
        }
        let machine = self.machine()?;
        Ok(Reply::Report(Box::new(Report {
            status: machine.status(),
            variant: machine.setup().variant,
            screen: machine.draw()?,
            due: machine.due(),
            sounds: machine.take_sounds(),
            used,
            trail: machine.trail().collect(),
            visited: machine.visited(),
        })))
    }

    fn machine(&mut self) -> Result<&mut Machine, Fault> {
        self.machine.as_mut().ok_or_else(|| "has no game".into())
    }
}

fn run(
    machine: &mut Machine,
    inputs: &[Input],
    awake: bool,
    mut working: impl FnMut(u32),
) -> Result<usize, Fault> {
    for (used, &input) in inputs.iter().enumerate() {
        if machine.ending().is_some() {
            return Ok(used);
        }
        let Input::Wait(mut ticks) = input else {
            machine.input(input)?;
            working(machine.status().score);
            continue;
        };
        while ticks > 0 {
            if awake {
                machine.rouse();
            }
            let leap = machine.due().map_or(ticks, |due| due.min(ticks));
            machine.input(Input::Wait(leap))?;
            working(machine.status().score);
            ticks -= leap;
        }
    }
    Ok(inputs.len())
}

impl Link for Server {
    fn call(&mut self, request: Request, score: &mut u32) -> Result<Reply, Fault> {
        Ok(self.answer(request, |now| *score = now))
    }
}
