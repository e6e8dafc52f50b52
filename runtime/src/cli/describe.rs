//! `brickconsole completions`, and the man page that the Makefile installs.

use super::options::Outcome;
use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use std::io::{Write, stdout};

#[derive(clap::Args)]
pub struct Args {
    /// The shell to complete in
    shell: Shell,
}

pub fn completions(args: &Args, mut command: Command) -> Result<Outcome> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "brickconsole", &mut script);
    stdout().write_all(&script)?;
    Ok(Outcome::Passed)
}

/// One page for all the commands.
pub fn man_page(command: Command) -> Result<Outcome> {
    let (mut page, man) = (Vec::new(), Man::new(command.clone()));
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for part in command.get_subcommands().filter(|part| !part.is_hide_set()) {
        let (mut options, name) = (Vec::new(), part.get_name());
        Man::new(part.clone().disable_help_flag(true)).render_options_section(&mut options)?;
        let about = part.get_about().unwrap_or_default();
        let heading = format!(".SH \"brickconsole {name}\"\n{about}.\n");
        let options = String::from_utf8(options)?;
        page.extend(
            [&heading, options.split_once(".SH OPTIONS\n").unwrap_or_default().1].concat().bytes(),
        );
    }
    page.extend(include_bytes!("../../packaging/more.1"));
    stdout().write_all(&page)?;
    Ok(Outcome::Passed)
}
