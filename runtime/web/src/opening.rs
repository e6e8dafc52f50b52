//! Reading the tapes and saved games that a page is given.

use crate::shelf::Shelf;
use anyhow::{Context, Result, bail};
use brick_core::display::json;
use brick_core::storage::saved_game::{self, SavedGame};
use brick_core::tape::{Playback, Reader};
use brick_core::text::check_version;
use brick_core::{App, Role};
use brick_sdk::host::tape::Step;

/// The most `show` lines in a tape for `run`.
const MAX_FRAMES: usize = 100_000;

pub fn playback(name: &str, tape: &str, shelf: &Shelf) -> Result<Playback> {
    let mut validator = App::new(shelf.config(Role::Script));
    Playback::read(Reader::of_text(tape, name), |step| validator.step(step))
}

/// Plays a tape as `headless --json` does.
pub fn run(tape: &str, shelf: &Shelf, frames: &mut String) -> Result<()> {
    let mut app = App::new(shelf.config(Role::Script));
    let mut tape = Reader::of_text(tape, "the tape");
    let mut count = 0;
    while let Some(line) = tape.next_line()? {
        match line {
            Some(Step::Show) if count == MAX_FRAMES => {
                bail!(
                    tape.error(format!("a page gives at most {MAX_FRAMES} frames; cut the tape"))
                );
            }
            Some(Step::Show) => {
                count += 1;
                app.update();
                *frames += &json::line(app.tick(), &app.view().frame);
            }
            Some(step) => app.step(&step).map_err(|why| tape.error(why))?,
            None => {}
        }
        app.take_effects();
    }
    Ok(())
}

pub fn saved_game(name: &str, text: &str, rest: &str, shelf: &Shelf) -> Result<SavedGame> {
    check_version(name, text, saved_game::VERSION)?;
    let game = saved_game::decode(text, rest).with_context(|| {
        format!(
            "{name} is not a complete saved game. If its folder has a .tape of that name, open both."
        )
    })?;
    if !shelf.has(&game.info.cartridge) {
        bail!("{name} is a game of {}. Open that game's .wasm first.", game.info.cartridge);
    }
    Ok(game)
}

/// The first cartridge that a tape names.
pub fn cartridge_of(tape: &str) -> String {
    let named = tape.lines().find_map(|line| match Step::parse(line) {
        Ok(Some(Step::Cartridge(name))) => Some(name),
        _ => None,
    });
    named.unwrap_or_else(|| "game".into())
}
