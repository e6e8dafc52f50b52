//! The validator: it plays a cartridge at random, holds it to each rule, and shrinks what
//! breaks one.

mod demo;
mod pace;
mod rules;
mod shrink;
mod states;
mod test_case;
mod verdict;
mod violation;

pub use test_case::TestCase;
pub use verdict::{Finding, Grade, Verdict};

use brick_sdk::host::{Info, Setup};
use rules::Rule;
use std::time::{Duration, Instant, SystemTime};
use test_case::Load;
use violation::Violation;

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
    match play(load, &info, &mut visited, &mut verdict) {
        Ok(()) => visited |= demo::check(load, &info, &mut verdict),
        Err(Failure { rule, case, violation }) => {
            let (case, violation) = if info.repeatable {
                shrink::shrink(load, rule, case, violation)
            } else {
                (case, violation)
            };
            verdict.add(rule.topic(), Grade::Failed, violation.to_string());
            verdict.evidence = info.repeatable.then_some(case);
        }
    }
    states::check(&info, verdict.passed().then_some(visited), &mut verdict);
    verdict
}

struct Failure {
    rule: Rule,
    case: TestCase,
    violation: Violation,
}

impl Failure {
    /// A fault that plain play repeats belongs to no later rule, whichever met it first.
    fn new(load: Load, rule: Rule, case: &TestCase, violation: Violation) -> Self {
        let may_be_plain = rule != Rule::Play && violation.is_fault();
        if may_be_plain && let Err(violation) = Rule::Play.test(load, case) {
            return Self { rule: Rule::Play, case: case.clone(), violation };
        }
        Self { rule, case: case.clone(), violation }
    }
}

fn play(load: Load, info: &Info, visited: &mut u64, verdict: &mut Verdict) -> Result<(), Failure> {
    let games = info.variants.len() as u32 * 10;
    let (rules, skipped): (Vec<Rule>, Vec<Rule>) =
        Rule::AFTER_PLAY.into_iter().partition(|rule| rule.reason_to_skip(info).is_none());
    let mut ticks = 0;
    let mut spent = Duration::ZERO;
    let mut first = None;
    for game in 0..games {
        let (variant, level) = (game / 10 + 1, (game % 10 + 1).into());
        let setup = Setup { seed: u64::from(game) + 1, variant, level, ..Setup::default() };
        let mut case = TestCase::random(setup);
        let began = Instant::now();
        let explored = case.explore(load, EXPLORING / games);
        let explored =
            explored.map_err(|violation| Failure::new(load, Rule::Play, &case, violation))?;
        *visited |= explored.last.visited;
        ticks += u64::from(explored.last.status.time);
        spent += began.elapsed();
        if explored.slowest > pace::SUSPECT {
            let paced = Rule::Pace.test(load, &case);
            paced.map_err(|violation| Failure::new(load, Rule::Pace, &case, violation))?;
        }
        let seen = rules::compare(load, &rules, &case)
            .map_err(|(rule, violation)| Failure::new(load, rule, &case, violation))?;
        first.get_or_insert((case, seen, SystemTime::now()));
    }
    if let Some((case, seen, then)) = first.filter(|_| info.repeatable) {
        let later = rules::compare_later(load, &case, &seen, then);
        later.map_err(|violation| Failure::new(load, Rule::Repeat, &case, violation))?;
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
