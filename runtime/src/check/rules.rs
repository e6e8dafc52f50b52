//! What every game must do. Most rules play a game in two ways that must look the same.

use super::pace;
use super::test_case::{Load, TestCase, walk};
use super::violation::Violation;
use brick_core::cartridge::{Backend, Report};
use brick_sdk::host::{Fault, Info, Input, picture};
use std::time::{Duration, SystemTime};

/// Drawing after every tick is slow, so it is done for this many inputs of a game.
const DRAWN: usize = 60;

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
    fn complaint(self) -> (&'static str, &'static str) {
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

    pub(super) fn test(self, load: Load, case: &TestCase) -> Result<(), Violation> {
        match self {
            Self::Play => pace::walk_through(load, case, |_| Ok(())),
            Self::Pace => pace::test(load, case),
            _ => compare(load, &[self], case).map(drop).map_err(|(_, violation)| violation),
        }
    }
}

/// Plays the game plainly, and then in each rule's way. Returns the plain game's frames.
pub(super) fn compare(
    load: Load,
    rules: &[Rule],
    case: &TestCase,
) -> Result<Vec<Report>, (Rule, Violation)> {
    let plainly = |after: usize| move |fault| (Rule::Play, Violation::fault_after(after)(fault));
    let mut backend = load().map_err(plainly(0))?;
    backend.begin(case.setup).map_err(plainly(0))?;
    let reports =
        case.stretches().map(|(done, run)| backend.run(run.to_vec()).map_err(plainly(done)));
    let seen = reports.collect::<Result<Vec<Report>, _>>()?;
    for &rule in rules {
        let Err(violation) = replay(load, rule, &mut backend, case, &seen) else { continue };
        // A game that reads the clock may have passed as repeatable a moment ago.
        if rule != Rule::Repeat && rules.contains(&Rule::Repeat) && !violation.is_fault() {
            let again = replay(load, Rule::Repeat, &mut backend, case, &seen);
            again.map_err(|violation| (Rule::Repeat, violation))?;
        }
        return Err((rule, violation));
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
    let mut backend = load().map_err(Violation::fault_after(0))?;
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
    let at_once = Violation::fault_after(0);
    let needs_fresh = matches!(rule, Rule::Repeat | Rule::Save);
    let mut fresh = if needs_fresh { Some(load().map_err(&at_once)?) } else { None };
    let (backend, mut other) = match &mut fresh {
        Some(fresh) => (fresh, Some(backend)),
        None => (backend, None),
    };
    let mut report = backend.begin(case.setup).map_err(at_once)?;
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
        report = play().map_err(Violation::fault_after(done))?;
        if (report.status, &report.screen, &report.sounds)
            != (expected.status, &expected.screen, &expected.sounds)
        {
            let (heading, advice) = rule.complaint();
            let pictures = side_by_side(backend.info(), [("played", expected), (heading, &report)]);
            return Err(Violation { after: done, text: advice.into(), pictures: Some(pictures) });
        }
        if rule == Rule::Draw && done >= DRAWN {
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

fn side_by_side(info: &Info, frames: [(&str, &Report); 2]) -> String {
    let [left, right] = frames.map(|(heading, Report { status, screen, sounds, .. })| {
        let values = [
            ("STATE", info.states[status.state as usize].name.clone()),
            ("TICK", status.time.to_string()),
            ("SCORE", status.score.to_string()),
            ("LEVEL", status.level.to_string()),
            ("SPEED", status.speed.to_string()),
            ("SOUNDS", sounds.len().to_string()),
        ];
        let picture = format!("{heading}:\n{}", picture(screen, &values));
        picture.lines().map(str::to_owned).collect::<Vec<String>>()
    });
    let width = left.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let line = |place: usize| {
        let [left, right] =
            [&left, &right].map(|lines| lines.get(place).map_or("", String::as_str));
        format!("{left:width$}   {right}").trim_end().to_owned()
    };
    (0..left.len().max(right.len())).map(line).collect::<Vec<String>>().join("\n")
}
