//! Carries out an app's effects on the desktop: sound, files, sockets and messages.

use super::network::Network;
use super::pictures::Pictures;
use crate::backends::Rom;
use crate::messages;
use crate::speaker::Speaker;
use crate::store::{Files, Home, Writer, disk, memories, records, saves};
use anyhow::{Context, Result};
use brick_core::settings::Settings;
use brick_core::storage::{Storage, StorageReply, StorageRequest};
use brick_core::{App, Effect, Event, FaultReport};
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};

pub struct Services {
    home: Home,
    writer: Writer,
    pictures: Pictures,
    speaker: Option<Speaker>,
    pub network: Network,
    /// The folder for the tapes of faults. With none, they are not kept.
    pub fault_tapes: Option<PathBuf>,
    recording: Option<Recording>,
    pub recording_failed: bool,
    pub had_fault: bool,
    pub quitting: bool,
    /// Whether standard output is free for the link to a game that the player hosts.
    pub prints_link: bool,
    /// It does nothing unless there is a window.
    pub ask_window: Box<dyn Fn(WindowRequest) + Send>,
}

pub enum WindowRequest {
    ToggleFullscreen,
    KeepAwake,
}

struct Recording {
    path: PathBuf,
    file: File,
}

impl Services {
    /// `events` leads to a console on a screen, which also gets a speaker.
    pub fn new(home: &Home, settings: &Settings, events: Option<Sender<Event>>) -> Self {
        let screen = events.clone();
        let tell = move |warning: String| {
            messages::warn(&warning);
            if let Some(screen) = &screen {
                let _ = screen.send(Event::Notice(warning));
            }
        };
        Self {
            home: home.clone(),
            writer: Writer::start(Files::new(home), tell),
            speaker: events.as_ref().map(|_| Speaker::new(settings.volume)),
            // With no screen there is no mailbox, and no way to ask for a game online.
            network: Network::new(events.clone().unwrap_or_else(|| mpsc::channel().0)),
            pictures: Pictures::new(home, events),
            fault_tapes: None,
            recording: None,
            recording_failed: false,
            had_fault: false,
            quitting: false,
            prints_link: false,
            ask_window: Box::new(drop),
        }
    }

    /// The home's records and saved games, for an app that is to keep them.
    pub fn open_storage(&mut self, random: u32) -> Storage {
        self.fault_tapes = Some(self.home.tapes());
        let warner = self.writer.warner.clone();
        let scores = records::read(&self.home).map_err(|error| warner.warn(format!("{error:#}")));
        let scores = scores.unwrap_or_default();
        if scores.damaged {
            let home = self.home.clone();
            self.writer.send(None, move |files| {
                let _lock = files.lock(&home.data)?;
                if let Some(told) = records::repair(&home)? {
                    warner.warn(told);
                }
                Ok(())
            });
        }
        Storage::hosted(scores, random)
    }

    /// From now on, all that the app is told is written to this file as a tape.
    pub fn record(&mut self, app: &mut App, path: &Path) -> Result<()> {
        let file = File::create(path).with_context(|| format!("can't write {}", path.display()))?;
        self.recording = Some(Recording { path: path.into(), file });
        app.start_recording();
        Ok(())
    }

    /// Does all that the app asks for. True if it was given an answer.
    pub fn serve(&mut self, app: &mut App) -> bool {
        let mut answers = Vec::new();
        for effect in app.take_effects() {
            match effect {
                Effect::Play(tune) => {
                    if let Some(speaker) = &self.speaker {
                        speaker.play(tune);
                    }
                }
                Effect::Music(notes) => {
                    if let Some(speaker) = &self.speaker {
                        speaker.set_music(notes);
                    }
                }
                Effect::Volume(volume) => {
                    if let Some(speaker) = &self.speaker {
                        speaker.set_volume(volume);
                    }
                }
                Effect::Warn(warning) => messages::warn(warning),
                Effect::Fault(fault) => answers.push(Event::FaultFiled(self.file_fault(fault))),
                Effect::Store(request) => answers.extend(self.store(request).map(Event::Stored)),
                Effect::Net(request) => answers.extend(self.network.serve(request).map(Event::Net)),
                Effect::Recorded(lines) => self.add_to_recording(&lines),
                // It is on the screen too, so a closed output is no loss.
                Effect::Invite(link) if self.prints_link => {
                    _ = writeln!(std::io::stdout(), "{link}")
                }
                Effect::Invite(_) => {}
                Effect::Screenshot(view) => self.pictures.save_screenshot(*view),
                Effect::SaveGif(clip) => self.pictures.save_gif(*clip),
                Effect::ToggleFullscreen => (self.ask_window)(WindowRequest::ToggleFullscreen),
                Effect::KeepAwake => (self.ask_window)(WindowRequest::KeepAwake),
                Effect::Quit => self.quitting = true,
            }
        }
        if answers.is_empty() {
            return false;
        }
        for answer in answers {
            app.input(answer);
        }
        self.serve(app);
        true
    }

    /// Has the app store everything, and waits until that is on the disk and its goodbye is sent.
    pub fn close(&mut self, app: &mut App) {
        app.close();
        self.serve(app);
        self.writer.finish();
        self.pictures.finish();
        self.network.finish();
    }

    fn store(&mut self, request: StorageRequest) -> Option<StorageReply> {
        let warner = self.writer.warner.clone();
        let warn = move |warning: String| warner.warn(warning);
        let topic = match &request {
            StorageRequest::ListSaves { cartridge } => {
                let saves = saves::list(&self.home, Some(cartridge), &warn);
                let memory = memories::read(&self.home, cartridge, warn);
                return Some(StorageReply::Saves { cartridge: cartridge.clone(), saves, memory });
            }
            StorageRequest::OpenSave(wanted) => {
                let wanted = wanted.clone();
                return self.writer.ask(move |files| Ok(files.saves.open_first(&wanted, warn)));
            }
            StorageRequest::CheckMemory { cartridge, loaded, memory } => {
                // Only if the file differs do we wait for our own writes, which may be the cause.
                if memories::read(&self.home, cartridge, drop) == *memory {
                    return None;
                }
                let (home, id, loaded) = (self.home.clone(), cartridge.clone(), loaded.clone());
                let check = move |files: &mut Files| {
                    Ok(files.memories.changed_elsewhere(&home, &id, &loaded))
                };
                let memory = self.writer.ask(check)??;
                return Some(StorageReply::Memory { cartridge: cartridge.clone(), memory });
            }
            StorageRequest::ListScores => {
                let home = self.home.clone();
                return self.writer.ask(move |_| records::read(&home)).map(StorageReply::Scores);
            }
            StorageRequest::ReadTape(record) => {
                let (home, record) = (self.home.clone(), record.clone());
                let tape = self.writer.ask(move |_| records::read_tape(&home, &record));
                return Some(StorageReply::Tape(tape.flatten()));
            }
            StorageRequest::WriteSave(game) => Some(format!("game {}", game.info.id)),
            StorageRequest::Record { record, finished, .. } => {
                Some(format!("record {:?} {} {finished}", record.key(), record.game))
            }
            StorageRequest::Memory { cartridge, .. } => Some(format!("memory {cartridge}")),
            StorageRequest::LastTape(_) => Some("last tape".into()),
            StorageRequest::LastPlayed(_) => Some("last played".into()),
            _ => None,
        };
        self.writer.send(topic, move |files| files.write(request, warn));
        None
    }

    /// Tells of the fault once its tape is on the disk. Returns the message.
    fn file_fault(&mut self, FaultReport { cartridge, mut message, tape }: FaultReport) -> String {
        self.had_fault = true;
        if let (Some(folder), Some(tape)) = (self.fault_tapes.clone(), tape) {
            let filed = self.writer.ask(move |files| {
                let path = folder.join(Rom::file_stem_of(&cartridge) + ".fault.tape");
                let _lock = files.lock(folder.parent().unwrap_or(&folder))?;
                disk::replace(&path, tape.to_string().as_bytes())?;
                Ok(path)
            });
            message.extend(filed.map(|path| format!("\nThis tape repeats it: {}", path.display())));
        }
        messages::warn(&message);
        message
    }

    fn add_to_recording(&mut self, lines: &str) {
        if let Some(Recording { path, file }) = &mut self.recording
            && let Err(error) = file.write_all(lines.as_bytes())
        {
            let warning = format!("can't write {}: {error}; the recording ends", path.display());
            self.writer.warner.warn(warning);
            self.recording = None;
            self.recording_failed = true;
        }
    }
}
