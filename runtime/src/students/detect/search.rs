//! The search for the quirks under which a library starts, moves and steers.

use super::observation::median;
use super::{picture, probe::Script, runner::Runner};
use crate::students::quirks::{Pace, Quirks};
use crate::students::symbols::{LIKE_MEMBERS, Symbols};
use brick_sdk::Button::{Action, Down, Left, Right, Up};
use brick_sdk::host::Fault;
use itertools::{Itertools, iproduct};

const STARTS: &[&str] = &["start", "pause", "update start", "start start", "start pause"];
/// Values of `start`, and a key that keeps the game going; the commonest and least intrusive first.
const WAYS: [(&[&str], &str, &str); 9] = [
    // A snake may wait for its first turn. Up as "no key" would move it too, and spoil its game.
    (&["start", "start right", "start up"], "idle", "none"),
    (STARTS, "idle", "none"),
    (STARTS, "idle", "up"),
    (STARTS, "idle", "-1"),
    (STARTS, "idle", "8"),
    // Some count on a front end that never sleeps.
    (&["start"], "pace", "2"),
    (&["start"], "idle", "start"),
    (STARTS, "fall", "down"),
    (STARTS, "fall", "held-down"),
];

/// Adds what is found to the quirks of the library's entry.
pub fn find(runner: &Runner, entry: Quirks, symbols: &Symbols) -> Result<Quirks, Fault> {
    let mut quirks = way_to_play(runner, prerequisites(runner, entry, symbols));
    let scope = quirks.text("scope");
    // Only calling them tells, if the library was built without debug information.
    if symbols.may_be_members(scope) && !runner.steers(&quirks) {
        return Err(runner.fault.take().unwrap_or(symbols.refuse(scope, LIKE_MEMBERS)));
    }
    quirks = harmless_idle(runner, quirks);
    quirks = quirks.with("pace", pace(runner, &quirks));
    let alone = runner.run_without_keys(&quirks);
    quirks = quirks.with("border", alone.shape.walled);
    quirks = quirks.with("ghost", picture::ghost(runner, &quirks));
    quirks = quirks.with("top", picture::hidden_rows(runner, &quirks));
    let lost = runner.lost_game(&quirks);
    let pieces = picture::size_of_pieces(&lost);
    if let Some((rows, columns)) = pieces {
        quirks = quirks.with("preview", format!("{rows}x{columns}"));
    } else if picture::has_wild_preview(&lost) {
        quirks = quirks.with("preview", "none");
    }
    let again = || runner.run_afresh(&quirks, &Script::losing());
    let repeats = !lost.threaded && lost.fields() == again().fields();
    quirks = held_keys(runner, &quirks, pieces.is_some());
    quirks = quirks.with("repeatable", repeats && !runner.gave_up());
    let sign = if alone.advances() { picture::end_sign(&lost, &quirks) } else { "never".into() };
    quirks = quirks.with("over", sign);
    quirks.dies_at_end = lost.died;
    runner.fault.take().map_or(Ok(quirks), Err)
}

/// Adds what the library needs to have a field at all: nothing, its score file, or an `init`.
fn prerequisites(runner: &Runner, base: Quirks, symbols: &Symbols) -> Quirks {
    let has_field = |quirks: &Quirks| {
        let run = runner.run_without_keys(quirks);
        // One that dies later on has a fault that these would not cure.
        (!run.died || run.advances()) && run.has_field()
    };
    let starts = STARTS[..3].iter().map(|start| base.with("start", start));
    if starts.chain([base.with("hold", true)]).any(|unaided| has_field(&unaided)) {
        return base;
    }
    let inits = [String::new()].into_iter().chain(symbols.initialisers());
    let aids = iproduct!(inits, [false, true]);
    let mut aided = aids.map(|(init, files)| base.with("init", init).with("files", files));
    aided.find(has_field).unwrap_or_else(|| base.clone())
}

/// The first way in which it plays, or else in which it moves, so that `check` can tell what fails.
fn way_to_play(runner: &Runner, base: Quirks) -> Quirks {
    let ways = WAYS.iter().flat_map(|(starts, key, value)| {
        let way = base.with(key, value);
        iproduct!(*starts, [false, true])
            .map(move |(start, hold)| way.with("start", start).with("hold", hold))
    });
    let ways = ways.collect_vec();
    let playing = ways.iter().find(|way| plays(runner, way));
    playing.or_else(|| ways.iter().find(|way| moves(runner, way))).unwrap_or(&base).clone()
}

/// A timed Down that drops the piece all the way doesn't count.
fn moves(runner: &Runner, quirks: &Quirks) -> bool {
    let alone = runner.run_without_keys(quirks);
    alone.advances() && (quirks.fall.is_none() || !alone.hard_drops())
}

fn plays(runner: &Runner, quirks: &Quirks) -> bool {
    !runner.run_without_keys(quirks).died && moves(runner, quirks) && runner.steers(quirks)
}

/// Up is the safest "no key", as it is in range, but not if it steers.
fn harmless_idle(runner: &Runner, quirks: Quirks) -> Quirks {
    let keys = [(4, Some(Left)), (40, Some(Down)), (80, Some(Right))];
    let steered = |quirks: &Quirks| runner.run(quirks, Script::of(keys));
    let mut others = ["-1", "8", "start"].map(|idle| quirks.with("idle", idle)).into_iter();
    let other = others.find(|other| quirks.idle == Some(Up as i32) && plays(runner, other));
    other.filter(|other| steered(other).differs_from(&steered(&quirks))).unwrap_or(quirks)
}

/// A library that moves while its clock stands still is counting updates.
fn pace(runner: &Runner, quirks: &Quirks) -> String {
    let frozen = Script { frozen: true, ..Script::of([]) };
    let moves = runner.run(&quirks.with("fall", "none"), frozen).moves();
    let alone = runner.run_without_keys(quirks);
    match (quirks.pace, median(moves.windows(2).map(|pair| pair[1] - pair[0]))) {
        // One that leaks on each update is given fewer.
        (_, None) if alone.heap_growth() == 0 && alone.advances() => "clock".into(),
        (_, None) => "50".into(),
        (Pace::Every(50), Some(..=3)) => "speed".into(),
        // A game that would be frantic or tedious is scaled to a step of 24 ticks.
        (Pace::Every(millis), Some(gap @ (..=6 | 80..))) => {
            (millis * 24 / gap.max(1)).max(1).to_string()
        }
        _ => quirks.text("pace").into(),
    }
}

/// Finds which keys may repeat. A held Down must not drop piece after piece, and a held arrow
/// must not rush a snake.
fn held_keys(runner: &Runner, quirks: &Quirks, has_pieces: bool) -> Quirks {
    if has_pieces {
        let downs = (70..110).step_by(8).map(|tick| (tick, Some(Down)));
        let drops = runner.run(quirks, Script::of(downs)).hard_drops();
        return quirks.with("repeat", if drops { "left right" } else { "left right down" });
    }
    let is_snake = runner.key_acts(quirks, Up) || runner.key_acts(quirks, Down);
    let press = |first, second, boost: bool| {
        runner.run(&quirks.with("boost", boost), Script::of([(4, first), (4, second)]))
    };
    let never = press(None, None, false);
    let once = press(Some(Action), None, false);
    let twice = press(Some(Action), Some(Action), false);
    let acts = once.differs_from(&never);
    let repeat = match (is_snake, acts && twice.differs_from(&once) && twice.differs_from(&never)) {
        (true, true) => "action",
        (true, false) => "none",
        (false, true) => "left right action",
        (false, false) => "left right",
    };
    let boosts = !acts && press(Some(Action), None, true).differs_from(&never);
    quirks.with("repeat", repeat).with("boost", boosts)
}
