//! Recording, rewinding, snapshots and seeking.

use crate::host::Host;
use brick_core::tape::{Playback, Reader};
use brick_core::{Film, Role};
use brick_sdk::host::tape::{self, Step};
use brick_sdk::{Generator, Random};
use std::sync::atomic::Ordering::Relaxed;

fn random_steps(seed: u64, count: usize) -> Vec<String> {
    let buttons = ["start", "pause", "terminate", "left", "right", "action", "action", "aux"];
    let mut dice = Generator::new(seed);
    let step = |_| {
        let button = buttons[dice.below(8) as usize];
        match dice.below(16) {
            0..4 => format!("press {button}"),
            4..6 => format!("release {button}"),
            6..9 => format!("tap {button}"),
            9 => format!("hold {button} {}", dice.below(30)),
            10..12 => format!("wait {}", dice.below(90)),
            12 => format!("rewind {}", dice.below(60)),
            13 => "tap terminate, tap pause".into(),
            _ => "restart".into(),
        }
    };
    (0..count).map(step).collect()
}

#[test]
fn whatever_is_recorded_verifies() {
    let mut checks = 0;
    for seed in 0..200 {
        let mut host = Host::new(Role::Script);
        host.app.start_recording();
        for step in random_steps(seed, 40) {
            host.play(&step);
            host.wait(50);
        }
        host.app.close();
        host.serve();
        let mut verifier = Host::new(Role::Script);
        for step in tape::parse(&host.recording).unwrap() {
            verifier.app.step(&step).unwrap();
            if matches!(step, Step::Check { .. }) {
                assert_eq!(verifier.app.check(), Some(step), "seed {seed}:\n{}", host.recording);
                checks += 1;
            }
        }
    }
    assert!(checks > 1000, "{checks}");
}

#[test]
fn a_snapshot_goes_on_as_the_app_did() {
    for seed in 0..50 {
        // A resumed game would come from the host, which a snapshot leaves as it is.
        let steps: Vec<String> =
            random_steps(seed, 40).into_iter().filter(|step| !step.contains("pause")).collect();
        let (before, after) = steps.split_at(steps.len() / 2);
        let mut host = Host::new(Role::Script);
        host.play(&before.join(","));
        let snapshot = host.app.snapshot();
        let frames = |host: &mut Host| after.iter().map(|step| host.play(step)).collect::<Vec<_>>();
        let first = frames(&mut host);
        host.app.restore(snapshot);
        assert!(frames(&mut host) == first, "seed {seed}");
    }
}

#[test]
fn holding_rewind_goes_back_through_the_same_frames_and_starts_no_process() {
    let mut host = Host::new(Role::Play);
    let mut pictures = vec![host.type_keys("enter").screen];
    pictures.extend((0..3000).map(|_| host.wait(1).screen));
    let started = host.processes.started.load(Relaxed);
    host.key("backspace", true);
    host.wait(15);
    let mut place = pictures.len();
    while place > 0 {
        let picture = host.wait(8).screen;
        place = pictures[..place].iter().rposition(|earlier| *earlier == picture).unwrap();
    }
    assert_eq!(host.processes.started.load(Relaxed), started);
}

#[test]
fn a_rewind_cuts_a_long_tape_at_any_place() {
    // A point in each tick, and enough of them for several blocks of text.
    let game = |ticks: usize| format!("tap start, {}", "wait 1, tap action,".repeat(ticks));
    let mut host = Host::new(Role::Script);
    let mut now = 2000;
    host.play(&game(now));
    for earlier in [1999, 1200, 905, 3, 0] {
        let rewound = host.play(&format!("rewind {}", now - earlier));
        assert_eq!(
            rewound.screen,
            Host::new(Role::Script).play(&game(earlier)).screen,
            "{earlier}"
        );
        now = earlier;
    }
}

#[test]
fn a_replay_shows_the_same_frame_from_whichever_side_a_tick_is_reached() {
    let tape =
        "tap start\nhold action 1500\ntap left\nwait 1500\ncartridge twin\nrestart\nhold left 100";
    let playback =
        Playback::read(Reader::new(tape.as_bytes(), "a tape", None), |_| Ok(())).unwrap();
    let film = || Film::new(Host::config(Role::Script), playback.clone());
    let mut wandering = film();
    for tick in [3100, 2999, 2998, 2000, 3000, 1500, 1499, 0, 7] {
        assert_eq!(wandering.view_at(tick), film().view_at(tick), "{tick}");
    }
}
