//! The one type that a host talks to.

use super::dev::{self, DevTools};
use super::help;
use super::notices::Notices;
use super::opening::Opening;
use super::play::{self, PlayExtras};
use super::replay::{self, Replay, Snapshot};
use super::steps::{self, PlayedGame};
use crate::cartridge::{Entry, Loader};
use crate::console::Console;
use crate::display::{Overlay, View, blink};
use crate::effect::Effect;
use crate::event::Event;
use crate::frame::Mode;
use crate::input::pad::{PadAction, PadSetup, Pads};
use crate::input::{Control, HeldControls, Side, Source, Target};
use crate::settings::Settings;
use crate::sound::Tune;
use crate::storage::{LastPlayed, Request, SaveInfo, Storage};
use crate::tape::{Playback, Tape};
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Fault, Info, Input, Setup, text};
use brick_sdk::{Point, SECOND, Sound};
use std::collections::VecDeque;
use std::sync::Arc;

/// The most play that a kill or a power cut can cost.
const AUTOSAVE: u32 = 2 * SECOND;
/// A long seek back leaves a bookmark this far before its end, so that the next is quick.
const SEEK_REACH: u64 = 20 * SECOND as u64;

pub struct Config {
    pub role: Role,
    /// It must not be empty.
    pub shelf: Vec<Entry>,
    /// The id of the cartridge at which the menu opens, if that is not the first.
    pub first: Option<String>,
    pub loader: Arc<dyn Loader>,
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
    play: Option<PlayExtras>,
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
            play: matches!(role, Role::Play | Role::Dev { .. }).then(PlayExtras::new),
            dev: None,
            replay: None,
            held: HeldControls::default(),
            pads: Pads::new(settings.pads.clone()),
            pad_actions: VecDeque::new(),
            settings,
            notices: Notices::default(),
            shows_help: false,
            opening_tune: None,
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
            Event::Hover(at) => {
                self.point(at);
            }
            Event::MouseDown(side, Target::Shell(control)) => {
                self.press(Source::Mouse(side), control)
            }
            Event::MouseDown(side, Target::Cell(at)) => {
                if self.point(at) {
                    let control = if side == Side::Left { Control::ACTION } else { Control::ALT };
                    self.press(Source::Mouse(side), control);
                }
            }
            Event::MouseUp(side) => self.release(|source| source == Source::Mouse(side)),
            Event::Pad(id, change) => {
                let actions = self.pads.change(id, change, self.now);
                self.follow_pads(actions);
            }
            Event::FocusLost => self.release_all_and_pause(),
            Event::Notice(notice) => self.notify(notice),
            Event::FaultFiled(message) => {
                if let Some(play) = &mut self.play {
                    play.fault = Some(message);
                }
            }
            Event::Stored(reply) => {
                self.console.take_reply(reply);
                self.follow_pads(Vec::new());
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
        steps::games(lines, self.console.scratch(self.console.next_setup().clone()))
    }

    /// Goes to the end of the last of those games. In [`Role::Dev`], each restart does so again.
    pub fn start_from(&mut self, lines: Vec<Option<Step>>) -> Result<(), String> {
        let opening = Opening { lines, setup: self.console.next_setup().clone() };
        opening.play(&mut self.console)?;
        if let Some(dev) = &mut self.dev {
            dev.opening = Some(opening);
        }
        Ok(())
    }

    /// So many ticks of real time have passed. Every two seconds of it, the game is saved.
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
        let actions = self.pads.update(self.now);
        self.follow_pads(actions);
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
        let mut view = View { frame: self.console.frame(), ..View::default() };
        let frame_due = self.add_role_to(&mut view);
        let notice = self.notices.text(self.now).or(view.notice);
        view.notice = notice.map(|notice| text::clean(&notice));
        view.pressed = self.held.down();
        view.muted = self.settings.muted;
        if let Some(setup) = &self.pads.setup {
            view.overlay = Some(help::pad_setup(setup, &self.settings.keys));
        } else if self.shows_help {
            view.overlay = Some(self.help(view.frame.variant));
        }
        let blink = blink(&view.frame, self.now).filter(|_| view.overlay.is_none());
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
        self.console.reopen(last);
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

    /// In a replay, goes to a tick in silence, with all that happens in it.
    pub fn seek(&mut self, tick: u64) {
        self.collect_effects();
        if let Some(replay) = self.replay.as_mut().filter(|_| tick < self.console.tick) {
            replay.bookmarks.retain(|bookmark| bookmark.console.tick <= tick);
            if let Some(bookmark) = replay.bookmarks.last().cloned() {
                self.restore(bookmark);
            }
            if tick - self.console.tick > 2 * SEEK_REACH {
                self.play_tape_to(tick - SEEK_REACH);
                self.set_bookmark();
            }
        }
        self.play_tape_to(tick);
        self.console.sync();
        self.console.take_effects();
    }

    fn set_bookmark(&mut self) {
        let bookmark = self.snapshot();
        if let Some(replay) = &mut self.replay {
            replay.bookmarks.truncate(1);
            replay.bookmarks.push(bookmark);
        }
    }

    fn play_tape_to(&mut self, tick: u64) {
        while let Some(replay) = &mut self.replay
            && let Some(step) = replay.playback.next_step(tick - self.console.tick)
        {
            if let Err(mistake) = self.step(&step) {
                self.notify(mistake);
            }
        }
    }

    fn press(&mut self, source: Source, control: Control) {
        if !self.held.press(source, control) {
            return;
        }
        match control {
            Control::Quit => self.effects.push(Effect::Quit),
            Control::Mute => self.toggle_mute(),
            Control::Screenshot => {
                self.update();
                let view = View { dark: false, notice: None, ..self.view.clone() };
                self.effects.push(Effect::Screenshot(Box::new(view)));
            }
            _ if self.pads.setup.is_some() => {
                self.pads.setup = None;
                self.notify("The pad is as it was.".into());
            }
            Control::PadSetup => self.set_up_pad(),
            Control::Help => {
                self.shows_help = !self.shows_help;
                self.pause();
            }
            // A press that closes the help does no more, unless it means "play".
            _ if self.shows_help && control != Control::START => self.shows_help = false,
            _ => {
                self.shows_help = false;
                self.pass_on(control, true);
            }
        }
    }

    fn release(&mut self, which: impl Fn(Source) -> bool) {
        for control in self.held.release(which) {
            self.pass_on(control, false);
        }
    }

    /// Gives a control that went down or up to the console, or to the replay.
    fn pass_on(&mut self, control: Control, down: bool) {
        if let Some(replay) = &mut self.replay {
            if down && let Some(tick) = replay.press(control, self.console.tick) {
                self.seek(tick);
            }
            return;
        }
        if let Some(dev) = &mut self.dev
            && dev.intercept(control, down, self.console.sync())
        {
            return;
        }
        if let Some(play) = &mut self.play {
            play.watch(control, down, &mut self.console);
        }
        if let Some(dev) = &mut self.dev
            && down
            && dev.wants_opening(control, self.console.sync())
        {
            return dev.restart(&mut self.console);
        }
        match control {
            Control::Button(button) if down => self.console.input(Input::Press(button)),
            Control::Button(button) => self.console.input(Input::Release(button)),
            Control::Restart if down => self.console.restart(),
            _ => {}
        }
    }

    /// The mouse is over a cell. Returns whether a click there means anything.
    fn point(&mut self, at: Point) -> bool {
        self.play.is_some() && play::point(at, &mut self.console)
    }

    /// The player's attention is elsewhere.
    fn pause(&mut self) {
        match (&mut self.replay, &mut self.dev) {
            (Some(replay), _) => replay.stopped = true,
            (_, Some(dev)) => dev.frozen = true,
            _ => self.console.pause(),
        }
    }

    fn release_all_and_pause(&mut self) {
        self.release(|_| true);
        self.pause();
    }

    /// Whether an author has stopped time in a game in play.
    fn is_frozen(&mut self) -> bool {
        self.dev.as_ref().is_some_and(|dev| dev.frozen)
            && !self.play.as_ref().is_some_and(PlayExtras::is_rewinding)
            && self.console.sync() == Mode::Playing
    }

    fn set_up_pad(&mut self) {
        if self.pads.any() {
            self.release_all_and_pause();
            self.pads.setup = Some(PadSetup::default());
        } else {
            self.notify("There is no pad to set up: plug one in.".into());
        }
    }

    fn follow_pads(&mut self, actions: Vec<PadAction>) {
        self.pad_actions.extend(actions);
        // One report of a pad can have several presses. Those after a Resume must wait for it.
        while !self.console.is_opening()
            && let Some(action) = self.pad_actions.pop_front()
        {
            match action {
                PadAction::Press { pad, part, control } => {
                    // A pad has no Pause. Start pauses a game, and Select resumes one in the menu.
                    let mode = if self.replay.is_some() { Mode::Playing } else { self.sync() };
                    let control = match (control, mode) {
                        (Control::START, Mode::Playing) | (Control::TERMINATE, Mode::Menu) => {
                            Control::PAUSE
                        }
                        _ => control,
                    };
                    self.press(Source::Pad(pad, part), control);
                }
                PadAction::Release { pad, part } => {
                    self.release(|source| source == Source::Pad(pad, part))
                }
                PadAction::Unplugged { pad, was_in_use } => {
                    self.release(|source| matches!(source, Source::Pad(id, _) if id == pad));
                    if was_in_use {
                        self.pause();
                    }
                }
                PadAction::WantsSetup => self.set_up_pad(),
                PadAction::NewLayout(model) => {
                    self.effects.push(Effect::Store(Request::PadLayout(model)))
                }
                PadAction::Notice(notice) => self.notify(notice),
            }
        }
    }

    fn notify(&mut self, notice: String) {
        self.notices.add(notice, self.now);
    }

    fn is_audible(&self) -> bool {
        !self.settings.muted && self.settings.volume > 0
    }

    fn toggle_mute(&mut self) {
        let was_audible = self.is_audible();
        self.settings.muted = !self.settings.muted;
        if self.is_audible() {
            self.effects.push(Effect::Play(Tune::effect(Sound::Score)));
        } else if was_audible {
            self.effects.push(Effect::Play(Tune::SILENCE));
        }
        self.effects.push(Effect::Store(Request::Mute(self.settings.muted)));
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
