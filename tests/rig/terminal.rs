//! A program in a real pseudo-terminal, and what that terminal shows.

use super::running::Running;
use super::{Rig, eventually};
use pty_process::Size;
use pty_process::blocking::{self, Pty};
use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Mutex};

pub struct Terminal {
    pub program: Running,
    pty: Arc<Pty>,
    seen: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
}

fn some(count: u16) -> std::num::NonZeroU16 {
    count.try_into().unwrap()
}

impl Terminal {
    /// The console, once it has drawn itself.
    pub fn console(rig: &Rig, arguments: &str) -> Self {
        let terminal = Self::run(&rig.command(&format!("--terminal {arguments}")));
        terminal.shows("LEVEL");
        terminal
    }

    /// Runs a command in 80×24, in a UTF-8 locale unless it sets another.
    pub fn run(command: &Command) -> Self {
        let (pty, pts) = blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let mut inside = blocking::Command::new(command.get_program()).args(command.get_args());
        inside = inside.current_dir(command.get_current_dir().unwrap());
        inside = inside.env("TERM", "xterm-256color").env("LC_ALL", "C.UTF-8");
        for (name, value) in command.get_envs() {
            inside = match value {
                Some(value) => inside.env(name, value),
                None => inside.env_remove(name),
            };
        }
        let program = Running(inside.spawn(pts).unwrap());
        let (pty, seen) = (
            Arc::new(pty),
            Arc::new(Mutex::new((vt100::Parser::new(some(24), some(80), 0), vec![]))),
        );
        let (source, sink) = (pty.clone(), seen.clone());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = (&*source).read(&mut buffer) {
                let (parser, bytes) = &mut *sink.lock().unwrap();
                parser.process(&buffer[..length]);
                bytes.extend(&buffer[..length]);
            }
        });
        Self { program, pty, seen }
    }

    pub fn send(&self, keys: &str) {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
    }

    /// With F10, which asks nothing.
    pub fn quit(&mut self) {
        self.send("\x1b[21~");
        assert!(self.program.ended().success());
    }

    pub fn resize(&self, columns: u16, rows: u16) {
        self.seen.lock().unwrap().0.screen_mut().set_size(some(rows), some(columns));
        self.pty.resize(Size::new(rows, columns)).unwrap();
    }

    pub fn screen(&self) -> vt100::Screen {
        self.seen.lock().unwrap().0.screen().clone()
    }

    pub fn text(&self) -> String {
        let screen = self.screen();
        screen.rows(0, screen.size().1.get()).map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    /// All that the program has written since the last call.
    pub fn take_bytes(&self) -> Vec<u8> {
        std::mem::take(&mut self.seen.lock().unwrap().1)
    }

    /// Waits for a picture, and shows the last one if it never comes.
    #[track_caller]
    pub fn until(&self, what: &str, wanted: impl Fn(&str) -> bool) -> String {
        let _witness = Witness(self);
        eventually(what, || Some(self.text()).filter(|text| wanted(text)))
    }

    /// Waits for words, which may be wrapped in the column on the right.
    #[track_caller]
    pub fn shows(&self, words: &str) -> String {
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        let side =
            |text: &str| text.lines().flat_map(|line| line.chars().skip(38)).collect::<String>();
        self.until(words, |text| {
            text.contains(words) || squeezed(&side(text)).contains(&squeezed(words))
        })
    }

    #[track_caller]
    pub fn hides(&self, words: &str) -> String {
        self.until(&format!("{words} goes"), |text| !text.contains(words))
    }

    /// Whether it is as a shell would want it.
    pub fn is_restored(&self) -> bool {
        use rustix::termios::{LocalModes, tcgetattr};
        let (screen, modes) = (self.screen(), tcgetattr(&*self.pty).unwrap().local_modes);
        modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG)
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && screen.bgcolor() == vt100::Color::Default
    }
}

struct Witness<'a>(&'a Terminal);

impl Drop for Witness<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The terminal shows:\n{}", self.0.text());
        }
    }
}
