//! Testing the rules. Most play a game in two ways that must look the same.

use super::pace;
use super::rules::{Rule, Violation};
use super::test_case::{Load, TestCase, walk};
use brick_core::cartridge::{Backend, Report, Second};
use brick_sdk::host::{Fault, Info, Input, picture, side_by_side};
use std::time::{Duration, SystemTime};

/// Drawing after every tick is slow, so it is done for this many inputs of a game.
const DRAWN: usize = 60;

pub(super) fn test(load: Load, rule: Rule, case: &TestCase) -> Result<(), Violation> {
    match rule {
        Rule::Play => pace::walk_through(load, rule, case, |_| Ok(())),
        Rule::Pace => pace::test(load, case),
        _ => compare(load, &[rule], case).map(drop),
    }
}

/// Plays the game plainly, and then in each rule's way. Returns the plain game's frames.
pub(super) fn compare(
    load: Load,
    rules: &[Rule],
    case: &TestCase,
) -> Result<Vec<Report>, Violation> {
    let mut backend = load().map_err(Rule::Play.fault_after(0))?;
    backend.begin(case.setup.clone()).map_err(Rule::Play.fault_after(0))?;
    let mut seen = Vec::new();
    for (done, inputs) in case.stretches() {
        seen.push(backend.run(inputs.to_vec()).map_err(Rule::Play.fault_after(done))?);
    }
    for &rule in rules {
        let Err(violation) = replay(load, rule, &mut backend, case, &seen) else { continue };
        // A game that reads the clock may have passed as repeatable a moment ago.
        if rule != Rule::Repeat && rules.contains(&Rule::Repeat) && violation.pictures.is_some() {
            replay(load, Rule::Repeat, &mut backend, case, &seen)?;
        }
        return Err(violation);
    }
    Ok(seen)
}

/// Plays it again when the clock shows another second, which gives away `srand(time(0))`.
pub(super) fn compare_later(
    load: Load,
    case: &TestCase,
    seen: &[Report],
    then: SystemTime,
) -> Result<(), Violation> {
    let into_second =
        then.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().subsec_millis();
    // `time` reads a coarse clock, which lags a little.
    let next_second = Duration::from_millis(1020 - u64::from(into_second));
    std::thread::sleep(next_second.saturating_sub(then.elapsed().unwrap_or_default()));
    let mut backend = load().map_err(Rule::Repeat.fault_after(0))?;
    replay(load, Rule::Repeat, &mut backend, case, seen)
}

/// `backend` is the process that played the plain game.
fn replay(
    load: Load,
    rule: Rule,
    backend: &mut Box<dyn Backend>,
    case: &TestCase,
    seen: &[Report],
) -> Result<(), Violation> {
    let at_once = rule.fault_after(0);
    let needs_fresh = matches!(rule, Rule::Repeat | Rule::Save);
    let mut fresh = if needs_fresh { Some(load().map_err(&at_once)?) } else { None };
    let (backend, mut other) = match &mut fresh {
        Some(fresh) => (fresh, Some(backend)),
        None => (backend, None),
    };
    let mut report = backend.begin(case.setup.clone()).map_err(at_once)?;
    for ((done, inputs), expected) in case.stretches().zip(seen) {
        let mut play = || match (rule, &mut other) {
            (Rule::Idle, _) => backend.run_awake(inputs.to_vec()),
            (Rule::Draw, _) => drawn_often(backend, report.clone(), inputs, expected),
            // The game changes process at each comparison, so data in a global is left behind.
            (Rule::Save, Some(other)) => {
                let sounds = backend.run(inputs.to_vec())?.sounds;
                let restored = other.restore(backend.save()??)?;
                std::mem::swap(backend, other);
                Ok(Report { sounds, ..restored })
            }
            _ => backend.run(inputs.to_vec()),
        };
        report = play().map_err(rule.fault_after(done))?;
        if (report.status, &report.screen, &report.second, &report.sounds)
            != (expected.status, &expected.screen, &expected.second, &expected.sounds)
        {
            let (heading, advice) = rule.complaint();
            let pictures = pictures(backend.info(), [("played", expected), (heading, &report)]);
            return Err(Violation {
                rule,
                after: done,
                text: advice.into(),
                pictures: Some(pictures),
            });
        }
        if rule == Rule::Draw && done >= case.given + DRAWN {
            break;
        }
    }
    Ok(())
}

fn drawn_often(
    backend: &mut Box<dyn Backend>,
    mut report: Report,
    inputs: &[Input],
    expected: &Report,
) -> Result<Report, Fault> {
    for &input in inputs {
        walk(&mut **backend, &mut report, input, |_| Ok(()))?;
    }
    // One more picture, so that even a single input is drawn more often than in the plain game.
    // Sounds come with each picture, and can't be compared.
    Ok(Report { sounds: expected.sounds.clone(), ..backend.run(Vec::new())? })
}

/// Player 2's score and screen are under player 1's.
fn pictures(info: &Info, frames: [(&str, &Report); 2]) -> String {
    let [left, right] = frames.map(|(heading, Report { status, screen, second, sounds, .. })| {
        let mut values = vec![
            ("STATE", info.states[status.state as usize].name.clone()),
            ("TICK", status.time.to_string()),
            ("SCORE", status.score.to_string()),
            ("LEVEL", status.level.to_string()),
            ("SPEED", status.speed.to_string()),
            ("SOUNDS", sounds.len().to_string()),
        ];
        values.extend(second.as_ref().map(|second| ("SCORE 2", second.status.score.to_string())));
        let mut text = format!("{heading}:\n{}", picture(screen, &values));
        text.extend(second.as_ref().and_then(Second::screen).map(|screen| picture(screen, &[])));
        text
    });
    side_by_side(&left, &right).trim_end().into()
}
