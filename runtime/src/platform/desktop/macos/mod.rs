//! On macOS: the window is looked at every few milliseconds, and drawn whole. Its size and focus
//! come from AppKit, as minifb's size lags and its `is_active` never changes back.

mod events;

use super::keyboard::Keyboard;
use super::window::{self, Area, Desktop, Focus, Monitor, Opening, Size, WindowEvent};
use events::{Clicks, KeysBySymbol};
use minifb::{Window, WindowOptions};
use objc2::MainThreadMarker;
use objc2::rc::{Retained, autoreleasepool};
use objc2_app_kit::{
    NSApplication, NSScreen, NSWindow, NSWindowCollectionBehavior, NSWindowStyleMask,
};
use objc2_foundation::{NSPoint, NSSize};
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_millis(4);

/// Only Linux needs this.
pub fn prepare() {}

/// Opens the window, or says why there can be none.
pub fn open(
    title: &str,
    keyboard: Keyboard,
    plan: impl FnOnce(Monitor) -> Opening,
) -> Result<Box<dyn Desktop>, String> {
    let main = MainThreadMarker::new().ok_or("only the main thread can open a window")?;
    let Opening { size, minimum, fullscreen } = plan(monitor(NSScreen::mainScreen(main)));
    let options = WindowOptions { resize: true, ..WindowOptions::default() };
    let mut window = window::open(title, size, options)?;
    let app = NSApplication::sharedApplication(main);
    window.set_input_callback(Box::new(KeysBySymbol { keyboard: keyboard.clone(), app }));
    // SAFETY: minifb's handle is an `NSWindow`.
    let frame = unsafe { Retained::retain(window.get_window_handle().cast::<NSWindow>()) };
    let frame = frame.ok_or("macOS gave no window")?;
    frame.setContentMinSize(ns_size(minimum));
    frame.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
    events::save_on_quit();
    events::pause_while_held_up(&keyboard);
    // minifb connects the keys and the mouse only at the end of an update, and crashes on either
    // before that.
    events::without_input(|| window.update());
    if fullscreen {
        frame.toggleFullScreen(None);
    }
    Ok(Box::new(Cocoa { clicks: Clicks::watch(&frame), frame, window, pointer: None }))
}

/// In points, as are the sizes of windows: macOS scales the picture itself.
fn monitor(screen: Option<Retained<NSScreen>>) -> Monitor {
    let room = screen.map_or(NSSize::new(1366.0, 768.0), |screen| screen.visibleFrame().size);
    Monitor { room: (room.width as i32, room.height as i32), scale: 1.0 }
}

fn ns_size((width, height): Size) -> NSSize {
    NSSize::new(width.into(), height.into())
}

/// AppKit counts from the bottom of the window.
fn place_in(frame: &NSWindow, point: NSPoint) -> WindowEvent {
    let height = frame.contentLayoutRect().size.height;
    WindowEvent::Pointer { x: point.x as i32, y: (height - point.y) as i32 }
}

struct Cocoa {
    window: Window,
    frame: Retained<NSWindow>,
    clicks: Clicks,
    /// Where the mouse was last seen.
    pointer: Option<WindowEvent>,
}

impl Desktop for Cocoa {
    fn size(&self) -> Size {
        let size = self.frame.contentLayoutRect().size;
        ((size.width as i32).max(1), (size.height as i32).max(1))
    }

    fn monitor(&self) -> Monitor {
        monitor(self.frame.screen())
    }

    fn resize(&mut self, size: Size) {
        // Not `setContentSize`, which minifb's window makes something else of.
        let inner = self.frame.contentLayoutRect().size;
        let mut outer = self.frame.frame();
        let taller = f64::from(size.1) - inner.height;
        outer.size.width += f64::from(size.0) - inner.width;
        outer.size.height += taller;
        outer.origin.y -= taller;
        self.frame.setFrame_display(outer, true);
    }

    fn fills_screen(&self) -> bool {
        self.frame.styleMask().contains(NSWindowStyleMask::FullScreen) || self.frame.isZoomed()
    }

    fn toggle_fullscreen(&mut self) {
        self.frame.toggleFullScreen(None);
    }

    fn focus(&self) -> Focus {
        if self.frame.isKeyWindow() { Focus::Here } else { Focus::Elsewhere }
    }

    fn waker(&self) -> Box<dyn Fn() + Send> {
        let thread = std::thread::current();
        Box::new(move || thread.unpark())
    }

    fn wait(&mut self, most: Option<Duration>) {
        std::thread::park_timeout(most.map_or(LOOK_EVERY, |most| most.min(LOOK_EVERY)));
    }

    fn update(&mut self) -> Vec<WindowEvent> {
        autoreleasepool(|_| self.window.update());
        let mut events = self.clicks.take();
        let pointer = place_in(&self.frame, self.frame.mouseLocationOutsideOfEventStream());
        let has_moved = self.pointer.replace(pointer).is_some_and(|before| before != pointer);
        if has_moved && self.frame.isKeyWindow() {
            events.push(pointer);
        }
        events.extend((!self.window.is_open()).then_some(WindowEvent::Closed));
        events
    }

    fn show(&mut self, pixels: &[u32], width: usize, _changed: &[Area]) {
        let _ = self.window.update_with_buffer(pixels, width, pixels.len() / width);
    }
}
