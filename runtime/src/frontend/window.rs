//! The window. The event loop runs on a thread of its own, so that the window answers even while a
//! cartridge hangs.

use super::event_loop::{self, Parts};
use super::focus::FocusWatch;
use super::services::WindowRequest;
use super::window_size::{self, ViewKind};
use crate::platform::desktop::{
    self, Area, Desktop, Keyboard, Monitor, Opening, Size, WindowEvent,
};
use crate::store::Home;
use crate::store::window_sizes::{self, WindowSizes};
use anyhow::{Result, anyhow};
use brick_core::Event;
use brick_core::display::View;
use brick_core::display::pixels::{Painter, Rect, Shape};
use brick_core::input::{Control, Key};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::{Duration, Instant};

/// If no view follows a key within this time, the shell's button moves without one.
const PATIENCE: Duration = Duration::from_millis(30);
const NO_FULLSCREEN: &str = "For full screen, use your desktop's shortcut";

pub struct Window {
    desktop: Box<dyn Desktop>,
    keyboard: Keyboard,
    opens_fullscreen: bool,
    home: Home,
    /// As the player has chosen them, now or before.
    sizes: WindowSizes,
    sized_for: ViewKind,
    painter: Painter,
    view: View,
    /// It has changed since it was last painted.
    is_view_new: bool,
    opened: Instant,
    mouse: Option<(i32, i32)>,
    focus: FocusWatch,
    /// The keys that have changed since the last view.
    unanswered: Vec<KeyChange>,
}

struct KeyChange {
    control: Control,
    down: bool,
    /// When to show it, if no view has come.
    due: Duration,
}

impl Window {
    /// It shows `blank` until the app has a view.
    pub fn open(home: &Home, blank: View, fullscreen: bool) -> Result<Self, String> {
        let sizes = window_sizes::read(home);
        let kind = ViewKind::of(&blank);
        let plan = |monitor: Monitor| Opening {
            size: window_size::for_view(monitor, &sizes, kind),
            minimum: window_size::minimum(monitor),
            fullscreen,
        };
        let keyboard = Keyboard::default();
        let desktop = desktop::open("Brick Console", keyboard.clone(), plan)?;
        let mut opened = Self {
            painter: Painter::new(desktop.size(), Shape::Upright),
            desktop,
            keyboard,
            opens_fullscreen: fullscreen,
            home: home.clone(),
            sizes,
            sized_for: kind,
            view: blank,
            is_view_new: true,
            opened: Instant::now(),
            mouse: None,
            focus: FocusWatch::default(),
            unanswered: Vec::new(),
        };
        opened.draw(false);
        Ok(opened)
    }

    pub fn run(mut self, mut parts: Parts) -> Result<bool> {
        let sizes_before = self.sizes;
        let events = parts.mailbox.sender();
        let (to_window, keys) = mpsc::channel();
        let to_console = events.clone();
        self.keyboard.listen(move |event| {
            if let Event::Key(key, down) = event {
                let _ = to_window.send((key, down));
            }
            let _ = to_console.send(event);
        });
        if self.opens_fullscreen && !self.desktop.has_fullscreen() {
            let _ = events.send(Event::Notice(NO_FULLSCREEN.into()));
        }

        // If the desktop is lost, the process is ended. First the console must store everything.
        let (running, ended) = mpsc::channel::<()>();
        let quit = events.clone();
        desktop::on_loss(move || {
            let _ = quit.send(Event::Quit);
            let _ = ended.recv();
        });

        let (request_sender, requests) = mpsc::channel();
        let wake_window = self.desktop.waker();
        parts.services.ask_window = Box::new(move |request| {
            let _ = request_sender.send(request);
            wake_window();
        });

        let (sender, views) = mpsc::channel();
        let view_sender = ViewSender { sender: Some(sender), wake_window: self.desktop.waker() };
        let console = std::thread::Builder::new().name("console".into()).spawn(move || {
            let _running = running;
            event_loop::run(parts, |view| view_sender.send(view))
        })?;

        let mut last_kind = self.sized_for;
        while self.take_views(&views) {
            self.draw_move();
            for request in requests.try_iter() {
                self.carry_out(request, &events);
            }
            let exposed = self.take_window_events(&events);
            self.take_keys(&keys);
            let kind = ViewKind::of(&self.view);
            if kind != last_kind || self.desktop.size() != self.painter.size() {
                self.suit_view();
            }
            last_kind = kind;
            self.draw(exposed);
            let key_due = self.unanswered.first().map(|change| change.due);
            let due = self.painter.due().into_iter().chain(key_due).chain(self.focus.due()).min();
            self.desktop.wait(due.map(|due| due.saturating_sub(self.opened.elapsed())));
        }
        self.note_size();
        if self.sizes != sizes_before {
            // A size is not worth a warning.
            let _ = window_sizes::write(&self.home, &self.sizes);
        }
        console
            .join()
            .map_err(|_| anyhow!("the console has failed; please report the message above"))
    }

    fn carry_out(&mut self, request: WindowRequest, events: &Sender<Event>) {
        match request {
            WindowRequest::ToggleFullscreen if !self.desktop.has_fullscreen() => {
                let _ = events.send(Event::Notice(NO_FULLSCREEN.into()));
            }
            WindowRequest::ToggleFullscreen => {
                self.note_size();
                self.desktop.toggle_fullscreen();
            }
            WindowRequest::KeepAwake => self.desktop.keep_awake(),
        }
    }

    fn size_for_view(&self) -> Size {
        window_size::for_view(self.desktop.monitor(), &self.sizes, self.sized_for)
    }

    /// Remembers the size, if it is one that the player has chosen.
    fn note_size(&mut self) {
        let size = self.desktop.size();
        if size == self.size_for_view() || self.desktop.fills_screen() {
            return;
        }
        match self.sized_for {
            ViewKind::Shell => self.sizes.shell = Some(size),
            ViewKind::FieldOnly => self.sizes.field_only = Some(size),
            ViewKind::TwoScreens => {}
        }
    }

    /// The shell is tall, and the other views are wide, so each has a size of its own.
    fn suit_view(&mut self) {
        let kind = ViewKind::of(&self.view);
        if kind != self.sized_for && !self.desktop.fills_screen() {
            self.note_size();
            self.sized_for = kind;
            self.desktop.resize(self.size_for_view());
        }
    }

    /// False when the event loop has ended.
    fn take_views(&mut self, views: &Receiver<View>) -> bool {
        loop {
            match views.try_recv() {
                Ok(view) => self.view = view,
                Err(reason) => return reason == TryRecvError::Empty,
            }
            self.is_view_new = true;
            self.unanswered.clear();
        }
    }

    fn take_keys(&mut self, keys: &Receiver<(Key, bool)>) {
        let now = self.opened.elapsed();
        for (key, down) in keys.try_iter() {
            // Only the keys that the shell prints are known here.
            let label = key.label();
            if let Some(&(control, _)) = self.view.appearance.labels.iter().find(|it| it.1 == label)
            {
                self.unanswered.push(KeyChange { control, down, due: now + PATIENCE });
            }
        }
        for change in self.unanswered.extract_if(.., |change| change.due <= now) {
            self.is_view_new = true;
            if change.down {
                self.view.pressed.insert(change.control);
            } else {
                self.view.pressed.remove(&change.control);
            }
        }
    }

    /// True if the whole picture must be shown again.
    fn take_window_events(&mut self, events: &Sender<Event>) -> bool {
        let window_events = self.desktop.update();
        let mut news: Vec<Event> =
            window_events.iter().filter_map(|&event| self.translate(event)).collect();
        news.extend(self.focus.follow(self.desktop.focus(), self.opened.elapsed()));
        for event in news {
            if matches!(event, Event::FocusLost | Event::KeysGrabbed) {
                self.keyboard.forget_held();
            }
            let _ = events.send(event);
        }
        window_events.contains(&WindowEvent::Exposed)
    }

    fn translate(&mut self, event: WindowEvent) -> Option<Event> {
        match event {
            WindowEvent::Pointer { x, y } => {
                let before = self.mouse.replace((x, y));
                self.painter.entered(before, (x, y)).map(Event::Hover)
            }
            WindowEvent::Button { pointer, down } => Some(if down {
                Event::PointerDown(
                    pointer,
                    self.mouse.and_then(|(x, y)| self.painter.target(x, y))?,
                )
            } else {
                Event::PointerUp(pointer)
            }),
            WindowEvent::KeysGrabbed => Some(Event::KeysGrabbed),
            WindowEvent::Closed => Some(Event::Quit),
            WindowEvent::Exposed => None,
        }
    }

    /// Shows the cells of a new view before all else.
    fn draw_move(&mut self) {
        if self.is_view_new && self.desktop.shows_areas() {
            let changed = self.painter.paint_move(&self.view, self.opened.elapsed());
            self.show(changed);
        }
    }

    fn draw(&mut self, exposed: bool) {
        let size = self.desktop.size();
        let bounds = Rect::new(0, 0, size.0, size.1);
        if self.painter.size() != size {
            self.painter = Painter::new(size, Shape::Upright);
            self.is_view_new = true;
        }
        let now = self.opened.elapsed();
        let changed = if std::mem::take(&mut self.is_view_new) {
            self.painter.paint(&self.view, now)
        } else {
            self.painter.paint_fading(&self.view, now)
        };
        self.show(if exposed { vec![bounds] } else { changed });
    }

    fn show(&mut self, changed: Vec<Rect>) {
        let area = |rect: Rect| [rect.x, rect.y, rect.w, rect.h].map(|pixels| pixels as usize);
        let changed: Vec<Area> = changed.into_iter().map(area).collect();
        if !changed.is_empty() {
            let pixels = &self.painter.canvas().pixels;
            self.desktop.show(pixels, self.painter.size().0 as usize, &changed);
        }
    }
}

/// Passes views to the window, and wakes it. It wakes it too when the event loop ends or panics.
struct ViewSender<F: Fn()> {
    /// `None` only while this is dropped.
    sender: Option<Sender<View>>,
    wake_window: F,
}

impl<F: Fn()> ViewSender<F> {
    fn send(&self, view: &View) {
        if let Some(sender) = &self.sender {
            let _ = sender.send(view.clone());
        }
        (self.wake_window)();
    }
}

impl<F: Fn()> Drop for ViewSender<F> {
    fn drop(&mut self) {
        // The channel closes first, so that the window finds it closed when it wakes.
        self.sender = None;
        (self.wake_window)();
    }
}
