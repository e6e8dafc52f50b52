//! What minifb doesn't tell on macOS: a key's symbol, every click, and that the program is to end.

use super::place_in;
use crate::platform::desktop::keyboard::{Keyboard, key_of};
use crate::platform::desktop::loss;
use crate::platform::desktop::window::WindowEvent;
use block2::RcBlock;
use brick_core::input::{Key, Pointer};
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_app_kit::{
    NSApplication, NSApplicationWillTerminateNotification, NSEvent, NSEventMask, NSEventType,
    NSMenuDidBeginTrackingNotification, NSWindow, NSWindowWillStartLiveResizeNotification,
};
use objc2_foundation::{NSNotification, NSNotificationCenter, NSNotificationName};
use std::cell::RefCell;
use std::ptr::NonNull;
use std::rc::Rc;

/// minifb goes by a key's place, and so would call the A of a French keyboard Q.
pub(super) struct KeysBySymbol {
    pub keyboard: Keyboard,
    pub app: Retained<NSApplication>,
}

impl KeysBySymbol {
    /// What the key of the event in hand types. `None` if we have no such key, as on a layout with
    /// no Latin letters.
    fn symbol(&self) -> Option<Key> {
        let event = self.app.currentEvent()?;
        // Asking any other kind of event for its characters raises an exception.
        let is_key = matches!(event.r#type(), NSEventType::KeyDown | NSEventType::KeyUp);
        let typed = is_key.then(|| event.charactersIgnoringModifiers())??;
        Key::named(&typed.to_string())
    }
}

impl minifb::InputCallback for KeysBySymbol {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, code: minifb::Key, down: bool) {
        let by_place = key_of(code);
        // Only the keys that type something move with the layout, and the keypad's don't.
        let is_fixed = by_place.is_some_and(|key| key.name().len() > 1);
        let key = if is_fixed { by_place } else { self.symbol().or(by_place) };
        if let Some(key) = key {
            self.keyboard.change(code as u32, key, down);
        }
    }
}

/// minifb keeps only where the buttons stand, which loses a tap on a trackpad.
pub(super) struct Clicks {
    events: Rc<RefCell<Vec<WindowEvent>>>,
    monitor: Option<Retained<AnyObject>>,
}

impl Clicks {
    pub(super) fn watch(frame: &Retained<NSWindow>) -> Self {
        let events: Rc<RefCell<Vec<WindowEvent>>> = Rc::default();
        let seen = events.clone();
        let frame = frame.clone();
        let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive for the call.
            seen.borrow_mut().extend(click(&frame, unsafe { event.as_ref() }));
            event.as_ptr()
        });
        // SAFETY: the handler returns the event that it was given.
        let monitor = unsafe {
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &handler)
        };
        Self { events, monitor }
    }

    pub(super) fn take(&self) -> Vec<WindowEvent> {
        self.events.take()
    }
}

impl Drop for Clicks {
    fn drop(&mut self) {
        if let Some(monitor) = &self.monitor {
            // SAFETY: it is a monitor, and is removed once.
            unsafe { NSEvent::removeMonitor(monitor) };
        }
    }
}

/// Where a button went down or up, and which. It is empty for any other event.
fn click(frame: &NSWindow, event: &NSEvent) -> Vec<WindowEvent> {
    let (pointer, down) = match event.r#type() {
        NSEventType::LeftMouseDown => (Pointer::Left, true),
        NSEventType::LeftMouseUp => (Pointer::Left, false),
        NSEventType::RightMouseDown => (Pointer::Right, true),
        NSEventType::RightMouseUp => (Pointer::Right, false),
        NSEventType::OtherMouseDown => (Pointer::Middle, true),
        NSEventType::OtherMouseUp => (Pointer::Middle, false),
        _ => return Vec::new(),
    };
    if event.windowNumber() != frame.windowNumber() {
        return Vec::new();
    }
    vec![place_in(frame, event.locationInWindow()), WindowEvent::Button { pointer, down }]
}

/// Cmd+Q, Quit in the Dock and logging out all end the process, without closing its window first.
pub(super) fn save_on_quit() {
    // SAFETY: it is AppKit's constant.
    observe(unsafe { NSApplicationWillTerminateNotification }, loss::save_now);
}

/// AppKit keeps the main thread while the window is resized, or a menu is open.
pub(super) fn pause_while_held_up(keyboard: &Keyboard) {
    // SAFETY: they are AppKit's constants.
    let names =
        unsafe { [NSWindowWillStartLiveResizeNotification, NSMenuDidBeginTrackingNotification] };
    for name in names {
        let keyboard = keyboard.clone();
        observe(name, move || keyboard.interrupt());
    }
}

/// Has `act` called on one of AppKit's notifications, for as long as the process lives.
fn observe(name: &NSNotificationName, act: impl Fn() + 'static) {
    let block = RcBlock::new(move |_: NonNull<NSNotification>| act());
    let centre = NSNotificationCenter::defaultCenter();
    // SAFETY: with no queue, the block runs on the thread that posts, which is this one.
    unsafe { centre.addObserverForName_object_queue_usingBlock(Some(name), None, None, &block) };
}

/// Drops the modifier keys and the clicks that come during `work`.
pub(super) fn without_input(work: impl FnOnce()) {
    let input = NSEventMask::FlagsChanged
        | NSEventMask::ScrollWheel
        | (NSEventMask::LeftMouseDown | NSEventMask::LeftMouseUp)
        | (NSEventMask::RightMouseDown | NSEventMask::RightMouseUp)
        | (NSEventMask::OtherMouseDown | NSEventMask::OtherMouseUp);
    let discard = RcBlock::new(|_: NonNull<NSEvent>| std::ptr::null_mut::<NSEvent>());
    // SAFETY: null is how a handler drops an event.
    let monitor = unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(input, &discard) };
    work();
    if let Some(monitor) = monitor {
        // SAFETY: it is a monitor, and is removed once.
        unsafe { NSEvent::removeMonitor(&monitor) };
    }
}
