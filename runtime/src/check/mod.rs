//! The validator: it plays a cartridge at random, holds it to each rule, and shrinks what
//! breaks one.

mod compare;
mod demo;
mod notes;
mod pace;
mod rules;
mod shrink;
mod states;
mod test_case;
mod verdict;

pub use test_case::TestCase;
pub use verdict::{Finding, Grade, Verdict};

use brick_sdk::host::{Info, Setup, VariantInfo};
use rules::{Rule, Violation};
use std::time::{Duration, Instant, SystemTime};
use test_case::{Explored, Load, Played};

/// The time for finding random games, which are cut short to fit. Each is then played again for
/// each rule.
const EXPLORING: Duration = Duration::from_secs(3);

/// How often random play goes on from the end of a game on a tape, and the time for finding each.
const CONTINUATIONS: u64 = 5;
const CONTINUING: Duration = Duration::from_millis(200);

/// `given` are the games of the author's tapes.
pub fn check(load: Load, given: &[TestCase]) -> Verdict {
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
    let mut played = Played::default();
    let mut case = TestCase::default();
    match play(load, &info, given, &mut case, &mut played, &mut verdict) {
        Ok(()) => demo::check(load, &info, &mut played, &mut verdict),
        Err(violation) => report(load, &info, case, violation, &mut verdict),
    }
    states::check(&info, verdict.passed().then_some(played.visited), &mut verdict);
    if verdict.passed() {
        notes::check(load, &played.cases, &mut verdict);
    }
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
    given: &[TestCase],
    case: &mut TestCase,
    played: &mut Played,
    verdict: &mut Verdict,
) -> Result<(), Violation> {
    let setups = setups(info);
    let games = setups.len() as u32;
    let (rules, skipped): (Vec<Rule>, Vec<Rule>) =
        Rule::AFTER_PLAY.into_iter().partition(|rule| rule.reason_to_skip(info).is_none());
    let mut ticks = 0;
    let mut spent = Duration::ZERO;
    let mut first = None;
    // Each game begins with what those before it have remembered, as a player's would.
    let mut memory = Vec::new();
    for setup in setups {
        *case = TestCase::random(Setup { memory: memory.clone(), ..setup });
        let began = Instant::now();
        let explored = case.explore(load, EXPLORING / games)?;
        memory = explored.memory.unwrap_or(memory);
        played.visited |= explored.last.visited;
        ticks += u64::from(explored.last.status.time);
        spent += began.elapsed();
        if explored.slowest > pace::SUSPECT {
            pace::test(load, case)?;
        }
        let seen = compare::compare(load, &rules, case)?;
        played.cases.push(case.clone());
        first.get_or_insert((case.clone(), seen, SystemTime::now()));
    }
    let tapes = play_given(load, &rules, given, case, played)?;
    if let Some((first, seen, then)) = first.filter(|_| info.repeatable) {
        *case = first;
        compare::compare_later(load, case, &seen, then)?;
    }

    let text = format!("{games} random games, one at each level of each variant: {ticks} ticks");
    verdict.add(Rule::Play.topic(), Grade::Passed, text);
    if let Some(text) = tapes {
        verdict.add("tapes", Grade::Passed, text);
    }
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

/// Holds each game to the rules, alone and with random play after it. Returns what was played.
fn play_given(
    load: Load,
    rules: &[Rule],
    given: &[TestCase],
    case: &mut TestCase,
    played: &mut Played,
) -> Result<Option<String>, Violation> {
    let mut continuations = 0;
    for game in given {
        *case = game.clone();
        if hold_to_rules(load, rules, case, played)?.has_ended {
            continue;
        }
        for seed in 1..=CONTINUATIONS {
            *case = game.continued(seed);
            hold_to_rules(load, rules, case, played)?;
            continuations += 1;
        }
    }
    let games = if given.len() == 1 { "1 game".into() } else { format!("{} games", given.len()) };
    let text = format!("{games} from tapes, and {continuations} that go on from there at random");
    Ok((!given.is_empty()).then_some(text))
}

fn hold_to_rules(
    load: Load,
    rules: &[Rule],
    case: &mut TestCase,
    played: &mut Played,
) -> Result<Explored, Violation> {
    let explored = case.explore(load, CONTINUING)?;
    if explored.slowest > pace::SUSPECT {
        pace::test(load, case)?;
    }
    compare::compare(load, rules, case)?;
    played.visited |= explored.last.visited;
    played.cases.push(case.clone());
    Ok(explored)
}

/// A game at each level of each variant. One with few levels has them again, to make ten games.
fn setups(info: &Info) -> Vec<Setup> {
    let mut setups = Vec::new();
    for (variant, &VariantInfo { levels, players, .. }) in (1..).zip(&info.variants) {
        for game in 0..10.max(levels) {
            let seed = setups.len() as u64 + 1;
            let options = info.random_options(variant, seed);
            let level = game % levels + 1;
            setups.push(Setup { seed, variant, level, players, options, ..Setup::default() });
        }
    }
    setups
}
