//! What every game must do, and how a rule was broken.

use brick_sdk::host::{Fault, Info};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Play,
    Pace,
    Repeat,
    Forget,
    Draw,
    Idle,
    Save,
}

impl Rule {
    /// In this order each is blamed for its own faults alone.
    pub(super) const AFTER_PLAY: [Self; 5] =
        [Self::Repeat, Self::Forget, Self::Draw, Self::Idle, Self::Save];

    pub(super) fn topic(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Pace => "speed",
            Self::Repeat => "repeating",
            Self::Forget => "globals",
            Self::Draw => "drawing",
            Self::Idle => "idling",
            Self::Save => "saving",
        }
    }

    pub(super) fn promise(self) -> &'static str {
        match self {
            Self::Play => "no fault and no undeclared transition",
            Self::Pace => "no step holds up the game",
            Self::Repeat => "the same tape gives the same frames",
            Self::Forget => "a game leaves nothing behind for the next",
            Self::Draw => "drawing doesn't change the game",
            Self::Idle => "it misses nothing while it is idle",
            Self::Save => "a resumed game goes on as it would have",
        }
    }

    /// The heading of the odd frame, and what to do about it.
    pub(super) fn complaint(self) -> (&'static str, &'static str) {
        match self {
            Self::Play | Self::Pace | Self::Repeat => (
                "played again",
                "the same tape gave other frames. Use no clock, files, addresses, uninitialised \
                 memory or hash map order, and only the console's random numbers",
            ),
            Self::Forget => (
                "as a second game",
                "a second game in the same process went differently. Keep all data in the game's \
                 struct, none in globals or statics, and use only the console's random numbers",
            ),
            Self::Draw => (
                "drawn after every tick",
                "the game depends on how often it is drawn. Change nothing in draw",
            ),
            Self::Idle => (
                "sent every tick",
                "it said that it was idle, but acts on the ticks that it then misses. Ask for time \
                 with every, after or reached in each tick that ends in idle, or don't call idle",
            ),
            Self::Save => (
                "saved and resumed",
                "a resumed game went differently. Save and load all of the game's data",
            ),
        }
    }

    /// Why it doesn't apply to this cartridge.
    pub(super) fn reason_to_skip(self, info: &Info) -> Option<&'static str> {
        match self {
            Self::Play | Self::Pace => None,
            _ if !info.repeatable => Some("it says that it doesn't play the same way twice"),
            Self::Save if !info.can_save => Some("it can't save, so a kept game is replayed"),
            _ => None,
        }
    }

    /// Blames this rule for a fault that came within so many inputs.
    pub(super) fn fault_after(self, after: usize) -> impl Fn(Fault) -> Violation {
        move |fault| Violation { rule: self, after, text: format!("it {fault}"), pictures: None }
    }
}

pub(super) struct Violation {
    pub rule: Rule,
    /// The inputs that it took, at most.
    pub after: usize,
    pub text: String,
    /// The two frames that should have been the same. A fault has none.
    pub pictures: Option<String>,
}
