//! Runs a tape as fast as it arrives, and prints the frames that it asks for.

use super::services::Services;
use crate::platform;
use anyhow::Result;
use brick_core::display::{json, text};
use brick_core::frame::Frame;
use brick_core::tape::Reader;
use brick_core::{App, Clock};
use brick_sdk::host::Input;
use brick_sdk::host::tape::Step;
use std::io::{self, BufWriter, Read, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// How often the app is told the real time.
const HEARTBEAT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Options {
    pub json: bool,
    pub trace: bool,
    /// Whether there is a home or a recording to keep up to date.
    pub stores: bool,
}

/// Shared with the thread that keeps time, and never locked while a pipe is read or written.
#[derive(Clone)]
struct Shared(Arc<Mutex<(App, Services)>>);

impl Shared {
    /// Does something to the app, and then what the app asks for.
    fn with<T>(&self, action: impl FnOnce(&mut App, &mut Services) -> T) -> T {
        let (app, services) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let result = action(app, services);
        services.serve(app);
        result
    }
}

/// True if no cartridge had a fault and the recording is whole.
pub fn run(
    app: App,
    services: Services,
    tape: Reader<impl Read>,
    out: impl Write,
    options: Options,
) -> Result<bool> {
    let shared = Shared(Arc::new(Mutex::new((app, services))));
    if options.stores {
        keep_time(&shared)?;
    }
    let mut printer = Printer { out: BufWriter::new(out), options, last_traced: None };
    let played = play(&shared, tape, &mut printer);
    let passed = shared.with(|app, services| {
        services.close(app);
        !services.had_fault && !services.recording_failed
    });
    played.map(|()| passed)
}

/// Tells the app of real time even while the tape keeps us waiting, and closes it on a signal.
fn keep_time(shared: &Shared) -> io::Result<()> {
    let (signal, signals) = mpsc::channel();
    platform::on_quit_signal(move |number| signal.send(number).unwrap_or_default())?;
    let shared = Arc::downgrade(&shared.0);
    std::thread::spawn(move || {
        let began = Instant::now();
        let mut clock = Clock::default();
        loop {
            let woken = signals.recv_timeout(HEARTBEAT);
            let Some(shared) = shared.upgrade().map(Shared) else { return };
            shared.with(|app, services| match woken {
                Ok(number) => {
                    services.close(app);
                    std::process::exit(128 + number);
                }
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => {
                    app.advance(clock.advance(began.elapsed(), None));
                }
            });
        }
    });
    Ok(())
}

fn play(
    shared: &Shared,
    mut tape: Reader<impl Read>,
    printer: &mut Printer<impl Write>,
) -> Result<()> {
    printer.trace(shared)?;
    while let Some(line) = tape.next_line()? {
        match line {
            None => {}
            Some(Step::Show) => printer.show(shared)?,
            Some(step) if printer.options.trace && step.ticks() > 0 => {
                trace_through(shared, &step, printer)?
            }
            Some(step) => {
                shared.with(|app, _| app.step(&step)).map_err(|why| tape.error(why))?;
                printer.trace(shared)?;
            }
        }
        if tape.would_block() {
            printer.out.flush()?;
            shared.with(|app, _| app.sync());
        }
    }
    Ok(printer.out.flush()?)
}

/// Lets a step's time pass from one possible change to the next.
fn trace_through(
    shared: &Shared,
    step: &Step,
    printer: &mut Printer<impl Write>,
) -> io::Result<()> {
    // Only the steps that choose a game can fail.
    let give =
        |input: Input| shared.with(|app, _| app.step(&Step::Input(input)).unwrap_or_default());
    for input in step.inputs() {
        let Input::Wait(mut ticks) = input else {
            give(input);
            printer.trace(shared)?;
            continue;
        };
        while ticks > 0 {
            let leap =
                shared.with(|app, _| app.next_change()).map_or(ticks, |due| due.clamp(1, ticks));
            give(Input::Wait(leap));
            printer.trace(shared)?;
            ticks -= leap;
        }
    }
    Ok(())
}

struct Printer<W> {
    out: W,
    options: Options,
    last_traced: Option<Frame>,
}

fn look(shared: &Shared) -> (u64, Frame) {
    shared.with(|app, _| {
        app.update();
        (app.tick(), app.view().frame.clone())
    })
}

impl<W: Write> Printer<W> {
    fn print(&mut self, tick: u64, frame: &Frame) -> io::Result<()> {
        let render = if self.options.json { json::line } else { text::picture };
        self.out.write_all(render(tick, frame).as_bytes())
    }

    fn show(&mut self, shared: &Shared) -> io::Result<()> {
        let (tick, frame) = look(shared);
        self.print(tick, &frame)?;
        self.out.flush()
    }

    /// With `--trace`, prints the frame if it differs from the one before.
    fn trace(&mut self, shared: &Shared) -> io::Result<()> {
        if self.options.trace {
            let (tick, frame) = look(shared);
            if self.last_traced.as_ref() != Some(&frame) {
                self.print(tick, &frame)?;
                self.last_traced = Some(frame);
            }
        }
        Ok(())
    }
}
