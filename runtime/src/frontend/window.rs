//! The window. The deck runs on a thread of its own, so that the window answers even while a
//! cartridge hangs.

use super::live::Deck;
use crate::display::View;
use crate::display::pixels::{Painter, Palette, Rect, SIZE};
use crate::input::{Control, Event, Key, Side, Target};
use crate::platform::desktop::{Area, Desktop, WindowEvent};
use crate::settings::Settings;
use anyhow::{Result, anyhow};
use minifb::InputCallback;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::{Duration, Instant};

/// If the deck takes longer than this to answer a key, the button goes down without it.
const PATIENCE: Duration = Duration::from_millis(30);

pub struct Window {
    desktop: Desktop,
    settings: Settings,
    painter: Painter,
    view: View,
    opened: Instant,
    target: Option<Target>,
    had_focus: bool,
    /// The controls that have changed since the deck's last view, and when to show them anyway.
    unanswered: Vec<(Control, bool, Duration)>,
}

/// minifb's lists of keys lose a short tap; its callback has them all.
struct Keys(Sender<Event>, Sender<(Key, bool)>);

impl InputCallback for Keys {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        if let Some(key) = Key::named(&format!("{key:?}")) {
            let _ = (self.0.send(Event::Key(key, down)), self.1.send((key, down)));
        }
    }
}

fn painter(size: (i32, i32), settings: &Settings) -> Painter {
    Painter::new(size, Palette::of(settings.theme), &settings.keys, settings.fade)
}

impl Window {
    /// Opens on the handheld with its glass blank.
    pub fn open(settings: &Settings) -> Result<Self, String> {
        let mut opened = Self {
            desktop: Desktop::open("Brick Console", SIZE.0 as usize, SIZE.1 as usize)?,
            settings: settings.clone(),
            painter: painter(SIZE, settings),
            view: View { muted: settings.muted, ..View::default() },
            opened: Instant::now(),
            target: None,
            had_focus: false,
            unanswered: Vec::new(),
        };
        opened.draw(false);
        Ok(opened)
    }

    pub fn run(mut self, deck: Deck) -> Result<bool> {
        let events = deck.mailbox.sender();
        let ((post, views), (echo, keys)) = (mpsc::channel(), mpsc::channel());
        self.desktop.on_keys(Box::new(Keys(events.clone(), echo)));
        let (alive, ended) = mpsc::channel::<()>();
        let quit = events.clone();
        self.desktop.on_loss(move || drop((quit.send(Event::Quit), ended.recv())));
        let bell = Bell(Some(post), self.desktop.waker());
        let run = move || (deck.run(|view| bell.ring(view)), drop(alive)).0;
        let deck = std::thread::Builder::new().name("console".into()).spawn(run)?;
        while self.take_views(&views) {
            let exposed = self.take_happenings(&events);
            self.take_keys(&keys);
            self.draw(exposed);
            let answer = self.unanswered.first().map(|change| change.2);
            let due = self.painter.due().into_iter().chain(answer).min();
            self.desktop.wait(due.map(|due| due.saturating_sub(self.opened.elapsed())));
        }
        deck.join().map_err(|_| anyhow!("the console has failed; please report the message above"))
    }

    /// False when the deck has ended.
    fn take_views(&mut self, views: &Receiver<View>) -> bool {
        loop {
            match views.try_recv() {
                Ok(view) => (self.view, self.unanswered) = (view, Vec::new()),
                Err(reason) => return reason == TryRecvError::Empty,
            }
        }
    }

    fn take_keys(&mut self, keys: &Receiver<(Key, bool)>) {
        let now = self.opened.elapsed();
        let bound = keys
            .try_iter()
            .filter_map(|(key, down)| Some((self.settings.keys.control(key)?, down)));
        self.unanswered.extend(bound.map(|(control, down)| (control, down, now + PATIENCE)));
        for (control, down, _) in self.unanswered.extract_if(.., |change| change.2 <= now) {
            self.view.pressed.retain(|pressed| *pressed != control);
            self.view.pressed.extend(down.then_some(control));
        }
    }

    /// True if the whole picture must be shown again.
    fn take_happenings(&mut self, events: &Sender<Event>) -> bool {
        let happenings = self.desktop.update();
        // With no window manager there may never be a focus, so only its loss counts.
        let has_focus = self.desktop.has_focus();
        let lost_focus = std::mem::replace(&mut self.had_focus, has_focus) && !has_focus;
        let translated = happenings.iter().filter_map(|&happening| self.translate(happening));
        for event in translated.chain(lost_focus.then_some(Event::FocusLost)) {
            let _ = events.send(event);
        }
        happenings.contains(&WindowEvent::Exposed)
    }

    fn translate(&mut self, happening: WindowEvent) -> Option<Event> {
        match happening {
            WindowEvent::Pointer { x, y } => {
                let before = std::mem::replace(&mut self.target, self.painter.target(x, y));
                match self.target {
                    Some(Target::Cell(at)) if self.target != before => Some(Event::Hover(at)),
                    _ => None,
                }
            }
            WindowEvent::Button { right, down } => {
                let side = if right { Side::Right } else { Side::Left };
                Some(if down { Event::MouseDown(side, self.target?) } else { Event::MouseUp(side) })
            }
            WindowEvent::Closed => Some(Event::Quit),
            WindowEvent::Exposed => None,
        }
    }

    fn draw(&mut self, exposed: bool) {
        let (width, height) = self.desktop.size();
        let size = (width.max(1) as i32, height.max(1) as i32);
        let bounds = Rect::new(0, 0, size.0, size.1);
        if self.painter.canvas().bounds != bounds {
            self.painter = painter(size, &self.settings);
        }
        let changed = self.painter.paint(&self.view, self.opened.elapsed());
        let area = |rect: Rect| [rect.x, rect.y, rect.w, rect.h].map(|pixels| pixels as usize);
        let changed: Vec<Area> =
            if exposed { vec![bounds] } else { changed }.into_iter().map(area).collect();
        if !changed.is_empty() {
            let pixels = &self.painter.canvas().pixels;
            self.desktop.show(pixels, size.0 as usize, &changed);
        }
    }
}

/// HeldControls views to the window and wakes it, also when the deck ends or panics.
struct Bell<F: Fn()>(Option<Sender<View>>, F);

impl<F: Fn()> Bell<F> {
    fn ring(&self, view: View) {
        if let Some(post) = &self.0 {
            let _ = post.send(view);
        }
        self.1();
    }
}

impl<F: Fn()> Drop for Bell<F> {
    fn drop(&mut self) {
        self.0 = None;
        self.1();
    }
}
