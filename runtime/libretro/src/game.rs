//! What libretro calls a loaded game: a session, with the front end's screen, pads and folder.

use crate::front_end::{FrontEnd, HEIGHT, WIDTH};
use crate::session::{Opening, Session};
use crate::shelf::Shelf;
use crate::store::{Home, Store};
use anyhow::{Context, Result, anyhow, ensure};
use brick_core::display::pixels::{Painter, Shape};
use brick_sdk::host::next_seed;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

/// A `.wasm` file.
pub struct Content<'a> {
    /// For messages.
    pub name: String,
    pub bytes: &'a [u8],
}

pub struct Game {
    shelf: Arc<Shelf>,
    session: Session,
    painter: Painter,
    /// A front end that rewinds wants a state at every frame, and the player is told only once.
    has_failed_to_save: bool,
}

impl Game {
    /// With no content, it has the bundled games.
    pub fn load(front_end: FrontEnd, content: Option<Content>) -> Result<Self> {
        ensure!(front_end.set_pixel_format(), "brickconsole needs a front end with 32-bit colour");
        let shelf = match content {
            None => Shelf::bundled().map_err(|fault| anyhow!("A bundled game {fault}"))?,
            Some(Content { name, bytes }) => {
                let print = Arc::new(move |text: &str| front_end.log(text));
                Shelf::portable(bytes, print).map_err(|fault| anyhow!("{name} {fault}"))?
            }
        };
        front_end.describe_pads();
        Ok(Self::start(front_end, Arc::new(shelf), Opening::AsLeft))
    }

    fn start(front_end: FrontEnd, shelf: Arc<Shelf>, opening: Opening) -> Self {
        let home = front_end.save_folder().map(|folder| Home::new(&folder, shelf.content()));
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let seed = next_seed(now.as_nanos() as u64);
        let session = Session::start(shelf.clone(), Store::open(home), seed, opening);
        let painter = Painter::new((WIDTH as i32, HEIGHT as i32), Shape::Upright);
        Self { shelf, session, painter, has_failed_to_save: false }
    }

    pub fn run(&mut self, front_end: FrontEnd) {
        let held = front_end.read_pads();
        let wishes = front_end.wishes();
        self.session.store.set_read_only(wishes.is_second_instance);
        let samples = self.session.run(held);
        if wishes.wants_video {
            // No cell fades, so the time makes no difference.
            self.painter.paint(self.session.view(), Duration::ZERO);
        }
        front_end.show(&self.painter.canvas().pixels);
        front_end.play(&samples);
        for warning in self.session.store.take_warnings() {
            front_end.warn(&warning);
        }
    }

    pub fn save_state(&mut self, front_end: FrontEnd, room: &mut [u8]) -> bool {
        let saved = self.session.save_state(room);
        let had_failed = std::mem::replace(&mut self.has_failed_to_save, saved.is_err());
        if let (Err(error), false) = (&saved, had_failed) {
            front_end.warn(&format!("No state can be saved: {error:#}"));
        }
        saved.is_ok()
    }

    pub fn load_state(&mut self, bytes: &[u8]) -> Result<()> {
        self.session.load_state(bytes).context("The state can't be loaded")
    }

    /// Saves the game in play, and begins again at the home screen.
    pub fn reset(self, front_end: FrontEnd) -> Self {
        let shelf = self.shelf.clone();
        self.unload(front_end);
        Self::start(front_end, shelf, Opening::HomeScreen)
    }

    pub fn unload(self, front_end: FrontEnd) {
        for warning in self.session.close() {
            front_end.warn(&warning);
        }
    }
}
