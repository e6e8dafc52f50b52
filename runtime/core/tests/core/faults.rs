//! Cartridges that die, and cartridges that go wrong.

use crate::host::Host;
use brick_core::frame::Mode;
use brick_core::{Effect, Role};

#[test]
fn a_process_may_die_before_any_step_and_the_frames_are_the_same() {
    let steps = "tap start, press left, wait 200, tap action, rewind 30, hold up 15, tap pause, \
        tap pause, tap terminate, tap pause, tap start, wait 5, restart, tap aux, tap start";
    let mut calm = Host::new(Role::Script);
    let mut harassed = Host::new(Role::Script);
    for step in steps.split(',') {
        harassed.processes.kill_all();
        assert_eq!(harassed.play(step), calm.play(step), "{step}");
        harassed.processes.kill_all();
        harassed.wait(120);
    }
    assert!(!harassed.effects.iter().any(|effect| matches!(effect, Effect::Fault(_))));
}

#[test]
fn a_fault_comes_with_a_tape_that_repeats_it_and_removes_no_save() {
    let mut host = Host::new(Role::Script);
    host.play("tap start, tap action");
    host.wait(120);
    assert_eq!(host.play("tap action, tap alt").mode, Mode::Fault);
    assert_eq!(host.saved_scores(), [1]);
    let Some(Effect::Fault(fault)) =
        host.effects.iter().find(|effect| matches!(effect, Effect::Fault(_)))
    else {
        panic!("{:?}", host.effects)
    };
    let again = Host::new(Role::Script).play(&fault.tape.as_ref().unwrap().to_string());
    assert_eq!((again.mode, again.score), (Mode::Fault, 2));
    assert_eq!(host.play("tap terminate, tap pause").score, 1);
}
