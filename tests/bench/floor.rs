//! The least that a program can do for a key: move a square in a window, or print a letter.
//!
//! With [`HANDOFFS`], the key first goes to a second thread, to a child process and back, as it does
//! in the console. None of them does any work, so that is the least that the console's design costs.

use anyhow::{Context, Result};
use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
use std::io::{Read, Write, stdin, stdout};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Sender};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ConnectionExt, CreateWindowAux, EventMask, ImageFormat, WindowClass,
};

pub const IN_WINDOW: &str = "be-the-floor";
pub const IN_TERMINAL: &str = "be-the-floor-in-a-terminal";
pub const HANDOFFS: &str = "--with-handoffs";
/// The name of each floor, and its options.
pub const KINDS: [(&str, &[&str]); 2] =
    [("the floor", &[]), ("the floor with handoffs", &[HANDOFFS])];
pub const SIZE: (i16, i16) = (400, 700);

/// Starts a thread that answers each message by passing a byte through `cat`, and then doing `next`.
fn start_handoffs(mut next: impl FnMut() -> Result<()> + Send + 'static) -> Result<Sender<()>> {
    let mut cat = Command::new("cat").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut to_cat = cat.stdin.take().context("no pipe")?;
    let mut from_cat = cat.stdout.take().context("no pipe")?;
    let (sender, keys) = mpsc::channel();
    std::thread::spawn(move || -> Result<()> {
        for () in keys {
            to_cat.write_all(&[0])?;
            from_cat.read_exact(&mut [0])?;
            next()?;
        }
        Ok(())
    });
    Ok(sender)
}

pub fn run_in_window(has_handoffs: bool) -> Result<()> {
    let (x, screen) = x11rb::connect(None)?;
    let root = x.setup().roots[screen].root;
    let window = x.generate_id()?;
    let pen = x.generate_id()?;
    let wishes = CreateWindowAux::new()
        .background_pixel(0)
        .event_mask(EventMask::KEY_PRESS | EventMask::EXPOSURE);
    let (width, height) = (SIZE.0 as u16, SIZE.1 as u16);
    let class = WindowClass::INPUT_OUTPUT;
    x.create_window(0, window, root, 0, 0, width, height, 0, class, 0, &wishes)?;
    x.create_gc(pen, window, &Default::default())?;
    x.map_window(window)?;

    let (answer, answers) = mpsc::channel();
    let handoffs =
        has_handoffs.then(|| start_handoffs(move || Ok(answer.send(())?))).transpose()?;
    let mut left = false;
    loop {
        x.flush()?;
        if let Event::KeyPress(_) | Event::Expose(_) = x.wait_for_event()? {
            if let Some(handoffs) = &handoffs {
                handoffs.send(())?;
                answers.recv()?;
            }
            left = !left;
            let row =
                [[if left { 255u8 } else { 0 }; 80], [if left { 0 } else { 255 }; 80]].concat();
            let format = ImageFormat::Z_PIXMAP;
            x.put_image(format, window, pen, 40, 20, 100, 100, 0, 24, &row.repeat(20))?;
        }
    }
}

pub fn run_in_terminal(has_handoffs: bool) -> Result<()> {
    let mut modes = tcgetattr(stdin())?;
    modes.make_raw();
    tcsetattr(stdin(), OptionalActions::Now, &modes)?;
    let print = || -> Result<()> {
        stdout().write_all(b"#")?;
        Ok(stdout().flush()?)
    };
    let handoffs = has_handoffs.then(|| start_handoffs(print)).transpose()?;
    while stdin().read(&mut [0; 16])? > 0 {
        match &handoffs {
            Some(handoffs) => handoffs.send(())?,
            None => print()?,
        }
    }
    Ok(())
}
