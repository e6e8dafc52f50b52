//! Runs a tape as fast as it arrives, and prints the frames that it asks for.

use crate::console::News;
use crate::display::{json, text};
use crate::frame::Frame;
use crate::session::Session;
use crate::tape::Reader;
use crate::{messages, platform};
use anyhow::Result;
use brick_sdk::host::Input;
use brick_sdk::host::tape::Step;
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const AUTOSAVE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Options {
    pub json: bool,
    pub trace: bool,
    /// Whether there is a home or a recording to keep up to date.
    pub stores: bool,
}

/// Shared with the thread that saves, and never held while reading or writing a pipe.
type Shared = Arc<Mutex<Session>>;

fn lock(session: &Shared) -> MutexGuard<'_, Session> {
    session.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Headless<W> {
    session: Shared,
    out: W,
    options: Options,
    traced: Option<Frame>,
    faulted: bool,
}

/// True if no cartridge had a fault and all that was asked for is stored.
pub fn run(
    session: Session,
    tape: Reader<impl Read>,
    out: impl Write,
    options: Options,
) -> Result<bool> {
    let session = Arc::new(Mutex::new(session));
    if options.stores {
        keep_saving(&session)?;
    }
    let out = io::BufWriter::new(out);
    let mut headless = Headless { session, out, options, traced: None, faulted: false };
    let played = headless.play(tape).and_then(|()| Ok(headless.out.flush()?));
    lock(&headless.session).close();
    headless.tell_news();
    played.map(|()| !headless.faulted && !lock(&headless.session).recording_failed)
}

/// Saves every second, even while the tape keeps us waiting, and when a signal ends us.
fn keep_saving(session: &Shared) -> io::Result<()> {
    let (signal, signals) = mpsc::channel();
    let keep_open = signal.clone();
    platform::on_quit_signal(move |number| signal.send(number).unwrap_or_default())?;
    let session = Arc::downgrade(session);
    std::thread::spawn(move || {
        let _open = keep_open;
        loop {
            match (signals.recv_timeout(AUTOSAVE), session.upgrade()) {
                (Err(RecvTimeoutError::Timeout), Some(session)) => lock(&session).save(),
                (Ok(number), Some(session)) => {
                    let mut session = lock(&session);
                    session.close();
                    std::process::exit(128 + number);
                }
                _ => return,
            }
        }
    });
    Ok(())
}

impl<W: Write> Headless<W> {
    fn play(&mut self, mut tape: Reader<impl Read>) -> Result<()> {
        self.trace()?;
        while let Some(line) = tape.next_line()? {
            match line {
                None => {}
                Some(Step::Show) => self.show()?,
                Some(step) if self.options.trace && step.ticks() > 0 => {
                    self.trace_through(&step)?
                }
                Some(step) => {
                    lock(&self.session).console.step(&step).map_err(|why| tape.error(why))?;
                    self.trace()?;
                }
            }
            if tape.is_dry() {
                self.out.flush()?;
                lock(&self.session).console.settle();
            }
            self.tell_news();
        }
        Ok(())
    }

    fn frame(&mut self) -> (u64, Frame) {
        let console = &mut lock(&self.session).console;
        (console.tick(), console.frame())
    }

    fn print(&mut self, tick: u64, frame: &Frame) -> io::Result<()> {
        let render = if self.options.json { json::line } else { text::picture };
        self.out.write_all(render(tick, frame).as_bytes())
    }

    fn show(&mut self) -> io::Result<()> {
        let (tick, frame) = self.frame();
        self.print(tick, &frame)?;
        self.out.flush()
    }

    /// With `--trace`, prints the frame if it differs from the one before.
    fn trace(&mut self) -> io::Result<()> {
        if self.options.trace {
            let (tick, frame) = self.frame();
            if self.traced.as_ref() != Some(&frame) {
                self.print(tick, &frame)?;
                self.traced = Some(frame);
            }
        }
        Ok(())
    }

    /// Lets a step's time pass from one possible change to the next.
    fn trace_through(&mut self, step: &Step) -> io::Result<()> {
        for input in step.inputs() {
            let Input::Wait(mut ticks) = input else {
                lock(&self.session).console.input(input);
                self.trace()?;
                continue;
            };
            while ticks > 0 {
                let mut session = lock(&self.session);
                let leap = session.console.due().map_or(ticks, |due| due.clamp(1, ticks));
                session.console.input(Input::Wait(leap));
                drop(session);
                ticks -= leap;
                self.trace()?;
            }
        }
        Ok(())
    }

    fn tell_news(&mut self) {
        let news = lock(&self.session).console.take_news();
        for news in news {
            match news {
                News::Notice(notice) => messages::warn(notice),
                News::Fault(fault) => {
                    // The message names a tape, which must be there when it is read.
                    lock(&self.session).writer.finish();
                    messages::warn(fault);
                    self.faulted = true;
                }
                News::Sound(_) | News::Ended(_) => {}
            }
        }
    }
}
