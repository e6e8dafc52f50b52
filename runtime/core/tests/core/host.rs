//! A game that counts what it is told, and a host for it.

use crate::{tug, vault, well};
use brick_core::cartridge::{Backend, CartridgeLoader, Entry, InProcess, Reply, Request};
use brick_core::display::{Menu, Row};
use brick_core::frame::Frame;
use brick_core::input::pad::{Change, Model, Part, Reading, Signal};
use brick_core::input::{Control, Key};
use brick_core::settings::{self, Settings};
use brick_core::storage::{self, SavedGame, Scores, Storage};
use brick_core::text::LenientToml;
use brick_core::{App, Config, Effect, Event, Role};
use brick_sdk::host::{Fault, Info, Loaded, Setup, tape};
use brick_sdk::prelude::{self as sdk, *};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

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
    pub has_crooked_tug: AtomicBool,
    pub has_edited_module: AtomicBool,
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
        let cartridge = match id {
            "vault" => vault::load(),
            "tetris" => well::load(),
            "tug" if self.has_crooked_tug.load(Relaxed) => tug::load_crooked(),
            "tug" | "received" => tug::load(),
            "broken" => Err("is no cartridge".into()),
            _ => Loaded::of::<Counter>(),
        };
        let inner = InProcess::boxed(cartridge?);
        let number = self.started.fetch_add(1, Relaxed);
        Ok(Box::new(Process { inner, number, killed: self.killed.clone() }))
    }

    fn portable(&self, id: &str) -> Option<Vec<u8>> {
        match id {
            "tug" if self.has_edited_module.load(Relaxed) => Some(vec![1]),
            "tug" | "received" => Some(tug::module()),
            _ => None,
        }
    }

    fn receive(&self, module: &[u8]) -> Result<String, Fault> {
        if module == tug::module() { Ok("received".into()) } else { Err("is damaged".into()) }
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

pub const XBOX: u16 = 0x045e;

const PAD: [(&str, Part); 12] = [
    ("a", Part::South),
    ("b", Part::East),
    ("x", Part::West),
    ("lb", Part::LeftShoulder),
    ("rb", Part::RightShoulder),
    ("lt", Part::LeftTrigger),
    ("select", Part::Select),
    ("start", Part::Start),
    ("left", Part::DPad(Control::LEFT)),
    ("right", Part::DPad(Control::RIGHT)),
    ("up", Part::DPad(Control::UP)),
    ("down", Part::DPad(Control::DOWN)),
];

pub struct Host {
    pub app: App,
    pub processes: Arc<Processes>,
    pub games: BTreeMap<String, SavedGame>,
    pub memory: Vec<u8>,
    pub recording: String,
    pub scores: Scores,
    /// By the id of their record's game.
    tapes: BTreeMap<String, String>,
    /// The text of `settings.toml`.
    pub settings_file: String,
    /// All but those that store games and record.
    pub effects: Vec<Effect>,
    /// The id of the pad that is pressed.
    pub pad: usize,
}

fn entry(name: &str) -> Entry {
    Entry { id: name.into(), name: name.into() }
}

impl Host {
    pub fn new(role: Role) -> Self {
        Self::with(role, ["counter", "twin"], Settings::default(), Vec::new())
    }

    /// For a console that stores nothing.
    pub fn config(role: Role) -> Config {
        Config {
            role,
            shelf: ["counter", "twin"].map(entry).into(),
            first: None,
            loader: Arc::new(Processes::default()),
            storage: Storage::default(),
            settings: Settings::default(),
            setup: Setup::default(),
        }
    }

    /// A player's console, with Tetris's stand-in at this variant.
    pub fn tetris(variant: u32) -> Self {
        let mut host =
            Self::with(Role::Play, ["tetris", "counter"], Settings::default(), Vec::new());
        host.play(&format!("variant {variant}"));
        host
    }

    /// `memory` is what its storage holds for every cartridge.
    pub fn with(role: Role, shelf: [&str; 2], settings: Settings, memory: Vec<u8>) -> Self {
        let processes = Arc::new(Processes::default());
        let app = App::new(Config {
            shelf: shelf.map(entry).into(),
            loader: processes.clone(),
            storage: Storage::hosted(Default::default(), 0),
            settings,
            ..Self::config(role)
        });
        let mut host = Self {
            app,
            processes,
            games: BTreeMap::new(),
            memory,
            recording: String::new(),
            scores: Scores::default(),
            tapes: BTreeMap::new(),
            settings_file: String::new(),
            effects: Vec::new(),
            pad: 0,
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
                Effect::Store(Request::Record { mut record, tape, .. }) => {
                    record.date = "2026-12-25T12:00:00Z".into();
                    record.tape = Some(record.game.clone());
                    self.tapes.insert(record.game.clone(), tape.unwrap().to_string());
                    self.scores.offer(record);
                }
                Effect::Store(Request::ListScores) => {
                    self.input(Event::Stored(Reply::Scores(self.scores.clone())));
                }
                Effect::Store(Request::ReadTape(record)) => {
                    self.input(Event::Stored(Reply::Tape(self.tapes.get(&record.game).cloned())));
                }
                Effect::Store(Request::Settings(entries)) => {
                    self.settings_file = settings::edited(&self.file(), &entries).unwrap();
                }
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

    fn file(&self) -> LenientToml {
        LenientToml::of_text("settings.toml".into(), &self.settings_file)
    }

    /// What the next console would read. The file must have no mistake.
    pub fn stored_settings(&self) -> Settings {
        let (settings, mistakes) = settings::read(&self.file());
        assert_eq!(mistakes, [""; 0], "{}", self.settings_file);
        settings
    }

    pub fn plug_in(&mut self, vendor: u16) {
        self.plug_in_pad(0, vendor);
    }

    /// It becomes the pad that is pressed.
    pub fn plug_in_pad(&mut self, pad: usize, vendor: u16) {
        self.pad = pad;
        let parts = (0..).zip(PAD).map(|(code, (_, part))| (Signal { code, low: false }, part));
        let (name, id) = ("Test pad".into(), "0".repeat(32));
        let model = Model { name, id, vendor: Some(vendor), parts: parts.collect() };
        self.input(Event::Pad(pad, Change::Connected(model)));
    }

    /// Parts of the pad go down or up in one report.
    pub fn report(&mut self, parts: &[(&str, bool)]) {
        let reading = |&(name, down): &(&str, bool)| Reading {
            code: PAD.iter().position(|(known, _)| *known == name).unwrap() as u32,
            value: f32::from(u8::from(down)),
            slants: false,
        };
        self.input(Event::Pad(self.pad, Change::Moved(parts.iter().map(reading).collect())));
    }

    /// The frame after taps of these parts of the pad.
    pub fn tap_pad(&mut self, names: &str) -> Frame {
        for name in names.split(' ') {
            self.report(&[(name, true)]);
            self.report(&[(name, false)]);
        }
        self.frame()
    }

    #[track_caller]
    pub fn menu(&mut self) -> Menu {
        self.frame();
        self.app.view().menu.clone().expect("no menu is open")
    }

    #[track_caller]
    pub fn row(&mut self, label: &str) -> Row {
        let menu = self.menu();
        let found = menu.rows.iter().find(|row| row.label.trim_start().starts_with(label));
        found.unwrap_or_else(|| panic!("no {label} in {menu:#?}")).clone()
    }

    /// Moves the selection to a row with the arrow keys.
    #[track_caller]
    pub fn go_to(&mut self, label: &str) -> &mut Self {
        let wanted = self.row(label).label;
        for _ in self.menu().rows {
            let menu = self.menu();
            if menu.rows[menu.selected.unwrap()].label == wanted {
                return self;
            }
            self.type_keys(if menu.title == "ALL GAMES" { "right" } else { "down" });
        }
        panic!("{label} can't be selected");
    }

    /// The frame after choosing these rows in turn.
    #[track_caller]
    pub fn choose(&mut self, labels: &[&str]) -> Frame {
        for label in labels {
            self.go_to(label).type_keys("enter");
        }
        self.frame()
    }

    /// As in "Enter Play, Esc Menu".
    pub fn hints(&mut self) -> String {
        self.frame();
        let hints = self.app.view().hints.iter();
        hints.map(|hint| format!("{} {}", hint.button, hint.does)).collect::<Vec<_>>().join(", ")
    }

    pub fn saved_scores(&self) -> Vec<u32> {
        self.games.values().map(|game| game.info.score).collect()
    }
}
