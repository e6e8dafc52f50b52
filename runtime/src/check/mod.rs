//! The validator: it plays a cartridge at random, holds it to each rule, and shrinks what
//! breaks one.

mod compare;
mod demo;
mod pace;
mod rules;
mod shrink;
mod states;
mod test_case;
mod verdict;

pub use test_case::TestCase;
pub use verdict::{Finding, Grade, Verdict};

use brick_sdk::host::{Info, Setup};
use rules::{Rule, Violation};
use std::time::{Duration, Instant, SystemTime};
use test_case::Load;

/// The time for finding random games, which are cut short to fit. Each is then played again for
/// each rule.
const EXPLORING: Duration = Duration::from_secs(3);

pub fn check(load: Load) -> Verdict {
    let mut verdict = Verdict::default();
    let info = match load() {
        Ok(backend) => backend.info().clone(),
        Err(fault) => {
            verdict.add("loading", Grade::Failed, format!("it {fault}"));
            return verdict;
        }
    };
    verdict.add("loading", Grade::Passed, "the interface and the label are in order");
    if info.help.trim().is_empty() && info.variants.iter().any(|v| v.help.trim().is_empty()) {
        verdict.add("help", Grade::Note, "it has no help text; say what the buttons do");
    }
    let mut visited = 0;
    let mut case = TestCase::default();
    match play(load, &info, &mut case, &mut visited, &mut verdict) {
        Ok(()) => visited |= demo::check(load, &info, &mut verdict),
        Err(violation) => report(load, &info, case, violation, &mut verdict),
    }
    states::check(&info, verdict.passed().then_some(visited), &mut verdict);
    verdict
}

fn report(
    load: Load,
    info: &Info,
    mut case: TestCase,
    mut found: Violation,
    verdict: &mut Verdict,
) {
    // A fault that plain play repeats belongs to no later rule, whichever met it first.
    if found.rule != Rule::Play && found.pictures.is_none() {
        found = compare::test(load, Rule::Play, &case).err().unwrap_or(found);
    }
    if info.repeatable {
        found = shrink::shrink(load, &mut case, found);
        verdict.evidence = Some(case);
    }
    let pictures = found.pictures.map(|pictures| format!("\n\n{pictures}"));
    verdict.add(found.rule.topic(), Grade::Failed, found.text + &pictures.unwrap_or_default());
}

/// After a violation, `case` is the game that showed it.
fn play(
    load: Load,
    info: &Info,
    case: &mut TestCase,
    visited: &mut u64,
    verdict: &mut Verdict,
) -> Result<(), Violation> {
    let games = info.variants.len() as u32 * 10;
    let (rules, skipped): (Vec<Rule>, Vec<Rule>) =
        Rule::AFTER_PLAY.into_iter().partition(|rule| rule.reason_to_skip(info).is_none());
    let mut ticks = 0;
    let mut spent = Duration::ZERO;
    let mut first = None;
    for game in 0..games {
        *case = TestCase::random(nth_setup(info, game));
        let began = Instant::now();
        let explored = case.explore(load, EXPLORING / games)?;
        *visited |= explored.last.visited;
        ticks += u64::from(explored.last.status.time);
        spent += began.elapsed();
        if explored.slowest > pace::SUSPECT {
            pace::test(load, case)?;
        }
        let seen = compare::compare(load, &rules, case)?;
        first.get_or_insert((case.clone(), seen, SystemTime::now()));
    }
    if let Some((first, seen, then)) = first.filter(|_| info.repeatable) {
        *case = first;
        compare::compare_later(load, case, &seen, then)?;
    }

    let text = format!("{games} random games, one at each level of each variant: {ticks} ticks");
    verdict.add(Rule::Play.topic(), Grade::Passed, text);
    let each = spent.as_secs_f64() * 1e6 / ticks.max(1) as f64;
    let text = format!("{}; {each:.0} µs a tick on average", Rule::Pace.promise());
    verdict.add(Rule::Pace.topic(), Grade::Passed, text);
    for rule in rules {
        verdict.add(rule.topic(), Grade::Passed, rule.promise());
    }
    for rule in skipped {
        verdict.add(rule.topic(), Grade::Skipped, rule.reason_to_skip(info).unwrap_or_default());
    }
    Ok(())
}

/// Each variant gets ten games. They go evenly from its first level to its last.
fn nth_setup(info: &Info, game: u32) -> Setup {
    let seed = u64::from(game) + 1;
    let variant = game / 10 + 1;
    let levels = info.variant(variant).map_or(1, |variant| variant.levels);
    let level = 1 + game % 10 * (levels - 1) / 9;
    let options = info.random_options(variant, seed);
    Setup { seed, variant, level, options, ..Setup::default() }
}
