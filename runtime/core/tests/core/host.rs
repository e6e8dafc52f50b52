//! A game that counts what it is told, and a host for it.

use crate::vault;
use brick_core::cartridge::{Backend, CartridgeLoader, Entry, InProcess, Reply, Request};
use brick_core::frame::Frame;
use brick_core::input::Key;
use brick_core::settings::Settings;
use brick_core::storage::{self, SavedGame, Storage};
use brick_core::{App, Config, Effect, Event, Role};
use brick_sdk::host::{Fault, Info, Loaded, Setup, tape};
use brick_sdk::prelude::{self as sdk, *};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

states! { Start => [Counting], Counting => [Lost], Lost => lost }

/// Action scores, Aux loses and Alt panics. Its caption changes with every event, and every tick.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Counter {
    mix: u32,
}

impl Cartridge for Counter {
    type State = State;
    const LABEL: Label =
        Label::new("counter", "Counter").variants(&[Variant::new("One"), Variant::new("Two")]);

    fn step(&mut self, state: State, event: sdk::Event, cx: &mut Context) -> State {
        let code = match event {
            Press(Alt) => panic!("on purpose"),
            Press(Aux) => return Lost,
            Enter => return state,
            Press(button) => 10 + button as u32,
            Release(button) => 30 + button as u32,
            _ => 1,
        };
        if event == Press(Action) {
            cx.set_score(cx.score() + 1);
        }
        self.mix = self.mix.wrapping_mul(31).wrapping_add(code + cx.below(5));
        Counting
    }

    fn draw(&self, _: State, screen: &mut Screen) {
        screen.set_caption(self.mix.to_string());
    }
}

/// Stands for the processes of a desktop: it counts them, and they can be killed.
#[derive(Default)]
pub struct Processes {
    pub started: AtomicU32,
    /// All that were started before this many are dead.
    killed: Arc<AtomicU32>,
}

impl Processes {
    pub fn kill_all(&self) {
        self.killed.store(self.started.load(Relaxed), Relaxed);
    }
}

struct Process {
    inner: Box<dyn Backend>,
    number: u32,
    killed: Arc<AtomicU32>,
}

impl CartridgeLoader for Processes {
    fn load(&self, id: &str) -> Result<Box<dyn Backend>, Fault> {
        let cartridge = if id == "vault" { vault::load() } else { Loaded::of::<Counter>() };
        let inner = InProcess::boxed(cartridge?);
        let number = self.started.fetch_add(1, Relaxed);
        Ok(Box::new(Process { inner, number, killed: self.killed.clone() }))
    }
}

impl Backend for Process {
    fn info(&self) -> &Arc<Info> {
        self.inner.info()
    }

    fn call(&mut self, request: Request) -> Result<Reply, Fault> {
        if self.has_died() { Err("was killed".into()) } else { self.inner.call(request) }
    }

    fn score(&self) -> u32 {
        self.inner.score()
    }

    fn has_died(&self) -> bool {
        self.number < self.killed.load(Relaxed)
    }
}

pub struct Host {
    pub app: App,
    pub processes: Arc<Processes>,
    pub games: BTreeMap<String, SavedGame>,
    pub memory: Vec<u8>,
    pub recording: String,
    /// All but those that store games and record.
    pub effects: Vec<Effect>,
}

impl Host {
    pub fn new(role: Role) -> Self {
        Self::with(role, ["counter", "twin"], Settings::default(), Vec::new())
    }

    /// `memory` is what its storage holds for every cartridge.
    pub fn with(role: Role, shelf: [&str; 2], settings: Settings, memory: Vec<u8>) -> Self {
        let processes = Arc::new(Processes::default());
        let is_replay = matches!(role, Role::Replay(_));
        let app = App::new(Config {
            role,
            shelf: shelf.map(|name| Entry { id: name.into(), name: name.into() }).into(),
            first: None,
            loader: processes.clone(),
            storage: if is_replay {
                Storage::default()
            } else {
                Storage::hosted(Default::default(), 0)
            },
            settings,
            setup: Setup::default(),
        });
        let mut host = Self {
            app,
            processes,
            games: BTreeMap::new(),
            memory,
            recording: String::new(),
            effects: Vec::new(),
        };
        host.serve();
        host
    }

    pub fn serve(&mut self) {
        use storage::{StorageReply as Reply, StorageRequest as Request};
        for effect in self.app.take_effects() {
            match effect {
                Effect::Store(Request::WriteSave(game)) => {
                    _ = self.games.insert(game.info.id.clone(), *game)
                }
                Effect::Store(Request::DeleteSave(save)) => _ = self.games.remove(&save.id),
                Effect::Store(Request::OpenSave(saves)) => {
                    let game = saves.iter().find_map(|save| self.games.get(&save.id).cloned());
                    let game = game.map(|game| (Box::new(game), "memory".into()));
                    self.input(Event::Stored(Reply::Opened { claimed: Vec::new(), game }));
                }
                Effect::Store(Request::ListSaves { cartridge }) => {
                    let memory = self.memory.clone();
                    self.input(Event::Stored(Reply::Saves {
                        cartridge,
                        saves: Vec::new(),
                        memory,
                    }));
                }
                Effect::Store(Request::Memory { memory, .. }) => self.memory = memory,
                Effect::Recorded(lines) => self.recording += &lines,
                other => self.effects.push(other),
            }
        }
    }

    pub fn input(&mut self, event: Event) {
        self.app.input(event);
        self.serve();
    }

    pub fn frame(&mut self) -> Frame {
        self.app.update();
        self.serve();
        self.app.view().frame.clone()
    }

    /// The frame after these steps, which have commas between them.
    pub fn play(&mut self, steps: &str) -> Frame {
        for step in tape::parse(&steps.replace(',', "\n")).unwrap() {
            self.app.step(&step).unwrap();
            self.serve();
        }
        self.frame()
    }

    pub fn key(&mut self, name: &str, down: bool) {
        self.input(Event::Key(Key::named(name).unwrap(), down));
    }

    /// The frame after taps of these keys.
    pub fn type_keys(&mut self, names: &str) -> Frame {
        for name in names.split(' ') {
            self.key(name, true);
            self.key(name, false);
        }
        self.frame()
    }

    pub fn wait(&mut self, ticks: u32) -> Frame {
        self.app.advance(ticks);
        self.frame()
    }

    pub fn saved_scores(&self) -> Vec<u32> {
        self.games.values().map(|game| game.info.score).collect()
    }
}
