//! Loading a student's library as a cartridge, here or in a child process.

use super::detect::{self, probe};
use super::launch::LaunchConfig;
use super::quirks::{EndSign, KEYS, Quirks};
use super::symbols::{self, LIKE_MEMBERS, Symbols};
use super::{run, system};
use crate::backends::process::ChildProcess;
use crate::backends::{Isolation, Loader, Plugin, Rom, child};
use crate::messages::shell_word;
use brick_core::cartridge::{Backend, InProcess};
use brick_sdk::host::Fault;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;

const COMMAND: &str = "--run-brickgame";

pub const INIT_ADVICE: &str = "If a function of its own must be called first, put \
                               init = \"NAME\" in its entry in roms.toml. For any other set-up, \
                               `brickconsole glue` on the sources writes a file to complete.";

pub struct Students;

impl Plugin for Students {
    fn keys(&self) -> Vec<&'static str> {
        KEYS.map(|(key, ..)| key).into()
    }

    fn check_value(&self, key: &str, value: &toml::Value) -> Result<(), String> {
        Quirks::default().set(key, value)
    }

    fn load(
        &self,
        loader: &Loader,
        rom: &Rom,
        file: &Path,
    ) -> Result<Option<Box<dyn Backend>>, Fault> {
        if !symbols::is_library(file)? {
            return Ok(None);
        }
        let in_process = loader.isolation == Isolation::InProcess;
        if in_process && !loader.lends_process {
            return Err("is a BrickGame library, which needs a process of its own".into());
        }
        let quirks = detect::quirks(rom, file, &loader.cache)?;
        let home = loader.folders.join(rom.file_stem());
        let config = LaunchConfig { library: file.into(), home, name: rom.name.clone(), quirks };
        if in_process {
            return Ok(Some(InProcess::boxed(run::load(config, Box::new(|_| {}))?)));
        }
        let mut advice = backtrace_advice(rom, "TAPE");
        // No ending is detected in a game that never moves, which a missing `init` may explain.
        if config.quirks.over == EndSign::Never && config.quirks.text("init").is_empty() {
            advice += &format!("\n{INIT_ADVICE}");
        }
        // Without a trial, nothing has turned members away.
        let (symbols, scope) = (Symbols::read(file), config.quirks.text("scope"));
        if !system::CAN_REBIND && symbols.may_be_members(scope) {
            advice = format!("It {}", symbols.refuse(scope, LIKE_MEMBERS));
        }
        ChildProcess::start(&mut config.command(COMMAND), &loader.prints, advice).map(Some)
    }
}

/// Does the work of a library's child process. `None` if the arguments are not those of one.
pub fn serve(subcommand: &OsStr, arguments: &[OsString]) -> Option<io::Result<()>> {
    let config = LaunchConfig::from_arguments(arguments)?;
    match subcommand.to_str()? {
        COMMAND => Some(child::serve(|announce| run::load(config, announce))),
        probe::COMMAND => Some(probe::serve(&config)),
        _ => None,
    }
}

/// How to see where a tape makes the library crash.
pub fn backtrace_advice(rom: &Rom, tape: &str) -> String {
    format!(
        "For a backtrace, build it with -g and run: gdb -batch -ex run -ex bt --args \
         brickconsole headless --in-process {} < {tape}",
        shell_word(Path::new(&rom.id()))
    )
}
