//! A bundled game's `demo.tape` is a snapshot of its bot's play.

use super::Play;
use crate::Cartridge;

impl<C: Cartridge> Play<C> {
    /// Asserts that this game is the label's demo. With `INSTA_UPDATE=always`, which accepts every
    /// other snapshot too, it writes `demo.tape` instead.
    #[doc(hidden)]
    #[track_caller]
    pub fn assert_is_demo(&self) {
        let recording = self.recording();
        if recording.lines().eq(C::LABEL.demo.lines()) {
            return;
        }
        let accepts = std::env::var_os("INSTA_UPDATE").is_some_and(|when| when == "always");
        assert!(accepts, "this game is not the one in demo.tape; INSTA_UPDATE=always records it");
        std::fs::write("demo.tape", recording).expect("demo.tape can be written");
    }
}
