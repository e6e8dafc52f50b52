//! The loop around the core's `App`. Each request from the page is one turn of it.

use crate::messages::{Envelope, Export, Reply, Request, Status, Stopped};
use crate::outbox::send;
use crate::pointers::Pointers;
use crate::screen::{self, Screen};
use crate::shelf::Shelf;
use crate::socket::Socket;
use crate::store::{Changes, Store};
use crate::{opening, pads};
use anyhow::{Result, anyhow, bail};
use brick_core::display::json;
use brick_core::input::Key;
use brick_core::input::pad::Change;
use brick_core::net::link::{Link, Secrets};
use brick_core::sound::{Beeper, RATE};
use brick_core::storage::Storage;
use brick_core::tape::{Reader, last_cartridge};
use brick_core::{App, Clip, Clock, Config, Effect, Event, Film, GifExport, Role};
use brick_sdk::host::{Setup, next_seed};
use std::time::Duration;

const GIF_FRAMES_A_TURN: usize = 10;

#[derive(Default)]
pub struct Host {
    shelf: Shelf,
    store: Store,
    /// `None` until the page has said `Start`.
    app: Option<App>,
    /// The tape that the app is showing, if it is a replay.
    replay: Option<String>,
    screen: Option<Screen>,
    pointers: Pointers,
    /// By its code, what each key that is down meant as it went down. Shift may have changed its symbol since.
    keys: Vec<(String, Key)>,
    /// Whether the screen is worked by touch.
    touch: bool,
    /// The GIF that is being made, and the name of its file.
    gif: Option<(GifExport<Vec<u8>>, String)>,
    beeper: Beeper,
    clock: Clock,
    /// Of the next app's first game.
    seed: u64,
    socket: Socket,
    /// From the browser's secure generator. Each app gets a key of its own from it.
    secrets: Secrets,
}

impl Host {
    pub fn receive(&mut self, Envelope { time, date, samples, message }: Envelope, bytes: &[u8]) {
        let now = Duration::from_secs_f64(time / 1000.0);
        self.store.set_time(date as u64);
        let ticks = self.clock.advance(now, self.app.as_ref().and_then(App::next_wake));
        if let Some(app) = &mut self.app {
            app.advance(ticks);
        }
        self.serve();
        if let Err(error) = self.follow(message, bytes).and_then(|()| self.continue_gif()) {
            self.input(Event::Notice(format!("{error:#}")));
        }
        self.show(now);
        self.sound(samples);
        let Changes { put, remove } = self.store.take_changes();
        if !put.is_empty() || !remove.is_empty() {
            send(&Reply::Store { put: &put, remove: &remove }, &[]);
        }
    }

    fn follow(&mut self, message: Request, bytes: &[u8]) -> Result<()> {
        match message {
            Request::Cartridge { name, dropped } => self.shelf.put(&name, bytes, dropped),
            Request::Stored { added, removed } => {
                for reply in self.store.follow(added, &removed) {
                    // A replay has no storage.
                    if self.replay.is_none() {
                        self.input(Event::Stored(reply));
                    }
                }
            }
            Request::Start { random, stopped, server } => {
                self.secrets = Secrets::new(bytes.try_into()?);
                self.socket.server = server;
                self.start(random, stopped);
            }
            Request::Resize { width, height, touch } => {
                self.touch = touch;
                self.screen = Some(Screen::new(width, height, touch));
                send(&Reply::Canvas { width, height }, &[]);
            }
            Request::Key { key, code, down } => self.key(&key, code, down),
            Request::Pointer(event) => {
                let Some(screen) = &self.screen else { return Ok(()) };
                for event in self.pointers.follow(event, &screen.painter) {
                    self.input(event);
                }
            }
            Request::Pad(pad) => {
                for change in pads::changes(&pad) {
                    self.input(Event::Pad(pad.index, change));
                }
            }
            Request::PadGone { index } => self.input(Event::Pad(index, Change::Disconnected)),
            Request::FocusLost => {
                self.keys.clear();
                self.input(Event::FocusLost);
            }
            Request::Background(is_in_background) => {
                self.input(Event::Background(is_in_background))
            }
            Request::Notice { text } => self.input(Event::Notice(text)),
            Request::Wake => {}
            Request::Open { name, rest } => self.open(&name, bytes, &rest)?,
            Request::Join { link } => self.join_link(&link)?,
            Request::RaceGhost => self.race_ghost()?,
            Request::Socket { socket, news } => {
                if let Some(event) = self.socket.follow(socket, news, bytes) {
                    self.input(Event::Net(event));
                }
            }
            Request::Play => self.play(None),
            Request::Export { what } => self.export(what),
            Request::Run => {
                let mut frames = String::new();
                let result =
                    opening::run(&String::from_utf8_lossy(bytes), &self.shelf, &mut frames);
                let error = result.err().map(|error| format!("{error:#}"));
                send(&Reply::Frames { error }, frames.as_bytes());
            }
        }
        Ok(())
    }

    fn start(&mut self, random: u32, stopped: Option<Stopped>) {
        self.store.set_console(random);
        self.seed = random.into();
        let Some(Stopped { cartridge, fault, refused }) = stopped else { return self.play(None) };
        for name in refused {
            self.shelf.refuse(&name, &fault);
        }
        // It opens in the menu, as resuming the game might only hang again.
        self.switch_on(Role::Play, Some(cartridge.clone()));
        self.input(Event::Notice(format!(
            "{cartridge} {fault}. Its game is as it was last saved."
        )));
    }

    /// Opens on a cartridge, or else where the player last was.
    fn play(&mut self, cartridge: Option<String>) {
        self.switch_off();
        let last = self.store.last_played().filter(|last| {
            let is_wanted = cartridge.as_ref().is_none_or(|name| *name == last.cartridge);
            is_wanted && self.shelf.has(&last.cartridge)
        });
        self.switch_on(Role::Play, cartridge).reopen(last);
    }

    fn switch_on(&mut self, role: Role, first: Option<String>) -> &mut App {
        self.switch_off();
        self.seed = next_seed(self.seed);
        let storage = match role {
            Role::Play => Storage::hosted(self.store.scores(), self.seed as u32),
            _ => Storage::default(),
        };
        let settings = self.store.settings();
        self.beeper = Beeper::new(settings.volume);
        let setup = Setup { seed: self.seed, repeat: settings.repeat(), ..Setup::default() };
        let mut app =
            App::new(Config { first, storage, settings, setup, ..self.shelf.config(role) });
        app.set_screen(brick_core::Screen::Page { touch: self.touch });
        app.allow_online(self.secrets.number().to_le_bytes());
        self.app.insert(app)
    }

    fn switch_off(&mut self) {
        if let Some(app) = &mut self.app {
            app.close();
        }
        self.serve();
        self.app = None;
        self.replay = None;
    }

    /// Plays a file that the player has given. `rest` is the second file of a long saved game.
    fn open(&mut self, name: &str, bytes: &[u8], rest: &str) -> Result<()> {
        let text = String::from_utf8_lossy(bytes);
        if name.ends_with(".wasm") {
            let name = self.shelf.add_dropped(name, bytes)?;
            send(&Reply::Shelved { name: &name }, bytes);
            self.play(Some(name));
        } else if name.ends_with(".toml") {
            let game = opening::saved_game(name, &text, rest, &self.shelf)?;
            let cartridge = game.info.cartridge.clone();
            self.switch_off();
            self.store.import(game)?;
            self.switch_on(Role::Play, Some(cartridge)).reopen(None);
        } else {
            let playback = opening::playback(name, &text, &self.shelf)?;
            self.switch_on(Role::Replay(playback), None);
            self.replay = Some(text.into());
        }
        Ok(())
    }

    /// The player has opened a link to a friend's game.
    fn join_link(&mut self, link: &str) -> Result<()> {
        let link = Link::parse(link).map_err(anyhow::Error::msg)?;
        if self.socket.server.is_none() {
            bail!("This page has no server. Open your friend's link as they sent it.");
        }
        if self.replay.is_some() {
            self.play(None);
        }
        if let Some(app) = &mut self.app {
            app.join(link);
        }
        Ok(())
    }

    /// Leaves a replay for a game against it.
    fn race_ghost(&mut self) -> Result<()> {
        let Some(tape) = &self.replay else { return Ok(()) };
        let lines = Reader::of_text(tape, "The replay").all_lines()?;
        self.switch_on(Role::Play, last_cartridge(&lines).map(String::from));
        self.serve();
        let Some(app) = &mut self.app else { return Ok(()) };
        app.race_ghost(&lines).map_err(|why| anyhow!("The replay can't be a ghost: {why}."))
    }

    fn export(&mut self, what: Export) {
        // This saves a game in play.
        self.input(Event::FocusLost);
        let Some(app) = &self.app else { return };
        let cartridge = &app.entry().name;
        let tape = self.replay.as_deref().or(self.store.last_tape()).unwrap_or_default();
        match what {
            Export::Link => send(&Reply::Link, tape.as_bytes()),
            Export::Tape => {
                let name = format!("{}.tape", opening::cartridge_of(tape));
                send(&Reply::Download { name: &name }, tape.as_bytes());
            }
            Export::SavedGame => {
                let Some(text) = self.store.latest_game(cartridge) else { return };
                let name = format!(
                    "{cartridge}.{:08x}.toml",
                    brick_core::storage::crc32(&[text.as_bytes()])
                );
                send(&Reply::Download { name: &name }, text.as_bytes());
            }
        }
    }

    fn begin_gif(&mut self, clip: Clip) {
        let name = format!("{}.gif", clip.cartridge.name);
        // Writing to memory can't fail.
        self.gif = Film::of_clip(clip).export_gif(Vec::new()).ok().map(|gif| (gif, name));
    }

    /// Adds a few frames, so that the console answers meanwhile.
    fn continue_gif(&mut self) -> Result<()> {
        let Some((mut gif, name)) = self.gif.take() else { return Ok(()) };
        for _ in 0..GIF_FRAMES_A_TURN {
            if gif.add_frame()?.is_none() {
                send(&Reply::Download { name: &name }, &gif.finish()?);
                self.input(Event::Notice(format!("Saved {name}")));
                return Ok(());
            }
        }
        self.gif = Some((gif, name));
        Ok(())
    }

    fn key(&mut self, symbol: &str, code: String, down: bool) {
        let held = self.keys.iter().position(|(held, _)| *held == code);
        let held = held.map(|place| self.keys.remove(place).1);
        let key = if down {
            // The keypad's digits go by their place, whatever Num Lock makes of them.
            let on_keypad = Key::named(&code).filter(|key| key.name().starts_with("keypad"));
            let key = on_keypad.or_else(|| Key::named(symbol.trim_start_matches("Arrow")));
            let key = held.or(key);
            self.keys.extend(key.map(|key| (code, key)));
            key
        } else {
            held
        };
        if let Some(key) = key {
            self.input(Event::Key(key, down));
        }
    }

    fn input(&mut self, event: Event) {
        if let Some(app) = &mut self.app {
            app.input(event);
        }
        self.serve();
    }

    /// Does all that the app asks for. True if that may have changed its view.
    fn serve(&mut self) -> bool {
        let Some(app) = &mut self.app else { return false };
        let mut answers = Vec::new();
        let mut quits = false;
        for effect in app.take_effects() {
            match effect {
                Effect::Play(tune) => self.beeper.play(tune),
                Effect::Music(notes) => self.beeper.set_music(notes),
                Effect::Warn(text) => send(&Reply::Warning { text: &text }, &[]),
                Effect::Fault(fault) => send(&Reply::Warning { text: &fault.message }, &[]),
                Effect::Store(request) => match self.store.serve(request) {
                    Ok(reply) => answers.extend(reply.map(Event::Stored)),
                    Err(error) => answers.push(Event::Notice(format!("{error:#}"))),
                },
                Effect::Volume(volume) => self.beeper.set_volume(volume),
                Effect::SaveGif(clip) => self.begin_gif(*clip),
                Effect::Net(request) => {
                    answers.extend(self.socket.serve(request, send).map(Event::Net))
                }
                Effect::Recorded(_) | Effect::KeepAwake => {}
                Effect::Screenshot(view) => {
                    send(&Reply::Screenshot { name: &view.frame.cartridge }, &[]);
                }
                Effect::Invite(link) => send(&Reply::Invite { link: &link }, &[]),
                Effect::ToggleFullscreen => send(&Reply::FullScreen, &[]),
                Effect::Quit => quits = true,
            }
        }
        let is_stale = quits || !answers.is_empty();
        for answer in answers {
            self.input(answer);
        }
        if quits {
            self.quit();
        }
        is_stale
    }

    /// A page can't close itself.
    fn quit(&mut self) {
        if self.replay.is_some() {
            self.play(None);
        } else {
            self.input(Event::FocusLost);
            self.input(Event::Notice("To quit, close this tab.".into()));
        }
    }

    fn show(&mut self, now: Duration) {
        self.serve();
        while let Some(app) = &mut self.app {
            app.update();
            if !self.serve() {
                break;
            }
        }
        let Some(app) = &self.app else { return };
        let mut wake_at = app.next_wake().map(|ticks| self.clock.when(ticks));
        if self.gif.is_some() {
            wake_at = Some(now);
        }
        if let Some(screen) = &mut self.screen {
            for (area, pixels) in screen.paint(app.view(), now) {
                send(&Reply::Pixels { x: area.x, y: area.y, width: area.w }, &pixels);
            }
            wake_at = wake_at.into_iter().chain(screen.painter.due()).min();
        }
        let status = Status {
            frame: &json::line(app.tick(), &app.view().frame),
            words: &screen::words(app.view()),
            wake_at: wake_at.map(|time| time.as_secs_f64() * 1000.0),
            is_online: self.socket.is_wanted(),
            is_replay: self.replay.is_some(),
            has_tape: self.replay.is_some() || self.store.last_tape().is_some(),
            has_saved_game: self.replay.is_none() && self.store.has_saved_game(&app.entry().id),
        };
        send(&Reply::Status(status), &[]);
    }

    /// The page asks for the next samples as these are played.
    fn sound(&mut self, room: usize) {
        let mut bytes = Vec::new();
        while bytes.len() < 2 * room && !self.beeper.is_quiet() {
            bytes.extend(self.beeper.sample().to_le_bytes());
        }
        if !bytes.is_empty() || !self.beeper.is_quiet() {
            send(&Reply::Sound { rate: RATE }, &bytes);
        }
    }
}
