//! A bed of emulated USB pads, which `pads.py` runs.

use super::running::Running;
use super::{Rig, has, repository, skip};
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdout, Command, Stdio};

pub struct Bed {
    driver: Running,
    answers: BufReader<ChildStdout>,
    folder: String,
}

impl Bed {
    /// `None` if the test has to be skipped.
    pub fn new(rig: &Rig) -> Option<Self> {
        has(&["umockdev-wrapper"]).then_some(())?;
        let mut python = rig.program("umockdev-wrapper");
        python
            .arg("/usr/bin/python3")
            .arg(repository("tests/rig/pads.py"))
            .env("TMPDIR", rig.path(""));
        let mut driver =
            Running(python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let (mut answers, mut folder) =
            (BufReader::new(driver.0.stdout.take().unwrap()), String::new());
        let runs = answers.read_line(&mut folder).unwrap() > 0
            || skip("python3-gi and gir1.2-umockdev-1.0");
        runs.then(|| Self { driver, answers, folder: folder.trim().into() })
    }

    /// The console, seeing these pads and no others.
    pub fn command(&self, rig: &Rig, arguments: &str) -> Command {
        let mut command = rig.command(arguments);
        command.envs(self.variables());
        command
    }

    /// What makes a program see these pads.
    pub fn variables(&self) -> [(&str, &str); 2] {
        [("LD_PRELOAD", "libumockdev-preload.so.0"), ("UMOCKDEV_DIR", &self.folder)]
    }

    pub fn tell(&mut self, line: &str) {
        writeln!(self.driver.0.stdin.as_mut().unwrap(), "{line}").unwrap();
        assert!(self.answers.read_line(&mut String::new()).unwrap() > 0, "{line} failed");
    }

    pub fn button(&mut self, pad: u32, code: u32, down: bool) {
        self.tell(&format!("send {pad} 1 {code} {}", u8::from(down)));
    }

    pub fn tap(&mut self, pad: u32, code: u32) {
        self.button(pad, code, true);
        self.button(pad, code, false);
    }

    /// Moves an axis to each of these values in turn.
    pub fn axis(&mut self, pad: u32, code: u32, values: &[i32]) {
        values.iter().for_each(|value| self.tell(&format!("send {pad} 3 {code} {value}")));
    }
}
