//! The least that a program can do for a key: move a square in a window, or print a letter.
//!
//! With [`HANDOFFS`], the key first goes to a second thread, to a child process and back, as it does
//! in the console. None of them does any work, so that is the least that the console's design costs.
//! Given a cartridge instead, the child plays the key: that is the console with no app and no display.

use crate::bench::Bench;
use anyhow::{Context, Result, anyhow};
use brick_sdk::Button;
use brick_sdk::host::{Input, Setup};
use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
use std::io::{Read, Write, stdin, stdout};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Sender};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ConnectionExt, CreateWindowAux, EventMask, ImageFormat, WindowClass,
};

pub const IN_WINDOW: &str = "be-the-floor";
pub const IN_TERMINAL: &str = "be-the-floor-in-a-terminal";
const HANDOFFS: &str = "--with-handoffs";
pub const SIZE: (i16, i16) = (400, 700);

/// The name and the command of each floor. `place` is [`IN_WINDOW`] or [`IN_TERMINAL`].
pub fn programs(bench: &Bench, place: &str) -> Result<Vec<(&'static str, Command)>> {
    let kinds = [
        ("the floor", None),
        ("the floor with handoffs", Some(PathBuf::from(HANDOFFS))),
        ("the floor with a cartridge", Some(bench.unpacked("tetris")?)),
    ];
    let mut programs = Vec::new();
    for (name, child) in kinds {
        let mut command = bench.program(std::env::current_exe()?);
        command.arg(place).args(child);
        programs.push((name, command));
    }
    Ok(programs)
}

/// One trip to a child process and back.
type Trip = Box<dyn FnMut() -> Result<()> + Send>;

fn through_cat() -> Result<Trip> {
    let mut cat = Command::new("cat").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut to_cat = cat.stdin.take().context("no pipe")?;
    let mut from_cat = cat.stdout.take().context("no pipe")?;
    Ok(Box::new(move || {
        to_cat.write_all(&[0])?;
        Ok(from_cat.read_exact(&mut [0])?)
    }))
}

/// Each trip is a tap of Left or Right.
fn through_cartridge(path: &Path) -> Result<Trip> {
    let blame = |fault: String| anyhow!("the cartridge {fault}");
    let mut game = brickconsole::load_backend(path).map_err(blame)?;
    game.begin(Setup { variant: game.info().featured, ..Setup::default() }).map_err(blame)?;
    game.run(vec![Input::Press(Button::Start)]).map_err(blame)?;
    let mut button = Button::Right;
    Ok(Box::new(move || {
        button = if button == Button::Left { Button::Right } else { Button::Left };
        game.run(vec![Input::Press(button), Input::Release(button)]).map_err(blame)?;
        Ok(())
    }))
}

/// Starts a thread that answers each message with a trip, and then does `next`. `child` is
/// [`HANDOFFS`], or a cartridge's path.
fn start_thread(
    child: &str,
    mut next: impl FnMut() -> Result<()> + Send + 'static,
) -> Result<Sender<()>> {
    let mut trip =
        if child == HANDOFFS { through_cat()? } else { through_cartridge(child.as_ref())? };
    let (sender, keys) = mpsc::channel();
    std::thread::spawn(move || -> Result<()> {
        for () in keys {
            trip()?;
            next()?;
        }
        Ok(())
    });
    Ok(sender)
}

pub fn run_in_window(child: Option<&str>) -> Result<()> {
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
    let thread =
        child.map(|child| start_thread(child, move || Ok(answer.send(())?))).transpose()?;
    let mut left = false;
    loop {
        x.flush()?;
        if let Event::KeyPress(_) | Event::Expose(_) = x.wait_for_event()? {
            if let Some(thread) = &thread {
                thread.send(())?;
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

pub fn run_in_terminal(child: Option<&str>) -> Result<()> {
    let mut modes = tcgetattr(stdin())?;
    modes.make_raw();
    tcsetattr(stdin(), OptionalActions::Now, &modes)?;
    let print = || -> Result<()> {
        stdout().write_all(b"#")?;
        Ok(stdout().flush()?)
    };
    let thread = child.map(|child| start_thread(child, print)).transpose()?;
    while stdin().read(&mut [0; 16])? > 0 {
        match &thread {
            Some(thread) => thread.send(())?,
            None => print()?,
        }
    }
    Ok(())
}
