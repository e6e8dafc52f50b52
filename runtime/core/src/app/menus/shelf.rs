//! The main menu, and all the games at a glance.

use super::content::{Command, Content};
use super::context::Context;
use super::id::MenuId;
use crate::app::config::Screen;
use crate::cartridge::OwnScreen;
use crate::console::{Console, Preview};
use crate::display::MenuStyle;
use crate::frame::score_text;
use serde::{Deserialize, Serialize};

/// Each takes a process for a moment. With few at a time, the buttons answer meanwhile.
const LOADS_AT_ONCE: usize = 2;
/// How far from the selected game they are loaded. That covers a page on any display.
const REACH: usize = 24;

/// By the place on the shelf, those that have been loaded.
#[derive(Default)]
pub(in crate::app) struct Previews(Vec<Option<Preview>>);

/// Their pictures in a save state, as each takes long to make.
#[derive(Serialize, Deserialize)]
pub(in crate::app) struct PreviewsState(Vec<Option<OwnScreen>>);

impl Previews {
    pub(in crate::app) fn save_state(&self) -> PreviewsState {
        let picture = |preview: &Preview| OwnScreen((*preview.picture).clone());
        PreviewsState(self.0.iter().map(|preview| preview.as_ref().map(picture)).collect())
    }

    pub(in crate::app) fn from_state(state: PreviewsState, console: &Console) -> Self {
        let loader = console.loader();
        let mut previews = Vec::new();
        for (entry, picture) in console.shelf().iter().zip(state.0) {
            previews.push(picture.map(|OwnScreen(picture)| Preview {
                label: loader.load(&entry.id).ok().map(|backend| backend.info().clone()),
                picture: picture.into(),
            }));
        }
        Self(previews)
    }

    /// Loads a few of those near a place. Returns whether there may be more to load.
    pub(in crate::app) fn load_near(&mut self, selected: usize, console: &mut Console) -> bool {
        self.0.resize_with(console.shelf().len(), || None);
        let near = selected.saturating_sub(REACH)..self.0.len().min(selected + REACH);
        for _ in 0..LOADS_AT_ONCE {
            let missing = near.clone().filter(|&place| self.0[place].is_none());
            let Some(place) = missing.min_by_key(|place| place.abs_diff(selected)) else {
                return false;
            };
            self.0[place] = Some(console.preview(place));
        }
        true
    }
}

pub(super) fn main(cx: &Context) -> Content {
    let mut content = Content::new(MenuStyle::List, "Menu");
    content.link("All games", MenuId::Games).value = cx.console.shelf().len().to_string();
    if let Some(info) = cx.console.label() {
        let row = content.link("Game options", MenuId::Game);
        row.value = info.title.clone();
        row.note = "The variant, the level, and saved games.".into();
        if cx.can_go_online {
            content.button("Play online", Command::PlayOnline).note =
                "Get a link for a friend. It opens in their browser.".into();
        }
        content.button("Records", Command::OpenRecords);
        content.link("How to play", MenuId::Help { page: 0, by_button: false });
    }
    content.link_to_controls(cx.screen);
    content.link("Settings", MenuId::Settings);
    if matches!(cx.screen, Screen::Window | Screen::Terminal) {
        content.button("Quit", Command::Quit);
    }
    content
}

pub(super) fn games(cx: &Context, previews: &Previews) -> Content {
    let mut content = Content::new(MenuStyle::Grid, "All games");
    content.menu.selected = Some(cx.console.place());
    for (place, entry) in cx.console.shelf().iter().enumerate() {
        let row = content.button(&entry.name, Command::ChooseCartridge(place));
        let Some(Some(preview)) = previews.0.get(place) else { continue };
        row.picture = Some(preview.picture.clone());
        let saves = cx.console.storage.saves(&entry.id).len();
        if saves > 0 {
            row.note = format!("{saves} saved");
        }
        let Some(info) = &preview.label else { continue };
        row.label = info.title.clone();
        // The scores of different variants don't compare, so the featured one's comes first.
        let featured = info.variant(info.featured).map(|variant| &variant.name);
        let scores = cx.console.storage.scores();
        let own = scores.records.iter().filter(|record| record.cartridge == entry.id);
        let shown = own.max_by_key(|record| (Some(&record.variant) == featured, record.level));
        if let Some(best) = shown.and_then(|record| scores.best(&record.key())) {
            row.value = score_text(best.score, best.rank);
        }
    }
    content
}
