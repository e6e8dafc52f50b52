//! The beeper's effects.

use serde::{Deserialize, Serialize};

/// An effect for [`Context::sound`](crate::Context::sound). The console adds the tunes for
/// winning and losing by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Sound {
    /// A short tick: a step.
    Move,
    /// A chirp: a turn or a choice.
    Turn,
    /// A thud: something has landed.
    Land,
    /// Two rising notes: a point.
    Score,
    /// A rising run: rows or a wave cleared.
    Clear,
    /// A falling zap: a shot.
    Shoot,
    /// A knock: something was hit, or bounced.
    Hit,
    /// A long rumble: a life lost.
    Crash,
    /// A fanfare: a new level.
    LevelUp,
    /// A low buzz: that can't be done.
    Refuse,
}

impl Sound {
    /// Every effect.
    pub const ALL: &'static [Self] = {
        use Sound::*;
        &[Move, Turn, Land, Score, Clear, Shoot, Hit, Crash, LevelUp, Refuse]
    };
}
