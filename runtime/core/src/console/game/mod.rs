//! One game, on its cartridge.
//!
//! A cartridge may be in another process, where each request costs a round trip. So inputs wait in
//! a queue, and cross together when someone needs to know what came of them.

mod drawing;
mod saving;
mod state;

pub(super) use state::RunningGame;

use super::timeline::{BATCH, Timeline};
use crate::cartridge::outcome::{self, Outcome};
use crate::cartridge::{Backend, CartridgeLoader, Duel, Entry, Report};
use crate::effect::Effect;
use crate::frame::Mode;
use crate::sound::Tune;
use crate::storage::saved_game::counts_as_play;
use crate::storage::{Record, RecordKey};
use crate::tape::Tape;
use brick_sdk::Rank;
use brick_sdk::host::tape::{MAX_TICKS, Step};
use brick_sdk::host::{Fault, HeldButtons, Info, Input, Setup, Status, VariantInfo, owner};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// All of a game but its cartridge. [`Game::new`] makes a running game of it again.
#[derive(Clone, Serialize, Deserialize)]
pub struct GameState {
    /// What it is saved under.
    pub id: String,
    /// What its score is filed under. Unlike the id, it stays the same when the game is resumed.
    pub(super) record_id: String,
    pub(super) timeline: Timeline,
    pub paused: bool,
    /// It was rewound, and sets no record.
    pub practice: bool,
    /// The player has pressed a button other than Start in it.
    pub played: bool,
    /// A new game is taking its place.
    pub(super) abandoned: bool,
    pub holds_record: bool,
    /// Its end has been announced and stored.
    pub(super) end_handled: bool,
    pub(super) ticks_since_end: u32,
}

impl GameState {
    pub(super) fn new(id: String, timeline: Timeline) -> Self {
        Self {
            // A host may put the cartridge's name in front of an id.
            record_id: id.rsplit('.').next().unwrap_or(&id).into(),
            id,
            timeline,
            paused: false,
            practice: false,
            played: false,
            abandoned: false,
            holds_record: false,
            end_handled: false,
            ticks_since_end: 0,
        }
    }
}

pub struct Game {
    pub state: GameState,
    /// In a game over a network, the player at this console. Nothing is stored of such a game but
    /// its tape.
    pub online_player: Option<u32>,
    pub(super) entry: Entry,
    loader: Arc<dyn CartridgeLoader>,
    /// After a fault, the fault.
    backend: Result<Box<dyn Backend>, Fault>,
    /// `None` if the cartridge could not be loaded.
    pub(super) info: Option<Arc<Info>>,
    /// The cartridge's last answer.
    pub(super) report: Report,
    queue: Vec<Input>,
    /// As they will be once the queue is played.
    held: HeldButtons,
    /// Whether playing the tape leads to the fault, if there is one.
    pub(super) fault_repeats: bool,
    /// It has changed since it was last saved.
    pub(super) unsaved: bool,
    /// What the cartridge has remembered, until that is stored.
    pub(super) new_memory: Option<Vec<u8>>,
    pub(super) effects: Vec<Effect>,
}

impl Game {
    /// Brings a cartridge to the end of the game's timeline.
    pub(super) fn new(
        state: GameState,
        entry: Entry,
        loader: Arc<dyn CartridgeLoader>,
        backend: Result<Box<dyn Backend>, Fault>,
    ) -> Self {
        let setup = &state.timeline.setup;
        let backend = backend.and_then(|it| Duel::suited(it, setup, || loader.load(&entry.id)));
        let mut report = Report::default();
        report.status.level = state.timeline.setup.level;
        report.status.speed = state.timeline.setup.level;
        let info = backend.as_ref().ok().map(|backend| backend.info().clone());
        let mut game = Self {
            fault_repeats: info.as_ref().is_some_and(|info| info.repeatable),
            state,
            online_player: None,
            entry,
            loader,
            backend,
            info,
            report,
            queue: Vec::new(),
            held: HeldButtons::default(),
            unsaved: true,
            new_memory: None,
            effects: Vec::new(),
        };
        game.catch_up();
        game.held = game.report.held;
        game
    }

    /// Replays the timeline, once more on a fresh process if the old one has died.
    fn catch_up(&mut self) {
        let Ok(backend) = &mut self.backend else { return };
        let mut result = self.state.timeline.replay(backend);
        if result.is_err()
            && backend.has_died()
            && let Ok(mut fresh) = self.load_fresh()
        {
            result = self.state.timeline.replay(&mut fresh);
            self.backend = Ok(fresh);
        }
        match result {
            Ok(report) => self.report = report,
            Err(fault) => self.fail(fault),
        }
    }

    fn load_fresh(&self) -> Result<Box<dyn Backend>, Fault> {
        let load = || self.loader.load(&self.entry.id);
        Duel::suited(load()?, self.setup(), load)
    }

    /// Takes the game apart. A cartridge that can save has no state outside its game, so it is fit
    /// for another. Any other needs a fresh process.
    pub(super) fn into_parts(mut self) -> (GameState, Option<Box<dyn Backend>>) {
        self.flush();
        (self.state, self.backend.ok().filter(|backend| backend.info().can_save))
    }

    /// Puts a request to the cartridge. `None` after a fault.
    ///
    /// A process can die through no fault of the game's, as in a shutdown. So the request is tried
    /// once more on a fresh one, and is a fault only if it fails there too.
    fn ask<T>(&mut self, request: impl Fn(&mut Box<dyn Backend>) -> Result<T, Fault>) -> Option<T> {
        let backend = self.backend.as_mut().ok()?;
        let mut result = request(backend);
        if let Err(death) = result.as_ref().map_err(Fault::clone)
            && backend.has_died()
        {
            match self.revive() {
                Some(backend) => result = request(backend),
                None => self.fault_repeats = false,
            }
            if result.is_ok() {
                let cause = death.lines().next().unwrap_or_default();
                let warning = format!("{} {cause}, and was restarted.", self.entry.name);
                self.effects.push(Effect::Warn(warning));
            }
        }
        result.map_err(|fault| self.fail(fault)).ok()
    }

    /// Replaces a dead cartridge with a fresh one, if that comes to just where the game stood.
    fn revive(&mut self) -> Option<&mut Box<dyn Backend>> {
        if !self.is_repeatable() {
            return None;
        }
        let mut fresh = self.load_fresh().ok()?;
        let report = self.state.timeline.replay(&mut fresh).ok()?;
        let Report { status, screen, second, .. } = &self.report;
        if (&report.status, &report.screen, &report.second) != (status, screen, second) {
            return None;
        }
        self.backend = Ok(fresh);
        self.backend.as_mut().ok()
    }

    fn fail(&mut self, fault: Fault) {
        if let Ok(backend) = &self.backend {
            self.report.status.score = backend.score();
        }
        self.backend = Err(fault);
    }

    pub(super) fn fault(&self) -> Option<&Fault> {
        self.backend.as_ref().err()
    }

    /// Its cartridge's label, or why that could not be loaded.
    pub(super) fn label(&self) -> Option<Result<Arc<Info>, Fault>> {
        self.info.clone().map(Ok).or_else(|| self.fault().cloned().map(Err))
    }

    /// How it ended, as far as the cartridge has told.
    pub(super) fn end(&self) -> Option<Mode> {
        if self.backend.is_err() {
            return Some(Mode::Fault);
        }
        self.outcome().map(|outcome| outcome.ending.into())
    }

    fn outcome(&self) -> Option<Outcome> {
        outcome::of_game(self.backend.as_ref().ok()?.info(), &self.report)
    }

    pub fn setup(&self) -> &Setup {
        &self.state.timeline.setup
    }

    /// How many people play it.
    pub fn players(&self) -> u32 {
        self.setup().players
    }

    /// Player 1's.
    pub fn status(&self) -> Status {
        self.report.status
    }

    pub fn mode(&self) -> Mode {
        self.end().unwrap_or(if self.state.paused { Mode::Paused } else { Mode::Playing })
    }

    pub fn is_repeatable(&self) -> bool {
        self.info.as_ref().is_none_or(|info| info.repeatable)
    }

    /// Queues a player's input, unless it would do nothing.
    pub(super) fn input(&mut self, player: u32, input: Input) {
        let player = match input {
            Input::Press(button) | Input::Release(button) => owner(player, button),
            Input::PointAt(_) => player,
            Input::Wait(_) | Input::Player(_) => return self.enqueue(input),
        };
        // It went down in the menu or in a pause, or a pause has let it go.
        let is_up = matches!(input, Input::Release(button) if !self.held.is_down(player, button));
        if is_up || player > self.players() {
            return;
        }
        if player != self.held.player() {
            self.enqueue(Input::Player(player));
        }
        self.enqueue(input);
    }

    fn enqueue(&mut self, input: Input) {
        if self.end().is_some() {
            let ticks = Step::Input(input).ticks();
            self.state.ticks_since_end = self.state.ticks_since_end.saturating_add(ticks);
            return;
        }
        self.state.played |= counts_as_play(input);
        if let (Input::Wait(more), Some(Input::Wait(ticks))) = (input, self.queue.last_mut())
            && *ticks + more <= MAX_TICKS
        {
            *ticks += more;
            return;
        }
        if input != Input::Wait(0) {
            self.held.follow(input);
            self.queue.push(input);
        }
    }

    pub(super) fn release_all(&mut self) {
        for input in self.held.releases() {
            self.enqueue(input);
        }
    }

    pub(super) fn is_queue_full(&self) -> bool {
        self.queue.len() >= BATCH
    }

    /// The ticks until the cartridge has something to do. Zero means that it has now.
    fn cartridge_due(&self) -> Option<u32> {
        match self.queue[..] {
            _ if self.end().is_some() => None,
            [] => self.report.due,
            [Input::Wait(ticks)] => self.report.due.map(|due| due.saturating_sub(ticks)),
            _ => Some(0),
        }
    }

    /// Brings the report up to date. True if the cartridge had to be asked.
    pub(super) fn sync(&mut self) -> bool {
        let is_due = self.cartridge_due() == Some(0);
        if is_due {
            self.flush();
            self.unsaved = true;
        }
        is_due
    }

    /// Plays the whole queue, even ticks in which nothing can happen, and puts it on the tape.
    pub(super) fn flush(&mut self) {
        if self.queue.is_empty() {
            return;
        }
        let queue = std::mem::take(&mut self.queue);
        let began = self.report.time();
        // If the game ends on the way, only what it took goes on the tape. After a fault all does,
        // as we can't tell which input caused it.
        let mut inputs_taken = queue.len();
        let mut ticks_taken = u32::MAX;
        if let Some(mut report) = self.ask(|backend| backend.run(queue.clone())) {
            inputs_taken = report.used;
            ticks_taken = report.time().saturating_sub(began);
            self.effects.extend(Tune::take_from(&mut report).into_iter().map(Effect::Play));
            self.new_memory = report.memory.take().or(self.new_memory.take());
            self.report = report;
        }
        for (place, mut input) in queue.into_iter().enumerate() {
            if let Input::Wait(ticks) = input {
                let taken = ticks.min(ticks_taken);
                ticks_taken -= taken;
                self.state.ticks_since_end =
                    self.state.ticks_since_end.saturating_add(ticks - taken);
                input = Input::Wait(taken);
            }
            if place < inputs_taken {
                self.state.timeline.tape.push(Step::Input(input));
            }
        }
        if self.state.timeline.tape.wants_check() {
            let check = self.check();
            self.state.timeline.tape.extend(check);
        }
    }

    /// The line of a tape that says where the game stands. `None` after a fault.
    pub fn check(&self) -> Option<Step> {
        self.backend.is_ok().then(|| self.report.check())
    }

    /// The tape so far, ending in a `check`.
    pub(super) fn tape(&mut self) -> Tape {
        self.flush();
        let mut tape = self.state.timeline.tape.clone();
        tape.extend(self.check());
        tape
    }

    /// The tape so far, if playing it would give this game.
    pub(super) fn repeatable_tape(&mut self) -> Option<Tape> {
        (self.info.is_some() && self.is_repeatable()).then(|| self.tape())
    }

    /// The ticks that it has lasted, with those that are still in the queue.
    pub fn time(&self) -> u32 {
        let queued = self.queue.iter().map(|&input| Step::Input(input).ticks());
        queued.fold(self.report.time(), u32::saturating_add)
    }

    /// The names of the last few states that it entered.
    pub fn trail(&self) -> Vec<&str> {
        let Some(info) = &self.info else { return Vec::new() };
        self.report.trail.iter().map(|&(_, state)| &*info.states[state as usize].name).collect()
    }

    pub(super) fn variant(&self) -> Option<&VariantInfo> {
        self.info.as_ref()?.variant(self.state.timeline.setup.variant)
    }

    /// The score, if it counts for a record as things stand. A time or a number of moves counts
    /// once the game is won.
    pub(super) fn result(&self) -> Option<u32> {
        let score = self.report.status.score;
        match self.variant()?.rank {
            _ if self.state.practice || self.players() > 1 => None,
            Rank::Time => (self.end() == Some(Mode::Won)).then_some(score.max(1)),
            Rank::Moves => (self.end() == Some(Mode::Won)).then_some(score),
            _ => Some(score),
        }
    }

    /// Whether anybody has won it.
    pub(super) fn is_solved(&self) -> bool {
        let has_winner = self.outcome().is_some_and(|outcome| outcome.winner.is_some());
        self.end() == Some(Mode::Won) || self.players() == 2 && has_winner
    }

    /// In a puzzle, the level that it has come to.
    pub(super) fn puzzle_level(&self) -> Option<u32> {
        self.variant()?.puzzle.then_some(self.report.status.level)
    }

    /// What its record is filed under.
    pub fn record_key(&self) -> Option<RecordKey<'_>> {
        let setup = &self.state.timeline.setup;
        RecordKey::new(&self.entry.id, self.info.as_ref()?, setup, self.report.status.level)
    }

    /// Its line in its table, if its score counts as things stand.
    pub fn record(&self) -> Option<Record> {
        let level = self.report.status.level;
        Some(Record::new(self.record_key()?, &self.state.record_id, self.result()?, level))
    }

    /// Whether anything happens in it while the player does nothing.
    pub fn runs_by_itself(&self) -> bool {
        self.report.due.is_some()
    }

    /// Gives it what its cartridge remembers now. True if that differs from what it knew.
    pub(super) fn recall(&mut self, memory: &[u8]) -> bool {
        self.flush();
        if self.end().is_some() {
            return false;
        }
        let Some(report) = self.ask(|backend| backend.recall(memory.into())) else { return false };
        self.report = report;
        // What it made of the old memory must not replace this one.
        self.new_memory = None;
        let is_new = self.report.memory.take().is_some();
        if is_new {
            self.state.timeline.tape.push(Step::Recall(memory.into()));
        }
        is_new
    }
}
