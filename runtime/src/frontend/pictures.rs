//! Saves screenshots and GIFs. Each has a thread of its own, so that neither play nor a score
//! waits for it.

use crate::backends::Rom;
use crate::messages;
use crate::store::{Home, disk};
use anyhow::Result;
use brick_core::display::{View, export};
use brick_core::{Clip, Event, Film};
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

pub(super) struct Pictures {
    folder: PathBuf,
    /// Leads to the console on the screen, if there is one.
    events: Option<Sender<Event>>,
    jobs: Vec<JoinHandle<()>>,
}

impl Pictures {
    pub(super) fn new(home: &Home, events: Option<Sender<Event>>) -> Self {
        Self { folder: home.data.join("screenshots"), events, jobs: Vec::new() }
    }

    pub(super) fn save_screenshot(&mut self, view: View) {
        let path = self.new_path(&view.frame.cartridge, "png");
        self.save(path, move || export::png(&view, true, 2));
    }

    pub(super) fn save_gif(&mut self, clip: Clip) {
        let path = self.new_path(&clip.cartridge.name, "gif");
        self.save(path, move || {
            let mut gif = Film::of_clip(clip).export_gif(Vec::new())?;
            while gif.add_frame()?.is_some() {}
            gif.finish()
        });
    }

    fn new_path(&self, cartridge: &str, extension: &str) -> PathBuf {
        let time = humantime::format_rfc3339_millis(SystemTime::now()).to_string();
        let name = format!("{}-{}.{extension}", Rom::name_from(cartridge), time.replace(':', "-"));
        self.folder.join(name)
    }

    fn save(&mut self, path: PathBuf, make: impl FnOnce() -> Result<Vec<u8>> + Send + 'static) {
        let events = self.events.clone();
        self.jobs.retain(|job| !job.is_finished());
        self.jobs.push(thread::spawn(move || {
            let notice = match make().and_then(|bytes| disk::replace(&path, &bytes)) {
                Ok(()) => format!("Saved {}", path.display()),
                Err(error) => {
                    messages::warn(format!("{error:#}"));
                    format!("{error:#}")
                }
            };
            if let Some(events) = events {
                let _ = events.send(Event::Notice(notice));
            }
        }));
    }

    /// Waits until all are saved.
    pub(super) fn finish(&mut self) {
        for job in self.jobs.drain(..) {
            let _ = job.join();
        }
    }
}
