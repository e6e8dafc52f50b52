//! An X server of our own: keys go in through XTEST, and XDamage tells when pixels change.

use crate::bench::{Bench, Process};
use anyhow::{Context, Result};
use rustix::event::{PollFd, PollFlags, poll};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{self, ConnectionExt as _, ImageFormat, InputFocus, Rectangle};
use x11rb::protocol::{Event, xtest::ConnectionExt as _};
use x11rb::rust_connection::RustConnection;

/// Key codes in Xvfb's layout.
pub mod key {
    pub const ESCAPE: u8 = 9;
    pub const ENTER: u8 = 36;
    pub const LEFT: u8 = 113;
    pub const RIGHT: u8 = 114;
    pub const DOWN: u8 = 116;
    pub const SPACE: u8 = 65;
    pub const P: u8 = 33;
    /// It begins a game with no question about a saved one.
    pub const R: u8 = 27;
    pub const F10: u8 = 76;
}

/// Left, top, width and height.
pub type Area = [i16; 4];

pub struct Display {
    x: RustConnection,
    root: u32,
    name: String,
    _server: Process,
}

impl Display {
    /// Its screen is just the size of the window, which then needs no placing.
    pub fn new(bench: &Bench, (width, height): (i16, i16)) -> Result<Self> {
        let mut xvfb = bench.program("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-nocursor", "-nolisten", "tcp", "-screen", "0"]);
        let server = xvfb.arg(format!("{width}x{height}x24")).stdout(Stdio::piped()).spawn();
        let mut server = Process(server.context("this needs Xvfb")?);
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().context("no pipe")?).read_line(&mut number)?;
        let name = format!(":{}", number.trim());
        let (x, screen) = x11rb::connect(Some(&name))?;
        let root = x.setup().roots[screen].root;
        x.damage_query_version(1, 1)?.reply()?;
        x.damage_create(x.generate_id()?, root, ReportLevel::RAW_RECTANGLES)?.check()?;
        let display = Self { x, root, name, _server: server };
        // The first key from XTEST makes the server change keyboards.
        display.tap(key::DOWN)?;
        Ok(display)
    }

    pub fn start(&self, command: &mut Command) -> Result<Process> {
        Ok(Process(command.env("DISPLAY", &self.name).stdout(Stdio::null()).spawn()?))
    }

    /// Gives the focus to the topmost window.
    pub fn focus(&self) -> Result<()> {
        for &window in self.x.query_tree(self.root)?.reply()?.children.iter().rev() {
            if self.x.set_input_focus(InputFocus::POINTER_ROOT, window, 0u32)?.check().is_ok() {
                break;
            }
        }
        Ok(())
    }

    pub fn key(&self, code: u8, down: bool) -> Result<()> {
        let kind = if down { xproto::KEY_PRESS_EVENT } else { xproto::KEY_RELEASE_EVENT };
        self.x.xtest_fake_input(kind, code, 0, self.root, 0, 0, 0)?;
        Ok(self.x.flush()?)
    }

    pub fn tap(&self, code: u8) -> Result<()> {
        self.key(code, true).and_then(|()| self.key(code, false))
    }

    /// Blue, green, red and a spare byte for each pixel.
    pub fn pixels(&self, [x, y, width, height]: Area) -> Result<Vec<u8>> {
        let image = self.x.get_image(
            ImageFormat::Z_PIXMAP,
            self.root,
            x,
            y,
            width as u16,
            height as u16,
            !0,
        )?;
        Ok(image.reply()?.data)
    }

    /// Lets time pass, and forgets all damage so far.
    pub fn rest(&self, time: Duration) -> Result<()> {
        std::thread::sleep(time);
        self.x.get_input_focus()?.reply()?;
        while self.x.poll_for_event()?.is_some() {}
        Ok(())
    }

    /// When the last of the next burst of damage was reported. A burst ends with 10 ms of quiet.
    pub fn settled(&self) -> Result<Option<Instant>> {
        let mut last = None;
        loop {
            while let Some(event) = self.x.poll_for_event()? {
                if matches!(event, Event::DamageNotify(_)) {
                    last = Some(Instant::now());
                }
            }
            let quiet = Duration::from_millis(if last.is_some() { 10 } else { 100 });
            let server = PollFd::new(self.x.stream(), PollFlags::IN);
            if poll(&mut [server], Some(&quiet.try_into()?))? == 0 {
                return Ok(last);
            }
        }
    }

    /// When the damage was reported after which an area's pixels are as wanted. `None` if that
    /// doesn't happen in time.
    pub fn watch(
        &self,
        area: Area,
        most: Duration,
        wanted: impl Fn(&[u8]) -> bool,
    ) -> Result<Option<Instant>> {
        let touches = |at: Rectangle| {
            let [x, y, width, height] = area;
            at.x < x + width
                && x < at.x + at.width as i16
                && at.y < y + height
                && y < at.y + at.height as i16
        };
        let began = Instant::now();
        while let Some(left) = most.checked_sub(began.elapsed()) {
            let mut damaged = false;
            while let Some(event) = self.x.poll_for_event()? {
                damaged |= matches!(event, Event::DamageNotify(damage) if touches(damage.area));
            }
            let told = Instant::now();
            if !damaged {
                poll(&mut [PollFd::new(self.x.stream(), PollFlags::IN)], Some(&left.try_into()?))?;
            } else if wanted(&self.pixels(area)?) {
                return Ok(Some(told));
            }
        }
        Ok(None)
    }
}
