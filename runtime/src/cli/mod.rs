//! The command line: a file for each command.

mod add;
mod catalog;
mod check;
mod describe;
mod dev;
mod diagram;
mod export;
mod game_options;
mod ghost;
mod glue;
mod headless;
mod list;
mod live;
mod new;
mod online;
mod options;
mod pads;
mod play;
mod portable;
mod remove;
mod replay;
mod saves;
mod scores;
mod serve;
mod settings;
mod student;
mod upgrade;

use crate::backends::{child, library};
use crate::{messages, platform, students};
use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use options::{Outcome, Places, WrongCall};
use std::io::ErrorKind;
use std::process::ExitCode;

/// The 1990s brick game handheld, with games as cartridges.
#[derive(Parser)]
#[command(name = "brickconsole", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
    #[command(flatten)]
    places: Places,
}

#[derive(Subcommand)]
enum Command {
    /// Run the tape on standard input, with no display
    Headless(headless::Args),
    /// List the cartridges
    List(list::Args),
    /// List the records, with their dates and tapes
    Scores(scores::Args),
    /// List the saved games, which --resume continues
    Saves(saves::Args),
    /// Show, verify or export a recording
    Replay(replay::Args),
    /// Print where the settings are, and what is in force
    Settings,
    /// List the gamepads, and show their presses
    Pads(pads::Args),
    /// Print a cartridge's state machine as Mermaid
    Diagram(diagram::Args),
    /// Write a small working game, to make your own from
    New(new::Args),
    /// Build and play a project, and reload it whenever its source changes
    Dev(dev::Args),
    /// Move a project to this console's SDK
    Upgrade(upgrade::Args),
    /// Validate a cartridge by playing it
    Check(check::Args),
    /// Validate a cartridge and put it on your shelf
    Add(add::Args),
    /// Write a file that joins a BrickGame project to the console, for you to complete
    Glue(glue::Args),
    /// Take a cartridge off your shelf, and keep its scores
    Remove(remove::Args),
    /// Write a game as a portable cartridge, or as a web page
    Export(export::Args),
    /// Serve the web page with all portable games, and relay games online
    Serve(serve::Args),
    /// Start a game for two, and wait for a friend to open its link
    Host(online::HostArgs),
    /// Join a friend's game
    Join(online::JoinArgs),
    /// Print a script that completes these commands in a shell
    Completions(describe::Args),
    #[command(hide = true)]
    ManPage,
}

/// Runs the `brickconsole` command.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let served = match &arguments[..] {
        [_, command, path] if command == child::COMMAND => {
            Some(child::serve(|_| library::load(path.as_ref())))
        }
        [_, command, rest @ ..] => students::serve(command, rest),
        _ => None,
    };
    if let Some(served) = served {
        return served.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    platform::survive_file_size_limit();
    platform::desktop::prepare();
    let error = match run(Cli::parse_from(arguments)) {
        Ok(Outcome::Passed) => return ExitCode::SUCCESS,
        Ok(Outcome::Failed) => return ExitCode::FAILURE,
        Err(error) => error,
    };
    // Whoever reads our output has seen enough, as `head` does.
    if error.downcast_ref::<std::io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    messages::warn(format!("{error:#}"));
    ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
}

fn run(Cli { command, play, places }: Cli) -> Result<Outcome> {
    match command {
        None => play::run(&play, &places),
        Some(_) if play != play::Args::default() => {
            Err(WrongCall("put the command first, and its options after it".into()).into())
        }
        Some(Command::Replay(args)) => replay::run(&args, &places),
        Some(Command::Completions(args)) => describe::completions(&args, Cli::command()),
        Some(Command::ManPage) => describe::man_page(Cli::command()),
        Some(Command::Settings) => settings::run(&places),
        Some(Command::Pads(args)) => pads::run(&args, &places),
        Some(Command::Headless(args)) => headless::run(args, &places),
        Some(Command::List(args)) => list::run(&args, &places),
        Some(Command::Scores(args)) => scores::run(&args, &places),
        Some(Command::Saves(args)) => saves::run(&args, &places),
        Some(Command::Diagram(args)) => diagram::run(&args, &places),
        Some(Command::New(args)) => new::run(&args),
        Some(Command::Dev(args)) => dev::run(&args, &places),
        Some(Command::Upgrade(args)) => upgrade::run(&args),
        Some(Command::Check(args)) => check::run(&args, &places),
        Some(Command::Add(args)) => add::run(&args, &places),
        Some(Command::Glue(args)) => glue::run(&args),
        Some(Command::Export(args)) => export::run(&args, &places),
        Some(Command::Serve(args)) => serve::run(&args, &places),
        Some(Command::Host(args)) => online::host(&args, &places),
        Some(Command::Join(args)) => online::join(&args, &places),
        Some(Command::Remove(args)) => remove::run(&args, &places),
    }
}
