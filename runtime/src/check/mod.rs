//! The validator: it plays a cartridge at random, holds it to each rule, and shrinks what
//! breaks one.

mod breach;
mod demo;
mod pace;
mod rules;
mod shrink;
mod states;
mod trial;

pub use trial::TestCase;

use breach::Breach;
use brick_core::cartridge::Backend;
use brick_sdk::host::{Fault, Info, Setup};
use rules::Rule;
use std::time::{Duration, Instant, SystemTime};

/// The time for finding random games, which are cut short to fit. Each is then played again for
/// each rule.
const EXPLORING: Duration = Duration::from_secs(3);

/// Gives a fresh copy of the cartridge, in a process of its own.
pub type Load<'a> = &'a dyn Fn() -> Result<Box<dyn Backend>, Fault>;

/// What was found about one topic.
pub struct Finding {
    pub topic: &'static str,
    pub grade: Grade,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Passed,
    /// Worth the author's look, but no fault.
    Note,
    Skipped,
    Failed,
}

#[derive(Default)]
pub struct Verdict {
    pub findings: Vec<Finding>,
    /// The game that shows a failure.
    pub evidence: Option<TestCase>,
    /// It is worth playing, even if it fails.
    pub playable: bool,
}

impl Verdict {
    pub fn passed(&self) -> bool {
        self.findings.iter().all(|finding| finding.grade != Grade::Failed)
    }

    pub fn add(&mut self, topic: &'static str, grade: Grade, text: impl Into<String>) {
        self.findings.push(Finding { topic, grade, text: text.into() });
    }
}

pub fn check(load: Load) -> Verdict {
    let mut verdict = Verdict::default();
    let info = match load() {
        Ok(slot) => slot.info().clone(),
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
        Err(Broken { rule, trial, breach }) => {
            let (trial, breach) = if info.repeatable {
                shrink::shrink(load, rule, trial, breach)
            } else {
                (trial, breach)
            };
            verdict.add(rule.topic(), Grade::Failed, breach.to_string());
            verdict.evidence = info.repeatable.then_some(trial);
        }
    }
    states::check(&info, verdict.passed().then_some(visited), &mut verdict);
    verdict
}

struct Broken {
    rule: Rule,
    trial: TestCase,
    breach: Breach,
}

impl Broken {
    /// A fault that plain play repeats belongs to no later rule, whichever met it first.
    fn new(load: Load, rule: Rule, trial: &TestCase, breach: Breach) -> Self {
        let plain = (rule != Rule::Play && breach.is_fault()).then(|| Rule::Play.test(load, trial));
        match plain {
            Some(Err(breach)) => Self { rule: Rule::Play, trial: trial.clone(), breach },
            _ => Self { rule, trial: trial.clone(), breach },
        }
    }
}

fn play(load: Load, info: &Info, visited: &mut u64, verdict: &mut Verdict) -> Result<(), Broken> {
    let games = info.variants.len() as u32 * 10;
    let (rules, skipped): (Vec<Rule>, Vec<Rule>) =
        Rule::AFTER_PLAY.into_iter().partition(|rule| rule.excuse(info).is_none());
    let (mut ticks, mut spent, mut first) = (0, Duration::ZERO, None);
    for game in 0..games {
        let (variant, level) = (game / 10 + 1, (game % 10 + 1).into());
        let setup = Setup { seed: u64::from(game) + 1, variant, level, ..Setup::default() };
        let mut trial = TestCase::random(setup);
        let began = Instant::now();
        let explored = trial.explore(load, EXPLORING / games);
        let explored = explored.map_err(|breach| Broken::new(load, Rule::Play, &trial, breach))?;
        *visited |= explored.last.visited;
        (ticks, spent) = (ticks + u64::from(explored.last.status.time), spent + began.elapsed());
        if explored.slowest > pace::SUSPECT {
            let paced = Rule::Pace.test(load, &trial);
            paced.map_err(|breach| Broken::new(load, Rule::Pace, &trial, breach))?;
        }
        let seen = rules::compare(load, &rules, &trial)
            .map_err(|(rule, breach)| Broken::new(load, rule, &trial, breach))?;
        first.get_or_insert((trial, seen, SystemTime::now()));
    }
    if let Some((trial, seen, then)) = first.filter(|_| info.repeatable) {
        let later = rules::compare_later(load, &trial, &seen, then);
        later.map_err(|breach| Broken::new(load, Rule::Repeat, &trial, breach))?;
    }

    let text = format!("{games} random games, one at each level of each variant: {ticks} ticks");
    verdict.add(Rule::Play.topic(), Grade::Passed, text);
    let each = spent.as_secs_f64() * 1e6 / ticks.max(1) as f64;
    let text = format!("{}; {each:.0} µs a tick on average", Rule::Pace.promise());
    verdict.add(Rule::Pace.topic(), Grade::Passed, text);
    rules.iter().for_each(|rule| verdict.add(rule.topic(), Grade::Passed, rule.promise()));
    for rule in skipped {
        verdict.add(rule.topic(), Grade::Skipped, rule.excuse(info).unwrap_or_default());
    }
    Ok(())
}
