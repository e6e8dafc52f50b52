//! Taking the terminal over, drawing on it, and giving it back as it was.

use crate::messages;
use brick_core::display::View;
use brick_core::display::terminal::{Abilities, Page, Renderer};
use brick_core::input::{Key, Target};
use crossterm::event::{DisableFocusChange, DisableMouseCapture, EnableFocusChange};
use crossterm::event::{EnableMouseCapture, KeyboardEnhancementFlags as Flags};
use crossterm::event::{PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use std::io::{self, Write, stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// For a terminal that doesn't know its size.
const USUAL_SIZE: (u16, u16) = (80, 24);

/// Apart from the lock, which a thread may hold when it panics.
static TAKEN: AtomicBool = AtomicBool::new(false);

#[derive(Clone)]
pub(super) struct Tty(Arc<Mutex<Renderer>>);

fn abilities() -> Abilities {
    let set = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
    let utf8 = cfg!(windows) || locale.to_lowercase().replace('-', "").contains("utf8");
    Abilities { colour: set("NO_COLOR").is_none(), utf8 }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    messages::hold();
    execute!(stdout(), EnterAlternateScreen, cursor::Hide, EnableMouseCapture, EnableFocusChange)?;
    // Asking first would cost two seconds where nobody answers. Other terminals ignore it.
    let releases = Flags::DISAMBIGUATE_ESCAPE_CODES
        | Flags::REPORT_EVENT_TYPES
        | Flags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
    let _ = execute!(stdout(), PushKeyboardEnhancementFlags(releases));
    Ok(())
}

fn leave() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdout(), PopKeyboardEnhancementFlags);
        let plain = style::SetAttribute(style::Attribute::Reset);
        let _ = execute!(stdout(), DisableFocusChange, DisableMouseCapture, plain);
        let _ = execute!(stdout(), cursor::Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
        messages::release();
    }
}

impl Tty {
    pub(super) fn take(view: View) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
            // Whichever thread it was, nothing can be shown any more.
            std::process::exit(101);
        }));
        let tty = Self(Arc::new(Mutex::new(Renderer::new(abilities(), view))));
        tty.take_again().inspect_err(|_| leave()).map(|()| tty)
    }

    fn renderer(&self) -> MutexGuard<'_, Renderer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn take_again(&self) -> io::Result<()> {
        enter()?;
        self.redraw();
        Ok(())
    }

    pub(super) fn give_back(&self) {
        let _not_while_drawing = self.renderer();
        leave();
    }

    pub(super) fn show(&self, view: &View) {
        let mut renderer = self.renderer();
        write(&renderer.show(view));
    }

    /// Draws everything again, at the terminal's size. False if that is too small.
    pub(super) fn redraw(&self) -> bool {
        let mut renderer = self.renderer();
        // A terminal that doesn't know its size says 0.
        let size = terminal::size().ok().filter(|size| size.0 > 0 && size.1 > 0);
        let size = size.unwrap_or(USUAL_SIZE);
        write(&renderer.redraw(size));
        Page::fits(size)
    }

    /// What the terminal shows at a place.
    pub(super) fn target(&self, column: u16, row: u16) -> Option<Target> {
        self.renderer().page().target(column, row)
    }

    pub(super) fn sideways_keys(&self) -> Vec<Key> {
        self.renderer().view().sideways_keys.clone()
    }
}

/// Hold the renderer meanwhile, so that texts go out in the order in which it made them.
fn write(text: &str) {
    if !text.is_empty() && TAKEN.load(Ordering::SeqCst) {
        let mut out = stdout().lock();
        let _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use rustix::termios::{LocalModes, tcgetattr};
    use std::io::Read;

    /// No input makes the console panic, so the test runs itself in a terminal, and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_is_reported() {
        if std::env::var_os("BRICK_TEST_PANICS").is_some() {
            let tty = Tty::take(View::default()).unwrap();
            let _while_drawing = tty.renderer();
            panic!("on purpose");
        }
        let (mut pty, pts) = pty_process::blocking::open().unwrap();
        let again = pty_process::blocking::Command::new(std::env::current_exe().unwrap());
        let again = again.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        let mut child = again.env("BRICK_TEST_PANICS", "1").spawn(pts).unwrap();
        let mut bytes = Vec::new();
        // It ends in an error, as the other side closes.
        let _ = pty.read_to_end(&mut bytes);
        assert_eq!(child.wait().unwrap().code(), Some(101));
        let text = String::from_utf8_lossy(&bytes);
        let places = ["\x1b[?1049h", "\x1b[?1049l", "on purpose"].map(|part| text.find(part));
        assert!(places[0].is_some() && places.is_sorted(), "{text:?}");
        assert!(tcgetattr(&pty).unwrap().local_modes.contains(LocalModes::ICANON));
    }
}
