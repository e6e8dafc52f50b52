//! Shows a tape, with pause, speed and seeking.

use super::{Program, help};
use crate::console::News;
use crate::display::{Overlay, View};
use crate::frame::Mode;
use crate::input::{Bindings, Control};
use crate::playback::Playback;
use brick_sdk::SECOND;

/// Speeds are in quarters, each twice the last.
const NORMAL: u32 = 4;
const FASTEST: u32 = 64 * NORMAL;
const LEAP: u64 = 5 * SECOND as u64;

const CONTROLS: [(Control, &str); 8] = [
    (Control::ACTION, "Stop, go"),
    (Control::LEFT, "Back"),
    (Control::RIGHT, "Forward"),
    (Control::ALT, "Tick back"),
    (Control::AUX, "Tick on"),
    (Control::UP, "Faster"),
    (Control::DOWN, "Slower"),
    (Control::Restart, "From the start"),
];

pub struct Viewer {
    playback: Playback,
    keys: Bindings,
    stopped: bool,
    speed: u32,
    /// The quarters of a tick that are owed to the tape.
    owed: u64,
    news: Vec<News>,
}

impl Viewer {
    pub fn new(playback: Playback, keys: Bindings) -> Self {
        let mut viewer =
            Self { playback, keys, stopped: false, speed: NORMAL, owed: 0, news: Vec::new() };
        viewer.jump(0);
        viewer
    }

    fn seek(&mut self, tick: u64) {
        let failed = self.playback.seek(tick.min(self.playback.length)).err();
        self.news.extend(failed.map(|error| News::Notice(format!("{error:#}"))));
    }

    /// Seeks in silence.
    fn jump(&mut self, tick: u64) {
        self.seek(tick);
        self.playback.console.settle();
        self.playback.console.take_news();
    }

    fn is_at_end(&self) -> bool {
        self.playback.tick() == self.playback.length
    }
}

fn clock_text(ticks: u64) -> String {
    let seconds = ticks / u64::from(SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Program for Viewer {
    fn control(&mut self, control: Control, down: bool) {
        let now = self.playback.tick();
        // Twenty presses cross any tape.
        let leap = LEAP.max(self.playback.length / 20);
        match control {
            _ if !down => {}
            Control::ACTION | Control::START | Control::PAUSE if !self.is_at_end() => {
                self.stopped = !self.stopped;
            }
            Control::ACTION | Control::START | Control::Restart => {
                self.jump(0);
                self.stopped = false;
            }
            Control::LEFT | Control::Rewind => self.jump(now.saturating_sub(leap)),
            Control::RIGHT => self.jump(now + leap),
            Control::ALT | Control::AUX => {
                self.jump(if control == Control::AUX { now + 1 } else { now.saturating_sub(1) });
                self.stopped = true;
            }
            Control::UP => self.speed = (self.speed * 2).min(FASTEST),
            Control::DOWN => self.speed = (self.speed / 2).max(1),
            _ => {}
        }
    }

    fn pause(&mut self) {
        self.stopped = true;
    }

    fn wait(&mut self, ticks: u32) {
        if !self.stopped {
            self.owed += u64::from(ticks) * u64::from(self.speed);
            self.seek(self.playback.tick() + self.owed / u64::from(NORMAL));
            self.owed %= u64::from(NORMAL);
        }
    }

    fn mode(&mut self) -> Mode {
        Mode::Playing
    }

    fn view(&mut self) -> View {
        let (now, length) = (self.playback.tick(), self.playback.length);
        let pace = match (self.is_at_end(), self.stopped) {
            (true, _) => "the end".into(),
            (_, true) => format!("stopped at tick {now}"),
            _ => format!("speed {}", self.speed as f32 / NORMAL as f32),
        };
        let [stop, help, quit] =
            [Control::ACTION, Control::Help, Control::Quit].map(|c| self.keys.label(c));
        let status = format!(
            "REPLAY {} / {}, {pace}\n{stop}: stop   {help}: help   {quit}: quit",
            clock_text(now),
            clock_text(length),
        );
        View { frame: self.playback.console.frame(), status, ..View::default() }
    }

    fn due(&self) -> Option<u32> {
        // The clock on show moves each second.
        let second = SECOND - (self.playback.tick() % u64::from(SECOND)) as u32;
        let due = self.playback.due().filter(|_| !self.stopped)?.min(second);
        Some((due * NORMAL).saturating_sub(self.owed as u32).div_ceil(self.speed))
    }

    fn help(&mut self) -> Overlay {
        let rows = CONTROLS.into_iter().chain([(Control::Quit, "Quit")]);
        let table = rows.map(|(control, does)| (does.into(), help::keys_of(control, &self.keys)));
        let text = "This is a recording. Watching it changes no score.".into();
        Overlay { title: "REPLAY".into(), text, table: table.collect(), whole: true }
    }

    fn take_news(&mut self) -> Vec<News> {
        let heard = |news: &News| self.speed <= NORMAL || !matches!(news, News::Sound(_));
        self.playback
            .console
            .take_news()
            .into_iter()
            .filter(heard)
            .chain(self.news.drain(..))
            .collect()
    }

    fn close(&mut self) -> bool {
        true
    }
}
