//! All that stands around the console proper: devices, help, notices, autosave, and the ways to
//! use it beside playing. [`App`] is the one type that a host talks to.

mod controls;
mod dev;
mod help;
mod menu;
mod notices;
mod opening;
mod play;
mod replay;
mod seeking;
mod sound;
mod spiral;
mod steps;

pub use replay::Snapshot;
pub use steps::PlayedGame;

use crate::cartridge::{CartridgeLoader, Entry};
use crate::console::Console;
use crate::display::{Appearance, View, blink};
use crate::effect::Effect;
use crate::event::Event;
use crate::frame::Mode;
use crate::input::pad::{PadAction, Pads};
use crate::input::{HeldControls, Source, Target};
use crate::settings::Settings;
use crate::sound::Tune;
use crate::storage::{LastPlayed, SaveInfo, Storage};
use crate::tape::{Playback, Tape};
use brick_sdk::SECOND;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Fault, Info, Setup, text};
use dev::DevTools;
use help::Overlay;
use notices::Notices;
use opening::Opening;
use play::PlayTools;
use replay::Replay;
use std::collections::VecDeque;
use std::sync::Arc;

/// The most play that a kill or a power cut can cost.
const AUTOSAVE: u32 = 2 * SECOND;

pub struct Config {
    pub role: Role,
    /// It must not be empty.
    pub shelf: Vec<Entry>,
    /// The id of the cartridge at which the menu opens, if that is not the first.
    pub first: Option<String>,
    pub loader: Arc<dyn CartridgeLoader>,
    pub storage: Storage,
    pub settings: Settings,
    /// Of the first game.
    pub setup: Setup,
}

/// What the console is used for.
pub enum Role {
    Play,
    /// Playing a game that its author is editing. With `restarts`, each build begins a new game.
    Dev {
        restarts: bool,
    },
    /// Watching a tape.
    Replay(Playback),
    /// The host feeds it [steps](App::step), and only those move its games. Its view is the bare
    /// frame, which is the same on every machine.
    Script,
}

/// The whole console. A host is a loop around it:
///
/// 1. sleep until an event comes, or for [`next_wake`](Self::next_wake) ticks;
/// 2. [`advance`](Self::advance) by the ticks that have passed, and [`input`](Self::input) events;
/// 3. [`update`](Self::update), and show the [`view`](Self::view).
///
/// After each of those calls, it carries out the [effects](Self::take_effects).
pub struct App {
    console: Console,
    /// In [`Role::Play`] and [`Role::Dev`].
    play: Option<PlayTools>,
    dev: Option<DevTools>,
    replay: Option<Replay>,
    settings: Settings,
    held: HeldControls,
    pads: Pads,
    pad_actions: VecDeque<PadAction>,
    notices: Notices,
    shows_help: bool,
    /// It comes with the first view, so that it doesn't hold that up.
    opening_tune: Option<Tune>,
    /// The text of the tune that the host is looping.
    music: String,
    /// The real ticks since it was switched on.
    now: u64,
    saved_at: u64,
    view: View,
    next_wake: Option<u32>,
    effects: Vec<Effect>,
}

impl App {
    /// It is in its menu, and nothing is loaded yet.
    pub fn new(config: Config) -> Self {
        let Config { role, shelf, first, loader, storage, settings, setup } = config;
        let place = shelf.iter().position(|entry| Some(&entry.id) == first.as_ref());
        let mut app = Self {
            console: Console::new(shelf, place.unwrap_or(0), loader, storage, setup),
            play: matches!(role, Role::Play | Role::Dev { .. }).then(PlayTools::new),
            dev: None,
            replay: None,
            held: HeldControls::default(),
            pads: Pads::new(settings.pads.clone()),
            pad_actions: VecDeque::new(),
            settings,
            notices: Notices::default(),
            shows_help: false,
            opening_tune: None,
            music: String::new(),
            now: 0,
            saved_at: 0,
            view: View::default(),
            next_wake: None,
            effects: Vec::new(),
        };
        match role {
            Role::Play => {}
            Role::Dev { restarts } => app.dev = Some(DevTools::new(restarts)),
            Role::Replay(playback) => app.replay = Some(Replay::new(playback)),
            Role::Script => app.console.hides_earlier_games = true,
        }
        if app.is_audible() && (app.play.is_some() || app.replay.is_some()) {
            app.opening_tune = Some(Tune::SWITCH_ON);
        }
        if app.replay.is_some() {
            app.set_bookmark();
            app.seek(0);
        }
        app
    }

    pub fn input(&mut self, event: Event) {
        match event {
            Event::Key(key, true) => match (self.settings.keys.control(key), &mut self.dev) {
                (Some(control), _) => self.press(Source::Key(key), control),
                (None, Some(dev)) => dev.key(key, &mut self.console),
                (None, None) => {}
            },
            Event::Key(key, false) => self.release(|source| source == Source::Key(key)),
            Event::Hover(Target::Cell(at)) => {
                self.point(at);
            }
            Event::PointerDown(pointer, Target::Shell(control)) => {
                self.press(Source::Pointer(pointer), control)
            }
            Event::PointerDown(pointer, Target::Cell(at)) => self.click_cell(pointer, at),
            Event::Hover(_) | Event::PointerDown(..) => {}
            Event::PointerUp(pointer) => self.release(|source| source == Source::Pointer(pointer)),
            Event::Pad(id, change) => {
                self.pad_actions.extend(self.pads.change(id, change, self.now));
                self.follow_pads();
            }
            Event::FocusLost => {
                self.release_all_and_pause();
                // A phone may end a hidden page at any moment, with no warning.
                self.autosave();
            }
            Event::Notice(notice) => self.notify(notice),
            Event::FaultFiled(message) => {
                if let Some(play) = &mut self.play {
                    play.fault = Some(message);
                }
            }
            Event::Stored(reply) => {
                self.console.take_reply(reply);
                self.follow_pads();
            }
            Event::Build(event) => {
                if let Some(dev) = &mut self.dev {
                    dev.follow(event, &mut self.console);
                }
            }
            Event::Quit => self.effects.push(Effect::Quit),
        }
    }

    /// Does what one line of a tape says. `show` and `check` are for whoever reads the tape.
    pub fn step(&mut self, step: &Step) -> Result<(), String> {
        steps::apply(step, &mut self.console, &mut self.held)
    }

    /// The games that a tape's lines give on the chosen cartridge, whichever they name. This app
    /// is left as it is.
    pub fn games_on(&self, lines: &[Option<Step>]) -> Result<Vec<PlayedGame>, String> {
        steps::games(lines, self.console.scratch(self.console.setup().clone()))
    }

    /// Goes to the end of the last of those games. In [`Role::Dev`], each restart does so again.
    pub fn start_from(&mut self, lines: Vec<Option<Step>>) -> Result<(), String> {
        let opening = Opening { lines, setup: self.console.setup().clone() };
        opening.play(&mut self.console)?;
        if let Some(dev) = &mut self.dev {
            dev.opening = Some(opening);
        }
        Ok(())
    }

    /// So many ticks of real time have passed. Every two seconds of it, the game is saved. In
    /// [`Role::Script`] that is all: there only `wait` steps move the game.
    pub fn advance(&mut self, ticks: u32) {
        if ticks == 0 {
            return;
        }
        self.now += u64::from(ticks);
        if let Some(replay) = &mut self.replay {
            let tick = self.console.tick + replay.advance(ticks);
            self.play_tape_to(tick);
        } else if !self.is_frozen()
            && let Some(play) = &mut self.play
        {
            play.advance(ticks, &mut self.console);
        }
        self.pad_actions.extend(self.pads.update(self.now));
        self.follow_pads();
        if self.now - self.saved_at >= u64::from(AUTOSAVE) {
            self.autosave();
        }
    }

    /// Lets the cartridge catch up with the input, and makes the view.
    pub fn update(&mut self) {
        self.console.update();
        if let Some(tune) = self.opening_tune.take() {
            self.effects.push(Effect::Play(tune));
        }
        self.collect_effects();
        self.update_music();
        let mut view = View::of(self.console.frame());
        let frame_due = self.add_role_to(&mut view);
        let notice = self.notices.text(self.now).or(view.notice);
        view.notice = notice.map(|notice| text::clean(&notice));
        view.pressed = self.held.down();
        view.appearance = Appearance::of(&self.settings);
        view.muted = self.settings.muted;
        if let Some(setup) = &self.pads.setup {
            view.menu = Some(help::pad_setup(setup, &self.settings.keys).menu());
        } else if self.shows_help {
            view.menu = Some(self.help(view.frame.variant).menu());
        }
        let blink = blink(&view.frame, self.now).filter(|_| view.menu.is_none());
        view.dark = blink.is_some_and(|(dark, _)| dark);
        self.view = view;

        let autosave_at = self.has_unsaved().then_some(self.saved_at + u64::from(AUTOSAVE));
        let alarms = [self.notices.due(self.now), self.pads.due(), autosave_at];
        let alarms = alarms.map(|tick| Some(tick?.saturating_sub(self.now) as u32));
        let waits = alarms.into_iter().chain([frame_due, blink.map(|(_, due)| due)]);
        self.next_wake = waits.flatten().min().map(|ticks| ticks.max(1));
    }

    /// What to show, as of the last [`update`](Self::update).
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The real ticks from the last [`update`](Self::update) until there is more to do with no
    /// input. `None` if there never is.
    pub fn next_wake(&self) -> Option<u32> {
        self.next_wake
    }

    /// What the host has to do, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.collect_effects();
        std::mem::take(&mut self.effects)
    }

    /// Stores everything. The host then carries out the effects, and ends.
    pub fn close(&mut self) {
        self.console.switch_off();
        self.hand_over_recording();
    }

    pub fn snapshot(&mut self) -> Snapshot {
        let playback = self.replay.as_ref().map(|replay| replay.playback.clone());
        Snapshot { console: self.console.snapshot(), held: self.held.by_tape.clone(), playback }
    }

    /// Goes back, or on, to a snapshot of this app. What the host has stored stays as it is.
    pub fn restore(&mut self, snapshot: Snapshot) {
        self.console.restore(snapshot.console);
        self.held.by_tape = snapshot.held;
        if let Some((replay, playback)) = self.replay.as_mut().zip(snapshot.playback) {
            replay.playback = playback;
        }
    }

    /// At the start: opens the menu at the game last played, and resumes it if it was in play.
    pub fn reopen(&mut self, last: Option<LastPlayed>) {
        if last.is_none() {
            self.choose_featured();
        }
        self.console.reopen(last);
    }

    /// In the menu, goes to the variant that the cartridge offers first.
    pub fn choose_featured(&mut self) {
        menu::choose_featured(&mut self.console);
    }

    /// From the menu, resumes one of the chosen cartridge's saved games.
    pub fn resume(&mut self, save: SaveInfo) {
        self.console.open(vec![save]);
    }

    /// From the menu on, everything is handed to the host as [`Effect::Recorded`].
    pub fn start_recording(&mut self) {
        self.console.start_recording();
    }

    /// The chosen cartridge.
    pub fn entry(&self) -> &Entry {
        self.console.entry()
    }

    /// Its label, or why it can't be loaded.
    pub fn load_label(&mut self) -> Result<Arc<Info>, Fault> {
        self.console.load_label()
    }

    /// As [`update`](Self::update), for a host that wants no view. It loads nothing for the menu.
    pub fn sync(&mut self) -> Mode {
        self.console.sync()
    }

    /// The ticks that the console has played: in a tape, the time.
    pub fn tick(&self) -> u64 {
        self.console.tick
    }

    /// The ticks of a tape from the last [`update`](Self::update) until the frame may change. In a
    /// replay that counts its next input, and is `None` at its end.
    pub fn next_change(&self) -> Option<u32> {
        let Some(replay) = &self.replay else { return self.console.due() };
        let next_input = replay.playback.due()?;
        Some(self.console.due().map_or(next_input, |due| due.clamp(1, next_input)))
    }

    /// The `check` line for the game on show.
    pub fn check(&mut self) -> Option<Step> {
        self.console.sync();
        self.console.game()?.check()
    }

    fn notify(&mut self, notice: String) {
        self.notices.add(notice, self.now);
    }

    /// Moves the console's effects to ours, without the sounds that are not to be heard.
    fn collect_effects(&mut self) {
        let is_fast = self.replay.as_ref().is_some_and(Replay::is_fast);
        for effect in self.console.take_effects() {
            match &effect {
                Effect::Play(_) if !self.is_audible() || is_fast => continue,
                Effect::Warn(warning) => self.notify(warning.clone()),
                _ => {}
            }
            self.effects.push(effect);
        }
    }

    fn has_unsaved(&self) -> bool {
        let has_recorded = self.console.recording.as_ref().is_some_and(Tape::has_input);
        has_recorded || self.console.storage.has_host() && self.console.is_unsaved()
    }

    fn autosave(&mut self) {
        self.saved_at = self.now;
        if self.console.storage.has_host() && self.console.is_unsaved() {
            self.console.save(true);
        }
        self.hand_over_recording();
    }

    fn hand_over_recording(&mut self) {
        if let Some(tape) = &mut self.console.recording {
            self.effects.push(Effect::Recorded(tape.take_text()));
        }
    }

    /// Adds what the role shows to a view of the console. Returns the ticks until that may change.
    fn add_role_to(&mut self, view: &mut View) -> Option<u32> {
        let is_frozen = self.is_frozen();
        let keys = &self.settings.keys;
        if let Some(replay) = &self.replay {
            view.status = replay.status(self.console.tick, keys);
            return replay.real_ticks(self.next_change()?, self.console.tick);
        }
        let due = self.play.as_mut()?.update(view, &self.console, keys);
        if let Some(dev) = &self.dev {
            view.status = dev.status(view.frame.mode, &self.console, keys);
            view.notice = dev.error.clone();
        }
        if is_frozen {
            view.frame.mode = Mode::Paused;
            return None;
        }
        due
    }

    fn help(&self, variant: u32) -> Overlay {
        let keys = &self.settings.keys;
        let mut overlay = match self.replay {
            Some(_) => replay::help(keys),
            None => help::game(self.console.label(), variant, keys, true),
        };
        if self.dev.is_some() {
            overlay.table.extend(dev::KEYS.map(|(does, keys)| (does.into(), keys.into())));
        }
        help::with_pad(overlay, self.pads.any())
    }
}
