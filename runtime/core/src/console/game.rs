//! One game, on its cartridge.
//!
//! A cartridge may be in another process, where each request costs a round trip. So inputs wait in
//! a queue, and cross together when someone needs to know what came of them.

use super::history::{BATCH, History};
use super::{card, curtain};
use crate::cartridge::{Backend, Entry, Loader, Report};
use crate::effect::Effect;
use crate::frame::{Frame, Mode};
use crate::sound::Tune;
use crate::storage::saved_game::is_effort;
use crate::storage::{SaveInfo, SavedGame};
use crate::tape::Tape;
use brick_sdk::host::tape::{self, MAX_TICKS, Step};
use brick_sdk::host::{Fault, Info, Input, VariantInfo};
use brick_sdk::{Button, Rank};
use std::sync::Arc;

/// All of a game but its cartridge. [`Game::new`] makes a running game of it again.
#[derive(Clone)]
pub struct GameState {
    /// What it is saved under.
    pub(super) id: String,
    pub(super) history: History,
    pub paused: bool,
    /// It was rewound, and sets no record.
    pub practice: bool,
    pub(super) played: bool,
    pub holds_record: bool,
    /// Its end has been announced and stored.
    pub(super) closed: bool,
    pub(super) ticks_since_end: u32,
}

impl GameState {
    pub(super) fn new(id: String, history: History) -> Self {
        Self {
            id,
            history,
            paused: false,
            practice: false,
            played: false,
            holds_record: false,
            closed: false,
            ticks_since_end: 0,
        }
    }
}

pub struct Game {
    pub state: GameState,
    pub(super) entry: Entry,
    loader: Arc<dyn Loader>,
    /// After a fault, the fault.
    backend: Result<Box<dyn Backend>, Fault>,
    /// `None` if the cartridge could not be loaded.
    pub(super) info: Option<Arc<Info>>,
    /// The cartridge's last answer.
    pub(super) report: Report,
    queue: Vec<Input>,
    /// Whether playing the tape leads to the fault, if there is one.
    pub(super) fault_repeats: bool,
    /// It has changed since it was last saved.
    pub(super) unsaved: bool,
    pub(super) effects: Vec<Effect>,
}

impl Game {
    /// Brings a cartridge to the end of the game's history. That is `spare` if it still lives, and
    /// otherwise a fresh one.
    pub(super) fn new(
        state: GameState,
        entry: Entry,
        loader: Arc<dyn Loader>,
        spare: Option<Box<dyn Backend>>,
    ) -> Self {
        let backend = spare.map_or_else(|| loader.load(&entry.id), Ok);
        let mut report = Report::default();
        report.status.level = state.history.setup.level;
        report.status.speed = state.history.setup.level;
        let info = backend.as_ref().ok().map(|backend| backend.info().clone());
        let mut game = Self {
            fault_repeats: info.as_ref().is_some_and(|info| info.repeatable),
            state,
            entry,
            loader,
            backend,
            info,
            report,
            queue: Vec::new(),
            unsaved: true,
            effects: Vec::new(),
        };
        game.replay();
        game
    }

    fn replay(&mut self) {
        let Ok(backend) = &mut self.backend else { return };
        let mut result = self.state.history.replay(backend);
        if result.is_err()
            && backend.has_died()
            && let Ok(fresh) = self.loader.load(&self.entry.id)
        {
            *backend = fresh;
            result = self.state.history.replay(backend);
        }
        match result {
            Ok(report) => self.report = report,
            Err(fault) => self.fail(fault),
        }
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
        let mut fresh = self.loader.load(&self.entry.id).ok()?;
        let report = self.state.history.replay(&mut fresh).ok()?;
        if report.status != self.report.status || report.screen != self.report.screen {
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

    /// How it ended, as far as the cartridge has told.
    pub(super) fn end(&self) -> Option<Mode> {
        let Ok(backend) = &self.backend else { return Some(Mode::Fault) };
        backend.info().states[self.report.status.state as usize].ending.map(Mode::from)
    }

    pub(super) fn mode(&self) -> Mode {
        self.end().unwrap_or(if self.state.paused { Mode::Paused } else { Mode::Playing })
    }

    pub(super) fn is_repeatable(&self) -> bool {
        self.info.as_ref().is_none_or(|info| info.repeatable)
    }

    /// Queues an input, unless it would do nothing.
    pub(super) fn input(&mut self, input: Input) {
        if self.end().is_some() {
            let ticks = Step::Input(input).ticks();
            self.state.ticks_since_end = self.state.ticks_since_end.saturating_add(ticks);
            return;
        }
        self.state.played |= is_effort(input);
        if let (Input::Wait(more), Some(Input::Wait(ticks))) = (input, self.queue.last_mut())
            && *ticks + more <= MAX_TICKS
        {
            *ticks += more;
            return;
        }
        match input {
            Input::Wait(0) => {}
            // It went down in the menu or in a pause, or a pause has let it go.
            Input::Release(button) if !self.holds(button) => {}
            _ => self.queue.push(input),
        }
    }

    /// Whether the button will be down in the game once the queue is played.
    fn holds(&self, button: Button) -> bool {
        let is_edge =
            |input: &&Input| [Input::Press(button), Input::Release(button)].contains(input);
        match self.queue.iter().rfind(is_edge) {
            Some(&edge) => edge == Input::Press(button),
            None => self.report.held.contains(&button),
        }
    }

    pub(super) fn release_all(&mut self) {
        for &button in Button::ALL {
            self.input(Input::Release(button));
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
        let began = self.report.status.time;
        // If the game ends on the way, only what it took goes on the tape. After a fault all does,
        // as we can't tell which input caused it.
        let mut inputs_taken = queue.len();
        let mut ticks_taken = u32::MAX;
        if let Some(mut report) = self.ask(|backend| backend.run(queue.clone())) {
            inputs_taken = report.used;
            ticks_taken = report.status.time.saturating_sub(began);
            self.effects.extend(report.sounds.drain(..).map(Tune::effect).map(Effect::Play));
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
                self.state.history.tape.push(Step::Input(input));
            }
        }
        if self.state.history.tape.wants_check() {
            let check = self.check();
            self.state.history.tape.extend(check);
        }
    }

    /// The line of a tape that says where the game stands. `None` after a fault.
    pub fn check(&self) -> Option<Step> {
        self.backend.is_ok().then(|| tape::check(self.report.status.score, &self.report.screen))
    }

    /// The tape so far, ending in a `check`.
    pub(super) fn tape(&mut self) -> Tape {
        self.flush();
        let mut tape = self.state.history.tape.clone();
        tape.extend(self.check());
        tape
    }

    /// The tape so far, if playing it would give this game.
    pub(super) fn repeatable_tape(&mut self) -> Option<Tape> {
        (self.info.is_some() && self.is_repeatable()).then(|| self.tape())
    }

    /// `None` if it is over, or can neither be saved nor played again.
    pub(super) fn saved_game(&mut self, in_play: bool) -> Option<SavedGame> {
        self.flush();
        self.unsaved = false;
        let checkpoint = self.checkpoint();
        if self.end().is_some() || checkpoint.is_none() && !self.is_repeatable() {
            return None;
        }
        let info = SaveInfo {
            id: self.state.id.clone(),
            cartridge: self.entry.id.clone(),
            variant: self.state.history.setup.variant,
            played: self.state.played,
            in_play,
            practice: self.state.practice,
            score: self.report.status.score,
            ..SaveInfo::default()
        };
        Some(SavedGame { info, tape: self.tape(), checkpoint })
    }

    /// `None` if the cartridge can't save, or has a fault in trying.
    fn checkpoint(&mut self) -> Option<Vec<u8>> {
        if self.end().is_some() || !self.info.as_ref()?.can_save {
            return None;
        }
        let Some(answer) = self.ask(|backend| backend.save()) else {
            // Playing a tape saves nothing.
            self.fault_repeats = false;
            return None;
        };
        let bytes = answer.ok()?;
        self.state.history.set_checkpoint(bytes.clone());
        Some(bytes)
    }

    /// A copy of its state, from which it can be set up again without a long replay.
    pub(super) fn snapshot(&mut self) -> GameState {
        self.flush();
        self.checkpoint();
        self.state.clone()
    }

    /// The ticks that it has lasted, with those that are still in the queue.
    pub fn time(&self) -> u32 {
        let queued = self.queue.iter().map(|&input| Step::Input(input).ticks());
        queued.fold(self.report.status.time, u32::saturating_add)
    }

    /// The names of the last few states that it entered.
    pub fn trail(&self) -> Vec<&str> {
        let Some(info) = &self.info else { return Vec::new() };
        self.report.trail.iter().map(|&(_, state)| &*info.states[state as usize].name).collect()
    }

    pub(super) fn variant(&self) -> Option<&VariantInfo> {
        self.info.as_ref()?.variant(self.state.history.setup.variant)
    }

    /// The score, if it counts for a record as things stand. A time counts once the game is won.
    pub(super) fn result(&self) -> Option<u32> {
        let score = self.report.status.score;
        match self.variant()?.rank {
            _ if self.state.practice => None,
            Rank::Time => (self.end() == Some(Mode::Won)).then_some(score.max(1)),
            _ => Some(score),
        }
    }

    fn has_curtain(&self) -> bool {
        let wanted = self.backend.as_ref().is_ok_and(|backend| !backend.info().keeps_picture);
        wanted && self.end().is_some()
    }

    /// Its part of the console's frame.
    pub(super) fn frame(&self) -> Frame {
        let mut screen = match self.fault() {
            None => self.report.screen.clone(),
            Some(fault) => card::fault(format!("{} {fault}", self.entry.name)),
        };
        if self.has_curtain() {
            curtain::draw(self.state.ticks_since_end, &mut screen);
        }
        let status = self.report.status;
        Frame {
            mode: self.mode(),
            screen,
            score: status.score,
            level: status.level,
            speed: status.speed,
            practice: self.state.practice,
            ..Frame::default()
        }
    }

    /// The ticks until its frame may change with no input.
    pub(super) fn due(&self) -> Option<u32> {
        if self.has_curtain() {
            return curtain::due(self.state.ticks_since_end);
        }
        self.cartridge_due().filter(|_| !self.state.paused)
    }
}
