//! What the list of all games shows of a cartridge.

use super::card;
use super::demo::Demo;
use crate::cartridge::Backend;
use brick_sdk::Screen;
use brick_sdk::host::{Fault, Info};
use std::sync::Arc;

pub struct Preview {
    /// `None` if the cartridge can't be loaded.
    pub label: Option<Arc<Info>>,
    /// From its demo, or else its title card.
    pub picture: Arc<Screen>,
}

impl Preview {
    pub(super) fn new(backend: Result<Box<dyn Backend>, Fault>, place: usize) -> Self {
        let Ok(backend) = backend else {
            return Self { label: None, picture: card::fault(String::new()).into() };
        };
        let label = backend.info().clone();
        let still = Demo::new(backend).and_then(Demo::still);
        let picture = still.unwrap_or_else(|| card::title(place, label.featured));
        Self { label: Some(label), picture: picture.into() }
    }
}
