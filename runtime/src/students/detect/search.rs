//! The search for the quirks under which a library starts, moves and steers.

use super::{observation::median, probe::Script, runner::Runner};
use crate::students::quirks::{Pace, Quirks};
use crate::students::run::snapshot::{Field, ROWS, WILD};
use crate::students::symbols::{LIKE_MEMBERS, Symbols};
use brick_sdk::Button::{Action, Down, Left, Up};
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
    quirks = quirks.with("pace", pace(runner, &quirks));
    let alone = runner.run_without_keys(&quirks);
    quirks = quirks.with("border", alone.shape.walled);
    quirks = quirks.with("ghost", ghost(runner, &quirks));
    quirks = quirks.with("top", hidden_rows(runner, &quirks));
    let lost = runner.lost_game(&quirks);
    let pieces = lost.size_of_pieces();
    if let Some((rows, columns)) = pieces {
        quirks = quirks.with("preview", format!("{rows}x{columns}"));
    } else if lost.has_wild_preview() {
        quirks = quirks.with("preview", "none");
    }
    let again = || runner.run_afresh(&quirks, &Script::losing());
    let repeats = !lost.threaded && lost.fields() == again().fields();
    quirks = held_keys(runner, &quirks, pieces.is_some());
    quirks = quirks.with("repeatable", repeats && !runner.gave_up());
    let sign = if alone.advances() { lost.end_sign(&quirks) } else { "never".into() };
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
        starts.iter().map(|start| base.with("start", start).with(key, *value))
    });
    let ways = iproduct!(ways, [false, true]).map(|(way, it)| way.with("hold", it)).collect_vec();
    let playing = ways.iter().find(|way| plays(runner, way));
    playing.or_else(|| ways.iter().find(|way| moves(runner, way))).unwrap_or(&base).clone()
}

/// A timed Down that drops the piece all the way doesn't count.
fn moves(runner: &Runner, quirks: &Quirks) -> bool {
    let alone = runner.run_without_keys(quirks);
    alone.advances() && (quirks.fall.is_none() || !alone.hard_drops())
}

fn plays(runner: &Runner, quirks: &Quirks) -> bool {
    // Up is the safest "no key", as it is in range, but not if it is a key where another will do.
    let others = ["-1", "8", "start"].map(|idle| quirks.with("idle", idle));
    let is_key = |other| moves(runner, other) && runner.key_acts(other, Up);
    let works = !runner.run_without_keys(quirks).died && moves(runner, quirks);
    works && runner.steers(quirks) && !(quirks.idle == Some(Up as i32) && others.iter().any(is_key))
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
    let hurries = acts && twice.differs_from(&once) && twice.differs_from(&never);
    let repeat = if hurries { "action" } else { "none" };
    let boosts = !acts && press(Some(Action), None, true).differs_from(&never);
    quirks.with("repeat", if is_snake { repeat } else { "left right" }).with("boost", boosts)
}

/// A value that lies on the floor while the first piece is high up, and moves with it; or 0.
fn ghost(runner: &Runner, quirks: &Quirks) -> u8 {
    let Some((value, alone)) = runner.run_without_keys(quirks).shadow() else { return 0 };
    let steered = runner.run(quirks, Script::tapping(Some(Left))).shadow();
    if steered.is_some_and(|(same, rows)| same == value && rows != alone) { value } else { 0 }
}

/// In a field of more than twenty rows, pieces come to rest below the twentieth.
fn hidden_rows(runner: &Runner, quirks: &Quirks) -> usize {
    let extra = runner.run_without_keys(quirks).shape.rows.saturating_sub(ROWS).min(4);
    if quirks.border || extra == 0 {
        return 0;
    }
    let lost = runner.lost_game(&quirks.with("top", extra));
    let fields: Vec<&Field> = lost.fields().into_iter().map(|(_, field)| field).collect();
    // The floor is dark at first, and the first piece to land lights it for good.
    let is_floor = |y: usize| {
        let is_lit = |field: &&Field| field[y] != [0; 10];
        fields[..fields.len() * 3 / 4].iter().map(is_lit).dedup().eq([false, true])
            && is_lit(&fields[fields.len() / 3])
            && fields.iter().all(|field| !field[y].contains(&WILD))
    };
    (1..=extra).rfind(|top| is_floor(ROWS - 1 - extra + top)).unwrap_or(0)
}
