//! What the targets in `tests/.fuzz` call. Any outcome will do but a panic, a crash or a hang.

use crate::backends::wire::{self, Message};
use crate::backends::{Loader, Rom, bundled, library};
use crate::cartridges;
use brick_core::cartridge::{self, Backend, InProcess, Reply};
use brick_core::display::terminal::Page;
use brick_core::display::{json, text};
use brick_core::net::link::Link;
use brick_core::net::message::Packet;
use brick_core::net::{SocketEvent, SocketRequest};
use brick_core::storage::{Storage, saved_game};
use brick_core::tape::Reader;
use brick_core::{App, AppState, Config, Effect, Event, Role};
use brick_sdk::host::tape::{self, Step};
use brick_sdk::host::{Fault, Loaded, Machine, Monkey, Setup};
use std::sync::{Arc, LazyLock};

static SHELF: LazyLock<Vec<(Rom, Arc<Loaded>)>> = LazyLock::new(|| {
    let loader = Loader::new(std::env::temp_dir().join("brickconsole-fuzz"));
    let load = |bundled: &'static bundled::Bundled| {
        let rom = Rom::bundled(bundled);
        let loaded = loader.path(&rom).and_then(|path| library::load(&path));
        (rom, loaded.expect("a bundled cartridge loads"))
    };
    bundled::ALL.iter().map(load).collect()
});

struct Bundled;

impl cartridge::CartridgeLoader for Bundled {
    fn load(&self, id: &str) -> Result<Box<dyn Backend>, Fault> {
        let (_, loaded) = SHELF.iter().find(|(rom, _)| rom.name == id).ok_or("is absent")?;
        Ok(InProcess::boxed(loaded.clone()))
    }
}

fn console(role: Role) -> App {
    App::new(Config {
        role,
        shelf: SHELF.iter().map(|(rom, _)| cartridges::entry(rom)).collect(),
        first: None,
        loader: Arc::new(Bundled),
        storage: Storage::default(),
        settings: Default::default(),
        setup: Setup::default(),
    })
}

/// Reads bytes as a tape, and plays it. Each step must also read back as it is written.
pub fn tape(bytes: &[u8]) {
    let mut app = console(Role::Script);
    app.start_recording();
    let mut reader = Reader::new(bytes, "the tape", None);
    while let Ok(Some(line)) = reader.next_line() {
        let Some(step) = line else { continue };
        if !matches!(step, Step::Cartridge(_)) {
            assert_eq!(Step::parse(&step.to_string()), Ok(Some(step.clone())));
        }
        if step.ticks() < 5000 && app.step(&step).is_ok() && step == Step::Show {
            app.update();
            let frame = &app.view().frame;
            assert!(!text::picture(0, frame).contains('\x1b') && json::line(0, frame).len() > 2);
        }
    }
    app.close();
    for effect in app.take_effects() {
        if let Effect::Recorded(lines) = effect {
            tape::parse(&lines).expect("a recording is a tape");
        }
    }
}

/// Two consoles begin to play each other. Then the bytes take over from one of them, as the first
/// byte says. The rest are packets or messages, each of which ends in 0xff.
pub fn peer(bytes: &[u8]) {
    let [choice, rest @ ..] = bytes else { return };
    let mut consoles = [Role::Play, Role::Play].map(console);
    for (key, app) in (1..).zip(&mut consoles) {
        app.allow_online([key; 16]);
    }
    consoles[0].choose_cartridge(if choice & 2 == 0 { "pong" } else { "snake" });
    consoles[0].choose_variant_for_two();
    consoles[0].host(Some("http://192.0.2.1/".into()));
    consoles[1].join(Link { server: "http://192.0.2.1/".into(), code: "0".repeat(16) });
    for app in &mut consoles {
        app.input(Event::Net(SocketEvent::Opened));
        app.input(Event::Net(SocketEvent::Text("paired".into())));
    }
    let victim = usize::from(choice & 1);
    // The header that the victim's next packet needs.
    let mut next = Packet::Data { to: 0, received: 0, first: 0, messages: Vec::new() };
    for turn in 0..usize::from(choice >> 2 & 15) {
        consoles[turn % 2].advance(30);
        for effect in consoles[turn % 2].take_effects() {
            let Effect::Net(SocketRequest::Send(bytes)) = effect else { continue };
            if let Ok(packet @ Packet::Data { .. }) = Packet::decode(&bytes)
                && turn % 2 != victim
            {
                next = packet;
            }
            consoles[1 - turn % 2].input(Event::Net(SocketEvent::Binary(bytes)));
        }
    }
    let app = &mut consoles[victim];
    for part in rest.split_inclusive(|&byte| byte == 0xff) {
        let mut bytes = part.to_vec();
        if let (Ok(message), Packet::Data { first, messages, .. }) =
            (postcard::from_bytes(part), &mut next)
        {
            *first += messages.len() as u32;
            *messages = vec![message];
            bytes = next.encode();
        }
        app.input(Event::Net(SocketEvent::Binary(bytes)));
        app.advance(20);
        app.update();
        assert!(!Page::of(app.view(), (80, 24)).text().contains('\x1b'));
    }
    app.close();
}

/// Goes on from a state for a second.
pub fn state(state: AppState) {
    let Ok(mut app) = console(Role::Play).with_state(state) else { return };
    for _ in 0..3 {
        app.update();
        assert!(!Page::of(app.view(), (80, 24)).text().contains('\x1b'));
        app.advance(20);
    }
    app.close();
}

/// Decodes bytes as a message from a child, checks it, and uses what passes as the console would.
pub fn reply(bytes: &[u8]) {
    let framed = [&(bytes.len() as u32).to_le_bytes(), bytes].concat();
    let _ = wire::receive::<Message>(&mut &bytes[..]);
    let info = SHELF[0].1.info();
    match wire::receive::<Message>(&mut &framed[..]).map(Message::or_fault) {
        Ok(Ok(Message::Loaded(info))) => {
            for info in info.checked().iter() {
                assert!(!info.title.contains('\x1b') && info.variant(1).is_some());
                info.states.iter().for_each(|state| info.successors(state).for_each(drop));
            }
        }
        Ok(Ok(Message::Reply(Reply::Report(report)))) => {
            for report in report.checked(info).iter() {
                assert!(!info.states[report.status.state as usize].name.is_empty());
                assert!((1..=99).contains(&report.status.level));
                assert!(!brick_sdk::host::picture(&report.screen, &[]).contains('\x1b'));
                report.check();
            }
        }
        Ok(Err(fault)) => assert!(!fault.contains('\x1b')),
        _ => {}
    }
}

/// Reads bytes as a saved game's two files; and as a checkpoint for the cartridge that the first byte
/// picks, which is then played on.
pub fn saved_game(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (first, second) = text.split_once('\0').unwrap_or((&text, ""));
    saved_game::decode(first, second);
    saved_game::salvage(first, second);
    let [pick, checkpoint @ ..] = bytes else { return };
    let cartridge = &SHELF[usize::from(*pick) % SHELF.len()].1;
    if let Ok(mut machine) = Machine::restore(cartridge, checkpoint) {
        let mut monkey = Monkey::new(0);
        let _ = (0..40).try_for_each(|_| machine.input(monkey.input()));
        let _ = (machine.draw(), machine.save());
    }
}

/// Inputs for [`saved_game`] to start from: each variant of each game, a little way in.
pub fn saved_games() -> Vec<Vec<u8>> {
    let save = |pick: u8, cartridge: &Arc<Loaded>, variant: u32| {
        let mut machine = Machine::new(cartridge, Setup { variant, ..Setup::default() }).ok()?;
        let mut monkey = Monkey::new(variant.into());
        (0..150).try_for_each(|_| machine.input(monkey.input())).ok()?;
        Some([vec![pick], machine.save().ok()?].concat())
    };
    let games = (0..).zip(SHELF.iter()).flat_map(|(pick, (_, cartridge))| {
        (1..=cartridge.info().variants.len() as u32).filter_map(move |n| save(pick, cartridge, n))
    });
    games.collect()
}
