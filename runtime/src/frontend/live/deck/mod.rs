//! The loop of a live console: it sleeps until an event comes or the picture is due to change.

mod clock;
mod pads;

use super::{Mailbox, Program, help};
use crate::backends::Rom;
use crate::console::News;
use crate::display::{View, blink, export};
use crate::input::{Control, Event, HeldControls, Side, Source, Target};
use crate::messages;
use crate::settings::Settings;
use crate::sound::Tune;
use crate::speaker::Speaker;
use crate::store::{self, Home, Writer, disk};
use brick_sdk::SECOND;
use clock::Clock;
use pads::Pads;
use std::time::{Instant, SystemTime};

pub struct Deck {
    pub mailbox: Mailbox,
    pub settings: Settings,
    program: Box<dyn Program>,
    home: Home,
    writer: Writer,
    pads: Pads,
    tick: u64,
    hands: HeldControls,
    speaker: Speaker,
    /// Each with the tick at which it goes.
    notices: Vec<(String, u64)>,
    helping: bool,
    quitting: bool,
}

impl Deck {
    pub fn new(
        program: impl Program + 'static,
        settings: Settings,
        home: Home,
        writer: Writer,
        mailbox: Mailbox,
    ) -> Self {
        Self {
            speaker: Speaker::new(settings.volume),
            program: Box::new(program),
            mailbox,
            settings,
            home,
            writer,
            pads: Pads::default(),
            tick: 0,
            hands: HeldControls::default(),
            notices: Vec::new(),
            helping: false,
            quitting: false,
        }
    }

    /// Runs until the player quits, and has each new view shown. Returns what closing returns.
    pub fn run(mut self, mut show: impl FnMut(View)) -> bool {
        let (began, mut clock) = (Instant::now(), Clock::default());
        let (mut view, mut due) = self.view();
        show(view);
        // Neither may hold up the first picture.
        pads::listen(self.mailbox.sender());
        self.play(Tune::SWITCH_ON);
        while !self.quitting {
            let events = &self.mailbox.events;
            let first = match due {
                Some(due) => {
                    events.recv_timeout(clock.when(due).saturating_sub(began.elapsed())).ok()
                }
                None => events.recv().ok(),
            };
            let events: Vec<Event> = first.into_iter().chain(events.try_iter().take(256)).collect();
            let ticks = clock.advance(began.elapsed(), due);
            if ticks > 0 {
                self.tick += u64::from(ticks);
                self.program.wait(ticks);
                self.follow_pads();
            }
            events.into_iter().for_each(|event| self.handle(event));
            (view, due) = self.view();
            show(view);
        }
        let stored = self.program.close();
        self.writer.finish();
        stored
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key, true) => match self.settings.keys.control(key) {
                Some(control) => self.press(Source::Key(key), control),
                None => self.program.key(key),
            },
            Event::Key(key, false) => self.release(|source| source == Source::Key(key)),
            Event::Hover(at) => drop(self.program.point(at)),
            Event::MouseDown(side, Target::Shell(control)) => {
                self.press(Source::Mouse(side), control)
            }
            Event::MouseDown(side, Target::Cell(at)) => {
                if self.program.point(at) {
                    let control = if side == Side::Left { Control::ACTION } else { Control::ALT };
                    self.press(Source::Mouse(side), control);
                }
            }
            Event::MouseUp(side) => self.release(|source| source == Source::Mouse(side)),
            Event::Pad(id, change) => self.pad_changed(id, change),
            Event::FocusLost => self.let_go(),
            Event::Notice(notice) => self.notify(notice),
            Event::Wake => {}
            Event::Quit => self.quitting = true,
        }
    }

    fn press(&mut self, source: Source, control: Control) {
        if !self.hands.press(source, control) {
            return;
        }
        match control {
            Control::Quit => self.quitting = true,
            Control::Mute => self.toggle_mute(),
            Control::Screenshot => self.screenshot(),
            _ if self.pads.setup.take().is_some() => self.notify("The pad is as it was.".into()),
            Control::PadSetup => self.set_up_pad(),
            Control::Help => {
                self.helping = !self.helping;
                self.program.pause();
            }
            // A press that closes the help does no more, unless it means "play".
            _ if std::mem::take(&mut self.helping) && control != Control::START => {}
            _ => self.program.control(control, true),
        }
    }

    fn release(&mut self, which: impl Fn(Source) -> bool) {
        self.hands.release(which).into_iter().for_each(|up| self.program.control(up, false));
    }

    /// Releases everything, and pauses.
    fn let_go(&mut self) {
        self.release(|_| true);
        self.program.pause();
    }

    fn notify(&mut self, notice: String) {
        let reading_time = (2 * SECOND as usize + 3 * notice.len()).min(12 * SECOND as usize);
        self.notices.retain(|old| old.0 != notice);
        self.notices.push((notice, self.tick + reading_time as u64));
        self.notices.drain(..self.notices.len().saturating_sub(2));
    }

    fn play(&self, tune: Tune) {
        if !self.settings.muted && self.settings.volume > 0 {
            self.speaker.play(tune);
        }
    }

    fn toggle_mute(&mut self) {
        self.play(Tune::SILENCE);
        self.settings.muted = !self.settings.muted;
        self.play(Tune::effect(brick_sdk::Sound::Score));
        let (home, muted) = (self.home.clone(), self.settings.muted);
        self.writer.update("mute".into(), move || store::settings::set_muted(&home, muted));
    }

    fn screenshot(&mut self) {
        let view = View { dark: false, notice: None, ..self.view().0 };
        let time = humantime::format_rfc3339_millis(SystemTime::now()).to_string();
        let name =
            format!("{}-{}.png", Rom::name_from(&view.frame.cartridge), time.replace(':', "-"));
        let path = self.home.data.join("screenshots").join(name);
        let (settings, sender) = (self.settings.clone(), self.mailbox.sender());
        self.writer.then(move || {
            disk::replace(&path, &export::png(&view, &settings, true, 2)?)?;
            let _ = sender.send(Event::Notice(format!("Saved {}", path.display())));
            Ok(())
        });
    }

    /// What to show, and the ticks until that may change.
    fn view(&mut self) -> (View, Option<u32>) {
        let mut view = self.program.view();
        for news in self.program.take_news() {
            match news {
                News::Sound(sound) => self.play(Tune::effect(sound)),
                News::Ended(mode) => self.play(Tune::ending(mode)),
                News::Notice(notice) => self.mailbox.warner()(notice),
                News::Fault(fault) => messages::warn(fault),
            }
        }
        self.notices.retain(|notice| notice.1 > self.tick);
        let notices: Vec<&str> = self.notices.iter().map(|notice| notice.0.as_str()).collect();
        let notice = (!notices.is_empty()).then(|| notices.join("\n")).or(view.notice);
        view.notice = notice.map(|notice| brick_sdk::host::text::clean(&notice));
        (view.pressed, view.muted) = (self.hands.down(), self.settings.muted);
        if let Some(setup) = &self.pads.setup {
            view.overlay = Some(help::pad_setup(setup, &self.settings.keys));
        } else if self.helping {
            view.overlay = Some(help::with_pad(self.program.help(), self.pads.any()));
        }
        let blink = blink(&view.frame, self.tick).filter(|_| view.overlay.is_none());
        view.dark = blink.is_some_and(|(dark, _)| dark);
        let alarms = self.notices.iter().map(|notice| notice.1).chain(self.pads.due());
        let alarms = alarms.map(|tick| tick.saturating_sub(self.tick) as u32);
        let due = alarms.chain(self.program.due()).chain(blink.map(|(_, due)| due)).min();
        (view, due.map(|due| due.max(1)))
    }
}
