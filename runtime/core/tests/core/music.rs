//! When a cartridge's own sounds are heard.

use crate::host::Host;
use brick_core::settings::Settings;
use brick_core::{Effect, Role};

fn host(role: Role, music: bool) -> Host {
    Host::with(role, ["vault", "counter"], Settings { music, ..Settings::default() }, Vec::new())
}

/// The first pitch of each piece of music that the keys start, and 0 where they stop it.
fn music(host: &mut Host, keys: &str) -> Vec<u16> {
    host.type_keys(keys);
    let pitch = |effect| match effect {
        Effect::Music(notes) => Some(notes.first().map_or(0, |note| note.0)),
        _ => None,
    };
    host.effects.drain(..).filter_map(pitch).collect()
}

#[test]
fn music_stops_for_a_pause_for_mute_and_at_the_end() {
    let mut host = host(Role::Play, true);
    assert_eq!(music(&mut host, "enter"), [440]);
    assert!(music(&mut host, "left").is_empty());
    for (stop, go_on) in [("p", "p"), ("m", "m"), ("escape", "p p enter"), ("space", "enter")] {
        assert_eq!(music(&mut host, stop), [0], "{stop}");
        assert_eq!(music(&mut host, go_on), [440], "{go_on}");
    }
}

#[test]
fn with_music_off_tones_still_play_and_an_author_still_hears_it() {
    let mut player = host(Role::Play, false);
    assert!(music(&mut player, "enter").is_empty());
    player.type_keys("x");
    let is_tone =
        |effect: &Effect| matches!(effect, Effect::Play(tune) if *tune.notes == [(880, 100)]);
    assert!(player.effects.iter().any(is_tone));
    assert_eq!(music(&mut host(Role::Dev { restarts: false }, false), "enter"), [440]);
}
