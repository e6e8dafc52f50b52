//! All that stands around the console proper: devices, menus, notices, autosave, and the ways to
//! use it beside playing. [`App`] is the one type that a host talks to.
//!
//! A press goes through `controls` to `playing`, or while a menu is open to `navigation` and
//! `commands`. `viewing` makes the view.

mod bindings;
mod choosing;
mod commands;
mod config;
mod controls;
mod countdown;
mod dev;
mod film;
mod ghost;
mod joining;
mod menus;
mod modes;
mod navigation;
mod notices;
mod online;
mod opening;
mod phase;
mod playing;
mod pointing;
mod prompts;
mod replay;
mod slips;
mod sound;
mod spiral;
mod state;
mod steps;
mod tape_player;
mod viewing;

pub use config::{Config, Role, Screen};
pub use film::{Film, GifExport};
pub use state::AppState;
pub use steps::PlayedGame;

use crate::cartridge::Entry;
use crate::console::{Console, ConsoleSnapshot};
use crate::display::View;
use crate::effect::Effect;
use crate::event::Event;
use crate::frame::Mode;
use crate::input::pad::{PadAction, Pads};
use crate::input::{HeldControls, Seats, Source};
use crate::net::link::Secrets;
use crate::settings::Settings;
use crate::sound::Tune;
use crate::storage::{LastPlayed, SaveInfo, Scores, StorageReply};
use crate::tape::Tape;
use bindings::ActiveBindings;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Fault, HeldButtons, Info};
use brick_sdk::{Button, SECOND};
use dev::DevTools;
use ghost::Ghost;
use menus::{Menus, TapeUse};
use navigation::HeldArrow;
use notices::Notices;
use online::Online;
use opening::Opening;
use phase::Phase;
use prompts::Device;
use replay::Replay;
use slips::SlipGuard;
use std::collections::VecDeque;
use std::sync::Arc;
use tape_player::TapePlayer;

/// The most play that a kill or a power cut can cost.
const AUTOSAVE: u32 = 2 * SECOND;

/// All that decides what an app does with the next steps of a tape.
#[derive(Clone)]
pub struct Snapshot {
    console: ConsoleSnapshot,
    held: HeldButtons,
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
    /// In [`Role::Script`], nothing stands around the console.
    is_script: bool,
    dev: Option<DevTools>,
    /// While there is one, it is on the screen in place of the console.
    replay: Option<Replay>,
    ghost: Option<Ghost>,
    online: Option<Online>,
    /// `None` unless the host lets the player go online.
    secrets: Option<Secrets>,
    screen: Screen,
    settings: Settings,

    bindings: ActiveBindings,
    held: HeldControls,
    seats: Seats,
    pads: Pads,
    pad_actions: VecDeque<PadAction>,
    slips: SlipGuard,
    is_in_background: bool,
    /// The tick at which the screen saver was last put off.
    kept_awake_at: Option<u64>,

    /// The console's mode and game, as the menus last followed them.
    mode: Mode,
    game_id: Option<String>,
    menus: Menus,
    held_arrow: Option<HeldArrow>,
    /// What the tape that the host is reading is wanted for.
    awaited_tape: Option<TapeUse>,
    /// The saved game that the host is opening is to run, and not to wait in a pause.
    resumes_at_once: bool,
    phase: Phase,
    /// The last fault in full, with where its tape is.
    fault: Option<String>,
    notices: Notices,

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
        let (console, settings, role) = config.into_parts();
        Self::around(console, settings, role)
    }

    fn around(console: Console, settings: Settings, role: Role) -> Self {
        let mut app = Self {
            console,
            is_script: matches!(role, Role::Script),
            dev: None,
            replay: None,
            ghost: None,
            online: None,
            secrets: None,
            screen: Screen::Window,
            settings,
            bindings: ActiveBindings::default(),
            held: HeldControls::default(),
            seats: Seats::default(),
            pads: Pads::default(),
            pad_actions: VecDeque::new(),
            slips: SlipGuard::default(),
            is_in_background: false,
            kept_awake_at: None,
            mode: Mode::Menu,
            game_id: None,
            menus: Menus::default(),
            held_arrow: None,
            awaited_tape: None,
            resumes_at_once: false,
            phase: if matches!(role, Role::Play | Role::Dev { .. }) {
                Phase::Spiral(0)
            } else {
                Phase::Running
            },
            fault: None,
            notices: Notices::default(),
            opening_tune: (!matches!(role, Role::Script)).then_some(Tune::SWITCH_ON),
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
            Role::Replay(playback) => {
                app.replay =
                    Some(Replay::new(TapePlayer::new(app.console.twin(), playback), false));
            }
            Role::Script => app.console.hides_earlier_games = true,
        }
        app
    }

    /// It is a window, unless this says otherwise.
    pub fn set_screen(&mut self, screen: Screen) {
        self.screen = screen;
        if screen == (Screen::Page { touch: true }) {
            self.bindings.expect(Device::Touch);
        }
    }

    pub fn input(&mut self, event: Event) {
        // Catching up is a trip to the cartridge's process. A key leaves that to the next press or
        // update, so that a press and its release, which a terminal gives together, take one trip.
        if let Event::Key(key, false) = event {
            return self.key_up(key);
        }
        // What a press does depends on the mode, which time may have changed.
        self.catch_up();
        match event {
            Event::Key(key, _) => return self.key_down(key),
            Event::Hover(target) => self.hover(target),
            Event::PointerDown(pointer, target) => self.pointer_down(pointer, target),
            Event::PointerUp(pointer) => self.pointer_up(pointer),
            Event::Pad(id, change) => self.pad_change(id, change),
            Event::Background(is_in_background) => self.is_in_background = is_in_background,
            Event::KeysGrabbed => self.release(|source| matches!(source, Source::Key(_))),
            Event::FocusLost => {
                self.release(|_| true);
                // A friend's game doesn't stop for a look at a chat window.
                if self.online.is_none() {
                    self.pause();
                }
                // A phone may end a hidden page at any moment, with no warning.
                self.autosave();
            }
            Event::Notice(notice) => self.notify(notice),
            Event::FaultFiled(message) => self.fault = Some(message),
            Event::Stored(reply) => self.take_reply(reply),
            Event::Build(event) => {
                if let Some(dev) = &mut self.dev {
                    dev.follow(event, &mut self.console);
                }
            }
            Event::Net(event) => self.follow_socket(event),
            Event::Wake => {}
            Event::Quit => self.effects.push(Effect::Quit),
        }
        self.catch_up();
    }

    fn take_reply(&mut self, reply: StorageReply) {
        if let StorageReply::Tape(tape) = reply {
            if let Some(purpose) = self.awaited_tape.take() {
                self.use_tape(tape, purpose);
            }
            return;
        }
        let is_opened = matches!(reply, StorageReply::Opened { .. });
        self.console.take_reply(reply);
        if is_opened && std::mem::take(&mut self.resumes_at_once) {
            self.follow_mode();
            if self.mode == Mode::Paused {
                self.tap(Button::Pause);
            }
        }
    }

    /// Brings the menus and the bindings up to the console's mode, and acts on what the pads have
    /// done.
    fn catch_up(&mut self) {
        while !self.is_script {
            self.follow_online();
            self.follow_mode();
            let in_play = self.mode == Mode::Playing && self.menus.top().is_none();
            let is_split = self.has_two_here() && self.seats.share_keyboard();
            self.bindings.set_split(is_split);
            let releases =
                self.bindings.update(&self.console, in_play, &self.settings, &mut self.pads);
            self.pad_actions.extend(releases);
            // One report of a pad can have several presses. If one asks something of the host, as
            // Resume does, the rest must wait for the answer.
            if self.console.is_waiting() || self.awaited_tape.is_some() {
                return;
            }
            let Some(action) = self.pad_actions.pop_front() else { return };
            self.follow_pad(action);
        }
    }

    /// Does what one line of a tape says. `show` and `check` are for whoever reads the tape.
    pub fn step(&mut self, step: &Step) -> Result<(), String> {
        steps::apply(step, &mut self.console, &mut self.held.by_tape)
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
            replay.advance(ticks);
            self.advance_round(ticks);
        } else if !self.is_script {
            self.follow_mode();
            self.advance_play(ticks);
        }
        self.pad_actions.extend(self.pads.update(self.now));
        self.catch_up();
        if self.now - self.saved_at >= u64::from(AUTOSAVE) {
            self.autosave();
        }
    }

    /// Lets the cartridge catch up with the input, and makes the view.
    pub fn update(&mut self) {
        match &mut self.replay {
            Some(replay) => replay.player.console.update(),
            None => self.console.update(),
        }
        self.catch_up();
        self.follow_ghost();
        if let Some(tune) = self.opening_tune.take() {
            self.play(tune);
        }
        self.collect_effects();
        self.update_music();
        let (view, view_due) = if self.is_script {
            (View { frame: self.console.frame(), ..View::default() }, None)
        } else {
            self.make_view()
        };
        self.view = view;

        let alarms = [
            self.has_unsaved().then_some(self.saved_at + u64::from(AUTOSAVE)),
            self.notices.due(self.now),
            self.pads.due(),
            self.slips.due(),
            self.phase.menu_at(),
            self.menus.due().filter(|&tick| tick > self.now),
            self.held_arrow.map(|held| held.repeats_at),
        ];
        let alarm = alarms.into_iter().flatten().min();
        let alarm = alarm.map(|tick| tick.saturating_sub(self.now) as u32);
        let dues = [alarm, view_due, self.online.as_ref().and_then(Online::due)];
        self.next_wake = dues.into_iter().flatten().min().map(|ticks| ticks.max(1));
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
        self.leave_online();
        self.console.switch_off();
        self.hand_over_recording();
    }

    pub fn snapshot(&mut self) -> Snapshot {
        Snapshot { console: self.console.snapshot(), held: self.held.by_tape }
    }

    /// Goes back, or on, to a snapshot of this app. What the host has stored stays as it is.
    pub fn restore(&mut self, snapshot: Snapshot) {
        self.console.restore(snapshot.console);
        self.held.by_tape = snapshot.held;
    }

    /// At the start: opens the menu at the game last played, and resumes it if it was in play.
    pub fn reopen(&mut self, last: Option<LastPlayed>) {
        if last.is_none() {
            self.choose_featured();
        }
        self.console.reopen(last);
        choosing::restore_options(&mut self.console, &self.settings);
    }

    /// In the menu, goes to the variant that the cartridge offers first.
    pub fn choose_featured(&mut self) {
        choosing::choose_featured(&mut self.console, &self.settings);
    }

    /// In the menu, goes to the first variant for two players, if the cartridge has one.
    pub fn choose_variant_for_two(&mut self) {
        choosing::choose_variant_for_two(&mut self.console, &self.settings);
    }

    /// In the menu, goes to a cartridge, if it is on the shelf.
    pub fn choose_cartridge(&mut self, id: &str) {
        if let Some(place) = self.console.shelf().iter().position(|entry| entry.id == id) {
            choosing::choose_cartridge(place, &mut self.console, &self.settings);
        }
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
        self.shown_console().entry()
    }

    /// The records, as far as it knows them.
    pub fn scores(&self) -> &Scores {
        self.console.storage.scores()
    }

    /// The chosen cartridge's label, or why it can't be loaded.
    pub fn load_label(&mut self) -> Result<Arc<Info>, Fault> {
        self.console.load_label()
    }

    /// As [`update`](Self::update), for a host that wants no view. It loads nothing for the menu.
    pub fn sync(&mut self) -> Mode {
        self.console.sync()
    }

    /// The ticks that the console has played: in a tape, the time.
    pub fn tick(&self) -> u64 {
        self.shown_console().tick
    }

    /// The console's ticks from the last [`update`](Self::update) until its frame may change.
    pub fn next_change(&self) -> Option<u32> {
        self.console.due()
    }

    /// The `check` line for the game on show.
    pub fn check(&mut self) -> Option<Step> {
        self.console.sync();
        self.console.game()?.check()
    }

    fn notify(&mut self, notice: String) {
        self.notices.add(notice, self.now);
    }

    fn shown_console(&self) -> &Console {
        self.replay.as_ref().map_or(&self.console, |replay| &replay.player.console)
    }

    /// Moves the consoles' effects to ours, without the sounds that are not to be heard.
    fn collect_effects(&mut self) {
        let mut effects = self.console.take_effects();
        if let Some(Replay { player, .. }) = &mut self.replay {
            effects.extend(player.console.take_effects());
            for mistake in player.mistakes.drain(..) {
                self.notices.add(mistake, self.now);
            }
        }
        for effect in effects {
            if let Effect::Warn(warning) = &effect {
                self.notify(warning.clone());
            }
            match effect {
                Effect::Play(tune) => self.play(tune),
                _ => self.effects.push(effect),
            }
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
}
